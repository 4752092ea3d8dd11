"""The `Key: value` lines at the top of a record."""

import re
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile

from ..engine.cards import PACK, plain_suits, read_card
from ..engine.deals import card_words, pile_key, pile_keys, pile_words
from ..engine.errors import RecordError
from ..engine.rules import Rules
from ..engine.variants import VARIANTS
from .names import pile_named

_FORMAT_KEYS = {"Format", "Game", "Deal", "Cursor", "Moves"}
_KNOWN_KEYS = {"Title", "Goal", "Author", "Player", "Date", "Source", "Hint"}
_KEY = re.compile(r"[^\W_][\w .'’-]{0,39}")

_CARD = r"(?:10|[2-9atjqk])[cdhs]"
_SURE_MOVE = re.compile(
    rf"(?<![\w\[])(?:{_CARD} ?[-\u2010-\u2015\u2212]+ ?(?:{_CARD}|f|[1-7])\b|d\*[0-9])|(?<!\\)\{{",
    re.IGNORECASE,
)
_BARE_MOVE = re.compile(rf"(?:{_CARD}|d|r)[!?]*|[0-9]+\.+|@\S+", re.IGNORECASE)
_FILLER = re.compile(r"x(?:\*[0-9]+)?|\||\.\.\.", re.IGNORECASE)


@dataclass(slots=True)
class Header:
    key: str
    line: int
    parts: list[str] = field(default_factory=list)
    """Its text on each line: mail breaks long ones."""
    is_saved: bool = False
    """It stands where saving puts `game.headers`, so it is one of those whatever it says."""

    @property
    def value(self) -> str:
        return " ".join(" ".join(self.parts).split())

    def fault(self, reason: object) -> RecordError:
        return RecordError(str(reason), self.line, f"{self.key}: {self.value}".strip())


def canonical_key(key: str) -> str | None:
    """A key as it is kept, or None for text that cannot be one."""
    key = " ".join(key.split())
    if not _KEY.fullmatch(key) or _holds_moves(key):
        return None
    return pile_key(key) if _is_known(pile_key(key)) else key


def is_pile(key: str) -> bool:
    return key in _pile_keys(*VARIANTS.values()) or (key.isdigit() and len(key) <= 2)


@cache
def _pile_keys(*games: Rules) -> set[str]:
    return {key for rules in games for key in pile_keys(rules)}


def is_reserved(key: str) -> bool:
    """Whether this canonical key belongs to the format, and not in `game.headers`."""
    return key in _FORMAT_KEYS or is_pile(key)


def _is_known(key: str) -> bool:
    return key in _KNOWN_KEYS or is_reserved(key)


def key_of(line: str) -> str | None:
    key, colon, _ = line.partition(":")
    return canonical_key(plain_suits(key)) if colon else None


def _holds_moves(line: str) -> bool:
    words = plain_suits(line).replace(",", " ").split()
    return bool(_SURE_MOVE.search(" ".join(words))) or all(map(_BARE_MOVE.fullmatch, words))


def holds_only_cards(line: str) -> bool:
    return all(read_card(word) or _FILLER.fullmatch(word) for word in pile_words(line))


def read_headers(text: str) -> tuple[dict[str, Header], str, int]:
    """The headers by key, the text after them, and the number of its first line."""
    lines = text.split("\n")
    found: list[Header] = []
    started, at = False, 0
    while at < len(lines):
        line, end = lines[at], at + 1
        if key := key_of(line):
            value = line.partition(":")[2]
            if key == "Moves":
                lines[at] = value
                break
            found.append(header := Header(key, at + 1, [value]))
            started |= _is_known(key)
            if started:
                end = _end_of(header, lines, end)
                header.parts += lines[at + 1 : end]
                for number, part in enumerate(header.parts[1:], at + 2):
                    _refuse_lost_pile(part, number)
        elif not _is_blank(line):
            if started:
                break
            if line.lstrip().startswith("{") or all(map(_holds_moves, line.split())):
                raise RecordError("Moves and comments go below the headers.", at + 1, line.strip())
            _refuse_lost_pile(line, at + 1)
        at = end
    _mark_saved(found)
    return _by_key(found), "\n".join(lines[at:]), at + 1


def _refuse_lost_pile(line: str, number: int) -> None:
    """'Column 2 = 8h' is no header, and would pass for a title or the end of a wrapped one."""
    words = pile_words(re.sub("[=:：#]", " ", line))
    if not holds_only_cards(" ".join(words[-1:])):
        return
    for count in range(1, min(len(words), 4)):
        name = " ".join(words[:count])
        key = name if is_pile(name) else pile_named(name)
        if key and holds_only_cards(cards := " ".join(words[count:])):
            raise RecordError(f"Write a pile as '{key}: {cards[:40]}'.", number, line.strip())


def _mark_saved(found: list[Header]) -> None:
    """Saving writes Format, Game, the game's own headers, the deal with no ..., and Cursor."""
    keys = [header.key for header in found]
    has_rest = any(is_pile(h.key) and "..." in pile_words(h.value) for h in found)
    if keys[:2] == ["Format", "Game"] and keys[-1] == "Cursor" and not has_rest:
        for header in takewhile(lambda header: not is_reserved(header.key), found[2:]):
            header.is_saved = True


def _is_blank(line: str) -> bool:
    return not plain_suits(line).strip()


def _end_of(header: Header, lines: list[str], start: int) -> int:
    """Where a header that may have been wrapped ends.

    Lines continue it only when they cannot be the moves: a deal still lacks cards, or
    another header follows them directly.
    """
    if header.key == "Deal":
        count = _count_cards(header.parts[0])
        while start < len(lines) and count < len(PACK) and (count or _is_blank(header.parts[0])):
            if lines[start].strip():
                if not _is_part_of_a_deal(lines[start]):
                    break
                count += _count_cards(lines[start])
            start += 1
        if count >= len(PACK):
            return start
    for end in range(start, len(lines)):
        line = lines[end]
        if key_of(line):
            return end
        if _is_blank(line) or not _may_continue(header.key, line):
            break
    return start


def _may_continue(key: str, line: str) -> bool:
    if key == "Deal" or is_pile(key):
        return _is_part_of_a_deal(line)
    return not is_reserved(key) and not _holds_moves(line)


def _is_part_of_a_deal(line: str) -> bool:
    return holds_only_cards(re.sub(r"(?<!\S)\?", "x", line))


def _count_cards(text: str) -> int:
    return sum(word == "?" or bool(read_card(word.strip("()"))) for word in card_words(text))


def _by_key(found: list[Header]) -> dict[str, Header]:
    first: dict[str, Header] = {}
    for header in found:
        earlier = first.setdefault(header.key.casefold(), header)
        if earlier is not header:
            raise header.fault(f"This header is already on line {earlier.line}. Keep one of them.")
    return {header.key: header for header in first.values()}
