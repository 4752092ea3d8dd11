"""Finds the shortest way to rearrange a Klondike table so that something new can be played."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...engine.cards import Card
from ...engine.klondike import COLUMNS, FOUNDATION_OF, FOUNDATIONS, is_safe
from ...engine.moves import Move
from ...engine.rules import Piles
from .survey import Columns

Line = tuple[Move, ...]


def shortest_line(
    start: Columns, goal: Callable[[Columns], Move | None], *, steps: int | None, take_down: bool
) -> Line:
    """Up to `steps` steps on the table, then the move that `goal` finds there; or ().

    After the first move of a shortest line a shorter one is left, so a player who thinks
    afresh at each move still arrives.
    """
    found, level = {_key(start)}, [(start, Line())]
    while level and steps != 0:
        earlier, level = level, []
        steps = steps and steps - 1
        for table, line in earlier:
            for step in _steps(table, take_down):
                after = Columns(_played(table.piles, step))
                if last := goal(after):
                    return (*line, *step, last)
                if (key := _key(after)) not in found:
                    found.add(key)
                    level.append((after, (*line, *step)))
    return ()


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
