"""Sets the compiled search up from a position, and turns its plan into moves on the table."""

import math
from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import partial

from ....engine import referee
from ....engine.cards import KING, PACK, Card
from ....engine.errors import MoveError
from ....engine.klondike import COLUMNS, FOUNDATIONS
from ....engine.moves import DRAW, Move
from ....engine.position import Position, after
from ....engine.rules import STOCK, WASTE, Transfer
from ....engine.variants import rules_named
from ....scheduler import Steps
from ...search.compiler import COMPILED, words, words_of
from ...search.driver import LOST, TURNED_BITS, Search, Win, true_piles
from . import knots, probes
from .choices import plan_to
from .shorten import Plans, improve
from .state import CARD, HEIGHT_BITS, HOME, PASS, RANK, Cards, State, index_of


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << index_of(card) for card in cards)


def turned_in(position: Position) -> int:
    """See `State.turned`."""
    waste = len(position.piles[WASTE])
    if position.redeals is not None:
        return waste + PASS * position.redeals
    return waste if waste % position.rules.draw and position.piles[STOCK] else 0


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
    limited = int(position.redeals is not None)
    cards = Cards(draw, limited, mask_of(order), floor, *map(words_of, tables))
    home = mask_of(card for pile in FOUNDATIONS for card in piles[pile])
    built = (piles[pile] for pile in FOUNDATIONS if piles[pile])
    heights = sum(len(pile) << RANK * index_of(pile[0]) for pile in built)
    start = State(up, bases, home, (1 << len(order)) - 1, turned_in(position), 0, heights, 0)
    return cards, start, dug_values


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
    return _played(position, dealt, plan).moves


def _played(position: Position, dealt: Sequence[Card], plan: Sequence[int]) -> _Table:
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
    return table


def without_detours(position: Position, dealt: Sequence[Card], line: list[Move]) -> list[Move]:
    """Leave out the stops that a plan cannot see: at a host's twin, or at home and back."""
    table, index, length = _Table(position, dealt), 0, len(line)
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
    # Leaving one stop out can make an earlier one needless.
    return without_detours(position, dealt, table.moves) if index < length else table.moves


_SHUFFLES = 45 if COMPILED else 3
_ROOM_TO_GROW = 20
_STATES_BEFORE_EASIER, _EASIER_STATES = 200_000, 1_000_000


class KlondikeSearch(Search):
    def __init__(self, position: Position, dealt: Sequence[Card], memory: int) -> None:
        self._cards, self._start, dug_values = encode(position, dealt)
        scale = dug_values << HEIGHT_BITS
        # A key needs a second word for the passes left, or for a set-up's unusually large stock.
        wide = ((self._start.stock + 1) * scale).bit_length() + TURNED_BITS > 63
        wide = wide or bool(self._cards.limited)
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
        self._bytes, self._easier_states = memory, 0

    def run(self, most_states: int | None) -> Steps[int]:
        """A long search pauses to try an easier game, which most such deals lose too, and sooner.

        That is the same game with no limit on passes, or else with one card drawn. It allows all
        that this one does, so its loss is ours.
        """
        rules = self.position.rules
        easier = rules_named(f"klondike-{rules.draw if rules.passes else 1}")
        if easier is rules or (most_states is not None and most_states <= _STATES_BEFORE_EASIER):
            return (yield from super().run(most_states))
        if status := (yield from super().run(_STATES_BEFORE_EASIER)):
            return status
        search = KlondikeSearch(Position(easier, self.position.piles), self.dealt, self._bytes // 2)
        allowed = min(_EASIER_STATES, most_states - self.states if most_states else _EASIER_STATES)
        status = yield from search.run(allowed)
        self._easier_states, self.states = search.states, self.states + search.states
        del search
        return LOST if status == LOST else (yield from super().run(most_states))

    def advance(self, allowance: int) -> int:
        self._memory = self._memory._replace(table=self.visited.table)
        status = probes.advance(self._cards, self._memory, self._start, allowance)
        self.states = int(self._memory.progress[probes.STATES]) + self._easier_states
        return status

    def rehearse(self) -> None:
        super().rehearse()
        improve(self._cards, Plans(*(words(1) for _ in Plans._fields)), self._start, 0, 0, 0)

    def win(self) -> Win:
        position, dealt = self.position, self.dealt
        sweep = partial(_sweep, self._cards, self._start, len(position.piles[WASTE]))
        found = plan_to(self.stack, int(self._memory.progress[probes.CURRENT]))
        plan, _ = sweep(found, 0)  # it is then quicker to replay

        def line() -> list[Move]:
            moves = real_moves(position, dealt, _shortest(sweep, plan))
            return without_detours(position, dealt, moves)

        return Win(_played(position, dealt, plan).position, line)


def _shortest(
    sweep: Callable[[list[int], int], tuple[list[int], int]], plan: list[int]
) -> list[int]:
    best, least = plan, math.inf
    for shuffle in range(_SHUFFLES + 1):
        plan, cost = sweep(plan, shuffle)
        if cost < least:
            best, least = plan, cost
    while len(plan := sweep(best, 0)[0]) < len(best):  # until no move can be left out
        best = plan
    return best


def _sweep(
    cards: Cards, start: State, waste: int, plan: list[int], shuffle: int
) -> tuple[list[int], int]:
    plans = Plans(*(words_of(plan + [0] * _ROOM_TO_GROW) for _ in Plans._fields))
    length, cost = improve(cards, plans, start, waste, len(plan), shuffle)
    return [int(move) for move in plans.best[:length]], cost
