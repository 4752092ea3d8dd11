"""Judges a move in a replay's Guess the move. The cards stay as they are unless it is "solved"."""

from collections.abc import Sequence

from ..analysis.coach import mistake_in
from ..analysis.registry import is_studied
from ..engine.moves import Move
from ..engine.position import alike, can_be_reversed
from ..engine.tree import Node, step_of
from ..records.comments import plain
from ..views.words import act, capitalised
from .verdicts import BAD, GOOD, NO_REASON, Verdict, blame, rejection


def judge_guess(node: Node, answers: Sequence[Node], move: Move) -> tuple[Verdict, Node]:
    """The verdict, and the move that the replay goes on with once the question is passed.

    Only a move that the record marks as a mistake is "wrong".
    """
    position = node.position
    twins = (child for child in node.children if alike(position, step_of(child)[1], move))
    noted = node.child(move) or min(twins, key=lambda twin: twin not in answers, default=None)
    if noted and noted in answers:
        return Verdict("solved", "Yes, that is the move."), noted
    answer, subject = answers[0], capitalised(act(position, move))
    mark, comment = (noted.note.mark, noted.note.comment) if noted else ("", "")
    is_faulted = "?" in mark.removeprefix("!") or can_be_reversed(position, move)
    if answer.note.mark not in GOOD and not (is_faulted or mistake_in(position, move)):
        went = act(position, step_of(answer)[1])  # nobody has called that one better
        return Verdict("solved", f"{subject} is playable too. The game went on by {went}."), answer
    if comment:
        why = f"After {act(position, move)}: {comment}"
    elif is_studied(position.rules):
        why = blame(position, move, tuple(step_of(step)[1] for step in answer.main_line()))
    else:
        why = f"{subject} {NO_REASON}"
    status = rejection(position, move, noted, why) if is_studied(position.rules) else None
    is_wrong = mark in BAD and (status is None or status.status == "wrong")
    return Verdict("wrong" if is_wrong else "again", plain(status.why if status else why)), answer
