"""How a game describes its piles, so that views need to know no game."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True, slots=True)
class Place:
    """Where a pile lies and how it shows.

    `column` counts card widths from the left, gaps included. `y` is measured from the top,
    in units of which a card is 140 tall.
    """

    name: str
    """In the page, and in notation when it is a number."""
    label: str
    """In sentences: 'column 3'."""
    column: float
    y: int
    shows: int = 1
    """How many cards at the top can be seen, and so become known."""
    spread: Literal["stack", "across", "down"] = "stack"
    mark: str = ""
    """The emblem of the empty place."""
    key: str = ""
    """The key that jumps here."""
    counted_in: int = 0
    """Show how many groups of this many cards the pile holds; 0 shows no count."""
    alias: str = ""
    """A name shared with other piles, among which the card decides."""


@dataclass(frozen=True, slots=True)
class Caption:
    """Words printed on the felt, centred over a card that lies at `column` and `y`."""

    text: str
    column: float
    y: int


@dataclass(frozen=True, slots=True)
class Board:
    """The whole table. The first two places are the stock and the waste."""

    columns: float
    height: int
    places: tuple[Place, ...]
    captions: tuple[Caption, ...]
    wide: Board | None = None
    """The same piles laid out for a short, wide screen. The page takes the one that fits best."""


def moved(places: tuple[Place, ...], spots: Mapping[str, tuple[float, int]]) -> tuple[Place, ...]:
    """The places, each at the column and y that `spots` gives for its name."""
    return tuple(replace(at, column=spots[at.name][0], y=spots[at.name][1]) for at in places)
