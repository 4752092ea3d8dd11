"""Which lessons may run by themselves. The JupyterLab extension asks from the lesson's kernel.

Jupyter's trust cannot decide this: it signs a stranger's notebook at its first autosave.
"""

import hashlib
import json
import os
from collections.abc import Iterator
from importlib.machinery import all_suffixes
from pathlib import Path

from ..scheduler import IN_BROWSER
from ..store.database import database_path


def shipped_folder() -> Path | None:
    """The lessons inside an installed package, or beside the package in a checkout."""
    package = Path(__file__).resolve().parents[1]
    folders = (package / "lessons", package.parent / "lessons")
    return next((folder for folder in folders if (folder / "play.ipynb").is_file()), None)


def may_run(code: list[str]) -> bool:
    """Whether these cells are a whole lesson of ours, or were approved in this folder.

    Even our own code would import a module that somebody had put beside it. On a site,
    the lessons and any modules are all its publisher's.
    """
    is_alone = IN_BROWSER or not has_modules(Path())
    return (is_alone and code in _shipped_code()) or _approval(code).exists()


def approve(code: list[str]) -> None:
    approval = _approval(code)
    approval.parent.mkdir(parents=True, exist_ok=True)
    approval.touch()


def approve_edit(before: list[str], after: list[str]) -> None:
    """What the user has typed into a lesson that may run needs no second approval."""
    if may_run(before):
        approve(after)


def _approval(code: list[str]) -> Path:
    """An empty file, named after what was approved."""
    approved = json.dumps([str(Path.cwd()), has_modules(Path()), code])
    return database_path().with_name("approved") / hashlib.sha256(approved.encode()).hexdigest()


def _shipped_code() -> Iterator[list[str]]:
    folder = shipped_folder()
    for path in [*folder.glob("*.ipynb"), *folder.glob("games/*.ipynb")] if folder else []:
        cells = json.loads(path.read_bytes())["cells"]
        yield ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def has_modules(folder: Path) -> bool:
    """Whether Python could import anything from it, as a working folder."""
    for parent, folders, files in os.walk(folder):
        folders[:] = [name for name in folders if name.isidentifier() and name != "__pycache__"]
        if any(name.endswith(tuple(all_suffixes())) for name in files):
            return True
        if any(Path(parent, name).is_symlink() for name in folders):
            return True  # it could lead anywhere
    return False
