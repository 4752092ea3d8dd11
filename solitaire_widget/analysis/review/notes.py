"""Picks the few moves that a learner should look at, and says something of each."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ...engine.cards import Card, read_card, the
from ...engine.moves import Move
from ...engine.position import Position
from ...engine.tree import Node, step_of
from ...records.comments import move_symbols
from ...scheduler import Steps, Stop, until
from ...views.words import act, capitalised, doing
from ..claims import Slip
from ..coach import is_coachs_move, mistake_in
from ..expert import nothing_hidden
from . import judging
from .corrections import COACH_SAYS, Lesson, course_of_action, lesson, lesson_of
from .earlier import WHY
from .judging import WORTH_A_LOOK, Judgement, is_experts_move, judge
from .turning_point import Course

Kind = Literal["mistake", "bad luck", "unclear", "doubtful", "good"]
MOST_MISTAKES, MOST_HABITS, MOST_GOOD = 3, 2, 2
_MOST_READ, _MOST_GLANCES, _MOST_CLOSE_LOOKS = 500, 60, 5
_WORTH_A_WORD = 0.08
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
    text: str = field(repr=False)
    _before: str = field(repr=False)
    """The comment on the position in which the move was chosen. It cites both moves."""
    _after: str = field(repr=False)
    _line: tuple[Move, ...] = field(default=(), repr=False)
    """An alternative to the move."""
    _line_comment: str = field(default="", repr=False)
    cost: float = 0
    """What the decision took from the chance of winning, from 0 to 1."""

    @property
    def mark(self) -> str:
        return _MARKS.get(self.kind, "")


def linked(text: str) -> str:
    """As a record's comment, in which each card that is named lights up."""
    return _CARD.sub(lambda match: f"[{read_card(match[0])}]", text)


def mistake(node: Node, taught: Lesson, outcome: str, hindsight: str = "") -> Note:
    """`hindsight` is what the solver says of the better line."""
    excuse = _COACH_TOO if is_coachs_move(*step_of(node)) else ""
    return _corrected(node, "mistake", f"was a mistake{outcome}", taught, excuse, hindsight)


def doubtful(node: Node, taught: Lesson, times: int) -> Note:
    habit = f"This habit came up {times} times." if times > 1 else ""
    return _corrected(node, "doubtful", "went against the tips", taught, habit)


def good(node: Node, tempting: Move, tip: str) -> Note:
    position, move = step_of(node)
    if move.card is None and tempting.card:
        text = f"You were right to leave {the(tempting.card)}: {act(position, tempting)} is"
    else:
        text = f"{_subject(node)} was a good choice: {act(position, tempting)} is"
    text += " tempting, but clearly worse."
    before = f"Played next: [{move}], a good choice. Tempting, but clearly worse: "
    before += f"{_dashed(tempting)}. #{tip}"
    return Note(node.depth, move, "good", None, tip, text, before, f"This was a good choice. {WHY}")


def blameless(node: Node, judgement: Judgement, winning_line: tuple[Move, ...]) -> Note:
    """For a turning point that was not shown to be a mistake."""
    position, move = step_of(node)
    kind: Kind = "bad luck" if judgement.kind == "sound" else "unclear"
    if kind == "bad luck":
        lost = "lost the game through bad luck."
        opinion = "On what you could see, it was about as good as any move."
    else:
        lost = "lost the game as the cards lay."
        opinion = "On what you could see, it is unclear whether it was a mistake."
    line = judging.shortened(winning_line)
    way = course_of_action(position, move, line)
    reasons = f"{opinion} With every card in view, the solver's way is to {way}."
    text = f"{_subject(node)} {lost} {reasons}"
    before = f"Played next: {_dashed(move)}, which {lost} "
    before += f"With hindsight: [{_named_by(way, position, line) or line[0]}]. {linked(reasons)}"
    other = (
        f"This line keeps the game winnable, as the solver found by seeing the hidden cards. {WHY}"
    )
    return Note(node.depth, move, kind, None, None, text, before, f"This {lost} {WHY}", line, other)


def _corrected(
    node: Node, kind: Kind, verdict: str, taught: Lesson, remark: str, hindsight: str = ""
) -> Note:
    (position, move), better, tip = step_of(node), taught.line[0], taught.tip
    said = taught.instead.lower() in taught.why.lower() or taught.why.startswith(COACH_SAYS)
    remedy = "" if said else f"It was better to {taught.instead}."
    text = _joined(f"{_subject(node)} {verdict}.", taught.why, remedy, remark)
    named = _named_by(taught.instead, position, taught.line)
    reasons = linked(_joined(taught.why, "" if named else remedy, remark))
    before = f"Played next: {_dashed(move)}, which {verdict}. Better: [{named or better}]. "
    before += f"{reasons} #{tip}"
    after, other = f"This {verdict}. {WHY}", _joined("This line is better.", hindsight, WHY)
    return Note(node.depth, move, kind, better, tip, text, before, after, taught.line, other)


def _named_by(remedy: str, position: Position, line: Sequence[Move]) -> Move | None:
    """The one move that a remedy asks for, which need not be the first of its line."""
    playable = (move for move in line if move.card and move in position.moves)
    return next((move for move in playable if doing(move) == remedy), None)


