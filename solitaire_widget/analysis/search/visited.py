"""The set of states that a search has reached: an open-addressed table of exact keys.

A key is one word, or two in a `wide` table. The first word's low bits hold a draw-3 waste size
(see `covers`), and it is never 0, which marks an empty slot.
"""

from __future__ import annotations

from collections.abc import Iterator

from .compiler import WORD_BYTES, Words, entry, helper, prefetch, words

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
    """Owns the table, and grows it within a limit that covers the old and new tables together."""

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
