"""Sets the compiled search up from a position, and reads its answer."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...engine import referee
from ...engine.beehive import GARDEN, HIVE, SETS
from ...engine.cards import Card
from ...engine.moves import DRAW, Move
from ...engine.position import Position, revealed
from ...engine.rules import STOCK, WASTE, Piles, Rules
from ..search.compiler import words, words_of
from ..search.driver import Search, true_piles
from . import core


def _tally(cards: Iterable[Card]) -> int:
    return sum(1 << core.RANK_BITS * (card.rank - 1) for card in cards)


def encode(piles: Piles) -> tuple[core.Cards, core.State]:
    """The search's view of the piles. A card that is still unseen gets the rank -1."""
    pack, garden = piles[WASTE] + piles[STOCK][::-1], [piles[b] for b in GARDEN if piles[b]]
    cards = core.Cards(*(words_of(c.rank - 1 for c in each) for each in (piles[HIVE], pack)))
    return cards, core.State(
        pack=(1 << len(pack)) - 1,
        turned=len(piles[WASTE]),
        hive=len(piles[HIVE]),
        piles=_tally(pile[0] for pile in garden),
        out=_tally(card for pile in (*garden, piles[SETS]) for card in pile),
        beds=len(garden),
    )


class BeehiveSearch(Search):
    def __init__(self, position: Position, dealt: Sequence[Card], memory: int) -> None:
        super().__init__(position, dealt, memory, wide=True)
        self._cards, self._start = encode(true_piles(position, dealt))
        self._progress = words(core.PROGRESS_WORDS)

    def advance(self, allowance: int) -> int:
        table, progress = self.visited.table, self._progress
        status = core.advance(self._cards, self.stack, table, progress, self._start, allowance)
        self.states = int(progress[core.STATES])
        return status

    def winning_line(self) -> list[Move]:
        rules, piles, line = self.position.rules, self.position.piles, []
        for at in range(0, self._progress[core.TOP] + 1, core.FRAME):
            move, piles = referee.make(
                rules, piles, _real_move(rules, piles, self.stack[at + core.MOVE])
            )
            piles = revealed(rules, piles, self.dealt).piles
            line.append(move)
        return line


def _real_move(rules: Rules, piles: Piles, move: int) -> Move:
    if move == core.TURN:
        return rules.stock_move(piles) or DRAW
    if move >= core.FROM_HIVE:
        card = piles[HIVE if move == core.FROM_HIVE else WASTE][-1]
    else:
        alike = (piles[bed] for bed in GARDEN if piles[bed] and piles[bed][0].rank == move + 1)
        card = min(alike, key=len)[-1]
    return referee.obvious_move(rules, piles, card)
