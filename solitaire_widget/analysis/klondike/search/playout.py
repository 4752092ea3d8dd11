"""A quick fair player: it lists the ways to turn the next card, and takes the network's choice.

Nothing lies beneath a base here. A card is dealt to its place only once it has been turned, so the
player has nothing to peek at.
"""

from typing import NamedTuple

from ....engine.cards import PACK
from ...search.compiler import Words, count, entry, helper, lowest, words
from ...search.driver import first_slot
from ...search.network import NARROW, Network, chance, log_odds
from ...search.sampler import clear
from . import choices
from .choices import FRAME, MOVE, ROOT, TO_COLUMN, TO_HOME
from .features import MOST_AT_ONCE, describe
from .state import CARD, HOME, KINGS, Cards, State, play
from .trial import Bench, rough_key, trial

_EXTRA_FRAMES = 128
"""More than one state has moves."""
_OFFERED, _SLOT, _ODDS = 0, 2, 3
_UNTURNED = 1 << len(PACK)
"""A base that stands for a card still to be turned, so that its column is not taken for a gap."""


class Tree(NamedTuple):
    """Room to list plans in. It is never cleared: `notes` shows which entries are current."""

    frames: Words
    notes: Words
    """For each frame: the cards that could turn one earlier, by going home and not; its slot; and
    the network's opinion of it."""
    table: Words
    """Hashes each state to its frame."""
    tally: Words
    """For each card, how many plans end with it."""
    plans: Words
    """The frames in which a card is about to be turned."""
    odds: Words
    """The network's opinion of each plan."""
    features: Words
    units: Words
    enough: int
    """Once there is a plan, look no further than this many frames."""
    plans_a_card: int


def tree_of(most_frames: int, enough: int, plans_a_card: int) -> Tree:
    size, plans = (most_frames + _EXTRA_FRAMES) * FRAME, 4 * plans_a_card
    sizes = size, size, size // 4, len(PACK), plans, plans, MOST_AT_ONCE, NARROW
    frames, notes, table, tally, found, odds, features, units = map(words, sizes)
    return Tree(frames, notes, table, tally, found, odds, features, units, enough, plans_a_card)


@helper
def _frame_for(cards: Cards, tree: Tree, state: State, end: int, parent: int, move: int) -> int:
    """The state's frame. If it is new, that is made at `end`."""
    slot = first_slot(rough_key(state), state.turned, len(tree.table))
    while 0 < tree.table[slot] < end and tree.notes[tree.table[slot] + _SLOT] == slot:
        if choices.state_at(tree.frames, tree.table[slot]) == state:
            return tree.table[slot]
        slot = slot + 1 if slot + 1 < len(tree.table) else 0
    choices.push(cards, tree.frames, end, state, parent, move)
    tree.table[slot], tree.notes[end + _SLOT] = end, slot
    tree.notes[end + _OFFERED] = tree.notes[end + _OFFERED + 1] = 0
    return end


@helper
def _list_plans(cards: Cards, tree: Tree, start: State) -> int:
    """Fill `tree.plans`, shortest first, and return how many.

    A card that could already be turned some moves earlier gets no further plan along that path:
    those moves can still be made afterwards, and with one more card known.
    """
    frames, notes = tree.frames, tree.notes
    clear(tree.tally)
    at, end, found = _frame_for(cards, tree, start, ROOT, 0, 0), ROOT + FRAME, 0
    covering = start.bases & ~cards.floor
    while at < end and end < (
        FRAME * tree.enough if found else len(frames) - FRAME * _EXTRA_FRAMES
    ):
        state = choices.state_at(frames, at)
        for side in range(2):
            moving = frames[at + TO_HOME + side] & ~notes[at + _OFFERED + side]
            while moving:
                card, moving = lowest(moving), moving & (moving - 1)
                move, turns = card | (0 if side else HOME), covering >> card & 1
                if turns and (tree.tally[card] == tree.plans_a_card or found == len(tree.plans)):
                    continue
                child = _frame_for(cards, tree, play(cards, state, move), end, at, move)
                if not turns:
                    for each in range(2):
                        earlier = notes[at + _OFFERED + each] | frames[at + TO_HOME + each]
                        notes[child + _OFFERED + each] |= earlier & covering
                elif child == end:
                    frames[end + TO_HOME] = frames[end + TO_COLUMN] = 0
                    tree.tally[card] += 1
                    tree.plans[found], found = end, found + 1
                end += FRAME * (child == end)
        at += FRAME
    return found


