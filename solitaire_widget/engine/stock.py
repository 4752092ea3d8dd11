"""The stock and the waste as one row of cards, and which of them can be reached."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from .cards import Card, Pile
from .moves import DRAW, TURN_OVER, Move
from .rules import STOCK, WASTE

if TYPE_CHECKING:
    from .position import Position


def stock_move(position: Position) -> Move | None:
    """Draw if possible, or else turn the waste over if possible."""
    if position.piles[STOCK]:
        return DRAW
    return TURN_OVER if position.piles[WASTE] and position.redeals != 0 else None


class Stock(NamedTuple):
    """`cards` are in the order they are turned; the first `turned` of them are the waste."""

    cards: Pile
    turned: int
    draw: int
    redeals: int | None

    @classmethod
    def of(cls, position: Position) -> Stock:
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        return cls(waste + stock[::-1], len(waste), position.rules.draw, position.redeals)

    def tops_after(self, turned: int) -> list[int]:
        """The places that further draws bring to the top, once this many cards are turned."""
        size = len(self.cards)
        return [*range(turned + self.draw - 1, size - 1, self.draw), size - 1] * (turned < size)

    def next_pass(self) -> list[int]:
        """The places that the next pass, if there is one, brings to the top."""
        return [] if self.redeals == 0 else self.tops_after(0)

    def reachable(self) -> list[int]:
        """The places that come to the top if nothing is played, soonest first."""
        now = [self.turned - 1] if self.turned else []
        return list(dict.fromkeys(now + self.tops_after(self.turned) + self.next_pass()))

    def reachable_cards(self) -> list[Card]:
        return [self.cards[place] for place in self.reachable()]

    def comes_back(self, place: int) -> bool:
        """Whether the next pass brings this card to the top, if nothing is played."""
        return place in self.next_pass()

    def without(self, place: int) -> Stock:
        """The stock just after this card has been played."""
        return self._replace(cards=self.cards[:place] + self.cards[place + 1 :], turned=place)

    def turns_to(self, place: int) -> tuple[Move, ...]:
        """The moves that bring up a reachable card, stopping early at an unseen one."""
        turns, turned = [], self.turned
        while turned != place + 1:
            if turned == len(self.cards):
                turns.append(TURN_OVER)
                turned = 0
            turns.append(DRAW)
            turned = min(turned + self.draw, len(self.cards))
            if not self.cards[turned - 1].seen:
                break
        return tuple(turns)

    def draws(self, *, next_pass: bool = False) -> list[Pile]:
        """The rest of this pass, or the whole of the next, as the cards of each draw."""
        cards = self.cards * (self.redeals != 0) if next_pass else self.cards[self.turned :]
        return [cards[at : at + self.draw] for at in range(0, len(cards), self.draw)]
