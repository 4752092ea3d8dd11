"""Moves and their notation."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from itertools import groupby

from .cards import Card, plain_suits, read_card
from .errors import MalformedMoveError, quoted

_DASHES = r"\-\u2010-\u2015\u2212"
_DASH = re.compile(rf" ?(?:[{_DASHES}]{{1,2}}>?|→) ?")
_TIMES = re.compile(r" ?[*×] ?")
_DRAWS = re.compile(r"d[*×]([1-9][0-9]?)")
_PILE_NAME = re.compile(r"f|[0-9]{1,2}")


@dataclass(frozen=True)
class Move:
    """A card and where it goes: onto a card, or to a pile named '1' to '7' or 'f'.

    A move of the stock has no card, and `to` is 'd' (draw) or 'r' (turn the waste over).

    A move from `position.moves` or `game.history` also knows the name of the pile that it takes
    from, and whether it uncovers an unseen card. They are None in any other, and never compared.
    """

    card: Card | None
    to: Card | str | None
    source: str | None = field(default=None, compare=False, kw_only=True)
    turns_card: bool | None = field(default=None, compare=False, kw_only=True)

    def __getstate__(self) -> list[object]:
        return [getattr(self, each.name) for each in fields(self)]

    def __setstate__(self, state: list[object]) -> None:
        """An older pickle lacks the last fields, which then have their defaults."""
        vars(self).update(zip((each.name for each in fields(self)), state, strict=False))

    def __str__(self) -> str:
        return "-".join(str(part) for part in (self.card, self.to) if part is not None)

    def __repr__(self) -> str:
        return f"<Move {self}>"


DRAW = Move(None, "d", source="stock", turns_card=False)
TURN_OVER = Move(None, "r", source="stock", turns_card=False)

Moves = str | Move | Iterable[str | Move]
"""Whatever `Game.play` takes."""


def read_moves(moves: Moves) -> list[Move]:
    """The moves in text, a Move, or several of either."""
    several = (
        moves if isinstance(moves, Iterable) and not isinstance(moves, str | bytes) else [moves]
    )
    result = []
    for item in several:
        if isinstance(item, Move) and (item.card is None or isinstance(item.card, Card)):
            result.append(Move(item.card, str(item.to)) if isinstance(item.to, int) else item)
        elif isinstance(item, str | Move):  # Move("7s", "8h") reads as its text
            for word in move_words(str(item)):
                result.extend(read_word(word))
        else:
            raise MalformedMoveError(
                f"A move is text such as '7s-8h' or a Move, not {type(item).__name__}."
            )
    return result


def move_words(text: str) -> list[str]:
    """Split at spaces and commas, keeping '7s – 8h' and 'd * 3' together."""
    spaced = " ".join(text.replace(",", " ").replace(";", " ").split())
    return [word for word in _TIMES.sub("*", _DASH.sub("-", spaced)).split() if plain_suits(word)]


def read_word(word: str) -> list[Move]:
    """The moves that one word stands for: several only for 'd*3'."""
    plain = plain_suits(word).lower()
    if plain in ("d", "r"):
        return [DRAW if plain == "d" else TURN_OVER]
    if draws := _DRAWS.fullmatch(plain):
        return [DRAW] * int(draws[1])
    first, dash, second = plain.partition("-")
    card = read_card(first)
    if card is not None and not dash:
        return [Move(card, None)]
    if card is not None and (to := second if _PILE_NAME.fullmatch(second) else read_card(second)):
        return [Move(card, to)]
    raise MalformedMoveError(
        f"{quoted(word)} is not a move. Write 7s-8h (a card onto a card), Ah-f (to its "
        "foundation), Ks-3 (to pile 3), d (draw) or r (turn the waste over)."
    )


def write_moves(moves: Iterable[Move]) -> str:
    """Canonical text, with runs of draws folded into 'd*3'."""
    words = []
    for move, run in groupby(moves):
        count = len(list(run))
        words += [f"d*{count}"] if move == DRAW and count > 1 else [str(move)] * count
    return " ".join(words)


def card_in(move: Move) -> Card:
    assert move.card is not None
    return move.card
