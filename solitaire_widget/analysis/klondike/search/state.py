"""Klondike with all that does not matter left out.

A run can always hop to its host's bare twin and back, so which twin carries it is irrelevant, and
runs need not be stored at all. A face-up card is either a *base*, still lying where the search
found it, or *loose*, lying on a host (a King: on the floor). The only move between columns that is
left is that of a base.

Turning the stock is not a move either: any card that turning can bring up is playable. If passes
are limited, a card costs one only when the rest of this pass does not bring it up. Taking it a pass
later would leave the same cards in the same order, with a pass fewer; and a whole pass in which
nothing is played changes nothing.

A set of cards is a 52-bit mask. Each rank takes four bits: two pairs of twins (cards of one rank
and colour). The colours change sides from rank to rank, so a card's two hosts are always the pair
exactly one rank higher.
"""

from typing import NamedTuple

from ....engine.cards import Card
from ...search.compiler import Words, count, helper, highest, lowest

RANK = 4
"""Shifting left by this raises each card to one of its hosts."""
ALL = (1 << 52) - 1
ACES, KINGS = 0xF, 0xF << 48
_FIRST_TWINS, _FIRST_PAIRS = 0x5555555555555, 0x3333333333333
_SUIT_ORDER = "csdh"


def index_of(card: Card) -> int:
    row = card.rank - 1
    return row * RANK + (_SUIT_ORDER.index(card.suit) ^ (row % 2 * 2))


@helper
def suit_number(index: int) -> int:
    return (index & 3) ^ ((index >> 1) & 2)


@helper
def twins(cards: int) -> int:
    return ((cards & _FIRST_TWINS) << 1) | ((cards >> 1) & _FIRST_TWINS)


@helper
def pairs(cards: int) -> int:
    """The cards and their twins."""
    return cards | twins(cards)


@helper
def hosts(cards: int) -> int:
    """The cards that these could lie on."""
    return (pairs(cards) << RANK) & ALL


@helper
def guests(cards: int) -> int:
    """The cards that could lie on these."""
    return pairs(cards) >> RANK


@helper
def _other_colour(cards: int) -> int:
    return ((cards & _FIRST_PAIRS) << 2) | ((cards >> 2) & _FIRST_PAIRS)


@helper
def successors(cards: int) -> int:
    """For each card, the next of its suit."""
    return (_other_colour(cards) << RANK) & ALL


@helper
def predecessors(cards: int) -> int:
    return _other_colour(cards) >> RANK


@helper
def next_home(home: int) -> int:
    """The cards that the foundations are waiting for."""
    return (successors(home) | ACES) & ~home


@helper
def safe_cards(home: int) -> int:
    """The cards for which the other colour is home to two ranks below, and their own to three."""
    missing = pairs(_other_colour(ALL & ~home))
    return ALL & ~((missing << 2 * RANK) | (missing << 3 * RANK))


COLUMN_COUNT = 7
CARD, HOME = 63, 64
"""A move is a card's index, plus HOME if it goes to its foundation rather than to a column."""
HEIGHT_BITS = 16
_EVERY_THIRD = int("001" * 19, 2)


class Cards(NamedTuple):
    """Where the cards lay when the search began. The tables are indexed by card, but for one."""

    draw: int
    limited: int
    """Whether the passes are."""
    stock: int
    floor: int
    """The cards at the very bottom of a column."""
    beneath: Words
    """The face-down card next under this one, as a mask."""
    buried: Words
    """All the cards under this one."""
    weight: Words
    """What this card's leaving adds to `State.dug`."""
    slot: Words
    """This card's place in the turning order, as a mask."""
    in_slot: Words
    """By slot: the card there, as a mask."""


class State(NamedTuple):
    up: int
    """The face-up cards in the columns."""
    bases: int
    home: int
    stock: int
    """The slots still filled."""
    turned: int
    """The size of the waste, or 0 when it is in step with the groups that a new pass shows.

    With limited passes it is always the size, plus PASS for each that is left after this one.
    """
    dug: int
    """How far each column has been dug, as one mixed-radix number."""
    heights: int
    """The foundations' heights, four bits each."""
    prepared: int
    """Not 0 right after a move that only prepares another; see `choices`."""


