"""Games as text, and records on disk."""

import os
import re
import unicodedata
from pathlib import Path

from .. import files
from ..engine.errors import RecordError
from ..engine.game import Game, checked
from ..files import FilePath
from .reading import loads
from .text import MOST_BYTES
from .writing import dumps

__all__ = ["dumps", "file_name", "game_from", "load", "loads", "records_in", "save"]

_LONGEST_STEM = 60
# As mail, browsers and editors leave it: ann.SOL, ann.sol.txt, ann.sol (1), ann.sol-2.txt
_RECORD_ENDING = re.compile(r"(?i)\.sol(?:[ ._(-]+(?:[0-9]+|copy|txt|text)\)?)*[ .]*$")
_BACKUP = re.compile(r"\..*|.*(?:~|\.bak)")
_NOT_RECORDS = {
    ".ipynb": "It is a notebook.",
    ".html": "It is a web page.",
    ".toml": "It holds settings, such as a course.",
    ".zip": "It is an archive: unpack it first.",
}
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]")


def load(path: FilePath, *, variant: str | None = None) -> Game:
    """The game in a file. Raises RecordError. `variant` is for imported deals, as in `loads`."""
    if "\n" in str(files.path_of(path)):
        raise RecordError("That is text, not a file's name. Read a record's text with sw.loads.")
    return loads(files.read_bytes(path, MOST_BYTES), variant=variant)


def game_from(source: Game | FilePath) -> Game:
    """The game itself, or the one in a record's file."""
    return load(source) if isinstance(source, str | os.PathLike) else checked(source)


def save(game: Game, path: FilePath) -> None:
    """Write a game to a file. On RecordError, the file is as it was."""
    text = dumps(game)
    try:
        files.write(path, text)
    except OSError as error:
        raise RecordError(f"'{path}' cannot be written: {error.strerror}.") from error


def records_in(folder: Path) -> list[Path]:
    """With those in its subfolders, 2 before 10, and none that is hidden, as checkpoints are."""
    return [
        file for file in files.entries_in(folder) if is_named_as_record(file) and file.is_file()
    ]


def is_named_as_record(file: Path) -> bool:
    return not file.name.startswith(".") and bool(_RECORD_ENDING.search(file.name))


def why_no_record(file: Path) -> str:
    """Whatever its name, a file in a folder is tried as a record unless it is plainly none."""
    if reason := _NOT_RECORDS.get(file.suffix.lower()):
        return reason
    if _BACKUP.fullmatch(file.name):
        return "It is named as a hidden file or a backup."
    if file.is_dir():
        return "It is a link to a folder, or a folder that cannot be opened."
    # Reading a pipe would wait for ever.
    return "" if file.is_file() else "It is a broken link, or not an ordinary file."


def file_name(game: Game, suffix: str = ".sol") -> str:
    """A name that is safe on any system, from the title or else like 'klondike-1-42.sol'."""
    title = next((str(v) for k, v in game.headers.items() if str(k).lower() == "title"), "")
    plain = unicodedata.normalize("NFKC", title[: 10 * _LONGEST_STEM]).lower()
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    stem = "-".join(kept.split())[:_LONGEST_STEM].strip("-")
    if not stem or _WINDOWS_DEVICE.fullmatch(stem):
        stem = f"{game.variant}-{game.deal.number}" if game.deal.number else game.variant
    return f"{stem}.{suffix.removeprefix('.')}"
