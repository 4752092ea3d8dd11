"""Where things lie on the felt, in units of which a card is 100 wide and 140 tall."""

from __future__ import annotations

from typing import TypedDict

from ..engine.board import Board, Place
from ..engine.cards import Pile
from ..engine.rules import STOCK, Rules

INDEX_HEIGHT, INDEX_WIDTH = 27, 52
"""The strips along a card's top and left edges that show its rank and suit."""
FACE_UP_STEP, _FACE_DOWN_STEP = 31, 13
_CARDS_PER_EDGE = 4


class PlaceView(TypedDict):
    name: str
    mark: str
    key: str
    alias: str
    turns: bool
    fansAcross: int
    """How far to the right its cards can spread."""
    fansDown: bool
    """A column whose every card must be read, with no pile below it. The page fits it in."""


class Arrangement(TypedDict):
    """One way to lay out the piles. The page chooses how far apart its columns stand."""

    columns: float
    height: int
    spots: list[tuple[float, int]]
    """The column and y of each place."""
    captions: list[tuple[str, float, int]]


class Layout(TypedDict):
    """The part of a game's table that never changes."""

    title: str
    places: list[PlaceView]
    arrangements: list[Arrangement]


def layout(rules: Rules) -> Layout:
    board = rules.board
    return {
        "title": rules.title,
        "places": [
            {
                "name": place.name,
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
        "arrangements": [_arrangement(each) for each in (board, board.wide) if each],
    }


def _arrangement(board: Board) -> Arrangement:
    return {
        "columns": board.columns,
        "height": board.height,
        "spots": [(round(place.column, 2), place.y) for place in board.places],
        "captions": [(c.text, round(c.column, 2), c.y) for c in board.captions],
    }


def offsets(place: Place, pile: Pile, *, xray: bool = False) -> list[tuple[int, int]]:
    """How far each card of a pile lies from its place."""
    if place.spread == "down":
        return [(0, y) for y in _fan(pile, xray)]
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


def _fan(pile: Pile, xray: bool) -> list[int]:
    down = 0 if xray else sum(not card.seen for card in pile)
    return [
        min(i, down) * _FACE_DOWN_STEP + max(0, i - down) * FACE_UP_STEP for i in range(len(pile))
    ]
