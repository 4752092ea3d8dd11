"""A stretch of a game, with the alternatives that branch from it."""

from collections.abc import Iterator
from itertools import pairwise

from ..engine.position import Position, can_be_reversed, distinct_moves
from ..engine.tree import GameTree, Node

_GOOD_MARKS = ("!", "!!")
Moment = int | str | None


class Passage:
    """From just before move `start` to just after move `end`; a name is the moment itself."""

    def __init__(self, tree: GameTree, start: Moment = None, end: Moment = None) -> None:
        self.tree, self._open_ended = tree, end is None
        first = tree.root if start is None else tree.find(start)
        if not isinstance(start, str):
            first = first.parent or first
        if end is None:
            self.line = first.main_line()
        else:
            self.line = tree.find(end).path()[first.depth :]
            numbered = not isinstance(start, str) and start is not None and start > 0
            if self.line[:1] != [first] or (numbered and len(self.line) == 1):
                raise ValueError(
                    f"A passage cannot run from {start!r} to {end!r}: "
                    "its end must follow its start on one line of play."
                )

    def catch_up(self) -> None:
        """Take in moves that have been added at the end."""
        if self._open_ended:
            self.line += self.line[-1].main_line()[1:]

    def take_in(self, nodes: list[Node]) -> None:
        """Go on past the end as far as a line does, so that the whole of it can be shown."""
        for node in nodes:
            if node.parent is self.line[-1] and not node.is_kept:
                self.line.append(node)

    def on_line(self, node: Node) -> bool:
        index = node.depth - self.line[0].depth
        return 0 <= index < len(self.line) and self.line[index] is node

    def following(self, node: Node) -> list[Node]:
        """The moves after `node` that belong here, the passage's own first."""
        if node is self.line[-1]:
            return [child for child in node.children if child.is_kept]
        return sorted(node.children, key=lambda child: (not self.on_line(child), child.is_kept))

    def begins_line(self, node: Node) -> bool:
        """Whether an alternative or a kept line begins with this move."""
        parent = node.parent
        if parent is None or node.depth <= self.line[0].depth or self.on_line(node):
            return False
        return self.on_line(parent) or parent.continuation() is not node

    def line_of(self, node: Node) -> Node:
        """The first move of the line that `node` is on; of the passage's own, its start."""
        return next((step for step in node.path()[::-1] if self.begins_line(step)), self.line[0])

    def nodes(self) -> Iterator[Node]:
        yield self.line[0]
        for node in self.line:
            for child in self.following(node):
                yield from [child] if self.on_line(child) else child.descendants()

    def questions(self) -> dict[Node, list[Node]]:
        """The positions at which 'Guess the move' stops, each with its right answers.

        These are the moves marked good. A passage with none asks at each choice between cards or,
        failing that, at each move of a card, but not once the game is as good as won.
        """
        marked = {
            node: good
            for node in self.line[:-1]
            if (good := [child for child in node.children if child.note.mark in _GOOD_MARKS])
        }
        played = {
            node: [child]
            for node, child in pairwise(() if marked else self.line)
            if child.move and child.move.card and "?" not in child.note.mark
            if not (child.automatic or node.position.rules.can_finish(node.position))
        }
        return marked or {n: a for n, a in played.items() if _has_choice(n.position)} or played

    def __str__(self) -> str:
        first, last = self.line[0].depth + 1, self.line[-1].depth
        if first > last:
            return "a position"
        return f"move {last}" if first == last else f"moves {first} to {last}"


def _has_choice(position: Position) -> bool:
    moves = (move for move in distinct_moves(position) if move.card)
    return sum(not can_be_reversed(position, move) for move in moves) > 1
