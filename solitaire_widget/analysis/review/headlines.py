"""The sentences that sum a game up."""

from __future__ import annotations

from ...engine.tree import Node, step_of
from ...records.comments import TIPS
from ...views.words import counted
from .choices import coach_move
from .course import Course
from .lessons import Lesson, act

NOTHING_STOOD_OUT = "No move stood out as good or bad."
LOST_FROM_THE_DEAL = "This game was lost from the deal: no way of playing it wins."


def won(moves: int) -> str:
    return f"You won in {counted(moves, 'move')}."


def still_winnable(moves: int) -> str:
    if not moves:
        return "No move has been played, and this deal can be won."
    return f"The game could still be won when you stopped, after move {moves}."


def mistake(node: Node, taught: Lesson) -> str:
    position, move = step_of(node)
    what = "subtle mistake" if coach_move(position) == move else "mistake"
    return (
        f"A {what} at move {node.depth} lost the game: instead of {act(position, move)}, "
        f"{taught.instead} ({TIPS[taught.tip].title})."
    )


def bad_luck(node: Node) -> str:
    return (
        f"Bad luck at move {node.depth}: {act(*step_of(node))} was reasonable on what you could "
        "see, but as the cards lay it lost the game."
    )


def unclear(node: Node) -> str:
    return (
        f"The game was lost at move {node.depth}, by {act(*step_of(node))}, but it is unclear "
        "whether that was a mistake or bad luck."
    )


def undecided(course: Course) -> str:
    low, high = course.last_winnable, course.first_lost
    if high > course.moves:
        known = f", though it could {_when(low)}" if low >= 0 else ""
        return f"Undecided: the solver cannot tell whether the game can still be won{known}."
    if low < 0:
        return (
            f"Undecided: the game was lost by move {high}, but the solver cannot tell whether "
            "it could ever be won."
        )
    return (
        f"Undecided: the game was lost between moves {low + 1} and {high}, but the solver cannot "
        "tell at which."
    )


def _when(step: int) -> str:
    return f"after move {step}" if step else "at the deal"
