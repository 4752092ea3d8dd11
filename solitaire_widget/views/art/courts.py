"""The Jack, Queen and King: half-length portraits, drawn about the point between the eyes.

A robe is ``currentColor``. A shape with no fill takes the lining or hair colour of its sitter.
"""

from typing import NamedTuple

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

_STEEL = "#89a"
_LEAF = "#486"

_HANDS = [
    group(
        shape("M-1 41C8 42 10 52 10 62H-4z", GOLD),
        shape("M-4 38h6c6 0 6 12 0 12h-6q-4-6 0-12z", SKIN),
        line("M-6 42h6m-6 4h6", SHADE),
        id="hand",
    ),
    shape("M-1-20h2v82h-2z", BRONZE, id="staff"),
    shape("M-1-2h2v20q1-11 10-13 0 12-10 17v34h-2V30Q-9 26-9 15q7 2 8 11z", _LEAF, id="stem"),
]

# What each holds, drawn upright about x = 0 with the hand at y = 44.
_HELD = {
    # A broadsword, a rapier, an axe and a sceptre.
    "Ks": shape("M0-36l4 8v60h-8v-60z", _STEEL)
    + shape("M0-36v68h-4v-60z", "#fff8")
    + shape("M-10 30q10 4 20 0v5L2 37v18h-4V37l-8-2z", GOLD),
    "Kh": shape("M0-32l3 7v57h-6v-57z", _STEEL) + shape("M-9 31H9v4H2v20h-4V35h-7z", GOLD),
    "Kd": use("staff") + shape("M-4-12h5q4 0 6-6 9 12 0 24-2-7-6-7h-5z", _STEEL),
    "Kc": use("staff") + placed("c", 0, -20, 0.38, fill=BRONZE) + shape(disc(0, -8, 4), GOLD),
    # A tulip, a rose, a lily and a daisy.
    "Qs": use("stem") + shape("M-7-15l4 4 3-6 3 6 4-4C11 5-11 5-7-15z", "#74a"),
    "Qh": use("stem")
    + shape("M-5-12c1-5 9-5 10 0 5 0 6 7 2 9C8 2 2 4 0 1c-2 3-8 1-7-4-4-2-3-9 2-9z", RED)
    + line("M0-6c4-1 0-6-3-2C-5-1 6 0 5-8", "#fcc"),
    "Qd": use("stem") + shape("M0 1Q-9-1-10-12q6 0 7 5-2-7 3-12 5 5 3 12 1-5 7-5Q9-1 0 1z", "#f82"),
    "Qc": use("stem")
    + shape(disc(-4, -9, 4) + disc(4, -9, 4) + disc(-4, -2, 4) + disc(4, -2, 4), PAPER)
    + shape(disc(0, -5.5, 3), GOLD),
    # A spear, two staves of office and a pennant.
    "Js": use("staff") + shape("M0-37Q2-25 6-19L1-12l6 4H-7l6-4-5-7q4-6 6-18z", _STEEL),
    "Jh": use("staff") + placed("h", 0, -22, 0.34, fill=RED),
    "Jd": use("staff") + placed("d", 0, -23, 0.4, fill=RED),
    "Jc": use("staff") + shape("M1-20h11L8-11l4 9H1z", RED) + shape(disc(0, -22, 3), GOLD),
}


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

DEFINITIONS = [_FACE, _EYES, *_KING, *_QUEEN, *_JACK, *_HANDS] + [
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
        group(_HELD[rank + suit], use("hand"), transform="translate(31)"),
        transform="matrix(-1 0 0 1 50 72)" if house.turned else "translate(50 72)",
    )
