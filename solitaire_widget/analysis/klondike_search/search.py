"""Sets the compiled search up from a position, and reads its answer."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterator, Sequence

from ...engine.cards import Card
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.rules import WASTE
from ..search.compiler import COMPILED, words, words_of
from ..search.driver import Search
from ..search.visited import TURNED_BITS
from . import knots, probes
from .encoding import encode
from .frames import plan_to
from .real_moves import real_moves, without_detours
from .shorten import Plans, improve
from .state import HEIGHT_BITS

_SHUFFLES = 45 if COMPILED else 3
_SHORTENING_SLICE = 20_000 if COMPILED else 100  # moves tried, times the plan's length
_ROOM_TO_GROW = 20


class KlondikeSearch(Search):
    def __init__(self, position: Position, dealt: Sequence[Card], memory: int) -> None:
        self._cards, self._start, dug_values = encode(position, dealt)
        scale = dug_values << HEIGHT_BITS
        # Only a set-up with an unusually large stock needs more than one word for a key.
        wide = ((self._start.stock + 1) * scale).bit_length() + TURNED_BITS > 63
        super().__init__(position, dealt, memory, wide=wide)
        self._memory = probes.Memory(
            frames=self.stack,
            table=self.visited.table,
            wide=int(wide),
            stock_scale=0 if wide else scale,
            knots=words(knots.memo_words(dug_values)),
            knot_path=words(knots.PATH_WORDS),
            parked=words(probes.STAGES),
            progress=words(probes.PROGRESS_WORDS),
        )
        self._plan: list[int] = []

    def advance(self, allowance: int) -> int:
        self._memory = self._memory._replace(table=self.visited.table)
        status = probes.advance(self._cards, self._memory, self._start, allowance)
        self.states = int(self._memory.progress[probes.STATES])
        return status

    def rehearse(self) -> None:
        super().rehearse()
        improve(self._cards, Plans(*(words(1) for _ in Plans._fields)), self._start, 0, 0, 0, 0, 0)

    def shorten(self) -> Iterator[None]:
        plan = self._plan = self._found_plan()
        least = math.inf
        for shuffle in range(_SHUFFLES + 1):
            plan, cost = yield from self._sweep(plan, shuffle)
            if cost < least:
                self._plan, least = plan, cost
        while True:  # until no move can be left out
            plan, _ = yield from self._sweep(self._plan, 0)
            if len(plan) >= len(self._plan):
                return
            self._plan = plan

    def _sweep(self, plan: list[int], shuffle: int) -> Generator[None, None, tuple[list[int], int]]:
        plans = Plans(*(words_of(plan + [0] * _ROOM_TO_GROW) for _ in Plans._fields))
        waste, length, first, cost = len(self.position.piles[WASTE]), len(plan), 0, 0
        while first < length:
            last = first + max(1, _SHORTENING_SLICE // length)
            length, cost = improve(
                self._cards, plans, self._start, waste, length, first, last, shuffle
            )
            first = last
            yield
        return [int(move) for move in plans.best[:length]], cost

    def winning_line(self) -> list[Move]:
        line = real_moves(self.position, self.dealt, self._plan or self._found_plan())
        return without_detours(self.position, self.dealt, line)

    def _found_plan(self) -> list[int]:
        return plan_to(self.stack, int(self._memory.progress[probes.CURRENT]))
