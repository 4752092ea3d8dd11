"""A depth-first search of Beehive that tries every move, matches before dealing.

Suits do not matter, and neither does a garden pile's place. Nor does it matter how a rank's cards
are shared among its piles: a set is finished exactly when all four cards are out and in one pile,
and any join leaves one pile fewer. So the garden is just a number of piles for each rank.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...engine import referee
from ...engine.beehive import GARDEN, HIVE, SETS
from ...engine.cards import Card
from ...engine.moves import DRAW, Move
from ...engine.position import Position, Stock, after, blind, unseen_cards
from ...engine.rules import STOCK, WASTE, Piles
from ..search.compiler import Words, count, entry, helper, lowest, words, words_of
from ..search.driver import LOST, OUT_OF_MEMORY, PAUSED, WON, Search, true_piles, visit
from ..search.sampler import FULL_SCORE, Sampler, clear, first_state, shuffle

FROM_HIVE, FROM_WORKING, TURN = 13, 14, 15
"""Moves. Those below these join two piles of that rank, counting the Ace as 0."""
RANK_BITS = 3
UNTRIED, MOVE, FRAME = 6, 7, 8
"""A frame is a State, its moves not yet tried, and the move last tried."""
TOP, STATES, PROGRESS_WORDS = range(3)
_BEDS, _SET, _DEAL = 6, 4, 3


class Cards(NamedTuple):
    hive: Words
    """Ranks, from the bottom up."""
    pack: Words
    """Ranks, in the order they are dealt."""


class State(NamedTuple):
    pack: int
    """The places in `Cards.pack` still filled."""
    turned: int
    """How many of those cards are in the working pile."""
    hive: int
    piles: int
    """For each rank, how many garden piles it has."""
    out: int
    """For each rank, how many of its cards have reached the garden."""
    beds: int
    """How many garden piles there are in all."""


@helper
def _of_rank(counts: int, rank: int) -> int:
    return counts >> RANK_BITS * rank & 7


@helper
def _one(rank: int) -> int:
    return 1 << RANK_BITS * rank


@helper
def _working_top(state: State) -> int:
    pack = state.pack
    for _ in range(state.turned - 1):
        pack &= pack - 1
    return lowest(pack)


@helper
def _take(cards: Cards, state: State, source: int) -> tuple[State, int]:
    """Bring the top card of the beehive or the working pile out; return its rank too."""
    pack, turned, hive, piles, out, beds = state
    if source == FROM_HIVE:
        hive -= 1
        rank = cards.hive[hive]
    else:
        place = _working_top(state)
        pack, turned, rank = pack & ~(1 << place), turned - 1, cards.pack[place]
    return State(pack, turned, hive, piles, out + _one(rank), beds), rank


@helper
def _with_piles(state: State, rank: int, change: int) -> State:
    pack, turned, hive, piles, out, beds = state
    return State(pack, turned, hive, piles + change * _one(rank), out, beds + change)


@helper
def play(cards: Cards, state: State, move: int) -> State:
    if move == TURN:
        pack, turned, hive, piles, out, beds = state
        turned = 0 if turned == count(pack) else min(turned + _DEAL, count(pack))
        state = State(pack, turned, hive, piles, out, beds)
    else:
        if move < FROM_HIVE:
            state, rank = _with_piles(state, move, -1), move
        else:
            state, rank = _take(cards, state, move)
        if _of_rank(state.out, rank) == _SET and _of_rank(state.piles, rank) == 1:
            state = _with_piles(state, rank, -1)
    while state.beds < _BEDS and (state.hive or state.turned):
        state, rank = _take(cards, state, FROM_HIVE if state.hive else FROM_WORKING)
        state = _with_piles(state, rank, 1)
    return state


@helper
def _moves(cards: Cards, state: State) -> int:
    moves = 1 << TURN if state.pack else 0
    for rank in range(FROM_HIVE):
        moves |= (_of_rank(state.piles, rank) > 1) << rank
    if state.hive and _of_rank(state.piles, cards.hive[state.hive - 1]):
        moves |= 1 << FROM_HIVE
    if state.turned and _of_rank(state.piles, cards.pack[_working_top(state)]):
        moves |= 1 << FROM_WORKING
    return moves


@helper
def _enter(cards: Cards, frames: Words, table: Words, at: int, state: State) -> bool:
    """Make a frame for the state if it is new. `out` and `beds` follow from the rest."""
    if not visit(table, 1, (state.piles << 6 | state.hive) << 6 | state.turned, state.pack, 0):
        return False
    for offset in range(len(state)):
        frames[at + offset] = state[offset]
    frames[at + UNTRIED] = _moves(cards, state)
    return True


@entry
def advance(
    cards: Cards, frames: Words, table: Words, progress: Words, start: State, allowance: int
) -> int:
    """Search up to `allowance` more states. After a win, the frames up to TOP hold its moves."""
    at, states = progress[TOP], progress[STATES]
    status, limit = PAUSED, states + allowance
    if not states:
        states = int(_enter(cards, frames, table, 0, start))
    while at >= 0 and states < limit and status == PAUSED:
        untried = frames[at + UNTRIED]
        if not untried:
            at -= FRAME
            continue
        frames[at + UNTRIED], frames[at + MOVE] = untried & (untried - 1), lowest(untried)
        state = State(
            frames[at],
            frames[at + 1],
            frames[at + 2],
            frames[at + 3],
            frames[at + 4],
            frames[at + 5],
        )
        reached = play(cards, state, lowest(untried))
        if not reached.beds and not reached.pack:
            status = WON
        elif at + 2 * FRAME > len(frames):
            status = OUT_OF_MEMORY
        elif _enter(cards, frames, table, at + FRAME, reached):
            at, states = at + FRAME, states + 1
    progress[TOP], progress[STATES] = at, states
    return status if at >= 0 else LOST


def _tally(cards: Iterable[Card]) -> int:
    return sum(1 << RANK_BITS * (card.rank - 1) for card in cards)


def encode(piles: Piles) -> tuple[Cards, State]:
    """The search's view of the piles. A card that is still unseen gets the rank -1."""
    pack, garden = piles[WASTE] + piles[STOCK][::-1], [piles[b] for b in GARDEN if piles[b]]
    cards = Cards(*(words_of(c.rank - 1 for c in each) for each in (piles[HIVE], pack)))
    return cards, State(
        pack=(1 << len(pack)) - 1,
        turned=len(piles[WASTE]),
        hive=len(piles[HIVE]),
        piles=_tally(pile[0] for pile in garden),
        out=_tally(card for pile in (*garden, piles[SETS]) for card in pile),
        beds=len(garden),
    )


