"""Records on disk."""

from __future__ import annotations

import errno
import os
import re
import secrets
import shutil
import unicodedata
from pathlib import Path

from ..engine.errors import RecordError
from ..engine.game import Game, checked
from .reading import loads
from .text import MOST_BYTES
from .writing import dumps

_LONGEST_STEM = 60
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)[0-9]")


def load(path: str | os.PathLike[str], *, variant: str | None = None) -> Game:
    """The game in a file. Raises RecordError. `variant` is for imported deals, as in `loads`."""
    file = _path(path)
    if "\n" in str(file):
        raise RecordError("That is text, not a file's name. Read a record's text with sw.loads.")
    try:
        if file.is_dir():
            raise RecordError(f"'{file}' is a folder, not a record.")
        with file.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except FileNotFoundError:
        raise RecordError(f"There is no file '{file.absolute()}'.") from None
    except OSError as error:
        raise RecordError(f"'{file}' cannot be read: {error.strerror or error}.") from error
    return loads(data, variant=variant)


def game_from(game_or_path: Game | str | os.PathLike[str]) -> Game:
    """The game itself, or the one in a record's file."""
    if isinstance(game_or_path, str | os.PathLike):
        return load(game_or_path)
    return checked(game_or_path)


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write a game to a file. On RecordError, the file is as it was."""
    text, file = dumps(game), _path(path)
    try:
        write_atomically(file, text)
    except FileNotFoundError:
        raise RecordError(f"There is no folder '{file.absolute().parent}' to save in.") from None
    except OSError as error:
        raise RecordError(f"'{file}' cannot be written: {error.strerror or error}.") from error


def _path(path: str | os.PathLike[str]) -> Path:
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"A path is text such as 'game.sol' or a Path, not {type(path).__name__}.")
    if "\0" in os.fspath(path):
        raise RecordError("A file's name cannot hold a NUL character.")
    try:
        return Path(path).expanduser()
    except RuntimeError:  # "~draft.sol" names no user
        return Path(path)


def write_atomically(path: str | os.PathLike[str], text: str) -> None:
    """Write UTF-8 text in full, or raise OSError and leave the file as it was.

    An existing file keeps its permissions, and a symbolic link still leads to it.
    """
    data, target = text.encode("utf-8"), Path(os.path.realpath(_path(path)))
    exists = target.exists()
    if exists and not target.is_file():
        kind = "a folder" if target.is_dir() else "not an ordinary file"
        raise OSError(errno.EISDIR if target.is_dir() else errno.EINVAL, f"It is {kind}", str(path))
    if exists and not os.access(target, os.W_OK):  # replacing it would succeed regardless
        raise PermissionError(errno.EACCES, "It is read-only", str(path))
    # Not tempfile, whose files are private: a new file gets the user's usual permissions.
    temporary = target.with_name(f".{secrets.token_hex(8)}.tmp")
    stream = temporary.open("xb")
    try:
        with stream:
            if exists:
                shutil.copymode(target, temporary)
            stream.write(data)
            stream.flush()
            os.fsync(stream.fileno())
        temporary.replace(target)
    except BaseException:
        temporary.unlink(missing_ok=True)
        raise


def file_name(game: Game, suffix: str = ".sol") -> str:
    """A name that is safe on any system, from the title or else like 'klondike-1-42.sol'."""
    title = next((str(v) for k, v in game.headers.items() if str(k).lower() == "title"), "")
    plain = unicodedata.normalize("NFKC", title[: 10 * _LONGEST_STEM]).lower()
    kept = "".join(c if unicodedata.category(c)[0] in "LMN" else " " for c in plain)
    stem = "-".join(kept.split())[:_LONGEST_STEM].strip("-")
    if not stem or _WINDOWS_DEVICE.fullmatch(stem):
        stem = f"{game.variant}-{game.deal.number}" if game.deal.number else game.variant
    return f"{stem}.{suffix.removeprefix('.')}"
