"""Puzzles as a page to print: cards in outline, room to write, and the key on its own sheet."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby, zip_longest
from typing import NamedTuple

from ..controllers.sitting import stock_matters, theme_title
from ..engine.cards import Card, read_card, symbol
from ..engine.errors import listed
from ..engine.moves import Move
from ..engine.position import Position, Stock
from ..puzzles.puzzle import Exercise, Question
from ..puzzles.sets import Keyed
from ..puzzles.verdicts import without_label
from ..records.comments import move_symbols, plain
from ..views.markup import render
from ..views.messages import CARD_HEIGHT, CARD_WIDTH
from ..views.picture import left_edge, picture_size
from ..views.scene import scene
from ..views.words import capitalised, position_label

_HOLLOW = str.maketrans("♥♦", "♡♢")
_TAP = re.compile(r"\b[Tt]ap\b")
_MOST_LINES = 4
_EDGE = 8
"""A card that shows no more than this is only the edge of a stack."""


class Sheet(NamedTuple):
    """One puzzle."""

    title: str
    game: str
    question: str
    choices: list[str]
    diagram: str
    stock: list[tuple[str, str]]
    lines: int
    answer: str
    reasons: list[str]


def worksheet(puzzles: Sequence[Keyed], title: str = "") -> str:
    """One self-contained HTML file."""
    return render("worksheet.page", title or "Solitaire puzzles", [_sheet(p) for _, p in puzzles])


def _sheet(puzzle: Exercise | Question) -> Sheet:
    start, prompt = puzzle.start, puzzle.prompt

    def words(text: str) -> str:
        """A red suit is hollow, as on the cards, since the page may be printed in black."""
        return plain(text, start.rules.draw_verb).translate(_HOLLOW)

    if isinstance(puzzle, Question):
        choices, lines = puzzle.choices, 0
        task = "Circle one." if choices else "" if _TAP.search(prompt) else "Circle it."
        prompt = _TAP.sub(lambda tap: "Circle" if tap[0].istitle() else "circle", prompt)
        answer, reasons = _named(puzzle), [puzzle.explanation.removeprefix("Yes. ")]
    else:
        steps, task, choices = puzzle.walkthrough(), f"{puzzle.task} Write your moves.", ()
        moves = [*_written([move for move, _ in steps], start.rules.draw_verb)]
        answer = ", ".join(moves) or "No solution is known."
        reasons = [
            f"{move_symbols(move, start.rules.draw_verb)}: {why}" for move, why in steps if why
        ]
        lines = min(2 + len(moves) // 8, _MOST_LINES)
    idea = [f"The idea: {theme_title(puzzle.theme)}."] if puzzle.theme else []
    return Sheet(
        words(puzzle.title),
        start.rules.title,
        words(f"{prompt} {task}"),
        [*map(words, choices)],
        _diagram(start, has_names=bool(choices or lines)),
        [(label, words(cards)) for label, cards in _seen_stock(puzzle) if cards],
        lines,
        words(answer),
        [words(without_label(text)[0]) for text in (*dict.fromkeys(reasons), *idea)],
    )


def _named(question: Question) -> str:
    labels = {place.name: place.label for place in question.start.rules.board.places}
    if question.choices:
        labels = {str(n): f"{chr(64 + n)}. {text}" for n, text in enumerate(question.choices, 1)}
    names = [
        f"the {symbol(card)}" if (card := read_card(name)) else labels[name]
        for name in question.answers
    ]
    return capitalised(listed(names, "or"))


def _written(moves: Sequence[Move], draw: str) -> Iterator[str]:
    for move, run in groupby(moves):
        times = len([*run])
        yield move_symbols(move, draw) + f" {times} times" * (times > 1)


def _seen_stock(puzzle: Exercise | Question) -> Iterator[tuple[str, str]]:
    """On paper no card can be turned to look, so an exercise lists those that have been seen."""
    stock = Stock.of(puzzle.start)
    if not isinstance(puzzle, Exercise):
        return
    draws = any(move.card is None for move in puzzle.solution())
    if not (draws or stock_matters(puzzle)):
        return

    def names(cards: Sequence[Card]) -> str:
        return " ".join(symbol(card) if card.seen else "?" for card in cards)

    between = " | " if stock.draw > 1 else " "
    if stock.turned > stock.draw:
        yield "Turned so far, in order", names(stock.cards[: stock.turned])
    if any(card.seen for card in stock.cards[stock.turned :]):
        yield "Still to turn, in order", between.join(map(names, stock.draws()))


def _diagram(position: Position, *, has_names: bool) -> str:
    """The piles' names would answer a question on which is which."""
    board, piles = position.rules.board, []
    views = scene(position, defaultdict(int))
    for place, pile in zip(board.places, views, strict=True):
        cards = [
            (card["x"], card["y"], face and symbol(face).translate(_HOLLOW), face and face.red)
            for card, above in zip_longest(pile["cards"], pile["cards"][1:])
            if not above or abs(above["x"] - card["x"]) + abs(above["y"] - card["y"]) > _EDGE
            for face in [None if "covered" in card else read_card(card.get("face", ""))]
        ]
        piles.append((left_edge(place.column), place.y, cards, pile.get("count")))
    captions = [(c.text, left_edge(c.column) + CARD_WIDTH / 2, c.y) for c in board.captions]
    captions = [each for each in captions if has_names or each[0].isdigit()]
    size, card = picture_size(board, views), (CARD_WIDTH, CARD_HEIGHT)
    return render("worksheet.diagram", size, card, position_label(position), captions, piles)
