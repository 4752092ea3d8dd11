"""The Options sheet: a table's own options, and how all cards look."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass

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
    applies: Callable[[Rules], bool] = lambda _rules: True

    def for_page(self, name: str, value: Choice, *, applies: bool = True) -> messages.Option:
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


APPEARANCE = {
    "four_colour": Option(
        "Suit colours",
        "With four, clubs are blue and diamonds orange. The two black suits get a dark band.",
        {"Two colours": False, "Four colours": True},
    ),
    "large_indices": Option(
        "Indices",
        "Large ranks and suits, in place of the pips and portraits.",
        {"Standard": False, "Large": True},
    ),
    "left_handed": Option(
        "Layout",
        "The left-handed table is a mirror image.",
        {"Right-handed": False, "Left-handed": True},
    ),
}


def for_page(chosen: Mapping[str, Choice], rules: Rules) -> list[messages.Option]:
    return [
        option.for_page(name, chosen[name], applies=option.applies(rules))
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
