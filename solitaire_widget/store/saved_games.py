"""Saving and resuming games. A fault in the database never stops play."""

from __future__ import annotations

import atexit
import threading
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary

from ..engine.errors import RecordError
from ..engine.game import Game
from ..engine.notes import NO_NOTE
from ..engine.tree import GameTree
from . import rows
from .aids import UNDO, Aid, aids_of
from .database import PATIENCE, Database, StoreError, database_path
from .seats import FRONT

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
        self._waiting: dict[GameTree, bool] = {}
        """Each tree to be written, and whether it has been played."""
        self._lock = threading.RLock()
        self._retry: threading.Timer | None = None
        self._slow_to_fail = False

    def save(self, tree: GameTree) -> None:
        """Store a game that has just changed at a table."""
        with tree.lock, self._lock:
            if link := _links.get(tree):
                if tree.cursor.depth < link.state.cursor.depth:
                    aids_of(tree).add(UNDO)
                if rows.is_changed(tree, link):
                    self._queue(tree, played=True)
            elif tree.root.children or tree.root.note != NO_NOTE:
                self._queue(tree, played=True)

    def note_aid(self, tree: GameTree, aid: Aid) -> None:
        """Record that a game had this aid. That alone does not add it to the history."""
        with tree.lock, self._lock:
            if aid not in aids_of(tree):
                aids_of(tree).add(aid)
                if link := _links.get(tree):
                    self._queue(tree, played=tree.cursor is not link.state.cursor)

    def put_in_play(self, tree: GameTree) -> None:
        """Make this the game that resumes, without adding it to the history."""
        with tree.lock, self._lock:
            self._queue(tree, played=False)

    def load(self, row: int) -> Game:
        """A saved game. Played on at a table, it stays the same entry in the history."""
        try:
            fetched = self.database.read(lambda connection: rows.fetch(connection, row), None)
        except StoreError as error:
            raise RecordError(f"The saved games cannot be read: {error}.") from error
        if fetched is None:
            raise RecordError("That game is no longer among the saved games.")
        game, link = rows.rebuild(fetched)
        _links[game.tree] = link
        return game

    def last_in_play(
        self, variant: str | None, seat: str = FRONT, dealt_as: GameTree | None = None
    ) -> InPlay | None:
        """A seat's latest game: of any kind, of one variant, or on the cards of another game."""
        self.catch_up()
        query = (
            "SELECT id, variant, outcome FROM games WHERE variant = coalesce(?, variant)"
            " AND seat = ? AND start = coalesce(?, start) ORDER BY turn DESC LIMIT 1"
        )
        wanted = variant, seat, dealt_as and rows.start_record(dealt_as)
        try:
            found = self.database.read(lambda c: c.execute(query, wanted).fetchone(), None)
        except StoreError as error:
            self.fault = str(error)
            return None
        return InPlay(*found) if found else None

    def stored_as(self, tree: GameTree) -> tuple[int, int] | None:
        """The row and revision that a tree was last written as or read from."""
        link = _links.get(tree)
        return (link.row, link.revision) if link else None

    def catch_up(self) -> None:
        """Write whatever is waiting, if that can be done."""
        with self._lock:
            for tree, played in list(self._waiting.items()):
                # Never wait for a tree: its thread may be waiting for this lock.
                if tree.lock.acquire(blocking=False):
                    try:
                        self._write(tree, played=played)
                    except StoreError as error:
                        self.fault = str(error)
                        break
                    finally:
                        tree.lock.release()
            if self._waiting and self._retry is None:
                self._retry = threading.Timer(RETRY_SECONDS, self._try_again)
                self._retry.daemon = True
                with suppress(RuntimeError):  # no thread can start while Python exits
                    self._retry.start()

    def _queue(self, tree: GameTree, *, played: bool) -> None:
        self._waiting[tree] = self._waiting.pop(tree, False) or played
        if not (self._slow_to_fail and self._retry):
            self.catch_up()

    def _try_again(self) -> None:
        with self._lock:
            self._retry = None
            self.catch_up()

    def _write(self, tree: GameTree, *, played: bool) -> None:
        known = _links.get(tree)
        # Until it succeeds, a long write is left to the timer, so that moves stay quick.
        self._slow_to_fail = len(tree.touched) > _MOST_NODES_RETRIED_IN_A_MOVE
        link, numbers = self.database.write(
            lambda connection: rows.write(connection, tree, known, played=played),
            0 if self.fault else PATIENCE,
        )
        link.numbers.update(numbers)
        _links[tree] = link
        tree.touched.clear()
        del self._waiting[tree]
        self.fault, self._slow_to_fail = "", False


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
