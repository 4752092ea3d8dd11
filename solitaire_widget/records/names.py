"""The names that people give to games, piles and columns, where the format has one of its own."""

import re
from collections.abc import Iterable
from contextlib import suppress
from itertools import islice

from ..engine.errors import DealError, MoveError, quoted
from ..engine.moves import read_moves
from ..engine.rules import Rules
from ..engine.variants import rules_named

MOST_TITLE_LINES = 50

# Each is for `fullmatch` on a `plain` name.
_NUMBER = r"(?:number|num|no|nr|id)"
DEAL = re.compile(rf"(?:deal|seed)s?(?: ?{_NUMBER}s?)?|game ?{_NUMBER}")
CARDS = re.compile(r"cards|deal ?line|set ?up")
GAME = re.compile(r"game(?: ?(?:type|name))?|variant|variation|rules")
DRAW = re.compile(r"(?:draw|turn)(?: (?:count|mode|size))?|cards (?:drawn|per draw)")
MOVES = re.compile(
    r"(?:my |opening )?moves?(?: ?(?:played|made|list|history|so far))?"
    r"|played(?: moves)?|history|opening"
)

_ORDINALS = "first second third fourth fifth sixth seventh"
_CARDINALS = "one two three four five six seven"
_DIGITS = {w: str(n) for words in (_ORDINALS, _CARDINALS) for n, w in enumerate(words.split(), 1)}
_COLUMN = r"(?:(?:tableau|flower|garden|column|col|pile|stack) ?){1,3}"
_NUMBERED = re.compile(
    rf"{_COLUMN}(?:{_NUMBER} )?([0-9]{{1,2}})|([0-9]{{1,2}})(?:st|nd|rd|th)? {_COLUMN}"
)
_PILES = {
    "Stock": "stock|pack|deck|draw pile",
    "Waste": "waste|working|work|discards?",
    "Hive": "(?:bee ?)?hive|reserve",
    "Foundations": "foundations?|home",
    "Sets": "(?:finished |completed? )?sets?",
}
_KLONDIKE = re.compile(r"(?:klondike ?(?:draw|turn)?|draw|turn) ?([13])(?: cards?)?")


def plain(name: str) -> str:
    """In lower case, without punctuation, and with 'two' as '2'."""
    return " ".join(_DIGITS.get(word, word) for word in re.findall(r"[^\W_]+", name.lower()))


def pile_named(name: str) -> str | None:
    """The key for a name such as 'Column 2' or 'Working pile'."""
    name = plain(name).removeprefix("the ")
    if numbered := _NUMBERED.fullmatch(name):
        return str(int(numbered[1] or numbered[2]))
    keys = (key for key, names in _PILES.items() if re.fullmatch(f"(?:{names})(?: ?piles?)?", name))
    return next(keys, None)


def game_named(name: str) -> Rules | None:
    """The game that is all of this text, such as 'Beehive' or 'Draw three'."""
    name = plain(name).replace(" solitaire", "")
    klondike = _KLONDIKE.fullmatch(name)
    with suppress(DealError):
        return rules_named(f"klondike-{klondike[1]}" if klondike else name)
    return None


def game_in_title(lines: Iterable[str]) -> Rules | None:
    """The game that a line above a deal names: 'Beehive', 'Draw: 3' or 'Variant: beehive'."""
    first = islice(filter(str.strip, lines), MOST_TITLE_LINES)
    named = (game_named(line) or game_named(line.partition(":")[2]) for line in first)
    return next(filter(None, named), None)


def rules_for(game: str, draw: str) -> Rules:
    """From a game's name, how many cards are drawn, or both. Raises DealError."""
    if not draw:
        return game_named(game) or rules_named(game)
    drawn = game_named(draw) or game_named(f"draw {draw}")
    if drawn is None:
        raise DealError(f"A draw is of 1 or 3 cards, not {quoted(draw)}.")
    game = f"vegas-{drawn.draw}" if plain(game) == "vegas" else game
    rules = drawn if plain(game) in ("", "klondike") else rules_for(game, "")
    if rules.draw != drawn.draw:
        raise DealError(f"{rules.name} draws {rules.draw}, not {drawn.draw}. Change one of them.")
    return rules


def is_move(word: str) -> bool:
    try:
        return bool(read_moves(word))
    except MoveError:
        return False


def has_moves(text: str) -> bool:
    """Not a count of them."""
    return any(map(is_move, re.split(r"[\s,;!?.(){}]+", text)))
