"""A record's notes as the text of Markdown cells."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..engine.moves import DRAW
from ..engine.notes import MARKS
from ..engine.tree import Node
from ..records.comments import comment_parts, showable
from .words import move_sentence

# Besides HTML's own: what JupyterLab and nbconvert look for even inside an HTML block.
_SPECIAL = re.compile(r"[&<>$\\`~@\[=]")


def literal(text: str) -> str:
    """One line of HTML that reads exactly as `text`, for use inside `<p>` or `<h1>`.

    Markdown leaves such a block alone. MathJax runs later, on the page, where only an element's
    edge keeps it from pairing up dollars and backslashes.
    """

    def escaped(match: re.Match[str]) -> str:
        entity = f"&#{ord(match[0])};"
        return f"<span>{entity}</span>" if match[0] in "$\\" else entity

    return _SPECIAL.sub(escaped, " ".join(showable(text).split()))


def comment_text(comment: str) -> str:
    """A tip is bracketed, since plain text has no other way to set it apart."""
    return "".join(f"({part.text})" if part.tip else part.text for part in comment_parts(comment))


def paragraphs(comment: str, lead: str = "") -> list[str]:
    """A comment as a person reads it, after a `lead` that is already HTML."""
    text = comment_text(comment)
    lines = "\n".join(map(literal, text.splitlines())).strip()
    first, *rest = (block.replace("\n", "<br>") for block in re.split(r"\n{2,}", lines))
    return [f"<p>{block}</p>" for block in (f"{lead} {first}".strip(), *rest) if block]


def about_move(node: Node) -> Iterator[str]:
    """Paragraphs on a move and its alternatives; none if the record has nothing to say."""
    others = node.parent.children[1:] if node.parent else []
    if node.note.comment or node.note.mark or others:
        lead = f"<strong>Move {node.depth}: {_in_words(node)}.</strong>"
        yield from paragraphs(node.note.comment, lead)
    for other in others:
        lead = f"<em>Alternative to move {node.depth}: {_in_words(other)}.</em>"
        yield from paragraphs(other.note.comment, lead)


def _in_words(node: Node) -> str:
    move = "Draw" if node.move == DRAW else move_sentence(node).partition(".")[0]
    return f"{move} ({MARKS[node.note.mark]})" if node.note.mark else move
