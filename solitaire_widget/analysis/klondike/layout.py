"""A Klondike table whose stock has been seen, light enough to try many lines of play on.

A step is one card put somewhere. Turning the stock to reach it is free, and so is sliding the
cards that lie on it across to its twin, since they can always slide back.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from ...engine.cards import ACE, KING, PACK, SUITS, Card, Pile, card_of
from ...engine.klondike import COLUMNS, FOUNDATIONS
from ...engine.moves import Move
from ...engine.position import Position, Stock
from ..claims import Line
from .survey import fits

KEYS = 2
_KINGS = PACK[-len(SUITS) :]
_GUESTS = {host: [card for card in PACK if fits(card, host)] for host in PACK}
_SUIT_CARDS = [[card_of(rank, suit) for rank in range(ACE, KING + 1)] for suit in SUITS]
_SUIT = {card: SUITS.index(card.suit) for card in PACK}
_LEVEL = {
    card: [card.rank - (3 if (suit in "dh") == card.red else 2) for suit in SUITS] for card in PACK
}

Step = tuple[Line, "Layout"]
"""Moves of cards, and the table that they leave."""


class Layout(NamedTuple):
    runs: tuple[Pile, ...]
    """The face-up cards of each column. A card that has just been turned is not among them."""
    hidden: tuple[int, ...]
    heights: tuple[int, ...]
    stock: Pile
    """With the waste, in the order that they are turned."""
    turned: int
    draw: int

    @classmethod
    def of(cls, position: Position) -> "Layout":
        piles, stock = position.piles, Stock.of(position)
        runs = tuple(tuple([card for card in piles[column] if card.seen]) for column in COLUMNS)
        hidden = tuple(len(piles[at]) - len(run) for at, run in zip(COLUMNS, runs, strict=True))
        heights = tuple(len(piles[pile]) for pile in FOUNDATIONS)
        return cls(runs, hidden, heights, stock.cards, stock.turned, stock.draw)

    def identity(self) -> tuple[object, ...]:
        """Equal for tables that differ only by free moves."""
        mid_three = self.turned % self.draw and self.turned < len(self.stock)
        heads = frozenset([run[0] for run in self.runs if run])
        return heads, self.heights, self.stock, mid_three and self.turned

    def is_next(self, card: Card) -> bool:
        return self.heights[_SUIT[card]] + 1 == card.rank

    def is_safe(self, card: Card) -> bool:
        return all(map(int.__ge__, self.heights, _LEVEL[card]))

    def homes(self) -> dict[Card, int]:
        """Each card that a column would take, and the last such column."""
        homes = {}
        for column, run in enumerate(self.runs):
            for card in _GUESTS[run[-1]] if run else () if self.hidden[column] else _KINGS:
                homes[card] = column
        return homes

    def keys(self) -> dict[Card, int]:
        """The first two cards of the next pass that can be played, and how many draws go before."""
        homes, tops = self.homes(), _reachable(len(self.stock), 0, self.draw)
        cards = enumerate(self.stock[place] for place in tops)
        playable = [(card, draws) for draws, card in cards if card in homes or self.is_next(card)]
        return dict(playable[:KEYS])

    def turns(self) -> Iterator[tuple[int, Step]]:
        """Each step that turns a card, and how many face-down cards that column had."""
        homes = self.homes()
        for column, depth in enumerate(self.hidden):
            if depth:
                head = self.runs[column][0]
                if head in homes:
                    yield depth, self._across(column, 0, homes[head])
                if self.is_next(head) and (step := self._up_from(column, 0, homes)):
                    yield depth, step

    def steps(self) -> Iterator[Step]:
        """Each step that turns no card."""
        homes = self.homes()
        yield from self.ups(homes)
        yield from self.stock_plays(homes)
        for column, run in enumerate(self.runs):
            if run and run[0] in homes and run[0].rank != KING and not self.hidden[column]:
                yield self._across(column, 0, homes[run[0]])
        for cards, height in zip(_SUIT_CARDS, self.heights, strict=True):
            if height and (card := cards[height - 1]) in homes and not self.is_safe(card):
                yield self._with_height(card, height - 1)._onto(homes[card], (card,))

    def ups(self, homes: dict[Card, int]) -> Iterator[Step]:
        """Each step from a column to a foundation that turns no card."""
        wanted = {cards[n] for cards, n in zip(_SUIT_CARDS, self.heights, strict=True) if n < KING}
        for column, run in enumerate(self.runs):
            if not wanted.isdisjoint(run):
                for index in range(bool(self.hidden[column]), len(run)):
                    if run[index] in wanted and (step := self._up_from(column, index, homes)):
                        yield step

    def stock_plays(self, homes: dict[Card, int]) -> Iterator[Step]:
        """Each step from the stock, last card first. A safe card only goes up."""
        runs, hidden, heights, stock, turned, draw = self
        for place in reversed(_reachable(len(stock), turned, draw)):
            card = stock[place]
            goes_up = heights[_SUIT[card]] + 1 == card.rank
            if goes_up or card in homes:
                rest = stock[:place] + stock[place + 1 :]
                taken = Layout(runs, hidden, heights, rest, place, draw)
                if goes_up:
                    yield (Move(card, "f"),), taken._with_height(card, card.rank)
                if card in homes and not (goes_up and self.is_safe(card)):
                    yield taken._onto(homes[card], (card,))

    def _up_from(self, column: int, index: int, homes: dict[Card, int]) -> Step | None:
        card, *above = self.runs[column][index:]
        if above and above[0] not in homes:
            return None
        slide, table = self._across(column, index + 1, homes[above[0]]) if above else ((), self)
        table = table._with_run(column, self.runs[column][:index])
        return (*slide, Move(card, "f")), table._with_height(card, card.rank)

    def _across(self, column: int, index: int, target: int) -> Step:
        run = self.runs[column]
        return self._with_run(column, run[:index])._onto(target, run[index:])

    def _onto(self, column: int, cards: Pile) -> Step:
        run = self.runs[column]
        move = Move(cards[0], run[-1] if run else str(column + 1))
        return (move,), self._with_run(column, run + cards)

    def _with_run(self, column: int, run: Pile) -> "Layout":
        return Layout((*self.runs[:column], run, *self.runs[column + 1 :]), *self[1:])

    def _with_height(self, card: Card, height: int) -> "Layout":
        runs, hidden, heights, stock, turned, draw = self
        suit = _SUIT[card]
        heights = (*heights[:suit], height, *heights[suit + 1 :])
        return Layout(runs, hidden, heights, stock, turned, draw)


@cache
def _reachable(size: int, turned: int, draw: int) -> list[int]:
    return sorted(Stock(PACK[:size], turned, draw, None).reachable())


def levels(start: Layout) -> Iterator[list[Step]]:
    """The tables that lie 0, 1, 2… steps away with no card turned, each by one shortest line."""
    found = {start.identity()}
    level: list[Step] = [((), start)]
    while level:
        yield level
        earlier, level = level, []
        for line, table in earlier:
            for moves, after in table.steps():
                if (identity := after.identity()) not in found:
                    found.add(identity)
                    level.append((line + moves, after))
