"""The database file, and every way in which it can fail."""

import os
import re
import sqlite3
import threading
from collections.abc import Callable
from contextlib import closing, suppress
from itertools import count
from pathlib import Path, PurePath
from time import monotonic, sleep
from typing import TypeVar
from urllib.parse import quote

import platformdirs

from ..files import path_of
from ..scheduler import IN_BROWSER

FILE_NAME = "games.sqlite"
PATIENCE = 0.25
"""Seconds to wait for another kernel's lock."""

_SCHEMA = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
MIGRATIONS = [version.split(";\n") for version in re.split(r"(?m)^-- Version \d+$", _SCHEMA)[1:]]

_Result = TypeVar("_Result")
_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_UNWRITABLE = (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN)
_NO_WAL = (*_UNWRITABLE, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PROTOCOL)
_CAUSES = {
    **dict.fromkeys(_LOCKED, "another program has locked their file"),
    sqlite3.SQLITE_READONLY: "their file is read-only",
    sqlite3.SQLITE_CANTOPEN: "their file cannot be opened",
    sqlite3.SQLITE_FULL: "the disk is full",
}


class StoreError(Exception):
    """Why the saved games are out of reach, as a clause."""


class _NewerSchemaError(Exception):
    """The database belongs to a later release."""


class _DamageError(sqlite3.DatabaseError):
    sqlite_errorcode = sqlite3.SQLITE_CORRUPT


def database_path() -> Path:
    home = os.environ.get("SOLITAIRE_WIDGET_HOME")
    folder = home or platformdirs.user_data_dir("solitaire-widget", appauthor=False)
    return path_of(folder).absolute() / FILE_NAME


