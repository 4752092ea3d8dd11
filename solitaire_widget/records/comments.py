"""What a comment points at: '[7s]' a card, '[7s-8h]' a move, '#reveal' a tip or mistake."""

import re
from typing import NamedTuple

from ..engine.cards import Card, symbol
from ..engine.errors import MoveError
from ..engine.moves import DRAW, Move, read_moves


class Tip(NamedTuple):
    title: str
    text: str


_ADVICE = {
    "aces-twos": (
        "Aces and Twos go up",
        "They are no use in a column. Think first only if one lies on the draw-3 waste.",
    ),
    "reveal": ("Turn a card", "Prefer a move that turns a face-down card. This matters most."),
    "deepest-column": ("Dig deepest", "Turn a card in the column that hides the most."),
    "table-first": ("Table first", "Look for a move in the columns before you draw."),
    "keep-column": ("Keep a column", "Empty a column only when a King is ready to fill it."),
    "choose-king": ("Choose the King", "Take the King that gives a waiting Queen a home."),
    "even-foundations": (
        "Level foundations",
        "A card sent up early may have been the only home for a lower one.",
    ),
    "choose-card": (
        "Choose the card",
        "When two cards fit, move the one that turns a card or frees the better column.",
    ),
    "shift-threes": (
        "Shift the threes",
        "Playing a waste card changes which later cards come up on the next pass.",
    ),
    "garden-first": (
        "Garden first",
        "In Beehive, join piles and play from the beehive before you deal.",
    ),
    "last-match-first": (
        "Last match first",
        "In Beehive, deal to the end of the pass and take its last match. Earlier ones come back.",
    ),
    "now-or-never": (
        "Now or never",
        "In Beehive, take a match at once if the next pass will bury it in its three.",
    ),
    "use-undo": ("Use undo", "Try a line, see what turns up, and back out if it leads nowhere."),
    "some-deals-lose": ("Some deals lose", "When a whole pass offers nothing, deal again."),
}
_MISTAKES = {
    "early-draw": ("Drawing too early", "Going to the stock before checking the columns."),
    "empty-without-king": ("No King ready", "Emptying a column that no King can fill."),
    "rush-foundations": ("Rushing up", "Sending every card to its foundation at once."),
    "ignore-big-columns": ("Shallow digging", "Neglecting the deep columns on the right."),
    "first-legal-move": ("First move seen", "Taking any legal move, not one that turns a card."),
}

TIPS = {
    name: Tip(f"{kind}: {title}", text)
    for kind, table in (("Tip", _ADVICE), ("Mistake", _MISTAKES))
    for name, (title, text) in table.items()
}


_REFERENCE = re.compile(r"\[([^\[\]]{1,16})\]|(?<![\w&])#([A-Za-z]+(?:-[A-Za-z]+){0,3})\b")
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class Part(NamedTuple):
    """A stretch of a comment, as it reads. A move with no `to` only points at its card."""

    text: str
    move: Move | None = None
    tip: str = ""


def showable(text: str) -> str:
    """Text without the control characters and lone surrogates that no page can carry."""
    return _UNSHOWABLE.sub("\ufffd", text.replace("\r\n", "\n").replace("\r", "\n"))


def move_symbols(move: Move) -> str:
    """'7♠→8♥', as people would write it."""
    if move.card is None:
        return "draw" if move == DRAW else "turn over"
    if move.to is None:
        return symbol(move.card)
    to = symbol(move.to) if isinstance(move.to, Card) else move.to
    return f"{symbol(move.card)}→{'up' if to == 'f' else to}"


def comment_parts(comment: str) -> list[Part]:
    """Split a comment. Brackets and hashes that point at nothing stay as they are."""
    text, parts, done = showable(comment), [], 0
    for match in _REFERENCE.finditer(text):
        if part := _move_part(match[1]) if match[1] else _tip_part(match[2].lower()):
            parts += [Part(text[done : match.start()]), part]
            done = match.end()
    return [part for part in (*parts, Part(text[done:])) if part.text]


def _move_part(text: str) -> Part | None:
    try:
        moves = read_moves(text)
    except MoveError:
        return None
    return Part(move_symbols(moves[0]), moves[0]) if len(moves) == 1 else None


def _tip_part(name: str) -> Part | None:
    return Part(TIPS[name].title, tip=name) if name in TIPS else None
