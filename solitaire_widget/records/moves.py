"""The moves of a record: split into tokens, held to the limits, then played into a tree."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from ..engine.errors import MoveError, RecordError
from ..engine.moves import Move, read_moves
from ..engine.tree import GameTree, Node
from .headers import Header
from .text import MOST_LEVELS, MOST_MOVES, TOO_DEEP, TOO_MANY_MOVES, unescape

_JOINS = r"\-\u2010-\u2015\u2212→*×"
_PART = rf"[^\s,;{{}}()!?@{_JOINS}]+"
_TOKEN = re.compile(
    r"(?P<comment>\{[^\\{}]*(?:\\.[^\\{}]*)*(?P<closed>\})?)"
    r"|(?P<open>\()|(?P<close>\))|(?P<mark>[!?]+)|(?P<name>@[^\s,;{}()!?]*)"
    r"|(?P<number>[0-9]+[.…]+)"
    rf"|(?P<move>{_PART}(?:\s*[{_JOINS}]+>?\s*{_PART})?(?:[{_JOINS}][^\s,;{{}}()!?@]*)?|[^\s,;])",
    re.DOTALL,
)
_UNCLOSED_COMMENT = "This comment is not closed with }. Inside one, write a brace as \\{ or \\}."


class Token(NamedTuple):
    kind: str
    """'move', 'comment', 'mark', 'name', 'open' or 'close'."""
    word: str
    line: int
    moves: tuple[Move, ...] = ()

    def fault(self, reason: object) -> RecordError:
        return RecordError(str(reason), self.line, self.word)


def scan(text: str, line: int) -> Iterator[Token]:
    """The tokens of text that starts on this line. Numbers such as '12.' are passed over."""
    counted = 0
    for found in _TOKEN.finditer(text):
        line += text.count("\n", counted, found.start())
        counted = found.start()
        token = Token(found.lastgroup or "", found[0], line)
        if token.kind == "comment" and not found["closed"]:
            raise token.fault(_UNCLOSED_COMMENT)
        if token.kind != "number":
            yield token


def read_tokens(text: str, line: int) -> list[Token]:
    """Every token, with its moves read and its brackets balanced."""
    tokens, opened, count = [], [], 0
    known: dict[str, tuple[Move, ...]] = {}
    for token in scan(text, line):
        if token.kind == "move":
            if token.word not in known:
                known[token.word] = moves_of(token)
            count += len(known[token.word])
            if count > MOST_MOVES:
                raise token.fault(TOO_MANY_MOVES)
        elif token.kind == "open":
            opened.append(token)
            if len(opened) > MOST_LEVELS:
                raise token.fault(TOO_DEEP)
        elif token.kind == "close":
            if not opened:
                raise token.fault("No alternative is open here.")
            opened.pop()
        tokens.append(Token(token.kind, token.word, token.line, known.get(token.word, ())))
    if opened:
        raise opened[-1].fault("This alternative is not closed with ).")
    return tokens


def moves_of(token: Token) -> tuple[Move, ...]:
    if token.word == "}":
        raise token.fault("No comment is open here.")
    if token.word.endswith(":"):
        raise token.fault("This is not a move. Headers go above the moves, and comments in { }.")
    try:
        return tuple(read_moves(token.word))
    except MoveError as error:
        raise token.fault(error) from None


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


_LONGEST_NUMBER = 20
_ADVICE = "Without its Cursor: line, a game opens at the end."


def write_cursor(cursor: Node) -> str:
    """A path from the start: a number goes along the line, and a move into that alternative."""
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
