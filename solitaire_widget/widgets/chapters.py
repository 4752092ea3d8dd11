"""Where to break a game into passages."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from ..engine.tree import Node
from .replay_state import MOST_MOVES

MOST_PASSAGES = 24  # each is a widget, which carries its own script and card art
_SHORTEST = 4
_STRETCH = 25


def passages(line: Sequence[Node]) -> list[Sequence[Node]]:
    """Cut a main line up. Each passage is the position it opens on, then its moves."""
    last = len(line) - 1
    if not last:
        return [line]
    named = [node.depth for node in line[1:last] if node.note.name]
    breaks = _thinned(named or _stretched([0, *_after_notes(line), last]))
    if any(b - a > MOST_MOVES // 2 for a, b in pairwise([0, *breaks, last])):
        breaks = _stretched([0, last])  # or one replay might not hold it with its alternatives
    return [line[a : b + 1] for a, b in pairwise([0, *breaks, last])]


def _after_notes(line: Sequence[Node]) -> list[int]:
    """A passage ends on the move that is talked about, unless that would leave a scrap."""
    breaks = [0]
    for node in line[:-_SHORTEST]:
        if (node.note.comment or node.note.mark) and node.depth - breaks[-1] >= _SHORTEST:
            breaks.append(node.depth)
    return breaks[1:]


def _stretched(ends: list[int]) -> list[int]:
    """The inner `ends`, with each long gap between them cut evenly."""
    breaks: list[int] = []
    for start, end in pairwise(ends):
        count = min(ceil((end - start) / _STRETCH), MOST_PASSAGES)
        breaks += [start + (end - start) * part // count for part in range(count)]
    return breaks[1:]


def _thinned(breaks: list[int]) -> list[int]:
    if len(breaks) < MOST_PASSAGES:
        return breaks
    count = len(breaks) + 1
    return [breaks[count * part // MOST_PASSAGES - 1] for part in range(1, MOST_PASSAGES)]
