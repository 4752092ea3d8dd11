"""Lists the ways to turn the next card, breadth first. It needs only the cards in sight.

A card that could already be turned some moves earlier gets no further plan along that path: those
moves can still be made afterwards, and with one more card known.
"""

from __future__ import annotations

from typing import NamedTuple

from ..search.compiler import Words, entry, helper, lowest
from ..search.visited import first_slot
from .frames import FRAME, ROOT, TO_COLUMN, TO_HOME, push, state_at
from .state import CARD, HEIGHT_BITS, HOME, Cards, State, play

MOST_PLANS, MOST_FRAMES = 32, 60_000
_PLANS_A_MOVE, _ENOUGH_FRAMES = 8, 1000


class Tree(NamedTuple):
    frames: Words
    table: Words
    """Hashes each state to its frame."""
    offered: Words
    """For each frame, two masks: the cards that could turn one earlier, by going home and not."""
    tally: Words
    """For each move, how many plans end with it."""
    plans: Words
    """The frames just after a card is turned."""


@helper
def rough_key(state: State) -> int:
    """Not exact, but a clash costs only a little strength."""
    key = (state.stock & 0xFFFFFF) << 32 | (state.dug << HEIGHT_BITS | state.heights) & 0xFFFFFFFF
    return key ^ state.stock >> 24 << 4


@helper
def _slot_for(tree: Tree, state: State) -> int:
    slot = first_slot(rough_key(state), 0, len(tree.table))
    while tree.table[slot] and state_at(tree.frames, tree.table[slot]) != state:
        slot = (slot + 1) % len(tree.table)
    return slot


@entry
def list_plans(cards: Cards, tree: Tree, start: State, only: int) -> int:
    """Fill `tree.plans`, and return how many. `only`, unless -1, is the one move tried."""
    frames, offered = tree.frames, tree.offered
    push(cards, frames, ROOT, start, 0, 0)
    tree.table[_slot_for(tree, start)] = ROOT
    if only >= 0:
        frames[ROOT + TO_HOME] = (only & HOME != 0) << (only & CARD)
        frames[ROOT + TO_COLUMN] = (only & HOME == 0) << (only & CARD)
    at, end, found = ROOT, ROOT + FRAME, 0
    while at < end and end < FRAME * (_ENOUGH_FRAMES if found else MOST_FRAMES - 128):
        state = state_at(frames, at)
        covering = state.bases & ~cards.floor
        for side in range(2):
            moving = frames[at + TO_HOME + side] & ~offered[at + side]
            while moving:
                move, moving = lowest(moving) | (0 if side else HOME), moving & (moving - 1)
                after = play(cards, state, move)
                if covering >> (move & CARD) & 1:
                    if tree.tally[move] < _PLANS_A_MOVE and found < MOST_PLANS:
                        push(cards, frames, end, after, at, move)
                        frames[end + TO_HOME] = frames[end + TO_COLUMN] = 0
                        tree.tally[move] += 1
                        tree.plans[found], found, end = end, found + 1, end + FRAME
                    continue
                slot = _slot_for(tree, after)
                if not tree.table[slot]:
                    push(cards, frames, end, after, at, move)
                    tree.table[slot], end = end, end + FRAME
                for each in range(2):
                    turning = frames[at + TO_HOME + each] & covering
                    offered[tree.table[slot] + each] |= offered[at + each] | turning
        at += FRAME
    return found
