"""Moves that a learner makes inside a replay. None of them changes the game."""

from __future__ import annotations

from ..engine.moves import Move
from ..engine.tree import GameTree, Node
from ..puzzles.lines import sense
from ..records.comments import comment_parts, move_symbols
from ..views.scene import table_view
from .gestures import GestureError


class Practice:
    """A scratch game from one position of a replay: 'try' plays on, 'guess' takes one move."""

    def __init__(self, tree: GameTree, node: Node, mode: str) -> None:
        self.node, self.mode, self.tree = node, mode, tree.scratch(node)
        self._shown = self.tree.root

    def view(self, *, xray: bool) -> dict[str, object]:
        view = table_view(self.tree, self._shown, xray=xray)
        self._shown = self.tree.cursor
        return {**view, "mode": self.mode}

    def moves(self) -> list[Move]:
        return [step.move for step in self.tree.cursor.path() if step.move]

    def judge(self, guess: Move, answers: list[Node]) -> Node:
        """The right answer that was guessed. Anything else is refused, with the record's reason."""
        position = self.node.position
        move, _ = self.tree.after(position, guess)
        known = self.node.child(move)
        if known in answers:
            return known
        for answer in () if known else answers:  # the record's own word on a twin move stands
            if answer.move and sense(position, move) == sense(position, answer.move):
                return answer
        reason = "".join(part.text for part in comment_parts(known.note.comment)) if known else ""
        verdict = f"{move_symbols(move)} is allowed, but it is not the move we are looking for."
        raise GestureError(f"{verdict} {reason or 'Try again.'}")
