"""Says what a plan is for, and how it differs from a rival. It never peeks."""

from collections.abc import Sequence

from ..engine.moves import write_moves
from ..engine.position import Position
from .chances import Estimate


def reasons_for(position: Position, plans: Sequence[Estimate]) -> list[str]:
    """One for each plan."""
    return [write_moves(plan.moves) for plan in plans]
