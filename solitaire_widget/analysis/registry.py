"""What the analysis knows of each game. One that is not listed here has no coach and no solver."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from ..engine.beehive import Beehive
from ..engine.cards import Card
from ..engine.errors import UnsupportedError
from ..engine.klondike import Klondike
from ..engine.position import Position
from ..engine.rules import Rules
from .coaching import beehive_guide, beehive_reasons, chance, klondike_guide, klondike_reasons
from .coaching.beehive_guide import NEVER_DECLINING, Garden
from .coaching.claims import Reason
from .coaching.habits import HABITS
from .coaching.plan import Plan, first_plan
from .coaching.survey import Survey


@dataclass(frozen=True)
class Study:
    search: str
    """The package of its compiled solver and sampler."""
    decide: Callable[[Position], Plan | None]
    explain: Callable[[Position, Plan], tuple[Reason, Card | None]]
    """The reason for a plan, and the card that was held back if one was."""
    ways_forward: Callable[[Position], list[chance.Line]]
    """Each line that plays a card for good or shows a new one, so any choice ends the game."""
    habits: Callable[[Position], Iterable[Plan | None]]
    """What players with a bad habit would do."""
    has_slips: bool
    """Whether `coaching/slips.py` knows its beginner mistakes."""
    looking_is_free: bool
    """Whether the stock can be looked through at no cost."""
    draw_verb: str
    pile_words: Mapping[str, tuple[str, ...]]
    """A player's words for one pile or several."""


def _klondike_habits(position: Position) -> list[Plan | None]:
    table = Survey(position)
    return [first_plan(rules, table) for rules in HABITS.values()]


_HOMES = Klondike.goal_piles
_STUDIES: dict[type[Rules], Study] = {
    Klondike: Study(
        search=".klondike_search",
        decide=lambda position: first_plan(klondike_guide.RULES, Survey(position)),
        explain=lambda position, plan: klondike_reasons.explain(Survey(position), plan),
        ways_forward=chance.in_klondike,
        habits=_klondike_habits,
        has_slips=True,
        looking_is_free=True,
        draw_verb="draw",
        pile_words={"tableau": tuple("1234567"), "foundations": _HOMES, "foundation": _HOMES},
    ),
    Beehive: Study(
        search=".beehive_search",
        decide=lambda position: first_plan(beehive_guide.RULES, Garden(position)),
        explain=lambda position, plan: beehive_reasons.explain(Garden(position), plan),
        ways_forward=chance.in_beehive,
        habits=lambda position: [first_plan(NEVER_DECLINING, Garden(position))],
        has_slips=False,
        looking_is_free=False,
        draw_verb="deal",
        pile_words={"garden": tuple("123456"), "beehive": ("hive",), "pack": ("stock",)},
    ),
}


def is_studied(rules: Rules) -> bool:
    return type(rules) in _STUDIES


def has_slips(rules: Rules) -> bool:
    return is_studied(rules) and study_of(rules).has_slips


def study_of(rules: Rules, wanted: str = "coach") -> Study:
    """Raises UnsupportedError, which names what was `wanted`."""
    if not is_studied(rules):
        raise UnsupportedError(f"There is no {wanted} for {rules.title}.")
    return _STUDIES[type(rules)]
