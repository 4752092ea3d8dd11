"""The ranks: slab-serif letters and figures, drawn where a card's index sits."""

from .svg import line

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

DEFINITIONS = [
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
