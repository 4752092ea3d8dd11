"""Splits the moves of a record into tokens, and holds them to the limits before any is played."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..engine.errors import MoveError, RecordError
from ..engine.moves import Move, read_moves
from .limits import MOST_LEVELS, MOST_MOVES, TOO_DEEP, TOO_MANY_MOVES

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
