"""The Vegas tips as a player. The first rule in RULES that finds a plan is followed.

A card that is passed may never come back, so there is no looking first, and little holding back.
"""

from collections.abc import Iterable
from functools import partial

from ...engine import referee
from ...engine.cards import KING, Card
from ...engine.moves import Move
from ...engine.position import Position, Stock, awaits_a_card, blind, cards_up
from ..claims import Line, Plan, first_plan
from ..klondike.guide import LOOK_AHEAD, Rule, prepare_a_turn, turn_a_card
from ..klondike.survey import Columns, Survey, fits, shortest_line, tables_from

_TURNED, _UP, _PLAYED, _TO_LEAVE = 3, 2, 1, 2
"""What looking ahead counts for each card, and the lead that it takes to leave one."""


def send_up_safe_cards(table: Survey) -> Plan | None:
    """Send a card up from a column once no card can need it."""
    move = next(filter(None, (table.safely_up(run.end) for run in table.runs)), None)
    return _sent_up(move) if move else None


def _sent_up(move: Move) -> Plan:
    return Plan("ace" if move.card and move.card.rank <= 2 else "safe", (move,))


def make_room_for_a_king(table: Survey) -> Plan | None:
    """Empty a column for a King that covers a card, or is on top of the waste."""
    kings = [card for card in (*table.waiting, table.waste_top) if card and card.rank == KING]
    if table.gap or not kings or not (emptyings := table.emptyings()):
        return None
    return Plan("make-room", (emptyings[0][1],), cards=(kings[0],))


def take_what_fits(table: Survey) -> Plan | None:
    """Play the waste card: safely up, or else to a column, or else up."""
    if not (card := table.waste_top) or not (move := table.anywhere(card)):
        return None
    if move == table.safely_up(card):
        return _sent_up(move)
    guests = [guest for guest in table.waiting if move.to != "f" and fits(guest, card)]
    return Plan("bridge", (move,), cards=(guests[0],)) if guests else Plan("take", (move,))


def leave_a_card(table: Survey) -> Plan | None:
    """Once the stock has been seen, leave a card if the next pass then brings up better ones."""
    position, taking = table.position, take_what_fits(table)
    if not (taking and position.redeals and all(card.seen for card in table.stock.cards)):
        return None
    turn = position.moves[-1]
    (taken, usual), (left, line) = (_prospect(position, move) for move in (taking.first, turn))
    missed = set(table.stock.cards) - {move.card for move in usual}
    gained = [*dict.fromkeys(move.card for move in line if move.card and move.card in missed)]
    return (
        Plan("leave", line[1:], (turn,), (*gained,))
        if gained and left >= taken + _TO_LEAVE
        else None
    )


def _prospect(position: Position, move: Move | None) -> tuple[int, Line]:
    """How far the seen cards go after this move, by the plainest rules, and the moves made."""
    line = []
    while move:
        position = blind(position, move)
        line.append(move)
        table = Survey(position)
        plan = None if position.rules.is_won(position.piles) else first_plan(_PLAINEST, table)
        move = plan.first if plan else referee.stock_move(position) if table.stock.cards else None
    turned = sum(bool(pile) and not pile[-1].seen for pile in position.piles[2:])
    up = cards_up(position) + sum(bool(table.up(run.end)) for run in table.runs)
    return _TURNED * turned + _UP * up - _PLAYED * len(Stock.of(position).cards), tuple(line)


def _to_play(cards: Iterable[Card], table: Columns) -> Move | None:
    return next(filter(None, map(table.anywhere, cards)), None)


def make_a_place(table: Survey) -> Plan | None:
    """Send cards up early, or split a run, if the waste card can then be played."""
    if not table.waste_top:
        return None
    line = shortest_line(
        table, partial(_to_play, [table.waste_top]), steps=LOOK_AHEAD, take_down=False
    )
    return Plan("prepare", line) if line else None


def draw_on(table: Survey) -> Plan | None:
    """Turn the stock while it has a card that is new, or that could be played."""
    stock, turn = table.stock, referee.stock_move(table.position)
    if turn is None:
        return None
    if not all(card.seen for card in stock.cards):
        return Plan("look", turns=(turn,))
    playable = partial(_to_play, [c for c in stock.reachable_cards() if c is not table.waste_top])
    move = playable(table)
    line = (move,) if move else shortest_line(table, playable, steps=LOOK_AHEAD, take_down=False)
    return Plan("coming", line, (turn,)) if line else None


def cash_in(table: Survey) -> Plan | None:
    """With nothing else left, send up every card that will go."""
    line = _next_up(table)
    return Plan("cash-in", line) if line else None


def cash_in_first(table: Survey) -> Plan | None:
    """With the stock spent, leave a waste card that would only keep other cards from going up."""
    position, taking = table.position, take_what_fits(table)
    if not taking or referee.stock_move(position) or not (line := cashing_in(table)):
        return None
    taken = blind(position, *_prospect(position, taking.first)[1])
    if awaits_a_card(taken) or prepare_a_turn(table):  # that may be taking a card down
        return None
    ends = blind(taken, *cashing_in(Columns(taken.piles))), blind(position, *line)
    return cash_in(table) if cards_up(ends[0]) < cards_up(ends[1]) else None


def _next_up(table: Columns) -> Line:
    """The fewest moves that send one more card up."""
    lines = (line for line, _ in tables_from(table, steps=None, take_down=False))
    return next((line for line in lines if line[-1].to == "f"), ())


def cashing_in(table: Columns) -> Line:
    """All the moves of `cash_in`. None of them turns a card."""
    line = Line()
    while step := _next_up(table):
        line, table = line + step, table.after(step)
    return line


_PLAINEST: tuple[Rule, ...] = send_up_safe_cards, turn_a_card, make_room_for_a_king, take_what_fits
NEVER_LEAVING: tuple[Rule, ...] = (*_PLAINEST, prepare_a_turn, make_a_place, draw_on, cash_in)
RULES: tuple[Rule, ...] = (*NEVER_LEAVING[:3], leave_a_card, cash_in_first, *NEVER_LEAVING[3:])
