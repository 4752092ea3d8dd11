"""Runs a game's search in short slices, so that it can be stopped between any two."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence

from ...engine.cards import Card, Unseen
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.rules import Piles
from .compiler import COMPILED, WORD_BYTES, words
from .visited import Visited

PAUSED, WON, LOST, OUT_OF_MEMORY = range(4)
"""How a slice of a search ends."""
SLICE = 20_000 if COMPILED else 200
"""States to a slice: a few milliseconds."""
_STACK_SHARE = 8  # one part in this many of the memory


class Search(ABC):
    """A search from one position, with every card known."""

    def __init__(
        self, position: Position, dealt: Sequence[Card], memory: int, *, wide: bool
    ) -> None:
        self.position, self.dealt = position, dealt
        self.states = 0
        self.stack = words(memory // _STACK_SHARE // WORD_BYTES)
        self.visited = Visited(memory - memory // _STACK_SHARE, wide=wide)

    @abstractmethod
    def advance(self, allowance: int) -> int:
        """Search at most this many more states, and add them to `states`."""

    def shorten(self) -> Iterator[None]:
        """Improve the win that was found, pausing now and then."""
        return iter(())

    @abstractmethod
    def winning_line(self) -> list[Move]: ...

    def rehearse(self) -> None:
        """Call each compiled function once."""
        self.advance(1)

    def run(self, most_states: int | None, must_stop: Callable[[], bool]) -> int:
        """Search until there is an answer or a budget is spent."""
        while self.states != most_states and not must_stop():
            room = self.visited.capacity - self.states
            if room > 0:
                allowance = min(SLICE, room, most_states - self.states if most_states else room)
                if status := self.advance(allowance):
                    return status
            elif not self.visited.can_grow:
                return OUT_OF_MEMORY
            elif any(must_stop() for _ in self.visited.grow(SLICE)):
                break
        return PAUSED


def true_piles(position: Position, dealt: Sequence[Card]) -> Piles:
    """The position's piles with every unseen card named."""
    return tuple(
        tuple(dealt[card.slot] if isinstance(card, Unseen) else card for card in pile)
        for pile in position.piles
    )
