"""A KPatience save, with its moves. It lists where cards went, so each move has to be found."""

import re
from collections.abc import Iterator
from xml.etree import ElementTree

from ..engine.cards import SUIT_NAMES, Card, Unseen, card_of
from ..engine.deals import Deal, check_whole_pack
from ..engine.errors import DealError, RecordError, quoted
from ..engine.game import Game
from ..engine.klondike import COLUMNS, Klondike
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.rules import STOCK, WASTE, Rules
from ..engine.tree import GameTree
from ..engine.variants import rules_named

XML_START = re.compile(r"<(?:\?xml|!DOCTYPE|kpat-game)", re.IGNORECASE)
_GAME_TYPE, _TITLE = "klondike", "KPatience"
LONGEST_SAVE = 1_000_000
_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
_CARDS = {
    (word, name): card_of(rank, suit)
    for rank, word in enumerate(_RANK_WORDS.split(), 1)
    for suit, name in SUIT_NAMES.items()
}
_IN_PLAY = {"talon": STOCK, "pile": WASTE} | {f"play{n}": pile for n, pile in enumerate(COLUMNS)}
_HOMES = [f"target{number}" for number in range(len(SUIT_NAMES))]

Piles = dict[str, list[Card]]


def read_save(text: str, line: int, asked: Rules | None) -> Game:
    """It stands at the save's current state. Moves that were undone there can be redone."""
    root = _parsed(text, line)
    states = root.findall("state")
    if root.tag != "kpat-game" or not states:
        raise RecordError("This XML is not a game that KPatience has saved.", line)
    if (kind := root.get("game-type", "")) != _GAME_TYPE:
        raise RecordError(f"Only Klondike is read from KPatience, and this is {quoted(kind)}.")
    rules = rules_named("klondike-1" if root.get("game-type-options") == "1" else "klondike-3")
    if asked and (asked.draw != rules.draw or not isinstance(asked, Klondike)):
        raise RecordError(f"This save is of {rules.name}, but the variant given is {asked.name}.")
    piles: Piles = {name: [] for name in (*_IN_PLAY, *_HOMES)}
    _change(piles, states[0], 0)
    game = Game((asked or rules).name, _deal(piles))
    tree, current = game.tree, None
    for number, state in enumerate(states):
        if number:
            _change(piles, state, number)
            tree.cursor = [tree.cursor, *tree.grow(tree.cursor, _line_to(piles, tree, number))][-1]
        current = tree.cursor if state.get("current") == "true" else current
    tree.cursor = current or tree.cursor
    dealt = re.fullmatch("[0-9]{1,20}", root.get("deal-number", ""))
    game.headers["Title"] = f"{_TITLE} {dealt[0] if dealt else 'game'}"
    return game


def is_a_save(game: Game) -> bool:
    return game.headers.get("Title", "").partition(" ")[0] == _TITLE


def _parsed(text: str, line: int) -> ElementTree.Element:
    if len(text) > LONGEST_SAVE:
        raise RecordError(f"A KPatience save has at most {LONGEST_SAVE:,} characters.")
    if re.search(r"(?i)<!ENTITY|<!DOCTYPE(?! kpat\s*>)", text):
        raise RecordError("This XML declares a document type or entities, which no save does.")
    try:
        return ElementTree.fromstring(text)  # it has no entities
    except ElementTree.ParseError as error:
        reason = f"This XML is broken: {str(error).partition(':')[0]}."
        raise RecordError(reason, line + error.position[0] - 1) from None


def _change(piles: Piles, state: ElementTree.Element, number: int) -> None:
    placed: dict[Card, tuple[int, str]] = {}
    for move in state.findall("move"):
        name, position = move.get("pile", ""), move.get("position", "")
        if name not in piles or not re.fullmatch("[0-9]{1,2}", position):
            raise RecordError(f"State {number} of this save names no place: {quoted(name)}.")
        for index, each in enumerate(move.findall("card"), int(position)):
            words = each.get("rank", "").lower(), each.get("suit", "").lower()
            if words not in _CARDS:
                card = quoted(" of ".join(words))
                raise RecordError(f"State {number} of this save has {card}, which is no card.")
            placed[_CARDS[words]] = index, name
    for pile in piles.values():
        pile[:] = [card for card in pile if card not in placed]
    for found, (index, name) in sorted(placed.items(), key=lambda each: each[1]):
        piles[name].insert(index, found)


def _deal(piles: Piles) -> Deal:
    columns = [piles[f"play{number}"] for number in range(len(COLUMNS))]
    cards = [card for pile in (*columns, piles["talon"][::-1]) for card in pile]
    try:
        check_whole_pack([card for pile in piles.values() for card in pile])
    except DealError as error:
        raise RecordError(f"In this save's first state: {error}") from None
    if [*map(len, columns)] != [*range(1, len(COLUMNS) + 1)] or len(cards) != len(_CARDS):
        raise RecordError("This save does not start from a new deal.")
    return Deal(tuple(cards))


def _line_to(piles: Piles, tree: GameTree, number: int) -> list[Move]:
    """One state may hold several moves, as when cards go up by themselves."""
    position, line = tree.cursor.position, list[Move]()
    while misplaced := _misplaced(piles, tree, position):
        nearer = _nearer(piles, tree, position, misplaced)
        if (step := min(nearer, key=lambda each: each[0], default=None)) is None:
            raise RecordError(
                f"No move of {tree.rules.title} leads to state {number} of this save."
            )
        _, move, position = step
        line.append(move)
    return line


def _nearer(
    piles: Piles, tree: GameTree, position: Position, misplaced: set[Card]
) -> Iterator[tuple[int, Move, Position]]:
    for move in position.moves:
        if move.card is None or move.card in misplaced:
            reached = tree.after(position, move)[1]
            if (left := len(_misplaced(piles, tree, reached))) < len(misplaced):
                yield left, move, reached


def _misplaced(piles: Piles, tree: GameTree, position: Position) -> set[Card]:
    """The cards that are not where the save has them. Any foundation will do."""
    theirs = {(c, pile, at) for name, pile in _IN_PLAY.items() for at, c in enumerate(piles[name])}
    ours = {
        (tree.deal.cards[card.slot] if isinstance(card, Unseen) else card, pile, at)
        for pile in _IN_PLAY.values()
        for at, card in enumerate(position.piles[pile])
    }
    return {card for card, *_ in ours ^ theirs}
