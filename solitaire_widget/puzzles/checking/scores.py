"""Compares moves without the hidden cards."""

from __future__ import annotations

from collections.abc import Sequence
from statistics import fmean

from ...analysis.expert import weigh
from ...analysis.intervals import mean_lead
from ...analysis.review.choices import nothing_hidden
from ...analysis.solver import solve_position
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.tree import GameTree

_BATCHES, _ERRORS, _MARGIN = range(16), 2.5, 0.05
_EXACT_STATES = 100_000


class Scores:
    """Some moves' scores on the same reshuffles; or 1 and 0 by the solver, if nothing is hidden."""

    def __init__(self, tree: GameTree, position: Position, moves: Sequence[Move]) -> None:
        if nothing_hidden(position):
            self._worth = {move: _exactly(tree, position, move) for move in moves}
        else:
            self._worth = weigh(position, moves, _BATCHES)

    def of(self, move: Move) -> float:
        return fmean(self._worth[move])

    def beats(self, one: Move, other: Move) -> bool:
        """Whether `one` is clearly better."""
        return mean_lead(self._worth[one], self._worth[other], -_ERRORS) > _MARGIN


def _exactly(tree: GameTree, position: Position, move: Move) -> list[float]:
    verdict = solve_position(tree, tree.after(position, move)[1], None, _EXACT_STATES).verdict
    # Scores that could be either can neither beat a move nor be beaten.
    return {"winnable": [1.0, 1.0], "unwinnable": [0.0, 0.0], "unknown": [0.0, 1.0]}[verdict]
