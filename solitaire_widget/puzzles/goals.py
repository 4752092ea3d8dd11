"""The goals that are met by moves: `win`, `reveal 2 in 4`, `play 2h-f in 3` and `marked`."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator, Sequence

from ..analysis.claims import Line
from ..analysis.coach import mistake_in
from ..analysis.costs import drawback
from ..analysis.review.corrections import TIP_AGAINST
from ..analysis.solver import Solution, solve_position
from ..engine.cards import the
from ..engine.errors import listed
from ..engine.moves import Move, card_in
from ..engine.position import (
    Position,
    blind,
    distinct_moves,
    sense,
    turnings,
)
from ..engine.rules import WASTE
from ..engine.tree import GameTree, Node, step_of
from ..scheduler import Steps, complete
from ..views.words import act, capitalised, counted, doing
from .lines import counterpart, covered, recorded, replayed, short_of
from .verdicts import (
    BAD,
    COACH_TOO,
    GOOD,
    Status,
    Verdict,
    blame,
    is_harmless,
    joined,
    keeps_the_stock,
    no_miss,
    praise,
    rejection,
)

Attempt = Sequence[Node]
"""The moves made since the start, each with its position, in a tree of their own."""
_SOLVER_STATES = 200_000
_LOST = "The game can no longer be won."


class Goal(ABC):
    task: str
    excuse = COACH_TOO
    """Why the coach's own move is no miss."""

    def __init__(self, tree: GameTree, start: Node) -> None:
        self.tree, self.start = tree, start

    @abstractmethod
    def judge(self, attempt: Attempt, search: bool = False) -> Verdict: ...

    @abstractmethod
    def solution(self, attempt: Attempt) -> tuple[Move, ...]:
        """The moves that finish the attempt, or () if none are known."""

    def needs_search(self, attempt: Attempt) -> bool:
        """Whether `searched` may know better than the "go on" that `judge` gives at once."""
        return False

    def searched(self, attempt: Attempt) -> Steps[Verdict]:
        yield None
        return self.judge(attempt)

    def reached(self, attempt: Attempt) -> Position:
        return attempt[-1].position if attempt else self.start.position

    def rest_of_record(self, attempt: Attempt) -> tuple[Move, ...]:
        """How the record goes on, if it holds the whole attempt."""
        nodes = [self.start, *recorded(self.start, attempt)]
        if len(nodes) <= len(attempt):
            return ()
        return replayed(self.tree, self.reached(attempt), nodes[-1].main_line()[1:])

    def noted(self, attempt: Attempt) -> Node | None:
        """The attempt's last move in the record, if that holds the whole attempt."""
        nodes = recorded(self.start, attempt)
        return nodes[-1] if nodes and len(nodes) == len(attempt) else None

    def told(self, status: Status, attempt: Attempt, fact: str = "") -> Verdict:
        """The author's words where there are any, followed by the plain fact."""
        comment = noted.note.comment if (noted := self.noted(attempt)) else ""
        line = self.rest_of_record(attempt) if status == "solved" else ()
        return Verdict(status, joined(comment, fact), line)

    def failed(self, attempt: Attempt, fact: str) -> Verdict:
        if not attempt:
            return Verdict("wrong", fact)
        noted, answer = self.noted(attempt), self.rest_of_record(attempt[:-1])
        position, move = step_of(attempt[-1])
        why = (noted and noted.note.comment) or self.fault(position, move, answer)
        verdict = rejection(position, move, noted, joined(why, fact), self.excuse)
        return verdict._replace(line=short_of(self.rest_of_record(attempt), answer))

    def fault(self, position: Position, move: Move, answer: Line) -> str:
        """What a move that the author did not explain does to the answer, if that is plain."""
        found = drawback(position, move, answer) if answer else None
        return found.fault if found and found.spoiled else ""


