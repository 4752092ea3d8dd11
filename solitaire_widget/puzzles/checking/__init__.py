"""`check_game`: is what a record says true, and is its puzzle fair?

Budgets are counted in samples and states, so a record gets the same findings every time.
"""

from __future__ import annotations

from collections.abc import Iterator

from ...engine.errors import RecordError, UnsupportedError
from ...engine.game import Game
from ...engine.tree import Node
from ..counted import Counted
from ..goals import Win
from ..marked import Marked
from ..puzzle import Exercise
from ..questions import Question
from ..reading import is_puzzle, read_puzzle
from .answers import check_answers
from .findings import Finding
from .marks import check_marks
from .targets import check_counted, check_win
from .texts import check_comments, check_wording

__all__ = ["Finding", "check_game"]


def check_game(game: Game) -> list[Finding]:
    """Everything that is wrong with a record. Marks and most goals load Numba."""
    findings = [*check_comments(game.tree.root)]
    try:
        puzzle = read_puzzle(game) if is_puzzle(game) else None
    except RecordError as error:
        return [*findings, Finding(str(error))]
    if puzzle:
        findings += check_wording(puzzle, game.headers)
    try:
        findings += _check_play(game, puzzle)
    except UnsupportedError as error:
        findings.append(Finding(f"{error} So the marks cannot be checked."))
    return [*dict.fromkeys(findings)]


def _check_play(game: Game, puzzle: Exercise | Question | None) -> Iterator[Finding]:
    if not isinstance(puzzle, Exercise):
        yield from check_marks(game.tree, game.tree.root.descendants())
        return
    goal = puzzle.goal
    weighed: set[Node] = set()
    judged = weighed.add
    if isinstance(goal, Marked):
        yield from check_answers(goal, judged)
    elif isinstance(goal, Counted):
        yield from check_counted(puzzle, goal, judged)
    elif isinstance(goal, Win):
        yield from check_win(puzzle, goal)
    yield from check_marks(goal.tree, (n for n in goal.tree.root.descendants() if n not in weighed))
