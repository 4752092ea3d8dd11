"""Judges a move in a replay's Guess the move. The cards stay as they are unless it is "solved"."""

from collections.abc import Sequence

from ..analysis.coach import mistake_in
from ..analysis.registry import is_studied
from ..engine.moves import Move
from ..engine.position import Position, alike, can_be_reversed
from ..engine.tree import Node, step_of
from ..records.comments import plain
from ..views.words import act
from .verdicts import BAD, GOOD, NO_REASON, Verdict, blame, rejection, unlabelled


def judge_guess(node: Node, answers: Sequence[Node], move: Move) -> tuple[Verdict, Node]:
    """The verdict, and the move that the replay goes on with once the question is passed.

    Only a move that the record marks as a mistake is "wrong".
    """
    position = node.position
    twins = (child for child in node.children if alike(position, step_of(child)[1], move))
    noted = node.child(move) or min(twins, key=lambda twin: twin not in answers, default=None)
    if noted and noted in answers:
        return Verdict("solved", "Yes, that is the move."), noted
    answer, mark = answers[0], noted.note.mark if noted else ""
    line = tuple(step_of(step)[1] for step in answer.main_line())
    is_faulted = mark.startswith("?") if noted else _is_plainly_worse(position, move, line[0])
    if answer.note.mark not in GOOD and not is_faulted:
        went = f"No move is marked as the best here. The game went on by {act(position, line[0])}."
        return Verdict("solved", went), noted or answer
    why = noted and noted.note.comment and f"After {act(position, move)}: {noted.note.comment}"
    if not is_studied(position.rules):
        return Verdict("again", plain(why or f"That {NO_REASON}")), answer
    why = why or unlabelled(blame(position, move, line))
    status, why, _ = rejection(position, move, noted, why)
    return Verdict(status if mark in BAD else "again", plain(why, position.rules.draw_verb)), answer


def _is_plainly_worse(position: Position, move: Move, played: Move) -> bool:
    slip = mistake_in(position, move)
    return can_be_reversed(position, move) or bool(slip and alike(position, slip.better, played))
