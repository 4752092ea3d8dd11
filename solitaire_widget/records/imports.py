"""Deals and positions as other programs write them. Each reader gives a `Layout` or a deal."""

import json
import re
from collections.abc import Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from ..engine.cards import RANKS, Card, plain_suits, read_card
from ..engine.deals import (
    Deal,
    card_words,
    check_whole_pack,
    deal_from_elsewhere,
    greenfelt_number,
    is_from_elsewhere,
    read_cards,
    read_setup,
)
from ..engine.errors import DealError, RecordError, SetUpError, quoted
from ..engine.game import Game
from ..engine.klondike import Klondike
from ..engine.rules import Rules
from ..engine.shuffles import dealt_in_rows
from ..engine.variants import DEFAULT_VARIANT, rules_named
from .kpatience import XML_START, read_save
from .names import game_in_title
from .text import MOST_LEVELS, TOO_DEEP

LONGEST_IMPORT = 100_000
_COLUMN_SIZES, _STOCK_SIZE = [1, 2, 3, 4, 5, 6, 7], 24
_ROW_STARTS = [0, *accumulate(_COLUMN_SIZES[:0:-1])]
_JSON_START = re.compile(r'^[^\S\n]*[\[{](?:\s*["\[{])', re.MULTILINE)
_TRAILING_COMMA = re.compile(r",(?=\s*[]}])")
_TALON = re.compile(r"\s*talon\s*:", re.IGNORECASE)
_FOUNDATIONS = re.compile(r"foundations?\s*:((?:[\s,]*[cdhs]\W(?:10|[0-9atjqk]))*)", re.IGNORECASE)
_NUMERIC_RANK = re.compile(r"^(1|1[123])(?=[cdhs]$)", re.IGNORECASE)
_PLAIN_QUOTES = str.maketrans("“”„\t\xa0\u202f", '"""   ')
_NO_RECORD = (
    "This is not a record or a deal. A record starts with lines such as "
    "'Game: klondike-1' and 'Deal: 42'."
)

Lines = list[tuple[int, str]]


class Layout(NamedTuple):
    """Klondike's piles from the bottom up, but the stock has its first card first."""

    columns: list[list[Card]]
    face_down: list[int]
    stock: list[Card]
    waste: list[Card]
    foundations: list[Card]


def other_variant(rules: Rules, asked: Rules) -> str:
    return f"This record is of {rules.name}, but the variant given is {asked.name}."


def imported(text: str, asked: Rules | None) -> Game:
    """The game in text that has none of a record's headers."""
    if start := XML_START.search(text):
        return read_save(text[start.start() :], text.count("\n", 0, start.start()) + 1, asked)
    text = plain_suits(text).translate(_PLAIN_QUOTES)
    if not text.strip():
        raise RecordError("This record is empty.")
    if len(text) > LONGEST_IMPORT:
        raise RecordError(
            f"{_NO_RECORD} An imported deal has at most {LONGEST_IMPORT:,} characters."
        )
    titled = game_in_title(text.split("\n"))
    if asked and titled and asked is not titled:
        raise RecordError(other_variant(titled, asked))
    lines = [(at, line.strip()) for at, line in enumerate(text.split("\n"), 1) if line.strip()]
    if named := _named(lines):
        try:
            return game_on((asked or titled or drawn_as(named[1])).name, named[1])
        except DealError as error:
            raise RecordError(str(error), named[0]) from None
    rules = asked or titled or rules_named(DEFAULT_VARIANT)
    return Game(rules.name, _deal_in(text, lines, rules))


def drawn_as(deal: str, rules: Rules | None = None) -> Rules:
    """An address of Greenfelt's says how many cards are drawn. Any other deal leaves it open."""
    rules = rules or rules_named(DEFAULT_VARIANT)
    if greenfelt_number(deal) and (found := re.search(r"(?i)/klondike(3?)", deal)):
        return rules_named(f"{'vegas' if rules.passes else 'klondike'}-{found[1] or 1}")
    return rules


