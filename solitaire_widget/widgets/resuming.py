"""Which game a new table shows, and what the player is told about saving."""

from __future__ import annotations

from ..engine.errors import RecordError
from ..engine.game import Game, tree_of
from ..engine.variants import DEFAULT_VARIANT, VARIANTS, rules_named
from ..store.saved_games import saved_games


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
    moves = tree_of(game).cursor.depth
    return f"Resumed your game at move {moves}." if moves else "Resumed your deal."


def game_in_play(variant: str | None, news: News) -> Game:
    """The game last in play, or else a new one of its kind."""
    name = None if variant is None else rules_named(variant).name
    games = saved_games()
    last = games.last_in_play(name)
    if last is None:
        return Game(name or DEFAULT_VARIANT)
    row, name, outcome = last
    fresh = Game(name if name in VARIANTS else DEFAULT_VARIANT)
    if outcome == "won":
        return fresh
    try:
        game = games.load(row)
    except RecordError:
        news.warnings.append("Your last game is kept but cannot be read, so this is a new deal.")
        games.put_in_play(tree_of(fresh))
        return fresh
    news.remark = resumed(game)
    return game
