"""What a game was played with. It is kept beside the game, and is no part of its record."""

from __future__ import annotations

from typing import Literal
from weakref import WeakKeyDictionary

from ..engine.tree import GameTree

Aid = Literal["hint", "coach", "watch", "expert", "solver", "winnable-deal", "undo", "record"]
HELP = frozenset({"hint", "coach", "watch", "expert", "solver", "winnable-deal"})
UNDO, RECORD, UNKNOWN = "undo", "record", "unknown"
TOUR = "tour"
"""Held only while a newcomer is led through the first moves."""
_aids: WeakKeyDictionary[GameTree, set[str]] = WeakKeyDictionary()


def aids_of(tree: GameTree) -> set[str]:
    """The set itself, to add to. It may hold words from a later release."""
    return _aids.setdefault(tree, set())
