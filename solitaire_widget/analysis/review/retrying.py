"""What to tell a learner about each move of a second attempt."""

from typing import Literal, NamedTuple

from ...engine.tree import GameTree, Node, step_of
from ...scheduler import Steps, time_limit, until
from ..loading import sampler_class
from ..solver import solve_position
from .corrections import lesson
from .judging import Judgement, judge
from .turning_point import BUDGETS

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
    judgement = (yield from until(time_limit(_SECONDS), judge(position, move))) or Judgement(
        "unclear"
    )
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
