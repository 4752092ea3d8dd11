"""Follows an ordered list of rules."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import TypeVar

from ...engine.game import Game
from ...engine.moves import Move
from ...engine.position import Position
from . import beehive_guide, klondike_guide
from .plan import Plan
from .survey import Survey

_Seen = TypeVar("_Seen")


def position_of(position: Position | Game) -> Position:
    if isinstance(position, Game):
        return position.position
    if not isinstance(position, Position):
        raise TypeError(
            f"Expected a Position, such as game.position, or a Game, not {type(position).__name__}."
        )
    return position


def first_plan(rules: Iterable[Callable[[_Seen], Plan | None]], seen: _Seen) -> Plan | None:
    for rule in rules:
        if plan := rule(seen):
            return plan
    return None


def decide(position: Position) -> Plan | None:
    """The guide's plan, or None if the game is won or nothing useful is left."""
    if position.variant == "beehive":
        return first_plan(beehive_guide.RULES, beehive_guide.Garden(position))
    return first_plan(klondike_guide.RULES, Survey(position))


def guide(position: Position | Game) -> Move | tuple[Move, ...] | None:
    """Follow the tips, in any of the games. `sw.advise` explains the same moves.

    The rules are in klondike_guide.py and beehive_guide.py, beside this file.
    """
    plan = decide(position_of(position))
    return plan.to_play() if plan else None
