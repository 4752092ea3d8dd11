"""Which game a new table shows, and what the player is told about saving."""

from __future__ import annotations

from contextlib import suppress

from ..engine.deals import Deal
from ..engine.errors import RecordError
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.tree import Node
from ..engine.variants import DEFAULT_VARIANT, VARIANTS, rules_named
from ..store.saved_games import InPlay, saved_games
from ..store.seats import seat_for
from . import tour
from .advice import Advice
from .gestures import GestureError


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

    def for_page(self) -> dict[str, str]:
        games = saved_games()
        self.warnings += games.database.news[self._heard.get(games, 0) :]
        self._heard[games] = len(games.database.news)
        if games.fault != self._fault_told:
            self.warnings = [text for text in self.warnings if text != _unsaved(self._fault_told)]
            self._fault_told = games.fault
            if games.fault:
                self.warnings.append(_unsaved(games.fault))
        return {"remark": self.remark, "warning": " ".join(self.warnings)}


def _unsaved(fault: str) -> str:
    return f"Games are not being saved: {fault}. You can play on."


def resumed(game: Game) -> str:
    moves = game.tree.cursor.depth
    return f"Resumed your game at move {moves}." if moves else "Resumed your deal."


def game_in_play(variant: str | None, news: News, *, welcome: bool) -> Game:
    """The game last in play outside the lessons, or else a new one of its kind."""
    name = None if variant is None else rules_named(variant).name
    games = saved_games()
    last = games.last_in_play(name)
    if last is None:
        return tour.first_game() if welcome and not name else Game(name or DEFAULT_VARIANT)
    row, name, outcome = last
    fresh = Game(name if name in VARIANTS else DEFAULT_VARIANT)
    if outcome == "won":
        return fresh
    try:
        game = games.load(row)
    except RecordError:
        news.warnings.append("Your last game is kept but cannot be read, so this is a new deal.")
        games.put_in_play(fresh.tree)
        return fresh
    news.remark = resumed(game)
    return game


class SetPosition:
    """The position that a lesson sets, and the way back to it from the game that resumed there."""

    BACK = "back-to-lesson"

    def __init__(self, game: Game) -> None:
        self._game = game
        self.seat = seat_for(game)
        self._away: Node | None = None
        """Where the game resumed, if that is not the set position."""

    def resume(self, news: News) -> Game:
        """A win stays in the history as it is, and the position is set afresh."""
        last = saved_games().last_in_play(None, self.seat)
        game = _unfinished(last)
        if game is None:
            if last and last.outcome == "won":
                news.remark = "You won your last game here. It is kept under Games."
            elif last:
                news.warnings.append("Your last game here is kept but cannot be read.")
            return self._game
        if (game.variant, game.deal, game.history) != self._as_set():
            self._away = game.tree.cursor
        return game

    def advice(self, game: Game) -> Advice | None:
        if game.tree.cursor is not self._away:
            return None
        text = f"{resumed(game)} This is not the position that the lesson sets."
        return Advice(text, "unsure", ("Go back to it", self.BACK))

    def go_back(self, current: Game) -> Game:
        """Within the unfinished game on these cards, if any, so that the history has it once."""
        if self.advice(current) is None:
            raise GestureError("The game has moved on. Undo or Restart takes moves back.")
        variant, deal, moves = self._as_set()
        game: Game | None = current
        if (current.variant, current.deal) != (variant, deal):
            game = _unfinished(saved_games().last_in_play(None, self.seat, self._game.tree))
        self._away = None
        if game is None:
            return self._game
        tree = game.tree
        with tree.changing():
            tree.go_to([tree.root, *tree.grow(tree.root, moves)][-1])
        return game

    def _as_set(self) -> tuple[str, Deal, tuple[Move, ...]]:
        return self._game.variant, self._game.deal, self._game.history


def _unfinished(last: InPlay | None) -> Game | None:
    if last and last.outcome != "won":
        with suppress(RecordError):
            return saved_games().load(last.row)
    return None