@helper
def describe_plan(cards: Cards, tree: Tree, at: int) -> int:
    depth = count(cards.buried[tree.frames[at + MOVE] & CARD]) - 1
    return describe(cards, choices.state_at(tree.frames, at), depth, tree.features)


@entry
def judge_plans(cards: Cards, tree: Tree, network: Network, start: State) -> tuple[int, int]:
    """Fill `tree.plans` and `tree.odds`. Returns how many there are, and the index of the best."""
    found, best = _list_plans(cards, tree, start), 0
    for index in range(found):
        features = describe_plan(cards, tree, tree.plans[index])
        tree.odds[index] = log_odds(network, tree.features, features, tree.units)
        if tree.odds[index] > tree.odds[best]:
            best = index
    return found, best


@helper
def _with_bases(state: State, bases: int) -> State:
    up, _, home, stock, turned, dug, heights, _ = state
    return State(up, bases, home, stock, turned, dug, heights, 0)


@entry
def spare_moves(cards: Cards, tree: Tree, network: Network, start: State, base: int) -> State:
    """The best state that moves which turn no card lead to, once `base` has left one to be turned.

    A plan stops at its card, and such moves can wait until that has shown. But the judges give
    little credit for work that is still to do, so they would favour whichever plan does it first.
    """
    frames, notes, covering = tree.frames, tree.notes, start.bases & ~cards.floor
    depth, first = count(cards.buried[base]) - 1, _with_bases(start, start.bases | _UNTURNED)
    at = best = judged = _frame_for(cards, tree, first, ROOT, 0, 0)
    end = ROOT + FRAME
    while at:
        state = choices.state_at(frames, at)
        for side in range(2):
            moving, frames[at + TO_HOME + side] = frames[at + TO_HOME + side] & ~covering, 0
            while moving:
                move, moving = lowest(moving) | (0 if side else HOME), moving & (moving - 1)
                child = _frame_for(cards, tree, play(cards, state, move), end, at, move)
                end += FRAME * (child == end)
        at = 0
        for each in range(ROOT, end, FRAME):
            if each == judged:
                state, judged = _without_stand_in(frames, each), judged + FRAME
                features = describe(cards, state, depth, tree.features)
                notes[each + _ODDS] = log_odds(network, tree.features, features, tree.units)
                best = each if notes[each + _ODDS] > notes[best + _ODDS] else best
            is_open = choices.has_moves(frames, each) and end < FRAME * tree.enough
            if is_open and (not at or notes[each + _ODDS] > notes[at + _ODDS]):
                at = each
    return _without_stand_in(frames, best)


@helper
def _without_stand_in(frames: Words, at: int) -> State:
    return _with_bases(choices.state_at(frames, at), frames[at + choices.BASES] & ~_UNTURNED)


@helper
def turn_up(cards: Cards, state: State, base: int, card: int) -> tuple[Cards, State]:
    """Deal `card` to the column that `base` has just left."""
    draw, limited, stock, floor, beneath, buried, weight, slot, in_slot = cards
    up, bases, home, slots, turned, dug, heights, _ = state
    bit = 1 << card
    buried[card], weight[card] = buried[base] & (buried[base] - 1), weight[base]
    if not buried[card]:
        floor |= bit
    return (
        Cards(draw, limited, stock, floor, beneath, buried, weight, slot, in_slot),
        State(up | bit, bases | bit & ~(floor & KINGS), home, slots, turned, dug, heights, 0),
    )


@helper
def play_out(
    cards: Cards, tree: Tree, bench: Bench, network: Network, state: State, base: int, depth: int
) -> tuple[int, int]:
    """The chance once one card of `bench.order` has been turned, and once `depth` have.

    `base` has just left a card to be turned, unless it is -1.
    """
    turned = first = last = 0
    while turned < depth:
        if base >= 0:
            cards, state = turn_up(cards, state, base, bench.order[turned])
            turned += 1
        if not state.bases & ~cards.floor:
            last = trial(cards, bench, state)
            return (first if turned > 1 else last), last
        found, best = judge_plans(cards, tree, network, state)
        if not found:
            return (first if turned > 1 else 0), 0
        last, at = chance(network, tree.odds[best]), tree.plans[best]
        first = first if turned > 1 else last
        state, base = choices.state_at(tree.frames, at), tree.frames[at + MOVE] & CARD
    return first, last
