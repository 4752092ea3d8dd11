"""With what help a game is played, and where. These are kept beside it, and not in its record."""

import hashlib
from collections.abc import Sequence
from typing import Literal
from weakref import WeakKeyDictionary

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.tree import GameTree

Aid = Literal["hint", "coach", "watch", "expert", "solver", "winnable-deal", "undo", "record"]
HELP = frozenset({"hint", "coach", "watch", "expert", "solver", "winnable-deal"})
UNDO, RECORD, UNKNOWN = "undo", "record", "unknown"
TOUR = "tour"
"""Held only while a newcomer is led through the first moves."""
WON = "won"
"""It stays won whatever is then done with its cards, and no later aid counts against it."""
REVIEWED = "reviewed"
"""Set without help, it has been reviewed. No later aid counts against it unless it goes on."""
SET_UP, PUZZLE = "set-up", "puzzle"
"""It was set up at the table; and its moves are the answer to a puzzle that is being made."""
REAL_DECK = "real-deck"
"""Its cards were named by the player, who can correct them even when the last is known."""
EXCUSED = "excused:"
"""Begins a word for each move against the tips that the expert spoke for."""
_aids: WeakKeyDictionary[GameTree, set[str]] = WeakKeyDictionary()

FRONT = ""
"""The seat of every table that is not a lesson's. Each seat resumes its own games."""
seats: WeakKeyDictionary[GameTree, str] = WeakKeyDictionary()


def aids_of(tree: GameTree) -> set[str]:
    """The set itself, to add to. It may hold words from a later release."""
    return _aids.setdefault(tree, set())


def aids_used(tree: GameTree) -> list[str]:
    """The words for any help and undo."""
    return sorted(aids_of(tree) & {*HELP, UNDO, UNKNOWN})


def seat_for(game: Game) -> str:
    """That of a table which sets this position. Games are stored under it: it must never change."""
    return _seat(game.tree, game.history)


def moves_set(tree: GameTree, seat: str, moves: Sequence[Move]) -> int:
    """How many of a game's first moves were made by the lesson whose table has this seat."""
    lengths = range(len(moves) + 1) if seat != FRONT else ()
    return next((length for length in lengths if _seat(tree, moves[:length]) == seat), 0)


def _seat(tree: GameTree, moves: Sequence[Move]) -> str:
    words = map(str, [tree.rules.name, tree.deal, *moves])
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:32]
