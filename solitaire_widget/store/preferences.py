"""What the player has chosen. A fault in the database never stops a choice from taking effect."""

import threading
from contextlib import suppress
from functools import cache
from sqlite3 import Connection

from .database import PATIENCE, Database, StoreError
from .saved_games import saved_games

Choice = bool | str
_WORDS: dict[Choice, str] = {True: "on", False: "off"}
_SWITCHES = {word: on for on, word in _WORDS.items()}


class Preferences:
    """The choices in one database. What cannot be written goes with the next that can."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._waiting: dict[str, Choice] = {}
        self._lock = threading.Lock()

    def read(self) -> dict[str, Choice]:
        stored: dict[str, Choice] = {}
        with self._lock:
            with suppress(StoreError):
                stored = self._database.read(_read, stored)
            return stored | self._waiting

    def keep(self, name: str, choice: Choice) -> None:
        """After a StoreError the choice still holds in this kernel."""
        with self._lock:
            self._waiting[name] = choice
            self._database.write(self._write, PATIENCE)
            self._waiting.clear()

    def _write(self, connection: Connection) -> None:
        connection.executemany(
            "INSERT OR REPLACE INTO preferences (name, value) VALUES (?, ?)",
            [(name, _WORDS.get(choice, choice)) for name, choice in self._waiting.items()],
        )


def _read(connection: Connection) -> dict[str, Choice]:
    rows = connection.execute("SELECT name, value FROM preferences")
    return {name: choice_from(value) for name, value in rows}


def choice_from(stored: str) -> Choice:
    return _SWITCHES.get(stored, stored)


_preferences_in = cache(Preferences)


def preferences() -> Preferences:
    """Those in the data folder as it is named now."""
    return _preferences_in(saved_games().database)
