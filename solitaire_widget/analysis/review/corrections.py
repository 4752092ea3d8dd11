"""Says why one move was better than another, in a review and at each move of a retry.

The reason never peeks. Only a retry's last sentence comes from the solver.
"""

from typing import Literal, NamedTuple

from ...engine.cards import the
from ...engine.moves import DRAW, Move
from ...engine.position import Position
from ...engine.rules import STOCK, WASTE
from ...engine.tree import GameTree, Node, step_of
from ...scheduler import Steps, time_limit, until
from ...views.words import capitalised, doing
from ..claims import Slip
from ..coach import advise, mistake_in
from ..loading import sampler_class
from ..registry import study_of
from ..solver import solve_position
from .judging import Judgement, fair_line, is_aside, judge
from .turning_point import BUDGETS

COACH_SAYS = "The coach would say:"
TIP_AGAINST = {
    "early-draw": "table-first",
    "empty-without-king": "keep-column",
    "rush-foundations": "even-foundations",
    "ignore-big-columns": "deepest-column",
    "first-legal-move": "reveal",
}


class Lesson(NamedTuple):
    line: tuple[Move, ...]
    """The better move, and how it goes on."""
    instead: str
    """'move the 9♣ onto the 10♥'."""
    why: str
    tip: str


def lesson(position: Position, played: Move, better: Move) -> Steps[Lesson]:
    line = yield from fair_line(position, better)
    tip, why = _reason(position, played, line)
    return Lesson(line, course_of_action(position, played, line), capitalised(why), tip)


def lesson_of(position: Position, played: Move, slip: Slip) -> Lesson:
    line = (slip.better,)
    instead = course_of_action(position, played, line)
    return Lesson(line, instead, slip.reason, TIP_AGAINST[slip.mistake])


def act(position: Position, move: Move) -> str:
    """'moving the 7♠ onto the 8♥', 'drawing past the 5♦'."""
    if move.card:
        verb, rest = doing(move).split(" ", 1)
        return f"{verb.removesuffix('e')}ing {rest}"
    verb, waste = _stock_verb(position, move), position.piles[WASTE]
    if move == DRAW:
        return f"{verb}ing past {the(waste[-1])}" if waste else f"{verb}ing"
    return verb.replace("turn", "turning", 1)


def course_of_action(position: Position, played: Move, line: tuple[Move, ...]) -> str:
    """What a line does in place of the move played, as an instruction."""
    first = line[0]
    leave = f"leave {the(played.card)} where it is" if played.card else ""
    if first.card and is_aside(position, first, played) and first.card is not played.card:
        return f"{leave} and {doing(first)}" if leave else f"first {doing(first)}"
    if first.card:
        return doing(first)
    wanted = next((move.card for move in line if move.card), None)
    piles, verb = position.piles, _stock_verb(position, first)
    if wanted and wanted is not played.card and wanted in piles[STOCK] + piles[WASTE]:
        verb = f"{_stock_verb(position, DRAW)} on to {the(wanted)}"
    return f"{leave} and {verb}" if leave else verb


def _stock_verb(position: Position, move: Move) -> str:
    if move == DRAW:
        return study_of(position.rules).draw_verb
    return f"turn {position.rules.board.places[WASTE].label} over"


def _reason(position: Position, played: Move, line: tuple[Move, ...]) -> tuple[str, str]:
    better, slip, advice = line[0], mistake_in(position, played), advise(position)
    if slip and slip.better == better:
        return TIP_AGAINST[slip.mistake], slip.reason
    if advice and advice.move == better and not is_aside(position, better, played):
        held_back = played.card and the(played.card) in advice.reason
        if better.card or held_back:
            return advice.tip, f"{COACH_SAYS} “{advice.reason}”"
    return study_of(position.rules).why_worse(position, played, line)


_SECONDS = 8
_PROSPECTS = {
    "winnable": "The game can still be won.",
    "unwinnable": "As the cards lie, the game is now lost.",
    "unknown": "The solver cannot tell whether the game can still be won.",
}


class Feedback(NamedTuple):
    text: str
    tone: Literal["good", "bad", "unsure"]


def assess(tree: GameTree, node: Node) -> Steps[Feedback]:
    """Judge a move on what could be seen, then say what the solver thinks."""
    yield from sampler_class(tree.rules)
    position, move = step_of(node)
    verdict = (yield from solve_position(tree, node.position, _SECONDS, BUDGETS[-1])).verdict
    judged = yield from until(time_limit(_SECONDS), judge(position, move))
    judgement = judged or Judgement("unclear")
    prospect = _PROSPECTS[verdict]
    if verdict == "unwinnable":
        before = (yield from solve_position(tree, position, _SECONDS, BUDGETS[1])).verdict
        prospect = {
            "winnable": f"{prospect} Undo to try another way.",
            "unwinnable": "The game was already lost before this move.",
            "unknown": prospect,
        }[before]
    if judgement.better:
        why = (yield from lesson(position, move, judgement.better)).why
        return Feedback(f"There is a better move. {why} {prospect}", "bad")
    praise = "Good move." if verdict == "winnable" else "A reasonable move."
    opinion = praise if judgement.kind == "sound" else "No move is clearly better."
    return Feedback(f"{opinion} {prospect}", "good" if verdict == "winnable" else "unsure")
