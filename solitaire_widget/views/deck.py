"""The card art, as the page takes it."""

from functools import cache

from ..engine.cards import PACK
from . import art


@cache
def deck() -> dict[str, object]:
    return {
        "definitions": art.definitions(),
        "back": art.back(),
        "faces": {str(card): art.face(str(card)) for card in PACK},
        "names": {str(card): card.name for card in PACK},
        "marks": {name: art.mark(name) for name in art.MARKS},
    }
