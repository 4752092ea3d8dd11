"""What training and the statistics work from: the player's games, and what was made of them."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from sqlite3 import Connection
from typing import Generic, NamedTuple, TypeVar, get_type_hints

from .circumstances import RECORD, SET_UP, WON
from .database import PATIENCE, Database, StoreError
from .saved_games import SavedGames, saved_games


class Played(NamedTuple):
    row: int
    revision: int
    variant: str
    deal: str
    when: str
    """Its last new move: ISO 8601, UTC."""
    moves: int
    seat: str
    won: bool
    in_play: bool
    aids: frozenset[str]


def own_games(games: SavedGames) -> list[Played]:
    """The player's own games on numbered deals, latest first. Raises RecordError."""
    games.catch_up()
    return games.read(_own_games, list[Played]())


def _own_games(connection: Connection) -> list[Played]:
    found = connection.execute(
        "SELECT id, revision, variant, number, updated, moves + 0, seat, outcome, aids, played"
        " FROM games ORDER BY turn DESC"
    )
    own = []
    resumable: dict[tuple[str, str], int] = {}
    for row, revision, variant, number, when, moves, seat, outcome, aids, played in found:
        words = frozenset(str(aids).split())
        won = outcome == "won" or WON in words
        if SET_UP in words or (RECORD in words and not number):
            continue  # looking into a position, or another program's game, gives up none
        is_latest = resumable.setdefault((seat, variant), row) == row
        in_play = is_latest and outcome == "playing" and not won
        if played and number and RECORD not in words:
            facts = variant, number, str(when), moves, seat
            own.append(Played(row, revision, *facts, won, in_play, words))
    return own


class Analysed(NamedTuple):
    """What a game's moves were worth, as shares of 1."""

    game: int
    revision: int
    judge: int
    line: str
    """A digest of the moves. If only the revision has changed, the figures stand."""
    chance: float
    """At the player's first move."""
    choices: float
    """What all the moves cost."""
    remaining: float
    """The chance that was left when the player went on to another game."""


class Drill(NamedTuple):
    """A puzzle that was mined."""

    key: str
    judge: int
    variant: str
    theme: str
    level: str
    played: str
    """When the game that it comes from was played, or "" for a fresh deal."""
    record: str


class Round(NamedTuple):
    """The latest ten minutes of training in a course."""

    course: str
    day: str
    keys: str
    """Its puzzles, parted by spaces."""
    since: int
    """How long the log of attempts was when it began."""


Row = TypeVar("Row", bound=tuple[object, ...])


class Table(Generic[Row]):
    """Rows whose first field is their key. What cannot be written holds, and is tried again."""

    def __init__(self, database: Database, name: str, kind: type[Row]) -> None:
        self._database, self._name = database, name
        self._kind: Callable[..., Row] = kind
        self._fields = get_type_hints(kind)
        self._waiting: dict[object, Row] = {}
        self._lock = threading.Lock()

    def rows(self) -> list[Row]:
        stored: dict[object, Row] = {}
        with self._lock:
            self._catch_up(0)
            with suppress(StoreError):
                stored = self._database.read(self._read, stored)
            return [*(stored | self._waiting).values()]

    def keep(self, row: Row) -> None:
        with self._lock:
            self._waiting[row[0]] = row
            self._catch_up(PATIENCE)

    def _catch_up(self, patience: float) -> None:
        with suppress(StoreError):
            if self._waiting:
                self._database.write(self._write, patience)
                self._waiting.clear()

    def _read(self, connection: Connection) -> dict[object, Row]:
        """A row that makes no sense is passed over."""
        rows = connection.execute(f"SELECT {', '.join(self._fields)} FROM {self._name}")
        types = [*self._fields.values()]
        return {row[0]: self._kind(*row) for row in rows if [*map(type, row)] == types}

    def _write(self, connection: Connection) -> None:
        columns, places = ", ".join(self._fields), ", ".join("?" * len(self._fields))
        statement = f"INSERT OR REPLACE INTO {self._name} ({columns}) VALUES ({places})"
        connection.executemany(statement, self._waiting.values())


class Tables:
    def __init__(self, database: Database) -> None:
        self.analyses = Table(database, "analyses", Analysed)
        self.drills = Table(database, "drills", Drill)
        self.rounds = Table(database, "rounds", Round)


tables_in = cache(Tables)


def tables() -> Tables:
    """Those in the data folder as it is named now."""
    return tables_in(saved_games().database)
