"""What a Klondike player sees on looking over the table."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from ...engine.cards import KING, Card, Pile
from ...engine.klondike import COLUMNS, FOUNDATION_OF, FOUNDATIONS, is_safe
from ...engine.moves import Move
from ...engine.position import Position, Stock
from ...engine.rules import WASTE, Piles
from ..claims import Line


class Run(NamedTuple):
    """The face-up cards of a column."""

    column: str
    hidden: int
    """How many cards lie face down beneath."""
    head: Card
    """The highest card. Moving it turns a card or empties the column."""
    end: Card


def fits(card: Card, host: Card) -> bool:
    return card.rank + 1 == host.rank and card.red != host.red


class Columns:
    """The columns and the foundations, and where a card can go on them."""

    def __init__(self, piles: Piles) -> None:
        self.piles = piles
        self.runs: list[Run] = []
        self.gap: str | None = None
        """The first empty column."""
        self._hosts: dict[tuple[int, bool], Card] = {}
        for name, column in zip("1234567", piles[COLUMNS[0] :], strict=True):
            if not column:
                self.gap = self.gap or name
                continue
            hidden, end = 0, column[-1]
            if not end.seen:  # looking ahead has turned it
                continue
            while not column[hidden].seen:
                hidden += 1
            self.runs.append(Run(name, hidden, column[hidden], end))
            self._hosts.setdefault((end.rank - 1, not end.red), end)

    def after(self, line: Line) -> "Columns":
        return Columns(_played(self.piles, line))

    def cards_in(self, run: Run) -> Pile:
        return self.piles[COLUMNS[int(run.column) - 1]][run.hidden :]

    def up(self, card: Card) -> Move | None:
        """The move to its foundation, if the card is next there."""
        is_next = card.seen and card.rank == len(self.piles[FOUNDATION_OF[card.suit]]) + 1
        return Move(card, "f") if is_next else None

    def safely_up(self, card: Card) -> Move | None:
        move = self.up(card)
        return move if move and is_safe(card, self.piles) else None

    def across(self, card: Card) -> Move | None:
        """The move to a column, if one takes the card."""
        to = self.gap if card.rank == KING else self._hosts.get((card.rank, card.red))
        return Move(card, to) if to else None

    def anywhere(self, card: Card) -> Move | None:
        return self.safely_up(card) or self.across(card) or self.up(card)

    def clearing(self, run: Run) -> Move | None:
        """The move that takes a whole run away, turning a card or emptying its column."""
        if run.head.rank == KING and not run.hidden:
            return None
        return self.anywhere(run.head) if run.head is run.end else self.across(run.head)

    def reveals(self) -> list[tuple[Run, Move]]:
        """Each move that turns a card."""
        return [(run, move) for run in self.runs if run.hidden and (move := self.clearing(run))]

    def emptyings(self) -> list[tuple[Run, Move]]:
        """Each move that empties a column."""
        bare = (run for run in self.runs if not run.hidden)
        return [(run, move) for run in bare if (move := self.clearing(run))]


class Survey(Columns):
    """The columns together with the stock, and what each card would be good for."""

    def __init__(self, position: Position) -> None:
        super().__init__(position.piles)
        self.position, self.stock = position, Stock.of(position)
        self.waste_top = self.piles[WASTE][-1] if self.piles[WASTE] else None
        self.waiting = [run.head for run in self.runs if run.hidden]
        """The cards that cover face-down ones."""

    @cached_property
    def stock_plays(self) -> list[tuple[int, Move]]:
        """The place and the move of each seen stock card that could be played, soonest first."""
        cards = self.stock.cards
        return [(at, move) for at in self.stock.reachable() if (move := self.anywhere(cards[at]))]

    @cached_property
    def _stock_by_kind(self) -> dict[tuple[int, bool], Card]:
        return {(card.rank, card.red): card for card in self.stock.cards}

    def kings_ready(self) -> list[Card]:
        """The Kings that could move into an empty column."""
        cards = self.waiting + self.stock.reachable_cards()
        return [card for card in cards if card.rank == KING]

    def bridge(self, host: Card) -> tuple[Card, ...]:
        """Stock cards that build down from `host`, then the waiting card they house; or ()."""
        cards: list[Card] = []
        while True:
            if guest := next((card for card in self.waiting if fits(card, host)), None):
                return (*cards, guest)
            if not (link := self._stock_by_kind.get((host.rank - 1, not host.red))):
                return ()
            if not link.seen:
                return ()
            cards.append(host := link)

    def needs_as_host(self, card: Card) -> Card | None:
        """A seen card that could lie on this one and has no home yet."""
        homeless = [run.head for run in self.runs] + list(self.stock.cards)
        return next((other for other in homeless if other.seen and fits(other, card)), None)


def shortest_line(
    start: Columns, goal: Callable[[Columns], Move | None], *, steps: int | None, take_down: bool
) -> Line:
    """Up to `steps` steps on the table, then the move that `goal` finds there; or ().

    After the first move of a shortest line a shorter one is left, so a player who thinks
    afresh at each move still arrives.
    """
    tables = tables_from(start, steps=steps, take_down=take_down)
    return next(((*line, last) for line, table in tables if (last := goal(table))), ())


def tables_from(
    start: Columns, *, steps: int | None, take_down: bool
) -> Iterator[tuple[Line, Columns]]:
    """Each line of up to `steps` steps on the table, shortest first, and where it leads."""
    found, level = {_key(start)}, [(Line(), start)]
    while level and steps != 0:
        earlier, level = level, []
        steps = steps and steps - 1
        for line, table in earlier:
            for step in _steps(table, take_down):
                yield (reached := (line + step, table.after(step)))
                if (key := _key(reached[1])) not in found:
                    found.add(key)
                    level.append(reached)


def _key(table: Columns) -> tuple[object, ...]:
    """Part of a run can always hop to its host's twin and back, so where it lies is left out."""
    heights = (len(table.piles[pile]) for pile in FOUNDATIONS)
    return frozenset(run.head for run in table.runs), *heights


def _steps(table: Columns, take_down: bool) -> Iterator[Line]:
    """The ways to change the table without turning a card, plainest first."""
    for run in table.runs:
        if not (run.hidden and run.head is run.end) and (move := table.up(run.end)):
            yield (move,)
    for run in table.runs:
        if not run.hidden and (move := table.across(run.head)) and isinstance(move.to, Card):
            yield (move,)
    if take_down:
        for pile in FOUNDATIONS:
            for card in table.piles[pile][-1:]:
                if (move := table.across(card)) and not is_safe(card, table.piles):
                    yield (move,)
    for run in table.runs:
        cards = table.cards_in(run)
        for index in range(len(cards) - 1):
            if (move := table.up(cards[index])) and (split := table.across(cards[index + 1])):
                yield (split,) if run.hidden and not index else (split, move)


def _played(piles: Piles, line: Line) -> Piles:
    """The referee's result for moves that are known to be legal, several times faster."""
    after = list(piles)
    for move in line:
        card, to = move.card, move.to
        assert card is not None
        source = next(n for n in (*COLUMNS, *FOUNDATIONS) if card in after[n])
        if isinstance(to, Card):
            target = next(n for n in COLUMNS if to in after[n])
        else:
            target = FOUNDATION_OF[card.suit] if to == "f" else COLUMNS[int(str(to)) - 1]
        index = after[source].index(card)
        after[source], after[target] = after[source][:index], after[target] + after[source][index:]
    return tuple(after)
