"""The chance of winning: from a position, after a move, and all through a game. It never peeks."""

from collections.abc import Sequence
from math import sqrt
from statistics import stdev
from typing import NamedTuple

from ..engine.moves import Move
from ..engine.position import Position, alike, blind, can_be_reversed, nothing_hidden, shows_a_card
from ..scheduler import Steps
from .claims import Line
from .estimator import BATCHES, MOST_PLANS, Estimator, Worth, worth_at_the_end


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
    own: Line = ()
    """The best plan that starts with the move, if the move was weighed alone."""

    @property
    def cost(self) -> float:
        return self.before - self.chosen

    @property
    def luck(self) -> float:
        return self.after - self.chosen


def best_plans(position: Position, effort: int = 1) -> Steps[list[Estimate]]:
    """The few plans worth comparing, best first. None if the game is over or can get no further."""
    plans = yield from Estimator(effort).plans(position)
    best = plans[0]
    estimates = [_beside(best, plan.behind(best)) for plan in plans if plan.moves and best.moves]
    return sorted(estimates, key=lambda each: -each.chance)[:MOST_PLANS]


def chance_of(position: Position, plans: Sequence[Estimate]) -> float:
    return plans[0].chance if plans else worth_at_the_end(position)


def weigh_moves(
    position: Position, moves: Sequence[Move], effort: int = 1
) -> Steps[dict[Move, Estimate]]:
    """For each legal move, the best plan that starts with it. `tied` is with the best of all."""
    estimator, weighed = Estimator(effort), {}
    for move in moves:
        best = yield from estimator.best(position)
        weighed[move] = _beside(best, (yield from _own_plan(estimator, position, move)))
    return weighed


def follow(
    positions: Sequence[Position], moves: Sequence[Move]
) -> Steps[tuple[float, list[Change]]]:
    """The chance at the start of a game, and what each move did to it.

    Between two new cards the chance changes only by what the moves cost, so that the noise of
    other samples is never put down to a choice.
    """
    estimator, changes = Estimator(), []

    def is_proved(position: Position) -> bool:
        """The game itself shows a way, and needed no luck for it."""
        return positions[-1].outcome == "won" and nothing_hidden(position)

    def chance_at(position: Position) -> Steps[float]:
        return 1 if is_proved(position) else (yield from estimator.best(position)).chance

    first = level = yield from chance_at(positions[0])
    stretch: list[Change] = []
    for position, move, reached in zip(positions, moves, positions[1:], strict=False):
        if is_proved(position):
            changes.append(Change(1, 1, 1, False, ()))
            continue
        best = yield from estimator.best(position)
        own = yield from _own_plan(estimator, position, move)
        chosen = level - (best.chance - own.chance) if own.chance else 0
        if position.rules.aims_at_cards:  # the player can always stop
            chosen = max(chosen, worth_at_the_end(reached))
        is_worse = own.chance < best.chance
        better = (yield from _past_safe_moves(estimator, position)) if is_worse else ()
        stretch.append(Change(level, chosen, chosen, not _beside(best, own).tied, better))
        level = chosen
        if shows_a_card(position, move):
            estimator = Estimator()
            level = yield from chance_at(reached)
            *earlier, last = _only_falling(stretch)
            changes += [*earlier, last._replace(after=level)]
            stretch = []
        yield None
    if stretch and positions[-1].rules.aims_at_cards and positions[-1].outcome == "stuck":
        stretch = _ending_at(worth_at_the_end(positions[-1]), stretch)
        if changes:
            changes[-1] = changes[-1]._replace(after=stretch[0].before)
        else:
            first = stretch[0].before
    return first, changes + _only_falling(stretch)


def _ending_at(count: float, stretch: Sequence[Change]) -> list[Change]:
    """The cards up are now counted. No new one has shown, so any error was there since the last."""
    excess = max(stretch[-1].chosen - count, 0)

    def mended(chance: float) -> float:
        return chance if chance == 1 else max(chance - excess, count)  # 1 is a counted-out win

    return [c._replace(before=mended(c.before), chosen=mended(c.chosen)) for c in stretch]


def _only_falling(stretch: Sequence[Change]) -> list[Change]:
    """With no new card a chance cannot rise, so a fall that is made good later cost nothing.

    The judge had only missed a plan. Counting each such fall would overstate what is given up.
    """
    changes: list[Change] = []
    for at, change in enumerate(stretch):
        before = changes[-1].after if changes else change.before
        chosen = min(before, max(0, *(later.chosen for later in stretch[at:])))
        is_costly = chosen < before
        is_clear = change.clear and is_costly and 2 * (before - chosen) > min(change.cost, before)
        changes.append(Change(before, chosen, chosen, is_clear, change.better if is_costly else ()))
    return changes


def _past_safe_moves(estimator: Estimator, position: Position) -> Steps[Line]:
    """The best plan. One that only sends a safe card up explains nothing, so the next is added."""
    line = (yield from estimator.best(position)).moves
    if line != (position.rules.safe_move(position),) or shows_a_card(position, line[0]):
        return line
    return (*line, *(yield from _past_safe_moves(estimator, blind(position, *line))))


def _own_plan(estimator: Estimator, position: Position, move: Move) -> Steps[Worth]:
    best = yield from estimator.best(position)
    if best.moves[:1] == (move,):
        return best
    own = yield from estimator.after(position, move)
    if own.chance < best.chance and _gives_up_nothing(position, move, best.moves[:1]):
        return best._replace(moves=own.moves)
    return own.behind(best)


def _gives_up_nothing(position: Position, move: Move, best: Line) -> bool:
    is_alike = any(alike(position, move, its) for its in best)
    return is_alike or move == position.rules.safe_move(position) or can_be_reversed(position, move)


def _beside(best: Worth, plan: Worth) -> Estimate:
    chance, scores = min(plan.chance, best.chance), plan.scores or [plan.chance] * len(best.scores)
    gaps = [ahead - behind for ahead, behind in zip(best.scores, scores, strict=False)]
    is_tied = best.chance - chance <= _margin(gaps, best.least_margin)
    return Estimate(plan.moves, chance, _margin(plan.scores, plan.least_margin), is_tied)


def _margin(scores: Sequence[float], least: float) -> float:
    if not scores:
        return 0
    errors = 2.4 if len(scores) == BATCHES else 2  # Student's t, at 95%
    return max(errors * stdev(scores) / sqrt(len(scores)), least)
