"""The user's files: one way to name, read, decode and write them."""

import errno
import math
import os
import re
import secrets
import shutil
from pathlib import Path

from charset_normalizer import from_bytes

from .engine.errors import RecordError

FilePath = str | os.PathLike[str]

_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf")


def path_of(path: FilePath) -> Path:
    """With a leading ~ expanded, unless it names no user, as in "~draft.sol"."""
    if not isinstance(path, str | os.PathLike):
        raise TypeError(f"A path is text such as 'game.sol' or a Path, not {type(path).__name__}.")
    return Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises on "~draft.sol")


def visible_in(folder: Path) -> list[Path]:
    """The files in a folder and below it, but for hidden ones such as checkpoints."""
    return [
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(p.startswith(".") for p in path.relative_to(folder).parts)
    ]


def entries_in(folder: Path) -> list[Path]:
    """All that is in a folder and below it, 2 before 10, but not what is in hidden folders.

    A folder is listed only if it was not looked into: a link, or one that cannot be read.
    """

    def order(path: Path) -> list[str]:
        return [re.sub(r"[0-9]+", lambda n: n[0].zfill(12), p.casefold()) for p in path.parts]

    found: list[Path] = []
    faults: list[OSError] = []
    for parent, folders, names in os.walk(folder, onerror=faults.append):
        folders[:] = [name for name in folders if not name.startswith(".")]
        links = (name for name in folders if Path(parent, name).is_symlink())
        found += [Path(parent, name) for name in (*names, *links)]
    return sorted([*found, *(Path(fault.filename) for fault in faults)], key=order)


def is_litter(file: Path) -> bool:
    """Whether a system left it there."""
    return bool(re.fullmatch(r"\._.*|\.DS_Store|Thumbs\.db|desktop\.ini", file.name))


def read_bytes(path: FilePath, limit: int) -> bytes:
    """A whole file of at most `limit` bytes. Raises RecordError."""
    file = path_of(path)
    try:
        if file.is_dir():  # Windows would say "Permission denied"
            raise RecordError(f"'{file}' is a folder, not a file.")
        with _nameable(file).open("rb") as stream:
            data = stream.read(limit + 1)
    except FileNotFoundError:
        raise RecordError(f"There is no file '{file.absolute()}'.") from None
    except OSError as error:
        raise RecordError(f"'{file}' cannot be read: {error.strerror or error}.") from error
    if len(data) > limit:
        raise RecordError(f"'{file}' is larger than the limit of {limit / 10**6:g} MB.")
    return data


def decode(data: bytes) -> str:
    """The text in a file's bytes. Raises RecordError."""
    # We write UTF-8. Left to its defaults, the library rules that out for text that it finds odd.
    matches = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf)
    match = min(matches, key=lambda m: ("\0" in str(m), m.encoding != "utf_8"), default=None)
    if match is None or "\0" in str(match) or data.startswith(_DOCUMENTS):
        raise RecordError(
            "This is not a plain text file. From a word processor, save it as plain text in UTF-8."
        )
    return str(match)


def write(path: FilePath, content: str | bytes) -> None:
    """Write bytes or UTF-8 text in full, or raise OSError and leave the file as it was.

    An existing file keeps its permissions, and a symbolic link still leads to it.
    """
    data = content.encode("utf-8") if isinstance(content, str) else content
    file = path_of(path)
    try:
        _replace(Path(os.path.realpath(_nameable(file))), data)
    except OSError as error:  # it may name the temporary file, of which the user knows nothing
        missing = f"There is no folder '{file.absolute().parent}'"
        reason = missing if error.errno == errno.ENOENT else error.strerror
        raise OSError(error.errno, reason, os.fspath(path)) from None


def _nameable(file: Path) -> Path:
    if "\0" in str(file):
        raise OSError(errno.EINVAL, "A file's name cannot hold a NUL character")
    return file


def _replace(target: Path, data: bytes) -> None:
    exists = target.exists()
    if target.is_dir():
        raise OSError(errno.EISDIR, "It is a folder")
    if exists and not target.is_file():
        raise OSError(errno.EINVAL, "It is not an ordinary file")
    if exists and not os.access(target, os.W_OK):  # replacing it would succeed regardless
        raise OSError(errno.EACCES, "It is read-only")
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
