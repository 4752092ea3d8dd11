"""Klondike's plans: the ways to turn the next card, once the stock has been seen."""

from __future__ import annotations

from collections.abc import Sequence

from ...engine.klondike import COLUMNS
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.rules import STOCK
from ..search.compiler import words, words_of
from ..search.driver import true_piles
from ..search.sampler import FULL_SCORE, Sampler, first_state, imagined_deal, unseen_cards
from .encoding import encode
from .frames import FRAME, ROOT, plan_to
from .masks import index_of
from .plans import MOST_FRAMES, MOST_PLANS, Tree, list_plans
from .real_moves import real_moves
from .state import HOME
from .trials import TRIAL_STATES, Bench, try_plans

_EFFORT = {1: 60_000, 3: 100_000}


class KlondikeSampler(Sampler):
    def __init__(self, position: Position, only: Move | None = None) -> None:
        self._position, self._dealt = position, imagined_deal(position, 0)
        self._cards, start, _ = encode(position, self._dealt)
        self.effort = _EFFORT[self._cards.draw]
        tree = Tree(
            frames=words(MOST_FRAMES * FRAME),
            table=words(MOST_FRAMES * 2),
            offered=words(MOST_FRAMES * FRAME),
            tally=words(2 * HOME),
            plans=words(MOST_PLANS),
        )
        move = index_of(only.card) | HOME * (only.to == "f") if only and only.card else -1
        self._frames = tree.frames
        self._columns: list[int] = []
        for pile in position.piles[COLUMNS[0] :]:
            if hidden := sum(not card.seen for card in pile):
                self._columns += [index_of(pile[hidden]), hidden]
        found = list_plans(self._cards, tree, start, move)
        self.plans = [int(plan) for plan in tree.plans[:found]] if self._columns else [ROOT]

    @staticmethod
    def foreseen(position: Position, seed: int) -> Position:
        piles = list(position.piles)
        piles[STOCK] = true_piles(position, imagined_deal(position, seed))[STOCK]
        return Position(position.rules, tuple(piles))

    def try_out(self, plans: Sequence[int], states: int, samples: int, seed: int) -> list[float]:
        bench = Bench(
            frames=words((TRIAL_STATES + 2) * FRAME),
            table=words(TRIAL_STATES * 2),
            columns=words_of(self._columns),
            unseen=words_of(map(index_of, unseen_cards(self._position))),
        )
        scores = words(len(plans))
        budget = (states, samples, first_state(seed))
        try_plans(self._cards, bench, self._frames, words_of(plans), scores, *budget)
        return [int(score) / FULL_SCORE for score in scores[: len(plans)]]

    def line(self, plan: int) -> list[Move]:
        return real_moves(self._position, self._dealt, plan_to(self._frames, plan))
