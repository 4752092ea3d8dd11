"""The ranks, the suits with their arrangements, and the emblems of empty places."""

from .svg import BRONZE, GOLD, beads, disc, group, line, mirrored, placed, shape, use

# Centre lines on a grid 20 wide and 36 tall. Stretching the grid sideways makes the upright
# strokes heavier than the level ones, as in a printed face.
_STROKES = {
    "A": "M1 36 10 0l9 36M4 24h12M-1 36h5m12 0h5",
    "2": "M1 9C1-3 19-3 19 9 19 20 1 22 1 36h18v-5",
    "3": "M2 5V0h16L9 14c13-1 14 22 1 22Q3 36 1 30",
    "4": "M15 36V0h-1L0 25h21M11 36h8",
    "5": "M17 0H4L2 17c7-7 17-4 17 8C19 38 4 39 1 30",
    "6": "M17 3C10-4 1 1 1 20v5c0 15 18 15 18 0S1 11 1 25",
    "7": "M1 6V0h18Q8 18 8 36",
    "8": "M10 16C-1 16 0 0 10 0s11 16 0 16C-2 16-2 36 10 36s12-20 0-20z",
    "9": "M3 33c7 7 16 2 16-17v-5C19-4 1-4 1 11s18 14 18 0",
    "T": "M-2 4 2 0v36M12 12c0-16 14-16 14 0v12c0 16-14 16-14 0z",
    "J": "M10 0h10M15 0v26C15 39 1 39 1 27",
    "Q": "M0 15C0-5 19-5 19 15v5C19 40 0 40 0 20zM9 24c6 0 5 13 13 13",
    "K": "M2 0v36M-1 0h6M-1 36h6M18 0 2 22M9 14l10 22M15 0h6M16 36h6",
}

RANKS = "".join(_STROKES)

_RANK_DEFINITIONS = [
    line(
        strokes,
        "currentColor",
        6.4,
        id=rank,
        transform="matrix(.7 0 0 .5 9 5.8)",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    for rank, strokes in _STROKES.items()
]


# Each is centred on the origin and 48 tall.
_OUTLINES = {
    "c": "M-2 7A11 11 0 1 1-8-5 11 11 0 1 1 8-5 11 11 0 1 1 2 7Q2 19 9 24H-9Q-2 19-2 7z",
    "d": "M0-25Q8-11 19 0 8 11 0 25-8 11-19 0-8-11 0-25z",
    "h": "M0 23C-6 12-22 2-22-10c0-15 19-17 22-3 3-14 22-12 22 3C22 2 6 12 0 23z",
    "s": "M0-25C6-14 21-6 21 6c0 12-15 14-19 4Q2 19 9 24H-9q7-5 7-14c-4 10-19 8-19-4"
    "C-21-6-6-14 0-25z",
}

SUITS = "".join(_OUTLINES)
MIDDLE = 82

# What makes each suit look centred in its ring.
_ACE_DROP = {"c": -2, "d": 0, "h": 4}

# Rows as (pips in the row, distance below the middle).
_CORNERS = ((2, -37), (2, 37))
_SIX = (*_CORNERS, (2, 0))
_EIGHT = ((2, -38), (2, -13), (2, 13), (2, 38))
_ROWS = {
    "2": ((1, -32), (1, 32)),
    "3": ((1, -34), (1, 0), (1, 34)),
    "4": _CORNERS,
    "5": (*_CORNERS, (1, 0)),
    "6": _SIX,
    "7": (*_SIX, (1, -18)),
    "8": (*_SIX, (1, -18), (1, 18)),
    "9": (*_EIGHT, (1, 0)),
    "T": (*_EIGHT, (1, -25), (1, 25)),
}


def pips(rank: str, suit: str) -> str:
    """The middle of an Ace or a number card."""
    if rank == "A":
        if suit == "s":
            return use("ace", x=50, y=MIDDLE)
        return use("ring") + placed(suit, 50, MIDDLE + _ACE_DROP[suit], 1.1, fill="currentColor")
    return "".join(use(f"{suit}{-count if y > 0 else count}", y=y) for count, y in _ROWS[rank])


def _suit_definitions(suit: str) -> list[str]:
    """The suit, then rows of one and two of it, upright (1, 2) and upside down (-1, -2)."""
    turned = f"rotate(180 50 {MIDDLE})"
    return [
        shape(_OUTLINES[suit], id=suit),
        placed(suit, 50, MIDDLE, 0.46, id=f"{suit}1", fill="currentColor"),
        group(use(f"{suit}1", x=-24), use(f"{suit}1", x=24), id=f"{suit}2"),
        use(f"{suit}1", id=f"{suit}-1", transform=turned),
        use(f"{suit}2", id=f"{suit}-2", transform=turned),
    ]


_ACE_OF_SPADES = group(
    mirrored(
        "scroll",
        line(
            "M4 45c12 0 12-11 23-11 12 0 11 12 3 11-5-1-3-7 0-5"
            "M9-40c8 0 13 9 21 9 10 0 9-13 2-12-5 1-3 7 0 5",
            BRONZE,
            1.2,
        ),
    ),
    placed("s", 0, -2, 1.65, fill="currentColor"),
    line("M-7 13C-12 26-31 22-31 8S-10-19 0-35C10-19 31-6 31 8S12 26 7 13", GOLD),
    placed("bee", 0, -2, 0.8),
    id="ace",
)

DEFINITIONS = [
    *_RANK_DEFINITIONS,
    *(definition for suit in SUITS for definition in _suit_definitions(suit)),
    beads(disc(50, MIDDLE, 37), GOLD, 2, 4.84, id="ring"),
    _ACE_OF_SPADES,
    shape("M50 56C34 40 44 34 50 39c6-5 16 1 0 17z", id="petal"),
]


def _drawn(course: str, width: float) -> str:
    return line(course, "currentColor", width, stroke_linecap="round", stroke_linejoin="round")


# These say what an empty place is for.
EMBLEMS = {
    **{
        suit: placed("A", 24.4, 24, 1.6) + placed(suit, 50, 91, 0.8, fill="currentColor")
        for suit in SUITS
    },
    "king": placed("K", 14, 38, 2.2),
    "redeal": _drawn("M71 76a22 22 0 1 1-3-18M70 44v16H54", 6),
    "hive": _drawn(
        "M22 96h56M27 96C22 34 78 34 73 96M35 58h30M30 70h40M27 83h12m22 0h12"
        "M43 96v-7a7 7 0 0 1 14 0v7M45 49c-3-11 13-11 10 0",
        3.5,
    ),
    "flower": group(
        *(use("petal", transform=f"rotate({72 * turn} 50 60)") for turn in range(5)),
        shape("M49 80h2v17q4-13 18-12-3 14-18 16v5h-2v-5Q34 99 31 85q14-1 18 12z"),
        fill="currentColor",
    ),
    "sets": _drawn(
        "M56 51l28 10-14 39-28-10zM66 48l-22-3-5 43M39 46l-10 2 6 41M24 52l-8 4 15 36", 3
    ),
}
