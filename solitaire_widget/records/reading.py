"""From text to a game: a record, or a deal from elsewhere (a deal line, PySol, Solvitaire)."""

import json
import re
import warnings
from collections.abc import Sequence
from itertools import accumulate

from ..engine.cards import Card, plain_suits, read_card
from ..engine.deals import (
    LONGEST_DEAL_TEXT,
    Deal,
    card_words,
    check_whole_pack,
    read_cards,
    read_deal,
    read_setup,
    read_setup_line,
)
from ..engine.errors import DealError, RecordError, SetUpError, quoted
from ..engine.game import Game
from ..engine.klondike import Klondike
from ..engine.rules import Rules
from ..engine.variants import DEFAULT_VARIANT, rules_named
from .headers import Header, is_pile, is_reserved, read_headers
from .meaning import as_meant, draw_of
from .moves import play_tokens, read_cursor, read_tokens
from .names import game_in_title, rules_for
from .text import FORMAT, MOST_LEVELS, TOO_DEEP, plain_text, unescape

_GAP = r"(?:[^\S\n]|[\u200b\ufeff])*"
_OWN_HEADER = re.compile(rf"^{_GAP}(?:format|game|deal|[1-7]){_GAP}:", re.IGNORECASE | re.MULTILINE)
_FORMAT = re.compile(
    rf"^{_GAP}format{_GAP}:{_GAP}([0-9]+(?:\.[0-9]+)?)", re.IGNORECASE | re.MULTILINE
)
_CARD = re.compile(r"(?<![^\W_])(?:10|[2-9atjqk])[cdhs](?![^\W_])", re.IGNORECASE)
_AROUND_NUMBER = " ()=:,;-–—"


def loads(record: str | bytes, *, variant: str | None = None) -> Game:
    """The game in a record's text or bytes. Raises RecordError, and never returns part of one.

    A bare deal line, PySol text and Solvitaire JSON are read too. They do not name their
    game, so `variant` does; it is "klondike-1" unless given.
    """
    text = plain_text(record)
    try:
        asked = None if variant is None else rules_named(variant)
    except DealError as error:
        raise RecordError(str(error)) from None
    if not _OWN_HEADER.search(text):
        return _imported(text, asked)
    _refuse_newer_format(text)
    headers, moves, line = as_meant(*read_headers(text))
    if (stated := headers.get("Format")) and stated.value not in (f"{FORMAT}", f"{FORMAT}.0"):
        raise stated.fault(f"The format is a whole number; this version reads format {FORMAT}.")
    tokens = read_tokens(moves, line)
    rules = _rules(headers.get("Game"), draw_of(headers), asked)
    game = Game(rules.name, _deal(rules, headers))
    tree = game.tree
    play_tokens(tree, tokens)
    tree.cursor = read_cursor(tree, headers.get("Cursor"))
    tree.headers = {key: unescape(h.value) for key, h in headers.items() if not is_reserved(key)}
    return game


def _refuse_newer_format(text: str) -> None:
    """Before anything else is read, because a newer format may be laid out in any way."""
    found = _FORMAT.search(text.partition("\n{")[0])
    if found and float(found[1]) > FORMAT and not _is_in_comment(text, found.start()):
        raise RecordError(
            f"This record is in a newer format than this version reads (format {FORMAT}). "
            "Upgrade solitaire-widget to open it.",
            text.count("\n", 0, found.start()) + 1,
            found[0].strip(),
        )


def _is_in_comment(text: str, offset: int) -> bool:
    before = re.sub(r"\\.", "", text[:offset])
    return before.rfind("{") > before.rfind("}")


def _rules(game: Header | None, draw: Header | None, asked: Rules | None) -> Rules:
    if (header := draw or game) is None:
        if asked is None:
            raise RecordError("This record names no game. Add a line such as 'Game: klondike-1'.")
        return asked
    try:
        rules = rules_for(game.value if game else "", draw.value if draw else "")
    except DealError as error:
        raise header.fault(error) from None
    if asked and asked is not rules:
        raise header.fault(_other_variant(rules, asked))
    return rules