class GameSearch(Search):
    def __init__(self, position: Position, dealt: Sequence[Card], memory: int) -> None:
        super().__init__(position, dealt, memory, wide=True)
        self._cards, self._start = encode(true_piles(position, dealt))
        self._progress = words(PROGRESS_WORDS)

    def advance(self, allowance: int) -> int:
        table, progress = self.visited.table, self._progress
        status = advance(self._cards, self.stack, table, progress, self._start, allowance)
        self.states = int(progress[STATES])
        return status

    def winning_line(self) -> list[Move]:
        position, line = self.position, []
        for at in range(0, self._progress[TOP] + 1, FRAME):
            move = _real_move(position, self.stack[at + MOVE])
            move, position = after(position, move, self.dealt)
            line.append(move)
        return line


def _real_move(position: Position, move: int) -> Move:
    rules, piles = position.rules, position.piles
    if move == TURN:
        return referee.stock_move(position) or DRAW
    if move >= FROM_HIVE:
        card = piles[HIVE if move == FROM_HIVE else WASTE][-1]
    else:
        alike = (piles[bed] for bed in GARDEN if piles[bed] and piles[bed][0].rank == move + 1)
        card = min(alike, key=len)[-1]
    return referee.obvious_move(rules, piles, card)


TRIAL_STATES = 400
MOVE_BITS = 4
"""A plan is a number of turns of the pack, shifted left by this, and one more move."""
_HALVING_STATES = 40
"""A win scores half if this many states were tried in vain on the way."""


class Bench(NamedTuple):
    frames: Words
    table: Words
    progress: Words
    places: Words
    """Where the unseen cards lie, counting through the beehive and then the pack."""
    unseen: Words


