"""A record's text: how much it may hold, its lines, and the escapes that carry any text in it."""

from __future__ import annotations

import codecs
import re

from ..engine.errors import RecordError

FORMAT = 1
MOST_BYTES = 5_000_000
MOST_MOVES = 100_000
MOST_LEVELS = 200

TOO_LARGE = f"A record holds at most {MOST_BYTES // 10**6} MB, and this is larger."
TOO_MANY_MOVES = f"A record holds at most {MOST_MOVES:,} moves, and this has more."
TOO_DEEP = f"A record nests at most {MOST_LEVELS} levels deep, and this goes deeper."


def is_too_large(record: str | bytes) -> bool:
    if len(record) > MOST_BYTES:
        return True
    return isinstance(record, str) and len(record.encode("utf-8", "replace")) > MOST_BYTES


_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # before UTF-16, whose mark it starts with
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf")
_NOT_TEXT = "This is not a plain text file. From a word processor, save it as plain text."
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
    if is_too_large(record):
        raise RecordError(TOO_LARGE)
    text = record if isinstance(record, str) else _decode(record)
    # A Markdown fence may close it; the one that opens it passes for a title line.
    return _LINE_END.sub("\n", text.lstrip("\ufeff").rstrip("\x1a").rstrip().removesuffix("```"))


def _decode(data: bytes) -> str:
    for encoding in _encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text and not data.startswith(_DOCUMENTS):
            return text
    raise RecordError(_NOT_TEXT)


def _encodings(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _BYTE_ORDER_MARKS.items():
        if data.startswith(mark):
            return (encoding,)
    even, odd = data[::2].count(0), data[1::2].count(0)
    if abs(even - odd) > len(data) / 8:  # UTF-16 has a zero beside every ASCII character
        return ("utf-16-be" if even > odd else "utf-16-le",)
    return "utf-8", "cp1252"


def escape(text: str) -> str:
    """Text that `unescape` restores, however its spaces and line ends are treated."""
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
