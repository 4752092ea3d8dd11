"""How the cards look. One choice serves every live widget, and is remembered."""

from __future__ import annotations

from weakref import WeakSet

from traitlets import HasTraits

from ..store.preferences import preferences
from ..views.deck import deck
from .gestures import Gesture
from .options import Option, choice_in, remember

LOOKS = {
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

_wearers: WeakSet[HasTraits] = WeakSet()


def current() -> dict[str, object]:
    """The traits of a widget that shows the chosen look."""
    stored = preferences().read()
    chosen = {name: stored.get(name) is True for name in LOOKS}
    return {
        "_deck": deck(**chosen),
        "_look": [LOOKS[name].for_page(name, value) for name, value in chosen.items()],
    }


def follow(widget: HasTraits) -> None:
    _wearers.add(widget)


def choose(gesture: Gesture) -> None:
    try:
        remember(*choice_in(gesture, LOOKS))
    finally:
        traits = current()
        for widget in list(_wearers):
            for name, value in traits.items():
                setattr(widget, name, value)
