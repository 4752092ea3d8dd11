"""Plays a sample to its end much as the guide would, and counts the cards that go up.

It is fair: a choice reads only the face-up cards and the stock cards that have been drawn.
"""

from ...klondike.search.choices import DOWN, deepest, through
from ...klondike.search.sampler import Start, with_stock
from ...klondike.search.state import (
    CARD,
    HOME,
    KINGS,
    PASS,
    Cards,
    State,
    bare,
    fitting,
    foundation_tops,
    guests,
    hosts,
    next_home,
    pairs,
    play,
    predecessors,
    safe_cards,
)
from ...klondike.search.trial import lay_out
from ...search.compiler import Words, count, entry, helper, highest, lowest
from ...search.sampler import deal_sample

_DRAW = -1
_PACK = 52
_TURNED, _UP, _PLAYED, _TO_LEAVE = 3, 2, 1, 2
"""What looking ahead counts for each card, and the lead that it takes to leave one."""


@helper
def _choice(cards: Cards, state: State, top: int) -> int:
    """`top` is the waste's card. A move with DOWN is followed by the turn that it prepares."""
    due, safe, fits = next_home(state.home), safe_cards(state.home), fitting(state)
    ready, covering = due & state.up & bare(state), state.bases & ~cards.floor
    if (ready | top & due) & safe:
        return lowest(ready & safe or top) | HOME
    if covering & (fits | ready):
        card = deepest(cards, covering & (fits | ready))
        return card if fits >> card & 1 else card | HOME
    waiting, on_floor = (covering | top) & ~fits, state.bases & cards.floor
    if waiting & KINGS and on_floor & (fits | ready):
        return lowest(on_floor & fits) if on_floor & fits else lowest(on_floor & ready) | HOME
    if top & (fits | due):
        return lowest(top) if top & fits else lowest(top) | HOME
    rising = through(due, state.up & ~covering) & waiting
    while rising:  # send up the cards that one of these could follow
        first, rising = rising & -rising, rising & (rising - 1)
        while not first & due:
            first = predecessors(first)
        if first & ready:
            return lowest(first) | HOME
    if ready & pairs(waiting) & ~state.bases:  # its twin leaves it a place
        return lowest(ready & pairs(waiting) & ~state.bases) | HOME
    down = foundation_tops(state) & ~safe & fits & hosts(covering & ~fits)
    return lowest(down) | DOWN if down else _DRAW


@helper
def _played(cards: Cards, state: State, move: int, blind: bool) -> State:
    """A `blind` move leaves in place of a card that it turns a base that never moves."""
    if move & DOWN:
        state = play(cards, state, move & CARD)
        move = deepest(cards, state.bases & ~cards.floor & guests(1 << (move & CARD)))
    up, bases, home, stock, _, _, _, _ = play(cards, state, move)
    if blind and (state.bases & ~cards.floor) >> (move & CARD) & 1:
        beneath = cards.beneath[move & CARD]
        up, bases = up & ~beneath, bases & ~beneath | 1 << _PACK + min(count(bases >> _PACK), 7)
    return State(up, bases, home, stock, 0, 0, 0, 0)


@helper
def _top(cards: Cards, state: State, ahead: int) -> int:
    """`ahead` has the slots that this pass has still to turn."""
    return cards.in_slot[highest(state.stock & ~ahead)] if state.stock & ~ahead else 0


@helper
def _turned(cards: Cards, state: State, ahead: int, passes: int) -> tuple[int, int]:
    """`ahead` and the passes left after a draw. They are -1 once there is none to make."""
    if not ahead:
        ahead, passes = state.stock, passes - 1 if state.stock else -1
    for _ in range(cards.draw):
        ahead &= ahead - 1
    return ahead if passes >= 0 else 0, max(passes, -1)


@helper
def _prospect(cards: Cards, state: State, ahead: int, passes: int) -> int:
    """How far the cards that have been seen would go, once they include all the stock."""
    while passes >= 0:
        move = _choice(cards, state, _top(cards, state, ahead))
        if move == _DRAW:
            ahead, passes = _turned(cards, state, ahead, passes)
        else:
            state = _played(cards, state, move, True)
    up = count(state.home) + count(next_home(state.home) & state.up & bare(state))
    return _TURNED * count(state.bases >> _PACK) + _UP * up - _PLAYED * count(state.stock)


@helper
def _play_out(cards: Cards, state: State, is_seen: bool) -> int:
    ahead, passes = state.stock, state.turned // PASS
    for _ in range(state.turned & PASS - 1):
        ahead &= ahead - 1
    while True:
        top = _top(cards, state, ahead)
        move, (later, left) = _choice(cards, state, top), _turned(cards, state, ahead, passes)
        if is_seen and passes > 0 and move != _DRAW and top >> (move & CARD) & 1:
            taking = _prospect(cards, _played(cards, state, move, True), ahead, passes)
            move = _DRAW if _prospect(cards, state, later, left) >= taking + _TO_LEAVE else move
        if move != _DRAW:
            state = _played(cards, state, move, False)
        elif left >= 0:
            ahead, passes, is_seen = later, left, is_seen or left < passes
        elif next_home(state.home) & state.up & bare(state):
            last = lowest(next_home(state.home) & state.up & bare(state))
            state = _played(cards, state, last | HOME, False)
        else:
            return count(state.home)


@entry
def cards_up(start: Start, unseen: Words, order: Words, first: int, samples: int) -> int:
    """The sum over so many samples, from `first` on."""
    total = 0
    for sample in range(first, first + samples):
        deal_sample(unseen, order, sample)
        cards = with_stock(start.cards, start.blanks, order)
        cards, state = lay_out(cards, start.covers, order, start.state, start.base)
        total += _play_out(cards, state, not len(start.blanks))
    return total
