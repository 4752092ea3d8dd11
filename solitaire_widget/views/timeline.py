"""How long a game stayed winnable, as the page draws it and in words."""

from __future__ import annotations

from collections.abc import Sequence

from .messages import ReviewView
from .words import capitalised

Stretches = Sequence[tuple[str, int, int]]
"""Each is a state, and the first and last moves after which it held. The deal is move 0."""


def timeline(
    headline: str,
    stretches: Stretches,
    marks: Sequence[tuple[int, str, str]],
    turning_point: int | None,
    opening: int,
    reach: int,
) -> ReviewView:
    """The moves within `reach` of `opening`. A mark is a move's number, its sign and its kind."""
    first, last = max(opening - reach, 0), min(opening + reach, stretches[-1][2])
    return {
        "headline": headline,
        "opening": opening,
        "summary": in_words(stretches),
        "first": first,
        "last": last,
        "stretches": [
            {"state": state, "length": min(end, last) - max(start, first) + 1}
            for state, start, end in stretches
            if start <= last and end >= first
        ],
        "marks": [
            {"step": step, "sign": sign, "kind": kind, "turning": step == turning_point}
            for step, sign, kind in marks
            if first <= step <= last
        ],
    }


def in_words(stretches: Stretches) -> str:
    """'Winnable up to move 19; lost from move 20.'"""
    if len(stretches) == 1:
        return f"{capitalised(stretches[0][0])} all the way through."
    (opening, _, until), *middle, (ending, since, _) = stretches
    parts = [f"{opening} up to move {until}" if until else f"{opening} at the deal"]
    for state, start, end in middle:
        parts.append(
            f"{state} at move {end}" if start == end else f"{state} from move {start} to {end}"
        )
    return capitalised("; ".join([*parts, f"{ending} from move {since}."]))