class Win(Goal):
    task = "Win the game."

    def judge(self, attempt: Attempt, search: bool = False) -> Verdict:
        position = self.reached(attempt)
        if position.outcome == "won":
            return self.told("solved", attempt, "You won.")
        marked_bad = any(node.note.mark in BAD for node in recorded(self.start, attempt))
        if marked_bad or position.outcome == "stuck":
            return self.failed(attempt, _LOST)
        return complete(self.searched(attempt)) if search else self.told("go on", attempt)

    def needs_search(self, attempt: Attempt) -> bool:
        return bool(attempt) and not self.rest_of_record(attempt)

    def searched(self, attempt: Attempt) -> Steps[Verdict]:
        """The solver's verdict on an attempt that is not plainly won or lost."""
        if (yield from self.solved(self.reached(attempt))).verdict == "unwinnable":
            return self.failed(attempt, _LOST)
        return self.told("go on", attempt)

    def solution(self, attempt: Attempt) -> tuple[Move, ...]:
        position = end = self.reached(attempt)
        line = self.rest_of_record(attempt)
        for move in line:
            end = self.tree.after(end, move)[1]
        return line if end.outcome == "won" else complete(self.solved(position)).moves

    def solved(self, position: Position) -> Steps[Solution]:
        return solve_position(self.tree, position, None, _SOLVER_STATES)


Owed = tuple[Move | None, ...]
"""What is still to be done. One move can strike out one item at most."""
QUICK_STATES = 400


class OutOfStatesError(Exception):
    """The search stopped before it had an answer."""


class Counted(Goal):
    owed: Owed
    limit: int
    excuse = "It would be a fair move in a game, so it is no miss."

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
            return self.failed(attempt, "You have used every move allowed.")
        try:
            possible = self.by_the_record(attempt) or self.shortest(attempt, fair=False)
        except OutOfStatesError:
            return self.told("go on", attempt)
        if possible:
            return self.told("go on", attempt)
        fact = f"You can no longer {self.shortfall(owed)} in the {counted(left, 'move')} left."
        return self.failed(attempt, fact)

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

    def fault(self, position: Position, move: Move, answer: Line) -> str:
        if covered(blind(position, move)) < covered(position):
            return super().fault(position, move, answer)
        nothing = f"{capitalised(act(position, move))} turns no card in the columns."
        return super().fault(position, move, answer) or nothing


class Play(Counted):
    def __init__(self, tree: GameTree, start: Node, moves: Sequence[Move], limit: int) -> None:
        super().__init__(tree, start)
        self.owed, self.limit = tuple(moves), limit
        self.task = f"You have {counted(limit, 'move')}."
        steps = [doing(move) if move.to else f"play {the(card_in(move))}" for move in moves]
        self.prompt = f"{capitalised(listed(steps))}."

    def paid(self, owed: Owed, before: Position, move: Move, after: Position) -> Owed:
        for place, wanted in enumerate(owed):
            if wanted and wanted.card is move.card and _goes(move, wanted):
                return owed[:place] + owed[place + 1 :]
        return owed

    def shortfall(self, owed: Owed) -> str:
        return "do what is asked"  # the prompt may leave the cards to be found

    def fault(self, position: Position, move: Move, answer: Line) -> str:
        subject = capitalised(act(position, move))
        if any(wanted and wanted.card is move.card for wanted in self.owed):
            return f"{subject} takes the right card to the wrong place."
        return super().fault(position, move, answer) or f"{subject} uses up a move."


def _goes(move: Move, wanted: Move) -> bool:
    return wanted.to in (None, move.to) or all(str(each.to).isdigit() for each in (move, wanted))


def options(node: Node) -> Iterator[Node]:
    """The record's next decisions: moves of a card, and marked turns of the stock."""
    waiting = node.children[::-1]
    while waiting:
        child = waiting.pop()
        if step_of(child)[1].card or child.note.mark:
            yield child
        else:
            waiting += child.children[::-1]


def is_right(node: Node) -> bool:
    """Whether the move is marked good, or is unmarked and leads to one that is."""
    waiting = [node]
    while waiting:
        if (mark := (each := waiting.pop()).note.mark) in GOOD:
            return True
        waiting += () if mark else each.children
    return False


