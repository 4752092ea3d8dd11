"""What a review says of each move that it picks out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from ...engine.cards import read_card, the
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.tree import Node, step_of
from ...views.words import act, capitalised, doing
from ...views.worth import amount, figure
from ..claims import Line
from ..coach import is_coachs_move, mistake_in
from ..plan_reasons import faults
from .corrections import Lesson, course_of_action, lesson
from .decisions import Decision, Escape
from .judging import Judgement
from .turning_point import Course

Kind = Literal["mistake", "bad luck", "unclear", "doubtful", "good"]
WHY = "The position before it shows why."
_MARKS = {"mistake": "?", "doubtful": "?!", "good": "!"}
_CARD = re.compile(r"(?:10|[2-9AJQK])[♣♦♥♠]")
_COACH_TOO = "The coach would have played it too."
_CARD_MOVES_SHOWN = 5


@dataclass(frozen=True)
class Note:
    """A move that is worth a learner's attention. `better` is for a mistake or a doubtful move."""

    number: int
    move: Move
    kind: Kind
    better: Move | None
    tip: str | None
    text: str = field(repr=False)
    _before: str = field(repr=False)
    """The comment on the position in which the move was chosen. It cites both moves."""
    _after: str = field(repr=False)
    _line: tuple[Move, ...] = field(default=(), repr=False)
    """An alternative to the move."""
    _line_comment: str = field(default="", repr=False)
    cost: float = 0
    """What the decision took from the chance of winning, from 0 to 1."""
    _last: int = field(default=0, repr=False)
    """If the cost is spread over several moves, the number of the last."""

    @property
    def mark(self) -> str:
        return _MARKS.get(self.kind, "")


def linked(text: str) -> str:
    """As a record's comment, in which each card that is named lights up."""
    return _CARD.sub(lambda match: f"[{read_card(match[0])}]", text)


def losing_mistake(decision: Decision, taught: Lesson, hindsight: str) -> Note:
    """`hindsight` is what the solver says of the better line."""
    price = f"That mistake cost {_price(decision)}, and the game."
    return _corrected(decision, taught, price, " that lost the game", hindsight)


def costly(
    decisions: Sequence[Decision], nodes: Sequence[Node], course: Course, most: float
) -> list[Note]:
    """`nodes` are all the moves, and `most` is the game's largest cost. No aside is made twice."""
    found, said = [], set[str]()

    def is_new(words: str) -> bool:
        was_said = words in said
        said.add(words)
        return not was_said

    for decision in sorted(decisions, key=lambda each: each.node.depth):
        position, move = step_of(decision.node)
        taught = lesson(position, decision.played, decision.change.better)
        if decision.is_mistake:
            though = _consequence(decision, course)
            price = f"That mistake cost {_price(decision)}{though * is_new(though)}."
        else:
            rank = ", and no decision cost more" * (decision.cost == most)
            price = f"That seems to have cost {_price(decision)}{rank}."
        slip = mistake_in(position, move)
        if slip and slip.reason == taught.why and is_new(slip.mistake):
            slips = (mistake_in(*step_of(node)) for node in nodes)
            times = len({each.case for each in slips if each and each.mistake == slip.mistake})
            price += f" This habit came up {times} times." * (times > 1)
        if is_coachs_move(position, move) and is_new(_COACH_TOO):
            price += f" {_COACH_TOO}"
        found.append(_corrected(decision, taught, price))
    return found


def _price(decision: Decision) -> str:
    first, last = decision.node.depth, _spread_to(decision)
    moves = f" over moves {first} {'and' if last == first + 1 else 'to'} {last}"
    return amount(decision.node.position.rules, decision.cost) + moves * bool(last)


def _spread_to(decision: Decision) -> int:
    rules = decision.node.position.rules
    return (
        decision.last if figure(rules, decision.cost) > figure(rules, decision.change.cost) else 0
    )


