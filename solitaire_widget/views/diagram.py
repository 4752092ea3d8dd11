"""A position as plain text."""

from __future__ import annotations

from itertools import zip_longest

from ..engine.board import Place
from ..engine.cards import Pile
from ..engine.position import Position
from .words import capitalised, counted

_FACE_DOWN, _EMPTY = "##", "--"


def diagram(position: Position) -> str:
    """Stacks on a line each, then the numbered piles side by side with their top cards last."""
    rules = position.rules
    stacks: dict[str, list[str]] = {}
    fans = []
    for place, pile in zip(rules.board.places, position.piles, strict=True):
        if place.spread == "down":
            fans.append([place.name, *(str(c) if c.seen else _FACE_DOWN for c in pile)])
            fans[-1] += [] if pile else [_EMPTY]
        else:
            label = f"{place.label.split()[-1]}s" if place.alias else place.label
            stacks.setdefault(capitalised(label.removeprefix("the ")), []).append(
                _stack(place, pile)
            )
    outcome = "" if position.outcome == "playing" else f" ({position.outcome})"
    lines = [rules.title + outcome, *(f"{name}: {' '.join(s)}" for name, s in stacks.items()), ""]
    lines += ["  ".join(f"{cell:>2}" for cell in row) for row in zip_longest(*fans, fillvalue="")]
    return "\n".join(line.rstrip() for line in lines)


def _stack(place: Place, pile: Pile) -> str:
    if not pile:
        return _EMPTY
    if place.counted_in > 1:
        return str(len(pile) // place.counted_in)
    top = " ".join(map(str, pile[-place.shows :])) if place.shows else _FACE_DOWN
    return top if place.alias else f"{top} ({counted(len(pile), 'card')})"
