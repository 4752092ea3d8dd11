"""The 52 cards, and the stand-ins for cards that the player has not seen."""

from dataclasses import dataclass
from typing import Any

RANKS = "A23456789TJQK"
SUITS = "cdhs"
ACE, KING = 1, 13
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
SUIT_SYMBOLS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}
_COURT_NAMES = {1: "Ace", 11: "Jack", 12: "Queen", 13: "King"}

# Suit symbols become letters; emoji selectors and zero-width characters vanish.
_PLAIN_SUITS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f\u200b\u200d\u2060\ufeff")


@dataclass(frozen=True, slots=True, eq=False)
class Card:
    """A card. Each exists once, so cards compare by identity.

    A card that the player has not seen has rank 0, no suit and `seen` false.
    """

    rank: int
    suit: str
    red: bool
    seen: bool

    @property
    def name(self) -> str:
        """'7 of spades'."""
        return f"{rank_name(self.rank)} of {SUIT_NAMES[self.suit]}" if self.seen else "unseen card"

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit if self.seen else "x"

    def __repr__(self) -> str:
        return str(self)

    def __reduce__(self) -> tuple[Any, ...]:
        return card_named, (str(self),)


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class Unseen(Card):
    """Stands for whichever card lies at `slot` in the deal."""

    slot: int

    def __reduce__(self) -> tuple[Any, ...]:
        return _unseen, (self.slot,)


Pile = tuple[Card, ...]
"""Cards from the bottom up."""

PACK = tuple(Card(rank, suit, suit in "dh", True) for rank in range(1, 14) for suit in SUITS)
UNSEEN = tuple(Unseen(0, "", False, False, slot) for slot in range(len(PACK)))
_BY_CODE = {str(card).lower(): card for card in PACK}
_BY_CODE |= {"10" + card.suit: card for card in PACK if card.rank == 10}


def _unseen(slot: int) -> Unseen:
    return UNSEEN[slot]


def plain_suits(text: str) -> str:
    """Text with its suit symbols written as letters."""
    return text.translate(_PLAIN_SUITS)


def read_card(word: str) -> Card | None:
    """The card that a word such as 'Th', '10H' or '10♥' names."""
    return _BY_CODE.get(word) or _BY_CODE.get(plain_suits(word).lower())


def card_named(code: str) -> Card:
    """The card for a code that is known to be good."""
    return _BY_CODE[code.lower()]


def card_of(rank: int, suit: str) -> Card:
    return PACK[(rank - 1) * len(SUITS) + SUITS.index(suit)]


def rank_name(rank: int) -> str:
    return _COURT_NAMES.get(rank, str(rank))


def a_rank(rank: int) -> str:
    """'a 7', 'an 8', 'an Ace'."""
    return f"{'an' if rank in (ACE, 8) else 'a'} {rank_name(rank)}"


def symbol(card: Card) -> str:
    """'10♥', as printed on the card."""
    return str(card)[0].replace("T", "10") + SUIT_SYMBOLS[card.suit]


def the(card: Card) -> str:
    return f"the {symbol(card)}"
