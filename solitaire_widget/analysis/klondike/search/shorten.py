"""Turns a wandering win into one that a person would play.

A *plan* is a list of single moves. It is improved by leaving one move out, or by making some legal
move earlier, whenever the rest still wins at no greater cost. A planned move whose card is already
there is skipped, so leaving out a move also drops the one that undid it; and a move that is not
legal yet waits for the few after it. The cost counts turns of the stock, so they shrink too.
"""

from typing import NamedTuple

from ...search.compiler import Words, count, entry, helper, lowest
from . import state as model
from .choices import DOWN
from .state import CARD, HOME, Cards, State, is_won, play

_NONE, _NO_WIN = -1, 1 << 40
_LOOKAHEAD, _SHAKE = 12, 8


class Plans(NamedTuple):
    best: Words
    pending: Words
    played: Words


class _Point(NamedTuple):
    """Part of the way through a plan."""

    state: State
    waste: int
    cost: int


@helper
def _turns(draw: int, size: int, waste: int, place: int) -> int:
    """The draws and turn-overs that bring the card at `place`, counted from 1, to the top."""
    if place >= waste and ((place - waste) % draw == 0 or place == size):
        return (place - waste + draw - 1) // draw
    return (size - waste + draw - 1) // draw + 1 + (place + draw - 1) // draw


@helper
def _step(cards: Cards, point: _Point, move: int) -> _Point:
    state, waste, cost = point
    slot = cards.slot[move & CARD] & state.stock
    if slot:
        place = count(state.stock & (slot - 1)) + 1
        cost += _turns(cards.draw, count(state.stock), waste, place)
        waste = place - 1
    return _Point(play(cards, state, move), waste, cost + 1)


@helper
def _legal(cards: Cards, state: State) -> tuple[int, int, int]:
    """The cards that can go home, go to a column, and come down."""
    due, fits = model.next_home(state.home), model.fitting(state)
    stock = model.drawable(cards, state, due | fits)
    to_home = due & ((state.up & model.bare(state)) | stock)
    return to_home, (state.bases | stock) & fits, model.foundation_tops(state) & fits


@helper
def _first_playable(cards: Cards, state: State, pending: Words, start: int, end: int) -> int:
    """Strike out the moves with nothing to do, and find the first legal one among the next few."""
    to_home, to_column, down = _legal(cards, state)
    waiting, tried = 0, 0
    for index in range(start, end):
        move = pending[index]
        bit = 1 << (move & CARD)
        if move == _NONE or bit & waiting:  # one card's moves keep their order
            continue
        if move & HOME:
            done, legal = state.home, to_home
        elif move & DOWN:
            done, legal = ~state.home, down
        else:
            done, legal = state.home | (state.up & ~state.bases), to_column
        if bit & done:
            pending[index] = _NONE
        elif bit & legal:
            return index
        else:
            waiting, tried = waiting | bit, tried + 1
            if tried == _LOOKAHEAD:
                break
    return _NONE


@helper
def _follow(cards: Cards, plans: Plans, point: _Point, size: int, most: int) -> tuple[int, int]:
    """Play `pending` into `played`. Return the cost and length of the win, if it costs `most`."""
    start, length = 0, 0
    while not is_won(point.state):
        index = _first_playable(cards, point.state, plans.pending, start, size)
        if index == _NONE or point.cost + 52 - count(point.state.home) > most:
            return _NO_WIN, 0
        plans.played[length], plans.pending[index] = plans.pending[index], _NONE
        point, length = _step(cards, point, plans.played[length]), length + 1
        while start < size and plans.pending[start] == _NONE:
            start += 1
    return point.cost, length


@helper
def _one_of(to_home: int, to_column: int, number: int) -> int:
    """The legal move with this number, counting round."""
    number %= count(to_home) + count(to_column)
    goes_home = number < count(to_home)
    options = to_home if goes_home else to_column
    for _ in range(number if goes_home else number - count(to_home)):
        options &= options - 1
    return lowest(options) | (HOME if goes_home else 0)


@helper
def _slack(shuffle: int, index: int) -> int:
    """Every third sweep shakes the plan up at one move in eight; the next two settle it."""
    return _SHAKE if shuffle % 3 == 1 and (index + shuffle) % 8 == 0 else 0


@entry
def improve(
    cards: Cards, plans: Plans, start: State, waste: int, length: int, shuffle: int
) -> tuple[int, int]:
    """Try changes at each move of the best plan, and return its length and cost.

    With `shuffle` 0 it only leaves moves out. Otherwise it also brings moves forward, in an order
    that `shuffle` picks, and to get out of ruts it now and then accepts a worse plan.
    """
    best = plans.best
    point = end = _Point(start, waste, 0)
    for index in range(length):
        end = _step(cards, end, best[index])
    cost, index = end.cost, 0
    while index < length:
        to_home, to_column, _ = _legal(cards, point.state)
        for attempt in range(1 + (count(to_home) + count(to_column) if shuffle else 0)):
            early = _one_of(to_home, to_column, attempt + shuffle * index) if attempt else _NONE
            if early == best[index]:
                continue
            most = cost + _slack(shuffle, index)
            plans.pending[0] = early
            for offset in range(length - index):
                plans.pending[offset + 1] = best[index + offset] if attempt or offset else _NONE
            new_cost, size = _follow(cards, plans, point, length - index + 1, most)
            if new_cost <= most and index + size <= len(best) - 1:
                cost, length = new_cost, index + size
                for offset in range(size):
                    best[index + offset] = plans.played[offset]
        point, index = _step(cards, point, best[index]), index + 1
    return length, cost