def game_on(variant: str, deal: str) -> Game:
    """A new game, with a title if it has no number of ours to be known by. Raises DealError."""
    game = Game(variant, deal)
    if number := greenfelt_number(deal):
        if not isinstance(game.tree.rules, Klondike):
            raise DealError("Greenfelt's numbers are for Klondike and Vegas. Choose one first.")
        game.headers["Title"] = f"Greenfelt {int(number)}"
    return game


def greenfelt_title(game: Game) -> str:
    """The title that `game_on` gave, or ""."""
    title = str(game.headers.get("Title", ""))
    return title if greenfelt_number(title) else ""


def _named(lines: Lines) -> tuple[int, str] | None:
    """The one deal that is given by a number of another program's, or as 156 digits."""
    bare = [(at, re.sub(r"(?:^|\s)#(?!\w+$).*|^#.*", "", line).strip()) for at, line in lines]
    if digits := [(at, line) for at, line in bare if re.fullmatch(r"[0-9 ]+", line)]:
        bare.append((digits[0][0], "".join(line for _, line in digits)))  # mail breaks the line
    found = [*{line: (at, line) for at, line in bare if is_from_elsewhere(line)}.values()]
    if found[1:]:
        raise RecordError(
            "This is a second deal. Keep one, or give the whole list to solitaire-widget solve.",
            found[1][0],
        )
    return found[0] if found else None


def _deal_in(text: str, lines: Lines, rules: Rules) -> Deal:
    if start := _JSON_START.search(text):
        line = text.count("\n", 0, start.start()) + 1
        return _laid_out(rules, _read_solvitaire(text[start.start() :], line), line)
    if any(_TALON.match(line) for _, line in lines):
        return _laid_out(rules, _read_pysol(lines), lines[-1][0])
    if not (rows := _below_title(lines)):
        try:
            deal_from_elsewhere(lines[-1][1])  # it says what is wrong with a near miss
        except DealError as error:
            raise RecordError(str(error), *lines[-1]) from None
        raise RecordError(_NO_RECORD, *lines[0])
    return _read_rows(rules, rows)


def _below_title(lines: Lines) -> Lines:
    for index, (_, line) in enumerate(lines):
        words = card_words(re.sub("[<>+]", " ", line))
        is_cards = 2 * sum(bool(read_card(word)) for word in words) > len(words)
        if is_cards or _TALON.match(line) or _FOUNDATIONS.fullmatch(line):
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


def _check_klondike(rules: Rules) -> None:
    if not isinstance(rules, Klondike):
        raise RecordError(f"This is a Klondike layout, so it cannot be dealt as {rules.title}.")


def _laid_out(rules: Rules, layout: Layout, line: int) -> Deal:
    """A deal if it is a new game, and otherwise a set-up."""
    _check_klondike(rules)
    columns, face_down, stock, waste, foundations = layout
    if [*map(len, columns)] == _COLUMN_SIZES and not (waste or foundations):
        return _whole([card for pile in (*columns, stock) for card in pile], line)
    if len(columns) != len(_COLUMN_SIZES):
        raise RecordError(f"Klondike has 7 columns, and this has {len(columns)}.", line)
    home = [card for pile in rules.read_goal([*map(str, foundations)]).values() for card in pile]
    _whole([card for pile in (*columns, stock, waste, home) for card in pile], line)
    piles: dict[str, Sequence[Card | str]] = {"Foundations": home, "Waste": waste}
    for number, (column, down) in enumerate(zip(columns, face_down, strict=True), 1):
        piles[str(number)] = [*column[:-1][:down], "|", *column[min(down, len(column) - 1) :]]
    texts = {key: " ".join(map(str, pile)) for key, pile in {**piles, "Stock": stock[::-1]}.items()}
    try:
        return read_setup(rules, texts)
    except SetUpError as error:
        key, reason = error.args
        raise RecordError(f"In column {key}: {reason.partition('. ')[0]}.", line) from None


