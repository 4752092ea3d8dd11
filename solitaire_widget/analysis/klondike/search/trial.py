"""A short search of one sample, which sees its cards and is marked down for using that."""

from typing import NamedTuple

from ...search.compiler import Words, count, entry, helper, lowest
from ...search.driver import visit
from ...search.sampler import CERTAIN, clear
from . import choices
from .choices import BASES, FRAME, TO_COLUMN, TO_HOME
from .state import HEIGHT_BITS, HOME, KINGS, Cards, State, bare, hosts, play, predecessors

TRIAL_STATES = 300
_HALVING_PEEKS = 6
"""A win scores half if this many cards had to be turned back over on the way."""
_FORESIGHT = 3


class Bench(NamedTuple):
    frames: Words
    table: Words
    unseen: Words
    order: Words
    """The unseen cards as this sample has them."""


@helper
def rough_key(state: State) -> int:
    """Not exact, but a clash costs only a little time or strength."""
    key = (state.stock & 0xFFFFFF) << 32 | (state.dug << HEIGHT_BITS | state.heights) & 0xFFFFFFFF
    return key ^ state.stock >> 24 << 4


@helper
def lay_out(
    cards: Cards, covers: Words, order: Words, state: State, base: int
) -> tuple[Cards, State]:
    """Put the cards of `order` under those of `covers`, and turn the one that `base` has left."""
    draw, limited, stock, floor, beneath, buried, weight, slot, in_slot = cards
    dealt = 0
    for cover in covers:
        under = top = 0
        for depth in range(count(buried[cover])):
            card, dealt = order[dealt], dealt + 1
            beneath[card], buried[card], weight[card] = top, under, weight[cover]
            floor, top, under = floor | (depth == 0) << card, 1 << card, under | 1 << card
        beneath[cover] = top
    up, bases, home, slots, turned, dug, heights, _ = state
    top = beneath[base]
    return (
        Cards(draw, limited, stock, floor, beneath, buried, weight, slot, in_slot),
        State(up | top, bases | top & ~(floor & KINGS), home, slots, turned, dug, heights, 0),
    )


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
    return choices.best_first(cards, state, to_home, to_column)


@entry
def trial(cards: Cards, bench: Bench, state: State) -> int:
    """The sample's score. With every card turned, that is CERTAIN or 0."""
    frames, at, states, peeks = bench.frames, 0, 0, 0
    clear(bench.table)
    while states < TRIAL_STATES:
        if not state.bases & ~cards.floor and (cards.draw == 1 or count(state.stock) < 2):
            return CERTAIN * _HALVING_PEEKS // (_HALVING_PEEKS + peeks)
        if state.prepared or visit(bench.table, 0, rough_key(state), 0, state.turned):
            at, states = at + FRAME, states + 1
            choices.push(cards, frames, at, state, 0, 0)
        while not choices.has_moves(frames, at):
            at -= FRAME
            if not at:
                return 0
            peeks += frames[at + BASES] & ~cards.floor & ~frames[at + FRAME + BASES] != 0
        state = choices.state_at(frames, at)
        move = _likeliest(cards, state, frames[at + TO_HOME], frames[at + TO_COLUMN])
        choices.strike_out(frames, at, move)
        state = play(cards, state, move)
    return 0
