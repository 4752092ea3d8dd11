"""The Jack, Queen and King: half-length portraits, drawn about the point between the eyes.

A robe is ``currentColor``. A shape with no fill takes the lining or hair colour of its sitter.
"""

from typing import NamedTuple

from .regalia import HELD
from .svg import (
    BRONZE,
    GOLD,
    INK,
    PAPER,
    RED,
    SHADE,
    SKIN,
    beads,
    disc,
    group,
    line,
    mirrored,
    placed,
    shape,
    use,
)

RANKS = "JQK"


class _House(NamedTuple):
    backdrop: str
    lining: str
    hair: dict[str, str]
    turned: bool


_HOUSES = {
    "s": _House("#cde", "#37b", {"J": "#334", "Q": "#334", "K": "#abc"}, turned=False),
    "h": _House("#fdd", "#713", {"J": "#c83", "Q": "#b52", "K": "#a62"}, turned=True),
    "c": _House("#cdc", "#287", {"J": "#a42", "Q": "#743", "K": "#643"}, turned=False),
    "d": _House("#fec", "#147", {"J": "#643", "Q": "#c83", "K": "#bbb"}, turned=True),
}

_FACE = group(
    shape("M-13-14h26V2C13 12 6 18 0 18S-13 12-13 2z", SKIN),
    shape(disc(-8, 7, 3) + disc(8, 7, 3), "#f664"),
    line("M1-1l1.5 8-4 .5", "#c86"),
    id="face",
)

_EYES = group(
    mirrored(
        "eye",
        shape("M3 1q3-4 7 0-4 2-7 0z", PAPER),
        shape("M2.6 1q3-5.5 8.4-.5Q6-2.5 2.6 1M3-4q4-3 8 0-4-1.4-8 0" + disc(6.2, 0.5, 1.7), INK),
    ),
    id="eyes",
)

_KING = [
    group(
        shape("M-41 62C-42 34-34 24-12 18h24c22 6 30 16 29 44z", "currentColor"),
        shape("M-14 20h28v42h-28z"),
        mirrored(
            "ermine",
            shape("M12 30h5v32h-5z", GOLD),
            shape("M8 16q19 2 27 14Q25 44 6 37z", PAPER),
            shape("M15 29l2 5h-3zm7-5 2 5h-3zm3 7 2 4h-3z", INK),
            beads("M22 44v16", GOLD, 2, 5),
        ),
        id="Krobe",
    ),
    group(
        shape("M-14-14C-22-4-16 3-21 10c-3 8 6 12 11 8h20c5 4 14 0 11-8C16 3 22-4 14-14z"),
        use("face"),
        use("eyes"),
        shape("M-13 1q1 8 6 9H7q5-1 6-9C19 20 9 31 0 37-9 31-19 20-13 1z"),
        shape("M-4 12h8q-4 6-8 0z", "#e98"),
        line("M0 20v12M-5 19q-2 5 1 10M5 19q2 5-1 10M-14 8q1 6-2 10M14 8q-1 6 2 10", SHADE),
        shape("M0 9c6-4 8 4 14 1C11 17 3 15 0 12c-3 3-11 5-14-2 6 3 8-5 14-1z", stroke="#0004"),
        shape("M-16-20c-2-17 34-17 32 0z", "currentColor"),
        shape("M-15-9l-6-21 12 9L0-35l9 14 12-9-6 21q-15-3-30 0z", GOLD),
        shape("M-15-8l-2-7q17-4 34 0l-2 7q-15-3-30 0z" + disc(0, -36, 2.5), BRONZE),
        beads("M-12-12q12-2 25 0", PAPER, 2.5, 6),
        shape("M0-27l3 4-3 4-3-4z", RED),
        id="Khead",
    ),
]

