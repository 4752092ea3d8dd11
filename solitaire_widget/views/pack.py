"""The pack of 52 small cards beside a table, and a set-up's piles as the page shows them."""

from ..engine.cards import Card, symbol
from ..engine.draft import Draft
from ..engine.position import Position, awaited
from ..engine.rules import STOCK, Piles, Rules
from .messages import DraftPile, PileView
from .scene import pile_view
from .words import capitalised, counted, pile_name

_FROM_THE_TOP = ("on top of", "second from the top of", "third from the top of")


def placed(rules: Rules, piles: Piles) -> dict[str, str]:
    """Each card that has been seen, with the name of its pile."""
    places = zip(rules.board.places, piles, strict=True)
    return {str(card): place.name for place, pile in places for card in pile if card.seen}


def question(position: Position) -> tuple[str, str] | None:
    """What to ask about the next card of a real deck, and the name of its pile."""
    if not (waiting := awaited(position)):
        return None
    number = next(at for at, pile in enumerate(position.piles) if waiting[0] in pile)
    place, pile = position.rules.board.places[number], position.piles[number]
    depth = len(pile) - 1 - pile.index(waiting[0])
    where = "face up in" if place.spread == "down" else _FROM_THE_TOP[depth]
    return f"Which card is {where} {place.label}?", place.name


def draft_scene(draft: Draft) -> list[PileView]:
    """Any card that shows can be dragged anywhere."""
    places, views = draft.rules.board.places, []
    for place, pile in zip(places, draft.piles, strict=True):
        views.append(view := pile_view(place, pile, draft.slots))
        for index, card in enumerate(view["cards"]):
            if "face" in card and (place.spread == "down" or index == len(pile) - 1):
                card["lift"], card["to"] = index, [at.name for at in places if at is not place]
        view["label"] = f"{pile_name(place)}: {_contents(draft, len(views) - 1)}"
    return views


def draft_piles(draft: Draft) -> list[DraftPile]:
    return [
        {
            "title": pile_name(place),
            "contents": capitalised(_contents(draft, number)),
            "faceDown": sum(not card.seen for card in draft.piles[number])
            if draft.takes_face_down(number)
            else None,
        }
        for number, place in enumerate(draft.rules.board.places)
    ]


def _contents(draft: Draft, number: int) -> str:
    pile = draft.piles[number]
    named: list[Card] = [card for card in pile if card.seen]
    unnamed, cards = len(pile) - len(named), " ".join(map(symbol, named))
    if number == STOCK:
        rest = f"{counted(unnamed, 'card')} not named" * bool(unnamed)
        cards = f"{' '.join(map(symbol, named[::-1]))} in the order turned" * bool(named)
        return ", and ".join(filter(None, (cards, rest))) or "empty"
    return ", ".join(filter(None, (f"{unnamed} face down" * bool(unnamed), cards))) or "empty"
