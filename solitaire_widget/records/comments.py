"""What a comment points at: '[7s]' a card, '[7s-8h]' a move, '#reveal' a tip or mistake.

'[7s-8h?]' is the worse of two moves, which a replay draws dashed.
"""

import re
import tomllib
from pathlib import Path
from typing import NamedTuple

from ..engine.cards import Card, symbol
from ..engine.errors import MoveError
from ..engine.moves import DRAW, Move, read_moves


class Tip(NamedTuple):
    title: str
    text: str


_TIPS_FILE = Path(__file__).with_name("tips.toml")
TIPS = {name: Tip(**tip) for name, tip in tomllib.loads(_TIPS_FILE.read_text("utf-8")).items()}


_REFERENCE = re.compile(r"\[([^\[\]]{1,16})\]|(?<![\w&])#([A-Za-z]+(?:-[A-Za-z]+){0,3})\b")
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")
SEAL_BITS, SEAL_LENGTH = "\u200c\u200d", 24
"""A review ends each of its paragraphs with so many of these characters, which have no width."""
_SEAL = re.compile(f"[{SEAL_BITS}]{{{SEAL_LENGTH}}}")


class Part(NamedTuple):
    """A stretch of a comment, as it reads. A move with no `to` only points at its card."""

    text: str
    move: Move | None = None
    tip: str = ""
    dashed: bool = False


def showable(text: str) -> str:
    """Text without the control characters and lone surrogates that no page can carry."""
    return _UNSHOWABLE.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def move_symbols(move: Move, draw: str = "draw") -> str:
    """'7♠→8♥', as people would write it. `draw` is the game's own word for that."""
    if move.card is None:
        return draw if move == DRAW else "turn over"
    if move.to is None:
        return symbol(move.card)
    to = symbol(move.to) if isinstance(move.to, Card) else move.to
    return f"{symbol(move.card)}→{'up' if to == 'f' else to}"


def comment_parts(comment: str, draw: str = "draw") -> list[Part]:
    """Split a comment. Brackets and hashes that point at nothing stay as they are."""
    text, parts, done = _without_seals(showable(comment)), [], 0
    for match in _REFERENCE.finditer(text):
        if part := _move_part(match[1], draw) if match[1] else _tip_part(match[2].lower()):
            parts += [Part(text[done : match.start()]), part]
            done = match.end()
    return [part for part in (*parts, Part(text[done:])) if part.text]


def plain(comment: str, draw: str = "draw") -> str:
    """A comment as it reads."""
    return "".join(part.text for part in comment_parts(comment, draw))


def cited(comment: str) -> list[Move]:
    return [part.move for part in comment_parts(comment) if part.move]


def _without_seals(text: str) -> str:
    unsealed, count = _SEAL.subn("", text)
    return unsealed.strip() if count else text


def _move_part(text: str, draw: str) -> Part | None:
    try:
        moves = read_moves(text.removesuffix("?"))
    except MoveError:
        return None
    dashed = text.endswith("?")
    if len(moves) != 1 or (dashed and moves[0].to is None):
        return None
    return Part(move_symbols(moves[0], draw), moves[0], dashed=dashed)


def _tip_part(name: str) -> Part | None:
    return Part(TIPS[name].title, tip=name) if name in TIPS else None
