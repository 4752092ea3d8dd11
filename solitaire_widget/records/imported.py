"""Deals from elsewhere: a bare deal line, PySol text and Solvitaire JSON."""

import json
import re
from collections.abc import Sequence
from itertools import accumulate

from ..engine.cards import Card, plain_suits, read_card
from ..engine.deals import Deal, card_words, check_whole_pack, read_cards
from ..engine.errors import DealError, RecordError, quoted
from ..engine.klondike import Klondike
from ..engine.rules import Rules
from .text import MOST_LEVELS, TOO_DEEP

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


def read_imported(text: str, rules: Rules) -> Deal:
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
