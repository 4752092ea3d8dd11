"""The Options sheet. Each of the table's options is a trait; the page draws whatever is listed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

from traitlets import HasTraits

from ..analysis.registry import has_slips, is_studied
from ..engine.errors import quoted
from ..engine.rules import Rules
from ..store.database import StoreError
from ..store.preferences import Choice, preferences
from . import stock_viewer
from .gestures import Gesture, GestureError, text_in


@dataclass(frozen=True)
class Option:
    """`choices` gives each label the trait's value."""

    title: str
    about: str
    choices: dict[str, Choice]
    applies: Callable[[Rules], bool] = lambda _rules: True

    def for_page(self, name: str, value: Choice, *, applies: bool = True) -> dict[str, object]:
        return {
            "name": name,
            "title": self.title,
            "about": self.about,
            "choices": list(self.choices),
            "chosen": list(self.choices.values()).index(value),
            "applies": applies,
        }


OPTIONS = {
    "deals": Option(
        "New deals",
        "This applies when you next press New deal. Easy: following the hints wins. Medium: the "
        "hints lose, but the expert wins without peeking. Hard: both lose, yet there is a way to "
        "win. Winnable deals are a mix of all three. The deal of the day is under Games.",
        {
            "Any deal": "any",
            "Winnable deals only": "winnable",
            "Easy": "easy",
            "Medium": "medium",
            "Hard": "hard",
        },
        is_studied,
    ),
    "auto_play": Option(
        "Auto-play",
        "After each of your moves, send up the cards that can no longer be needed.",
        {"Off": False, "On": True},
        lambda rules: rules.has_safe_moves,
    ),
    "coach": Option(
        "Coach mode",
        "The coach speaks up after a beginner's mistake, and offers to take the move back.",
        {"Off": False, "On": True},
        has_slips,
    ),
    "stock_viewer": Option(
        "Stock viewer",
        "Shows the cards that you have seen in their threes, and how playing one shifts them.",
        {"Hidden": False, "Shown": True},
        stock_viewer.applies,
    ),
}


def for_page(table: HasTraits, rules: Rules) -> list[dict[str, object]]:
    return [
        option.for_page(name, getattr(table, name), applies=option.applies(rules))
        for name, option in OPTIONS.items()
    ]


def choice_in(gesture: Gesture, offered: Mapping[str, Option]) -> tuple[str, Choice]:
    name, choice = text_in(gesture, "name"), text_in(gesture, "choice")
    if name not in offered or choice not in offered[name].choices:
        raise GestureError(f"The table has no option {quoted(name)} with choice {quoted(choice)}.")
    return name, offered[name].choices[choice]


def choose(table: HasTraits, gesture: Gesture, remembering: Collection[str]) -> None:
    name, value = choice_in(gesture, OPTIONS)
    setattr(table, name, value)
    if name in remembering:
        remember(name, value)


def remember(name: str, value: Choice) -> None:
    try:
        preferences().keep(name, value)
    except StoreError as error:
        raise GestureError(
            f"That holds for now, but options are not being kept: {error}."
        ) from None


def remembered(names: Collection[str]) -> dict[str, Choice]:
    """The values last chosen for these traits. One from a later release is passed over."""
    return {
        name: value
        for name, value in preferences().read().items()
        if name in names and value in OPTIONS[name].choices.values()
    }
