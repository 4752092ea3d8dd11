"""What all puzzles have, and those that are answered with moves."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import zip_longest

from ..engine.deals import Deal
from ..engine.game import Game
from ..engine.moves import Move, Moves, read_moves
from ..engine.position import Position
from ..engine.tree import step_of
from .goals import Attempt, Goal
from .lines import recorded
from .verdicts import Verdict
from .words import hints_for, praise


@dataclass(frozen=True)
class Puzzle:
    title: str
    """May be empty, as may `theme` and `level`."""
    prompt: str
    task: str
    """The goal in a few words, such as 'Turn 2 face-down cards in 4 moves.'"""
    theme: str
    """One of THEMES. It is a strong hint, so show it afterwards."""
    level: str
    start: Position = field(repr=False)
    opening: tuple[Move, ...] = field(repr=False)
    """The moves from the deal to the start."""
    written_hints: tuple[str, ...] = field(repr=False)
    _deal: Deal = field(repr=False)

    def new_game(self) -> Game:
        """A game that stands at the start and holds nothing of the answer."""
        return Game(self.start.variant, self._deal, moves=self.opening)


@dataclass(frozen=True)
class Exercise(Puzzle):
    """Each method takes all the moves made since the start, and raises MoveError on a bad one."""

    goal: Goal = field(repr=False)

    def judge(self, moves: Moves, *, search: bool = False) -> Verdict:
        """Judge the attempt so far. Ask after every move, and stop at anything but "go on".

        A `win` is wrong once the cards seen or the record show that it is lost. With `search`, the
        solver is asked too, which loads Numba: do that in the background. Other goals ignore it.
        """
        return self.goal.judge(self.attempt(moves), search)

    def solution(self, moves: Moves = ()) -> tuple[Move, ...]:
        """The moves that finish the attempt; () if it is over or no way is known.

        A `win` that the record does not finish from here asks the solver, which loads Numba.
        """
        return self.goal.solution(self.attempt(moves))

    def hints(self, moves: Moves = ()) -> tuple[str, ...]:
        """The author's until a card has moved, then where to look and what to play."""
        attempt = self.attempt(moves)
        if self.written_hints and not any(step_of(node)[1].card for node in attempt):
            return self.written_hints
        if line := self.goal.solution(attempt):
            return hints_for(self.goal.reached(attempt), line[0])
        return ("Take a move back, and look again.",)

    def walkthrough(self) -> tuple[tuple[Move, str], ...]:
        """The solution from the start, each move with the author's comment or the coach's."""
        attempt, steps = self.attempt(self.solution()), []
        for played, noted in zip_longest(attempt, recorded(self.goal.start, attempt)):
            position, move = step_of(played)
            comment = noted.note.comment if noted else ""
            steps.append((move, comment or (praise(position, move) if move.card else "")))
        return tuple(steps)

    def attempt(self, moves: Moves) -> Attempt:
        scratch = self.goal.tree.scratch(self.goal.start)
        return scratch.grow(scratch.root, read_moves(moves))
