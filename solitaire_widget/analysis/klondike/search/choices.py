"""Which moves the search tries, and in what order. Each rule keeps some win, if there is one.

**Safe cards** (Blake and Gent, "The Winnability of Klondike Solitaire and Many Other Patience
Games"). A card is safe when the other colour is home to two ranks below it and its own colour to
three. Whatever might lie on it can then go home instead, so it is never needed in a column:

1. A safe card that is bare in a column goes home, as the only move.
2. A safe card never comes down, and never goes from the stock to a column: sending it home
   instead does the same to the stock.
3. At draw 1 a safe stock card is forced too. At draw 3 it is not, since its leaving regroups the
   cards after it, unless it is the last card and the waste is in step: then nothing is regrouped
   and no card of this pass is passed over.

**Preparations.** A move is legal exactly when the state after it has a host for every loose card
and at most seven columns. So two neighbouring moves can be swapped, with the same end, unless the
second needs something that the first provides. In any win, a move that provides just one thing can
therefore be put off until right before the move that needs it:

4. Moving a base off the floor provides only a gap. It is tried only when there is no gap and a
   King could come, and the King must come next.
5. At draw 1, where the stock's order does not matter, bringing a stock card to a column provides
   only a bare card of its pair. It is tried only when the pair has none and some move could use
   one (`_wanted`), and such a move must come next.
6. At draw 1, sending a stock card home provides only the way for its successor. So it goes as part
   of the move of a card from a column, or else by rule 3.

**Limited passes.** Rules 1, 2 and 4 change no move of the stock, nor the order of any two, so they
hold however often it may be turned. Rules 3, 5 and 6 fetch a card early or late, and so do not:
reaching one may bury others for good, or spend a pass. Only this is left of them:

7. In the last pass, a safe card that is on top of the waste is forced. No card is turned to reach
   it, and the draws still to come are the same without it.

A state in the middle of a preparation offers only some of its moves, so it is never recorded as
visited. Every recorded state is searched in full, whatever path reached it.
"""

from ...search.compiler import Words, count, helper, lowest
from . import state as model
from .state import (
    ALL,
    CARD,
    GAP_PREPARED,
    HOME,
    KINGS,
    PASS,
    Cards,
    State,
    bare,
    guests,
    hosts,
    in_any_order,
    twins,
)


@helper
def choices(cards: Cards, state: State) -> tuple[int, int]:
    """The cards to try sending home, and those to try moving to a column."""
    free, safe, due = bare(state), model.safe_cards(state.home), model.next_home(state.home)
    forced = due & safe & ((state.up & free) | _forceable(cards, state))
    if forced and not state.prepared:
        return forced & -forced, 0

    fits, on_floor = model.fitting(state), state.bases & cards.floor
    stock = model.drawable(cards, state, ALL if in_any_order(cards) else due | fits | KINGS)
    to_column = (state.bases & ~cards.floor) | (model.foundation_tops(state) & ~safe)
    if (to_column | stock) & KINGS & ~fits:  # rule 4
        to_column |= on_floor
    if in_any_order(cards):
        rising = through(due, stock) & state.up
        to_home = rising & free
        stock = _wanted(stock & ~free, to_column, rising)
    else:
        to_home = due & ((state.up & free) | stock)
    to_column = (to_column | (stock & ~(due & safe))) & fits

    if state.prepared == GAP_PREPARED:
        return 0, to_column & KINGS
    if state.prepared:
        return to_home & twins(state.prepared), to_column & guests(state.prepared)
    return to_home, to_column


@helper
def _forceable(cards: Cards, state: State) -> int:
    """Rules 3 and 7."""
    if cards.limited:
        return model.waste_top(cards, state) if state.turned < PASS else 0
    if cards.draw == 1:
        return model.drawable(cards, state, ALL)
    return 0 if state.turned else model.last_in_stock(cards, state)


@helper
def through(due: int, among: int) -> int:
    """The cards whose missing predecessors are all among these: for rule 6, the stock."""
    while model.successors(due & among) & ~due:
        due |= model.successors(due & among)
    return due


@helper
def _wanted(stock: int, moving: int, rising: int) -> int:
    """Rule 5: the stock cards that would host a moving card or free a twin to rise, and so on up.

    Each link of such a chain changes only its own pair and the one above, so the pairs lower down
    are as bare now as they will be in their turn.
    """
    wanted = (hosts(moving) | twins(rising)) & stock
    while hosts(wanted) & stock & ~wanted:
        wanted |= hosts(wanted) & stock
    return wanted


@helper
def best_first(cards: Cards, state: State, to_home: int, to_column: int) -> int:
    """The most promising of the moves not yet tried. The order affects speed, never a verdict."""
    turning = (to_home | to_column) & state.bases & ~cards.floor
    if turning:
        card = deepest(cards, turning)
        return card | HOME if to_home >> card & 1 else card
    if to_home & state.up:
        return lowest(to_home & state.up) | HOME
    if to_column & state.up:
        return lowest(to_column & state.up)
    if to_home:
        return lowest(to_home) | HOME
    return lowest(to_column & ~state.home or to_column)


@helper
def deepest(cards: Cards, bases: int) -> int:
    best = lowest(bases)
    while bases:
        if count(cards.buried[lowest(bases)]) > count(cards.buried[best]):
            best = lowest(bases)
        bases &= bases - 1
    return best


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
