"""The strongest fair play that we have: `expert`, and `weigh` to compare moves the same way."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TYPE_CHECKING

from ..engine.deals import Deal
from ..engine.game import Game, position_of
from ..engine.moves import DRAW, Move
from ..engine.position import Position, blind, imagined_deal, shows_a_card
from ..engine.rules import STOCK, WASTE
from ..engine.tree import GameTree
from ..scheduler import Steps, complete
from .coach import coach_move
from .loading import sampler_class
from .solver import solve_position

if TYPE_CHECKING:
    from .search.sampler import Sampler

_ENDING_STATES = 300_000
_BATCH_SAMPLES, _BATCH_SHARE, _NO_LIMIT = 42, 0.04, 1 << 40
_OPINION_BATCHES = 16
LOOKING_FIRST = 0.04
"""About what a move gains in `weigh` just by waiting until the stock has been seen."""
TIE = 0.02


def expert(position: Position | Game) -> list[Move] | None:
    """Play by dealing the unseen cards at random, many times, and searching each such deal.

    It never peeks and never undoes. It returns its moves up to the next new card, or None.
    """
    return complete(expert_line(position_of(position))) or None


def expert_line(position: Position) -> Steps[list[Move]]:
    rules, piles = position.rules, position.piles
    if position.outcome != "playing":
        return []
    if all(card.seen for pile in piles for card in pile):
        return (yield from _solved(position))
    kind = yield from sampler_class(rules)
    if kind.foreseen(position, 0) != position:
        if len(piles[WASTE]) % rules.draw:  # then this pass shows cards that the next will not
            return (yield from opinion(position))
        return [DRAW] * -(-len(piles[STOCK]) // rules.draw)
    sampler = kind(position)
    return sampler.line((yield from sampler.best_plan(seed_of(position)))) if sampler.plans else []


def opinion(position: Position) -> Steps[list[Move]]:
    """As `expert`, but it does not look through the stock first if that gains little."""
    if nothing_hidden(position):
        return (yield from _solved(position))
    kind = yield from sampler_class(position.rules)
    if kind.foreseen(position, 0) == position:
        return (yield from expert_line(position))
    if safe := position.rules.safe_move(position):
        return [safe]
    waste = position.piles[WASTE][-1:]
    moves = [m for m in position.moves if m.card and (m.card in waste or shows_a_card(position, m))]
    if not moves:
        return [DRAW]
    worth = yield from weigh(position, [*moves, DRAW], range(_OPINION_BATCHES))
    tip = coach_move(position)

    def score(move: Move) -> float:
        """The tips decide between moves that the samples hardly part."""
        turns = move.card is not None and shows_a_card(position, move)
        return fmean(worth[move]) + LOOKING_FIRST * turns + TIE * (move == tip)

    return [max([DRAW, *moves], key=score)]


def nothing_hidden(position: Position) -> bool:
    """A last unseen card can be worked out."""
    return sum(not card.seen for pile in position.piles for card in pile) <= 1


def worked_out(position: Position) -> GameTree:
    """A game with the deal of a position in which nothing is hidden."""
    return GameTree(position.rules, Deal(tuple(imagined_deal(position, 0))))


def _solved(position: Position) -> Steps[list[Move]]:
    found = yield from solve_position(worked_out(position), position, None, _ENDING_STATES)
    return list(found.moves)


def weigh(
    position: Position, moves: Sequence[Move], batches: Sequence[int]
) -> Steps[dict[Move, list[float]]]:
    """For each legal move, its mean score from 0 to 1 in each batch of samples, followed up well.

    Batches are independent, and every move meets the same deals in one, so their differences can
    be tested. A score ranks moves; it is not a chance of winning.
    """
    kind = yield from sampler_class(position.rules)
    worth: dict[Move, list[float]] = {move: [] for move in moves}
    scorers: dict[tuple[Position, Move], Callable[[int], float]] = {}
    for seed in (seed_of(position) + 1000 * batch for batch in batches):
        view = kind.foreseen(position, seed)
        if view != position:
            scorers.clear()
        for move in worth:
            if (view, move) not in scorers:
                share = 1 if view == position else _BATCH_SHARE
                scorers[view, move] = yield from _scorer(kind, view, move, seed + 1, share)
            worth[move].append(scorers[view, move](seed))
            yield None
    return worth


def _scorer(
    kind: type[Sampler], position: Position, move: Move, seed: int, share: float
) -> Steps[Callable[[int], float]]:
    """Choose how to follow the move up. Fresh samples then score it, or luck would flatter it."""
    after = blind(position, move)
    if position.rules.is_won(after.piles):
        return lambda _seed: 1
    sampler = kind(position, move) if shows_a_card(position, move) else kind(after)
    if not sampler.plans:
        return lambda _seed: 0
    plan = yield from sampler.best_plan(seed, share)
    return lambda seed: sampler.try_out([plan], _NO_LIMIT, _BATCH_SAMPLES, seed)[0] / _BATCH_SAMPLES


def seed_of(position: Position) -> int:
    return zlib.crc32(repr(position).encode())
