"""Typed headers that stand for one of the format's: read if that is plain, and else refused.

Any key may be the writer's own, so a pile under another name would otherwise be lost in silence.
"""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from ..engine.cards import read_card
from ..engine.deals import LONGEST_DEAL_TEXT, pile_words, read_deal
from ..engine.errors import DealError
from . import names
from .headers import Header, holds_only_cards, is_pile, is_reserved
from .moves import scan

Headers = dict[str, Header]

_PILE_KEYS = ("Stock", "Waste", "Foundations", "Hive", "Sets")
# Their text may well look like cards or moves: 'Choice 1: 7s', 'Class: 7C', 'Player: JD'.
_FREE_TEXT = re.compile(
    r"(?:title|goal|prompt|theme|level|hint|choice|if|answer|note|comment|source|date|event"
    r"|author|player|name|student|pupil|teacher|initials|class|form|group|room|seat|grade)s?\b.*"
)
_SUIT = re.compile(r"\b(?:club|diamond|heart|spade)s\b", re.IGNORECASE)
_AS_A_NOTE = "If it is only a note, add a word to its text."


def as_meant(headers: Headers, moves: str, line: int) -> tuple[Headers, str, int]:
    """The headers under the format's keys, and the moves with the number of their first line."""
    own = [header for header in headers.values() if _may_mean_another(header)]
    meant = dict(headers)
    for header in own:
        if key := _key_meant(header, meant):
            if other := meant.get(key):
                raise header.fault(f"This gives '{key}:' again, after line {other.line}. Keep one.")
            meant[key] = meant.pop(header.key)
    given = _cards(_piles(meant))
    for header in (header for header in own if header.key in meant):
        if names.MOVES.fullmatch(names.plain(header.key)) and names.has_moves(header.value):
            if moves.strip() and (line != header.line + 1 or not moves.partition("\n")[0].strip()):
                raise header.fault("More moves stand below. Put them all in one place.")
            moves, line = f"{meant.pop(header.key).value}\n{moves}", header.line
        elif reason := _doubt(header, meant, given, has_moves=bool(moves.strip())):
            raise header.fault(reason)
    return meant, moves, line


def _may_mean_another(header: Header) -> bool:
    is_free_text = _FREE_TEXT.fullmatch(names.plain(header.key))
    return not (header.is_saved or is_reserved(header.key) or is_free_text)


def _key_meant(header: Header, headers: Headers) -> str | None:
    name, value = names.plain(header.key), header.value
    if (pile := names.pile_named(name)) and _is_set_up_text(header, headers):
        return pile
    if names.GAME.fullmatch(name) and (game := names.game_named(value)):
        stated = headers.get("Game")
        return None if stated and names.game_named(stated.value) is game else "Game"
    if (names.DEAL.fullmatch(name) or names.CARDS.fullmatch(name)) and not _piles(headers):
        stated = headers.get("Deal")
        return "Deal" if stated is None or _is_another_deal(header, stated) else None
    return None


def _is_set_up_text(header: Header, headers: Headers) -> bool:
    """'Column 2' can only be a pile, but 'Deck: Bicycle' and 'Home: Leeds' are none."""
    if "Deal" in headers:
        return bool(header.value) and holds_only_cards(header.value)
    is_ranks = all(read_card(f"{word}c") for word in pile_words(header.value))
    return not header.key.isalpha() or is_ranks or _has_cards(header.value)


def _is_another_deal(header: Header, stated: Header) -> bool:
    if names.plain(header.key) in ("seed", "game number", "game no", "game id"):
        return False  # beside a deal, these are the writer's own counts
    try:
        return read_deal(header.value) != read_deal(stated.value)
    except DealError:
        return False


def _doubt(header: Header, headers: Headers, given: set[object], *, has_moves: bool) -> str:
    """Why a header that the format does not know cannot just be kept as the writer's own.

    `given` are the cards in the piles, if it is a set-up.
    """
    value = header.value[:LONGEST_DEAL_TEXT]
    fitting = ["Cursor"] if re.match("[0-9@]", value) else []
    fitting += _PILE_KEYS if given and _has_cards(value) else ()
    lacking = [key for key in fitting if key not in headers]
    if lacking and (close := get_close_matches(header.key.capitalize(), lacking, 1, 0.75)):
        return f"Did you mean '{close[0]}:'?"
    if given and holds_only_cards(value) and _cards([header]) - given:
        keys = ", ".join(_PILE_KEYS)
        return f"This is no pile's name. Use a pile's number, or one of {keys}. {_AS_A_NOTE}"
    if not has_moves and "Goal" not in headers and _is_moves(value):
        return f"To play these moves, write 'Moves:' before them. {_AS_A_NOTE}"
    return ""


def _piles(headers: Headers) -> list[Header]:
    return [header for key, header in headers.items() if is_pile(key)]


def _cards(headers: Iterable[Header]) -> set[object]:
    """Each x is a card of its own."""
    words = (word for header in headers for word in pile_words(header.value))
    return {read_card(word) or object() for word in words}


def _has_cards(text: str) -> bool:
    return bool(_SUIT.search(text)) or any(map(holds_only_cards, pile_words(text)))


def _is_moves(text: str) -> bool:
    """Nothing else, and more than a card or a letter."""
    words = [] if "{" in text else [token.word for token in scan(text, 1) if token.kind == "move"]
    return all(map(names.is_move, words)) and not holds_only_cards(text) and len("".join(words)) > 1


def draw_of(headers: Headers) -> Header | None:
    """A typed header such as 'Draw: 3'."""
    for header in headers.values():
        is_draw = not header.is_saved and names.DRAW.fullmatch(names.plain(header.key))
        if is_draw and re.fullmatch(
            r"(?:draw |turn )?[0-9](?: cards?)?", names.plain(header.value)
        ):
            return header
    return None
