"""The cards that a comment's highlights and arrows point at."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from ..engine.cards import Card
from ..engine.moves import DRAW, Move
from ..engine.position import Position
from ..engine.rules import STOCK, WASTE

Spot = tuple[int, int]
"""A pile and an index in it; -1 in an empty pile."""
Arrow = tuple[int, int, int, int]
"""Two spots. The first lies past the top of its pile if the card has just left."""


class Pointers(NamedTuple):
    lit: list[Spot]
    arrows: list[Arrow]


def pointers(moves: Iterable[Move], position: Position, before: Position | None) -> Pointers:
    """A card that has not been seen is passed over: pointing at it would give it away."""
    lit, arrows = [], []
    for move in dict.fromkeys(moves):
        start, end = _ends(position, move)
        if start and move.to is None:
            lit.append(start)
        elif start and end and start[0] != end[0]:
            arrows.append((*start, *end))
        elif start and end and before:  # the move has just been played: show where it came from
            origin = _ends(before, move)[0]
            if origin and origin[0] != start[0]:
                arrows.append((*origin, *start))
    return Pointers(lit, arrows)


def _ends(position: Position, move: Move) -> tuple[Spot | None, Spot | None]:
    if move.card is None:
        source, target = (STOCK, WASTE) if move == DRAW else (WASTE, STOCK)
        return _top(position, source), _top(position, target)
    if isinstance(move.to, str):
        pile = position.rules.pile_named(move.to, move.card)
        return _spot(position, move.card), None if pile is None else _top(position, pile)
    return _spot(position, move.card), _spot(position, move.to) if move.to else None


def _top(position: Position, pile: int) -> Spot:
    return pile, len(position.piles[pile]) - 1


def _spot(position: Position, card: Card) -> Spot | None:
    """Where the card is; a card inside a stack is stood for by the stack's top."""
    places = position.rules.board.places
    for number, (place, pile) in enumerate(zip(places, position.piles, strict=True)):
        if card in pile:
            index = pile.index(card)
            shows = place.spread == "down" or index >= len(pile) - place.shows
            return (number, index) if shows else _top(position, number)
    return None
