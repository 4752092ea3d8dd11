"""The goal `plan`: play up to the next new card, by any plan that is as good as the answer."""

from math import hypot

from ..analysis.chances import Estimate, best_plans, follow, weigh_moves
from ..analysis.claims import Line
from ..analysis.plan_reasons import purpose, why_better
from ..analysis.registry import study_of
from ..analysis.shortfalls import Outline
from ..engine.moves import Move, write_moves
from ..engine.position import Position, Stock, blind, sense, shows_a_card, turnings
from ..engine.tree import NO_NOTE, GameTree, Node, step_of
from ..scheduler import Steps, complete
from ..views.worth import percent
from .goals import Attempt, Goal
from .lines import counterpart, recorded
from .verdicts import BAD, GOOD, Verdict, joined

EFFORT, _MOST_CARD_MOVES = 4, 6
LEVEL, CLEAR = 0.02, 0.04
"""Chances closer than the first are equal. A miss falls short by the second beyond the margin."""


def card_moves(line: Line) -> list[Move]:
    return [move for move in line if move.card]


def is_findable(line: Line) -> bool:
    """Whether a plan is short enough to find by eye."""
    return len(card_moves(line)) <= _MOST_CARD_MOVES


def ends_a_plan(node: Node) -> bool:
    return node.position.outcome != "playing" or shows_a_card(*step_of(node))


def estimate(position: Position, line: Line) -> Steps[Estimate]:
    """What a whole plan is worth, whichever card it turns up."""
    weighed = yield from weigh_moves(blind(position, *line[:-1]), line[-1:], EFFORT)
    return weighed[line[-1]]._replace(moves=line)


def lead(one: Estimate, other: Estimate) -> float:
    """How far the first is ahead beyond any doubt."""
    return one.chance - other.chance - max(hypot(one.margin, other.margin), LEVEL)


def wins(plan: Estimate) -> str:
    return percent(plan.chance, exact=not plan.margin)


def good_plan(position: Position, plan: Estimate) -> str:
    """It is read once the cards have moved."""
    aim = purpose(Outline(position, plan.moves), "From the start, this plan")
    return f"{aim} It wins {wins(plan)} of games."


def worse_plan(why: str, played: Estimate, best: Estimate) -> str:
    return f"{why} This plan wins {wins(played)} of games, and the answer {wins(best)}."


def _fault(attempt: Attempt, best: Estimate) -> Steps[str]:
    """It is told from the move that cost the most, so as to blame no other."""
    start, line = step_of(attempt[0])[0], _moves(attempt)
    positions = [start, *(node.position for node in attempt)]
    _, changes = yield from follow(positions, line)
    at = max(range(len(line)), key=lambda at: changes[at].cost)
    if (better := changes[at].better)[:1] in ((), line[at : at + 1]):
        at, better = 0, best.moves
    return why_better(positions[at], line[at:], better)[1]


class Plan(Goal):
    """The record's plans end in a mark. Any other is weighed against the first that has `!`.

    All is in sight until the last move, so the learner may try moves and take them back.
    """

    task = "Play the best plan, up to the next new card."

    def __init__(self, tree: GameTree, start: Node, afterword: str) -> None:
        super().__init__(tree, start)
        self._afterword = afterword
        self.answers = self._marked(GOOD)

    def _marked(self, marks: tuple[str, ...]) -> list[Attempt]:
        ends = (node for node in self.start.descendants() if node.note.mark in marks)
        return [node.path()[self.start.depth + 1 :] for node in ends if node is not self.start]

    def judge(self, attempt: Attempt, search: bool = False) -> Verdict:
        if self.needs_search(attempt):
            return complete(self.searched(attempt)) if search else Verdict("go on")
        if self.reached(attempt).outcome == "won":
            return self.told("solved", attempt, "You won.")
        note = noted.note if (noted := self.noted(attempt)) else NO_NOTE
        if note.mark in GOOD:
            return Verdict("solved", joined(note.comment or "That is the plan.", self._afterword))
        if note.mark in BAD:
            return Verdict("wrong", note.comment or "Another plan wins more often.")
        return Verdict("go on")

    def needs_search(self, attempt: Attempt) -> bool:
        if not (attempt and ends_a_plan(attempt[-1])) or attempt[-1].position.outcome == "won":
            return False
        return not ((noted := self.noted(attempt)) and noted.note.mark in GOOD + BAD)

    def searched(self, attempt: Attempt) -> Steps[Verdict]:
        start = self.start.position
        best = yield from estimate(start, _moves(self.answers[0]))
        played = yield from estimate(start, _moves(attempt))
        if (behind := lead(best, played)) <= 0:
            return Verdict("solved", joined(good_plan(start, played), self._afterword))
        why = worse_plan((yield from _fault(attempt, best)), played, best)
        if behind < CLEAR:
            return Verdict("again", f"{why} That is close, so it is no miss.")
        return Verdict("wrong", why)

    def faults(self) -> Steps[list[tuple[Node, str]]]:
        """For `check`: what makes the puzzle unfair, each at its move or at the start."""
        start, found = self.start.position, []
        if study_of(start.rules).looking_is_free and not all(c.seen for c in Stock.of(start).cards):
            found.append((self.start, "Go through the stock first, or one draw is a whole plan."))
        plans = [p for p in (yield from best_plans(start, EFFORT)) if is_findable(p.moves)]
        answers = []
        for line in self.answers:
            answers.append((yield from estimate(start, _moves(line))))
            if plans and lead(plans[0], answers[-1]) >= CLEAR:
                better = write_moves(plans[0].moves)
                found.append((line[-1], f"On the cards seen, {better} is clearly better."))
        if not (traps := self._marked(BAD)):
            found.append((self.start, "Mark a tempting plan with ?, to show that one can fail."))
        for line in traps:
            trap = yield from estimate(start, _moves(line))
            if lead(answers[0], trap) < CLEAR:
                found.append((line[-1], "On the cards seen, this is not clearly worse."))
        return found

    def solution(self, attempt: Attempt) -> Line:
        if attempt and ends_a_plan(attempt[-1]):
            return ()
        return next(filter(None, (self._rest(each, attempt) for each in self.answers)), ())

    def _rest(self, answer: Attempt, attempt: Attempt) -> Line:
        """How an answer goes on after the attempt, which may have turned the stock otherwise."""
        if recorded(self.start, attempt) == answer[: len(attempt)]:
            return _moves(answer[len(attempt) :])
        made = [sense(*step_of(node)) for node in attempt if step_of(node)[1].card]
        wanted = [node for node in answer if step_of(node)[1].card or node is answer[-1]]
        if made != [sense(*step_of(node)) for node in wanted[: len(made)]]:
            return ()
        position = self.reached(attempt)
        line: Line = ()
        for node in wanted[len(made) :]:
            ways = (
                (*turns, move)
                for turns, turned in turnings(position)
                if (move := counterpart(turned, node))
                and shows_a_card(turned, move) == (node is answer[-1])
            )
            if not (way := next(ways, ())):
                return ()
            position, line = blind(position, *way), line + way
        return line


def _moves(nodes: Attempt) -> Line:
    return tuple(step_of(node)[1] for node in nodes)
