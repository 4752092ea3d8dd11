"""What the network is told of a position in which a card is about to be turned.

No feature names a suit or a colour, so what is learnt of one holds for all. A change here needs the
networks to be learnt again: see `python -m tests.learning`.
"""

from itertools import accumulate
from typing import NamedTuple

from ...search.compiler import Words, count, helper, lowest
from . import state as model
from .state import ALL, COLUMN_COUNT, KINGS, RANK, Cards, State, hosts, predecessors

# Where a card is. A base's kind is BASE plus the number of cards under it.
HIDDEN, DRAWABLE, UNDRAWABLE, LOOSE, BASE = range(5)
_DEEPEST = 6
HOME = BASE + _DEEPEST + 1
_PAIR_CODES, _ROUTES, _OPEN_ROUTES = 28, 15, 7
_WAVES = 5
_EVERY_OTHER_RANK = 0x01010101010101

# Each family of features has its own stretch of the network's rows.
_SIZES = {
    "pair": 13 * _PAIR_CODES,
    "pair and hosts": 2 * _PAIR_CODES * _PAIR_CODES,
    "route": HOME * _ROUTES * 4,
    "way home": HOME * 32,
    "rank": HOME * 13 * 2,
    "reach": 3 * 2 * 4 * 4 * 3,
    "place": 25 * 2 * 4,
    "cover": 3 * 4 * 4 * 3,
    "cover's rank": 3 * 4 * 4 * 3,
    "turning": 22 * 6,
    "stock": 25 * 3,
    "kings": 8 * 5,
    "plays": 6 * 7,
    "welcome": 22 * 8,
    "ready": 22 * 4,
    "spread": 22 * 8,
    "outlook": HOME * 5 * 3 * 4,
    "freed": 13 * 7,
    "left": 25 * 8,
    "soon": 22 * 5,
    "unwelcome": 22 * 12,
}
*_STARTS, FEATURES = accumulate(_SIZES.values(), initial=0)
_PAIR, _PAIR_AND_HOSTS, _ROUTE, _WAY_HOME, _RANK, _REACH, _PLACE, _COVER, _COVER_RANK = _STARTS[:9]
_TURNING, _STOCK, _KINGS, _PLAYS, _WELCOME, _READY, _SPREAD = _STARTS[9:16]
_OUTLOOK, _FREED, _LEFT, _SOON, _UNWELCOME = _STARTS[16:]
MOST_AT_ONCE = 52 * 9 + 11


class Sight(NamedTuple):
    """Sets of cards that several families need."""

    stock: int
    hidden: int
    covering: int
    drawable: int
    fits: int
    due: int


@helper
def _kind(cards: Cards, state: State, sight: Sight, card: int) -> int:
    if state.home >> card & 1:
        return HOME
    if state.bases >> card & 1:
        return BASE + min(count(cards.buried[card]), _DEEPEST)
    if state.up >> card & 1:
        return LOOSE
    if sight.stock >> card & 1:
        return DRAWABLE if sight.drawable >> card & 1 else UNDRAWABLE
    return HIDDEN


@helper
def _pair_code(one: int, other: int) -> int:
    """Two kinds in either order, with all the bases that cover cards alike."""
    one = BASE + 2 if one == HOME else min(one, BASE + 1)
    other = BASE + 2 if other == HOME else min(other, BASE + 1)
    return max(one, other) * (max(one, other) + 1) // 2 + min(one, other)


@helper
def _way_home(state: State, sight: Sight, card: int) -> int:
    """Of the cards that must go home first: how many are hidden, whether one covers, the rest."""
    suit = model.suit_number(card)
    first = (_EVERY_OTHER_RANK << suit | _EVERY_OTHER_RANK << RANK + (suit ^ 2)) & ~state.home
    first &= (1 << card) - 1
    hidden, rest = count(first & sight.hidden), count(first & ~sight.hidden)
    return min(hidden, 3) * 8 + (first & sight.covering != 0) * 4 + min(rest, 2) + (rest > 3)


@helper
def _describe_pairs(cards: Cards, state: State, sight: Sight, out: Words) -> tuple[int, int]:
    """Returns how many features hold, and the cards that have a route to a column.

    A route is a chain of stock cards that leads up to a bare host. If there is none, what counts is
    how many hidden cards would complete one.
    """
    at_hand, found, housed = sight.drawable | model.foundation_tops(state), 0, 0
    for side in (0, 2):
        links = hard = outs = above = 0
        is_open, needs_gap = False, True
        for row in range(12, -1, -1):
            first = row * RANK + side
            host_pair = 3 << first + RANK & ALL
            if sight.fits >> first & 1:
                links, hard, outs, is_open = 0, 0, 0, True
            elif host_pair & (sight.stock | at_hand):
                links, hard = links + 1, hard | (host_pair & at_hand == 0)
                outs += count(host_pair & sight.hidden)
            elif host_pair:
                outs, is_open, needs_gap = count(host_pair & sight.hidden), False, False
            closed = _OPEN_ROUTES + (5 + min(outs, 2) if needs_gap else min(outs, 4))
            route = max(2 * min(links, 3) - 1 + hard, 0) if is_open else closed
            housed |= 3 * is_open << first
            kinds = _kind(cards, state, sight, first), _kind(cards, state, sight, first + 1)
            code = _pair_code(kinds[0], kinds[1])
            out[found] = _PAIR + row * _PAIR_CODES + code
            out[found + 1] = _PAIR_AND_HOSTS + (above * _PAIR_CODES + code) * 2 + (row > 5)
            found, above = found + 1 + (host_pair != 0), code
            for twin in range(2):
                kind, way = kinds[twin], _way_home(state, sight, first + twin)
                out[found] = _WAY_HOME + kind * 32 + way
                out[found + 1] = _ROUTE + (kind * _ROUTES + route) * 4 + way // 8
                out[found + 2] = _RANK + (kind * 13 + row) * 2 + is_open
                found += 0 if kind == HOME else 1 if kind == LOOSE else 3
    return found, housed


