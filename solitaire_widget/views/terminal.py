"""Text for an output that may have no suit symbols, such as a redirected one on Windows."""

from __future__ import annotations

import sys

from ..engine.cards import plain_suits

_PLAIN = str.maketrans({"→": "->", "−": "-", "–": "-", "“": '"', "”": '"', "…": "...", "×": "x"})


def printable(text: str) -> str:
    """The text itself if standard output can take it, and otherwise with 7s for 7♠ and so on."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        plain = plain_suits(text).translate(_PLAIN)
        return plain.encode(encoding, "backslashreplace").decode(encoding)
    return text
