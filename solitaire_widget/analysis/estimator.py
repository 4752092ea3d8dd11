"""Turns a sampler's scores into chances, and picks the best plan. It never peeks.

A chance is how often the expert wins. The expert plays the best plan found here, and
`calibration.json` holds what its games showed a score to be worth. Where the aim is cards up, a
chance is the share of the pack that the expert gets up.
"""

from __future__ import annotations

import json
import math
from collections.abc import Hashable, Sequence
from functools import cache
from pathlib import Path
from statistics import fmean, stdev
from typing import TYPE_CHECKING, NamedTuple

from ..engine.cards import PACK
from ..engine.deals import Deal
from ..engine.moves import Move
from ..engine.position import (
    Position,
    blind,
    cards_up,
    from_waste,
    imagined_deal,
    nothing_hidden,
    shows_a_card,
    unseen_cards,
)
from ..engine.tree import GameTree
from ..scheduler import Steps
from .claims import Line
from .loading import sampler_class
from .solver import solve_position

if TYPE_CHECKING:
    from .search.sampler import Sampler

CALIBRATION = Path(__file__).with_name("calibration.json")
MOST_PLANS = 4
BATCHES = 8
"""Batches of samples to a unit of effort."""
_HOPELESS = 0.08
"""A plan that trails by this much at a glance is taken not to be the best."""
_CLOSE_CALL, _NOT_WORTH_IT = 4, 0.001
"""The most effort that is spent unasked on parting two plans, and a gain too small to go after."""
_ENDING_STATES = 300_000
_NEARLY = 0.001


class Worth(NamedTuple):
    moves: Line
    chance: float
    scores: Sequence[float] = ()
    """For each batch of samples. There are none if the chance is known exactly."""
    doubt: float = 0
    least_margin: float = 0

    def behind(self, best: Worth) -> Worth:
        """A plan of one move gets back the part of the best plan's lead that is likely to be error.

        It leaves the most still to do, and that is what the judges are worst at weighing.
        """
        gap = best.chance - self.chance
        if gap <= 0 or self.moves[1:] or not self.chance:
            return self
        return self._replace(chance=self.chance + gap * self.doubt / (gap + self.doubt))


