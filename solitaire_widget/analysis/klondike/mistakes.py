"""Klondike's five beginner mistakes: recognising each, and playing with it as a habit."""

from dataclasses import dataclass
from functools import partial

from ...engine.cards import KING, PACK, Card, the
from ...engine.errors import UnsupportedError
from ...engine.game import Game, position_of
from ...engine.klondike import FOUNDATION_OF, Klondike
from ...engine.moves import DRAW, Move, card_in
from ...engine.position import Position
from ...views.words import doing, face_down
from ..claims import Plan, Reason, Slip, about, because, first_plan, of_line
from . import guide
from .guide import LOOK_AHEAD, RULES, Rule, deepest_turn, helps_to_turn, use_of
from .reasons import why_unsafe
from .survey import Columns, Survey, fits, shortest_line


def slip_in(table: Survey, move: Move, after: Position) -> Slip | None:
    plan = first_plan(RULES, table)
    if plan is None or not table.waiting or move in (plan.first, *plan.line):
        return None
    if move.card and move == table.safely_up(move.card):
        return None
    best = deepest_turn(table)
    if move.card in table.waiting:
        reason = _shallow_turn(table, move, best)
    else:
        if _leads_somewhere(table, Survey(after), best):
            return None
        reason = _emptied(table, move) or _rushed(table, plan, move)
        reason = reason or (_missed_turn(table, move, best) if best else None)
    return Slip(reason.tip, reason.text, best or plan.first, reason.claims) if reason else None


def _leads_somewhere(table: Survey, after: Survey, best: Move | None) -> bool:
    """Whether the move prepares a new turn of a card, and spoils none that was better."""
    before, now = ({run.head for run, _ in each.reveals()} for each in (table, after))
    if best:
        return best.card in now and bool(now - before)
    return bool(now or _helpers(after) - _helpers(table)) or _turns_soon(after) > _turns_soon(table)


def _helpers(table: Survey) -> set[Card]:
    return {card for card in table.stock.reachable_cards() if helps_to_turn(table, card)}


def _turns_soon(table: Columns) -> int:
    """Higher, the fewer moves on the table it takes to turn a card."""
    line = shortest_line(table, deepest_turn, steps=LOOK_AHEAD, take_down=True)
    return len(PACK) - len(line) if line else 0


def _shallow_turn(table: Survey, move: Move, best: Move | None) -> Reason | None:
    assert best is not None
    depth = {run.head: run.hidden for run in table.runs}
    card, deeper = card_in(move), card_in(best)
    if depth[card] == depth[deeper]:
        return None
    text = (
        f"{the(card)} lay on {face_down(depth[card])}, but {the(deeper)} lay on {depth[deeper]} "
        "and could also move. Dig where most cards are hidden."
    )
    depths = (about("hides", each, number=depth[each]) for each in (card, deeper))
    return because("ignore-big-columns", text, of_line("turns", best), *depths)


def _emptied(table: Survey, move: Move) -> Reason | None:
    card = move.card
    if not card or card.rank == KING or table.kings_ready():
        return None
    if not any(run.head is card for run in table.runs):
        return None
    text = f"Moving {the(card)} emptied a column, and no King is ready to fill it."
    return because("empty-without-king", text, of_line("empties", move), about("no-king-ready"))


def _rushed(table: Survey, plan: Plan, move: Move) -> Reason | None:
    card = move.card
    if not card or move.to != "f":
        return None
    if card is table.waste_top and plan.why in ("shift", "spare"):
        return None  # some stock card had to go
    heads = {run.head for run in table.runs}
    housed = {each for run in table.runs for each in table.cards_in(run)} - heads
    guests = [each for each in PACK if fits(each, card) and each not in housed]
    if all(each in table.piles[FOUNDATION_OF[each.suit]] for each in guests):
        return None
    risk, claims = why_unsafe(table, card)
    text = f"{the(card)} went up too soon: it turned nothing, and {risk}."
    return because("rush-foundations", text, of_line("turns-nothing", move), *claims)


def _missed_turn(table: Survey, move: Move, best: Move) -> Reason | None:
    instead, turns = f"you could {doing(best)} and turn a card", of_line("turns", best)
    if move.card is None:
        did = "You drew" if move == DRAW else "You turned the waste over"
        return because("early-draw", f"{did} while {instead}.", turns)
    nothing = of_line("turns-nothing", move)
    if move.card is not table.waste_top:
        text = f"Moving {the(move.card)} turned nothing, while {instead}."
        return because("first-legal-move", text, nothing, turns)
    if use_of(table, move.card) and move.to != best.to:
        return None  # both are worth playing, in either order
    text = f"You played {the(move.card)} from the waste while {instead}."
    return because("early-draw", text, nothing, turns)


def waste_before_table(table: Survey) -> Plan | None:
    """Play the waste card whenever it goes in a column or safely up, before looking further."""
    card = table.waste_top
    move = card and (table.safely_up(card) or table.across(card))
    return Plan("habit", (move,)) if move else None


def empty_any_column(table: Survey) -> Plan | None:
    """Empty a column whenever that is possible."""
    return next((Plan("habit", (move,)) for _, move in table.emptyings()), None)


def send_everything_up(table: Survey) -> Plan | None:
    """Send every card up as soon as it can go."""
    for card in (*(run.end for run in table.runs), table.waste_top):
        if card and (move := table.up(card)):
            return Plan("habit", (move,))
    return None


def turn_the_shallowest(table: Survey) -> Plan | None:
    """Turn a card in the column that hides the fewest."""
    reveals = table.reveals()
    return Plan("habit", (min(reveals, key=lambda each: each[0].hidden)[1],)) if reveals else None


def first_move_seen(table: Survey) -> Plan | None:
    """Where a card could be turned, move whichever run fits first, from the left."""
    if not table.reveals():
        return None
    moves = filter(None, map(table.clearing, table.runs))
    return Plan("habit", (next(moves),))


def _instead(changes: dict[Rule, Rule]) -> tuple[Rule, ...]:
    return tuple(changes.get(rule, rule) for rule in RULES)


# A card taken down would go straight back up, for ever.
_NEVER_DOWN = _instead(
    {rule: partial(rule, take_down=False) for rule in (guide.prepare_a_turn, guide.last_resort)}
)
HABITS: dict[str, tuple[Rule, ...]] = {
    "early-draw": (waste_before_table, *RULES),
    "empty-without-king": _instead({guide.make_room_for_a_king: empty_any_column}),
    "rush-foundations": (send_everything_up, *_NEVER_DOWN),
    "ignore-big-columns": _instead({guide.turn_a_card: turn_the_shallowest}),
    "first-legal-move": _instead({guide.turn_a_card: first_move_seen}),
}


@dataclass(frozen=True)
class GuideWith:
    """A strategy: the guide with the habit that `mistake` names."""

    mistake: str

    def __call__(self, position: Position | Game) -> Move | tuple[Move, ...] | None:
        position = position_of(position)
        if not isinstance(position.rules, Klondike):
            raise UnsupportedError(
                f"{self.mistake!r} is a Klondike mistake. For Beehive, compare "
                "sw.strategies.guide with sw.strategies.take_every_match."
            )
        plan = first_plan(HABITS[self.mistake], Survey(position))
        return plan.to_play() if plan else None
