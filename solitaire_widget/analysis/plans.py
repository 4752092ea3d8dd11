"""`analyse`: the chance of winning, and the plans worth comparing with their reasons."""

from dataclasses import dataclass

from ..engine.game import Game, position_of
from ..engine.moves import Move
from ..engine.position import Position
from ..scheduler import Steps, complete
from .chances import best_plans, chance_of
from .plan_reasons import reasons_for
from .registry import study_of


@dataclass(frozen=True)
class Plan:
    moves: tuple[Move, ...]
    chance: float
    margin: float
    tied: bool
    reason: str


@dataclass(frozen=True)
class Analysis:
    chance: float
    plans: tuple[Plan, ...]


def analyse(position: Position | Game) -> Analysis:
    """How often the expert wins from here, and the best few plans. It never peeks."""
    return complete(analysing(position_of(position)))


def analysing(position: Position, effort: int = 1) -> Steps[Analysis]:
    study_of(position.rules, "analysis")
    found = yield from best_plans(position, effort)
    reasons = reasons_for(position, found)
    plans = (Plan(*each, reason) for each, reason in zip(found, reasons, strict=True))
    return Analysis(chance_of(position, found), tuple(plans))
