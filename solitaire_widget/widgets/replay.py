"""Stepping through a game."""

from __future__ import annotations

from typing import Any, ClassVar

import traitlets

from ..engine.game import Game, tree_of
from ..views.film import Film
from ..views.layout import layout
from ..views.picture import picture_html
from ..views.words import move_sentence
from .base import CardWidget, bundled


class Replay(CardWidget):
    """Steps forward and back through a game as it stands now, without changing it.

    `step` is the number of moves shown so far.
    """

    _esm = bundled("replay.js")
    _css = bundled("replay.css")
    _page_may_set: ClassVar = {"step": lambda value: type(value) is int}

    step = traitlets.Int(0).tag(sync=True)
    _film = traitlets.Dict().tag(sync=True)

    def __init__(self, game: Game, **traits: Any) -> None:
        tree = tree_of(game)
        self._line = tree.root.main_line()
        film = Film(tree.slots)
        frames = [{"piles": film.add(n.position), "said": move_sentence(n)} for n in self._line]
        packed = {"layout": layout(tree.rules), "cards": film.cards, "piles": film.piles}
        super().__init__(_film={**packed, "frames": frames}, **traits)

    @traitlets.validate("step")
    def _within_game(self, proposal: dict[str, Any]) -> int:
        return max(0, min(int(proposal["value"]), len(self._line) - 1))

    def _picture(self) -> str:
        return picture_html(self._line[self.step].position)

    def __repr__(self) -> str:
        return f"<Replay of {len(self._line) - 1} moves>"
