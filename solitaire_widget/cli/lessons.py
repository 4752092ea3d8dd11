"""Keep a user's copy of the lessons up to date without touching their edits."""

import hashlib
import json
import os
from dataclasses import dataclass, field
from pathlib import Path

from solitaire_widget.cli.errors import CommandError
from solitaire_widget.controllers.approval import shipped_folder

# Maps each copied file's name to two hashes: of its bytes, and of what a person writes in it.
LEDGER = ".solitaire-lessons.json"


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


def write_whole(path: Path, content: bytes) -> None:
    """Write all of `content` or nothing: half a lesson would later pass for the user's edit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _copy(source: Path, folder: Path) -> Copied:
    known = _read_ledger(folder / LEDGER)
    ledger, copied = dict(known), Copied()
    for name in _lesson_names(source):
        path, latest = folder / name, (source / name).read_bytes()
        given, theirs = known.get(name, {}), _read_own_file(path)
        unedited = theirs is not None and _writing_hash(theirs) == given.get("writing")
        outdated = _hash(latest) != given.get("bytes")
        if theirs == latest or not os.path.lexists(path) or (unedited and outdated):
            if theirs != latest:
                write_whole(path, latest)
            ledger[name] = {"bytes": _hash(latest), "writing": _writing_hash(latest)}
            copied.pristine.append(path)
        elif unedited:
            copied.only_run.append(path)
        elif outdated:
            copied.held_back.append(path)
            if given and theirs is not None:
                copied.edited[path] = source / name
    if ledger != known:
        write_whole(folder / LEDGER, json.dumps(ledger, indent=1).encode())
    return copied


def _lesson_names(source: Path) -> list[str]:
    files = (path.relative_to(source) for path in source.rglob("*") if path.is_file())
    return sorted(
        file.as_posix()
        for file in files
        if not any(part.startswith((".", "__pycache__")) for part in file.parts)
    )


def _read_own_file(path: Path) -> bytes | None:
    """None for anything that we cannot have put there, such as a link or a folder."""
    try:
        return path.read_bytes() if path.is_file() and not path.is_symlink() else None
    except OSError:
        return None


def _read_ledger(path: Path) -> dict[str, dict[str, str]]:
    """A damaged ledger reads as empty, so every file that differs counts as edited."""
    try:
        return {name: dict(hashes) for name, hashes in json.loads(path.read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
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
