"""From text to a game: a record, or else whatever `imports.py` can make of it."""

import re
import warnings

from ..engine.cards import plain_suits
from ..engine.deals import LONGEST_DEAL_TEXT, PASS, Deal, read_deal, read_setup, read_setup_line
from ..engine.errors import DealError, RecordError, SetUpError
from ..engine.game import Game
from ..engine.rules import Rules
from ..engine.variants import rules_named
from .headers import Header, is_pile, is_reserved, read_headers
from .imports import imported, other_variant
from .meaning import as_meant, draw_of
from .moves import play_tokens, read_cursor, read_tokens
from .names import rules_for
from .text import FORMAT, plain_text, unescape

_GAP = r"(?:[^\S\n]|[\u200b\ufeff])*"
_OWN_HEADER = re.compile(rf"^{_GAP}(?:format|game|deal|[1-7]){_GAP}:", re.IGNORECASE | re.MULTILINE)
_FORMAT = re.compile(
    rf"^{_GAP}format{_GAP}:{_GAP}([0-9]+(?:\.[0-9]+)?)", re.IGNORECASE | re.MULTILINE
)
_CARD = re.compile(r"(?<![^\W_])(?:10|[2-9atjqk])[cdhs](?![^\W_])", re.IGNORECASE)
_AROUND_NUMBER = " ()=:,;-–—"


def loads(record: str | bytes, *, variant: str | None = None) -> Game:
    """The game in a record's text or bytes. Raises RecordError, and never returns part of one.

    Other programs' deals and saves are read too. Most do not name their game, so `variant`
    does; it is "klondike-1" unless given.
    """
    text = plain_text(record)
    try:
        asked = None if variant is None else rules_named(variant)
    except DealError as error:
        raise RecordError(str(error)) from None
    if not _OWN_HEADER.search(text):
        return imported(text, asked)
    _refuse_newer_format(text)
    headers, moves, line = as_meant(*read_headers(text))
    stated = headers.get("Format")
    if stated and not re.fullmatch(rf"[1-{FORMAT}](?:\.0)?", stated.value):
        raise stated.fault(f"The format is a whole number; this version reads up to {FORMAT}.")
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
        raise header.fault(other_variant(rules, asked))
    return rules


def _deal(rules: Rules, headers: dict[str, Header]) -> Deal:
    """It takes a set-up's pass out of the headers."""
    piles = {key: header for key, header in headers.items() if is_pile(key)}
    if piles and rules.passes and (typed := [k for k in headers if k.capitalize() == PASS]):
        piles[PASS] = headers.pop(typed[0])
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
