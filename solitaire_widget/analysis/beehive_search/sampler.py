"""Beehive's plans: deal on to a card that is known and play it, or deal until a new one shows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...engine import referee
from ...engine.beehive import GARDEN, HIVE
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.rules import STOCK, WASTE, Piles, Rules
from ..search.compiler import words, words_of
from ..search.sampler import FULL_SCORE, Sampler, first_state, unseen_cards
from . import core
from .search import encode
from .trials import MOVE_BITS, TRIAL_STATES, Bench, try_plans

_EFFORT = 60_000


def _code(piles: Piles, move: Move) -> int:
    if move.card is None:
        return core.TURN
    source, _ = referee.locate(piles, move.card)
    return {HIVE: core.FROM_HIVE, WASTE: core.FROM_WORKING}.get(source, move.card.rank - 1)


def _plans(rules: Rules, piles: Piles) -> Iterator[tuple[int, list[Move]]]:
    turns: list[Move] = []
    visited = set()
    while len(piles[WASTE]) not in visited:
        visited.add(len(piles[WASTE]))
        for source, index, _ in referee.transfers(rules, piles):
            move = referee.obvious_move(rules, piles, piles[source][index])
            yield len(turns) << MOVE_BITS | _code(piles, move), [*turns, move]
        if (turn := rules.stock_move(piles)) is None:
            return
        garden = piles[GARDEN[0] :]
        _, piles = referee.make(rules, piles, turn)
        if piles[GARDEN[0] :] != garden or (piles[WASTE] and not piles[WASTE][-1].seen):
            yield len(turns) << MOVE_BITS | core.TURN, [*turns, turn]
            return
        turns.append(turn)


class BeehiveSampler(Sampler):
    effort = _EFFORT

    def __init__(self, position: Position, only: Move | None = None) -> None:
        self._position, piles = position, position.piles
        self._cards, self._start = encode(piles)
        lines = {_code(piles, only): [only]} if only else dict(_plans(position.rules, piles))
        self._lines, self.plans = lines, sorted(lines)
        if len(piles[HIVE]) > 1:  # a move on the table then leaves the pack alone, so it is free
            self.plans = [plan for plan in self.plans if plan <= core.FROM_HIVE][:1] or self.plans

    def try_out(self, plans: Sequence[int], states: int, samples: int, seed: int) -> list[float]:
        piles = self._position.piles
        in_order = piles[HIVE] + piles[WASTE] + piles[STOCK][::-1]
        bench = Bench(
            frames=words((TRIAL_STATES + 2) * core.FRAME),
            table=words(TRIAL_STATES * 4),
            progress=words(core.PROGRESS_WORDS),
            places=words_of(place for place, card in enumerate(in_order) if not card.seen),
            unseen=words_of(card.rank - 1 for card in unseen_cards(self._position)),
        )
        scores = words(len(plans))
        budget = (states, samples, first_state(seed))
        try_plans(self._cards, bench, self._start, words_of(plans), scores, *budget)
        return [int(score) / FULL_SCORE for score in scores[: len(plans)]]

    def line(self, plan: int) -> list[Move]:
        return self._lines[plan]
