"""What every goal that is met by moves provides, and the goal `win`."""

from __future__ import annotations

import threading
from abc import ABC, abstractmethod
from collections.abc import Sequence

from ..analysis.solver import Solution, solve_position
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.tree import GameTree, Node, step_of
from .lines import BAD, recorded, replayed
from .verdicts import Status, Verdict
from .words import blame, coach_line, joined

Attempt = Sequence[Node]
"""The moves made since the start, each with its position, in a tree of their own."""
_SOLVER_STATES = 200_000
_LOST = "The game can no longer be won."


class Goal(ABC):
    task: str

    def __init__(self, tree: GameTree, start: Node) -> None:
        self.tree, self.start = tree, start

    @abstractmethod
    def judge(self, attempt: Attempt, search: bool = False) -> Verdict: ...

    @abstractmethod
    def solution(self, attempt: Attempt) -> tuple[Move, ...]:
        """The moves that finish the attempt, or () if none are known."""

    def reached(self, attempt: Attempt) -> Position:
        return attempt[-1].position if attempt else self.start.position

    def rest_of_record(self, attempt: Attempt) -> tuple[Move, ...]:
        """How the record goes on, if it holds the whole attempt."""
        nodes = [self.start, *recorded(self.start, attempt)]
        if len(nodes) <= len(attempt):
            return ()
        return replayed(self.tree, self.reached(attempt), nodes[-1].main_line()[1:])

    def told(self, status: Status, attempt: Attempt, fact: str = "") -> Verdict:
        """A verdict in the author's words where there are any, followed by the plain fact."""
        nodes = recorded(self.start, attempt)
        comment = nodes[-1].note.comment if nodes and len(nodes) == len(attempt) else ""
        if status == "go on":
            return Verdict(status, comment)
        line = self.rest_of_record(attempt)
        if status == "wrong" and attempt:
            faults = (node.note.comment for node in nodes if node.note.mark in BAD)
            comment = next(faults, "") or comment or blame(*step_of(attempt[-1]))
            line = line or coach_line(self.tree, self.reached(attempt))
        return Verdict(status, joined(comment, fact), line)


class Win(Goal):
    task = "Win the game."

    def judge(self, attempt: Attempt, search: bool = False) -> Verdict:
        position = self.reached(attempt)
        if position.outcome == "won":
            return self.told("solved", attempt, "You won.")
        marked_bad = any(node.note.mark in BAD for node in recorded(self.start, attempt))
        if marked_bad or position.outcome == "stuck":
            return self.told("wrong", attempt, _LOST)
        return self.searched(attempt) if search else self.told("go on", attempt)

    def searched(self, attempt: Attempt, cancel: threading.Event | None = None) -> Verdict:
        """The solver's verdict on an attempt that is not plainly won or lost."""
        if self.solved(self.reached(attempt), cancel).verdict == "unwinnable":
            return self.told("wrong", attempt, _LOST)
        return self.told("go on", attempt)

    def solution(self, attempt: Attempt) -> tuple[Move, ...]:
        position = end = self.reached(attempt)
        line = self.rest_of_record(attempt)
        for move in line:
            end = self.tree.after(end, move)[1]
        return line if end.outcome == "won" else self.solved(position).moves

    def solved(self, position: Position, cancel: threading.Event | None = None) -> Solution:
        return solve_position(self.tree, position, None, _SOLVER_STATES, cancel=cancel)
