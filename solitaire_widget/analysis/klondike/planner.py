"""Planning the stock, as a player. The first rule in RULES that finds a plan is followed.

A plan is played to its end, where it has seen, turned or played a card for good. That is why the
planner never goes round in circles.
"""

from collections.abc import Callable
from heapq import heappop, heappush
from itertools import islice

from ...engine.moves import Move, card_in
from ...engine.position import Position, Stock
from ..claims import Line, Plan
from .layout import KEYS, Layout, levels

LONGEST_PLAN = 6
MOST_ENDINGS = 2000
"""How many tables it tries in counting out an ending."""


def table_first(table: Layout) -> Plan | None:
    """Send safe cards up from the columns, and turn a card where the most are hidden."""
    for line, _ in table.ups(table.homes()):
        if table.is_safe(card_in(line[-1])):
            return Plan("safe", line)

    def merit(depth: int, line: Line) -> tuple[int, int]:
        last = line[-1]
        return depth, 0 if last.to != "f" else 1 if table.is_safe(card_in(last)) else -1

    turns = [(depth, line) for depth, (line, _) in table.turns()]
    return Plan("turn", max(turns, key=lambda turn: merit(*turn))[1]) if turns else None


def see_the_stock(table: Layout) -> Plan | None:
    """Go through the whole stock before you play from it."""
    if all(card.seen for card in table.stock):
        return None
    stock = Stock(table.stock, table.turned, table.draw, None)
    return Plan("look", turns=stock.turns_to(len(table.stock) - 1))


def count_out_the_ending(table: Layout) -> Plan | None:
    """At draw 3, once nothing is face down, find an order that empties the stock."""
    if any(table.hidden) or table.draw == 1 or not table.stock:
        return None
    found = {table.identity()}
    waiting = [(0, 0, Line(), table)]
    while waiting and len(found) < MOST_ENDINGS:
        _, _, line, table = heappop(waiting)
        for moves, after in table.steps():
            if not after.stock:
                return Plan("count-out", line + moves)
            if (identity := after.identity()) not in found:
                found.add(identity)
                to_do = len(line) + 3 * len(after.stock)  # so that a dead end is soon left
                heappush(waiting, (to_do, len(found), line + moves, after))
    return None


def send_up_all_but_keys(table: Layout) -> Plan | None:
    """Send safe cards up from the stock, last first, unless that makes the wait for keys longer."""
    for line, after in table.stock_plays(homes={}):  # so only to the foundations
        if table.is_safe(card_in(line[0])) and wait_for_keys(after) <= wait_for_keys(table):
            return Plan("safe", line)
    return None


def play_the_cheapest_plan(table: Layout) -> Plan | None:
    """Of the shortest plans that turn a card, and those one step longer, play the cheapest."""
    if not any(table.hidden):
        return None
    prices: dict[Line, int] = {}
    for steps, level in enumerate(islice(levels(table), LONGEST_PLAN), 1):
        is_last = bool(prices)
        for line, reached in level:
            for depth, (moves, after) in reached.turns():
                prices[line + moves] = price(steps, depth, after)
        if is_last or (prices and min(prices.values()) <= steps + 1 - max(table.hidden)):
            break  # the second test only saves time: no longer plan could be cheaper
    return Plan("plan", min(prices, key=prices.__getitem__)) if prices else None


def loosen_the_stock(table: Layout) -> Plan | None:
    """With no plan, play the stock card that leaves the shortest wait for keys, last first."""
    for level in levels(table):
        for line, reached in level:
            for _, (moves, _) in reached.turns():  # longer than a plan, but all on the table
                return Plan("plan", line + moves)
        plays = [
            (wait_for_keys(after), line + moves)
            for line, reached in level
            for moves, after in reached.stock_plays(reached.homes())
        ]
        if plays:
            return Plan("loosen", min(plays, key=lambda play: play[0])[1])
    return None


RULES: tuple[Callable[[Layout], Plan | None], ...] = (
    table_first,
    see_the_stock,
    count_out_the_ending,
    send_up_all_but_keys,
    play_the_cheapest_plan,
    loosen_the_stock,
)


def wait_for_keys(table: Layout) -> int:
    """The threes before the first key, plus those before the second. A missing key counts them all.

    A key is what lets you shift the threes behind it, so early ones keep the stock open.
    """
    if table.draw == 1:
        return 0
    waits, threes = table.keys().values(), -(-len(table.stock) // table.draw)
    return sum(waits) + threes * (KEYS - len(waits))


def price(steps: int, depth: int, after: Layout) -> int:
    """A plan's steps, plus the wait for keys after it, less the face-down cards in its column."""
    return steps + wait_for_keys(after) - depth


def spelled_out(position: Position, plan: Plan) -> Line:
    """Every move of a plan, with the turns of the stock that bring its cards up."""
    stock, moves = Stock.of(position), list[Move](plan.turns)
    for move in plan.line:
        if move.card in stock.cards:
            place = stock.cards.index(move.card)
            moves += stock.turns_to(place)
            stock = stock.without(place)
        moves.append(move)
    return tuple(moves)
