"""What a replay shows, apart from any live widget."""

from __future__ import annotations

from html import escape
from itertools import islice

from ..engine.game import Game, tree_of
from ..engine.tree import Node
from ..records.comments import comment_parts
from ..views.film import pointers_of, title_of
from ..views.passage import Moment, Passage
from ..views.picture import picture_html
from .base import still_html

MOST_MOVES = 20_000
"""A replay sends all its positions to the page at once."""


def number_nodes(passage: Passage, numbers: dict[Node, int]) -> dict[Node, int]:
    """Add the passage's new nodes to `numbers`. Old ones keep theirs, which the page holds."""
    nodes = list(islice(passage.nodes(), MOST_MOVES + 2))
    if len(nodes) > MOST_MOVES + 1:
        raise ValueError(
            f"A replay shows at most {MOST_MOVES:,} moves, alternatives included. "
            "Choose a passage: sw.Replay(game, 1, 1000)."
        )
    for node in nodes:
        numbers.setdefault(node, len(numbers))
    return numbers


def picture_of(passage: Passage, node: Node) -> str:
    """One position of a replay with its comment, as HTML that needs no script."""
    parts = comment_parts(node.note.comment)
    where = f"after move {node.depth}" if node.depth else "at the start"
    lines = [f"<b>{escape(title_of(passage.tree))}</b>, {where}"]
    lines += [escape("".join(part.text for part in parts))] if parts else []
    picture = picture_html(node.position, pointers_of(node, parts))
    # The classes keep MathJax from typesetting a user's $...$.
    return f'{picture}<p class="tex2jax_ignore mathjax_ignore">{"<br>".join(lines)}</p>'


def still(game: Game, start: Moment = None, end: Moment = None) -> str:
    """The HTML that `Replay(game, start, end)` leaves in a notebook."""
    passage = Passage(tree_of(game), start, end)
    return still_html(picture_of(passage, passage.line[0]))
