"""An original deck of cards, put together from the drawings in templates/cards.svg.

Put `definitions()` in a `<defs>`, and any number of faces, backs and marks beside it.
"""

import re
from functools import cache

from ..engine.cards import PACK
from .markup import TEMPLATES
from .messages import DeckArt

_DEFINITIONS = {
    re.findall(r"id='(sw-[\w-]+)'", drawing)[0]: re.sub(r"\n\s*", "", drawing)
    for drawing in re.split(r"\n(?=<\w)", TEMPLATES.get_template("cards.svg").render().strip())
}
_REFERENCE = re.compile(r"#(sw-[\w-]+)")
MARKS = tuple(name.removeprefix("sw-mark-") for name in _DEFINITIONS if "-mark-" in name)

_TWO_COLOURS = {"c": "#223", "d": "#d23", "h": "#d23", "s": "#223"}
_FOUR_COLOURS = {"c": "#14a", "d": "#c50", "h": "#d13", "s": "#223"}
_INKED = " fill='currentColor'"
_HOLLOW = " fill='#fff' stroke='currentColor' stroke-width='8'"
_LININGS = {"s": "#37b", "h": "#713", "c": "#287", "d": "#147"}
_HAIR = {
    "J": {"s": "#334", "h": "#c83", "c": "#a42", "d": "#643"},
    "Q": {"s": "#334", "h": "#b52", "c": "#743", "d": "#c83"},
    "K": {"s": "#abc", "h": "#a62", "c": "#643", "d": "#bbb"},
}
_MIDDLE = 82
_LARGE_STRETCH = 1.35
"""A column of large faces needs its cards this much further apart."""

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


def _use(name: str, attributes: str = "") -> str:
    return f"<use href='#sw-{name}'{attributes}/>"


def _placed(name: str, x: float, y: float, scale: float, attributes: str = "") -> str:
    """Use a drawing with its origin moved to x, y."""
    size = f"{scale:g}".removeprefix("0")
    return _use(name, f" transform='matrix({size} 0 0 {size} {x:g} {y:g})'{attributes}")


def _middle(rank: str, suit: str) -> str:
    """The pips, or the portrait. The red courts look the other way."""
    if rank in _ROWS:
        return "".join(
            _use(f"{suit}{-count if y > 0 else count}", f" y='{y}'" if y else "")
            for count, y in _ROWS[rank]
        )
    if rank + suit == "As":
        return _use("ace", f" x='50' y='{_MIDDLE}'")
    if rank == "A":
        return _use("ring") + _placed(suit, 50, _MIDDLE + _ACE_DROP[suit], 1.1, _INKED)
    robe = _use(f"{rank}robe", f" fill='{_LININGS[suit]}'")
    head = _use(f"{rank}head", f" fill='{_HAIR[rank][suit]}'")
    badge = _placed(suit, 0, 50, 0.3, " fill='#eb4'")
    hand = f"<g transform='translate(31)'>{_use(f'{rank}{suit}-held')}{_use('hand')}</g>"
    place = "matrix(-1 0 0 1 50 72)" if suit in "dh" else "translate(50 72)"
    return f"<g transform='{place}'>{_use(f'{suit}bg')}{robe}{head}{badge}{hand}</g>"


def face(code: str) -> str:
    """The card with this code, such as "Th", for a still picture."""
    rank, suit = code[0], code[1]
    drawing = _use(f"{suit}0") + _use(rank) + _middle(rank, suit)
    return f"<g class='sw-suit-{suit}' color='{_TWO_COLOURS[suit]}'>{drawing}</g>"


def back() -> str:
    return _use("back")


def mark(name: str) -> str:
    """One of `MARKS`, in `currentColor`, for the middle of an empty pile's place."""
    return _use(f"mark-{name}")


def definitions(markup: str | None = None) -> str:
    """The contents of a `<defs>`: everything, or only what `markup` needs."""
    if markup is None:
        return "".join(_DEFINITIONS.values())
    needed: set[str] = set()
    unread = [markup]
    while unread:
        found = (set(_REFERENCE.findall(unread.pop())) & _DEFINITIONS.keys()) - needed
        needed |= found
        unread += (_DEFINITIONS[name] for name in found)
    return "".join(text for name, text in _DEFINITIONS.items() if name in needed)


def _live_face(code: str, *, four_colour: bool, large: bool) -> str:
    """Hue is never the only cue to a suit's family.

    The pip of a red index is hollow, and with four colours a black index is white on a band.
    """
    rank, suit = code[0], code[1]
    shrunk, paint = (1, _INKED) if suit in "cs" else (0.86, _HOLLOW)
    if large:
        body = _use("paper") + _placed(suit, 50, 90, 1.6, _INKED)
        index = _placed(rank, -4, -2.6, 1.42) + _placed(suit, 80, 18.5, 0.6 * shrunk, paint)
    else:
        body = _use("blank") + _middle(rank, suit)
        index = _use(rank) + _placed(suit, 41.5, 14.5, round(0.41 * shrunk, 2), paint)
    if four_colour and suit in "cs":
        band = f"<path d='M1 8q0-7 7-7h84q7 0 7 7v{30 if large else 20}H1z'{_INKED}/>"
        index = f"{band}<g color='#fff'>{index}</g>"
    return f"<g color='{(_FOUR_COLOURS if four_colour else _TWO_COLOURS)[suit]}'>{body}{index}</g>"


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
    """The art as the page takes it, in the appearance that the player has chosen."""
    return {
        "signs": _SIGNS,
        "definitions": _short(definitions()),
        "back": back(),
        "faces": {
            str(card): _short(_live_face(str(card), four_colour=four_colour, large=large_indices))
            for card in PACK
        },
        "names": {str(card): card.name for card in PACK},
        "marks": {name: mark(name) for name in MARKS},
        "stretch": _LARGE_STRETCH if large_indices else 1,
        "mirrored": left_handed,
    }
