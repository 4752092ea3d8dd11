"""What to tell a learner about each move of a second attempt."""

from __future__ import annotations

import threading
from time import monotonic
from typing import Literal, NamedTuple

from ...engine.tree import GameTree, Node, step_of
from ..loading import sampler_class
from ..solver import solve_position
from .corrections import lesson
from .judging import judge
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


def assess(tree: GameTree, node: Node, cancel: threading.Event) -> Feedback | None:
    """Judge a move on what could be seen, then say what the solver thinks. None if cancelled."""
    if sampler_class(tree.rules, cancel.is_set) is None:
        return None
    position, move = step_of(node)
    verdict = solve_position(tree, node.position, _SECONDS, BUDGETS[-1], cancel=cancel).verdict
    deadline = monotonic() + _SECONDS
    judgement = judge(position, move, lambda: cancel.is_set() or monotonic() > deadline)
    if cancel.is_set():
        return None
    prospect = _PROSPECTS[verdict]
    if verdict == "unwinnable":
        before = solve_position(tree, position, _SECONDS, BUDGETS[1], cancel=cancel).verdict
        prospect = {
            "winnable": f"{prospect} Undo to try another way.",
            "unwinnable": "The game was already lost before this move.",
            "unknown": prospect,
        }[before]
    if judgement.better:
        why = lesson(position, move, judgement.better).why
        return Feedback(f"There is a better move. {why} {prospect}", "bad")
    praise = "Good move." if verdict == "winnable" else "A reasonable move."
    opinion = praise if judgement.kind == "sound" else "No move is clearly better."
    return Feedback(f"{opinion} {prospect}", "good" if verdict == "winnable" else "unsure")
