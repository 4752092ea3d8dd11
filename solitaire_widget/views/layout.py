"""Where things lie on the felt, in units of which a card is 100 wide and 140 tall."""

from __future__ import annotations

from typing import TypedDict

from ..engine.board import Board, Place
from ..engine.cards import Pile
from ..engine.rules import STOCK, Rules
from .art import HEIGHT, WIDTH

INDEX_HEIGHT, INDEX_WIDTH = 27, 52
"""The strips along a card's top and left edges that show its rank and suit."""
_GAP, _BOTTOM_MARGIN = 14, 8
_FACE_UP_STEP, _FACE_DOWN_STEP, _LEAST_FACE_DOWN_STEP = 31, 13, 5
_CARDS_PER_EDGE = 4


class PlaceView(TypedDict):
    name: str
    x: float
    y: int
    mark: str
    key: str
    alias: str
    turns: bool
    fansAcross: int
    """How far to the right its cards can spread."""
    fansDown: bool
    """A column whose every card must be read, with no pile below it. It may be stretched."""


class CaptionView(TypedDict):
    text: str
    x: float
    y: int


class Layout(TypedDict):
    """The part of a game's table that never changes. Each x is a card's centre."""

    title: str
    width: float
    height: int
    places: list[PlaceView]
    captions: list[CaptionView]


def centre(column: float) -> float:
    return round(_GAP + WIDTH / 2 + column * (WIDTH + _GAP), 1)


def layout(rules: Rules) -> Layout:
    board = rules.board
    return {
        "title": rules.title,
        "width": round(board.columns * (WIDTH + _GAP) + _GAP, 1),
        "height": board.height,
        "places": [
            {
                "name": place.name,
                "x": centre(place.column),
                "y": place.y,
                "mark": place.mark,
                "key": place.key,
                "alias": place.alias,
                "turns": number == STOCK,
                "fansAcross": (place.shows - 1) * INDEX_WIDTH if place.spread == "across" else 0,
                "fansDown": place.spread == "down"
                and not place.counted_in
                and not any(_is_below(other, place) for other in board.places),
            }
            for number, place in enumerate(board.places)
        ],
        "captions": [{"text": c.text, "x": centre(c.column), "y": c.y} for c in board.captions],
    }


def offsets(board: Board, place: Place, pile: Pile, *, xray: bool = False) -> list[tuple[int, int]]:
    """How far each card of a pile lies from its place."""
    if place.spread == "down":
        return [(0, y) for y in _fan(board, place, pile, xray)]
    if place.spread == "across":
        first_fanned = max(0, len(pile) - place.shows)
        return [(max(0, i - first_fanned) * INDEX_WIDTH, 0) for i in range(len(pile))]
    if not place.counted_in:
        return [(0, 0)] * len(pile)
    # The top card stays put and the rest peep out below it, so that a pile shows its thickness.
    depths = (
        (len(pile) - 1 - i + _CARDS_PER_EDGE - 1) // _CARDS_PER_EDGE for i in range(len(pile))
    )
    return [(0, min(depth, 8)) for depth in depths]


def _is_below(other: Place, place: Place) -> bool:
    return abs(other.column - place.column) < 1 and other.y > place.y


def _fan(board: Board, place: Place, pile: Pile, xray: bool) -> list[int]:
    """A tall column tightens, face-down cards first, but never hides an index."""
    below = (p.y - INDEX_HEIGHT for p in board.places if _is_below(p, place))
    room = min(below, default=board.height - _BOTTOM_MARGIN) - place.y - HEIGHT
    if xray:  # every card needs its strip, so the tallest columns must share the room
        step = min(_FACE_UP_STEP, room // max(len(pile) - 1, 1))
        return [i * step for i in range(len(pile))]
    down = sum(not card.seen for card in pile)
    up = max(len(pile) - down - 1, 0)
    spare = (room - up * _FACE_UP_STEP) / max(down, 1)
    down_step = max(_LEAST_FACE_DOWN_STEP, min(_FACE_DOWN_STEP, int(spare)))
    up_step = max(INDEX_HEIGHT, min(_FACE_UP_STEP, (room - down * down_step) // max(up, 1)))
    return [min(i, down) * down_step + max(0, i - down) * up_step for i in range(len(pile))]
