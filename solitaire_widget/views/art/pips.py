"""The four suits, and their arrangements from the Ace to the ten."""

from .svg import BRONZE, GOLD, beads, disc, group, line, mirrored, placed, shape, use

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
    *(definition for suit in SUITS for definition in _suit_definitions(suit)),
    beads(disc(50, MIDDLE, 37), GOLD, 2, 4.84, id="ring"),
    _ACE_OF_SPADES,
]
