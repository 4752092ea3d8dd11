"""Where a game is played. Each seat resumes its own game, so a lesson's displaces no other."""

from __future__ import annotations

import hashlib
from weakref import WeakKeyDictionary

from ..engine.game import Game
from ..engine.tree import GameTree

FRONT = ""
"""The seat of every table that is not a lesson's."""
seats: WeakKeyDictionary[GameTree, str] = WeakKeyDictionary()


def seat_for(game: Game) -> str:
    """That of a table which sets this position. Games are stored under it: it must never change."""
    words = map(str, [game.tree.rules.name, game.deal, *game.history])
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:32]