def _other_variant(rules: Rules, asked: Rules) -> str:
    return f"This record is of {rules.name}, but the variant given is {asked.name}."


def _deal(rules: Rules, headers: dict[str, Header]) -> Deal:
    piles = {key: header for key, header in headers.items() if is_pile(key)}
    header = headers.get("Deal")
    if header and piles:
        other = next(iter(piles.values()))
        raise other.fault(f"A record has a deal (line {header.line}) or a set-up, not both.")
    if header is None and not piles:
        raise RecordError("This record has no deal. Add a line such as 'Deal: 42', or a set-up.")
    try:
        if header:
            return _dealt(rules, header)
        return read_setup(rules, {key: pile.value for key, pile in piles.items()})
    except DealError as error:
        last = header or [*piles.values()][-1]
        key, reason = error.args if isinstance(error, SetUpError) else (last.key, str(error))
        raise RecordError(reason, piles.get(key, last).line, f"{key}:") from None


def _dealt(rules: Rules, header: Header) -> Deal:
    """The deal for a number, the 52 cards, both, or a set-up as `str(game.deal)` writes it."""
    text = plain_suits(header.value)
    if text.count(":") > 1:
        return read_setup_line(rules, text)
    first = _CARD.search(text) if len(text) <= LONGEST_DEAL_TEXT else None
    number = text[: first.start()].strip(_AROUND_NUMBER) if first else ""
    if first is None or not re.fullmatch(r"#?[0-9 ,_]+", number):
        return read_deal(text)
    deal, numbered = read_deal(text[first.start() :].rstrip(")")), read_deal(number)
    if deal == numbered:
        return numbered
    warnings.warn(
        f"Line {header.line}: these cards are not those of deal {numbered.number}. "
        "The cards are used, and the number is dropped.",
        stacklevel=4,
    )
    return deal


LONGEST_IMPORT = 100_000
_COLUMN_SIZES, _STOCK_SIZE = [1, 2, 3, 4, 5, 6, 7], 24
_JSON_START = re.compile(r'^[^\S\n]*[\[{](?:\s*["\[{])', re.MULTILINE)
_TRAILING_COMMA = re.compile(r",(?=\s*[]}])")
_TALON = re.compile(r"\s*talon\s*:", re.IGNORECASE)
_EMPTY_FOUNDATIONS = re.compile(r"foundations?\s*:(?:[\s,]*[cdhs]\W0)*", re.IGNORECASE)
_PLAIN_QUOTES = str.maketrans("“”„\t\xa0\u202f", '"""   ')
_NO_RECORD = (
    "This is not a record or a deal. A record starts with lines such as "
    "'Game: klondike-1' and 'Deal: 42'."
)


def _imported(text: str, asked: Rules | None) -> Game:
    titled = game_in_title(text[:LONGEST_IMPORT].split("\n"))
    if asked and titled and asked is not titled:
        raise RecordError(_other_variant(titled, asked))
    rules = asked or titled or rules_named(DEFAULT_VARIANT)
    return Game(rules.name, _read_imported(text, rules))


