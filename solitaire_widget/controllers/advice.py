"""What the table says in answer to the player, in place of its usual notice."""

from dataclasses import dataclass
from typing import Any

from ..engine.moves import Move
from ..engine.position import Position
from ..scheduler import Job, Steps
from ..views import messages
from ..views.messages import Arrow
from ..views.scene import pointers
from ..views.words import aloud

PREPARING = "Preparing the solver, which takes longest the first time. You can play on."
SLOWER = "Numba is not available, so this is slower."


@dataclass(frozen=True)
class Advice:
    """A sentence, and perhaps a button: its label and the action that it sends."""

    text: str = ""
    tone: messages.AdviceTone = "plain"
    offer: tuple[str, str] | None = None
    piles: tuple[str, ...] = ()
    """The names of the piles to light."""
    arrows: tuple[Arrow, ...] = ()
    follows_move: bool = False
    """It is spoken after the move that prompted it, not instead."""
    wait: int = 0
    """While the coach is watched: the milliseconds until it plays."""
    keys: str = ""
    """A sentence on how to do it without a mouse. It is spoken too."""

    def for_page(self, dealing: str = "") -> messages.Advice:
        return {
            "text": self.text,
            "spoken": aloud(f"{self.text} {self.keys}".strip()),
            "keys": self.keys,
            "tone": self.tone,
            "offer": {"label": self.offer[0], "action": self.offer[1]} if self.offer else None,
            "piles": [*self.piles],
            "arrows": [*self.arrows],
            "followsMove": self.follows_move,
            "wait": self.wait,
            "dealing": dealing,
        }


def while_waiting(job: Job[Any], failure: str) -> Advice:
    """What to say of a job that has no result."""
    if job.error:
        return Advice(f"{failure} {job.error}", "refusal")
    return Advice(job.progress, "working", ("Stop", "stop"))


def arrow_for(position: Position, move: Move) -> tuple[Arrow, ...]:
    return tuple(pointers([move], position).arrows)


def once_loaded(loading: Steps[object], doing: str) -> Steps[None]:
    """Wait for the compiled code, then say `doing`."""
    yield from loading
    from ..analysis.search import compiler  # it imports Numba

    yield doing if compiler.COMPILED else f"{doing} {SLOWER}"
