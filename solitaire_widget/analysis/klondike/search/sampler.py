"""Klondike's plans: the ways to turn the next card or, until the stock has been seen, one move."""

from collections.abc import Hashable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ....engine.cards import KING, PACK
from ....engine.klondike import COLUMNS, FOUNDATIONS
from ....engine.moves import Move
from ....engine.position import (
    Position,
    Stock,
    blind,
    distinct_moves,
    from_waste,
    imagined_deal,
    shows_a_card,
    unseen_cards,
)
from ...search.compiler import COMPILED, Words, entry, helper, words, words_of
from ...search.network import Network, stored_network
from ...search.sampler import Sampler, batch_means, deal_sample
from . import choices
from .choices import FRAME, MOVE
from .playout import Tree, judge_plans, play_out, spare_moves, tree_of
from .solver import CARDS, mask_of, real_moves, turned_in
from .state import CARD, HOME, RANK, Cards, State, index_of
from .trial import TRIAL_STATES, Bench, lay_out, trial

# By draw: the most frames searched, those searched once there is a plan, and the plans for each
# card. Playouts are quick. More plans gain nothing at draw 1, where the stock's order is free.
THOROUGH = {1: (60_000, 1000, 16), 3: (60_000, 20_000, 400)}
QUICK = {1: (600, 150, 8), 3: (8000, 300, 24)}
_DEPTH = 3
"""How many cards a playout turns."""
_STOCKS = 24 if COMPILED else 1
"""Samples to a batch, until the stock has been seen."""
_GLANCE_TRIALS, _GLANCE_SHARE = 20, 0.15
_LEFT = len(PACK)
"""Stands in the tables for a base that has left already."""
_PASSES_USED = 3
"""Looking through the stock gives up the rest of a pass that is out of step, but a player can stop
on the way. So one sample in this many keeps the pass."""


class Mix(NamedTuple):
    """A score is mostly the chance one card later, averaged over every card that it could be."""

    shortlist: int
    playouts: int
    playout_share: float
    trials: int
    """As `playouts`, so many to a batch."""
    trial_share: float
    plays_spare_moves: bool = False


# At draw 1 plans differ less, so noise matters more, and a search that peeks wins nearly always.
_MIXES = {1: Mix(8, 12, 0.5, 40, 0.25), 3: Mix(12, 5, 0.35, 20, 0.45, plays_spare_moves=True)}
_UNCOMPILED = Mix(3, 0, 0, 1, 1)


def network_file(draw: int) -> Path:
    return Path(__file__).with_name(f"draw-{draw}.network")


@helper
def with_stock(cards: Cards, blanks: Words, order: Words) -> Cards:
    """Fill the stock's unseen slots from the end of `order`."""
    draw, limited, stock, floor, beneath, buried, weight, slot, in_slot = cards
    for index in range(len(order)):
        card, from_end = order[index], len(order) - 1 - index
        slot[card] = 0
        if from_end < len(blanks):
            stock, slot[card] = stock | 1 << card, 1 << blanks[from_end]
            in_slot[blanks[from_end]] = 1 << card
    return Cards(draw, limited, stock, floor, beneath, buried, weight, slot, in_slot)


class Start(NamedTuple):
    """Where a plan ends. Unseen cards have no place in `cards`."""

    cards: Cards
    state: State
    base: int
    """The base that has just left a card to be turned, or -1."""
    covers: Words
    """The bases with cards under them, that one included, from left to right."""
    blanks: Words
    """The slots of the unseen stock cards."""


