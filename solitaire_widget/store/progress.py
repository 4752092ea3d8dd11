"""How each puzzle went. A fault in the database never stops a puzzle."""

import atexit
import threading
from datetime import UTC, datetime
from functools import cache
from sqlite3 import Connection
from typing import Literal, NamedTuple

from .database import PATIENCE, Database, StoreError
from .saved_games import saved_games

Result = Literal["", "missed", "helped", "first-try"]
RESULTS: tuple[Result, ...] = ("", "missed", "helped", "first-try")
"""From worst to best. A puzzle that has not been tried has ""."""
SOLVED = ("helped", "first-try")


class Standing(NamedTuple):
    theme: str = ""
    result: Result = ""
    owed: bool = False
    """It was missed, and its idea has not been practised since."""


class Try(NamedTuple):
    key: str
    theme: str
    result: Result
    practice: bool = False


Standings = dict[str, Standing]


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
            self._waiting.append(attempt)
            self._catch_up()

    def standings(self) -> Standings:
        """By key, for each puzzle that has been tried."""
        with self._lock:
            self._catch_up()
            stored: Standings = {}
            try:
                stored = self._database.read(_read, stored)
            except StoreError as error:
                self.fault = str(error)
            return _after(stored, self._waiting)

    def _catch_up(self) -> None:
        self.fault = ""
        try:
            if self._waiting:
                self._database.write(self._write, PATIENCE)
                self._waiting.clear()
        except StoreError as error:
            self.fault = str(error)

    def _write(self, connection: Connection) -> None:
        before, now = _read(connection), datetime.now(UTC).isoformat(timespec="seconds")
        after = _after(before, self._waiting)
        connection.executemany(
            "INSERT OR REPLACE INTO puzzles (key, theme, result, owed, updated)"
            " VALUES (?, ?, ?, ?, ?)",
            [
                (key, *standing, now)
                for key, standing in after.items()
                if standing != before.get(key)
            ],
        )


def _read(connection: Connection) -> Standings:
    rows = connection.execute("SELECT key, theme, result, owed FROM puzzles")
    return {
        key: Standing(str(theme), result, bool(owed))
        for key, theme, result, owed in rows
        if result in RESULTS
    }


def _after(before: Standings, tries: list[Try]) -> Standings:
    standings = dict(before)
    for key, theme, result, practice in tries:
        old = standings.get(key, Standing())
        best = max(old.result, result, key=RESULTS.index)
        standings[key] = Standing(theme, best, old.owed or result == "missed")
        if practice and result == "first-try":
            standings |= {
                other: standing._replace(owed=False)
                for other, standing in standings.items()
                if settles(key, theme, other, standing.theme)
            }
    return standings


def settles(key: str, theme: str, missed_key: str, missed_theme: str) -> bool:
    """Whether a puzzle is practice for a missed one. One with no theme is an idea by itself."""
    return key == missed_key or theme == missed_theme != ""


_progress_in = cache(Progress)


def progress() -> Progress:
    """That in the data folder as it is named now."""
    return _progress_in(saved_games().database)
