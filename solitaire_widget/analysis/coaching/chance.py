"""The choices of a player who picks at random, but never goes backwards."""

from __future__ import annotations

from ...engine.moves import Move
from ...engine.position import Position
from .beehive_guide import Garden, deal_into_a_space
from .survey import Survey

Line = tuple[Move, ...]


def in_klondike(position: Position) -> list[Line]:
    table = Survey(position)
    stock = table.stock
    on_the_table = [table.up(run.end) for run in table.runs] + list(map(table.clearing, table.runs))
    lines: list[Line] = [(move,) for move in dict.fromkeys(on_the_table) if move]
    for place in stock.reachable():
        card = stock.cards[place]
        if not card.seen:
            return [*lines, stock.turns_to(place)]
        moves = filter(None, (table.up(card), table.across(card)))
        lines += [(*stock.turns_to(place), move) for move in moves]
    return lines


def in_beehive(position: Position) -> list[Line]:
    garden = Garden(position)
    pack = garden.pack
    matches = map(garden.match, (*garden.tops, *garden.hive_top))
    lines: list[Line] = [(move,) for move in matches if move]
    if plan := deal_into_a_space(garden):
        return [*lines, plan.turns]
    for place in pack.reachable():
        card = pack.cards[place]
        if not card.seen:
            return [*lines, pack.turns_to(place)]
        if move := garden.match(card):
            lines.append((*pack.turns_to(place), move))
    return lines