def _read_rows(rules: Rules, rows: Lines) -> Deal:
    """Our deal line, or a board that is printed row by row, with or without + on face-up cards."""
    split = [(at, card_words(re.sub(r"\+\s*", " +", row))) for at, row in rows]
    cards = [card for at, row in split for card in _cards([w.lstrip("+") for w in row], at)]
    face_up = [n for n, word in enumerate(w for _, row in split for w in row) if word[0] == "+"]
    if face_up and face_up != _ROW_STARTS:
        raise RecordError(
            "A board in rows has a + on the first card of each of its seven rows, as in a new "
            "deal. Write a game in progress as a set-up.",
            rows[0][0],
        )
    deal = _whole(cards, rows[0][0])
    if not face_up and [len(row) for _, row in split[:7]] != _COLUMN_SIZES[::-1]:
        return deal
    _check_klondike(rules)
    return Deal(dealt_in_rows(cards))


def _read_pysol(lines: Lines) -> Layout:
    """Klondike-Solver puts the waste, top card first, before a ==>, and a colon before a column."""
    layout = Layout([], [], [], [], [])
    for at, line in _below_title(lines):
        if homes := _FOUNDATIONS.fullmatch(line):
            tops = re.findall(r"(?i)([cdhs])\W(10|[1-9atjqk])", homes[1])
            layout.foundations.extend(_cards([_lettered(rank + suit) for suit, rank in tops], at))
            continue
        talon, is_column = _TALON.match(line), line.startswith((":", "<")) and line != "<=="
        before, arrow, rest = line[talon.end() if talon else 0 :].rpartition("==>")
        cards = _cards(card_words(re.sub("^:|<==|[<>]", " ", rest)), at)
        goes_on = layout.stock and len(layout.stock) + len(cards) <= _STOCK_SIZE and not is_column
        if arrow:
            layout.waste.extend([*layout.stock, *_cards(card_words(before), at)][::-1])
            layout.stock[:] = cards
        elif talon or "<==" in line or (goes_on and not layout.columns):
            layout.stock.extend(cards)  # mail breaks the long Talon line
        elif line.endswith(">") and not line.lstrip(": ").startswith("<"):
            raise RecordError("A column runs from the bottom up: face-down cards first.", at, line)
        elif cards or is_column:
            layout.columns.append(cards)
            layout.face_down.append(line.count("<"))
    return layout


def _lettered(word: str) -> str:
    """'1H' as 'AH', and '13H' as 'KH'."""
    return _NUMERIC_RANK.sub(lambda found: RANKS[int(found[0]) - 1], word.strip())


def _read_solvitaire(text: str, line: int) -> Layout:
    """A suit in lower case lies face down."""
    piles = _json_object(text, line)
    columns, stock = piles.get("tableau piles"), piles.get("stock")
    if not isinstance(columns, list) or stock is None:
        raise RecordError('A Solvitaire deal has the lists "tableau piles" and "stock".', line)

    def cards(pile: object) -> list[Card]:
        if not isinstance(pile, list) or not all(isinstance(word, str) for word in pile):
            raise RecordError(f"A pile is a list of cards, not {quoted(pile)}.", line)
        words = [*map(_lettered, pile)]
        bad = next((word for word in words if read_card(word) is None), None)
        offset = 0 if bad is None else max(text.find(f'"{bad}"'), 0)
        return _cards(words, line + text.count("\n", 0, offset))

    homes = piles.get("foundations") or [[]]
    by_suit = homes if isinstance(homes, list) and isinstance(homes[0], list) else [homes]
    return Layout(
        [*map(cards, columns)],
        [len([*takewhile(lambda word: word.strip()[-1].islower(), pile)]) for pile in columns],
        cards(stock)[::-1],
        cards(piles.get("waste") or []),
        [card for pile in by_suit for card in cards(pile)],
    )


def _json_object(text: str, line: int) -> dict[str, object]:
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
    return {" ".join(key.lower().split()): value for key, value in items}
