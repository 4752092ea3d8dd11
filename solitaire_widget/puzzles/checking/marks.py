"""Marks, judged as a review judges moves: on the cards that had been seen."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ...analysis.review.judging import judge
from ...engine.tree import GameTree, Node, step_of
from ..lines import BAD, GOOD, distinct_moves
from .findings import Finding, at
from .scores import Scores

_TIE = 0.01


def check_marks(tree: GameTree, nodes: Iterable[Node]) -> Iterator[Finding]:
    for node in nodes:
        if node.note.mark in BAD and _is_as_good_as_any(tree, node):
            yield at(node, "This is about as good as any move here. Mark a bad habit ?! instead.")
        if node.note.mark in GOOD and (better := judge(*step_of(node)).better):
            yield at(node, f"On the cards seen, {better} is clearly better.")


def _is_as_good_as_any(tree: GameTree, node: Node) -> bool:
    position, move = step_of(node)
    if (kind := judge(position, move).kind) != "unclear":
        return kind == "sound"
    # A close call is left to the author, unless no move even scores higher.
    moves = [*dict.fromkeys([move, *distinct_moves(position)])]
    scores = Scores(tree, position, moves)
    return max(map(scores.of, moves)) - scores.of(move) < _TIE
