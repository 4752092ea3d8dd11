"""Klondike's five beginner mistakes: recognising each, and playing with it as a habit."""

from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from ...engine.cards import KING, PACK, Card, the
from ...engine.errors import UnsupportedError
from ...engine.game import Game, position_of
from ...engine.klondike import FOUNDATION_OF, Klondike
from ...engine.moves import Move, card_in
from ...engine.position import Position
from ...views.words import act, capitalised, face_down
from ..claims import Claim, Plan, Slip, about, first_plan, of_line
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
        found = _shallow_turn(table, move, best)
    else:
        if _leads_somewhere(table, Survey(after), best):
            return None
        found = _emptied(table, move) or _rushed(table, plan, move)
        found = found or (_missed_turn(table, move, best) if best else None)
    if found is None:
        return None
    subject, better = capitalised(act(table.position, move)), best or plan.first
    reason, fault = (f"{subject} {words}." for words in (found.in_full, found.in_part))
    case = f"{found.mistake}:{better}:{move.card or ''}"
    return Slip(found.mistake, reason, fault, better, case, found.claims)


class _Found(NamedTuple):
    """What a move does wrong, as the rest of a sentence: with the better move, and without."""

    mistake: str
    in_full: str
    in_part: str
    claims: tuple[Claim, ...]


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


def _shallow_turn(table: Survey, move: Move, best: Move | None) -> _Found | None:
    assert best is not None
    depth = {run.head: run.hidden for run in table.runs}
    card, deeper = card_in(move), card_in(best)
    if depth[card] == depth[deeper]:
        return None
    digs = f"digs into a pile of {face_down(depth[card])}"
    in_full = f"{digs}, while {the(deeper)} can move off a pile of {depth[deeper]}"
    depths = (about("hides", each, number=depth[each]) for each in (card, deeper))
    claims = of_line("turns", best), *depths
    return _Found("ignore-big-columns", in_full, f"{digs}, and leaves a deeper one shut", claims)


def _emptied(table: Survey, move: Move) -> _Found | None:
    card = move.card
    if not card or card.rank == KING or table.kings_ready():
        return None
    if not any(run.head is card for run in table.runs):
        return None
    text = "empties a column, and no King is ready to fill it"
    claims = of_line("empties", move), about("no-king-ready")
    return _Found("empty-without-king", text, text, claims)


def _rushed(table: Survey, plan: Plan, move: Move) -> _Found | None:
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
    in_full, in_part = (f"turns nothing, and {it}" for it in (risk, "a lower card may need it"))
    return _Found("rush-foundations", in_full, in_part, (of_line("turns-nothing", move), *claims))


def _missed_turn(table: Survey, move: Move, best: Move) -> _Found | None:
    from_stock = move.card in (None, table.waste_top)
    if move.card and from_stock and use_of(table, move.card) and move.to != best.to:
        return None  # both are worth playing, in either order
    in_full, in_part = (
        f"turns no card in the columns, while {other} would"
        for other in (act(table.position, best), "another move")
    )
    claims = of_line("turns", best), of_line("turns-nothing", move)
    return _Found("early-draw" if from_stock else "first-legal-move", in_full, in_part, claims)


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
        if position.rules.passes:
            raise UnsupportedError(f"{self.mistake!r} is a habit for Klondike, and not for Vegas.")
        plan = first_plan(HABITS[self.mistake], Survey(position))
        return plan.to_play() if plan else None