def _subject(node: Node) -> str:
    position, move = step_of(node)
    return move_symbols(move) if isinstance(move.to, Card) else capitalised(act(position, move))


def _dashed(move: Move) -> str:
    return f"[{move}?] (dashed arrow)"


def _joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


class _Choice(NamedTuple):
    node: Node
    others: list[Move]
    slip: Slip | None


class _Lead(NamedTuple):
    size: float
    node: Node
    other: Move


def notable(line: Sequence[Node], course: Course, stop: Stop) -> Steps[list[Note]]:
    """What was found before `stop` is kept."""
    choices: list[_Choice] = []
    leads: list[_Lead] = []
    found: list[Note] = []

    def look() -> Steps[None]:
        yield from _find_choices(line, course, choices)
        yield "Weighing the other moves…"
        # The coach's objections come first, should a long game have too many choices to weigh.
        for node, others, _ in sorted(choices, key=lambda each: not each.slip)[:_MOST_GLANCES]:
            sizes = yield from judging.glance(*step_of(node), others)
            leads.extend(_Lead(size, node, other) for other, size in sizes.items())
        yield "Looking closely at the moves that stand out…"
        yield from _find_mistakes(leads, course, found)
        lost_at = course.turning_point or len(line)  # praise for a later move would ring hollow
        yield from _find_good_moves([lead for lead in leads if lead.node.depth < lost_at], found)

    yield from until(stop, look())
    # A move that the samples or the expert favour over the tips is not held against the player.
    vindicated = {lead.node for lead in leads if -lead.size > WORTH_A_LOOK}
    for habit in _habits(choices, vindicated, found):
        is_excused = yield from until(stop, is_experts_move(*step_of(line[habit.number])))
        if not is_excused:
            found.append(habit)
    return found


def _find_choices(line: Sequence[Node], course: Course, found: list[_Choice]) -> Steps[None]:
    """The moves made while something else was tempting, each position once."""
    read: set[tuple[Position, Move]] = set()
    for node in line[1:]:
        position, move = step_of(node)
        if len(read) == _MOST_READ:
            return
        if (position, move) in read or node.automatic or node.depth == course.turning_point:
            continue
        read.add((position, move))
        if nothing_hidden(position) or position.rules.can_finish(position):
            return  # from here a move either loses or does no harm
        if others := judging.temptations(position, move):
            found.append(_Choice(node, others, mistake_in(position, move)))
        yield None


def _standing_out(leads: Sequence[_Lead]) -> list[_Lead]:
    """The largest, with one for each move, and one for a chance that stayed open for a while."""
    kept: list[_Lead] = []
    for lead in sorted(leads, key=lambda lead: -lead.size):
        repeats = any(
            lead.node is old.node or (lead.other.card and lead.other == old.other) for old in kept
        )
        if lead.size > WORTH_A_LOOK and not repeats:
            kept.append(lead)
    return kept[:_MOST_CLOSE_LOOKS]


def _find_mistakes(leads: Sequence[_Lead], course: Course, found: list[Note]) -> Steps[None]:
    # Following the coach is not worth a reproach unless it lost the game.
    steps = ((lead, *step_of(lead.node)) for lead in leads if lead.size > 0)
    own = [lead for lead, position, move in steps if not is_coachs_move(position, move)]
    for _, node, _ in _standing_out(own):
        if len(found) == MOST_MISTAKES:
            break
        position, move = step_of(node)
        judgement = yield from judge(position, move)
        if judgement.better and judgement.cost >= _WORTH_A_WORD:
            taught = yield from lesson(position, move, judgement.better)
            found.append(mistake(node, taught, _consequence(node, course)))


def _consequence(node: Node, course: Course) -> str:
    if node.depth <= course.last_winnable:
        return ", though you got away with it"
    return ", though the game was already lost" if node.depth > course.first_lost else ""


def _find_good_moves(leads: Sequence[_Lead], found: list[Note]) -> Steps[None]:
    for _, node, other in _standing_out([lead._replace(size=-lead.size) for lead in leads]):
        if sum(note.kind == "good" for note in found) == MOST_GOOD:
            break
        position, move = step_of(node)
        if judging.is_aside(position, move, other):
            continue  # the temptation was still there afterwards
        is_better = yield from judging.clearly_better(position, move, other)
        is_sound = is_better and (yield from judge(position, move)).kind == "sound"
        if is_sound and not (yield from is_experts_move(position, other)):
            found.append(good(node, other, (yield from lesson(position, other, move)).tip))


def _habits(choices: Sequence[_Choice], vindicated: set[Node], found: Sequence[Note]) -> list[Note]:
    """The first case of each of the commonest beginner mistakes that has had no mention."""
    counts = Counter({slip.case: slip.mistake for _, _, slip in choices if slip}.values())
    first: dict[str, tuple[Node, Slip]] = {}
    for node, _, slip in choices:
        if slip and node not in vindicated and all(note.number != node.depth for note in found):
            first.setdefault(slip.mistake, (node, slip))
    habits = []
    for node, slip in sorted(first.values(), key=lambda case: -counts[case[1].mistake]):
        taught = lesson_of(*step_of(node), slip)
        if all(note.tip != taught.tip or note.kind == "good" for note in found):
            habits.append(doubtful(node, taught, counts[slip.mistake]))
    return habits[:MOST_HABITS]
