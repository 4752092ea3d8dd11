"""What comments and a puzzle's headers point at."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from ...engine.cards import Card
from ...engine.position import Position
from ...engine.tree import Node
from ...records.comments import TIPS, comment_parts
from ..marked import Marked, answers
from ..puzzle import Exercise
from ..questions import Question
from .findings import Finding, at

_CITATION = re.compile(r"(?<![\w&/])#([A-Za-z]+(?:-[A-Za-z]+)*)\b")


def check_comments(root: Node) -> Iterator[Finding]:
    for node in root.descendants():
        for fault in _faults(node.note.comment, node.position) if node.note.comment else ():
            yield at(node, f"The comment {fault}")


def check_wording(puzzle: Exercise | Question, headers: Mapping[str, str]) -> Iterator[Finding]:
    for key, text in headers.items():
        if re.fullmatch(r"prompt|hint[ -]?[0-9]*|if .*", key, re.IGNORECASE):
            yield from (Finding(f"{key}: {fault}") for fault in _faults(text, puzzle.start))
    if isinstance(puzzle, Question):
        for number in puzzle.answers if puzzle.choices else ():
            faults = _faults(puzzle.choices[int(number) - 1], puzzle.start)
            yield from (Finding(f"The right choice {fault}") for fault in faults)
    elif isinstance(puzzle.goal, Marked):
        arrows = {part.move for part in comment_parts(f"{puzzle.title} {puzzle.prompt}")}
        right = {answer.move for answer in answers(puzzle.goal.start)}
        if (shown := {move for move in arrows if move and move.to}) and shown <= right:
            yield Finding("The title or prompt shows the answer, and no other move beside it.")


def _faults(text: str, position: Position) -> Iterator[str]:
    for name in _CITATION.findall(text):
        if name.lower() not in TIPS:
            close = get_close_matches(name.lower(), TIPS, n=1)
            yield f"cites #{name}, which is no tip." + "".join(f" Is it #{c}?" for c in close)
    seen = {card for pile in position.piles for card in pile}
    for part in comment_parts(text):
        for card in (part.move.card, part.move.to) if part.move else ():
            if isinstance(card, Card) and card not in seen:
                yield f"shows [{card}], which has not been seen at that point."
