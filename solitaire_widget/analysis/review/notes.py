"""What a review says about one move."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal

from ...engine.cards import Card, read_card, the
from ...engine.moves import Move
from ...engine.tree import Node, step_of
from ...records.comments import comment_parts
from ...views.words import capitalised
from .choices import coach_move, shortened
from .judging import Judgement
from .lessons import COACH_SAYS, Lesson, act, course_of_action

Kind = Literal["mistake", "bad luck", "unclear", "doubtful", "good"]
_MARKS = {"mistake": "?", "doubtful": "?!", "good": "!"}
_CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")
_COACH_TOO = "It was hard to see: the coach would have played it too."


@dataclass(frozen=True)
class Note:
    """A move that is worth a learner's attention. `better` is for a mistake or a doubtful move."""

    number: int
    move: Move
    kind: Kind
    better: Move | None
    tip: str | None
    _comment: str = field(repr=False)
    _line: tuple[Move, ...] = field(repr=False)
    """An alternative to the move."""
    _line_comment: str = field(repr=False)

    @property
    def mark(self) -> str:
        return _MARKS.get(self.kind, "")

    @property
    def text(self) -> str:
        words = "".join(part.text for part in comment_parts(self._comment) if not part.tip)
        return words.strip()


def linked(text: str) -> str:
    """As a record's comment, in which each card that is named lights up."""
    return _CARD.sub(lambda match: f"[{read_card(match[0])}]", text)


def mistake(node: Node, taught: Lesson, outcome: str) -> Note:
    position, move = step_of(node)
    excuse = _COACH_TOO if coach_move(position) == move else ""
    said = taught.instead.lower() in taught.why.lower() or taught.why.startswith(COACH_SAYS)
    sentences = (taught.why, "" if said else _better(taught), excuse)
    text = f"{_subject(node)} was a mistake{outcome}. {' '.join(filter(None, sentences))}"
    return _corrected(node, "mistake", text, taught)


def doubtful(node: Node, taught: Lesson, times: int) -> Note:
    habit = f"This habit came up {times} times." if times > 1 else ""
    text = f"{_subject(node)} goes against the tips. {taught.why} {habit}"
    return _corrected(node, "doubtful", text, taught)


def good(node: Node, tempting: Move, tip: str) -> Note:
    position, move = step_of(node)
    if move.card is None and tempting.card:
        text = f"You were right to leave {the(tempting.card)}: {act(position, tempting)} is"
    else:
        text = f"{_subject(node)} was a good choice: {act(position, tempting)} is"
    text += " tempting, but clearly worse."
    return Note(node.depth, move, "good", None, tip, _comment(text, tip), (), "")


def blameless(node: Node, judgement: Judgement, winning_line: tuple[Move, ...]) -> Note:
    """For a turning point that was not shown to be a mistake."""
    position, move = step_of(node)
    kind: Kind = "bad luck" if judgement.kind == "sound" else "unclear"
    if kind == "bad luck":
        text = "through bad luck. On what you could see, it was about as good as any move."
    else:
        text = "as the cards lay. On what you could see, it is unclear whether it was a mistake."
    line = shortened(winning_line)
    hindsight = f"to {course_of_action(position, move, line)}"
    comment = f"{_subject(node)} lost the game {text} With every card in view, the solver's way is"
    alternative = "This keeps the game winnable. The solver found it by seeing the hidden cards."
    return Note(
        node.depth,
        move,
        kind,
        None,
        None,
        linked(f"{comment} {hindsight}."),
        line,
        f"{_arrow(line[0])}{alternative}",
    )


def _corrected(node: Node, kind: Kind, text: str, taught: Lesson) -> Note:
    better, tip = taught.line[0], taught.tip
    alternative = _comment(f"{_arrow(better)}{_better(taught)}", tip)
    move = step_of(node)[1]
    return Note(node.depth, move, kind, better, tip, _comment(text, tip), taught.line, alternative)


def _subject(node: Node) -> str:
    """A move onto a card is written so that a replay draws its arrow."""
    position, move = step_of(node)
    return f"[{move}]" if isinstance(move.to, Card) else capitalised(act(position, move))


def _arrow(move: Move) -> str:
    return f"[{move}]: " if move.card else ""


def _better(taught: Lesson) -> str:
    return f"It was better to {taught.instead}."


def _comment(text: str, tip: str) -> str:
    return f"{linked(text.strip())} #{tip}"