class Estimator:
    """It remembers its work, so it serves only positions with the same cards seen."""

    def __init__(self, effort: int = 1) -> None:
        self._effort = effort
        self._best: dict[Position, Worth] = {}
        self._glances: dict[Hashable, float] = {}
        self._scores: dict[Hashable, list[float]] = {}

    def best(self, position: Position) -> Steps[Worth]:
        """It has no moves if the game is over, or can get no further."""
        if position not in self._best:
            self._best[position] = (yield from self.plans(position, rivals=False))[0]
        return self._best[position]

    def plans(self, position: Position, *, rivals: bool = True) -> Steps[list[Worth]]:
        """The best plan, and then its rivals."""
        if position.outcome != "playing":
            return [Worth((), worth_at_the_end(position))]
        if counted := (yield from _counted_out(position, ())):
            return [counted]
        sampler = (yield from sampler_class(position.rules))(position)
        if not sampler.plans:
            return [Worth((), 0)]
        if not position.rules.aims_at_cards and position.rules.can_finish(position):
            return [Worth(tuple(sampler.line(sampler.plans[0])), 1)]
        gaps = yield from self._gaps(sampler)
        best = yield from self._race(sampler, [plan for plan in gaps if gaps[plan] <= _HOPELESS])
        found = [(yield from self._worth(position, sampler, best))]
        if rivals:
            for plan in (plan for plan in gaps if plan != best):
                found += [(yield from self._worth(position, sampler, plan))]
            for move in sampler.lesser_moves:
                found += [(yield from self.after(position, move))]
        return found

    def after(self, position: Position, move: Move) -> Steps[Worth]:
        """The best plan that starts with a legal move."""
        if counted := (yield from _counted_out(position, (move,))):
            return counted
        for_cards = position.rules.aims_at_cards  # there a plan also ends with a stock card
        if not (shows_a_card(position, move) or (for_cards and from_waste(position, move))):
            rest = yield from self.best(blind(position, move))
            return rest._replace(moves=(move, *rest.moves))
        if not for_cards and position.rules.can_finish(position):
            return Worth((move,), 1)
        sampler = (yield from sampler_class(position.rules))(position, move)
        return (yield from self._worth(position, sampler, sampler.plans[0]))

    def _race(self, sampler: Sampler, plans: list[int]) -> Steps[int]:
        """The best plan. Only those that are still too close to part get more samples."""
        for effort in range(self._effort, max(self._effort, _CLOSE_CALL) + 1):
            if not plans[1:]:
                break
            scores = {}
            for plan in plans:
                scores[plan] = yield from self._scores_of(sampler, plan, effort)
            leader, *others = sorted(scores, key=lambda plan: -sum(scores[plan]))
            plans = [leader, *(p for p in others if _may_overtake(scores[p], scores[leader]))]
        return plans[0]

    def _worth(self, position: Position, sampler: Sampler, plan: int) -> Steps[Worth]:
        scores = yield from self._scores_of(sampler, plan, self._effort)
        line, unseen = tuple(sampler.line(plan)), len(unseen_cards(position))
        if position.rules.aims_at_cards and min(scores) == max(scores):
            return Worth(line, scores[0])  # no unseen card matters any more
        chance = calibrated(fmean(scores), unseen, _weights()[sampler.stage])
        if position.rules.aims_at_cards:  # the expert does no worse than its playouts
            chance = max(chance, fmean(scores))
        return Worth(line, chance, scores, sampler.doubt, sampler.least_margin)

    def _gaps(self, sampler: Sampler) -> Steps[dict[int, float]]:
        """The likeliest few plans, each with how far it trails at a glance."""
        if len(sampler.plans) == 1:
            return dict.fromkeys(sampler.plans, 0)
        glances = {}
        for plan in sampler.plans:
            if (ending := sampler.ending(plan)) not in self._glances:
                self._glances[ending] = sampler.glance(plan)
                yield None
            glances[plan] = self._glances[ending]
        likeliest = sorted(glances, key=lambda plan: -glances[plan])[:MOST_PLANS]
        return {plan: glances[likeliest[0]] - glances[plan] for plan in likeliest}

    def _scores_of(self, sampler: Sampler, plan: int, effort: int) -> Steps[list[float]]:
        scores = self._scores.setdefault(sampler.ending(plan), [])
        while len(scores) < BATCHES * effort:
            scores += sampler.scores(plan, range(len(scores), len(scores) + BATCHES))
            yield None
        return scores[: BATCHES * effort]


def _may_overtake(scores: Sequence[float], leading: Sequence[float]) -> bool:
    gaps = [ahead - behind for ahead, behind in zip(leading, scores, strict=True)]
    return fmean(gaps) + _NOT_WORTH_IT < stdev(gaps) / math.sqrt(len(gaps))


def worth_at_the_end(position: Position) -> float:
    """If no further move is made."""
    if position.rules.aims_at_cards:
        return cards_up(position) / len(PACK)
    return float(position.outcome == "won")


def _counted_out(position: Position, opening: Line) -> Steps[Worth | None]:
    """With nothing hidden, the solver sees no more than the player does.

    None if something is, or if there is no win but cards still count.
    """
    if not nothing_hidden(position):
        return None
    tree = GameTree(position.rules, Deal(tuple(imagined_deal(position, 0))))
    for move in opening:
        position = tree.after(position, move)[1]
    found = yield from solve_position(tree, position, None, _ENDING_STATES)
    if found.verdict == "winnable":
        return Worth((*opening, *found.moves), 1)
    return None if position.rules.aims_at_cards else Worth(opening, 0)


def terms(score: float, unseen: int) -> tuple[float, ...]:
    """What a calibration weighs. Scores run too low while many cards are still to be turned."""
    score = min(max(score, _NEARLY), 1 - _NEARLY)
    odds, left = math.log(score / (1 - score)), unseen / 20
    return 1, odds, left, odds * left, score - 0.5, (score - 0.5) * left


def calibrated(score: float, unseen: int, weights: Sequence[float]) -> float:
    if score <= 0:  # no sample got any further
        return 0
    odds = sum(weight * term for weight, term in zip(weights, terms(score, unseen), strict=True))
    return min(max(1 / (1 + math.exp(-odds)), _NEARLY), 1 - _NEARLY)


@cache
def _weights() -> dict[str, list[float]]:
    weights: dict[str, list[float]] = json.loads(CALIBRATION.read_text(encoding="utf-8"))
    return weights
