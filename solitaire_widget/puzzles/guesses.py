"""Judges a move in a replay's Guess the move. The cards stay as they are unless it is "solved"."""

from collections.abc import Sequence

from ..analysis.coach import is_coachs_move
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
        praise = "That is one of the moves to find." if answers[1:] else "Yes, that is the move."
        if noted is not node.child(move):
            praise += " The game's own comes to the same."
        return Verdict("solved", praise), noted
    answer, mark = answers[0], noted.note.mark if noted else ""
    line = tuple(step_of(step)[1] for step in answer.main_line())
    if answer.note.mark not in GOOD and not _is_faulted(position, move, noted, answer):
        went = f"The game itself went another way, by {act(position, line[0])}."
        return Verdict("solved", went), noted or answer
    why = noted and noted.note.comment and f"After {act(position, move)}: {noted.note.comment}"
    if not is_studied(position.rules):
        return Verdict("again", plain(why or f"That {NO_REASON}")), answer
    why = why or unlabelled(blame(position, move, line))
    status, why, _ = rejection(position, move, noted, why)
    why = plain(why, position.rules.draw_verb)
    why += "." * why[-1].isalpha()  # after a tip's title, since the question follows
    return Verdict(status if mark in BAD else "again", why), answer


def _is_faulted(position: Position, move: Move, noted: Node | None, played: Node) -> bool:
    """Where no move is marked good: whether the record or the coach prefers the one played."""
    if noted:
        return noted.note.mark.startswith("?")
    if is_coachs_move(position, move):
        return False
    is_backed = bool(played.note.comment) or is_coachs_move(position, step_of(played)[1])
    return is_backed or can_be_reversed(position, move)
