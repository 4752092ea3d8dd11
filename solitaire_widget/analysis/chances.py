"""The chance of winning: from a position, after each plan, and all through a game. It never peeks."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from ..engine.moves import Move
from ..engine.position import Position, blind, distinct_moves, from_waste, shows_a_card
from ..scheduler import Steps
from . import expert
from .claims import Line
from .loading import sampler_class


class Estimate(NamedTuple):
    """A plan: the moves up to the next new card, or to the win once nothing is hidden."""

    moves: Line
    chance: float
    margin: float
    """How far other samples might move the chance, 19 times in 20."""
    tied: bool
    """The samples cannot part it from the best plan, which is tied with itself."""


class Change(NamedTuple):
    """What one move did to the chance."""

    before: float
    chosen: float
    """Once the move is made, but before any new card shows."""
    after: float
    clear: bool
    """The samples show that the move is worse than the best plan."""
    better: Line
    """The best plan before the move, or () if the move cost nothing."""

    @property
    def cost(self) -> float:
        return self.before - self.chosen

    @property
    def luck(self) -> float:
        return self.after - self.chosen


def best_plans(position: Position, effort: int = 1) -> Steps[list[Estimate]]:
    """The few plans worth comparing, best first. None if the game is over or can get no further."""
    if position.outcome != "playing":
        return []
    kind = yield from sampler_class(position.rules)
    if expert.nothing_hidden(position):
        line = yield from expert.expert_line(position)
        return [Estimate(tuple(line), 1, 0, True)] if line else []
    if kind.foreseen(position, 0) != position:
        moves = [
            m
            for m in distinct_moves(position)
            if from_waste(position, m) or shows_a_card(position, m)
        ]
        worth = yield from expert.weigh(position, moves, range(2))
        found = [((move,), fmean(scores)) for move, scores in worth.items()]
    else:
        sampler = kind(position)
        scores = sampler.try_out(sampler.plans, 1 << 40, 42 * effort, 1) if sampler.plans else []
        found = [
            (tuple(sampler.line(p)), s / 42 / effort)
            for p, s in zip(sampler.plans, scores, strict=True)
        ]
    found.sort(key=lambda each: -each[1])
    return [Estimate(line, s, 0.04, found[0][1] - s < 0.04) for line, s in found[:4]]


def chance_of(position: Position, plans: Sequence[Estimate]) -> float:
    return plans[0].chance if plans else float(position.outcome == "won")


def weigh_moves(
    position: Position, moves: Sequence[Move], effort: int = 1
) -> Steps[dict[Move, Estimate]]:
    """For each legal move, the best plan that starts with it. `tied` is with the best of all."""
    best = chance_of(position, (yield from best_plans(position, effort)))
    weighed = {}
    for move in moves:
        if shows_a_card(position, move):
            line, chance = (move,), fmean((yield from expert.weigh(position, [move], [0]))[move])
        else:
            plans = yield from best_plans(after := blind(position, move), effort)
            line, chance = (move, *(plans[0].moves if plans else ())), chance_of(after, plans)
        weighed[move] = Estimate(line, min(chance, best), 0.04, best - chance < 0.04)
    return weighed


def follow(
    positions: Sequence[Position], moves: Sequence[Move]
) -> Steps[tuple[float, list[Change]]]:
    """The chance at the start of a game, and what each move did to it."""
    plans = []
    for position in positions:
        plans.append((yield from best_plans(position)))
        yield None
    chances = [chance_of(*each) for each in zip(positions, plans, strict=True)]
    changes: list[Change] = []
    for at in reversed(range(len(moves))):
        position, move, chosen = positions[at], moves[at], chances[at + 1]
        if shows_a_card(position, move):
            is_best = plans[at] and plans[at][0].moves == (move,)
            chosen = (
                chances[at]
                if is_best
                else fmean((yield from expert.weigh(position, [move], [0]))[move])
            )
        chances[at] = max(chances[at], chosen)
        better = plans[at][0].moves if chances[at] > chosen else ()
        changes.append(
            Change(chances[at], chosen, chances[at + 1], chances[at] - chosen > 0.07, better)
        )
    return chances[0], changes[::-1]