GAP_PREPARED = -1
PASS = 64


@helper
def in_any_order(cards: Cards) -> bool:
    """Whether every stock card can be had at any time."""
    return cards.draw == 1 and not cards.limited


@helper
def bare(state: State) -> int:
    """The pairs with more cards face up than lie on them.

    Such a pair can take a card, and either twin can go home: if it is covered, its cover hops.
    """
    up, taken = state.up, (state.up & ~state.bases) << RANK
    return (pairs(up) & ~pairs(taken)) | (up & twins(up) & ~(taken & twins(taken)))


@helper
def fitting(state: State) -> int:
    """The cards for which some column has a place."""
    has_gap = count(state.bases | (state.up & KINGS)) < COLUMN_COUNT
    return bare(state) >> RANK | (KINGS if has_gap else 0)


@helper
def foundation_tops(state: State) -> int:
    return state.home & ~predecessors(state.home)


@helper
def last_in_stock(cards: Cards, state: State) -> int:
    return cards.in_slot[highest(state.stock)] if state.stock else 0


@helper
def waste_top(cards: Cards, state: State) -> int:
    """With limited passes only."""
    slots = state.stock
    for _ in range((state.turned & PASS - 1) - 1):
        slots &= slots - 1
    return cards.in_slot[lowest(slots)] if state.turned & PASS - 1 else 0


@helper
def _this_pass(cards: Cards, state: State) -> int:
    """The places, from 1, that are on top of the waste now or will be before it is turned over."""
    steps = _EVERY_THIRD if cards.draw == 3 else ALL << 1 | 1
    return (steps << (state.turned & PASS - 1) & ALL << 1) | 1 << count(state.stock)


@helper
def drawable(cards: Cards, state: State, among: int) -> int:
    """Which of these cards the rest of this pass, or the next, brings to the top of the waste."""
    among &= cards.stock & ~state.up & ~state.home
    if in_any_order(cards):
        return among
    places = _this_pass(cards, state)
    if not cards.limited or state.turned >= PASS:
        places |= _EVERY_THIRD if cards.draw == 3 else ALL << 1
    found = 0
    while among:
        card, among = lowest(among), among & (among - 1)
        place = count(state.stock & (cards.slot[card] - 1)) + 1
        found |= (places >> place & 1) << card
    return found


@helper
def dig(cards: Cards, bases: int, dug: int, card: int) -> tuple[int, int]:
    """The bases and `dug` once this base has left. A King on the floor is loose, not a base."""
    beneath = cards.beneath[card]
    bases, dug = bases & ~(1 << card), dug + cards.weight[card]
    if beneath & cards.floor & KINGS:
        return bases, dug + cards.weight[lowest(beneath)]
    return bases | beneath, dug


@helper
def play(cards: Cards, state: State, move: int) -> State:
    """The state after a legal move. A card going home takes its predecessors from the stock."""
    up, bases, home, stock, turned, dug, heights, _ = state
    card = move & CARD
    bit, one_higher, prepared = 1 << card, 1 << RANK * suit_number(card), 0
    if home & bit:
        home, heights = home & ~bit, heights - one_higher
    elif bases & bit:
        bases, dug = dig(cards, bases, dug, card)
        up |= cards.beneath[card]
        prepared = GAP_PREPARED if bit & cards.floor else 0
    elif not up & bit:
        slot = cards.slot[card]
        stock &= ~slot
        turned = count(stock & (slot - 1))
        if cards.limited:
            is_later = not _this_pass(cards, state) >> turned + 1 & 1
            turned += (state.turned & -PASS) - is_later * PASS
        elif cards.draw == 1 or turned % 3 == 0 or stock < slot:
            turned = 0
        prepared = bit if in_any_order(cards) else 0
    if not move & HOME:
        return State(up | bit, bases, home, stock, turned, dug, heights, prepared)
    rising = bit
    while rising:
        home, stock, heights = (
            home | rising,
            stock & ~cards.slot[lowest(rising)],
            heights + one_higher,
        )
        rising = predecessors(rising) & ~home
    return State(up & ~bit, bases, home, stock, turned, dug, heights, 0)


@helper
def is_won(state: State) -> bool:
    return state.home == ALL
