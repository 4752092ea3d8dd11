"""An original deck of cards, as SVG fragments that share one set of definitions.

Put ``definitions()`` in a ``<defs>`` and any number of faces, backs and marks beside it.
"""

import re

from . import courts, symbols
from .svg import (
    GOLD,
    INK,
    IVORY,
    PAPER,
    RED,
    disc,
    element,
    group,
    line,
    mirrored,
    placed,
    shape,
    use,
)

WIDTH = 100
HEIGHT = 140
RADIUS = 8
MARKS = tuple(symbols.EMBLEMS)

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
        for suit in symbols.SUITS
    ),
]

# The back is a gold bee on a blue honeycomb.
_NAVY = "#147"
_CELL = "l5.3 3.3v7l-5.3 3.3-5.3-3.3v-7z"


def _row(left: int, top: float, cells: int) -> str:
    return f"M{left} {top:g}" + "m12 0".join([_CELL] * cells)


_BEE = group(
    mirrored(
        "wing",
        shape("M4-5C14-17 27-11 22-4 19 0 9-1 4-4 22 1 17 13 9 6z", PAPER),
        line("M1-13q1-6 6-6", GOLD, 1.2),
    ),
    shape(disc(0, -11, 3.6) + disc(0, -3, 5.4) + "M0 1C11 2 7 15 0 21-7 15-11 2 0 1z", GOLD),
    line("M-7 6q7 3 14 0M-6 11q6 3 12 0M-4 16q4 2 8 0", INK, 2),
    id="bee",
)

# The comb is not a <pattern>: a browser will not paint one that is defined in a hidden
# element, such as a notebook in another tab.
_COMB = group(
    group(shape(_row(14, 8.2, 7), id="long"), shape(_row(20, 19.2, 6)), id="rows"),
    *(use("rows", y=22 * pair) for pair in range(1, 5)),
    use("long", y=110),
    fill="#26a",
)

_BACK = [
    _BEE,
    group(
        use("paper"),
        element("rect", x=3.4, y=3.4, width=93.2, height=133.2, rx=5, fill=_NAVY),
        element("rect", x=6, y=6, width=88, height=128, rx=3, fill="none", stroke=GOLD),
        _COMB,
        shape("M50 33l32 18v38l-32 18-32-18V51z", _NAVY, stroke=GOLD, stroke_width=2),
        line("M50 37l28.5 16v34L50 103 21.5 87V53z", GOLD, 0.5),
        placed("bee", 50, 70, 1),
        id="back",
    ),
]

_DEFINITIONS = {
    _ID.findall(definition)[0]: definition
    for definition in (
        *_BLANKS,
        *symbols.DEFINITIONS,
        *courts.DEFINITIONS,
        *_BACK,
    )
}


def face(code: str) -> str:
    """Draw the card with this code, such as ``"Th"``. Its suit's colour is ``currentColor``."""
    rank, suit = code[0], code[1]
    middle = courts.court(rank, suit) if rank in courts.RANKS else symbols.pips(rank, suit)
    colour = RED if suit in "dh" else INK
    return group(use(f"{suit}0"), use(rank), middle, class_=f"sw-suit-{suit}", color=colour)


def back() -> str:
    """Draw a face-down card."""
    return use("back")


def mark(name: str) -> str:
    """Draw one of ``MARKS`` in ``currentColor``, for the middle of an empty pile's place."""
    return symbols.EMBLEMS[name]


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
