"""A record's text: how much it may hold, its lines, and the escapes that carry any text in it."""

import re

from ..engine.errors import RecordError
from ..files import decode

FORMAT = 2
"""The newest. It adds only ? for a card that is not known, so a game without one is format 1."""
MOST_BYTES = 5_000_000
MOST_MOVES = 100_000
MOST_LEVELS = 200

TOO_MANY_MOVES = f"A record holds at most {MOST_MOVES:,} moves, and this has more."
TOO_DEEP = f"A record nests at most {MOST_LEVELS} levels deep, and this goes deeper."


def check_size(record: str | bytes) -> None:
    start = record[: MOST_BYTES + 1]
    if len(start.encode("utf-8", "replace") if isinstance(start, str) else start) > MOST_BYTES:
        raise RecordError(f"A record holds at most {MOST_BYTES // 10**6} MB, and this is larger.")


_LINE_END = re.compile("\r\n?|[\x0b\x0c\x85\u2028\u2029]")

_ESCAPES = {"\\": r"\\", "{": r"\{", "}": r"\}", "\n": r"\n"}
_MEANINGS = {escape: character for character, escape in _ESCAPES.items()}
_ESCAPE = re.compile(r"\\(?:[\\{}n]|u[0-9a-fA-F]{4}|U00(?:0[0-9a-fA-F]|10)[0-9a-fA-F]{4})")
_FRAGILE_SPACE = re.compile(r"\A | \Z|(?<= ) ")
_JOINERS = "\u200c\u200d"  # invisible, but part of ordinary words and emoji


def plain_text(record: str | bytes) -> str:
    """The record as text whose lines end in a line feed."""
    if not isinstance(record, str | bytes | bytearray):
        raise TypeError(f"A record is text or bytes, not {type(record).__name__}.")
    check_size(record)
    text = record if isinstance(record, str) else decode(record)
    # A Markdown fence may close it; the one that opens it passes for a title line.
    return _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a").rstrip().removesuffix("```"))


def escape(text: str) -> str:
    """Text that `unescape` restores, however its spaces and line ends are treated."""
    check_size(text)
    table = {ord(character): _escaped(character) for character in set(text)}
    return _FRAGILE_SPACE.sub(r"\\u0020", text.translate(table))


def _escaped(character: str) -> str:
    if character.isprintable() or character in "\n" + _JOINERS:
        return _ESCAPES.get(character, character)
    code = ord(character)
    return f"\\u{code:04x}" if code <= 0xFFFF else f"\\U{code:08x}"


def unescape(text: str) -> str:
    """A comment or header value as it was meant. An unknown escape stays as it is."""
    return _ESCAPE.sub(_meaning, " ".join(text.split()))


def _meaning(found: re.Match[str]) -> str:
    return _MEANINGS.get(found[0]) or chr(int(found[0].lstrip("\\uU"), 16))
