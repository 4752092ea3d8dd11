"""The guide with one bad habit each, to measure what the beginner mistakes cost."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from ...engine.errors import UnsupportedError
from ...engine.game import Game, position_of
from ...engine.klondike import Klondike
from ...engine.moves import Move
from ...engine.position import Position
from . import klondike_guide as guide
from .klondike_guide import RULES, Rule
from .plan import Plan, first_plan
from .survey import Survey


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
