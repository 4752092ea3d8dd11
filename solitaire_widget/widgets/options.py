"""The table's Options sheet. Each option is a trait; the page draws whatever is listed here."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from traitlets import HasTraits

from ..analysis.studied import has_slips, is_studied
from ..engine.errors import quoted
from ..engine.rules import Rules
from . import stock_viewer
from .gestures import Gesture, GestureError, text_in


@dataclass(frozen=True)
class Option:
    """`choices` gives each label the trait's value."""

    title: str
    about: str
    choices: dict[str, object]
    applies: Callable[[Rules], bool]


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
        {
            "name": name,
            "title": option.title,
            "about": option.about,
            "choices": list(option.choices),
            "chosen": list(option.choices.values()).index(getattr(table, name)),
            "applies": option.applies(rules),
        }
        for name, option in OPTIONS.items()
    ]


def choose(table: HasTraits, gesture: Gesture) -> None:
    name, choice = text_in(gesture, "name"), text_in(gesture, "choice")
    if name not in OPTIONS or choice not in OPTIONS[name].choices:
        raise GestureError(f"The table has no option {quoted(name)} with choice {quoted(choice)}.")
    setattr(table, name, OPTIONS[name].choices[choice])
