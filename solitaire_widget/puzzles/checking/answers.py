"""The goal `marked`: every decision that a learner can make is weighed against the answer."""

from __future__ import annotations

from collections.abc import Hashable, Iterator

from ...engine.moves import Move, write_moves
from ...engine.position import Position
from ...engine.tree import GameTree, Node, step_of
from ..lines import BAD, SOUND, can_be_reversed, distinct_moves, sense, turnings
from ..marked import Marked, answers, is_free, is_right, option_for
from .findings import Finding, Judged, at
from .scores import Scores

_TO_ACCEPT = "Mark it ! to accept it, or !? if it only puts the question off."


def check_answers(goal: Marked, judged: Judged) -> Iterator[Finding]:
    waiting, can_fail = [goal.start], False
    while waiting:
        node = waiting.pop()
        waiting += filter(answers, answers(node))
        for turns, position, moves in decisions(goal.tree, node):
            options = {move: option_for(node, position, move) for move in moves}
            for option in {*filter(None, options.values())}:
                judged(option)
            can_fail |= not all(each and _is_accepted(each) for each in options.values())
            yield from _check_decisions(goal.tree, node, turns, position, options)
    if not can_fail:
        yield Finding("No move is wrong here, so there is nothing to solve.")


def decisions(
    tree: GameTree, node: Node
) -> Iterator[tuple[tuple[Move, ...], Position, list[Move]]]:
    """Where free turns of the stock lead, and the moves that first become possible there."""
    met: set[Hashable] = set()
    for turns, position in turnings(tree, node.position):
        moves, goes_on = [], False
        for move in distinct_moves(position):
            option = option_for(node, position, move)
            if option is None and is_free(node, position, move):
                goes_on = True
            elif (meant := option or sense(position, move)) not in met:
                met.add(meant)
                moves += [move] if option or not can_be_reversed(position, move) else []
        if moves:
            yield turns, position, moves
        if not goes_on:
            return


def _is_accepted(option: Node) -> bool:
    return is_right(option) or option.note.mark == SOUND


def _check_decisions(
    tree: GameTree,
    node: Node,
    turns: tuple[Move, ...],
    position: Position,
    options: dict[Move, Node | None],
) -> Iterator[Finding]:
    here = ((move, option_for(node, position, move)) for move in distinct_moves(position))
    # If no answer can be played yet, turning on towards one stands for it.
    right = [move for move, each in here if each and is_right(each)] or [position.moves[-1]]
    rivals = [*options, *(move for move in position.moves[-1:] if not move.card)]
    scores = Scores(tree, position, [*dict.fromkeys([*right, *rivals])])
    answer = max(right, key=scores.of)
    wanted = step_of(answers(node)[0])[1]
    for move, option in options.items():
        if option and _is_accepted(option):
            if better := next((m for m in (answer, *rivals) if scores.beats(m, move)), None):
                yield at(option, f"On the cards seen, {better} is clearly better.")
        elif not scores.beats(answer, move):
            text = f"On the cards seen, this is not clearly worse than {wanted}."
            if option and option.note.mark in BAD:
                yield at(option, text)
            else:
                line = write_moves([*turns, move])
                yield Finding(f"{text} {_TO_ACCEPT}", node.depth + 1, line)
