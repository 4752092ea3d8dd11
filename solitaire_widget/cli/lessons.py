"""Keep a user's copy of the lessons up to date without touching their edits."""

from __future__ import annotations

import hashlib
import json
import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from .. import files
from ..controllers.approval import shipped_folder
from ..engine.errors import RecordError
from ..views.picture import WIDGET_VIEW, still_html
from .arguments import CommandError

if TYPE_CHECKING:  # nbformat is slow to import, and --help does not need it
    from nbformat import NotebookNode
    from nbformat.sign import NotebookNotary

# Maps each copied file's name to two hashes: of its bytes, and of what a person writes in it.
LEDGER = ".solitaire-lessons.json"
_MOST_BYTES = 100_000_000  # a notebook may be saved with all its widgets


@dataclass
class Copied:
    """The user's files after copying."""

    pristine: list[Path] = field(default_factory=list)  # byte for byte what we ship
    only_run: list[Path] = field(default_factory=list)  # saved with other outputs, but not edited
    held_back: list[Path] = field(default_factory=list)  # edited, and we ship something newer
    edited: dict[Path, Path] = field(default_factory=dict)  # each with the file that we ship


def shipped_lessons() -> Path:
    if folder := shipped_folder():
        return folder
    package = Path(__file__).resolve().parents[1]
    raise CommandError(f"the lessons are missing from {package}. Install the package again.")


def copy_lessons(source: Path, folder: Path) -> Copied:
    """Add the lessons that `folder` lacks, and renew those that the user never edited."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        return _copy(source, folder)
    except (FileExistsError, NotADirectoryError) as error:
        path = Path(error.filename)
        obstacle = next(filter(os.path.lexists, (path, *path.parents)))
        raise CommandError(
            f"{obstacle} is a file, not a folder. Move it, or choose another --folder."
        ) from error
    except OSError as error:
        raise CommandError(
            f"cannot write the lessons to {folder} ({error.strerror}). Choose another --folder."
        ) from error


def _copy(source: Path, folder: Path) -> Copied:
    known = _read_ledger(folder / LEDGER)
    ledger, copied = dict(known), Copied()
    names = (path.relative_to(source).as_posix() for path in files.visible_in(source))
    for name in sorted(name for name in names if "__pycache__" not in name):
        path, latest = folder / name, files.read_bytes(source / name, _MOST_BYTES)
        given, theirs = known.get(name, {}), _read_own_file(path)
        unedited = theirs is not None and _writing_hash(theirs) == given.get("writing")
        unedited &= os.access(path, os.W_OK)  # making it read-only counts as an edit
        outdated = _hash(latest) != given.get("bytes")
        if theirs == latest or not os.path.lexists(path) or (unedited and outdated):
            if theirs != latest:
                path.parent.mkdir(parents=True, exist_ok=True)
                files.write(path, latest)  # half a lesson would later pass for an edit
            ledger[name] = {"bytes": _hash(latest), "writing": _writing_hash(latest)}
            copied.pristine.append(path)
        elif unedited:
            copied.only_run.append(path)
        elif outdated:
            copied.held_back.append(path)
            if given and theirs is not None:
                copied.edited[path] = source / name
    if ledger != known:
        files.write(folder / LEDGER, json.dumps(ledger, indent=1))
    return copied


def _read_own_file(path: Path) -> bytes | None:
    """None for anything that we cannot have put there, such as a link or a folder."""
    with suppress(OSError, RecordError):
        if path.is_file() and not path.is_symlink():
            return files.read_bytes(path, _MOST_BYTES)
    return None


def _read_ledger(path: Path) -> dict[str, dict[str, str]]:
    """A damaged ledger reads as empty, so every file that differs counts as edited."""
    try:
        ledger = json.loads(files.read_bytes(path, _MOST_BYTES))
        return {name: dict(hashes) for name, hashes in ledger.items()}
    except (ValueError, TypeError, AttributeError):
        return {}


def _hash(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _writing_hash(content: bytes) -> str:
    """Of a notebook, only its cells' text: Jupyter saves outputs whenever one is run."""
    try:
        cells = [
            (cell["cell_type"], "".join(cell["source"]), cell["metadata"].get("tags") or [])
            for cell in json.loads(content)["cells"]
        ]
    except (ValueError, TypeError, KeyError, AttributeError):
        return _hash(content)
    return _hash(json.dumps(cells).encode())


_MARK = "solitaire_widget"  # in a notebook's metadata, for the JupyterLab extension
_SHOW_CODE = "show-code"
_OLD_NOT_LIVE = (
    "<p><em>This is only a picture. In JupyterLab, choose Run ▸ Run All Cells "
    "to bring it to life.</em></p>"
)


def prepare(notary: NotebookNotary, copied: Copied) -> None:
    """Trust the notebooks that are exactly ours. Mend the others, but never a cell's text."""
    for path in copied.pristine:
        if notebook := _read_notebook(path):
            notary.sign(notebook)
    for path in copied.only_run:
        _mend(notary, path, _drop_dead_widgets)
    for path, shipped in copied.edited.items():
        if latest := _read_notebook(shipped):
            _mend(notary, path, partial(_mark_as_lesson, latest))


def _mend(notary: NotebookNotary, path: Path, change: Callable[[NotebookNode], bool]) -> None:
    """Trust stays as it was. `change` says whether it did anything."""
    import nbformat

    if os.access(path, os.W_OK) and (notebook := _read_notebook(path)):
        was_trusted = notary.check_signature(notebook)
        if change(notebook):
            files.write(path, f"{nbformat.writes(notebook)}\n")
            if was_trusted:
                notary.sign(notebook)


def _read_notebook(path: Path) -> NotebookNode | None:
    import nbformat

    if path.suffix != ".ipynb":
        return None
    try:
        notebook: NotebookNode = nbformat.reads(
            files.decode(files.read_bytes(path, _MOST_BYTES)), as_version=4
        )
    except (ValueError, AttributeError, nbformat.ValidationError):
        return None  # Jupyter explains what is wrong if it is opened
    return notebook


def _drop_dead_widgets(notebook: NotebookNode) -> bool:
    """Yesterday's table would reopen as "model not found"; what was saved with it can show."""
    if "widgets" in notebook.metadata:
        return False
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    dead = [output for output in outputs if WIDGET_VIEW in output.get("data", {})]
    for output in dead:
        del output["data"][WIDGET_VIEW]
    return bool(dead)


def _mark_as_lesson(latest: NotebookNode, notebook: NotebookNode) -> bool:
    """For a lesson that was edited before lessons were marked. The user's own cells will show."""
    if _MARK in notebook.metadata or _MARK not in latest.metadata:
        return False
    notebook.metadata[_MARK] = latest.metadata[_MARK]
    tags = {cell.get("id"): cell.metadata.get("tags", []) for cell in latest.cells}
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        wanted = [*cell.metadata.get("tags", []), *tags.get(cell.get("id"), [_SHOW_CODE])]
        if wanted:
            cell.metadata.tags = list(dict.fromkeys(wanted))
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            if data.get("text/html", "").startswith(_OLD_NOT_LIVE):
                data["text/html"] = still_html(data["text/html"].removeprefix(_OLD_NOT_LIVE))
    _drop_dead_widgets(notebook)
    return True
