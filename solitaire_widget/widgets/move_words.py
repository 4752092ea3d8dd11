"""How the coach and the expert name a move, on the page and aloud."""

from __future__ import annotations

import re

from ..analysis.coaching.claims import the
from ..engine.cards import PACK, Card, symbol
from ..engine.moves import DRAW, Move
from ..engine.position import Position, rules_of
from ..engine.rules import STOCK, WASTE

_NAMES = {symbol(card): card.name for card in PACK}
_SYMBOL = re.compile("|".join(_NAMES))


def in_words(position: Position, move: Move) -> str:
    """'move the 7♠ onto the 8♥', 'draw from the stock'."""
    places = rules_of(position).board.places
    if move == DRAW:
        return f"draw from {places[STOCK].label}"
    if move.card is None:
        return f"turn {places[WASTE].label} over"
    if isinstance(move.to, Card):
        return f"move {the(move.card)} onto {the(move.to)}"
    labels = (place.label for place in places if place.name == move.to)
    return f"move {the(move.card)} to {next(labels, 'its foundation')}"


def aloud(text: str) -> str:
    """Screen readers skip the suit symbols, or call them 'black spade suit'."""
    return _SYMBOL.sub(lambda found: _NAMES[found[0]], text)
