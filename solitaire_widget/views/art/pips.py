"""The four suits, and their arrangements from the Ace to the ten."""

from .svg import group, placed, shape, use

# Each is centred on the origin and 48 tall.
_OUTLINES = {
    "c": "M-2 7A11 11 0 1 1-8-5 11 11 0 1 1 8-5 11 11 0 1 1 2 7Q2 19 9 24H-9Q-2 19-2 7z",
    "d": "M0-25Q8-11 19 0 8 11 0 25-8 11-19 0-8-11 0-25z",
    "h": "M0 23C-6 12-22 2-22-10c0-15 19-17 22-3 3-14 22-12 22 3C22 2 6 12 0 23z",
    "s": "M0-25C6-14 21-6 21 6c0 12-15 14-19 4Q2 19 9 24H-9q7-5 7-14c-4 10-19 8-19-4C-21-6-6-14 0-25z",  # noqa: E501
}

SUITS = "".join(_OUTLINES)
MIDDLE = 82

# Rows as (pips in the row, distance below the middle).
_CORNERS = ((2, -36), (2, 36))
_SIX = (*_CORNERS, (2, 0))
_EIGHT = (*_CORNERS, (2, -12), (2, 12))
_ROWS = {
    "2": ((1, -32), (1, 32)),
    "3": ((1, -34), (1, 0), (1, 34)),
    "4": _CORNERS,
    "5": (*_CORNERS, (1, 0)),
    "6": _SIX,
    "7": (*_SIX, (1, -18)),
    "8": (*_SIX, (1, -18), (1, 18)),
    "9": (*_EIGHT, (1, 0)),
    "T": (*_EIGHT, (1, -24), (1, 24)),
}


def pips(rank: str, suit: str) -> str:
    """The middle of an Ace or a number card."""
    if rank == "A":
        return placed(suit, 50, MIDDLE, 1.3, fill="currentColor")
    return "".join(use(f"{suit}{-count if y > 0 else count}", y=y) for count, y in _ROWS[rank])


def _suit_definitions(suit: str) -> list[str]:
    """The suit, then rows of one and two of it, upright (1, 2) and upside down (-1, -2)."""
    turned = f"rotate(180 50 {MIDDLE})"
    return [
        shape(_OUTLINES[suit], id=suit),
        placed(suit, 50, MIDDLE, 0.47, id=f"{suit}1", fill="currentColor"),
        group(use(f"{suit}1", x=-24), use(f"{suit}1", x=24), id=f"{suit}2"),
        use(f"{suit}1", id=f"{suit}-1", transform=turned),
        use(f"{suit}2", id=f"{suit}-2", transform=turned),
    ]


DEFINITIONS = [definition for suit in SUITS for definition in _suit_definitions(suit)]
