"""One position played both ways."""

from __future__ import annotations

import os
from typing import Any

import ipywidgets  # type: ignore[import-untyped]

from ..engine.game import Game, checked
from ..engine.tree import Node
from ..records import load
from ..records.comments import move_symbols
from ..views.frames import picture_of
from ..views.markup import render
from ..views.passage import Passage
from .lifetime import Stowable, descendants
from .replay import Replay

_COLUMN = "1 1 400px"
_GAP = "16px"


class SideBySide(Stowable, ipywidgets.Box):  # type: ignore[misc]
    """Two replays from a game's first fork: the main line, and its first alternative."""

    def __init__(self, game: Game | str | os.PathLike[str]) -> None:
        game = load(game) if isinstance(game, str | os.PathLike) else game
        fork = next(
            (at for at in checked(game).tree.root.main_line() if len(at.children) > 1), None
        )
        if fork is None:
            raise ValueError(
                "This game has only one line of play. Add an alternative, "
                "as in '9c-Td (9s-Td)', to see the two side by side."
            )
        replays, self._pictures = [], []
        for label, first in zip(("One way", "The other way"), fork.children, strict=False):
            line = _only(game, first, label)
            replays.append(Replay(line, first.depth, layout={"flex": _COLUMN, "min_width": "0"}))
            passage = Passage(line.tree)
            self._pictures.append(picture_of(passage, passage.line[-1]))
        super().__init__(replays, layout={"flex_flow": "row wrap", "grid_gap": _GAP})
        self._parts = list(descendants(self))

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        self._note_display()
        html = render("stills.side_by_side", self._pictures, _COLUMN, _GAP)
        return {**super()._repr_mimebundle_(**options), "text/html": html}

    def __repr__(self) -> str:
        return "<Two replays side by side>"


def _only(game: Game, first: Node, label: str) -> Game:
    """A copy of the game with just the line through `first`, and its notes."""
    assert first.move is not None
    copy = Game(game.variant, game.deal)
    copy.headers.update(game.headers, Title=f"{label}: {move_symbols(first.move)}")
    for node in first.main_line()[-1].path():
        if node.move:
            copy.play(node.move)
        copy.annotate(node.note.comment, mark=node.note.mark or None)
    return copy