@helper
def _lay_out(cards: Cards, bench: Bench, first: int) -> None:
    for index in range(len(bench.places)):
        place, rank = bench.places[index], bench.unseen[(first + index) % len(bench.unseen)]
        if place < len(cards.hive):
            cards.hive[place] = rank
        else:
            cards.pack[place - len(cards.hive)] = rank


@helper
def _trial(cards: Cards, bench: Bench, state: State, plan: int) -> tuple[int, int]:
    """A sample's score, and the states that it took."""
    for _ in range(plan >> MOVE_BITS):
        state = play(cards, state, TURN)
    state = play(cards, state, plan & ((1 << MOVE_BITS) - 1))
    if not state.beds and not state.pack:
        return FULL_SCORE, 1
    clear(bench.table)
    clear(bench.progress)
    allowance = abs(TRIAL_STATES)  # for a bare constant, Numba would compile `advance` again
    status = advance(cards, bench.frames, bench.table, bench.progress, state, allowance)
    states = bench.progress[STATES]
    in_vain = states - 1 - bench.progress[TOP] // FRAME
    score = FULL_SCORE * _HALVING_STATES // (_HALVING_STATES + in_vain)
    return score if status == WON else 0, states


@entry
def try_plans(
    cards: Cards,
    bench: Bench,
    start: State,
    plans: Words,
    scores: Words,
    states: int,
    samples: int,
    seed: int,
) -> None:
    """Add each sample's score to each plan's."""
    for sample in range(samples):
        if sample % max(len(bench.unseen), 1) == 0:
            seed = shuffle(bench.unseen, seed)
        _lay_out(cards, bench, sample)
        for index in range(len(plans)):
            score, spent = _trial(cards, bench, start, plans[index])
            scores[index] += score
            states -= spent
        if states <= 0:
            break


def _code(piles: Piles, move: Move) -> int:
    if move.card is None:
        return TURN
    source, _ = referee.locate(piles, move.card)
    return {HIVE: FROM_HIVE, WASTE: FROM_WORKING}.get(source, move.card.rank - 1)


def _plans(position: Position) -> Iterator[tuple[int, list[Move]]]:
    rules, piles = position.rules, position.piles
    turns: list[Move] = []
    visited = set()
    while len(piles[WASTE]) not in visited:
        visited.add(len(piles[WASTE]))
        for source, index, _ in referee.transfers(rules, piles):
            move = referee.obvious_move(rules, piles, piles[source][index])
            yield len(turns) << MOVE_BITS | _code(piles, move), [*turns, move]
        if (turn := referee.stock_move(position)) is None:
            return
        garden = piles[GARDEN[0] :]
        piles = (position := blind(position, turn)).piles
        if piles[GARDEN[0] :] != garden or (piles[WASTE] and not piles[WASTE][-1].seen):
            yield len(turns) << MOVE_BITS | TURN, [*turns, turn]
            return
        turns.append(turn)


class GameSampler(Sampler):
    """A plan deals on to a card that is known and plays it, or deals until a new one shows."""

    effort = 60_000

    def __init__(self, position: Position, only: Move | None = None) -> None:
        self._position, piles = position, position.piles
        self._cards, self._start = encode(piles)
        lines = {_code(piles, only): [only]} if only else dict(_plans(position))
        self._lines, self.plans = lines, sorted(lines)
        if len(piles[HIVE]) > 1:  # a move on the table then leaves the pack alone, so it is free
            self.plans = [plan for plan in self.plans if plan <= FROM_HIVE][:1] or self.plans

    def try_out(self, plans: Sequence[int], states: int, samples: int, seed: int) -> list[float]:
        in_order = self._position.piles[HIVE] + Stock.of(self._position).cards
        bench = Bench(
            frames=words((TRIAL_STATES + 2) * FRAME),
            table=words(TRIAL_STATES * 4),
            progress=words(PROGRESS_WORDS),
            places=words_of(place for place, card in enumerate(in_order) if not card.seen),
            unseen=words_of(card.rank - 1 for card in unseen_cards(self._position)),
        )
        scores = words(len(plans))
        budget = (states, samples, first_state(seed))
        try_plans(self._cards, bench, self._start, words_of(plans), scores, *budget)
        return [int(score) / FULL_SCORE for score in scores[: len(plans)]]

    def line(self, plan: int) -> list[Move]:
        return self._lines[plan]
