"""A position as a still picture that needs no script and no kernel."""

from __future__ import annotations

from collections import defaultdict
from functools import cache
from importlib.resources import files
from itertools import zip_longest
from math import atan2, degrees, hypot

from markupsafe import escape

from ..engine.board import Place
from ..engine.position import Position
from . import art
from .markup import render
from .messages import CARD_HEIGHT, CARD_WIDTH, PileView
from .scene import FACE_UP_STEP, INDEX_HEIGHT, INDEX_WIDTH, Pointers, scene
from .words import position_label

_PIXELS_PER_UNIT = 0.72
_MARGIN, _GAP = 16, 14
_FELT = (
    "<radialGradient id='felt' cy='.3' r='.9'><stop stop-color='#1f7a4d'/>"
    "<stop offset='1' stop-color='#0f4d31'/></radialGradient>"
)
_POINTING = "#ff9d0a"
_HIGHLIGHT = (
    f"<rect width='{CARD_WIDTH}' height='{CARD_HEIGHT}' rx='8' fill='{_POINTING}' "
    f"fill-opacity='.18' stroke='{_POINTING}' stroke-width='6'/>"
)
_TEXT = "font-family='system-ui,sans-serif' font-weight='600' text-anchor='middle'"


def picture_svg(position: Position, pointers: Pointers | None = None) -> str:
    board = position.rules.board
    piles = scene(position, defaultdict(int))  # a still picture follows no card
    placed = list(zip(board.places, piles, strict=True))
    lowest = max(at.y + max((c["y"] for c in p["cards"]), default=0) for at, p in placed)
    width, height = (
        round(board.columns * (CARD_WIDTH + _GAP) + _GAP, 1),
        lowest + CARD_HEIGHT + _MARGIN,
    )
    captions = "".join(
        f"<text x='{_centre(c.column)}' y='{c.y - 7}'>{escape(c.text)}</text>"
        for c in board.captions
    )
    lit, arrows = pointers or ([], [])
    body = "".join(
        _pile(place, pile, {index for at, index in lit if at == number})
        for number, (place, pile) in enumerate(placed)
    )
    for source, start, target, end in arrows:
        body += _arrow(*_point(*placed[source], start), *_point(*placed[target], end))
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' "
        f"width='{width * _PIXELS_PER_UNIT:.0f}' height='{height * _PIXELS_PER_UNIT:.0f}'>"
        f"<defs>{_FELT}{art.definitions(body)}</defs>"
        f"<rect width='{width}' height='{height}' rx='14' fill='url(#felt)'/>"
        f"<g {_TEXT} font-size='15' fill='#d9f2e3'>{captions}</g>{body}</svg>"
    )


def picture_html(position: Position, pointers: Pointers | None = None) -> str:
    return render("stills.image", picture_svg(position, pointers), position_label(position))


def _centre(column: float) -> float:
    return round(_GAP + CARD_WIDTH / 2 + column * (CARD_WIDTH + _GAP), 1)


def _pile(place: Place, pile: PileView, lit: set[int]) -> str:
    cards = pile["cards"]
    parts = [] if cards else [_empty_place(place.mark)]
    for index, (card, above) in enumerate(zip_longest(cards, cards[1:])):
        if above and (above["x"], above["y"]) == (card["x"], card["y"]):
            continue
        shown = "face" in card and "covered" not in card
        drawing = art.face(card["face"]) if shown else art.back()
        drawing += _HIGHLIGHT if index in lit else ""
        parts.append(f"<g transform='translate({card['x']} {card['y']})'>{drawing}</g>")
    if "count" in pile:
        parts.append(
            f"<g transform='translate({CARD_WIDTH - 6} {cards[-1]['y'] + CARD_HEIGHT - 6})'>"
            "<circle r='14' fill='#10291d' stroke='#d9f2e3'/>"
            f"<text y='5.5' {_TEXT} font-size='15' fill='#fff'>{pile['count']}</text></g>"
        )
    left = _centre(place.column) - CARD_WIDTH / 2
    return f"<g transform='translate({left:g} {place.y})'>{''.join(parts)}</g>"


def _point(place: Place, pile: PileView, index: int) -> tuple[float, float]:
    """The middle of what shows of a card, or of where it lay."""
    cards, x, y = pile["cards"], _centre(place.column), place.y
    if not cards:
        return x, y + CARD_HEIGHT / 2
    card = cards[min(index, len(cards) - 1)]
    x, y = x + card["x"], y + card["y"]
    if index >= len(cards) - 1:
        has_left = index >= len(cards) and place.spread == "down"
        return x, y + CARD_HEIGHT / 2 + has_left * FACE_UP_STEP
    if place.spread == "across":
        return x - (CARD_WIDTH - INDEX_WIDTH) / 2, y + CARD_HEIGHT / 2
    return x + CARD_WIDTH / 4, y + INDEX_HEIGHT / 2  # beside the index, not on it


def _arrow(x: float, y: float, end_x: float, end_y: float) -> str:
    length, angle = hypot(end_x - x, end_y - y), degrees(atan2(end_y - y, end_x - x))
    neck = length - 26
    return (
        f"<path transform='translate({x:g} {y:g}) rotate({angle:.1f})' fill='{_POINTING}' "
        f"stroke='#3b2300' stroke-width='1.5' d='M0-5H{neck:.0f}v-9l26 14-26 14v-9H0z'/>"
    )


def _empty_place(mark: str) -> str:
    return (
        f"<rect width='{CARD_WIDTH}' height='{CARD_HEIGHT}' rx='8' fill='#000' fill-opacity='.14' "
        "stroke='#fff' stroke-opacity='.35' stroke-width='2'/>"
        f"<g color='#fff' opacity='.4'>{art.mark(mark) if mark else ''}</g>"
    )


@cache
def bundled(name: str) -> str:
    """A built script or style sheet."""
    return (files("solitaire_widget") / "static" / name).read_text(encoding="utf-8")


def still_html(picture: str) -> str:
    """What stands in for a card widget."""
    return render("stills.still", picture)
