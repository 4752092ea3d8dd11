"""The card art, as the page takes it."""

from functools import cache

from ..engine.cards import PACK
from . import art


def _short(markup: str) -> str:
    """Every widget carries the deck, so its commonest words are cut. The page restores them."""
    return markup.replace("<use href='#sw-", "<@")


@cache
def deck() -> dict[str, object]:
    return {
        "definitions": _short(art.definitions()),
        "back": art.back(),
        "faces": {str(card): _short(art.face(str(card))) for card in PACK},
        "names": {str(card): card.name for card in PACK},
        "marks": {name: art.mark(name) for name in art.MARKS},
    }
