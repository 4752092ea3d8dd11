"""A depth-first search of Beehive that tries every move, matches before dealing.

Suits do not matter, and neither does a garden pile's place. Nor does it matter how a rank's cards
are shared among its piles: a set is finished exactly when all four cards are out and in one pile,
and any join leaves one pile fewer. So the garden is just a number of piles for each rank.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from ....engine import referee
from ....engine.beehive import GARDEN, HIVE, SETS
from ....engine.cards import Card
from ....engine.moves import DRAW, Move
from ....engine.position import Position, after
from ....engine.rules import STOCK, WASTE, Piles
from ...search.compiler import Words, count, entry, helper, lowest, words, words_of
from ...search.driver import LOST, OUT_OF_MEMORY, PAUSED, WON, Search, Win, true_piles, visit

FROM_HIVE, FROM_WORKING, TURN = 13, 14, 15
"""Moves. Those below these join two piles of that rank, counting the Ace as 0."""
RANK_BITS = 3
UNTRIED, MOVE, FRAME = 6, 7, 8
"""A frame is a State, its moves not yet tried, and the move last tried."""
TOP, STATES, PROGRESS_WORDS = range(3)
BEDS, _SET, _DEAL = 6, 4, 3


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
def of_rank(counts: int, rank: int) -> int:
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
        if of_rank(state.out, rank) == _SET and of_rank(state.piles, rank) == 1:
            state = _with_piles(state, rank, -1)
    while state.beds < BEDS and (state.hive or state.turned):
        state, rank = _take(cards, state, FROM_HIVE if state.hive else FROM_WORKING)
        state = _with_piles(state, rank, 1)
    return state


@helper
def legal_moves(cards: Cards, state: State) -> int:
    moves = 1 << TURN if state.pack else 0
    for rank in range(FROM_HIVE):
        moves |= (of_rank(state.piles, rank) > 1) << rank
    if state.hive and of_rank(state.piles, cards.hive[state.hive - 1]):
        moves |= 1 << FROM_HIVE
    if state.turned and of_rank(state.piles, cards.pack[_working_top(state)]):
        moves |= 1 << FROM_WORKING
    return moves


@helper
def _enter(cards: Cards, frames: Words, table: Words, at: int, state: State) -> bool:
    """Make a frame for the state if it is new. `out` and `beds` follow from the rest."""
    if not visit(table, 1, (state.piles << 6 | state.hive) << 6 | state.turned, state.pack, 0):
        return False
    for offset in range(len(state)):
        frames[at + offset] = state[offset]
    frames[at + UNTRIED] = legal_moves(cards, state)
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


class BeehiveSearch(Search):
    def __init__(self, position: Position, dealt: Sequence[Card], memory: int) -> None:
        super().__init__(position, dealt, memory, wide=True)
        self._cards, self._start = encode(true_piles(position, dealt))
        self._progress = words(PROGRESS_WORDS)

    def advance(self, allowance: int) -> int:
        table, progress = self.visited.table, self._progress
        status = advance(self._cards, self.stack, table, progress, self._start, allowance)
        self.states = int(progress[STATES])
        return status

    def win(self) -> Win:
        position, line = self.position, []
        for at in range(0, self._progress[TOP] + 1, FRAME):
            move = _real_move(position, self.stack[at + MOVE])
            move, position = after(position, move, self.dealt)
            line.append(move)
        return Win(position, line.copy)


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
