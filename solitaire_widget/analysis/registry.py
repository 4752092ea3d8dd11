"""What the analysis knows of each game. One that is not listed here has no coach and no solver."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace

from ..engine.beehive import Beehive
from ..engine.cards import Card
from ..engine.errors import UnsupportedError
from ..engine.klondike import Klondike
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.rules import Rules
from .beehive import guide as beehive_guide
from .beehive import reasons as beehive_reasons
from .beehive.guide import NEVER_DECLINING, Garden
from .claims import Cost, Line, Plan, Reason, Slip, first_plan
from .klondike import guide as klondike_guide
from .klondike import reasons as klondike_reasons
from .klondike.mistakes import HABITS, slip_in
from .klondike.survey import Survey
from .vegas import guide as vegas_guide
from .vegas import reasons as vegas_reasons


@dataclass(frozen=True)
class Study:
    search: str
    """The module of its compiled `GameSearch` and `GameSampler`."""
    decide: Callable[[Position], Plan | None]
    explain: Callable[[Position, Plan], tuple[Reason, Card | None]]
    """The reason for a plan, and the card that was held back if one was."""
    ways_forward: Callable[[Position], list[Line]]
    """Each line that plays a card for good or shows a new one, so any choice ends the game."""
    habits: Callable[[Position], Iterable[Plan | None]]
    """What players with a bad habit would do."""
    slip_in: Callable[[Position, Move, Position], Slip | None] | None
    """The beginner mistake in a move between two positions, if the game has such mistakes."""
    tips: Mapping[Cost, str]
    """The tip against each way in which a move can fall short."""
    looking_is_free: bool
    """Whether the stock can be looked through at no cost."""
    pile_words: Mapping[str, tuple[str, ...]]
    """A player's words for one pile or several."""


def _klondike_habits(position: Position) -> list[Plan | None]:
    table = Survey(position)
    return [first_plan(rules, table) for rules in HABITS.values()]


_HOMES = Klondike.goal_piles
_STUDIES: dict[type[Rules], Study] = {
    Klondike: Study(
        search=".klondike.search",
        decide=lambda position: first_plan(klondike_guide.RULES, Survey(position)),
        explain=lambda position, plan: klondike_reasons.explain(Survey(position), plan),
        ways_forward=klondike_guide.ways_forward,
        habits=_klondike_habits,
        slip_in=lambda position, move, after: slip_in(Survey(position), move, after),
        tips={
            "passes": "shift-threes",
            "regroups": "shift-threes",
            "takes-place": "choose-card",
            "takes-column": "choose-king",
            "goes-up": "even-foundations",
            "turns-nothing": "reveal",
            "waits": "table-first",
        },
        looking_is_free=True,
        pile_words={"tableau": tuple("1234567"), "foundations": _HOMES, "foundation": _HOMES},
    ),
    Beehive: Study(
        search=".beehive.search",
        decide=lambda position: first_plan(beehive_guide.RULES, Garden(position)),
        explain=lambda position, plan: beehive_reasons.explain(Garden(position), plan),
        ways_forward=beehive_guide.ways_forward,
        habits=lambda position: [first_plan(NEVER_DECLINING, Garden(position))],
        slip_in=None,
        tips={"passes": "now-or-never", "regroups": "last-match-first", "waits": "garden-first"},
        looking_is_free=False,
        pile_words={"garden": tuple("123456"), "beehive": ("hive",), "pack": ("stock",)},
    ),
}


_WITH_FEW_PASSES: dict[type[Rules], Study] = {
    Klondike: replace(
        _STUDIES[Klondike],
        search=".vegas.search",
        decide=lambda position: first_plan(vegas_guide.RULES, Survey(position)),
        explain=lambda position, plan: vegas_reasons.explain(Survey(position), plan),
        habits=lambda position: [first_plan(vegas_guide.NEVER_LEAVING, Survey(position))],
        slip_in=None,
        tips={
            **_STUDIES[Klondike].tips,
            "passes": "take-what-fits",
            "regroups": "count-the-passes",
        },
        looking_is_free=False,
    )
}


def _studies(rules: Rules) -> dict[type[Rules], Study]:
    return _WITH_FEW_PASSES if rules.passes else _STUDIES


def is_studied(rules: Rules) -> bool:
    return type(rules) in _studies(rules)


def has_slips(rules: Rules) -> bool:
    return is_studied(rules) and study_of(rules).slip_in is not None


def study_of(rules: Rules, wanted: str = "coach") -> Study:
    """Raises UnsupportedError, which names what was `wanted`."""
    if not is_studied(rules):
        raise UnsupportedError(f"There is no {wanted} for {rules.title}.")
    return _studies(rules)[type(rules)]
