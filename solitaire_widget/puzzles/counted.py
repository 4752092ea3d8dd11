"""Goals with a limit of moves: `reveal 2 in 4` and `play 2h-f in 3`."""

from __future__ import annotations

from abc import abstractmethod
from collections import deque
from collections.abc import Sequence

from ..analysis.coaching.claims import card_in, doing
from ..engine.cards import the
from ..engine.errors import listed
from ..engine.moves import Move
from ..engine.position import Position, blind
from ..engine.tree import GameTree, Node, step_of
from ..views.words import capitalised, counted
from .goals import Attempt, Goal
from .lines import covered, distinct_moves
from .verdicts import Verdict

Owed = tuple[Move | None, ...]
"""What is still to be done. One move can strike out one item at most."""
QUICK_STATES = 400


class OutOfStatesError(Exception):
    """The search stopped before it had an answer."""


class Counted(Goal):
    owed: Owed
    limit: int

    @abstractmethod
    def paid(self, owed: Owed, before: Position, move: Move, after: Position) -> Owed: ...

    @abstractmethod
    def shortfall(self, owed: Owed) -> str: ...

    def owed_after(self, attempt: Attempt) -> Owed:
        owed = self.owed
        for node in attempt[: self.limit]:
            owed = self.paid(owed, *step_of(node), node.position)
        return owed

    def judge(self, attempt: Attempt, search: bool = False) -> Verdict:
        owed, left = self.owed_after(attempt), self.limit - len(attempt)
        if not owed:
            return self.told("solved", attempt, f"Done in {counted(len(attempt), 'move')}.")
        if left <= 0:
            return self.told("wrong", attempt, f"No move is left to {self.shortfall(owed)}.")
        try:
            possible = self.by_the_record(attempt) or self.shortest(attempt, fair=False)
        except OutOfStatesError:
            return self.told("go on", attempt)
        if possible:
            return self.told("go on", attempt)
        fact = f"You can no longer {self.shortfall(owed)} in the {counted(left, 'move')} left."
        return self.told("wrong", attempt, fact)

    def solution(self, attempt: Attempt) -> tuple[Move, ...]:
        try:
            return (
                self.by_the_record(attempt)
                or self.shortest(attempt, fair=True, states=10 * QUICK_STATES)
                or self.shortest(attempt, fair=False)
            )
        except OutOfStatesError:
            return ()

    def by_the_record(self, attempt: Attempt) -> tuple[Move, ...]:
        """The rest of the recorded line, if it meets the goal."""
        position, owed = self.reached(attempt), self.owed_after(attempt)
        line = self.rest_of_record(attempt)[: max(self.limit - len(attempt), 0)]
        for length, move in enumerate(line if owed else (), 1):
            before, position = position, self.tree.after(position, move)[1]
            if not (owed := self.paid(owed, before, move, position)):
                return line[:length]
        return ()

    def shortest(
        self, attempt: Attempt, *, fair: bool, states: int = QUICK_STATES
    ) -> tuple[Move, ...]:
        """The shortest way to finish, or (). A fair one uses no card that is unseen now."""
        first, left = (self.reached(attempt), self.owed_after(attempt)), self.limit - len(attempt)
        queue: deque[tuple[Position, Owed, tuple[Move, ...]]] = deque([(*first, ())])
        met = set()
        while queue:
            position, owed, line = queue.popleft()
            if not 0 < len(owed) <= left - len(line):
                continue
            if (states := states - 1) < 0:
                raise OutOfStatesError
            # Twins are the same only to a goal that does not name where a card goes.
            for move in position.moves if any(owed) else distinct_moves(position):
                after = blind(position, move) if fair else self.tree.after(position, move)[1]
                if not (rest := self.paid(owed, position, move, after)):
                    return (*line, move)
                if (state := (after.piles, rest)) not in met:
                    met.add(state)
                    queue.append((after, rest, (*line, move)))
        return ()


class Reveal(Counted):
    def __init__(self, tree: GameTree, start: Node, cards: int, limit: int) -> None:
        super().__init__(tree, start)
        self.owed, self.limit = (None,) * cards, limit
        self.task = f"Turn {counted(cards, 'face-down card')} in {counted(limit, 'move')}."

    def paid(self, owed: Owed, before: Position, move: Move, after: Position) -> Owed:
        return owed[1:] if covered(after) < covered(before) else owed

    def shortfall(self, owed: Owed) -> str:
        return f"turn {counted(len(owed), 'card' if owed == self.owed else 'more card')}"


class Play(Counted):
    def __init__(self, tree: GameTree, start: Node, moves: Sequence[Move], limit: int) -> None:
        super().__init__(tree, start)
        self.owed, self.limit = tuple(moves), limit
        self.task = f"You have {counted(limit, 'move')}."
        self.prompt = f"{capitalised(self.shortfall(self.owed))}."

    def paid(self, owed: Owed, before: Position, move: Move, after: Position) -> Owed:
        for place, wanted in enumerate(owed):
            if wanted and wanted.card is move.card and _goes(move, wanted):
                return owed[:place] + owed[place + 1 :]
        return owed

    def shortfall(self, owed: Owed) -> str:
        moves = filter(None, owed)
        return listed([doing(move) if move.to else f"play {the(card_in(move))}" for move in moves])


def _goes(move: Move, wanted: Move) -> bool:
    return wanted.to in (None, move.to) or all(str(each.to).isdigit() for each in (move, wanted))
