"""The Klondike tips as a player. The first rule in RULES that finds a plan is followed.

No rule undoes another's work: each makes a move that cannot be reversed, or gets one step
nearer to such a move. That is why the guide never goes round in circles.
"""

from collections.abc import Callable

from ...engine.cards import Card
from ...engine.moves import Move
from ...engine.position import Position
from ..claims import Line, Plan
from .survey import Columns, Survey, shortest_line

Rule = Callable[[Survey], Plan | None]
LOOK_AHEAD = 3


def aces_and_twos(table: Survey) -> Plan | None:
    """Send an Ace or a Two up, unless taking it from the waste buries a useful card."""
    for run in table.runs:
        if run.end.rank <= 2 and (move := table.up(run.end)):
            return Plan("ace", (move,))
    card = table.waste_top
    if card and card.rank <= 2 and (move := table.up(card)):
        return None if buried_by_playing(table, table.stock.turned - 1) else Plan("ace", (move,))
    return None


def turn_a_card(table: Survey) -> Plan | None:
    """Turn a face-down card, in the column that hides the most."""
    move = deepest_turn(table)
    return Plan("turn", (move,)) if move else None


def send_up_safe_cards(table: Survey) -> Plan | None:
    """Send a card up once the other foundations are nearly level with it."""
    for run in table.runs:
        if move := table.safely_up(run.end):
            return Plan("safe", (move,))
    return None


def make_room_for_a_king(table: Survey) -> Plan | None:
    """Empty a column only for a King that will turn a card or house a waiting one."""
    if table.gap or not (emptyings := table.emptyings()):
        return None
    for king in table.kings_ready():
        if king in table.waiting or table.bridge(king):
            return Plan("make-room", (emptyings[0][1],), cards=(king,))
    return None


def play_a_useful_stock_card(table: Survey) -> Plan | None:
    """Go to the next stock card that is safe to send up or builds towards turning a card."""
    for place, _ in table.stock_plays:
        plan = use_of(table, table.stock.cards[place])
        if plan and not buried_by_playing(table, place):
            return plan._replace(turns=table.stock.turns_to(place))
    return None


def look_through_the_stock(table: Survey) -> Plan | None:
    """See the whole stock before making a move that you may regret."""
    cards = table.stock.cards
    if cards and not cards[-1].seen:
        return Plan("look", turns=table.stock.turns_to(len(cards) - 1))
    return None


def prepare_a_turn(table: Survey, take_down: bool = True) -> Plan | None:
    """Send cards up early, split a run or take a card down, if that soon turns a card."""
    if not table.waiting:
        return None
    line = shortest_line(table, deepest_turn, steps=LOOK_AHEAD, take_down=take_down)
    return Plan("prepare", line) if line else None


def shift_the_threes(table: Survey) -> Plan | None:
    """Play a stock card that you do not need, if that brings up one that you do."""
    stock = table.stock
    if stock.draw == 1:
        return None
    for place, move in sorted(table.stock_plays, key=lambda play: -play[0]):
        for card in stock.without(place).reachable_cards():
            wanted = card not in stock.reachable_cards() and use_of(table, card)
            if wanted and (move.to == "f" or move.to != wanted.line[0].to):
                return Plan("shift", (move,), stock.turns_to(place), (card,))
    return None


def play_any_stock_card(table: Survey) -> Plan | None:
    """With nothing better to do, play a stock card; at draw 3, the last one that fits."""
    if not (plays := table.stock_plays):
        return None
    place, move = plays[0] if table.stock.draw == 1 else max(plays, key=lambda play: play[0])
    return Plan("spare", (move,), table.stock.turns_to(place))


def last_resort(table: Survey, take_down: bool = True) -> Plan | None:
    """Before giving up, try every rearrangement that lets something new be played."""
    reachable = table.stock.reachable_cards()

    def something_new(after: Columns) -> Move | None:
        safe = (after.safely_up(run.end) for run in after.runs)
        from_stock = map(after.anywhere, reachable)
        return deepest_turn(after) or next(filter(None, (*from_stock, *safe)), None)

    line = shortest_line(table, something_new, steps=None, take_down=take_down)
    return Plan("prepare", line) if line else None


RULES: tuple[Rule, ...] = (
    aces_and_twos,
    turn_a_card,
    send_up_safe_cards,
    make_room_for_a_king,
    play_a_useful_stock_card,
    look_through_the_stock,
    prepare_a_turn,
    shift_the_threes,
    play_any_stock_card,
    last_resort,
)


def use_of(table: Survey, card: Card) -> Plan | None:
    """What a stock card would be good for, if it were on top of the waste now."""
    if move := table.safely_up(card):
        return Plan("ace" if card.rank <= 2 else "safe", (move,))
    if (move := table.across(card)) and (cards := table.bridge(card)):
        return Plan("bridge", (move,), cards=cards)
    if move := table.up(card):
        for run in table.runs:
            follows = (run.head.rank, run.head.suit) == (card.rank + 1, card.suit)
            if follows and run.hidden and run.head is run.end:
                return Plan("lead-up", (move,), cards=(run.head,))
    return None


def helps_to_turn(table: Survey, card: Card) -> bool:
    plan = use_of(table, card)
    return plan is not None and plan.why in ("bridge", "lead-up")


def buried_by_playing(table: Survey, place: int) -> Card | None:
    """A card that helps to turn one, which playing a lesser one at `place` puts out of reach."""
    stock = table.stock
    if stock.comes_back(place):
        return None  # the later cards of the next pass are also those of this one
    if helps_to_turn(table, stock.cards[place]):
        return None
    kept = stock.without(place).reachable_cards()
    next_pass = (stock.cards[other] for other in stock.next_pass())
    return next((c for c in next_pass if c not in kept and helps_to_turn(table, c)), None)


def deepest_turn(table: Columns) -> Move | None:
    reveals = table.reveals()
    return max(reveals, key=lambda reveal: reveal[0].hidden)[1] if reveals else None


def ways_forward(position: Position) -> list[Line]:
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
