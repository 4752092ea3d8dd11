"""Vegas's plans. Each ends with a step that cannot be reversed, or else ends the game.

That step turns a card, plays one from the stock, or draws to new cards. A score is the share of
the pack that goes up.
"""

from collections.abc import Hashable, Iterator
from itertools import islice

from ....engine.cards import PACK, Card
from ....engine.moves import Move
from ....engine.position import (
    Position,
    awaits_a_card,
    blind,
    cards_up,
    turnings,
    unseen_cards,
)
from ....engine.rules import WASTE
from ...claims import Line
from ...klondike.search.sampler import start_of
from ...klondike.search.state import index_of
from ...klondike.survey import Columns, tables_from
from ...search.compiler import COMPILED, words_of
from ...search.sampler import Sampler
from ..guide import cashing_in
from . import playout

_SAMPLES = 64 if COMPILED else 1
"""To a batch."""
_GLANCE = range(2)
_STEPS, _MOST_TABLES = 4, 40


def _lines(position: Position) -> Iterator[tuple[Line, bool]]:
    """Each with whether it ends the game. A step is reached by the fewest moves on the table."""
    tops: dict[Card, Line] = {}
    to_new_cards = Line()
    for turns, reached in turnings(position):
        if awaits_a_card(reached):
            to_new_cards = turns
            break
        tops |= {card: turns for card in reached.piles[WASTE][-1:] if card not in tops}
    start, found = Columns(position.piles), set()
    tables = islice(tables_from(start, steps=_STEPS, take_down=True), _MOST_TABLES)
    for line, table in [((), start), *tables]:
        heads = {run.head: () for run in table.runs if run.hidden}
        covered = {run.head for run in table.runs if run.head is not run.end}
        for card, turns in (heads | tops).items():
            for move in (card not in covered and table.up(card), table.across(card)):
                if move and (card, move.to == "f") not in found:
                    found.add((card, move.to == "f"))
                    yield (*line, *turns, move), False
    yield to_new_cards or cashing_in(start), not to_new_cards


class VegasSampler(Sampler):
    doubt, least_margin = 0, 0.005

    def __init__(self, position: Position, only: Move | None = None) -> None:
        only = only or position.rules.safe_move(position)
        found = [((only,), False)] if only else [*_lines(position)]
        self._lines = [line for line, _ in found]
        ends = [blind(position, *line) for line in self._lines]
        self._starts = [*map(start_of, ends)]
        self._final = cards_up(ends[-1]) if found[-1][1] else None
        unseen = sorted(map(index_of, unseen_cards(position)))
        self._unseen, self._order = words_of(unseen), words_of(unseen)
        self.stage = position.variant + ", stock unseen" * bool(len(self._starts[0].blanks))
        self.plans = [*range(len(found))]

    def _stops(self, plan: int) -> bool:
        return self._final is not None and plan == self.plans[-1]

    def line(self, plan: int) -> list[Move]:
        return [*self._lines[plan]]

    def ending(self, plan: int) -> Hashable:
        state = self._starts[plan].state
        return state.up, state.bases, state.home, state.turned, self._stops(plan)

    def glance(self, plan: int) -> float:
        return sum(self.scores(plan, _GLANCE)) / len(_GLANCE)

    def scores(self, plan: int, batches: range) -> list[float]:
        if self._final is not None and self._stops(plan):
            return [self._final / len(PACK)] * len(batches)
        start, cards = self._starts[plan], (self._unseen, self._order)
        sums = (playout.cards_up(start, *cards, batch * _SAMPLES, _SAMPLES) for batch in batches)
        return [each / _SAMPLES / len(PACK) for each in sums]
