"""`advise`: the guide's next move, explained."""

from __future__ import annotations

from ...engine import referee
from ...engine.cards import Card
from ...engine.game import Game, position_of
from ...engine.position import Position
from ...engine.rules import STOCK
from ..registry import study_of
from .claims import Advice
from .deciding import decide


def advise(position: Position | Game) -> Advice | None:
    """What the tips say to do next, or None if the game is won or nothing useful is left.

    It uses only the cards that the player has seen.
    """
    position = position_of(position)
    plan = decide(position)
    if plan is None:
        return None
    reason, held_back = study_of(position.rules).explain(position, plan)
    look, pile = _where_to_look(position, plan.first.card, held_back)
    return Advice(plan.first, reason.text, reason.tip, look, (pile,), reason.claims)


def _where_to_look(
    position: Position, moved: Card | None, held_back: Card | None
) -> tuple[str, str]:
    places, card = position.rules.board.places, moved or held_back
    if card is None:
        stock = places[STOCK]
        return f"Does any move on the table help? If not, look to {stock.label}.", stock.name
    place = places[referee.locate(position.piles, card)[0]]
    question = "What can you do there?" if moved else "Is the move there worth making yet?"
    return f"Look at {place.label}. {question}", place.name
