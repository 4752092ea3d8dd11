"""Puts the planner's next move into words, with what is left of its plan."""

from collections.abc import Callable

from ...engine.cards import Card, symbol, the
from ...engine.errors import listed
from ...engine.moves import DRAW, Move, card_in
from ...engine.position import Position, Stock, blind
from ...views.words import counted, doing, face_down
from ..claims import Claim, Line, Plan, Reason, about, because, of_line
from .layout import Layout
from .planner import LONGEST_PLAN, play_the_cheapest_plan, spelled_out

_SPELLED_OUT = 5


def explain(position: Position, plan: Plan, move: Move) -> Reason:
    """`plan` holds the moves of cards that are still to make, and `move` comes next."""
    turn = "Draw" if move == DRAW else "Turn the waste over"
    if not plan.line:
        text = f"{turn}: see the whole stock before you play from it."
        return because("make-a-plan", text, about("unseen-ahead"))
    reason = _REASONS[plan.why](position, plan)
    if move.card:
        return reason
    card = card_in(plan.first)
    text = f"{turn}, and head for {the(card)}. {reason.text}"
    return because(reason.tip, text, about("reachable", card), *reason.claims)


def _safe(position: Position, plan: Plan) -> Reason:
    *slide, last = plan.line
    card, safe = card_in(last), about("safe", card_in(last))
    if slide:
        text = f"{doing(slide[0])}: then {the(card)} can go up, and no card will need it."
        return because("even-foundations", text, safe, of_line("legal", *plan.line))
    text = f"{the(card)} is safe to send up: no card will need it."
    if keys := _keys_left(position, plan):
        return because("keep-keys", f"{text} {keys.text}", safe, *keys.claims)
    return because("aces-twos" if card.rank <= 2 else "even-foundations", text, safe)


def _turn(position: Position, plan: Plan) -> Reason:
    table, card = Layout.of(position), card_in(plan.line[-1])
    depth = next(n for n, run in zip(table.hidden, table.runs, strict=True) if card in run)
    claims = of_line("turns", *plan.line), about("hides", card, number=depth)
    if len(plan.line) == 1 and plan.why == "turn":
        tip = "deepest-column" if any(other < depth for other, _ in table.turns()) else "reveal"
        text = f"{doing(plan.first)}: it turns a card, in a column that hides {depth}."
        return because(tip, text, *claims)
    if len(plan.line) == 1:
        text = f"{doing(plan.first)}: that ends the plan, and turns a card."
        return because("make-a-plan", text, claims[0])
    text = f"The plan is for {the(card)}, on {face_down(depth)}: {_in_short(plan.line)}."
    if more := _shift(position, plan) or _keys_left(position, plan):
        return because(more.tip, f"{text} {more.text}", *claims, *more.claims)
    return because("make-a-plan", text, *claims)


def _count_out(position: Position, plan: Plan) -> Reason:
    text = f"You know every card, and this order empties the stock: {_in_short(plan.line)}."
    return because("count-out", text, about("stock-seen"), of_line("clears-stock", *plan.line))


def _loosen(position: Position, plan: Plan) -> Reason:
    text, claims = f"play from the stock: {_in_short(plan.line)}.", [of_line("legal", *plan.line)]
    if len(plan.line) == 1 and _has_no_plan(position):
        text = f"No plan of up to {LONGEST_PLAN} steps turns a card, so {text}"
        claims.append(about("no-plan"))
    if keys := _keys_left(position, plan):
        return because("keep-keys", f"{text} {keys.text}", *claims, *keys.claims)
    return because("make-a-plan", text, *claims)


def _has_no_plan(position: Position) -> bool:
    """Asked again, since the moves that led to the stock card may have brought a plan nearer."""
    table = Layout.of(position)
    return any(table.hidden) and not play_the_cheapest_plan(table)


def _shift(position: Position, plan: Plan) -> Reason | None:
    """If the next stock card of the plan is played to bring up the one after it."""
    stock = Stock.of(position)
    cards = [move.card for move in plan.line if move.card and move.card in stock.cards]
    if len(cards) < 2 or cards[1] in stock.reachable_cards():
        return None
    text = f"Playing {the(cards[0])} brings up {the(cards[1])}."
    return because("shift-threes", text, about("brings-up", *cards[:2]))


def _keys_left(position: Position, plan: Plan) -> Reason | None:
    stock = Stock.of(position)
    if stock.draw == 1 or not any(move.card in stock.cards for move in plan.line):
        return None
    keys = tuple(Layout.of(blind(position, *spelled_out(position, plan))).keys())
    if not keys:
        return None
    text = f"That leaves {listed([*map(the, keys)])} as {'keys' if keys[1:] else 'a key'}."
    return because("keep-keys", text, Claim("keys", keys, plan.line))


def _in_short(line: Line) -> str:
    """'7♦ onto 8♣, A♠ up, K♥ to an empty column'."""
    shown = line if len(line) <= _SPELLED_OUT else line[: _SPELLED_OUT - 1]
    words = ", ".join(f"{symbol(card_in(move))} {_where(move.to)}" for move in shown)
    return words if shown is line else f"{words} and {counted(len(line) - len(shown), 'more move')}"


def _where(to: Card | str | None) -> str:
    if isinstance(to, Card):
        return f"onto {symbol(to)}"
    return "up" if to == "f" else "to an empty column"


_REASONS: dict[str, Callable[[Position, Plan], Reason]] = {
    "safe": _safe,
    "turn": _turn,
    "plan": _turn,
    "count-out": _count_out,
    "loosen": _loosen,
}
