"""Puts a Vegas plan into words. Where the reason is Klondike's, so are the words."""

from ...engine.cards import Card, the
from ...engine.errors import listed
from ...engine.klondike import VEGAS_CARD
from ...engine.moves import DRAW, card_in
from ...views.words import doing
from ..claims import Plan, Reason, about, because, of_line
from ..klondike.reasons import FOR_A_CARD
from ..klondike.survey import Survey

_MOST_NAMED = 3


def explain(table: Survey, plan: Plan) -> tuple[Reason, Card | None]:
    """The reason, and the card that was held back if one was."""
    held_back = table.waste_top if plan.why == "leave" else None
    return (_REASONS.get(plan.why) or FOR_A_CARD[plan.why])(table, plan), held_back


def _take(table: Survey, plan: Plan) -> Reason:
    card, stock = card_in(plan.first), table.stock
    if stock.redeals == 0:
        text = f"{doing(plan.first)}: no later pass will bring it back."
        return because("take-what-fits", text, about("gone", card))
    if not stock.comes_back(stock.turned - 1):
        text = f"{doing(plan.first)}: if you leave it, the next pass buries it in its three."
        return because("take-what-fits", text, about("gone", card))
    text = f"{doing(plan.first)}: passes are few, and playing it uncovers or shifts other cards."
    if len(stock.cards) == 1:
        text = f"{doing(plan.first)}: it is the last card of the stock."
    return because("take-what-fits", text, of_line("legal", plan.first))


def _leave(table: Survey, plan: Plan) -> Reason:
    assert table.waste_top is not None
    cards = plan.cards[:_MOST_NAMED]
    them = "them" if cards[1:] else "that"
    text = (
        f"Leave {the(table.waste_top)} for now. Taking what fits after it, you get to play "
        f"{listed([*map(the, cards)])}. Take it too and, on the cards seen, you miss {them}."
    )
    line = of_line("legal", *plan.turns, *plan.line)
    return because("count-the-passes", text, line, about("in-stock", *cards))


def _turn(plan: Plan) -> str:
    return "Draw" if plan.first == DRAW else "Turn the waste over"


def _look(table: Survey, plan: Plan) -> Reason:
    text = f"No move turns a card{' or plays from the waste' * bool(table.waste_top)}."
    text += f" {_turn(plan)}: the stock has cards you have not seen."
    return because("table-first", text, about("no-turn"), about("unseen-ahead"))


def _coming(table: Survey, plan: Plan) -> Reason:
    card = card_in(plan.line[-1])
    how = "you can make a place for it" if plan.line[1:] else "you can play it"
    text = f"No move turns a card. {_turn(plan)}: {the(card)} is coming, and {how}."
    if plan.first != DRAW and table.stock.redeals == 1:
        text += " This will be your last pass."
    claims = about("no-turn"), about("reachable", card), of_line("legal", *plan.line)
    return because("table-first", text, *claims)


def _cash_in(_table: Survey, plan: Plan) -> Reason:
    then = f", so that {the(card_in(plan.line[-1]))} can go up" * bool(plan.line[1:])
    text = f"{doing(plan.first)}{then}: each card on the foundations scores {VEGAS_CARD}."
    return because("cash-in", text, of_line("legal", *plan.line))


def _prepare(table: Survey, plan: Plan) -> Reason:
    reason = FOR_A_CARD[plan.why](table, plan)
    is_for_the_waste = plan.line[-1].card is table.waste_top
    return reason._replace(tip="take-what-fits") if is_for_the_waste else reason


_REASONS = {
    "take": _take,
    "leave": _leave,
    "prepare": _prepare,
    "look": _look,
    "coming": _coming,
    "cash-in": _cash_in,
}
