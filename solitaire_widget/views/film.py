"""Many scenes at once, packed so that a replay can step without asking Python."""

from __future__ import annotations

from collections.abc import Mapping

from ..engine.cards import Card, Pile
from ..engine.position import Position, piles_of, rules_of
from .scene import CardView, pile_view


class Film:
    """Scenes share most piles, and piles share most cards, so each is stored once."""

    def __init__(self, slots: Mapping[Card, int]) -> None:
        self.cards: list[CardView] = []
        self.piles: list[dict[str, object]] = []
        """As in a scene, but with indices into `cards`."""
        self._slots = slots
        self._card_numbers: dict[tuple[object, ...], int] = {}
        self._pile_numbers: dict[tuple[int, Pile], int] = {}

    def add(self, position: Position) -> list[int]:
        """Store a position's scene; return it as indices into `piles`."""
        board = rules_of(position).board
        numbers = []
        for key in enumerate(piles_of(position)):
            if key not in self._pile_numbers:
                self._pile_numbers[key] = len(self.piles)
                view = pile_view(board, board.places[key[0]], key[1], self._slots)
                self.piles.append({**view, "cards": [self._number(c) for c in view["cards"]]})
            numbers.append(self._pile_numbers[key])
        return numbers

    def _number(self, card: CardView) -> int:
        number = self._card_numbers.setdefault(tuple(card.values()), len(self.cards))
        if number == len(self.cards):
            self.cards.append(card)
        return number
