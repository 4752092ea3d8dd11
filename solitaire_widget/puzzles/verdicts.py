"""What an attempt is told."""

from __future__ import annotations

from typing import Literal, NamedTuple

from ..engine.moves import Move

Status = Literal["solved", "go on", "again", "wrong"]
"""After "again", the last move was sound but is not what was asked: take it back, at no cost."""


class Verdict(NamedTuple):
    status: Status
    why: str = ""
    """Why that was right, or what it costs. Only "go on" can leave it empty."""
    line: tuple[Move, ...] = ()
    """The consequence: legal moves to play out after the attempt. Often empty."""
