"""Short searches of sampled Beehive deals."""

from __future__ import annotations

from typing import NamedTuple

from ..search.compiler import Words, entry, helper
from ..search.driver import WON
from ..search.sampler import FULL_SCORE, clear, shuffle
from .core import FRAME, STATES, TOP, TURN, Cards, State, advance, play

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
