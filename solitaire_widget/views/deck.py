"""The card art, as the page takes it."""

from functools import cache

from ..engine.cards import PACK
from . import art
from .art import legible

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
) -> dict[str, object]:
    def face(code: str) -> str:
        return legible.face(code, four_colour=four_colour, large=large_indices)

    return {
        "signs": _SIGNS,
        "definitions": _short(art.definitions()),
        "back": art.back(),
        "faces": {str(card): _short(face(str(card))) for card in PACK},
        "names": {str(card): card.name for card in PACK},
        "marks": {name: art.mark(name) for name in art.MARKS},
        "stretch": legible.LARGE_STRETCH if large_indices else 1,
        "mirrored": left_handed,
    }
