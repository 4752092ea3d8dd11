"""Finds how long a game stayed winnable. This half of a review sees every card."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from time import monotonic
from typing import Literal, NamedTuple

from ...engine.moves import Move
from ...engine.position import Position
from ...engine.tree import GameTree
from ...scheduler import Steps, Stop
from ...views.words import capitalised
from ..solver import Solution, solve_position

BUDGETS = (100_000, 1_000_000, 8_000_000)
"""States a search, round by round. Cheap answers come first, and often settle the dear ones."""
MOST_STATES, MOST_SECONDS = 24_000_000, 15


class Stretch(NamedTuple):
    """The positions after moves `first` to `last`. The deal is move 0."""

    state: Literal["winnable", "unknown", "lost"]
    first: int
    last: int


@dataclass
class Course:
    """A win from any position is a win from those before it, so two numbers tell the story."""

    moves: int
    last_winnable: int
    """-1 if no position is known to be winnable."""
    first_lost: int
    """Beyond the last move if none is known to be lost."""
    win: Solution | None = None
    """From the last winnable position."""

    @property
    def winning_line(self) -> tuple[Move, ...]:
        return self.win.moves if self.win else ()

    @property
    def settled(self) -> bool:
        return self.first_lost == self.last_winnable + 1

    @property
    def turning_point(self) -> int | None:
        return self.first_lost if self.settled and 0 < self.first_lost <= self.moves else None

    def stretches(self) -> list[Stretch]:
        every = (
            Stretch("winnable", 0, self.last_winnable),
            Stretch("unknown", self.last_winnable + 1, self.first_lost - 1),
            Stretch("lost", self.first_lost, self.moves),
        )
        return [stretch for stretch in every if stretch.first <= stretch.last]


def trace(tree: GameTree, positions: Sequence[Position], stop: Stop) -> Steps[Course]:
    """Bisect a game's positions. A search that runs out moves neither bound."""
    course = Course(len(positions) - 1, -1, len(positions))
    states, deadline = MOST_STATES, monotonic() + MOST_SECONDS
    for budget in BUDGETS:
        unknown: list[int] = []
        while (step := _next_to_ask(course, unknown)) is not None:
            seconds = deadline - monotonic()
            if states <= 0 or seconds <= 0 or stop():
                return course
            found = yield from solve_position(tree, positions[step], seconds, budget, stop=stop)
            states -= found.states
            if found.verdict == "winnable":
                course.last_winnable, course.win = step, found
            elif found.verdict == "unwinnable":
                course.first_lost = step
            else:
                unknown.append(step)
    return course


def _next_to_ask(course: Course, unknown: list[int]) -> int | None:
    """The end, then the deal, then the middle of the widest gap that may hold an answer."""
    low, high = course.last_winnable, course.first_lost
    for end in (course.moves, 0):
        if low < end < high and end not in unknown:
            return end
    inside = sorted(step for step in unknown if low < step < high)
    gaps = list(pairwise([low, *inside, high]))
    if len(inside) > 2:  # what lies between several unknown positions is likely unknown too
        gaps = [gaps[0], gaps[-1]]
    low, high = max(gaps, key=lambda gap: gap[1] - gap[0])
    return (low + high) // 2 if high - low > 1 else None


def in_words(stretches: Sequence[Stretch]) -> str:
    """'Winnable up to move 19; lost from move 20.'"""
    if len(stretches) == 1:
        return f"{capitalised(stretches[0][0])} all the way through."
    (opening, _, until), *middle, (ending, since, _) = stretches
    parts = [f"{opening} up to move {until}" if until else f"{opening} at the deal"]
    for state, start, end in middle:
        parts.append(
            f"{state} at move {end}" if start == end else f"{state} from move {start} to {end}"
        )
    return capitalised("; ".join([*parts, f"{ending} from move {since}."]))
