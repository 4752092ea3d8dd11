"""What the page is told of a sitting. No secret leaves here."""

from __future__ import annotations

from typing import Literal

from ..engine.cards import read_card
from ..engine.moves import Move
from ..engine.tree import Node
from ..puzzles import Exercise, Question
from ..records.comments import TIPS, comment_parts, showable
from ..views.messages import PileView, Prose, PuzzleKind, SittingView, StockView
from ..views.scene import Pointers, pointers, scene, table_view
from ..views.words import aloud, capitalised
from . import stock_viewer
from .sitting import Sitting

_ABOUT_THE_THREES = ("shift-threes", "last-match-first", "now-or-never", "stock", "")


def theme_title(theme: str) -> str:
    if theme in TIPS:
        return TIPS[theme].title.partition(": ")[2]
    return capitalised(theme.replace("-", " "))


def plain(words: str) -> str:
    return "".join(part.text for part in comment_parts(words))


def _prose(words: str) -> Prose:
    parts = comment_parts(words)
    return {
        "parts": [(p.text, "tip" if p.tip else "cards" if p.move else "") for p in parts],
        "spoken": aloud(plain(words)),
    }


def sitting_view(sitting: Sitting, previous: Node | None) -> SittingView:
    """`previous` is the node that the page shows now, if it shows this sitting."""
    puzzle, tree = sitting.puzzle, sitting.tree
    table = table_view(tree, previous)
    over = sitting.phase in ("solved", "solution")
    choices = puzzle.choices if isinstance(puzzle, Question) else ()
    kind: PuzzleKind = "move" if isinstance(puzzle, Exercise) else "choose" if choices else "tap"
    tip = TIPS.get(puzzle.theme) if over and not sitting.line else None
    tapped = sitting.accepted if kind == "tap" else ()
    lit, arrows = _pointing(sitting, kind, tapped)
    return {
        "variant": tree.rules.name,
        "kind": kind,
        "phase": sitting.phase,
        "piles": table["piles"]
        if kind == "move"
        else _still_piles(sitting, tappable=kind == "tap"),
        "order": table["order"],
        "moved": table["spoken"] if previous else "",
        "moves": tree.cursor.depth,
        "won": table["outcome"] == "won",
        "canFinish": sitting.is_whole_game and table["canFinish"],
        "title": showable(puzzle.title),
        "level": puzzle.level,
        "prompt": _prose(puzzle.prompt),
        "task": puzzle.task,
        "choices": [
            {**_prose(choice), "mark": _mark(sitting, str(number))}
            for number, choice in enumerate(choices, 1)
        ],
        "remark": sitting.remarks,
        "tone": sitting.tone,
        "heading": sitting.heading,
        "words": _prose(sitting.words),
        "caption": _prose(sitting.caption),
        "tip": [*tip] if tip else [],
        "hasHint": sitting.has_hint,
        "toPlay": len(sitting.line),
        "stock": _stock(sitting, over),
        "lit": lit,
        "arrows": arrows,
        "litPiles": [name for name in tapped if not read_card(name)],
    }


def _mark(sitting: Sitting, choice: str) -> Literal["", "right", "wrong"]:
    return "right" if choice in sitting.accepted else "wrong" if choice in sitting.refused else ""


def _still_piles(sitting: Sitting, *, tappable: bool) -> list[PileView]:
    """With no word of where a card may go, which may be the very question."""
    piles = scene(sitting.puzzle.start, sitting.tree.slots)
    for pile in piles if tappable else ():
        for index, card in enumerate(pile["cards"]):
            if "face" in card and "covered" not in card:
                card["lift"] = index  # the keyboard stops at each such card
    return piles


def _stock(sitting: Sitting, over: bool) -> StockView:
    """The viewer would answer a question on the threes, so there it waits until the end."""
    puzzle, tree = sitting.puzzle, sitting.tree
    if isinstance(puzzle, Question):
        matters = over and bool(puzzle.theme) and puzzle.theme in _ABOUT_THE_THREES
    else:
        matters = sitting.is_whole_game or puzzle.theme in _ABOUT_THE_THREES
    if matters and stock_viewer.applies(tree.rules):
        return stock_viewer.for_page(tree.cursor.position)
    return {}


def _pointing(sitting: Sitting, kind: str, tapped: tuple[str, ...]) -> Pointers:
    node = sitting.tree.cursor
    moves = _cited(sitting.words) if node is sitting.told_at else []
    if not moves and node is sitting.tree.root and kind != "tap":
        moves = _cited(sitting.puzzle.prompt)
    moves += [Move(card, None) for card in map(read_card, tapped) if card]
    return pointers(moves, node.position, node.parent.position if node.parent else None)


def _cited(words: str) -> list[Move]:
    return [part.move for part in comment_parts(words) if part.move]
