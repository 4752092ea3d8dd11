"""Short searches of sampled Klondike deals."""

from __future__ import annotations

from typing import NamedTuple

from ..search.compiler import Words, count, entry, helper, lowest
from ..search.sampler import FULL_SCORE, clear, shuffle
from ..search.visited import visit
from .choices import best_first
from .frames import (
    BASES,
    FRAME,
    MOVE,
    PARENT,
    TO_COLUMN,
    TO_HOME,
    has_moves,
    push,
    state_at,
    strike_out,
)
from .masks import hosts, predecessors
from .plans import rough_key
from .state import HOME, Cards, State, bare, play

TRIAL_STATES = 300
_HALVING_PEEKS = 6
"""A win scores half if this many cards had to be turned back over on the way."""
_SETTING_UP = 8  # about what starting a trial costs, in states
_FORESIGHT = 3


class Bench(NamedTuple):
    frames: Words
    table: Words
    columns: Words
    """For each column with face-down cards: its base, then how many it hides."""
    unseen: Words


@helper
def _lay_out(cards: Cards, bench: Bench, first: int) -> Cards:
    """Put the unseen cards under the bases, starting with this one of them."""
    floor = cards.floor
    for card in bench.unseen:
        floor &= ~(1 << card)
    for column in range(0, len(bench.columns), 2):
        base, buried, beneath = bench.columns[column], 0, 0
        for depth in range(bench.columns[column + 1]):
            card, first = bench.unseen[first % len(bench.unseen)], first + 1
            cards.beneath[card], cards.buried[card] = beneath, buried
            cards.weight[card] = cards.weight[base]
            floor, beneath, buried = floor | (depth == 0) << card, 1 << card, buried | 1 << card
        cards.beneath[base], cards.buried[base] = beneath, buried
    draw, stock, _, beneaths, burieds, weight, slot, in_slot = cards
    return Cards(draw, stock, floor, beneaths, burieds, weight, slot, in_slot)


@helper
def _likeliest(cards: Cards, state: State, to_home: int, to_column: int) -> int:
    """With no card to turn, work towards one: bring its host, or the card that it follows home."""
    hosting = preceding = state.bases & ~cards.floor
    if not (to_home | to_column) & hosting:
        for _ in range(_FORESIGHT):
            hosting = hosts(hosting) & (cards.stock | state.home) & ~state.up & ~bare(state)
            preceding = predecessors(preceding) & ~state.home
            if to_column & hosting:
                return lowest(to_column & hosting)
            if to_home & preceding:
                return lowest(to_home & preceding) | HOME
    return best_first(cards, state, to_home, to_column)


@helper
def _trial(cards: Cards, bench: Bench, state: State) -> tuple[int, int]:
    """A sample's score, and the states that it took."""
    frames, at, states, peeks = bench.frames, 0, 0, 0
    clear(bench.table)
    while states < TRIAL_STATES:
        if not state.bases & ~cards.floor and (cards.draw == 1 or count(state.stock) < 2):
            return FULL_SCORE * _HALVING_PEEKS // (_HALVING_PEEKS + peeks), states
        if state.prepared or visit(bench.table, 0, rough_key(state), 0, state.turned):
            at, states = at + FRAME, states + 1
            push(cards, frames, at, state, 0, 0)
        while not has_moves(frames, at):
            at -= FRAME
            if not at:
                return 0, states
            peeks += frames[at + BASES] & ~cards.floor & ~frames[at + FRAME + BASES] != 0
        state = state_at(frames, at)
        move = _likeliest(cards, state, frames[at + TO_HOME], frames[at + TO_COLUMN])
        strike_out(frames, at, move)
        state = play(cards, state, move)
    return 0, states


@entry
def try_plans(
    cards: Cards,
    bench: Bench,
    tree: Words,
    plans: Words,
    scores: Words,
    states: int,
    samples: int,
    seed: int,
) -> None:
    """Add each sample's score to each plan's.

    A shuffle is used in all its rotations, so that every card takes every place equally often.
    """
    for sample in range(samples):
        if sample % max(len(bench.unseen), 1) == 0:
            seed = shuffle(bench.unseen, seed)
        dealt = _lay_out(cards, bench, sample)
        for index in range(len(plans)):
            at = plans[index]
            state = state_at(tree, tree[at + PARENT] or at)
            if tree[at + PARENT]:
                state = play(dealt, state, tree[at + MOVE])
            score, spent = _trial(dealt, bench, state)
            scores[index] += score
            states -= spent + _SETTING_UP
        if states <= 0:
            break