class Database:
    """Runs transactions. A damaged file is set aside; any other fault raises StoreError."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.news: list[str] = []
        """A sentence for each time that the file was set aside."""
        self._lock = threading.RLock()
        self._connection: sqlite3.Connection | None = None
        self._stamp: tuple[int, int, int] | None = None

    def read(self, query: Callable[[sqlite3.Connection], _Result], empty: _Result) -> _Result:
        """`empty` is the answer if there is no file: reading never makes one."""
        with self._lock:
            if self._stamp_now() is None:
                return empty
            try:
                return self._run(query, "BEGIN", PATIENCE)
            except StoreError as error:
                if _code(error.__cause__) in _UNWRITABLE:
                    with suppress(sqlite3.Error, _NewerSchemaError):
                        return self._read_frozen(query)
                raise

    def write(self, change: Callable[[sqlite3.Connection], _Result], patience: float) -> _Result:
        """`change` may be called again after a failure, so it must alter only the database."""
        with self._lock:
            return self._run(change, "BEGIN IMMEDIATE", patience)

    def close(self) -> None:
        """Let go of the file until it is next needed."""
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = None

    def _run(
        self, work: Callable[[sqlite3.Connection], _Result], begin: str, patience: float
    ) -> _Result:
        deadline, replaced = monotonic() + patience, False
        while True:
            try:
                with self._connected() as connection:
                    connection.execute(begin)
                    _version_of(connection)
                    result = work(connection)
            except (sqlite3.Error, OSError, _NewerSchemaError) as error:
                code = _code(error)
                if code in _LOCKED and monotonic() < deadline:
                    sleep(0.002)  # SQLite's own wait does not cover every lock
                elif not replaced and code in _DAMAGED:
                    self._set_aside()
                    replaced = True
                else:
                    if code in _UNWRITABLE:
                        self.close()  # a connection opened read-only stays so
                    raise StoreError(_cause(error)) from error
            else:
                self._stamp = self._stamp_now()
                return result

    def _connected(self) -> sqlite3.Connection:
        """A connection would never notice that its file was replaced or written over."""
        if self._connection and self._stamp == self._stamp_now():
            return self._connection
        self.close()
        self.path.parent.mkdir(parents=True, exist_ok=True)
        self._stamp = self._stamp_now()
        try:
            self._connection = _open(self.path, wal=not IN_BROWSER)
        except sqlite3.Error as error:
            if _code(error) not in _NO_WAL:
                raise
            _leave_wal(self.path)
            self._connection = _open(self.path, wal=False)
        return self._connection

    def _read_frozen(self, query: Callable[[sqlite3.Connection], _Result]) -> _Result:
        """In a read-only folder SQLite cannot make its lock file, even to read."""
        with (
            closing(_connect(_frozen_uri(self.path))) as file,
            closing(_connect(":memory:")) as copy,
        ):
            file.backup(copy)
            _check(copy)
            return query(copy)

    def _stamp_now(self) -> tuple[int, int, int] | None:
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_ino, status.st_size, status.st_mtime_ns

    def _set_aside(self) -> None:
        self.close()
        now = self._stamp_now()
        if now is None or self._stamp is None or now[0] != self._stamp[0]:
            return  # another kernel has just done it
        names = (self.path.with_stem(f"{self.path.stem}-damaged-{n}") for n in count(1))
        try:
            kept = next(name for name in names if not name.exists())
            for ending in ("-wal", "-shm", "-journal", ""):
                with suppress(FileNotFoundError):
                    Path(f"{self.path}{ending}").rename(f"{kept}{ending}")
        except OSError as error:
            raise StoreError("their file is damaged and cannot be moved aside") from error
        self.news.append(
            f"The saved games were damaged, and are kept as {kept.name}. "
            "Saving goes on in a new file."
        )


def _open(path: Path, *, wal: bool) -> sqlite3.Connection:
    connection = _connect(path)
    try:
        if wal and path.stat().st_size == 0:
            # A commit then survives a killed kernel without waiting for the disk.
            connection.execute("PRAGMA journal_mode = WAL")
        _check(connection)
        connection.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        connection.close()
        raise
    return connection


def _leave_wal(path: Path) -> None:
    """For good. A write-ahead log needs shared memory, which a network folder may not give."""
    with closing(_connect(path)) as connection:
        connection.execute("PRAGMA locking_mode = EXCLUSIVE")  # this reads the log without it
        _version_of(connection)
        connection.execute("PRAGMA journal_mode = DELETE")


def _check(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, or raise if they are damaged."""
    try:
        _version_of(connection)
        sound = connection.execute("PRAGMA quick_check(1)").fetchone() == ("ok",)
        if sound:
            _migrate(connection)
            with closing(_connect(":memory:")) as new:
                _migrate(new)
                sound = _columns(new) <= _columns(connection)
    except UnicodeDecodeError:  # SQLite's complaint quotes the damaged bytes
        sound = False
    except sqlite3.Error as error:
        if _code(error) != sqlite3.SQLITE_ERROR:  # such as "no such table"
            raise
        sound = False
    if not sound:
        raise _DamageError("their file is damaged")


def _version_of(connection: sqlite3.Connection) -> int:
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    if version > len(MIGRATIONS):
        raise _NewerSchemaError(
            f"their file is from a newer solitaire-widget (version {version}), so upgrade"
        )
    return version


def _migrate(connection: sqlite3.Connection) -> None:
    """Bring the tables up to date, all or nothing."""
    if _version_of(connection) == len(MIGRATIONS):
        return
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for statements in MIGRATIONS[_version_of(connection) :]:  # another kernel may have won
            for statement in statements:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _columns(connection: sqlite3.Connection) -> set[tuple[object, ...]]:
    query = "SELECT t.name, c.* FROM sqlite_master AS t, pragma_table_info(t.name) AS c"
    return set(connection.execute(query))


def _frozen_uri(path: PurePath) -> str:
    """Not `as_uri`, which gives a Windows network path a host. SQLite refuses any."""
    rooted = "/" + path.as_posix().removeprefix("/")
    return f"file://{quote(os.fsencode(rooted), safe='/:')}?immutable=1"


def _connect(target: Path | str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        target,
        uri=isinstance(target, str),
        timeout=0,
        isolation_level=None,
        check_same_thread=False,
    )
    connection.text_factory = lambda data: data.decode("utf-8", "replace")
    return connection


def _code(error: BaseException | None) -> int:
    """SQLite's primary result code, or 0."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"their folder cannot be used ({error.strerror})"
    return _CAUSES.get(_code(error), str(error))
