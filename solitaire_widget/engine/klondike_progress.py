"""Whether a Klondike game can still get anywhere, judged from the cards seen.

Progress is turning a face-down card, playing a card from the stock, or having more cards on
the foundations than now. Every win passes through one of these, so a winnable game is never
called stuck.

Short of progress, the only moves are between columns and to and from the foundations. Twins
(cards of one rank and colour) keep that search tiny: a run can always hop to its host's bare
twin and back, so it does not matter which twin carries it. A state is therefore just the
foundation heights and the base (lowest face-up card) of each column.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from .cards import KING, SUITS, Card, Pile, card_of


class _State(NamedTuple):
    face_up: frozenset[Card]
    bases: frozenset[Card]
    heights: tuple[int, ...]


def can_progress(columns: Sequence[Pile], heights: dict[str, int], drawable: set[Card]) -> bool:
    """`drawable` holds the cards that turning the stock brings to the top of the waste."""
    runs = [[card for card in column if card.seen] for column in columns]
    covering = {run[0] for run, column in zip(runs, columns, strict=True) if len(run) < len(column)}
    start = _State(
        frozenset(card for run in runs for card in run),
        frozenset(run[0] for run in runs if run),
        tuple(heights[suit] for suit in SUITS),
    )
    found, waiting = {start}, [start]
    while waiting:
        table = _Table(waiting.pop(), len(columns))
        if any(table.has_host(card) or table.is_next(card) for card in drawable):
            return True
        if any(table.has_host(card) for card in covering):
            return True
        for state in table.successors():
            if not covering <= state.bases or sum(state.heights) > sum(start.heights):
                return True
            if state not in found:
                found.add(state)
                waiting.append(state)
    return False


class _Table:
    """What can be played in one state."""

    def __init__(self, state: _State, column_count: int) -> None:
        self.state = state
        self.has_gap = len(state.bases) < column_count
        self.bare = Counter((card.rank, card.red) for card in state.face_up)
        self.bare.subtract((card.rank + 1, not card.red) for card in state.face_up - state.bases)

    def has_host(self, card: Card) -> bool:
        return self.has_gap if card.rank == KING else self.bare[card.rank + 1, not card.red] > 0

    def is_next(self, card: Card) -> bool:
        return card.rank == self.state.heights[SUITS.index(card.suit)] + 1

    def successors(self) -> Iterator[_State]:
        face_up, bases, heights = self.state
        for base in bases:
            if base.rank != KING and self.has_host(base):  # a King would only change columns
                yield _State(face_up, bases - {base}, heights)
        for number, (suit, height) in enumerate(zip(SUITS, heights, strict=True)):
            before, after = heights[:number], heights[number + 1 :]
            if height < KING:
                card = card_of(height + 1, suit)
                if card in face_up and self.bare[card.rank, card.red] > 0:
                    yield _State(face_up - {card}, bases - {card}, (*before, height + 1, *after))
            if height and self.has_host(card := card_of(height, suit)):
                new_bases = bases | {card} if height == KING else bases
                yield _State(face_up | {card}, new_bases, (*before, height - 1, *after))
