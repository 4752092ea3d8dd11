"""How each puzzle went, at best and each time. A fault in the database never stops a puzzle."""

import atexit
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import cache
from sqlite3 import Connection
from typing import Literal, NamedTuple, TypeVar

from .database import PATIENCE, Database, StoreError
from .saved_games import saved_games

Result = Literal["", "missed", "helped", "first-try"]
RESULTS: tuple[Result, ...] = ("", "missed", "helped", "first-try")
"""From worst to best. A puzzle that has not been tried has ""."""
SOLVED = ("helped", "first-try")
Standings = dict[str, Result]
_Found = TypeVar("_Found")


class Try(NamedTuple):
    key: str
    theme: str
    result: Result
    practice: bool = False
    at: datetime | None = None
    """It is filled in when the try is noted."""

    @property
    def day(self) -> date:
        """Where the player then was."""
        return (self.at or now()).date()


def now() -> datetime:
    return datetime.now(UTC).astimezone()


def today() -> date:
    return now().date()


class Progress:
    """The results in one database. What cannot be written still counts, and is tried again."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: list[Try] = []
        self._lock = threading.RLock()
        self.fault = ""
        """Why results are out of reach, while they are."""
        atexit.register(self._catch_up)

    def note(self, attempt: Try) -> None:
        with self._lock:
            self._waiting.append(attempt._replace(at=attempt.at or now()))
            self._catch_up()

    def standings(self) -> Standings:
        """The best result of each puzzle that has been tried, by its key."""
        with self._lock:
            return best_of(self._read(_standings, Standings()), self._waiting)

    def log(self) -> list[Try]:
        """Every try in the order that it was made, whatever the clock said."""
        with self._lock:
            return self._read(tries_in, list[Try]()) + self._waiting

    def _read(self, query: Callable[[Connection], _Found], empty: _Found) -> _Found:
        self._catch_up()
        try:
            return self._database.read(query, empty)
        except StoreError as error:
            self.fault = str(error)
            return empty

    def _catch_up(self) -> None:
        self.fault = ""
        try:
            if self._waiting:
                self._database.write(lambda c: write_tries(c, self._waiting), PATIENCE)
                self._waiting.clear()
        except StoreError as error:
            self.fault = str(error)


def write_tries(connection: Connection, tries: list[Try]) -> None:
    best = best_of(_standings(connection), tries)
    for key, theme, result, practice, at in tries:
        assert at
        connection.execute(
            "INSERT INTO attempts (key, theme, result, practice, at) VALUES (?, ?, ?, ?, ?)",
            (key, theme, result, practice, at.isoformat(timespec="seconds")),
        )
        connection.execute(
            "INSERT OR REPLACE INTO puzzles (key, theme, result, owed, updated)"
            " VALUES (?, ?, ?, 0, ?)",
            (key, theme, best[key], at.astimezone(UTC).isoformat(timespec="seconds")),
        )


def _standings(connection: Connection) -> Standings:
    rows = connection.execute("SELECT key, result FROM puzzles")
    return {key: result for key, result in rows if result in RESULTS}


def tries_in(connection: Connection) -> list[Try]:
    tries = []
    query = "SELECT key, theme, result, practice, at FROM attempts ORDER BY id"
    for key, theme, result, practice, at in connection.execute(query):
        with suppress(ValueError):  # one bad row must not hide the others
            if result in RESULTS[1:]:
                when = datetime.fromisoformat(str(at))
                tries.append(Try(str(key), str(theme), result, bool(practice), when))
    return tries


def best_of(before: Standings, tries: Iterable[Try]) -> Standings:
    standings = dict(before)
    for each in tries:
        standings[each.key] = max(standings.get(each.key, ""), each.result, key=RESULTS.index)
    return standings


_progress_in = cache(Progress)


def progress() -> Progress:
    """That in the data folder as it is named now."""
    return _progress_in(saved_games().database)
