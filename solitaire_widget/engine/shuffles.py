"""How a program's deal number becomes 52 cards in deal-line order."""

import random
from collections.abc import Sequence

from .cards import PACK, SUITS, Card, card_of

FIRST_MERSENNE_NUMBER = 32_000
MODULUS = 2**31 - 1


def as_pysol(number: int) -> tuple[Card, ...]:
    """PySolFC's, which are also ours."""
    if number < FIRST_MERSENNE_NUMBER:
        return as_microsoft(number)
    pack = _by_suit("cshd")
    # Python promises that random() never changes; it does not promise that of shuffle().
    generator = random.Random(number)
    for place in range(len(PACK) - 1, 0, -1):
        other = int(generator.random() * (place + 1))
        pack[place], pack[other] = pack[other], pack[place]
    return _dealt_by_pysol(pack)


def as_microsoft(state: int) -> tuple[Card, ...]:
    """PySolFC's numbers that start with ms."""
    pack = list(PACK)
    for place in range(len(PACK) - 1, 0, -1):
        state = (214013 * state + 2531011) % 2**31
        other = (state >> 16) % (place + 1)
        pack[place], pack[other] = pack[other], pack[place]
    return _dealt_by_pysol(pack)


def as_greenfelt(state: int) -> tuple[Card, ...]:
    pack = _by_suit(SUITS)
    for place in [*range(len(PACK))] * 7:
        state = 16807 * state % MODULUS
        other = state % len(PACK)
        pack[place], pack[other] = pack[other], pack[place]
    return dealt_in_rows(pack[::-1])


def dealt_in_rows(cards: Sequence[Card]) -> tuple[Card, ...]:
    """From 52 cards as they come off the pack: across the seven columns, then six, and so on."""
    order = [column for row in range(7) for column in range(row, 7)]
    columns = sorted(range(len(order)), key=order.__getitem__)
    return (*(cards[at] for at in columns), *cards[len(order) :])


def _by_suit(suits: Sequence[str]) -> list[Card]:
    return [card_of(rank, suit) for suit in suits for rank in range(1, 14)]


def _dealt_by_pysol(pack: list[Card]) -> tuple[Card, ...]:
    columns: list[list[Card]] = [[] for _ in range(7)]
    for leftmost in (1, 2, 3, 4, 5, 6, 0):  # six face-down rows, then the face-up one
        for column in reversed(columns[leftmost:]):
            column.append(pack.pop())
    return (*(card for column in columns for card in column), *reversed(pack))
