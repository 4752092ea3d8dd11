"""How the searches keep states in a buffer. A frame is named by its offset; 0 means none."""

from __future__ import annotations

from ..search.compiler import Words, helper
from .choices import choices
from .state import CARD, HOME, Cards, State

# A frame is a State and then these.
TO_HOME, TO_COLUMN, PARENT, MOVE, NEXT_PARKED, FRAME = range(8, 14)
ROOT = FRAME
BASES = State._fields.index("bases")
DOWN = 128
"""Marks a plan's move from a foundation to a column."""


@helper
def state_at(frames: Words, at: int) -> State:
    up, bases, home, stock = frames[at], frames[at + 1], frames[at + 2], frames[at + 3]
    return State(
        up, bases, home, stock, frames[at + 4], frames[at + 5], frames[at + 6], frames[at + 7]
    )


@helper
def push(cards: Cards, frames: Words, at: int, state: State, parent: int, move: int) -> None:
    for offset in range(len(state)):
        frames[at + offset] = state[offset]
    frames[at + TO_HOME], frames[at + TO_COLUMN] = choices(cards, state)
    frames[at + PARENT], frames[at + MOVE] = parent, move


@helper
def has_moves(frames: Words, at: int) -> bool:
    return frames[at + TO_HOME] | frames[at + TO_COLUMN] != 0


@helper
def strike_out(frames: Words, at: int, move: int) -> None:
    frames[at + (TO_HOME if move & HOME else TO_COLUMN)] &= ~(1 << (move & CARD))


def plan_to(frames: Words, at: int) -> list[int]:
    """The moves that lead to a frame, with each card that rises written out."""
    home_offset, plan = State._fields.index("home"), []
    while parent := int(frames[at + PARENT]):
        move = int(frames[at + MOVE])
        before, after = int(frames[parent + home_offset]), int(frames[at + home_offset])
        if move & HOME:
            risen = after & ~before
            plan += [card | HOME for card in range(move & CARD, -1, -1) if risen >> card & 1]
        else:
            plan.append(move if before == after else move | DOWN)
        at = parent
    return plan[::-1]
