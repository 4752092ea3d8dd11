"""The card art as the page takes it, in each appearance that a player can choose."""

from functools import cache

from ..engine.cards import PACK
from . import art
from .art import courts, symbols
from .art.svg import INK, PAPER, RED, group, placed, shape, use
from .messages import DeckArt

_LARGE_STRETCH = 1.35
"""A column of large faces needs its cards this much further apart."""

_TWO_COLOURS = {"c": INK, "d": RED, "h": RED, "s": INK}
_FOUR_COLOURS = {"c": "#14a", "d": "#c50", "h": "#d13", "s": INK}


def _face(code: str, *, four_colour: bool, large: bool) -> str:
    """Hue is never the only cue to a suit's family.

    The pip of a red index is hollow, and with four colours a black index is white on a band.
    """
    rank, suit = code[0], code[1]
    if large:
        body = use("paper") + placed(suit, 50, 90, 1.6, fill="currentColor")
        index = placed(rank, -4, -2.6, 1.42) + _pip(suit, 80, 18.5, 0.6)
    else:
        middle = courts.court(rank, suit) if rank in courts.RANKS else symbols.pips(rank, suit)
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


_SIGNS = {
    "@": "<use href='#sw-",
    "^": "' transform='matrix(",
    "~": "currentColor",
    "|": "' fill='",
    "*": "' stroke-width='",
}


def _short(markup: str) -> str:
    """Every widget carries the deck, so its commonest words are cut. The page restores them."""
    for sign, words in _SIGNS.items():
        markup = markup.replace(words, sign)
    return markup


@cache
def deck(
    *, four_colour: bool = False, large_indices: bool = False, left_handed: bool = False
) -> DeckArt:
    return {
        "signs": _SIGNS,
        "definitions": _short(art.definitions()),
        "back": art.back(),
        "faces": {
            str(card): _short(_face(str(card), four_colour=four_colour, large=large_indices))
            for card in PACK
        },
        "names": {str(card): card.name for card in PACK},
        "marks": {name: art.mark(name) for name in art.MARKS},
        "stretch": _LARGE_STRETCH if large_indices else 1,
        "mirrored": left_handed,
    }
