"""Recognises the five beginner mistakes of Klondike, from the cards seen."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...engine import referee
from ...engine.cards import KING, PACK, Card, the
from ...engine.klondike import FOUNDATION_OF
from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ..registry import has_slips
from .claims import Claim, Reason, about, because, card_in, doing, face_down, of_line
from .deciding import decide
from .klondike_guide import LOOK_AHEAD, deepest_turn, helps_to_turn, use_of
from .klondike_reasons import why_unsafe
from .lookahead import shortest_line
from .plan import Plan
from .survey import Columns, Survey, fits


@dataclass(frozen=True)
class Slip:
    mistake: str
    """Its id, such as 'early-draw'."""
    reason: str
    better: Move
    """What to play instead, in the position before the mistake."""
    _claims: tuple[Claim, ...] = field(repr=False)


def mistake_in(position: Position, move: Move) -> Slip | None:
    """The beginner mistake that `move` would be in `position`, if any. Only Klondike has them.

    Raises MoveError if the move is not legal.
    """
    move, piles = referee.make(position.rules, position.piles, move)
    if not has_slips(position.rules):
        return None
    table, plan = Survey(position), decide(position)
    if plan is None or not table.waiting or _is_harmless(table, plan, move):
        return None
    best = deepest_turn(table)
    if move.card in table.waiting:
        reason = _shallow_turn(table, move, best)
    else:
        after = Survey(Position(position.rules, piles))
        if _leads_somewhere(table, after, best):
            return None
        reason = _emptied(table, move) or _rushed(table, plan, move)
        reason = reason or (_missed_turn(table, move, best) if best else None)
    return Slip(reason.tip, reason.text, best or plan.first, reason.claims) if reason else None


def _is_harmless(table: Survey, plan: Plan, move: Move) -> bool:
    if move == plan.first or move in plan.line:
        return True
    return move.card is not None and move == table.safely_up(move.card)


def _leads_somewhere(table: Survey, after: Survey, best: Move | None) -> bool:
    """Whether the move prepares a new turn of a card, and spoils none that was better."""
    before, now = ({run.head for run, _ in each.reveals()} for each in (table, after))
    if best:
        return best.card in now and bool(now - before)
    return bool(now or _helpers(after) - _helpers(table)) or _turns_soon(after) > _turns_soon(table)


def _helpers(table: Survey) -> set[Card]:
    return {card for card in table.stock.reachable_cards() if helps_to_turn(table, card)}


def _turns_soon(table: Columns) -> int:
    """Higher, the fewer moves on the table it takes to turn a card."""
    line = shortest_line(table, deepest_turn, steps=LOOK_AHEAD, take_down=True)
    return len(PACK) - len(line) if line else 0


def _shallow_turn(table: Survey, move: Move, best: Move | None) -> Reason | None:
    assert best is not None
    depth = {run.head: run.hidden for run in table.runs}
    card, deeper = card_in(move), card_in(best)
    if depth[card] == depth[deeper]:
        return None
    text = (
        f"{the(card)} lay on {face_down(depth[card])}, but {the(deeper)} lay on {depth[deeper]} "
        "and could also move. Dig where most cards are hidden."
    )
    depths = (about("hides", each, number=depth[each]) for each in (card, deeper))
    return because("ignore-big-columns", text, of_line("turns", best), *depths)


def _emptied(table: Survey, move: Move) -> Reason | None:
    card = move.card
    if not card or card.rank == KING or table.kings_ready():
        return None
    if not any(run.head is card for run in table.runs):
        return None
    text = f"Moving {the(card)} emptied a column, and no King is ready to fill it."
    return because("empty-without-king", text, of_line("empties", move), about("no-king-ready"))


def _rushed(table: Survey, plan: Plan, move: Move) -> Reason | None:
    card = move.card
    if not card or move.to != "f":
        return None
    if card is table.waste_top and plan.why in ("shift", "spare"):
        return None  # some stock card had to go
    heads = {run.head for run in table.runs}
    housed = {each for run in table.runs for each in table.cards_in(run)} - heads
    guests = [each for each in PACK if fits(each, card) and each not in housed]
    if all(each in table.piles[FOUNDATION_OF[each.suit]] for each in guests):
        return None
    risk, claims = why_unsafe(table, card)
    text = f"{the(card)} went up too soon: it turned nothing, and {risk}."
    return because("rush-foundations", text, of_line("turns-nothing", move), *claims)


def _missed_turn(table: Survey, move: Move, best: Move) -> Reason | None:
    instead, turns = f"you could {doing(best)} and turn a card", of_line("turns", best)
    if move.card is None:
        did = "You drew" if move == DRAW else "You turned the waste over"
        return because("early-draw", f"{did} while {instead}.", turns)
    nothing = of_line("turns-nothing", move)
    if move.card is not table.waste_top:
        text = f"Moving {the(move.card)} turned nothing, while {instead}."
        return because("first-legal-move", text, nothing, turns)
    if use_of(table, move.card) and move.to != best.to:
        return None  # both are worth playing, in either order
    text = f"You played {the(move.card)} from the waste while {instead}."
    return because("early-draw", text, nothing, turns)
