"""A game as a file to hand on: a notebook with a passage to a cell, or a web page."""

import errno
import json
import os
import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import ceil
from typing import Any

from . import files
from .engine.game import Game
from .engine.moves import DRAW
from .engine.tree import MARKS, GameTree, Node
from .records import dumps, game_from
from .records.comments import comment_parts
from .views.art import deck
from .views.frames import MOST_MOVES, film, number_nodes, picture_of, still, title_of
from .views.markup import render
from .views.passage import Moment, Passage
from .views.picture import bundled
from .views.replay_messages import ReplayCode, ReviewView
from .views.words import capitalised, counted, move_sentence

Cell = dict[str, Any]

_HOW_TO_READ = (
    "Step through each passage with **Next** and **Back**. "
    "Any comments are also written out under it."
)
_ENDINGS = {"won": "and is won", "stuck": "and ends stuck", "playing": "and is unfinished"}
KERNEL_SPEC = {"display_name": "Python 3", "language": "python", "name": "python3"}


def save_notebook(
    game: Game | files.FilePath, path: files.FilePath, *, overwrite: bool = False
) -> None:
    """Write a notebook that holds the game and walks through it, with its pictures in place.

    Raises FileExistsError if `path` exists, unless `overwrite` is true, and ValueError for
    alternatives that are too long to replay.
    """
    game = game_from(game)
    if not overwrite and os.path.lexists(files.path_of(path)):
        reason = "The file exists; pass overwrite=True to replace it"
        raise FileExistsError(errno.EEXIST, reason, os.fspath(path))
    with game.tree.lock:
        cells = list(_cells(game))
    for number, cell in enumerate(cells, 1):
        cell["id"] = f"cell-{number}"
        cell["source"] = cell["source"].splitlines(keepends=True)  # as Jupyter saves text
        for data in (output["data"] for output in cell.get("outputs", ())):
            data |= {kind: text.splitlines(keepends=True) for kind, text in data.items()}
    notebook = {
        "cells": cells,
        "metadata": {"kernelspec": KERNEL_SPEC, "solitaire_widget": {"lesson": True}},
        "nbformat": 4,
        "nbformat_minor": 5,
    }
    files.write(path, json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n")


def _cells(game: Game) -> Iterator[Cell]:
    tree = game.tree
    line = tree.root.main_line()
    yield _markdown(*_introduction(tree, line[-1]), _HOW_TO_READ, render("stills.no_other_file"))
    yield _code(_set_up(game), 1, metadata={"jupyter": {"source_hidden": True}})
    for count, passage in enumerate(passages(line), 2):
        opening = _paragraphs(tree.root) if passage[0] is tree.root else []
        prose = [text for node in passage[1:] for text in _about_move(node)]
        start, end = _bounds(passage)
        span = _span(Passage(tree, start, end))
        yield _markdown(f"## {_heading(passage[-1], span)}", *opening)
        shown = {"text/html": still(game, start, end), "text/plain": f"<Replay of {span}>"}
        output = {"output_type": "execute_result", "execution_count": count, "metadata": {}}
        yield _code(_call(start, end), count, outputs=[{**output, "data": shown}])
        if prose:  # after the replay, so that a question is met before its answer
            yield _markdown(*prose)


def _span(passage: Passage) -> str:
    """Raises ValueError if the cell that replays it would."""
    try:
        number_nodes(passage, {})
    except ValueError:
        raise ValueError(
            f"A replay holds {MOST_MOVES:,} moves, and there are more in the alternatives to "
            f"{passage}. Shorten those, or save the game as a record."
        ) from None
    return str(passage)


def _introduction(tree: GameTree, last: Node) -> Iterator[str]:
    number = tree.deal.number
    played = tree.rules.title + (f", deal {number}" if number else "")
    yield render("stills.heading", tree.headers.get("Title", "").strip() or played)
    if last.depth:
        ending = _ENDINGS[last.position.outcome]
        yield f"{played}. The game has {counted(last.depth, 'move')} {ending}."
    else:
        yield f"{played}. No move has been played."
    others = [f"{key}: {value}" for key, value in tree.headers.items() if key != "Title"]
    if others:
        yield render("stills.paragraph", others)


def _about_move(node: Node) -> Iterator[str]:
    """Paragraphs on a move and its alternatives; none if the record has nothing to say."""
    others = node.parent.children[1:] if node.parent else []
    if node.note.comment or node.note.mark or others:
        yield from _paragraphs(node, f"Move {node.depth}: {_in_words(node)}.")
    for other in others:
        lead = f"Alternative to move {node.depth}: {_in_words(other)}."
        yield from _paragraphs(other, lead, "em")


def _in_words(node: Node) -> str:
    draw = node.position.rules.draw_verb.capitalize()
    move = draw if node.move == DRAW else move_sentence(node).partition(".")[0]
    return f"{move} ({MARKS[node.note.mark]})" if node.note.mark else move


def _paragraphs(node: Node, lead: str = "", lead_tag: str = "strong") -> Iterator[str]:
    """A tip is bracketed, since plain text has no other way to set it apart."""
    parts = comment_parts(node.note.comment, node.position.rules.draw_verb)
    text = "".join(f"({part.text})" if part.tip else part.text for part in parts)
    first, *rest = (block.splitlines() for block in re.split(r"\n\s*\n", text.strip()))
    if first or lead:
        yield render("stills.paragraph", first, lead, lead_tag)
    yield from (render("stills.paragraph", lines) for lines in rest)


def _set_up(game: Game) -> str:
    """A literal to a line: no line of the record starts a line, where IPython would look at it."""
    lines = "".join(f"    {_string(line)}\n" for line in dumps(game).splitlines(keepends=True))
    return f"import solitaire_widget as sw\n\ngame = sw.loads(\n{lines})"


def _string(text: str) -> str:
    """In double quotes where it can be, as formatters want."""
    return repr(text) if '"' in text else f'"{repr(text)[1:-1]}"'


def _heading(last: Node, span: str) -> str:
    """A passage is called after the moment that it leads up to."""
    if not last.depth:
        return "The position"
    name = " ".join(last.note.name.replace("-", " ").replace("_", " ").split())
    return capitalised(f"{name} ({span})" if name else span)


def _bounds(passage: Sequence[Node]) -> tuple[Moment, Moment]:
    """Names where there are any, since they still hold after the record is edited."""
    before, last = passage[0], passage[-1]
    if before is last:
        return None, None
    if last.note.name and not before.depth:
        return before.note.name or None, last.note.name
    return before.note.name or before.depth + 1, last.note.name or last.depth


def _call(start: Moment, end: Moment) -> str:
    if end is None:
        return "sw.Replay(game)"
    first, last = (_string(at) if isinstance(at, str) else at for at in (start, end))
    return f"sw.Replay(game, end={last})" if start is None else f"sw.Replay(game, {first}, {last})"


def _markdown(*blocks: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": "\n\n".join(blocks)}


def _code(source: str, count: int, **more: object) -> Cell:
    cell = {"cell_type": "code", "execution_count": count, "metadata": {}, "outputs": []}
    return {**cell, "source": source, **more}


MOST_PASSAGES = 24  # each is a widget, which carries its own script and card art
_SHORTEST = 4
_STRETCH = 25


def passages(line: Sequence[Node]) -> list[Sequence[Node]]:
    """Cut a main line up. Each passage is the position it opens on, then its moves."""
    last = len(line) - 1
    if not last:
        return [line]
    named = [node.depth for node in line[1:last] if node.note.name]
    breaks = _thinned(named or _stretched([0, *_after_notes(line), last]))
    if any(b - a > MOST_MOVES // 2 for a, b in pairwise([0, *breaks, last])):
        breaks = _stretched([0, last])  # or one replay might not hold it with its alternatives
    return [line[a : b + 1] for a, b in pairwise([0, *breaks, last])]


def _after_notes(line: Sequence[Node]) -> list[int]:
    """A passage ends on the move that is talked about, unless that would leave a scrap."""
    breaks = [0]
    for node in line[:-_SHORTEST]:
        if (node.note.comment or node.note.mark) and node.depth - breaks[-1] >= _SHORTEST:
            breaks.append(node.depth)
    return breaks[1:]


def _stretched(ends: list[int]) -> list[int]:
    """The inner `ends`, with each long gap between them cut evenly."""
    breaks: list[int] = []
    for start, end in pairwise(ends):
        count = min(ceil((end - start) / _STRETCH), MOST_PASSAGES)
        breaks += [start + (end - start) * part // count for part in range(count)]
    return breaks[1:]


def _thinned(breaks: list[int]) -> list[int]:
    if len(breaks) < MOST_PASSAGES:
        return breaks
    count = len(breaks) + 1
    return [breaks[count * part // MOST_PASSAGES - 1] for part in range(1, MOST_PASSAGES)]


def replay_code() -> ReplayCode:
    return {"script": bundled("replay.js"), "style": bundled("replay.css")}


def replay_page(passage: Passage, review: ReviewView | None = None, *, xray: bool = False) -> str:
    """One self-contained HTML file."""
    first, frames = passage.line[0], film(passage, number_nodes(passage, {}), review, xray=xray)
    state = {"_deck": deck(), "_film": frames, "step": review["opening"] if review else first.depth}
    package = {**replay_code(), "state": state}
    return render("pages.replay", title_of(passage.tree), picture_of(passage, first), package)
