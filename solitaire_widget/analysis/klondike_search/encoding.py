"""From a position to the searches' view of it."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...engine.cards import KING, PACK, Card
from ...engine.klondike import COLUMNS, FOUNDATIONS
from ...engine.position import Position
from ...engine.rules import STOCK, WASTE
from ..search.compiler import words_of
from ..search.driver import true_piles
from .masks import RANK, index_of
from .state import Cards, State


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << index_of(card) for card in cards)


def encode(position: Position, dealt: Sequence[Card]) -> tuple[Cards, State, int]:
    """The search's view of a position, and how many values `State.dug` can take."""
    known, piles, draw = position.piles, true_piles(position, dealt), position.rules.draw
    beneath, buried, weight, slot = ([0] * len(PACK) for _ in range(4))
    up = bases = floor = 0
    dug_values = 1
    for column in COLUMNS:
        pile, face_down = piles[column], sum(not card.seen for card in known[column])
        up, floor = up | _mask(pile[face_down:]), floor | _mask(pile[:1])
        if not pile or (not face_down and pile[0].rank == KING):
            continue
        bases |= _mask([pile[face_down]])
        for depth, index in enumerate(map(index_of, pile[: face_down + 1])):
            beneath[index], buried[index] = _mask(pile[:depth][-1:]), _mask(pile[:depth])
            weight[index] = dug_values
        dug_values *= face_down + 2
    order = piles[WASTE] + piles[STOCK][::-1]
    for place, card in enumerate(order):
        slot[index_of(card)] = 1 << place
    tables = (beneath, buried, weight, slot, [_mask([card]) for card in order] or [0])
    cards = Cards(draw, _mask(order), floor, *map(words_of, tables))
    home = _mask(card for pile in FOUNDATIONS for card in piles[pile])
    built = (piles[pile] for pile in FOUNDATIONS if piles[pile])
    heights = sum(len(pile) << RANK * index_of(pile[0]) for pile in built)
    waste = len(piles[WASTE])
    turned = waste if waste % draw and piles[STOCK] else 0
    return cards, State(up, bases, home, (1 << len(order)) - 1, turned, 0, heights, 0), dug_values
