"""The view model: one description of a position for the table, the replay and the picture.

It is built from a Position, so it holds no unseen card unless it is handed `dealt`, the deal's
cards, for an x-ray.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NotRequired, TypedDict

from ..engine import referee
from ..engine.board import Place
from ..engine.cards import Card, Pile, Unseen, symbol
from ..engine.position import Position
from .layout import offsets
from .words import pile_label, pile_name

Dealt = Sequence[Card] | None


class CardView(TypedDict):
    id: int
    """Where the card lay in the deal; it lets the page follow a card, face up or down."""
    x: int
    y: int
    face: NotRequired[str]
    covered: NotRequired[bool]
    xrayed: NotRequired[bool]
    """Really face down."""
    lift: NotRequired[int]
    """If the card can be picked up: the index of the lowest card that travels with it."""
    to: NotRequired[list[str]]
    """The piles that would take it."""


class PileView(TypedDict):
    label: str
    count: NotRequired[int]
    cards: list[CardView]
    hidden: NotRequired[str]
    """Under x-ray: the cards that do not show, from the top down."""


def pile_view(place: Place, pile: Pile, slots: Mapping[Card, int], dealt: Dealt = None) -> PileView:
    first_showing = 0 if place.spread == "down" else len(pile) - place.shows
    cards: list[CardView] = []
    for index, (x, y) in enumerate(offsets(place, pile, xray=dealt is not None)):
        card = pile[index]
        slot = card.slot if isinstance(card, Unseen) else slots[card]
        view: CardView = {"id": slot, "x": x, "y": y}
        if card.seen and place.shows:
            view["face"] = str(card)
        elif dealt:
            view["face"], view["xrayed"] = str(dealt[slot]), True
        if "face" in view and index < min(first_showing, len(pile) - 1):
            view["covered"] = True
        cards.append(view)
    result: PileView = {"label": pile_label(place, pile), "cards": cards}
    if place.counted_in and pile:
        result["count"] = len(pile) // place.counted_in
    if dealt and not place.alias and place.counted_in <= 1:  # finished piles hide nothing
        hidden = [symbol(dealt[c["id"]]) for c in cards[::-1] if "xrayed" in c or "covered" in c]
        result["hidden"] = f"{pile_name(place)}: {' '.join(hidden)}" if hidden else ""
    return result


def scene(position: Position, slots: Mapping[Card, int], dealt: Dealt = None) -> list[PileView]:
    """The piles, in the order of the layout's places."""
    piles = zip(position.rules.board.places, position.piles, strict=True)
    return [pile_view(place, pile, slots, dealt) for place, pile in piles]


def playable_scene(
    position: Position, slots: Mapping[Card, int], dealt: Dealt = None
) -> list[PileView]:
    """The scene, with what can be picked up and where it may go."""
    rules, piles, views = position.rules, position.piles, scene(position, slots, dealt)
    if position.outcome == "won":
        return views
    for source, start in referee.handles(rules, piles):
        options = referee.transfers_from(rules, piles, source, start)
        targets = [rules.board.places[option.target].name for option in options]
        for index, card in enumerate(views[source]["cards"][start:], start):
            if rules.lift(piles, source, index) == start:
                card["lift"] = start
                if targets:
                    card["to"] = targets
    return views
