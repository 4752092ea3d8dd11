"""Plays a record's tokens into a game tree."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..engine.moves import Move
from ..engine.tree import GameTree, Node
from .text import unescape
from .tokens import Token


@dataclass(slots=True)
class _Line:
    """The main line or an alternative, as far as it has been read."""

    end: Node
    has_move: bool = False
    waiting: list[str] = field(default_factory=list)
    """Comments that stand before an alternative's first move."""


def play_tokens(tree: GameTree, tokens: Iterable[Token]) -> None:
    """Raises RecordError at the first token that the game refuses."""
    builder = _Builder(tree)
    for token in tokens:
        try:
            builder.take(token)
        except ValueError as error:
            raise token.fault(error) from None
    for node, comments in builder.comments.items():
        node.note = node.note.changed(" ".join(filter(None, comments)), None)


class _Builder:
    def __init__(self, tree: GameTree) -> None:
        self.tree, self.lines = tree, [_Line(tree.root)]
        self.comments: defaultdict[Node, list[str]] = defaultdict(list)
        self.named: dict[str, tuple[Node, int]] = {}
        self.levels: dict[Node, int] = {}
        """How deeply nested each move is, where it is least so."""

    def take(self, token: Token) -> None:
        line = self.lines[-1]
        match token.kind:
            case "move":
                for move in token.moves:
                    self._play(line, move)
                if line.waiting and line.has_move:
                    self.comments[line.end] += line.waiting
                    line.waiting = []
            case "comment":
                waits = not line.has_move and len(self.lines) > 1
                comments = line.waiting if waits else self.comments[line.end]
                comments.append(unescape(token.word[1:-1]))
            case "mark":
                self._mark(line, token.word)
            case "name":
                self._name(line.end, token)
            case "open":
                if not line.has_move or line.end.parent is None:
                    raise ValueError("An alternative goes after the move that it replaces.")
                self.lines.append(_Line(line.end.parent))
            case "close":
                self.lines.pop()
                if line.waiting:
                    self.comments[self.lines[-1].end] += line.waiting

    def _play(self, line: _Line, move: Move) -> None:
        siblings, level = line.end.children, len(self.lines) - 1
        count = len(siblings)
        (node,) = self.tree.grow(line.end, [move])
        if len(siblings) > count or level < self.levels.get(node, 0):
            self.levels[node] = level
        # In "a (a b) c" the alternative reaches the move after a first, yet c is the main line.
        if level < self.levels[siblings[0]]:
            siblings.remove(node)
            siblings.insert(0, node)
        line.end, line.has_move = node, True

    def _mark(self, line: _Line, mark: str) -> None:
        note = line.end.note
        if not line.has_move:
            raise ValueError("A mark goes after the move that it judges.")
        line.end.note = note.changed(None, mark)
        if note.mark not in ("", mark):
            raise ValueError(f"This move is already marked {note.mark}.")

    def _name(self, node: Node, token: Token) -> None:
        name, note = token.word[1:], node.note
        if not name:
            raise ValueError("A name follows the @ directly, as in @first-king.")
        node.note = note.changed(None, None, name)
        if note.name.casefold() not in ("", name.casefold()):
            raise ValueError(f"This moment is already named {note.name}.")
        other, line = self.named.setdefault(name.casefold(), (node, token.line))
        if other is not node:
            raise ValueError(f"Another moment has this name, on line {line}.")
