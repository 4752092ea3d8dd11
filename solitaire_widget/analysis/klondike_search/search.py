"""Sets the compiled search up from a position, and reads its answer."""

from __future__ import annotations

import math
from collections.abc import Generator, Iterable, Iterator, Sequence

from ...engine.cards import KING, PACK, Card
from ...engine.klondike import COLUMNS, FOUNDATIONS
from ...engine.moves import Move
from ...engine.position import Position, piles_of, rules_of
from ...engine.rules import STOCK, WASTE
from ..search.compiler import COMPILED, words, words_of
from ..search.driver import Search, true_piles
from ..search.visited import TURNED_BITS
from . import knots, probes
from .masks import RANK, index_of
from .real_moves import real_moves
from .shorten import DOWN, Plans, improve
from .state import CARD, HEIGHT_BITS, HOME, Cards, State

_SHUFFLES = 45 if COMPILED else 3
_SHORTENING_SLICE = 20_000 if COMPILED else 100  # moves tried, times the plan's length
_ROOM_TO_GROW = 20


def _mask(cards: Iterable[Card]) -> int:
    return sum(1 << index_of(card) for card in cards)


def _encode(position: Position, dealt: Sequence[Card]) -> tuple[Cards, State, int]:
    """The search's view of a position, and how many values `State.dug` can take."""
    known, piles, draw = piles_of(position), true_piles(position, dealt), rules_of(position).draw
    beneath, buried, weight, slot = ([0] * len(PACK) for _ in range(4))
    up = bases = floor = 0
    dug_values = 1
    for column in COLUMNS:
        pile, face_down = piles[column], sum(not card.seen for card in known[column])
        up, floor = up | _mask(pile[face_down:]), floor | _mask(pile[:1])
        if not pile or (not face_down and pile[0].rank == KING):
            continue
        bases |= _mask([pile[face_down]])
        for depth, index in enumerate(map(index_of, pile[: face_down + 1])):
            beneath[index], buried[index] = _mask(pile[:depth][-1:]), _mask(pile[:depth])
            weight[index] = dug_values
        dug_values *= face_down + 2
    order = piles[WASTE] + piles[STOCK][::-1]
    for place, card in enumerate(order):
        slot[index_of(card)] = 1 << place
    tables = (beneath, buried, weight, slot, [_mask([card]) for card in order] or [0])
    cards = Cards(draw, _mask(order), floor, *map(words_of, tables))
    home = _mask(card for pile in FOUNDATIONS for card in piles[pile])
    built = (piles[pile] for pile in FOUNDATIONS if piles[pile])
    heights = sum(len(pile) << RANK * index_of(pile[0]) for pile in built)
    waste = len(piles[WASTE])
    turned = waste if waste % draw and piles[STOCK] else 0
    return cards, State(up, bases, home, (1 << len(order)) - 1, turned, 0, heights, 0), dug_values


class KlondikeSearch(Search):
    def __init__(self, position: Position, dealt: Sequence[Card], memory: int) -> None:
        self._cards, self._start, dug_values = _encode(position, dealt)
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
        waste, length, first, cost = len(piles_of(self.position)[WASTE]), len(plan), 0, 0
        while first < length:
            last = first + max(1, _SHORTENING_SLICE // length)
            length, cost = improve(
                self._cards, plans, self._start, waste, length, first, last, shuffle
            )
            first = last
            yield
        return [int(move) for move in plans.best[:length]], cost

    def winning_line(self) -> list[Move]:
        return real_moves(self.position, self.dealt, self._plan or self._found_plan())

    def _found_plan(self) -> list[int]:
        """The winning frames' moves, with each card that rises written out."""
        frames, at = self.stack, int(self._memory.progress[probes.CURRENT])
        home_offset, plan = State._fields.index("home"), []
        while parent := int(frames[at + probes.PARENT]):
            move = int(frames[at + probes.MOVE])
            before, after = int(frames[parent + home_offset]), int(frames[at + home_offset])
            if move & HOME:
                risen = after & ~before
                plan += [card | HOME for card in range(move & CARD, -1, -1) if risen >> card & 1]
            else:
                plan.append(move if before == after else move | DOWN)
            at = parent
        return plan[::-1]
