"""A position as a still picture that needs no script and no kernel."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import zip_longest
from math import atan2, degrees, hypot

from ..engine.position import Position
from ..engine.rules import Board, Place
from . import art
from .markup import render
from .messages import CARD_HEIGHT, CARD_WIDTH, Arrow, PileView
from .scene import INDEX_HEIGHT, INDEX_WIDTH, Pointers, scene
from .words import position_label

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_MARGIN, _GAP = 16, 14


def picture_svg(
    position: Position, pointers: Pointers | None = None, dashed: Sequence[Arrow] = ()
) -> str:
    board = position.rules.board
    piles = scene(position, defaultdict(int))  # a still picture follows no card
    placed = list(zip(board.places, piles, strict=True))
    lit, arrows = pointers or ([], [])
    body = "".join(
        _pile(place, pile, {index for at, index in lit if at == number})
        for number, (place, pile) in enumerate(placed)
    )
    for arrow in (*dashed, *arrows):
        source, start, target, end = arrow
        (x, y), (to_x, to_y) = _point(*placed[source], start), _point(*placed[target], end)
        length, angle = hypot(to_x - x, to_y - y), degrees(atan2(to_y - y, to_x - x))
        body += render(
            "picture.dashed" if arrow in dashed else "picture.arrow", x, y, length, angle
        )
    captions = [(c.text, _centre(c.column), c.y) for c in board.captions]
    return render(
        "picture.table", *picture_size(board, piles), captions, art.definitions(body), body
    )


def picture_size(board: Board, piles: Sequence[PileView]) -> tuple[float, int]:
    placed = zip(board.places, piles, strict=True)
    lowest = max(at.y + max((c["y"] for c in p["cards"]), default=0) for at, p in placed)
    return round(board.columns * (CARD_WIDTH + _GAP) + _GAP, 1), lowest + CARD_HEIGHT + _MARGIN


def picture_html(
    position: Position, pointers: Pointers | None = None, dashed: Sequence[Arrow] = ()
) -> str:
    return render("stills.image", picture_svg(position, pointers, dashed), position_label(position))


def _centre(column: float) -> float:
    return round(_GAP + CARD_WIDTH / 2 + column * (CARD_WIDTH + _GAP), 1)


def left_edge(column: float) -> float:
    return _centre(column) - CARD_WIDTH / 2


def _pile(place: Place, pile: PileView, lit: set[int]) -> str:
    cards = [
        (card, art.face(card["face"]) if is_shown else art.back(), index in lit)
        for index, (card, above) in enumerate(zip_longest(pile["cards"], pile["cards"][1:]))
        if not above or (above["x"], above["y"]) != (card["x"], card["y"])
        for is_shown in ["face" in card and "covered" not in card]
    ]
    left, mark = left_edge(place.column), place.mark and art.mark(place.mark)
    return render("picture.pile", left, place.y, cards, pile.get("count"), mark)


def _point(place: Place, pile: PileView, index: int) -> tuple[float, float]:
    """The middle of what shows of a card, or of an empty place."""
    cards, x, y = pile["cards"], _centre(place.column), place.y
    if not cards:
        return x, y + CARD_HEIGHT / 2
    x, y = x + cards[index]["x"], y + cards[index]["y"]
    if index == len(cards) - 1:
        return x, y + CARD_HEIGHT / 2
    if place.spread == "across":
        return x - (CARD_WIDTH - INDEX_WIDTH) / 2, y + CARD_HEIGHT / 2
    return x + CARD_WIDTH / 4, y + INDEX_HEIGHT / 2  # beside the index, not on it


@cache
def bundled(name: str) -> str:
    """A built script or style sheet."""
    return (files("solitaire_widget") / "static" / name).read_text(encoding="utf-8")


def still_html(picture: str) -> str:
    """What stands in for a card widget."""
    return render("stills.still", picture)
