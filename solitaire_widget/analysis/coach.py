"""The next move of the guide or the planner, its explanation, and the beginner mistakes."""

from ..engine.cards import Card
from ..engine.game import Game, position_of
from ..engine.klondike import Klondike
from ..engine.moves import Move
from ..engine.position import Position, after, alike, blind, place_of
from ..engine.rules import STOCK
from .claims import Advice, Plan, Slip, first_plan
from .klondike import planner as planning
from .klondike import planner_reasons
from .klondike.layout import Layout
from .registry import is_studied, study_of


def decide(position: Position) -> Plan | None:
    """The guide's plan, or None if the game is won or nothing useful is left."""
    return study_of(position.rules).decide(position)


def coach_move(position: Position) -> Move | None:
    plan = decide(position)
    return plan.first if plan else None


def is_coachs_move(position: Position, move: Move) -> bool:
    tip = coach_move(position) if is_studied(position.rules) else None
    return tip is not None and alike(position, tip, move)


def guide(position: Position | Game) -> Move | tuple[Move, ...] | None:
    """Follow the tips, in any of the games. `sw.advise` explains the same moves.

    The rules are in each game's guide.py, in the folders beside this file.
    """
    plan = decide(position_of(position))
    return plan.to_play() if plan else None


def planner(position: Position | Game) -> Move | tuple[Move, ...] | None:
    """Plan the stock by six rules, and answer with the whole plan. Elsewhere it is the guide.

    The rules are in klondike/planner.py, beside this file.
    """
    position = position_of(position)
    if not _can_plan(position):
        return guide(position)
    plan = first_plan(planning.RULES, Layout.of(position))
    moves = planning.spelled_out(position, plan) if plan else ()
    return moves[0] if len(moves) == 1 else moves or None


def _can_plan(position: Position) -> bool:
    return isinstance(position.rules, Klondike) and not position.rules.passes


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


def planned_advice(position: Position) -> dict[Position, Advice]:
    """The planner's advice here, and at each position on the way to the end of its plan."""
    if not _can_plan(position):
        return {position: advice} if (advice := advise(position)) else {}
    plan = first_plan(planning.RULES, Layout.of(position))
    if plan is None:
        return {}
    steps = {}
    for move in planning.spelled_out(position, plan):
        tip, text, claims = planner_reasons.explain(position, plan, move)
        look, pile = _where_to_look(position, move.card, None)
        steps[position] = Advice(move, text, tip, look, (pile,), claims)
        position = blind(position, move)
        plan = plan._replace(line=plan.line[1:]) if move.card else plan
    return steps


def _where_to_look(
    position: Position, moved: Card | None, held_back: Card | None
) -> tuple[str, str]:
    places, card = position.rules.board.places, moved or held_back
    if card is None:
        stock = places[STOCK]
        return f"Does any move on the table help? If not, look to {stock.label}.", stock.name
    place = place_of(position, card)
    question = "What can you do there?" if moved else "Is the move there worth making yet?"
    return f"Look at {place.label}. {question}", place.name


def mistake_in(position: Position, move: Move) -> Slip | None:
    """The beginner mistake that `move` would be, if any. Raises MoveError if it is not legal."""
    rules, (move, reached) = position.rules, after(position, move)
    slip_in = study_of(rules).slip_in if is_studied(rules) else None
    return slip_in(position, move, reached) if slip_in else None