@helper
def _describe_threes(
    cards: Cards, state: State, sight: Sight, housed: int, out: Words, found: int
) -> int:
    """For each stock card: its place, its use, who needs it, and what could shift it."""
    _, hidden, covering, drawable, fits, due = sight
    needed = hosts(covering) | predecessors(covering) | due & model.safe_cards(state.home)
    wanted, playable = hosts(hidden) | predecessors(hidden), (fits | due) & drawable
    slots, place, earlier, under, under_height = state.stock, 0, 0, 0, 0
    while slots:
        bit, slots, place = cards.in_slot[lowest(slots)], slots & (slots - 1), place + 1
        use = 3 if bit & due else 2 if bit & fits else int(bit & housed != 0)
        need = 2 if bit & needed else int(bit & wanted != 0)
        height, group = (lowest(bit) // RANK + 2) // 4, place % 3
        reach, heights = group * 2 + (bit & drawable != 0), height * 4 + under_height
        out[found] = _REACH + ((reach * 4 + use) * 4 + min(earlier, 3)) * 3 + need
        out[found + 1] = _PLACE + (min(place, 24) * 2 + (use > 1)) * 4 + height
        out[found + 2] = _COVER + (group * 4 + use) * 12 + under
        out[found + 3] = _COVER_RANK + (group * 16 + heights) * 3 + min(earlier, 2)
        found += 4 if place > 1 else 2
        earlier, under, under_height = earlier + (bit & playable != 0), use * 3 + need, height
    return found


@helper
def _within_reach(cards: Cards, state: State, played: int) -> int:
    """The stock cards that could be brought up by playing some of `played`."""
    slots, place, earlier, last, reach = state.stock, 0, 0, 0, 0
    while slots:
        bit, slots, place = cards.in_slot[lowest(slots)], slots & (slots - 1), place + 1
        reach |= bit * (place % 3 <= earlier)
        if bit & played:
            earlier, reach = earlier + 1, reach | last
        last = bit
    return reach


@helper
def _describe_outlook(cards: Cards, state: State, sight: Sight, out: Words, found: int) -> int:
    """How soon each card could be played, if no play from the stock ever spoiled another."""
    stock, hidden, covering, drawable, fits, _ = sight
    played, home, reach, near = 0, state.home, drawable, drawable
    first = second = third = room = fits
    for wave in range(_WAVES):
        home |= model.next_home(home) & state.up & ~covering
        due = model.next_home(home)
        played |= reach & (room | due)
        room, home = room | model.guests(played & room), home | played & due
        if cards.draw > 1:
            reach |= _within_reach(cards, state, played)
        near, second = (reach, room) if wave == 0 else (near, second)
        third = room if wave <= 1 else third
    due, rising = model.next_home(state.home), home | model.next_home(home)
    waiting = hidden | stock | state.bases
    while waiting:
        card, waiting = lowest(waiting), waiting & (waiting - 1)
        housing = (first >> card & 1) + (second >> card & 1) + (third >> card & 1)
        housing = (housing + (room >> card & 1)) * 3 + (due >> card & 1) + (rising >> card & 1)
        coming = (drawable >> card & 1) + (near >> card & 1) + (reach >> card & 1)
        out[found] = _OUTLOOK + (_kind(cards, state, sight, card) * 15 + housing) * 4 + coming
        found += 1
    unseen = min(count(hidden), 21)
    out[found] = _FREED + min(count(played), 12) * 7 + min(count(stock), 24) // 4
    out[found + 1] = _LEFT + min(count(stock & ~played), 24) * 8 + unseen // 3
    out[found + 2] = _SOON + unseen * 5 + min(count(covering & (room | rising)), 4)
    out[found + 3] = _UNWELCOME + unseen * 12 + min(count(hidden & ~(room | rising)), 11)
    return found + 4


@helper
def describe(cards: Cards, state: State, depth: int, out: Words) -> int:
    """Fill `out`, and return how many features hold. `depth` cards lie under the one to turn."""
    stock = cards.stock & ~state.up & ~state.home
    hidden, covering = ALL & ~(state.up | state.home | stock), state.bases & ~cards.floor
    columns = min(count(state.bases | (state.up & KINGS)) + 1, COLUMN_COUNT)
    fits = model.bare(state) >> RANK | (KINGS if columns < COLUMN_COUNT else 0)
    drawable, due = model.drawable(cards, state, ALL), model.next_home(state.home)
    sight = Sight(stock, hidden, covering, drawable, fits, due)
    found, housed = _describe_pairs(cards, state, sight, out)
    if cards.draw > 1:
        found = _describe_threes(cards, state, sight, housed, out, found)
    size, unseen = min(count(stock), 24), min(count(hidden), 21)
    out[found] = _TURNING + unseen * 6 + min(depth, 5)
    out[found + 1] = _STOCK + size * 3 + state.turned % 3
    out[found + 2] = _KINGS + columns * 5 + count(KINGS & (hidden | stock | covering))
    out[found + 3] = _PLAYS + min(count((fits | due) & drawable), 5) * 7 + size // 4
    out[found + 4] = _WELCOME + unseen * 8 + min(count(hidden & (housed | due)) // 2, 7)
    out[found + 5] = _READY + unseen * 4 + min(count(covering & (housed | due)), 3)
    out[found + 6] = _SPREAD + unseen * 8 + count(covering)
    return _describe_outlook(cards, state, sight, out, found + 7)
