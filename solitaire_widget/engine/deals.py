"""Deals: the order of the 52 cards, from a number or a deal line."""

import operator
import random
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from .cards import PACK, Card, card_of, plain_suits, read_card
from .errors import DealError, listed, quoted

LAST_NUMBER = 10**20 - 1
LONGEST_DEAL_TEXT = 10_000
_LAST_RANDOM_NUMBER = 999_999  # short enough to read out to a friend
_FIRST_MERSENNE_NUMBER = 32_000
_NUMBER = re.compile(r"#?\s*([-+]?(?:[0-9]{1,3}(?:[,_\s][0-9]{3})+|[0-9]+))")
_BETWEEN_CARDS = re.compile(r"[\s,;\-\u2010-\u2015\u2212]+")
_RANGE = "Deal numbers run from 1 to 99999999999999999999 (twenty nines)"


class Stack(NamedTuple):
    """How many cards a pile of a set-up holds, and how many at its bottom are unseen."""

    size: int
    hidden: int


@dataclass(frozen=True, slots=True)
class Deal:
    """The 52 cards in deal-line order, and the deal's number if it has one.

    A set-up has `_stacks`, one for each place on the board. Its cards fill them in turn, each
    from the bottom up, and `piles` holds the same as keys and text.
    """

    cards: tuple[Card, ...]
    number: int | None = field(default=None, compare=False)
    _stacks: tuple[Stack, ...] = field(default=(), repr=False)
    piles: tuple[tuple[str, str], ...] = field(default=(), compare=False)

    def __str__(self) -> str:
        if self.piles:
            return "; ".join(f"{key}: {cards}" for key, cards in self.piles)
        return " ".join(map(str, self.cards))


def read_deal(deal: Deal | int | str | None) -> Deal:
    """The deal for a number or a deal line, or a random one for None."""
    if isinstance(deal, Deal):
        return deal
    if deal is None:
        return numbered_deal(random.SystemRandom().randint(1, _LAST_RANDOM_NUMBER))
    if isinstance(deal, str):
        return _read_text(deal)
    if isinstance(deal, bool) or not hasattr(deal, "__index__"):
        raise DealError(f"A deal is a whole number or a line of 52 cards, not {quoted(deal)}.")
    return numbered_deal(operator.index(deal))


def _read_text(text: str) -> Deal:
    if len(text) > LONGEST_DEAL_TEXT:
        raise DealError(f"That is too long for a deal: over {LONGEST_DEAL_TEXT:,} characters.")
    if number := _NUMBER.fullmatch(plain_suits(text).strip()):
        digits = re.sub(r"[,_\s]", "", number[1])
        if len(digits) > 2 * len(str(LAST_NUMBER)):
            raise DealError(f"{_RANGE}; {quoted(digits)} is too large.")
        return numbered_deal(int(digits))
    words = card_words(text)
    if len(words) < 2:
        raise DealError(f"A deal is a whole number or a line of 52 cards, not {quoted(text)}.")
    cards = read_cards(words)
    check_whole_pack(cards)
    return Deal(cards)


def card_words(text: str) -> list[str]:
    """The words of a list of cards, whatever stands between them."""
    return [word for word in _BETWEEN_CARDS.split(text) if plain_suits(word)]


def read_cards(words: Sequence[str]) -> tuple[Card, ...]:
    cards = []
    for word in words:
        card = read_card(word)
        if card is None:
            raise DealError(
                f"{quoted(word)} is not a card. Write a rank (A, 2 to 10, J, Q, K) "
                "and a suit (c, d, h, s), such as 7s or Qh."
            )
        cards.append(card)
    return tuple(cards)


def check_whole_pack(cards: Sequence[Card]) -> None:
    """Raise DealError, naming the cards, unless each of the 52 is there once."""
    counts = Counter(cards)
    doubled = [str(card) for card in PACK if counts[card] > 1]
    missing = [str(card) for card in PACK if not counts[card]]
    faults = [
        f"{listed(codes)} {'is' if len(codes) == 1 else 'are'} {fault}"
        for codes, fault in ((doubled, "doubled"), (missing, "missing"))
        if codes
    ]
    if faults:
        count = "" if len(cards) == len(PACK) else f" (this has {len(cards)})"
        raise DealError(f"A deal has each of the 52 cards once{count}: {'; '.join(faults)}.")


def numbered_deal(number: int) -> Deal:
    """Deal `number`, which is the Klondike game of that number in PySolFC."""
    if not 1 <= number <= LAST_NUMBER:
        fault = "smaller" if number < 1 else "larger"
        raise DealError(f"{_RANGE}; this one is {fault}.")
    pack = _shuffled(number)
    columns: list[list[Card]] = [[] for _ in range(7)]
    for leftmost in (1, 2, 3, 4, 5, 6, 0):  # six face-down rows, then the face-up one
        for column in reversed(columns[leftmost:]):
            column.append(pack.pop())
    return Deal((*(card for column in columns for card in column), *reversed(pack)), number)


def _shuffled(number: int) -> list[Card]:
    places = range(len(PACK) - 1, 0, -1)
    if number < _FIRST_MERSENNE_NUMBER:
        pack, state, swaps = list(PACK), number, []
        for place in places:
            state = (214013 * state + 2531011) % 2**31
            swaps.append((state >> 16) % (place + 1))
    else:
        pack = [card_of(rank, suit) for suit in "cshd" for rank in range(1, 14)]
        # Python promises that random() never changes; it does not promise that of shuffle().
        generator = random.Random(number)
        swaps = [int(generator.random() * (place + 1)) for place in places]
    for place, other in zip(places, swaps, strict=True):
        pack[place], pack[other] = pack[other], pack[place]
    return pack
