"""One thing that is wrong with a record."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...engine.moves import Move
from ...engine.tree import Node

Judged = Callable[[Node], object]
"""Told of each recorded move whose mark has been checked against the puzzle's own goal."""


class Finding(NamedTuple):
    text: str
    number: int = 0
    """The move's number, from 1; 0 if the finding is about the whole record."""
    move: str = ""
    """With its mark, and with any turns of the stock that the record lacks before it."""

    def __str__(self) -> str:
        return f"move {self.number} ({self.move}): {self.text}" if self.number else self.text


def at(node: Node, text: str) -> Finding:
    move: Move | str = node.move or ""
    return Finding(text, node.depth, f"{move}{node.note.mark}")
