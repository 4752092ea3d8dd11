"""Klondike's plans: the ways to turn the next card, once the stock has been seen."""

from collections.abc import Sequence
from typing import NamedTuple

from ....engine.klondike import COLUMNS
from ....engine.moves import Move
from ....engine.position import Position, imagined_deal, unseen_cards
from ....engine.rules import STOCK
from ...search.compiler import Words, count, entry, helper, lowest, words, words_of
from ...search.driver import first_slot, true_piles, visit
from ...search.sampler import FULL_SCORE, Sampler, clear, first_state, shuffle
from . import choices
from .choices import BASES, FRAME, MOVE, PARENT, ROOT, TO_COLUMN, TO_HOME
from .solver import encode, real_moves
from .state import CARD, HEIGHT_BITS, HOME, Cards, State, bare, hosts, index_of, play, predecessors

MOST_PLANS, MOST_FRAMES = 32, 60_000
_PLANS_A_MOVE, _ENOUGH_FRAMES = 8, 1000


class Tree(NamedTuple):
    frames: Words
    table: Words
    """Hashes each state to its frame."""
    offered: Words
    """For each frame, two masks: the cards that could turn one earlier, by going home and not."""
    tally: Words
    """For each move, how many plans end with it."""
    plans: Words
    """The frames just after a card is turned."""


@helper
def rough_key(state: State) -> int:
    """Not exact, but a clash costs only a little strength."""
    key = (state.stock & 0xFFFFFF) << 32 | (state.dug << HEIGHT_BITS | state.heights) & 0xFFFFFFFF
    return key ^ state.stock >> 24 << 4


@helper
def _slot_for(tree: Tree, state: State) -> int:
    slot = first_slot(rough_key(state), 0, len(tree.table))
    while tree.table[slot] and choices.state_at(tree.frames, tree.table[slot]) != state:
        slot = (slot + 1) % len(tree.table)
    return slot


@entry
def list_plans(cards: Cards, tree: Tree, start: State, only: int) -> int:
    """Fill `tree.plans`, and return how many. `only`, unless -1, is the one move tried.

    A card that could already be turned some moves earlier gets no further plan along that path:
    those moves can still be made afterwards, and with one more card known.
    """
    frames, offered = tree.frames, tree.offered
    choices.push(cards, frames, ROOT, start, 0, 0)
    tree.table[_slot_for(tree, start)] = ROOT
    if only >= 0:
        frames[ROOT + TO_HOME] = (only & HOME != 0) << (only & CARD)
        frames[ROOT + TO_COLUMN] = (only & HOME == 0) << (only & CARD)
    at, end, found = ROOT, ROOT + FRAME, 0
    while at < end and end < FRAME * (_ENOUGH_FRAMES if found else MOST_FRAMES - 128):
        state = choices.state_at(frames, at)
        covering = state.bases & ~cards.floor
        for side in range(2):
            moving = frames[at + TO_HOME + side] & ~offered[at + side]
            while moving:
                move, moving = lowest(moving) | (0 if side else HOME), moving & (moving - 1)
                after = play(cards, state, move)
                if covering >> (move & CARD) & 1:
                    if tree.tally[move] < _PLANS_A_MOVE and found < MOST_PLANS:
                        choices.push(cards, frames, end, after, at, move)
                        frames[end + TO_HOME] = frames[end + TO_COLUMN] = 0
                        tree.tally[move] += 1
                        tree.plans[found], found, end = end, found + 1, end + FRAME
                    continue
                slot = _slot_for(tree, after)
                if not tree.table[slot]:
                    choices.push(cards, frames, end, after, at, move)
                    tree.table[slot], end = end, end + FRAME
                for each in range(2):
                    turning = frames[at + TO_HOME + each] & covering
                    offered[tree.table[slot] + each] |= offered[at + each] | turning
        at += FRAME
    return found


TRIAL_STATES = 300
_HALVING_PEEKS = 6
"""A win scores half if this many cards had to be turned back over on the way."""
_SETTING_UP = 8  # about what starting a trial costs, in states
_FORESIGHT = 3
_EFFORT = {1: 60_000, 3: 100_000}