def _consequence(decision: Decision, course: Course) -> str:
    if decision.node.position.rules.aims_at_cards:
        return ""  # cards count whether or not there was a win
    if decision.last <= course.last_winnable:
        return ", though you got away with it"
    is_lost = decision.node.depth > course.first_lost
    return ", though as the cards lay the game was already lost" * is_lost


def _corrected(
    decision: Decision, taught: Lesson, price: str, outcome: str = "", hindsight: str = ""
) -> Note:
    node, better, tip = decision.node, taught.line[0], taught.tip
    position, move = step_of(node)
    verdict = f"was a mistake{outcome}" if decision.is_mistake else "was doubtful"
    text = _joined(taught.why, price, taught.remedy)
    named = _named_by(taught.instead, position, taught.line) or better
    rest = text.replace(f" It was better to {doing(named)}.", "") if named.card else text
    before = f"Played next: {_dashed(move)}. Better: [{named}]. {linked(rest)} #{tip}"
    after, other = f"This {verdict}. {WHY}", _joined("This line is better.", hindsight, WHY)
    kind: Kind = "mistake" if decision.is_mistake else "doubtful"
    parts = text, before, after, taught.line, other
    return Note(node.depth, move, kind, better, tip, *parts, decision.cost, _spread_to(decision))


def good(escape: Escape, cost: float) -> Note:
    node, tempting = escape.node, escape.tempting[0]
    position, move = step_of(node)
    tip, why = faults(position, escape.tempting, escape.plan, "your plan")[0]
    if move.card is None and tempting.card:
        praise = f"You were right to leave {the(tempting.card)}."
    else:
        praise = f"{capitalised(act(position, move))} was a good choice."
    price = f"would have cost {amount(position.rules, escape.saved)}"
    text = f"{praise} {why} It is tempting, but {price}."
    before = f"Played next: [{move}], a good choice. Tempting: {_dashed(tempting)}, "
    before += f"which {price}. {linked(why)} #{tip}"
    after = f"This was a good choice. {WHY}"
    return Note(node.depth, move, "good", None, tip, text, before, after, cost=cost)


def blameless(node: Node, judgement: Judgement, winning_line: Line) -> Note:
    """For a turning point that was not shown to be a mistake."""
    position, move = step_of(node)
    kind: Kind = "bad luck" if judgement.kind == "sound" else "unclear"
    if kind == "bad luck":
        lost = "lost the game through bad luck."
        opinion = "On what you could see, it was about as good as any move."
    else:
        lost = "lost the game as the cards lay."
        price = f" It seems to have cost {amount(position.rules, judgement.cost)}."
        price *= bool(figure(position.rules, judgement.cost))
        opinion = f"On what you could see, it is unclear whether it was a mistake.{price}"
    line = _shortened(winning_line)
    way = course_of_action(position, move, line)
    reasons = f"{opinion} With every card in view, the solver's way is to {way}."
    text = f"{capitalised(act(position, move))} {lost} {reasons}"
    before = f"Played next: {_dashed(move)}, which {lost} "
    before += f"With hindsight: [{_named_by(way, position, line) or line[0]}]. {linked(reasons)}"
    other = (
        f"This line keeps the game winnable, as the solver found by seeing the hidden cards. {WHY}"
    )
    parts = text, before, f"This {lost} {WHY}", line, other
    return Note(node.depth, move, kind, None, None, *parts, cost=judgement.cost)


def _shortened(line: Line) -> Line:
    ends = [at + 1 for at, move in enumerate(line) if move.card]
    return line[: ends[_CARD_MOVES_SHOWN - 1]] if ends[_CARD_MOVES_SHOWN:] else line


def _named_by(remedy: str, position: Position, line: Sequence[Move]) -> Move | None:
    """The one move that a remedy asks for, which need not be the first of its line."""
    playable = (move for move in line if move.card and move in position.moves)
    return next((move for move in playable if doing(move) == remedy), None)


def _dashed(move: Move) -> str:
    return f"[{move}?] (dashed arrow)"


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
