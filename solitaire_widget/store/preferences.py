"""The options that are on. A fault in the database never stops a choice from taking effect."""

from __future__ import annotations

import threading
from contextlib import suppress
from functools import cache
from sqlite3 import Connection

from .database import PATIENCE, Database, StoreError
from .saved_games import saved_games


class Preferences:
    """The choices in one database. What cannot be written goes with the next that can."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[str, bool] = {}
        self._lock = threading.Lock()

    def read(self) -> dict[str, bool]:
        stored: dict[str, bool] = {}
        with self._lock:
            with suppress(StoreError):
                stored = self._database.read(_read, stored)
            return stored | self._waiting

    def keep(self, name: str, *, on: bool) -> None:
        """After a StoreError the choice still holds in this kernel."""
        with self._lock:
            self._waiting[name] = on
            self._database.write(self._write, PATIENCE)
            self._waiting.clear()

    def _write(self, connection: Connection) -> None:
        connection.executemany(
            "INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)",
            [(name, "on" if on else "off") for name, on in self._waiting.items()],
        )


def _read(connection: Connection) -> dict[str, bool]:
    rows = connection.execute("SELECT name, value FROM preferences")
    return {name: value == "on" for name, value in rows}


_preferences_in = cache(Preferences)


def preferences() -> Preferences:
    """Those in the data folder as it is named now."""
    return _preferences_in(saved_games().database)
