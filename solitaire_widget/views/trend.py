"""Points given up a game over time: a chart, and the same in a table."""

from collections.abc import Sequence
from math import ceil, sqrt
from statistics import fmean, stdev
from typing import NamedTuple

from .markup import Block, Line, render
from .words import counted

RUN = 10
"""The games in an average."""
_FEWEST_FOR_A_RANGE, _MOST_DRAWN, _STEP = 5, 100, 20
_PLAYERS = {False: "Without help or undo", True: "With help or undo"}


class Dot(NamedTuple):
    points: float
    aided: bool


def trend(title: str, dots: Sequence[Dot], units: str) -> Block:
    """Oldest first. Games with help or undo are never averaged with the others."""
    lines = []
    for aided, player in _PLAYERS.items():
        if points := [dot.points for dot in dots if dot.aided == aided]:
            cells = player, f"{len(points):,}", _average(points[:-RUN]), _average(points[-RUN:])
            lines.append(Line(cells))
    headings = f"{units.capitalize()} given up a game", "Games", "Earlier", f"Last {RUN}"
    return Block(headings=headings, lines=lines, picture=_chart(title, dots[-_MOST_DRAWN:], units))


def _average(points: Sequence[float]) -> str:
    if len(points) < _FEWEST_FOR_A_RANGE:
        return f"{fmean(points):.0f}" if points else "\N{EN DASH}"
    return f"{fmean(points):.0f} ± {2 * stdev(points) / sqrt(len(points)):.0f}"


def _chart(title: str, dots: Sequence[Dot], units: str) -> str:
    """Each mark is its place across and up, from 0 to 1."""
    top = _STEP * max(ceil(max(dot.points for dot in dots) / _STEP), 1)
    series = []
    for aided in _PLAYERS:
        marks = [
            ((place + 0.5) / len(dots), max(dot.points, 0) / top)
            for place, dot in enumerate(dots)
            if dot.aided == aided
        ]
        heights = [height for _, height in marks]
        means = [(x, fmean(heights[: n + 1][-RUN:])) for n, (x, _) in enumerate(marks)]
        if marks:
            series.append((aided, _PLAYERS[aided], marks, means[2:]))
    latest = ", ".join(f"{dot.points:.0f}" for dot in dots[-RUN:])
    said = (
        f"Chart of the {units} given up in {counted(len(dots), 'game')} of {title}. "
        f"The latest, oldest first: {latest}."
    )
    return render("tables.trend", series, top, len(dots), said, units)