def _read_imported(text: str, rules: Rules) -> Deal:
    """The deal in text that has none of a record's headers."""
    text = plain_suits(text).translate(_PLAIN_QUOTES)
    if not text.strip():
        raise RecordError("This record is empty.")
    if len(text) > LONGEST_IMPORT:
        raise RecordError(
            f"{_NO_RECORD} An imported deal has at most {LONGEST_IMPORT:,} characters."
        )
    lines = [(at, line.strip()) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    if start := _JSON_START.search(text):
        line = text.count("\n", 0, start.start()) + 1
        return _klondike(rules, *_read_json(text[start.start() :], line), line)
    if any(_TALON.match(line) for _, line in lines):
        return _klondike(rules, *_read_pysol(lines), lines[-1][0])
    rows = _below_title(lines)
    if not rows:
        raise RecordError(_NO_RECORD, *lines[0])
    return _whole([card for at, row in rows for card in _cards(card_words(row), at)], rows[0][0])


def _below_title(lines: list[tuple[int, str]]) -> list[tuple[int, str]]:
    for index, (_, line) in enumerate(lines):
        words = card_words(re.sub("[<>]", " ", line))
        if _TALON.match(line) or 2 * sum(bool(read_card(word)) for word in words) > len(words):
            return lines[index:]
    return []


def _cards(words: Sequence[str], line: int) -> list[Card]:
    try:
        return list(read_cards(words))
    except DealError as error:
        word = next(word for word in words if read_card(word) is None)
        raise RecordError(str(error), line, word) from None


def _whole(cards: Sequence[Card], line: int) -> Deal:
    try:
        check_whole_pack(cards)
    except DealError as error:
        raise RecordError(str(error), line) from None
    return Deal(tuple(cards))


def _klondike(rules: Rules, columns: list[list[Card]], stock: list[Card], line: int) -> Deal:
    if not isinstance(rules, Klondike):
        raise RecordError(f"This is a Klondike layout, so it cannot be dealt as {rules.title}.")
    deal = _whole([card for pile in (*columns, stock) for card in pile], line)
    if (sizes := [len(column) for column in columns]) != _COLUMN_SIZES:
        raise RecordError(
            f"A new Klondike deal has columns of 1 to 7 cards, not {', '.join(map(str, sizes))}. "
            "Write any other position as a set-up.",
            line,
        )
    return deal


def _read_pysol(lines: list[tuple[int, str]]) -> tuple[list[list[Card]], list[Card]]:
    columns: list[list[Card]] = []
    stock: list[Card] = []
    for at, line in _below_title(lines):
        if _EMPTY_FOUNDATIONS.fullmatch(line):
            continue
        talon = _TALON.match(line)
        cards = _cards(card_words(re.sub("^:|[<>]", " ", line[talon.end() if talon else 0 :])), at)
        if talon or (not columns and len(stock) + len(cards) <= _STOCK_SIZE and stock):
            stock += cards  # mail breaks the long Talon line
        elif line.endswith(">") and not line.lstrip(": ").startswith("<"):
            raise RecordError("A column runs from the bottom up: face-down cards first.", at, line)
        elif cards:
            columns.append(cards)
    return columns, stock


def _read_json(text: str, line: int) -> tuple[list[list[Card]], list[Card]]:
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", text))
    if max(depths) > MOST_LEVELS:
        raise RecordError(TOO_DEEP, line)
    try:
        layout = json.loads(_TRAILING_COMMA.sub(" ", text), parse_int=str)
    except json.JSONDecodeError as error:
        reason = f"This JSON is broken: {error.msg.removesuffix(' at')}."
        raise RecordError(reason, line + error.lineno - 1, text[error.pos :].strip()) from None
    except RecursionError:  # brackets inside strings can hide the depth from the count
        raise RecordError(TOO_DEEP, line) from None
    items = layout.items() if isinstance(layout, dict) else ()
    piles = {" ".join(key.lower().split()): value for key, value in items}
    columns, stock = piles.get("tableau piles"), piles.get("stock")
    if not isinstance(columns, list) or stock is None:
        raise RecordError('A Solvitaire deal has the lists "tableau piles" and "stock".', line)

    def cards(pile: object) -> list[Card]:
        if not isinstance(pile, list) or not all(isinstance(word, str) for word in pile):
            raise RecordError(f"A pile is a list of cards, not {quoted(pile)}.", line)
        words = [word.strip() for word in pile]
        bad = next((word for word in words if read_card(word) is None), None)
        offset = 0 if bad is None else max(text.find(f'"{bad}"'), 0)
        return _cards(words, line + text.count("\n", 0, offset))

    return [cards(column) for column in columns], cards(stock)[::-1]