class Bench(NamedTuple):
    frames: Words
    table: Words
    columns: Words
    """For each column with face-down cards: its base, then how many it hides."""
    unseen: Words


@helper
def _lay_out(cards: Cards, bench: Bench, first: int) -> Cards:
    """Put the unseen cards under the bases, starting with this one of them."""
    floor = cards.floor
    for card in bench.unseen:
        floor &= ~(1 << card)
    for column in range(0, len(bench.columns), 2):
        base, buried, beneath = bench.columns[column], 0, 0
        for depth in range(bench.columns[column + 1]):
            card, first = bench.unseen[first % len(bench.unseen)], first + 1
            cards.beneath[card], cards.buried[card] = beneath, buried
            cards.weight[card] = cards.weight[base]
            floor, beneath, buried = floor | (depth == 0) << card, 1 << card, buried | 1 << card
        cards.beneath[base], cards.buried[base] = beneath, buried
    draw, stock, _, beneaths, burieds, weight, slot, in_slot = cards
    return Cards(draw, stock, floor, beneaths, burieds, weight, slot, in_slot)


@helper
def _likeliest(cards: Cards, state: State, to_home: int, to_column: int) -> int:
    """With no card to turn, work towards one: bring its host, or the card that it follows home."""
    hosting = preceding = state.bases & ~cards.floor
    if not (to_home | to_column) & hosting:
        for _ in range(_FORESIGHT):
            hosting = hosts(hosting) & (cards.stock | state.home) & ~state.up & ~bare(state)
            preceding = predecessors(preceding) & ~state.home
            if to_column & hosting:
                return lowest(to_column & hosting)
            if to_home & preceding:
                return lowest(to_home & preceding) | HOME
    return choices.best_first(cards, state, to_home, to_column)


@helper
def _trial(cards: Cards, bench: Bench, state: State) -> tuple[int, int]:
    """A sample's score, and the states that it took."""
    frames, at, states, peeks = bench.frames, 0, 0, 0
    clear(bench.table)
    while states < TRIAL_STATES:
        if not state.bases & ~cards.floor and (cards.draw == 1 or count(state.stock) < 2):
            return FULL_SCORE * _HALVING_PEEKS // (_HALVING_PEEKS + peeks), states
        if state.prepared or visit(bench.table, 0, rough_key(state), 0, state.turned):
            at, states = at + FRAME, states + 1
            choices.push(cards, frames, at, state, 0, 0)
        while not choices.has_moves(frames, at):
            at -= FRAME
            if not at:
                return 0, states
            peeks += frames[at + BASES] & ~cards.floor & ~frames[at + FRAME + BASES] != 0
        state = choices.state_at(frames, at)
        move = _likeliest(cards, state, frames[at + TO_HOME], frames[at + TO_COLUMN])
        choices.strike_out(frames, at, move)
        state = play(cards, state, move)
    return 0, states


@entry
def try_plans(
    cards: Cards,
    bench: Bench,
    tree: Words,
    plans: Words,
    scores: Words,
    states: int,
    samples: int,
    seed: int,
) -> None:
    """Add each sample's score to each plan's.

    A shuffle is used in all its rotations, so that every card takes every place equally often.
    """
    for sample in range(samples):
        if sample % max(len(bench.unseen), 1) == 0:
            seed = shuffle(bench.unseen, seed)
        dealt = _lay_out(cards, bench, sample)
        for index in range(len(plans)):
            at = plans[index]
            state = choices.state_at(tree, tree[at + PARENT] or at)
            if tree[at + PARENT]:
                state = play(dealt, state, tree[at + MOVE])
            score, spent = _trial(dealt, bench, state)
            scores[index] += score
            states -= spent + _SETTING_UP
        if states <= 0:
            break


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
        return Position(position.rules, tuple(piles), position.redeals)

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
        return real_moves(self._position, self._dealt, choices.plan_to(self._frames, plan))
