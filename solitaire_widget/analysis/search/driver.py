"""Runs a game's search in short slices, so that it can be stopped between any two."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...engine.cards import Card, Unseen
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.rules import Piles
from ...scheduler import Steps
from .compiler import COMPILED, WORD_BYTES, Words, entry, helper, prefetch, scratch, words

TURNED_BITS = 6
_TURNED = (1 << TURNED_BITS) - 1
_SCATTER = 0x1E3779B97F4A7C15
_FIRST_SIZE, _GROWTH = 1 << 13, 4
_MOST_SLOTS = (1 << 31) - 1


@helper
def first_slot(key: int, extra: int, slots: int) -> int:
    mixed = key + extra * 0x2545F491
    return ((((mixed * _SCATTER) >> 32) & 0xFFFFFFFF) * slots) >> 32


@helper
def expect(table: Words, key: int) -> None:
    """Start to fetch a narrow key's slot. Waiting for memory is most of a long search's cost."""
    prefetch(table, first_slot(key + 1, 0, len(table)))


@helper
def covers(turned: int, other: int) -> bool:
    """Whether a waste of `turned` cards reaches every card that one of `other` does.

    0 is a waste in step with the groups of three: it reaches only what the next pass will show,
    which any waste can reach. A smaller waste in step with a larger can be turned to it.
    """
    return other == 0 or (0 < turned <= other and (other - turned) % 3 == 0)


@helper
def visit(table: Words, wide: int, key: int, extra: int, turned: int) -> bool:
    """Add a state, unless it or one that can do all that it can is there. Report if it is new."""
    slots = len(table) >> wide
    slot = first_slot(key + 1, extra, slots)
    while table[slot << wide]:
        word = table[slot << wide]
        same = word >> TURNED_BITS == key + 1 and (not wide or table[(slot << 1) + 1] == extra)
        if same and covers(word & _TURNED, turned):
            return False
        slot = slot + 1 if slot + 1 < slots else 0
    table[slot << wide] = (key + 1) << TURNED_BITS | turned
    if wide:
        table[(slot << 1) + 1] = extra
    return True


@entry
def _copy(old: Words, new: Words, wide: int, start: int, stop: int) -> None:
    for slot in range(start, stop):
        word = old[slot << wide]
        if word:
            extra = old[(slot << 1) + 1] if wide else 0
            visit(new, wide, (word >> TURNED_BITS) - 1, extra, word & _TURNED)


class Visited:
    """The states reached: an open-addressed table, whose limit covers its growing too.

    A key is one word, or two in a `wide` table. The first word's low bits hold a draw-3 waste size
    (see `covers`), and it is never 0, which marks an empty slot.
    """

    def __init__(self, most_bytes: int, *, wide: bool) -> None:
        self.wide = int(wide)
        largest = most_bytes * _GROWTH // (_GROWTH + 1) // (WORD_BYTES << self.wide)
        self._sizes = [min(largest, _MOST_SLOTS)]
        while self._sizes[-1] >= _FIRST_SIZE * _GROWTH:
            self._sizes.append(self._sizes[-1] // _GROWTH)
        self.table = words(self._sizes.pop() << self.wide, scattered=True)
        _copy(self.table, self.table, self.wide, 0, 0)  # compile it now, not in mid-search

    @property
    def capacity(self) -> int:
        """How many states fit before the table must grow."""
        slots = len(self.table) >> self.wide
        return slots // 3 if self._sizes else slots * 4 // 5

    @property
    def can_grow(self) -> bool:
        return bool(self._sizes)

    def grow(self, step: int) -> Iterator[None]:
        """Move to a larger table, pausing after every `step` slots."""
        larger = words(self._sizes.pop() << self.wide, scattered=True)
        slots = len(self.table) >> self.wide
        for start in range(0, slots, step):
            _copy(self.table, larger, self.wide, start, min(start + step, slots))
            yield
        self.table = larger


PAUSED, WON, LOST, OUT_OF_MEMORY = range(4)
"""How a slice of a search ends."""
SLICE = 20_000 if COMPILED else 200
"""States to a slice: a few milliseconds."""
_STACK_SHARE = 8  # one part in this many of the memory


class Win(NamedTuple):
    """A way to win. It keeps none of the search's memory."""

    end: Position
    """Where it led when the engine played it."""
    line: Callable[[], list[Move]]
    """Makes a line that is fit to be read, which takes far longer than most searches."""


class Search(ABC):
    """A search from one position, with every card known."""

    def __init__(
        self, position: Position, dealt: Sequence[Card], memory: int, *, wide: bool
    ) -> None:
        self.position, self.dealt = position, dealt
        self.states = 0
        self.stack = scratch(memory // _STACK_SHARE // WORD_BYTES, self)
        self.visited = Visited(memory - memory // _STACK_SHARE, wide=wide)

    @abstractmethod
    def advance(self, allowance: int) -> int:
        """Search at most this many more states, and add them to `states`."""

    @abstractmethod
    def win(self) -> Win: ...

    def rehearse(self) -> None:
        """Call each compiled function once."""
        self.advance(1)

    def run(self, most_states: int | None) -> Steps[int]:
        """Search until there is an answer, or the states or the memory are spent."""
        while self.states != most_states:
            room = self.visited.capacity - self.states
            if room > 0:
                allowance = min(SLICE, room, most_states - self.states if most_states else room)
                if status := self.advance(allowance):
                    return status
                yield None
            elif self.visited.can_grow:
                yield from self.visited.grow(SLICE)
            else:
                return OUT_OF_MEMORY
        return PAUSED


def true_piles(position: Position, dealt: Sequence[Card]) -> Piles:
    """The position's piles with every unseen card named."""
    return tuple(
        tuple(dealt[card.slot] if isinstance(card, Unseen) else card for card in pile)
        for pile in position.piles
    )
