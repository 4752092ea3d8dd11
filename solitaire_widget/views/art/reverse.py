"""The back of a card: a gold bee on a blue honeycomb."""

from .svg import GOLD, INK, PAPER, disc, element, group, line, mirrored, placed, shape, use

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

DEFINITIONS = [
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
