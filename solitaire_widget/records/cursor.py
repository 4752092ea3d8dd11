"""The `Cursor:` header, a path from the start.

A number goes that many moves along the line, and a move turns into that alternative.
"""

from __future__ import annotations

from itertools import pairwise

from ..engine.errors import RecordError
from ..engine.tree import GameTree, Node
from .headers import Header
from .tokens import Token, moves_of, scan

_LONGEST_NUMBER = 20
_ADVICE = "Without its Cursor: line, a game opens at the end."


def write_cursor(cursor: Node) -> str:
    words, steps = [], 0
    for parent, node in pairwise(cursor.path()):
        if node is parent.children[0]:
            steps += 1
        else:
            words += [str(steps), str(node.move)]
            steps = 0
    return " ".join([*words, str(steps)] if steps or not words else words)


def read_cursor(tree: GameTree, header: Header | None) -> Node:
    if header is None or not header.value:
        return tree.root.main_line()[-1]
    node = tree.root
    for place, token in enumerate(scan(header.value, header.line)):
        try:
            is_named = token.kind == "name" and place == 0
            node = tree.find(token.word) if is_named else _follow(tree, node, token)
        except RecordError:
            raise header.fault(f"A cursor is a number of moves, such as 12. {_ADVICE}") from None
        except ValueError as error:
            raise header.fault(f"{error} {_ADVICE}") from None
    return node


def _follow(tree: GameTree, node: Node, token: Token) -> Node:
    if token.word.isdecimal() and len(token.word) <= _LONGEST_NUMBER:
        for _ in range(int(token.word)):
            if not node.children:
                raise ValueError(
                    f"The cursor is past the end: this line stops at move {node.depth}."
                )
            node = node.children[0]
        return node
    for move in moves_of(token):
        child = node.child(tree.after(node.position, move)[0])
        if child is None:
            raise ValueError(f"The record has no {move} as move {node.depth + 1}.")
        node = child
    return node