@entry
def play_outs(
    start: Start, tree: Tree, bench: Bench, network: Network, first: int, depth: int, out: Words
) -> None:
    """For each sample from `first` on, two words: the chances that `play_out` gives."""
    for index in range(len(out) // 2):
        deal_sample(bench.unseen, bench.order, first + index)
        cards = with_stock(start.cards, start.blanks, bench.order)
        up, bases, home, stock, turned, dug, heights, _ = start.state
        if len(start.blanks) and index % _PASSES_USED:
            turned = 0
        state = State(up, bases, home, stock, turned, dug, heights, 0)
        chances = play_out(cards, tree, bench, network, state, start.base, depth)
        out[2 * index], out[2 * index + 1] = chances


@entry
def trials(start: Start, bench: Bench, first: int, out: Words) -> None:
    for index in range(len(out)):
        deal_sample(bench.unseen, bench.order, first + index)
        cards, state = lay_out(start.cards, start.covers, bench.order, start.state, start.base)
        out[index] = trial(cards, bench, state)
    for card in range(len(start.cards.beneath)):
        start.cards.beneath[card] = 0


def start_of(position: Position) -> Start:
    piles, stock = position.piles, Stock.of(position)
    beneath, buried, weight, slot = ([0] * (_LEFT + 1) for _ in range(4))
    up = bases = floor = 0
    covers, dug_values = [], 1
    for pile in (piles[column] for column in COLUMNS):
        shown = [card for card in pile if card.seen]
        hidden, up = len(pile) - len(shown), up | mask_of(shown)
        if hidden or (shown and shown[0].rank != KING):
            base = index_of(shown[0]) if shown else _LEFT
            bases, floor = bases | mask_of(shown[:1]), floor | (not hidden) << base
            buried[base], weight[base] = (1 << hidden) - 1, dug_values
            covers += [base] * (hidden > 0)
            dug_values *= hidden + 2
    for place, card in enumerate(stock.cards):
        slot[index_of(card) if card.seen else _LEFT] = 1 << place
    in_slot = [mask_of([card] * card.seen) for card in stock.cards]
    tables = map(words_of, (beneath, buried, weight, slot, in_slot or [0]))
    built = [piles[pile] for pile in FOUNDATIONS if piles[pile]]
    state = State(
        up=up,
        bases=bases,
        home=sum(map(mask_of, built)),
        stock=(1 << len(stock.cards)) - 1,
        turned=turned_in(position),
        dug=0,
        heights=sum(len(pile) << RANK * index_of(pile[0]) for pile in built),
        prepared=0,
    )
    return Start(
        Cards(stock.draw, int(stock.redeals is not None), sum(in_slot), floor, *tables),
        state,
        _LEFT if _LEFT in covers else -1,
        words_of(covers),
        words_of(place for place, card in enumerate(in_slot) if not card),
    )


def _without_errands(moves: list[int], stock: int) -> list[int]:
    """The search fetches safe cards from the stock at once. At draw 1 they can as well wait."""
    kept: list[int] = []
    wanted, placed = set[str](), {move & CARD for move in moves if not move & HOME}
    for move in reversed(moves):
        card = move & CARD
        is_errand = move & HOME and stock >> card & 1 and card not in placed
        if not is_errand or CARDS[card].suit in wanted:
            kept.append(move)
            wanted |= {CARDS[card].suit} if move & HOME else set()
    return kept[::-1]


class KlondikeSampler(Sampler):
    doubt = 0.05

    def __init__(self, position: Position, only: Move | None = None) -> None:
        self._position, here = position, start_of(position)
        self._network = stored_network(network_file(here.cards.draw))
        self._mix = _MIXES[here.cards.draw] if COMPILED else _UNCOMPILED
        self._moves: list[Move] = []
        self._next_chances: dict[int, float] = {}
        self._ways: dict[int, list[Start]] = {}
        self.stage = position.variant + ", stock unseen" * bool(len(here.blanks))
        if only or len(here.blanks):
            self._moves = [only] if only else self._first_moves(in_step=not here.state.turned)
            self._starts = dict(enumerate(start_of(blind(position, m)) for m in self._moves))
        else:
            self._starts = self._turning_plans(here)
        self.plans = [*self._starts]

    def _first_moves(self, *, in_step: bool) -> list[Move]:
        """While the waste is in step, what can be played now is still there after a look."""
        position, look = self._position, self._position.moves[-1]
        if safe := position.rules.safe_move(position):
            return [safe]
        plays = [
            move
            for move in distinct_moves(position)
            if move.card and (from_waste(position, move) or shows_a_card(position, move))
        ]
        self.lesser_moves = plays * in_step
        return [look] if in_step else [look, *plays]

    def _turning_plans(self, here: Start) -> dict[int, Start]:
        tree = tree_of(*THOROUGH[here.cards.draw])
        found, _ = judge_plans(here.cards, tree, self._network, here.state)
        self._frames, starts = tree.frames, {}
        ranked = sorted(range(found), key=lambda index: -tree.odds[index])
        if self._mix.plays_spare_moves:  # each card's shortest plan leaves the most of them
            bases = {tree.frames[tree.plans[i] + MOVE] & CARD: i for i in reversed(range(found))}
            ranked.sort(key=lambda index: index not in bases.values())
        for index in ranked[: self._mix.shortlist]:
            at = int(tree.plans[index])
            state = State(*map(int, tree.frames[at : at + len(State._fields)]))
            starts[at] = here._replace(state=state, base=int(tree.frames[at + MOVE]) & CARD)
        return starts

    def line(self, plan: int) -> list[Move]:
        if self._moves:
            return [self._moves[plan]]
        cards, moves = self._starts[plan].cards, choices.plan_to(self._frames, plan)
        if cards.draw == 1:
            moves = _without_errands(moves, cards.stock)
        return real_moves(self._position, imagined_deal(self._position, 0), moves)

    def ending(self, plan: int) -> Hashable:
        state = self._starts[plan].state
        return state.up, state.bases, state.home, state.turned

    def glance(self, plan: int) -> float:
        if len(self._starts[plan].blanks) or not COMPILED:
            return self.scores(plan, range(1))[0]
        (tried,) = self._trials(plan, range(1), _GLANCE_TRIALS)
        return (1 - _GLANCE_SHARE) * self._next_chance(plan) + _GLANCE_SHARE * tried

    def scores(self, plan: int, batches: range) -> list[float]:
        done, count = batches.start, len(batches)
        if len((start := self._starts[plan]).blanks):
            _, chances = self._play_outs(start, done * _STOCKS, count * _STOCKS, 1)
            return batch_means(chances, count)
        _, size, playout_share, trials_each, trial_share, _ = self._mix
        tried = self._trials(plan, batches, trials_each)
        if not size:
            return tried
        # A playout counts only for what it adds after its first card, which removes much noise.
        both = self._play_outs(self._ways_on(plan)[-1], done * size, count * size, _DEPTH)
        firsts, lasts = (batch_means(each, count) for each in both)
        near = (1 - trial_share) * self._next_chance(plan)
        return [
            near + playout_share * (last - first) + trial_share * won
            for first, last, won in zip(firsts, lasts, tried, strict=True)
        ]

    def _ways_on(self, plan: int) -> list[Start]:
        """Where the plan ends, and where the best of the spare moves then lead, if elsewhere."""
        if plan not in self._ways:
            start = self._starts[plan]
            self._ways[plan] = [start]
            if self._mix.plays_spare_moves and start.base >= 0:
                state = spare_moves(start.cards, self._tree, self._network, start.state, start.base)
                self._ways[plan] += [start._replace(state=state)] * (state != start.state)
        return self._ways[plan]

    def _next_chance(self, plan: int) -> float:
        """The way on is chosen once the card has shown."""
        if plan not in self._next_chances:
            cards = len(self._bench.unseen)
            ways = (self._play_outs(way, 0, cards, 1)[0] for way in self._ways_on(plan))
            self._next_chances[plan] = batch_means([*map(max, zip(*ways, strict=True))], 1)[0]
        return self._next_chances[plan]

    def _play_outs(self, start: Start, first: int, samples: int, depth: int) -> tuple[Words, Words]:
        out = words(2 * samples)
        play_outs(start, self._tree, self._bench, self._network, first, depth, out)
        return out[::2], out[1::2]

    def _trials(self, plan: int, batches: range, size: int) -> list[float]:
        """By whichever way on does better."""
        out, ways = words(len(batches) * size), []
        for way in self._ways_on(plan):
            trials(way, self._bench, batches.start * size, out)
            ways.append(batch_means(out, len(batches)))
        return max(ways, key=sum)

    @cached_property
    def _tree(self) -> Tree:
        return tree_of(*QUICK[self._position.rules.draw])

    @cached_property
    def _bench(self) -> Bench:
        unseen = sorted(map(index_of, unseen_cards(self._position)))
        frames, table = words((TRIAL_STATES + 2) * FRAME), words(TRIAL_STATES * 2)
        return Bench(frames, table, words_of(unseen), words_of(unseen))
