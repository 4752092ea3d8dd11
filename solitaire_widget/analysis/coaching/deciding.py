"""The guide: it follows a game's ordered list of rules."""

from __future__ import annotations

from ...engine.game import Game, position_of
from ...engine.moves import Move
from ...engine.position import Position
from ..registry import study_of
from .plan import Plan


def decide(position: Position) -> Plan | None:
    """The guide's plan, or None if the game is won or nothing useful is left."""
    return study_of(position.rules).decide(position)


def guide(position: Position | Game) -> Move | tuple[Move, ...] | None:
    """Follow the tips, in any of the games. `sw.advise` explains the same moves.

    The rules are in klondike_guide.py and beehive_guide.py, beside this file.
    """
    plan = decide(position_of(position))
    return plan.to_play() if plan else None
