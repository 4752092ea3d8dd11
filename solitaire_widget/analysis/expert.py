"""The strongest fair play that we have: `expert`, and `weigh` to compare moves the same way."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from statistics import fmean
from typing import TYPE_CHECKING

from ..engine.cards import PACK
from ..engine.deals import Deal
from ..engine.game import Game, position_of
from ..engine.moves import DRAW, Move
from ..engine.position import Position, blind, shows_a_card
from ..engine.rules import STOCK, WASTE
from ..engine.tree import GameTree
from .loading import sampler_class
from .solver import solve_position

if TYPE_CHECKING:
    from .search.sampler import Sampler

_ENDING_STATES = 300_000
_BATCH_SAMPLES, _BATCH_SHARE, _NO_LIMIT = 42, 0.04, 1 << 40
_OPINION_BATCHES, _WORTH_A_LOOK = 16, 0.02


def expert(position: Position | Game) -> list[Move] | None:
    """Play by dealing the unseen cards at random, many times, and searching each such deal.

    It never peeks and never undoes. It returns its moves up to the next new card, or None.
    """
    position = position_of(position)
    rules, piles = position.rules, position.piles
    if position.outcome != "playing":
        return None
    if all(card.seen for pile in piles for card in pile):
        tree = GameTree(rules, Deal(PACK))  # with nothing left to turn, the deal is never read
        return list(solve_position(tree, position, None, _ENDING_STATES).moves) or None
    kind = _sampler(position)
    from .search.sampler import seed_of

    if kind.foreseen(position, 0) != position:
        if len(piles[WASTE]) % rules.draw:  # then this pass shows cards that the next will not
            return opinion(position)
        return [DRAW] * -(-len(piles[STOCK]) // rules.draw)
    sampler = kind(position)
    return sampler.line(sampler.best_plan(seed_of(position))) if sampler.plans else None


def opinion(position: Position, cancel: threading.Event | None = None) -> list[Move] | None:
    """As `expert`, but it does not look through the stock first if that gains little."""
    cancelled = (cancel or threading.Event()).is_set
    kind = sampler_class(position.rules, cancelled)
    if kind is None:
        return None
    if kind.foreseen(position, 0) == position:
        return expert(position)
    if safe := position.rules.safe_move(position):
        return [safe]
    waste = position.piles[WASTE][-1:]
    moves = [m for m in position.moves if m.card and (m.card in waste or shows_a_card(position, m))]
    if not moves:
        return [DRAW]
    worth = weigh(position, [*moves, DRAW], range(_OPINION_BATCHES), cancelled)
    if cancelled():
        return None
    best = max(moves, key=lambda move: fmean(worth[move]))
    margin = _WORTH_A_LOOK if shows_a_card(position, best) else 0
    return [best if fmean(worth[best]) + margin > fmean(worth[DRAW]) else DRAW]


def weigh(
    position: Position,
    moves: Sequence[Move],
    batches: Sequence[int],
    cancelled: Callable[[], bool] = bool,
) -> dict[Move, list[float]]:
    """For each legal move, its mean score from 0 to 1 in each batch of samples, followed up well.

    Batches are independent, and every move meets the same deals in one, so their differences can
    be tested. A score ranks moves; it is not a chance of winning.
    """
    kind = _sampler(position)
    from .search.sampler import seed_of

    worth: dict[Move, list[float]] = {move: [] for move in moves}
    scorers: dict[tuple[Position, Move], Callable[[int], float]] = {}
    for seed in (seed_of(position) + 1000 * batch for batch in batches):
        if cancelled():
            break
        view = kind.foreseen(position, seed)
        if view != position:
            scorers.clear()
        for move in worth:
            if (view, move) not in scorers:
                share = 1 if view == position else _BATCH_SHARE
                scorers[view, move] = _scorer(kind, view, move, seed + 1, share)
            worth[move].append(scorers[view, move](seed))
    return worth


def _scorer(
    kind: type[Sampler], position: Position, move: Move, seed: int, share: float
) -> Callable[[int], float]:
    """Choose how to follow the move up. Fresh samples then score it, or luck would flatter it."""
    after = blind(position, move)
    if position.rules.is_won(after.piles):
        return lambda _seed: 1
    sampler = kind(position, move) if shows_a_card(position, move) else kind(after)
    if not sampler.plans:
        return lambda _seed: 0
    plan = sampler.best_plan(seed, share)
    return lambda seed: sampler.try_out([plan], _NO_LIMIT, _BATCH_SAMPLES, seed)[0] / _BATCH_SAMPLES


def _sampler(position: Position) -> type[Sampler]:
    kind = sampler_class(position.rules, bool)
    assert kind is not None  # it was not cancelled
    return kind
