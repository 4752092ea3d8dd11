"""Sets the compiled search up from a position, and turns its plan into moves on the table."""

import math
from collections.abc import Generator, Iterable, Iterator, Sequence
from copy import copy

from ....engine import referee
from ....engine.cards import KING, PACK, Card
from ....engine.errors import MoveError
from ....engine.klondike import COLUMNS, FOUNDATIONS
from ....engine.moves import DRAW, Move
from ....engine.position import Position, after
from ....engine.rules import STOCK, WASTE, Transfer
from ...search.compiler import COMPILED, words, words_of
from ...search.driver import TURNED_BITS, Search, true_piles
from . import knots, probes
from .choices import plan_to
from .shorten import Plans, improve
from .state import CARD, HEIGHT_BITS, HOME, RANK, Cards, State, index_of


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << index_of(card) for card in cards)


def encode(position: Position, dealt: Sequence[Card]) -> tuple[Cards, State, int]:
    """The search's view of a position, and how many values `State.dug` can take."""
    known, piles, draw = position.piles, true_piles(position, dealt), position.rules.draw
    beneath, buried, weight, slot = ([0] * len(PACK) for _ in range(4))
    up = bases = floor = 0
    dug_values = 1
    for column in COLUMNS:
        pile, face_down = piles[column], sum(not card.seen for card in known[column])
        up, floor = up | mask_of(pile[face_down:]), floor | mask_of(pile[:1])
        if not pile or (not face_down and pile[0].rank == KING):
            continue
        bases |= mask_of([pile[face_down]])
        for depth, index in enumerate(map(index_of, pile[: face_down + 1])):
            beneath[index], buried[index] = mask_of(pile[:depth][-1:]), mask_of(pile[:depth])
            weight[index] = dug_values
        dug_values *= face_down + 2
    order = piles[WASTE] + piles[STOCK][::-1]
    for place, card in enumerate(order):
        slot[index_of(card)] = 1 << place
    tables = (beneath, buried, weight, slot, [mask_of([card]) for card in order] or [0])
    cards = Cards(draw, mask_of(order), floor, *map(words_of, tables))
    home = mask_of(card for pile in FOUNDATIONS for card in piles[pile])
    built = (piles[pile] for pile in FOUNDATIONS if piles[pile])
    heights = sum(len(pile) << RANK * index_of(pile[0]) for pile in built)
    waste = len(piles[WASTE])
    turned = waste if waste % draw and piles[STOCK] else 0
    return cards, State(up, bases, home, (1 << len(order)) - 1, turned, 0, heights, 0), dug_values


CARDS = {index_of(card): card for card in PACK}


class _Table:
    def __init__(self, position: Position, dealt: Sequence[Card]) -> None:
        self.rules, self.position, self.dealt = position.rules, position, dealt
        self.piles = position.piles
        self.moves: list[Move] = []

    def make(self, move: Move) -> None:
        move, self.position = after(self.position, move, self.dealt)
        self.piles = self.position.piles
        self.moves.append(move)

    def wins_with(self, line: Sequence[Move]) -> bool:
        trial = copy(self)
        trial.moves = []
        try:
            for move in line:
                trial.make(move)
        except MoveError:
            return False
        return self.rules.is_won(trial.piles)

    def fetch(self, card: Card) -> tuple[int, int]:
        """Turn the stock if the card is in it, and say where the card then lies."""
        if not any(card in pile for pile in self.piles[WASTE + 1 :]):
            for _ in range(2 * (len(self.piles[STOCK]) + len(self.piles[WASTE]) + 1)):
                if self.piles[WASTE][-1:] == (card,):
                    break
                self.make(referee.stock_move(self.position) or DRAW)
        return referee.locate(self.piles, card)

    def to_column(self, source: int, index: int, going_home: list[Card]) -> None:
        """Of two hosts, cover the one that goes home later, so that the run need not hop."""

        def patience(transfer: Transfer) -> int:
            pile = self.piles[transfer.target]
            return [*going_home, pile[-1]].index(pile[-1]) if pile else 0

        options = referee.transfers_from(self.rules, self.piles, source, index)
        best = max((each for each in options if each.target in COLUMNS), key=patience)
        self.make(referee.move_of(self.rules, self.piles, best))


def real_moves(position: Position, dealt: Sequence[Card], plan: Sequence[int]) -> list[Move]:
    table = _Table(position, dealt)
    going_home = [CARDS[move & CARD] for move in plan if move & HOME]
    for move in plan:
        card = CARDS[move & CARD]
        source, index = table.fetch(card)
        if not move & HOME:
            table.to_column(source, index, going_home)
            continue
        if index + 1 < len(table.piles[source]):  # the cover hops to the twin
            table.to_column(source, index + 1, going_home)
        table.make(Move(card, "f"))
        del going_home[0]
    return table.moves


def without_detours(position: Position, dealt: Sequence[Card], line: list[Move]) -> list[Move]:
    """Leave out the stops that a plan cannot see: at a host's twin, or at home and back."""
    table, index = _Table(position, dealt), 0
    while index < len(line):
        move, rest = line[index], line[index + 1 :]
        again = [at for at, later in enumerate(rest) if move.card and later.card is move.card]
        tries = [rest, rest[: again[0]] + rest[again[0] + 1 :]] if again else []
        shorter = next((each for each in tries if table.wins_with(each)), None)
        if shorter is None:
            table.make(move)
            index += 1
        else:
            line = line[:index] + shorter
    return table.moves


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