_QUEEN = [
    group(
        shape(
            "M-18 34Q-34 27-30 17q-5-9 4-11 2-9 12-4h28q10-5 12 4 9 2 4 11 4 10-12 17z",
            PAPER,
            stroke=GOLD,
        ),
        shape("M-38 62C-42 36-32 30-16 28h32c16 2 26 8 22 34z", "currentColor"),
        shape("M-9 62l-9-32h36L9 62", stroke=GOLD, stroke_width=2),
        beads("M-25 35q-6 10-3 26M25 35q6 10 3 26", GOLD, 2, 5.5),
        id="Qrobe",
    ),
    group(
        shape("M0-22C-22-22-17 0-21 10s5 12 1 22q9 4 13-6H7q4 10 13 6c-4-10 5-12 1-22S22-22 0-22"),
        shape("M-5 14H5q-1 12 11 15C10 43-10 43-16 29q12-3 11-15z", "#fca"),
        beads("M-7 25q7 12 14.5-1", PAPER, 2.6, 3),
        use("face"),
        use("eyes"),
        shape("M-4 12q2-3 4-1.4Q2 9 4 12q-4 5-8 0z", RED),
        shape("M0-12Q-4-4-14-3l-1-14h30L14-3Q4-4 0-12z"),
        line("M-17 0c0 12-4 12 1 26M17 0c0 12 4 12-1 26", "#fff3"),
        shape(
            "M-13-14l-5-14q7 7 9-3 6 6 9-4 3 10 9 4 2 10 9 3l-5 14q-13-5-26 0z"
            + disc(-13, 10, 2)
            + disc(13, 10, 2),
            GOLD,
        ),
        beads("M-18-29q18-14 37 0", BRONZE, 3.4, 9.8),
        shape(disc(0, -23, 2.6), "currentColor"),
        id="Qhead",
    ),
]

_JACK = [
    group(
        shape("M-39 62C-41 34-32 28-8 23H8c24 5 33 11 31 39z"),
        shape("M-20 62q2-18-4-34l16-5H8l16 5q-6 16-4 34", "currentColor", stroke=GOLD),
        line("M-27 33q3 14 2 29M27 33q-3 14-2 29M-32 38v24M32 38v24", GOLD, 1.5),
        shape("M-6 14H6v14H-6z", "#fca"),
        shape("M-7 20l7 7 7-7 9 7-7 9-9-8-9 8-7-9z", PAPER),
        id="Jrobe",
    ),
    group(
        shape("M-15-14C-21-2-16 3-20 10c0 8 8 8 12 5H8c4 3 12 3 12-5C16 3 21-2 15-14z"),
        use("face"),
        use("eyes"),
        line("M-4 11q4 4 8 0", "#b54", 1.3),
        shape("M-14-14h28V0Q9-4 8-10-2-3-14-4z"),
        shape("M-16-10C-31-17-19-29 0-28c24-3 29 11 16 15z", "currentColor"),
        shape("M-16-8v-5q16-7 32-4v6Q0-14-16-8z", GOLD),
        shape("M-8-17C-7-34-22-41-37-33q7 1 9 4l-5 1q8 1 10 5l-3 1z", PAPER, stroke=SHADE),
        line("M-8-16q-7-15-20-17", BRONZE),
        shape(disc(-8, -14, 3), BRONZE),
        id="Jhead",
    ),
]

DEFINITIONS = [_FACE, _EYES, *_KING, *_QUEEN, *_JACK] + [
    group(
        use("panel", x=-50, y=-72, fill=house.backdrop),
        shape(disc(0, -2, 35), "#fff7"),
        id=f"{suit}bg",
    )
    for suit, house in _HOUSES.items()
]


def court(rank: str, suit: str) -> str:
    """The portrait on a Jack, Queen or King."""
    house = _HOUSES[suit]
    return group(
        use(f"{suit}bg"),
        use(f"{rank}robe", fill=house.lining),
        use(f"{rank}head", fill=house.hair[rank]),
        placed(suit, 0, 50, 0.3, fill=GOLD),
        group(HELD[rank + suit], use("hand"), transform="translate(31)"),
        transform="matrix(-1 0 0 1 50 72)" if house.turned else "translate(50 72)",
    )
