"""Says why one move was better than another, in a review and at each move of a retry.

The reason never peeks. Only a retry's last sentence comes from the solver.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...engine.cards import the
from ...engine.errors import MoveError
from ...engine.moves import Move
from ...engine.position import Position, Stock, blind
from ...engine.tree import GameTree, Node, step_of
from ...scheduler import Steps, time_limit, until
from ...views.words import act, capitalised, doing, in_words
from ..claims import Line, Slip
from ..coach import advise, is_coachs_move, mistake_in
from ..costs import drawback, spoiled_by
from ..loading import sampler_class
from ..registry import study_of
from ..solver import FILLER, solve_position
from .judging import Judgement, fair_line, is_aside, judge
from .turning_point import BUDGETS

COACH_SAYS = "The coach's advice before the move:"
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
    return Lesson(line, course_of_action(position, played, line), why, tip)


def lesson_of(position: Position, played: Move, slip: Slip) -> Lesson:
    line = (slip.better,)
    instead = course_of_action(position, played, line)
    return Lesson(line, instead, slip.reason, TIP_AGAINST[slip.mistake])


def course_of_action(position: Position, played: Move, line: Line) -> str:
    """What a line does in place of the move played, as an instruction.

    It goes as far as the move that matters, the one that the move played rules out, and skips no
    move of a card on the way.
    """
    spoiled = spoiled_by(position, played, line)
    if spoiled and _can_come_first(position, spoiled, line[: line.index(spoiled)]):
        return doing(spoiled)
    first = line[0]
    wanted = spoiled or next((move for move in line if move.card), first)
    steps = [*_steps(position, line[: line.index(wanted) + 1])]
    if first.card is None and wanted.card in (None, played.card):
        steps = [in_words(position, first)]
    if first.card is None or (is_aside(position, first, played) and first.card is not played.card):
        if played.card:
            link = "," if " and " in steps[0] else " and"
            steps[0] = f"leave {the(played.card)} where it is{link} {steps[0]}"
        elif first.card:
            steps[0] = f"first {steps[0]}"
    return ", then ".join(steps)


def _steps(position: Position, line: Line) -> Iterator[str]:
    in_stock, has_turned = Stock.of(position).cards, False
    for move in line:
        if move.card and has_turned and move.card in in_stock:
            card = the(move.card)
            yield f"{position.rules.draw_verb} on to {card} and {doing(move).replace(card, 'it')}"
        elif move.card:
            yield doing(move)
        has_turned = move.card is None


def _can_come_first(position: Position, move: Move, others: Line) -> bool:
    """Whether it is the same to make the move before the others, and not after them."""
    try:
        return blind(position, move, *others) == blind(position, *others, move)
    except MoveError:
        return False


def _reason(position: Position, played: Move, line: Line) -> tuple[str, str]:
    better, slip, advice = line[0], mistake_in(position, played), advise(position)
    if slip and slip.better == better:
        return TIP_AGAINST[slip.mistake], slip.reason
    found = drawback(position, played, line)
    agrees = advice and advice.move == better and not is_aside(position, better, played)
    if advice and agrees and not (found and found.spoiled):
        held_back = played.card and the(played.card) in advice.reason
        if better.card or held_back:
            return advice.tip, f"{COACH_SAYS} “{advice.reason}”"
    if found:
        return found.tip, found.reason
    worse = "does worse in trial games, with the unseen cards dealt at random"
    return study_of(position.rules).tips["waits"], f"{capitalised(act(position, played))} {worse}."


_SECONDS = 8
_PROSPECTS = {
    "winnable": "The game can still be won.",
    "unwinnable": "As the cards lie, the game is now lost.",
    "unknown": "The solver cannot tell whether the game can still be won.",
}
YOUR_MOVE = "Your move again."
_OUTLOOKS = {
    **_PROSPECTS,
    "unwinnable": "As the cards lie, the game is already lost here, whatever you play.",
}
Tone = Literal["good", "bad", "unsure"]


class Feedback(NamedTuple):
    text: str
    tone: Tone


def assess(tree: GameTree, node: Node) -> Steps[Feedback]:
    """Judge a move on what could be seen, then say what the solver thinks.

    At the root of the tree there is no move yet, and only the solver speaks.
    """
    found = yield from solve_position(tree, node.position, _SECONDS, BUDGETS[-1])
    verdict, caveat = found.verdict, f" {FILLER}" if found.rests_on_filler else ""
    tone: Tone = "good" if verdict == "winnable" else "unsure"
    if node is tree.root:
        return Feedback(f"{YOUR_MOVE} {_OUTLOOKS[verdict]}{caveat}", tone)
    yield from sampler_class(tree.rules)
    position, move = step_of(node)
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
        though = ", though the coach would play yours" if is_coachs_move(position, move) else ""
        return Feedback(f"There is a better move{though}. {why} {prospect}{caveat}", "bad")
    praise = "Good move." if verdict == "winnable" else "A reasonable move."
    opinion = praise if judgement.kind == "sound" else "No move is clearly better."
    return Feedback(f"{opinion} {prospect}{caveat}", tone)
