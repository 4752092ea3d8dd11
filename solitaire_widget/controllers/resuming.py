"""Which game a table shows, and what the player is told about saving."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

from ..engine.deals import Deal
from ..engine.errors import RecordError
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.tree import NO_NOTE, Node
from ..engine.variants import DEFAULT_VARIANT, VARIANTS
from ..records.kpatience import is_a_save
from ..store.circumstances import FRONT, RECORD, aids_of, seat_for, seats
from ..store.saved_games import InPlay, saved_games
from . import tour
from .advice import Advice
from .gestures import GestureError

PLAY_RECORD = "play-record"
_UNREADABLE = "is kept but cannot be read"


class News:
    """A remark lasts until the game changes. A warning is given once, and waits for a gesture."""

    def __init__(self) -> None:
        self.remark = self.next_remark = ""
        self.warnings: list[str] = []
        self._fault_told = ""
        games = saved_games()
        self._heard = {games: len(games.database.news)}

    def move_on(self) -> None:
        self.remark, self.next_remark = self.next_remark, ""

    def dismiss(self) -> None:
        self.warnings.clear()

    def warning(self) -> str:
        games = saved_games()
        self.warnings += games.database.news[self._heard.get(games, 0) :]
        self._heard[games] = len(games.database.news)
        if games.fault != self._fault_told:
            self.warnings = [text for text in self.warnings if text != _unsaved(self._fault_told)]
            self._fault_told = games.fault
            if games.fault:
                self.warnings.append(_unsaved(games.fault))
        return " ".join(self.warnings)


def _unsaved(fault: str) -> str:
    return f"Games are not being saved: {fault}. You can play on."


def resumed(game: Game) -> str:
    moves = game.tree.cursor.depth
    if game.outcome == "won":
        return "Opened your finished game."  # the table goes on to say that it was won
    return f"Resumed your game at move {moves}." if moves else "Resumed your deal."


class Seat:
    """Finds a table's earlier games, so that none is dealt twice or left behind by accident.

    A lesson's table has a seat of its own, and a way back to the position that the lesson sets.
    """

    BACK = "back-to-lesson"

    def __init__(self, lesson_game: Game | None, news: News) -> None:
        self._lesson_game, self._news = lesson_game, news
        self._name = seat_for(lesson_game) if lesson_game else FRONT
        self._latest: dict[str, Game] = {}
        """Of each variant, ending with the one on the table. The database may be out of reach."""
        self._away: Node | None = None
        """Where a lesson's game resumed, if that is not the set position."""

    def take(self, game: Game) -> None:
        seats[game.tree] = self._name
        for waiting in self._latest.values():
            if waiting is not game:
                waiting.tree.clock.stop()
        self._latest.pop(game.variant, None)
        self._latest[game.variant] = game

    def open(self, variant: str | None, *, welcome: bool) -> Game:
        """The game last in play outside the lessons, or else a new one of its kind."""
        last = saved_games().last_in_play(variant)
        if last is None:
            is_new_here = welcome and not variant
            return tour.first_game() if is_new_here else Game(variant or DEFAULT_VARIANT)
        if game := self._unfinished(last):
            self._news.next_remark = resumed(game)
            return game
        fresh = Game(last.variant if last.variant in VARIANTS else DEFAULT_VARIANT)
        if last.outcome != "won":
            self._news.warnings.append(f"Your last game {_UNREADABLE}, so this is a new deal.")
            saved_games().put_in_play(fresh.tree)
        return fresh

    def open_lesson(self, lesson_game: Game) -> Game:
        """A win stays in the history as it is, and the position is set afresh."""
        last = saved_games().last_in_play(None, self._name)
        game = self._unfinished(last)
        game = game and _dealt_as(game, lesson_game)
        if game and _place(game) != _place(lesson_game):
            self._away = game.tree.cursor
        elif last and last.outcome == "won":
            self._news.next_remark = "You won your last game here. It is kept under Games."
        elif last and not game:
            self._news.warnings.append(f"Your last game here {_UNREADABLE}.")
        return game or lesson_game

    def advice(self, game: Game) -> Advice | None:
        if game.tree.cursor is not self._away:
            return None
        text = f"{resumed(game)} The lesson starts from another position."
        return Advice(text, "unsure", ("Set the lesson's position", self.BACK))

    def back_to_lesson(self, current: Game) -> Game:
        """Within the unfinished game on these cards, if any, so that the history has it once."""
        if self._lesson_game is None or self.advice(current) is None:
            raise GestureError("The game has moved on. Undo or Restart takes moves back.")
        variant, deal, moves = _place(self._lesson_game)
        game: Game | None = current
        if (current.variant, current.deal) != (variant, deal):
            last = saved_games().last_in_play(None, self._name, self._lesson_game.tree)
            game = self._unfinished(last)
        self._away = None
        if game is None:
            return self._lesson_game
        tree = game.tree
        with tree.changing():
            tree.go_to([tree.root, *tree.grow(tree.root, moves)][-1])
        return game

    def in_play(self, variant: str) -> Game | None:
        """The game of that kind that was left here unfinished."""
        games, held = saved_games(), self._latest.get(variant)
        last = games.last_in_play(variant, self._name)
        if held and held.outcome != "won" and (games.fault or not games.stored_as(held.tree)):
            return held
        return self._unfinished(last)

    def saved(self, row: int, *, as_left: bool = False) -> Game:
        """One that this table holds is itself, so that its Redo and its clock go on."""
        games = saved_games()
        game = games.load(row, as_left=as_left)
        held = self._latest.get(game.variant)
        is_held = held and games.stored_as(held.tree) == games.stored_as(game.tree)
        return held if held and is_held and held.history == game.history else game

    def first_try_at(self, fresh: Game, counts: Callable[[Game], bool] = lambda _: True) -> Game:
        """The game already begun on these cards, if there is one that counts."""
        held = self._latest.get(fresh.variant)
        here = [held] if held and held.deal == fresh.deal else []
        return next(filter(counts, chain(here, self._played_on(fresh))), fresh)

    def is_to_read(self, record: Game) -> bool:
        """All are but a bare deal, a save from KPatience, and our own game just as it was left."""
        if any(node.note != NO_NOTE for node in record.tree.root.descendants()):
            return True
        if not record.tree.root.children or is_a_save(record):
            return False
        own = self._own(record)
        return own is None or RECORD in aids_of(own.tree) or own.history != record.history

    def game_of(self, record: Game) -> Game:
        """The game to play on. A record of one that was played here is that game."""
        if not record.tree.root.children:
            return record
        if (game := self._own(record)) is None:
            aids_of(record.tree).add(RECORD)
            return record
        if len(record.history) < len(game.history):
            saved_games().note_aid(game.tree, "undo")
        game.tree.go_to(game.tree.root.follow(record.history))
        return game

    def _own(self, record: Game) -> Game | None:
        ends = record.tree.cursor, record.tree.root.main_line()[-1]
        games = self._played_on(record)
        return next((game for game in games if all(map(game.tree.root.twin_of, ends))), None)

    def _played_on(self, like: Game) -> Iterator[Game]:
        for found in saved_games().played_on(like.tree):
            with suppress(RecordError):
                yield _dealt_as(self.saved(found.row), like)

    def _unfinished(self, last: InPlay | None) -> Game | None:
        if last and last.outcome != "won":
            with suppress(RecordError):
                return self.saved(last.row, as_left=True)
        return None


def _dealt_as(saved: Game, given: Game) -> Game:
    """An older row names every card of a set-up, and does not say which were invented."""
    if saved.deal == given.deal and given.deal._invented:
        saved.tree.deal = given.deal
    return saved


def _place(game: Game) -> tuple[str, Deal, tuple[Move, ...]]:
    return game.variant, game.deal, game.history


def offer_to_play(record: Game | None, current: Game, in_play: Game | None) -> Advice | None:
    """Reading a record leaves the table as it was. Taking this ends the game `in_play`."""
    if record is None or record.outcome == "won" or _place(record) == _place(current):
        return None
    text = f"The record that you opened stops at move {len(record.history)}."
    if in_play and in_play.history and in_play.outcome == "playing" and in_play.deal != record.deal:
        text += (
            f" Playing on leaves your own game of {record.tree.rules.title} unfinished, which "
            "counts as a loss. You can resume it under Games."
        )
    return Advice(text, "unsure", ("Play on from there", PLAY_RECORD))
