"""Saving and resuming games. A fault in the database never stops play."""

import atexit
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection
from typing import Any, NamedTuple, TypeVar
from weakref import WeakKeyDictionary

from ..engine.errors import RecordError
from ..engine.game import Game
from ..engine.tree import NO_NOTE, GameTree
from ..scheduler import Timer, later
from . import rows
from .circumstances import FRONT, REVIEWED, UNDO, WON, Aid, aids_of
from .database import PATIENCE, Database, StoreError, database_path
from .rows import Change

_Result = TypeVar("_Result")
RETRY_SECONDS = 3.0
_MOST_NODES_RETRIED_IN_A_MOVE = 100
_links: WeakKeyDictionary[GameTree, rows.Link] = WeakKeyDictionary()


class InPlay(NamedTuple):
    row: int
    variant: str
    outcome: str


class SavedGames:
    """The games in one database. What cannot be written waits, in order, and is tried again."""

    def __init__(self, path: Path) -> None:
        self.database = Database(path)
        self.fault = ""
        """Why games are not being saved, while they are not."""
        self._waiting: dict[GameTree, Change] = {}
        self._statements: list[tuple[str, tuple[object, ...]]] = []
        self._lock = threading.RLock()
        self._retry: Timer | None = None
        self._slow_to_fail = False

    def save(self, tree: GameTree) -> None:
        """Store a game that has just changed at a table."""
        with tree.lock, self._lock:
            link, aids = _links.get(tree), aids_of(tree)
            before = link.state.cursor if link else tree.cursor
            if "won" in (before.position.outcome, tree.cursor.position.outcome):
                aids.add(WON)
            if tree.cursor.depth < before.depth and WON not in aids:
                aids.add(UNDO)
            if tree.cursor is not before and aids & {REVIEWED, WON} == {REVIEWED}:
                aids.add("solver")
            is_begun = tree.root.children or tree.root.note != NO_NOTE
            if rows.is_changed(tree, link) if link else is_begun:
                self._queue(tree, Change.PLAYED)

    def save_notes(self, tree: GameTree) -> None:
        """Store a game's notes and lines, but not its cursor, date or being the game in play."""
        with tree.lock, self._lock:
            self._queue(tree, Change.NOTES)

    def execute(self, statement: str, *values: object) -> None:
        """Write something other than a game. It waits its turn, as games do."""
        with self._lock:
            self._statements.append((statement, values))
            self.catch_up()

    def select(self, query: str, *values: object) -> list[Any] | None:
        """None if the database is out of reach."""
        self.catch_up()
        try:
            return self.database.read(lambda c: c.execute(query, values).fetchall(), list[Any]())
        except StoreError as error:
            self.fault = str(error)
            return None

    def read(self, query: Callable[[Connection], _Result], empty: _Result) -> _Result:
        """`empty` is the answer if there is no file. Raises RecordError."""
        try:
            return self.database.read(query, empty)
        except StoreError as error:
            raise RecordError(f"The saved games cannot be read: {error}.") from error

    def has_in_history(self, tree: GameTree) -> bool:
        link, query = _links.get(tree), "SELECT 1 FROM games WHERE id = ? AND played"
        return link is not None and self.select(query, link.row) != []

    def would_resume(self, row: int) -> bool:
        """Whether it is the latest game of its kind at its seat."""
        later = "SELECT 1 FROM games a JOIN games b USING (variant, seat) WHERE a.id = ?"
        return not self.select(f"{later} AND b.turn > a.turn LIMIT 1", row)

    def note_aid(self, tree: GameTree, aid: Aid | str) -> None:
        """Record that a game had this aid. That alone does not add it to the history."""
        with tree.lock, self._lock:
            if not aids_of(tree) & {aid, WON, REVIEWED}:
                aids_of(tree).add(aid)
                if link := _links.get(tree):
                    moved = tree.cursor is not link.state.cursor
                    self._queue(tree, Change.PLAYED if moved else Change.IN_PLAY)

    def put_in_play(self, tree: GameTree) -> None:
        """Make this the game that resumes, without adding it to the history."""
        with tree.lock, self._lock:
            self._queue(tree, Change.IN_PLAY)

    def load(self, row: int, *, as_left: bool = False) -> Game:
        """A saved game, at its win if it has one. Played on, it stays one entry in the history."""
        fetched = self.read(lambda connection: rows.fetch(connection, row), None)
        if fetched is None:
            raise RecordError("That game is no longer among the saved games.")
        game, link = rows.rebuild(fetched)
        _links[game.tree] = link
        if WON in aids_of(game.tree) and game.outcome != "won" and not as_left:
            _return_to_win(game.tree)
        return game

    def last_in_play(
        self, variant: str | None, seat: str = FRONT, dealt_as: GameTree | None = None
    ) -> InPlay | None:
        """A seat's latest game: of any kind, of one variant, or on the cards of another game."""
        return next(iter(self._latest(variant, seat, dealt_as, 1)), None)

    def played_on(self, tree: GameTree) -> list[InPlay]:
        """The games in the history that began with the same cards, latest first."""
        return self._latest(None, None, tree, -1)

    def _latest(
        self, variant: str | None, seat: str | None, dealt_as: GameTree | None, most: int
    ) -> list[InPlay]:
        query = (
            "SELECT id, variant, outcome FROM games WHERE variant = coalesce(?, variant)"
            " AND coalesce(seat = ?, played) AND start IN (coalesce(?, start), ?)"
            " ORDER BY turn DESC LIMIT ?"
        )
        wanted = variant, seat, *(rows.start_records(dealt_as) if dealt_as else (None, None)), most
        return [InPlay(*each) for each in self.select(query, *wanted) or ()]

    def stored_as(self, tree: GameTree) -> tuple[int, int] | None:
        """The row and revision that a tree was last written as or read from."""
        link = _links.get(tree)
        return (link.row, link.revision) if link else None

    def is_overtaken(self, tree: GameTree) -> bool:
        """Whether another table has gone on with this game, and nothing here is unsaved."""
        link, query = _links.get(tree), "SELECT 1 FROM games WHERE id = ? AND revision > ?"
        if link is None or self.fault or rows.is_changed(tree, link):
            return False
        with suppress(StoreError):
            found = self.database.read(
                lambda c: c.execute(query, (link.row, link.revision)).fetchone(), None
            )
            return found is not None
        return False

    def catch_up(self) -> None:
        """Write whatever is waiting, if that can be done."""
        with self._lock:
            for tree, change in list(self._waiting.items()):
                # Never wait for a tree: its thread may be waiting for this lock.
                if tree.lock.acquire(blocking=False):
                    try:
                        self._write(tree, change)
                    except StoreError as error:
                        self.fault = str(error)
                        break
                    finally:
                        tree.lock.release()
            try:
                while self._statements:
                    patience = 0 if self.fault else PATIENCE
                    self.database.write(lambda c: c.execute(*self._statements[0]), patience)
                    self._statements.pop(0)
                    self.fault = self.fault if self._waiting else ""
            except StoreError as error:
                self.fault = str(error)
            if (self._waiting or self._statements) and self._retry is None:
                self._retry = later(RETRY_SECONDS, self._try_again)

    def _queue(self, tree: GameTree, change: Change) -> None:
        self._waiting[tree] = max(self._waiting.pop(tree, change), change)
        if not (self._slow_to_fail and self._retry):
            self.catch_up()

    def _try_again(self) -> None:
        with self._lock:
            self._retry = None
            self.catch_up()

    def _write(self, tree: GameTree, change: Change) -> None:
        known = _links.get(tree)
        # Until it succeeds, a long write is left to the timer, so that moves stay quick.
        self._slow_to_fail = len(tree.touched) > _MOST_NODES_RETRIED_IN_A_MOVE
        link, written = self.database.write(
            lambda connection: rows.write(connection, tree, known, change),
            0 if self.fault else PATIENCE,
        )
        link.nodes.update(written)
        _links[tree] = link
        tree.touched.clear()
        del self._waiting[tree]
        self.fault, self._slow_to_fail = "", False


def _return_to_win(tree: GameTree) -> None:
    if win := tree.first_win():
        for node in win.path():
            tree.promote(node)
        tree.cursor = win


_opened: dict[Path, SavedGames] = {}


def saved_games() -> SavedGames:
    """Those in the data folder as it is named now."""
    path = database_path()
    if path not in _opened:
        for earlier in [*_opened.values()]:
            earlier.database.close()
        _opened.setdefault(path, SavedGames(path))
    return _opened[path]


@atexit.register
def _close_all() -> None:
    for games in [*_opened.values()]:
        games.catch_up()
        games.database.close()
