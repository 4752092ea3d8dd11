"""Sets of cards as 52-bit masks.

Each rank takes four bits: two pairs of twins (cards of one rank and colour). The colours change
sides from rank to rank, so a card's two hosts are always the pair exactly one rank higher.
"""

from ...engine.cards import Card
from ..search.compiler import helper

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
