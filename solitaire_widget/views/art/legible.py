"""The faces of live cards, in each look that a player can choose."""

from . import courts, pips
from .svg import INK, PAPER, RED, group, placed, shape, use

LARGE_STRETCH = 1.35
"""A column of large faces needs its cards this much further apart."""

_TWO_COLOURS = {"c": INK, "d": RED, "h": RED, "s": INK}
_FOUR_COLOURS = {"c": "#14a", "d": "#c50", "h": "#d13", "s": INK}


def face(code: str, *, four_colour: bool, large: bool) -> str:
    """Hue is never the only cue to a suit's family.

    The pip of a red index is hollow, and with four colours a black index is white on a band.
    """
    rank, suit = code[0], code[1]
    if large:
        body = use("paper") + placed(suit, 50, 90, 1.6, fill="currentColor")
        index = placed(rank, -4, -2.6, 1.42) + _pip(suit, 80, 18.5, 0.6)
    else:
        middle = courts.court(rank, suit) if rank in courts.RANKS else pips.pips(rank, suit)
        body = use("blank") + middle
        index = use(rank) + _pip(suit, 41.5, 14.5, 0.41)
    if four_colour and suit in "cs":
        depth = 30 if large else 20
        band = shape(f"M1 8q0-7 7-7h84q7 0 7 7v{depth}H1z", "currentColor")
        index = band + group(index, color=PAPER)
    return group(body, index, color=(_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit])


def _pip(suit: str, x: float, y: float, scale: float) -> str:
    if suit in "cs":
        return placed(suit, x, y, scale, fill="currentColor")
    return placed(
        suit, x, y, round(scale * 0.86, 2), fill=PAPER, stroke="currentColor", stroke_width=8
    )
