"""The goal `marked`: find the moves that the author marked `!`.

Turning the stock decides nothing as long as the same cards stay in reach. So unless the author
marked it, it is free, and an attempt is matched on its other moves.
"""

from __future__ import annotations

from collections.abc import Iterator

from ..analysis.coaching.stock import Stock
from ..engine.moves import Move
from ..engine.position import Position, blind
from ..engine.rules import WASTE
from ..engine.tree import Node, step_of
from .goals import Attempt, Goal
from .lines import BAD, GOOD, SOUND, can_be_reversed, counterpart, replayed, sense, turnings
from .verdicts import Verdict
from .words import blame, coach_line, joined, praise

_NOT_ASKED = "That does no harm, but it leaves the question open. Try another move."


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
    """Whether this turn of the stock keeps every card in reach, or is on the way to an answer."""
    if move.card:
        return False
    after = blind(position, move)
    spaces_wait = position.variant == "beehive" and not all(position.piles[-6:])
    if {*Stock.of(after).reachable()} == {*Stock.of(position).reachable()} and not spaces_wait:
        return True
    on_the_way = (step for answer in answers(node) for step in answer.path()[node.depth : -2])
    return any(step.position.piles[WASTE] == position.piles[WASTE] for step in on_the_way)


class Marked(Goal):
    task = "Find the best play."

    def judge(self, attempt: Attempt, search: bool = False) -> Verdict:
        return self._follow(attempt)[1]

    def _follow(self, attempt: Attempt) -> tuple[Node, Verdict]:
        """The last right decision of the attempt, in the record, and what it is told."""
        node, verdict = self.start, Verdict("go on")
        for played in attempt:
            position, move = step_of(played)
            option = option_for(node, position, move)
            if option is None and is_free(node, position, move):
                verdict = Verdict("go on")
                continue
            comment, after = option.note.comment if option else "", played.position
            line = replayed(self.tree, after, option.main_line()[1:]) if option else ()
            if option and is_right(option):
                node, verdict = option, Verdict("go on", comment or praise(position, move))
                if not answers(node):
                    return node, Verdict("solved", verdict.why or "That is the move.", line)
            elif option.note.mark == SOUND if option else can_be_reversed(position, move):
                return node, Verdict("again", comment or _NOT_ASKED)
            else:
                known = option and option.note.mark in BAD
                fact = "That is a mistake." if known else "That is not the play to find here."
                why = comment or joined(fact, blame(position, move))
                return node, Verdict("wrong", why, line or coach_line(self.tree, after))
        return node, verdict

    def solution(self, attempt: Attempt) -> tuple[Move, ...]:
        (node, verdict), position = self._follow(attempt), self.reached(attempt)
        line: tuple[Move, ...] = ()
        while verdict.status == "go on" and (right := answers(node)):
            ways = (
                (answer, (*turns, move), turned)
                for answer in right
                for turns, turned in turnings(self.tree, position)
                if (move := _move_for(turned, answer))
            )
            if not (way := next(ways, None)):
                return ()
            node, steps, turned = way
            line, position = line + steps, self.tree.after(turned, steps[-1])[1]
        return line
