"""Scores plans without peeking, by dealing the unseen cards at random and playing on.

A *plan* runs up to the next moment that changes what the player knows or can do. Plans, not single
moves, are compared, because a search that sees its sample's cards always likes to wait.

Each score mixes two judges, whose faults differ. A *playout* is fair but short-sighted. A *trial*
searches to the end but sees its sample's cards.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence

from ...engine.moves import Move
from ...engine.position import Position
from .compiler import Words, helper

CERTAIN = 1 << 16
"""A score of 1."""
_MODULUS = 0x7FFFFFFF


class Sampler(ABC):
    """The plans of one position. It is given nothing else, so it has nothing to peek at."""

    plans: list[int]
    """The likeliest first. None at all if the position can get no further."""
    lesser_moves: Sequence[Move] = ()
    """Moves that a player would think of, but that cannot be better than the plans."""
    stage: str
    """Names the calibration that turns these scores into chances."""
    doubt: float
    """A plan of one move that scores this much below the best is really half as far behind."""

    least_margin = 0.02
    """More samples remove noise, but not the faults of the scores themselves."""

    @abstractmethod
    def __init__(self, position: Position, only: Move | None = None) -> None:
        """With `only`, a move that ends a plan, that move is the one plan."""

    @abstractmethod
    def line(self, plan: int) -> list[Move]: ...

    @abstractmethod
    def ending(self, plan: int) -> Hashable:
        """Plans with equal endings score alike, even from other positions with these cards seen."""

    @abstractmethod
    def glance(self, plan: int) -> float:
        """A quick score, good enough to pick the plans that are worth more work."""

    @abstractmethod
    def scores(self, plan: int, batches: range) -> list[float]:
        """From 0 to 1, for each batch of samples. Every plan meets the same samples in a batch."""


def batch_means(values: Words, batches: int) -> list[float]:
    size = len(values) // batches
    return [int(sum(values[at : at + size])) / size / CERTAIN for at in range(0, len(values), size)]


@helper
def deal_sample(unseen: Words, order: Words, sample: int) -> None:
    """Put the unseen cards in the order of that sample.

    A shuffle is used in all its rotations, so that every card takes every place equally often.
    """
    size = len(unseen)
    state = (sample // max(size, 1) + 1) * 2654435761 % _MODULUS
    state = (state * state >> 7 ^ state) % (_MODULUS - 1) + 1
    for place in range(size):  # Fisher and Yates's shuffle, with Park and Miller's generator
        state = state * 48271 % _MODULUS
        here, other = (place + sample) % size, (state % (place + 1) + sample) % size
        order[here] = order[other]
        order[other] = unseen[place]


@helper
def clear(buffer: Words) -> None:
    for index in range(len(buffer)):
        buffer[index] = 0
