"""Judges plans without peeking, by dealing the unseen cards at random and searching each deal.

A *plan* runs up to the next moment that changes what the player knows or can do. Plans, not single
moves, are compared, because a search that sees its sample's cards always likes to wait.
"""

import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence

from ...engine.moves import Move
from ...engine.position import Position
from ...scheduler import Steps
from .compiler import COMPILED, Words, helper

FULL_SCORE = 1 << 20
"""What a sample scores if it is won at the first attempt. A win by trial and error scores less."""
_MOST_SAMPLES = 400
_UNCOMPILED_SHARE = 40
_MODULUS = 0x7FFFFFFF


class Sampler(ABC):
    """The plans of one position. It is given nothing else, so it has nothing to peek at."""

    plans: list[int]
    """Shortest first. None at all if the position can get no further."""
    effort: int
    """The states that the expert spends on one round of `best_plan`."""

    @abstractmethod
    def __init__(self, position: Position, only: Move | None = None) -> None:
        """With `only`, a move that shows a new card, that move is the one plan."""

    @abstractmethod
    def try_out(self, plans: Sequence[int], states: int, samples: int, seed: int) -> list[float]:
        """Each plan's total score, at 1 a sample, over the same samples until a budget is spent."""

    @abstractmethod
    def line(self, plan: int) -> list[Move]: ...

    @staticmethod
    def foreseen(position: Position, seed: int) -> Position:
        """The position with a guess at the cards that the player could look at for free."""
        return position

    def best_plan(self, seed: int, share: float = 1) -> Steps[int]:
        """Try all the plans, drop the worse half, and so on."""
        states = round(self.effort * share) // (1 if COMPILED else _UNCOMPILED_SHARE)
        totals = dict.fromkeys(self.plans, 0.0)
        while len(totals) > 1:
            scores = self.try_out([*totals], states, _MOST_SAMPLES, seed + len(totals))
            totals = {plan: totals[plan] + s for plan, s in zip(totals, scores, strict=True)}
            ranked = sorted(totals, key=lambda plan: (-totals[plan], plan))
            totals = {plan: totals[plan] for plan in ranked[: (len(ranked) + 1) // 2]}
            yield None
        return next(iter(totals))


def first_state(seed: int) -> int:
    """A seed as `shuffle` takes it."""
    return zlib.crc32(str(seed).encode()) % (_MODULUS - 1) + 1


@helper
def shuffle(order: Words, state: int) -> int:
    """Shuffle with Park and Miller's generator, and return its next state."""
    for place in range(len(order) - 1, 0, -1):
        state = state * 48271 % _MODULUS
        other = state % (place + 1)
        order[place], order[other] = order[other], order[place]
    return state


@helper
def clear(buffer: Words) -> None:
    for index in range(len(buffer)):
        buffer[index] = 0
