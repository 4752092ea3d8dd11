"""Beehive's plans: deal on to a card that is known and play it, or deal until a new one shows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ....engine import referee
from ....engine.beehive import GARDEN, HIVE
from ....engine.moves import Move
from ....engine.position import Position, blind
from ....engine.rules import WASTE, Piles
from ....engine.stock import Stock, stock_move
from ...search.compiler import Words, entry, helper, words, words_of
from ...search.driver import WON
from ...search.sampler import FULL_SCORE, Sampler, clear, first_state, shuffle, unseen_cards
from . import solver
from .solver import FRAME, STATES, TOP, TURN, Cards, State, advance, encode, play

TRIAL_STATES = 400
MOVE_BITS = 4
"""A plan is a number of turns of the pack, shifted left by this, and one more move."""
_HALVING_STATES = 40
"""A win scores half if this many states were tried in vain on the way."""


class Bench(NamedTuple):
    frames: Words
    table: Words
    progress: Words
    places: Words
    """Where the unseen cards lie, counting through the beehive and then the pack."""
    unseen: Words


@helper
def _lay_out(cards: Cards, bench: Bench, first: int) -> None:
    for index in range(len(bench.places)):
        place, rank = bench.places[index], bench.unseen[(first + index) % len(bench.unseen)]
        if place < len(cards.hive):
            cards.hive[place] = rank
        else:
            cards.pack[place - len(cards.hive)] = rank


@helper
def _trial(cards: Cards, bench: Bench, state: State, plan: int) -> tuple[int, int]:
    """A sample's score, and the states that it took."""
    for _ in range(plan >> MOVE_BITS):
        state = play(cards, state, TURN)
    state = play(cards, state, plan & ((1 << MOVE_BITS) - 1))
    if not state.beds and not state.pack:
        return FULL_SCORE, 1
    clear(bench.table)
    clear(bench.progress)
    allowance = abs(TRIAL_STATES)  # for a bare constant, Numba would compile `advance` again
    status = advance(cards, bench.frames, bench.table, bench.progress, state, allowance)
    states = bench.progress[STATES]
    in_vain = states - 1 - bench.progress[TOP] // FRAME
    score = FULL_SCORE * _HALVING_STATES // (_HALVING_STATES + in_vain)
    return score if status == WON else 0, states


@entry
def try_plans(
    cards: Cards,
    bench: Bench,
    start: State,
    plans: Words,
    scores: Words,
    states: int,
    samples: int,
    seed: int,
) -> None:
    """Add each sample's score to each plan's."""
    for sample in range(samples):
        if sample % max(len(bench.unseen), 1) == 0:
            seed = shuffle(bench.unseen, seed)
        _lay_out(cards, bench, sample)
        for index in range(len(plans)):
            score, spent = _trial(cards, bench, start, plans[index])
            scores[index] += score
            states -= spent
        if states <= 0:
            break


_EFFORT = 60_000


def _code(piles: Piles, move: Move) -> int:
    if move.card is None:
        return solver.TURN
    source, _ = referee.locate(piles, move.card)
    return {HIVE: solver.FROM_HIVE, WASTE: solver.FROM_WORKING}.get(source, move.card.rank - 1)


def _plans(position: Position) -> Iterator[tuple[int, list[Move]]]:
    rules, piles = position.rules, position.piles
    turns: list[Move] = []
    visited = set()
    while len(piles[WASTE]) not in visited:
        visited.add(len(piles[WASTE]))
        for source, index, _ in referee.transfers(rules, piles):
            move = referee.obvious_move(rules, piles, piles[source][index])
            yield len(turns) << MOVE_BITS | _code(piles, move), [*turns, move]
        if (turn := stock_move(position)) is None:
            return
        garden = piles[GARDEN[0] :]
        piles = (position := blind(position, turn)).piles
        if piles[GARDEN[0] :] != garden or (piles[WASTE] and not piles[WASTE][-1].seen):
            yield len(turns) << MOVE_BITS | solver.TURN, [*turns, turn]
            return
        turns.append(turn)


class BeehiveSampler(Sampler):
    effort = _EFFORT

    def __init__(self, position: Position, only: Move | None = None) -> None:
        self._position, piles = position, position.piles
        self._cards, self._start = encode(piles)
        lines = {_code(piles, only): [only]} if only else dict(_plans(position))
        self._lines, self.plans = lines, sorted(lines)
        if len(piles[HIVE]) > 1:  # a move on the table then leaves the pack alone, so it is free
            self.plans = [plan for plan in self.plans if plan <= solver.FROM_HIVE][:1] or self.plans

    def try_out(self, plans: Sequence[int], states: int, samples: int, seed: int) -> list[float]:
        in_order = self._position.piles[HIVE] + Stock.of(self._position).cards
        bench = Bench(
            frames=words((TRIAL_STATES + 2) * solver.FRAME),
            table=words(TRIAL_STATES * 4),
            progress=words(solver.PROGRESS_WORDS),
            places=words_of(place for place, card in enumerate(in_order) if not card.seen),
            unseen=words_of(card.rank - 1 for card in unseen_cards(self._position)),
        )
        scores = words(len(plans))
        budget = (states, samples, first_state(seed))
        try_plans(self._cards, bench, self._start, words_of(plans), scores, *budget)
        return [int(score) / FULL_SCORE for score in scores[: len(plans)]]

    def line(self, plan: int) -> list[Move]:
        return self._lines[plan]
