"""Ready-made players.

A strategy is a function of a position. It returns a Move, several in a row, or None to give up.
"""

from collections.abc import Callable, Iterable
from random import Random

from .analysis.beehive.guide import NEVER_DECLINING, Garden
from .analysis.claims import first_plan
from .analysis.coach import guide, planner
from .analysis.expert import expert
from .analysis.klondike.mistakes import HABITS, GuideWith
from .analysis.registry import study_of
from .engine.beehive import Beehive
from .engine.game import Game, position_of
from .engine.moves import Move
from .engine.position import Position

__all__ = ["expert", "guide", "mistakes", "planner", "random", "take_every_match"]


mistakes: dict[str, Callable[[Position], Move | Iterable[Move] | None]] = {
    mistake: GuideWith(mistake) for mistake in HABITS
}
"""For each beginner mistake of Klondike, the guide with that one habit."""


def random(position: Position | Game) -> Move | tuple[Move, ...] | None:
    """Pick any way forward. The position seeds the choice, so a deal always goes the same way."""
    position = position_of(position)
    lines = study_of(position.rules, "random strategy").ways_forward(position)
    if not lines:
        return None
    line = lines[int(Random(repr(position)).random() * len(lines))]
    return line if len(line) > 1 else line[0]


def take_every_match(position: Position | Game) -> Move | tuple[Move, ...] | None:
    """Play Beehive the traditional way, never declining a match."""
    position = position_of(position)
    if not isinstance(position.rules, Beehive):
        raise ValueError(f"take_every_match plays Beehive, not {position.variant}.")
    plan = first_plan(NEVER_DECLINING, Garden(position))
    return plan.to_play() if plan else None
