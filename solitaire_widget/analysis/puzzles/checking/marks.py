"""Marks, judged as a review judges moves: on the cards that had been seen."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from ....engine.tree import Node
from ...review.judging import judge
from ..lines import BAD, GOOD, step_of
from .findings import Finding, at


def check_marks(nodes: Iterable[Node]) -> Iterator[Finding]:
    for node in nodes:
        if node.note.mark not in GOOD + BAD:
            continue
        found = judge(*step_of(node))
        if node.note.mark in BAD and found.kind == "sound":
            yield at(node, "This is about as good as any move here. Mark a bad habit ?! instead.")
        if node.note.mark in GOOD and found.kind == "mistake":
            yield at(node, f"On the cards seen, {found.better} is clearly better.")
