"""From a plan, which names only cards and destinations, back to moves on the real table."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy

from ...engine import referee
from ...engine.cards import PACK, Card
from ...engine.errors import MoveError
from ...engine.klondike import COLUMNS
from ...engine.moves import DRAW, Move
from ...engine.position import Position, revealed
from ...engine.rules import STOCK, WASTE, Transfer
from .masks import index_of
from .state import CARD, HOME

_CARDS = {index_of(card): card for card in PACK}


class _Table:
    def __init__(self, position: Position, dealt: Sequence[Card]) -> None:
        self.rules, self.piles, self.dealt = position.rules, position.piles, dealt
        self.moves: list[Move] = []

    def make(self, move: Move) -> None:
        move, piles = referee.make(self.rules, self.piles, move)
        self.piles = revealed(self.rules, piles, self.dealt).piles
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
                self.make(self.rules.stock_move(self.piles) or DRAW)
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
    going_home = [_CARDS[move & CARD] for move in plan if move & HOME]
    for move in plan:
        card = _CARDS[move & CARD]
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
