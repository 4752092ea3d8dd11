"""An original deck of cards, as SVG fragments that share one set of definitions.

Put ``definitions()`` in a ``<defs>`` and any number of faces, backs and marks beside it.
"""

import re

from . import courts, glyphs, marks, pips, regalia, reverse
from .svg import INK, IVORY, PAPER, RED, element, group, placed, use

__all__ = ["HEIGHT", "MARKS", "RADIUS", "WIDTH", "back", "definitions", "face", "mark"]

WIDTH = 100
HEIGHT = 140
RADIUS = 8
MARKS = tuple(marks.EMBLEMS)

_ID = re.compile(r" id='(sw-[\w-]+)'")
_REFERENCE = re.compile(r"#(sw-[\w-]+)")

_BLANKS = [
    element(
        "rect",
        id="paper",
        x=0.4,
        y=0.4,
        width=WIDTH - 0.8,
        height=HEIGHT - 0.8,
        rx=RADIUS - 0.4,
        fill=PAPER,
        stroke="#889",
        stroke_width=0.8,
    ),
    element("rect", id="panel", x=6, y=30, width=88, height=104, rx=4),
    group(use("paper"), use("panel", fill=IVORY, stroke="#e9d9ad"), id="blank"),
    *(
        group(use("blank"), placed(suit, 41.5, 14.5, 0.41, fill="currentColor"), id=f"{suit}0")
        for suit in pips.SUITS
    ),
]

_DEFINITIONS = {
    _ID.findall(definition)[0]: definition
    for definition in (
        *_BLANKS,
        *glyphs.DEFINITIONS,
        *pips.DEFINITIONS,
        *courts.DEFINITIONS,
        *regalia.DEFINITIONS,
        *reverse.DEFINITIONS,
        *marks.DEFINITIONS,
    )
}


def face(code: str) -> str:
    """Draw the card with this code, such as ``"Th"``. Its suit's colour is ``currentColor``."""
    if len(code) != 2 or code[0] not in glyphs.RANKS or code[1] not in pips.SUITS:
        raise ValueError(
            f"{code!r} is not a card: expected a rank from {glyphs.RANKS} "
            f"and then a suit from {pips.SUITS}."
        )
    rank, suit = code[0], code[1]
    middle = courts.court(rank, suit) if rank in courts.RANKS else pips.pips(rank, suit)
    colour = RED if suit in "dh" else INK
    return group(use(f"{suit}0"), use(rank), middle, class_=f"sw-suit-{suit}", color=colour)


def back() -> str:
    """Draw a face-down card."""
    return use("back")


def mark(name: str) -> str:
    """Draw one of ``MARKS`` in ``currentColor``, for the middle of an empty pile's place."""
    if name not in MARKS:
        raise ValueError(f"{name!r} is not a mark: expected one of {', '.join(MARKS)}.")
    return marks.EMBLEMS[name]


def definitions(markup: str | None = None) -> str:
    """The contents of a ``<defs>``: everything, or only what ``markup`` needs."""
    if markup is None:
        return "".join(_DEFINITIONS.values())
    needed: set[str] = set()
    unread = [markup]
    while unread:
        found = (set(_REFERENCE.findall(unread.pop())) & _DEFINITIONS.keys()) - needed
        needed |= found
        unread += (_DEFINITIONS[name] for name in found)
    return "".join(text for name, text in _DEFINITIONS.items() if name in needed)