def answers(node: Node) -> list[Node]:
    return [option for option in options(node) if is_right(option)]


def _move_for(position: Position, option: Node) -> Move | None:
    before, move = step_of(option)
    if move.card is None and before.piles[WASTE] != position.piles[WASTE]:
        return None
    return counterpart(position, option)


def option_for(node: Node, position: Position, move: Move) -> Node | None:
    """The decision after `node` that this move is."""
    meant = sense(position, move)
    alike = [
        option
        for option in options(node)
        if (same := _move_for(position, option)) and sense(position, same) == meant
    ]
    return max(alike, key=lambda option: (option.move == move, is_right(option)), default=None)


def is_free(node: Node, position: Position, move: Move) -> bool:
    """Whether this turn of the stock is on the way to an answer, or costs nothing at all."""
    if move.card:
        return False
    on_the_way = (step for answer in answers(node) for step in answer.path()[node.depth : -2])
    if any(step.position.piles[WASTE] == position.piles[WASTE] for step in on_the_way):
        return True
    return keeps_the_stock(position, move) and not mistake_in(position, move)


class Marked(Goal):
    """Find the moves that the author marked `!`.

    Turning the stock decides nothing as long as the same cards stay in reach. So unless the author
    marked it or the coach would object, it is free, and an attempt is matched on its other moves.
    """

    task = "Find the best play."

    def __init__(self, tree: GameTree, start: Node, theme: str) -> None:
        super().__init__(tree, start)
        self._theme = theme

    def judge(self, attempt: Attempt, search: bool = False) -> Verdict:
        return self._follow(attempt)[1]

    def teaches_against(self, position: Position, move: Move) -> bool:
        """Whether the move is the very habit that the puzzle is about."""
        slip = mistake_in(position, move)
        return slip is not None and self._theme in (slip.mistake, TIP_AGAINST[slip.mistake])

    def _follow(self, attempt: Attempt) -> tuple[Node, Verdict]:
        """The last right decision of the attempt, in the record, and what it is told."""
        node, verdict = self.start, Verdict("go on")
        for played in attempt:
            position, move = step_of(played)
            option = option_for(node, position, move)
            if option is None and is_free(node, position, move):
                verdict = Verdict("go on")
                continue
            line = replayed(self.tree, played.position, option.main_line()[1:]) if option else ()
            if not (option and is_right(option)):
                return node, self._refused(node, played, option, line)
            node, verdict = option, Verdict("go on", option.note.comment or praise(position, move))
            if not answers(node):
                return node, Verdict("solved", verdict.why or "That is the move.", line)
        return node, verdict

    def _refused(self, node: Node, played: Node, option: Node | None, line: Line) -> Verdict:
        position, move = step_of(played)
        way, sequel = self._way_on(node, position)
        answer = way + sequel  # what the answer is for may lie beyond it
        why = (option and option.note.comment) or blame(position, move, answer)
        if not option and is_harmless(position, move) and not self.teaches_against(position, move):
            return no_miss(why)
        return rejection(position, move, option, why)._replace(line=short_of(line, answer))

    def solution(self, attempt: Attempt) -> Line:
        node, verdict = self._follow(attempt)
        return self._way_on(node, self.reached(attempt))[0] if verdict.status == "go on" else ()

    def _way_on(self, node: Node, position: Position) -> tuple[Line, Line]:
        """From a position at the decision `node` to the last answer, and how the record goes on."""
        line: Line = ()
        while right := answers(node):
            ways = (
                (answer, (*turns, move), turned)
                for answer in right
                for turns, turned in turnings(position, self.tree.deal.cards)
                if (move := _move_for(turned, answer))
            )
            if not (way := next(ways, None)):
                return (), ()
            node, steps, turned = way
            line, position = line + steps, self.tree.after(turned, steps[-1])[1]
        return line, replayed(self.tree, position, node.main_line()[1:])
