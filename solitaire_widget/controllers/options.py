"""The Options sheet: a table's own options, and how all cards look."""

import tomllib
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from ..analysis.registry import has_slips, is_studied
from ..engine.errors import quoted
from ..engine.rules import Rules
from ..store.database import StoreError
from ..store.preferences import Choice, preferences
from ..views import messages
from ..views.art import deck
from . import stock_viewer
from .gestures import Gesture, GestureError, text_in


@dataclass(frozen=True)
class Option:
    """`choices` gives each label the trait's value."""

    title: str
    about: str
    choices: dict[str, Choice]

    def for_page(self, name: str, value: Choice, *, applies: bool = True) -> messages.Option:
        return {
            "name": name,
            "title": self.title,
            "about": self.about,
            "choices": list(self.choices),
            "chosen": list(self.choices.values()).index(value),
            "applies": applies,
        }


PLAN_STOCK, SCORING = "_plan_stock", "_scoring"
_APPLIES: dict[str, Callable[[Rules], bool]] = {
    "deals": is_studied,
    "auto_play": lambda rules: rules.has_safe_moves,
    "coach": has_slips,
    PLAN_STOCK: has_slips,
    SCORING: lambda rules: rules.least_score is not None and not rules.aims_at_cards,
    "stock_viewer": stock_viewer.applies,
}
_SHEET = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
OPTIONS = {name: Option(**entry) for name, entry in _SHEET["table"].items()}
APPEARANCE = {name: Option(**entry) for name, entry in _SHEET["appearance"].items()}


def for_page(chosen: Mapping[str, Choice], rules: Rules) -> list[messages.Option]:
    return [
        option.for_page(name, chosen[name], applies=_APPLIES[name](rules))
        for name, option in OPTIONS.items()
    ]


def appearance() -> dict[str, object]:
    """What a widget publishes to show the cards as last chosen."""
    stored = preferences().read()
    chosen = {name: stored.get(name) is True for name in APPEARANCE}
    listed = [APPEARANCE[name].for_page(name, value) for name, value in chosen.items()]
    return {"_deck": deck(**chosen), "_appearance": listed}


def choice_in(gesture: Gesture, offered: Mapping[str, Option]) -> tuple[str, Choice]:
    name, choice = text_in(gesture, "name"), text_in(gesture, "choice")
    if name not in offered or choice not in offered[name].choices:
        raise GestureError(f"The table has no option {quoted(name)} with choice {quoted(choice)}.")
    return name, offered[name].choices[choice]


def remember(name: str, value: Choice) -> None:
    try:
        preferences().keep(name, value)
    except StoreError as error:
        raise GestureError(
            f"That holds for now, but options are not being kept: {error}."
        ) from None


def remembered(names: Collection[str]) -> dict[str, Choice]:
    """Each option as last chosen if it is among `names`, and otherwise its first choice."""
    stored, chosen = preferences().read(), {}
    for name, option in OPTIONS.items():
        values = list(option.choices.values())
        is_known = name in names and stored.get(name) in values  # it may be a later release's
        chosen[name] = stored[name] if is_known else values[0]
    return chosen
