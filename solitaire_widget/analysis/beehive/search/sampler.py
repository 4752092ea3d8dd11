"""Beehive's plans: deal on to a card that is known and play it, or deal until a new one shows."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from ....engine import referee
from ....engine.beehive import GARDEN, HIVE
from ....engine.moves import Move
from ....engine.position import Position, Stock, blind, unseen_cards
from ....engine.rules import WASTE, Piles
from ...search.compiler import COMPILED, Words, count, entry, helper, lowest, words, words_of
from ...search.driver import WON
from ...search.sampler import CERTAIN, Sampler, batch_means, clear, deal_sample
from . import solver
from .solver import BEDS, FRAME, FROM_HIVE, FROM_WORKING, TURN, Cards, State, play

TRIAL_STATES = 1500
MOVE_BITS = 4
"""A plan is a number of turns of the pack, shifted left by this, and one more move."""
_BATCH = 64 if COMPILED else 1
_PLAYOUT_SHARE = 0.125


class Bench(NamedTuple):
    frames: Words
    table: Words
    progress: Words
    places: Words
    """Where the unseen cards lie, counting through the beehive and then the pack."""
    unseen: Words
    order: Words
    """The unseen ranks as this sample has them."""


@helper
def _lay_out(cards: Cards, bench: Bench) -> None:
    for index in range(len(bench.places)):
        place, rank = bench.places[index], bench.order[index]
        if place < len(cards.hive):
            cards.hive[place] = rank
        else:
            cards.pack[place - len(cards.hive)] = rank


@helper
def _match_to_take(cards: Cards, state: State, foresees: int) -> int:
    """How far to deal. The guide stops at a match that will not come back, or else at the last.

    One who foresees the rest of the pass always takes the last.
    """
    pack, size, last = state.pack, count(state.pack), 0
    for place in range(1, size + 1):
        rank, pack = cards.pack[lowest(pack)], pack & (pack - 1)
        if solver.of_rank(state.piles, rank):
            if place % 3 == 0 or place == size:
                last = place
            elif place >= state.turned and (place - state.turned) % 3 == 0:
                if not foresees:
                    return place
                last = place
    return last


@helper
def _play_out(cards: Cards, state: State, foresees: int) -> int:
    while state.beds or state.pack:
        move = lowest(solver.legal_moves(cards, state) | 1 << TURN)
        if move > FROM_HIVE and state.beds == BEDS:
            pack, _, hive, piles, out, beds = state
            state = State(pack, _match_to_take(cards, state, foresees), hive, piles, out, beds)
            move = FROM_WORKING
            if not state.turned:
                return 0
        state = play(cards, state, move)
    return CERTAIN


@helper
def _trial(cards: Cards, bench: Bench, state: State) -> int:
    clear(bench.table)
    clear(bench.progress)
    allowance = abs(TRIAL_STATES)  # for a bare constant, Numba would compile `advance` again
    result = solver.advance(cards, bench.frames, bench.table, bench.progress, state, allowance)
    return CERTAIN * (result == WON)


@entry
def try_plan(
    cards: Cards, bench: Bench, start: State, plan: int, first: int, playouts: Words, trials: Words
) -> None:
    """Score the samples from `first` on, in both ways."""
    for index in range(len(playouts)):
        deal_sample(bench.unseen, bench.order, first + index)
        _lay_out(cards, bench)
        state = start
        for turns in range(plan >> MOVE_BITS, -1, -1):
            state = play(cards, state, TURN if turns else plan & ((1 << MOVE_BITS) - 1))
        # The search tries every match first, so alone it would favour taking one.
        playouts[index] = _play_out(cards, state, 0)
        trials[index] = playouts[index] or _play_out(cards, state, 1) or _trial(cards, bench, state)


def _code(piles: Piles, move: Move) -> int:
    if move.card is None:
        return TURN
    source, _ = referee.locate(piles, move.card)
    return {HIVE: FROM_HIVE, WASTE: FROM_WORKING}.get(source, move.card.rank - 1)


def _plans(position: Position) -> Iterator[tuple[int, list[Move]]]:
    rules, piles = position.rules, position.piles
    turns: list[Move] = []
    visited = set()
    while len(piles[WASTE]) not in visited:
        visited.add(len(piles[WASTE]))
        for source, index, _ in referee.transfers(rules, piles):
            move = referee.obvious_move(rules, piles, piles[source][index])
            yield len(turns) << MOVE_BITS | _code(piles, move), [*turns, move]
        if (turn := referee.stock_move(position)) is None:
            return
        garden = piles[GARDEN[0] :]
        piles = (position := blind(position, turn)).piles
        if piles[GARDEN[0] :] != garden or (piles[WASTE] and not piles[WASTE][-1].seen):
            yield len(turns) << MOVE_BITS | TURN, [*turns, turn]
            return
        turns.append(turn)


class BeehiveSampler(Sampler):
    stage, doubt = "beehive", 0.01

    def __init__(self, position: Position, only: Move | None = None) -> None:
        self._position, piles = position, position.piles
        self._cards, self._start = solver.encode(piles)
        lines = {_code(piles, only): [only]} if only else dict(_plans(position))
        self._lines, self.plans = lines, sorted(lines)
        if len(piles[HIVE]) > 1:  # a move on the table then leaves the pack alone, so it is free
            self.plans = [plan for plan in self.plans if plan <= FROM_HIVE][:1] or self.plans

    def line(self, plan: int) -> list[Move]:
        return self._lines[plan]

    def ending(self, plan: int) -> Hashable:
        return blind(self._position, *self._lines[plan])

    def glance(self, plan: int) -> float:
        return self.scores(plan, range(1))[0]

    def scores(self, plan: int, batches: range) -> list[float]:
        in_order = self._position.piles[HIVE] + Stock.of(self._position).cards
        ranks = [card.rank - 1 for card in unseen_cards(self._position)]
        bench = Bench(
            frames=words((TRIAL_STATES + 2) * FRAME),
            table=words(TRIAL_STATES * 4),
            progress=words(solver.PROGRESS_WORDS),
            places=words_of(place for place, card in enumerate(in_order) if not card.seen),
            unseen=words_of(ranks),
            order=words_of(ranks),
        )
        both = words(len(batches) * _BATCH), words(len(batches) * _BATCH)
        try_plan(self._cards, bench, self._start, plan, batches.start * _BATCH, *both)
        playouts, trials = (batch_means(each, len(batches)) for each in both)
        return [
            _PLAYOUT_SHARE * playout + (1 - _PLAYOUT_SHARE) * trial
            for playout, trial in zip(playouts, trials, strict=True)
        ]
