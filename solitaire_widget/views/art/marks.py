"""Emblems that say what an empty place is for."""

from .pips import SUITS
from .svg import group, line, placed, shape, use

_PETAL = "M50 56C34 40 44 34 50 39c6-5 16 1 0 17z"


def _drawn(course: str, width: float) -> str:
    return line(course, "currentColor", width, stroke_linecap="round", stroke_linejoin="round")


DEFINITIONS = [shape(_PETAL, id="petal")]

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
