"""Picks the few moves, apart from the turning point, that a learner should look at."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from ...engine.moves import Move
from ...engine.position import Position
from ...engine.tree import Node, step_of
from ..coaching.slips import Slip, mistake_in
from . import notes
from .choices import coach_move, is_aside, nothing_hidden, temptations
from .course import Course
from .judging import Stop, clearly_better, glance, judge
from .lessons import lesson, lesson_of
from .notes import Note

MOST_MISTAKES, MOST_HABITS, MOST_GOOD = 3, 2, 2
_MOST_READ, _MOST_GLANCES, _MOST_CLOSE_LOOKS = 500, 60, 5
_WORTH_A_LOOK, _WORTH_A_WORD = 0.06, 0.08


class _Choice(NamedTuple):
    node: Node
    others: list[Move]
    slip: Slip | None


class _Lead(NamedTuple):
    size: float
    node: Node
    other: Move


def notable(
    line: Sequence[Node], course: Course, stop: Stop, progress: Callable[[str], object]
) -> list[Note]:
    choices = list(_choices(line, course, stop))
    # The coach's objections come first, should a long game have too many choices to weigh.
    weighed = sorted(choices, key=lambda choice: choice.slip is None)[:_MOST_GLANCES]
    progress("Weighing the other moves…")
    leads = [
        _Lead(size, node, other)
        for node, others, _ in weighed
        if not stop()
        for other, size in glance(*step_of(node), others, stop).items()
    ]
    progress("Looking closely at the moves that stand out…")
    found = _mistakes(leads, course, stop)
    lost_at = course.turning_point or len(line)  # praise for a move after that would ring hollow
    found += _good_moves([lead for lead in leads if lead.node.depth < lost_at], stop)
    # A move that the samples favour over the tips is not held against the player.
    vindicated = {lead.node for lead in leads if -lead.size > _WORTH_A_LOOK}
    return found + _habits(choices, vindicated, found)


def _choices(line: Sequence[Node], course: Course, stop: Stop) -> Iterator[_Choice]:
    """The moves made while something else was tempting, each position once."""
    read: set[tuple[Position, Move]] = set()
    for node in line[1:]:
        position, move = step_of(node)
        if len(read) == _MOST_READ or stop():
            return
        if (position, move) in read or node.automatic or node.depth == course.turning_point:
            continue
        read.add((position, move))
        if nothing_hidden(position) or position.rules.can_finish(position):
            return  # from here a move either loses or does no harm
        if others := temptations(position, move):
            yield _Choice(node, others, mistake_in(position, move))


def _standing_out(leads: Sequence[_Lead]) -> list[_Lead]:
    """The largest, with one for each move, and one for a chance that stayed open for a while."""
    kept: list[_Lead] = []
    for lead in sorted(leads, key=lambda lead: -lead.size):
        repeats = any(
            lead.node is old.node or (lead.other.card and lead.other == old.other) for old in kept
        )
        if lead.size > _WORTH_A_LOOK and not repeats:
            kept.append(lead)
    return kept[:_MOST_CLOSE_LOOKS]


def _mistakes(leads: Sequence[_Lead], course: Course, stop: Stop) -> list[Note]:
    found: list[Note] = []
    # Following the coach is not worth a reproach unless it lost the game.
    own = [lead for lead in leads if lead.size > 0 and not _follows_coach(lead.node)]
    for _, node, _ in _standing_out(own):
        if len(found) == MOST_MISTAKES or stop():
            break
        position, move = step_of(node)
        judgement = judge(position, move, stop)
        if judgement.better and judgement.cost >= _WORTH_A_WORD:
            taught = lesson(position, move, judgement.better)
            found.append(notes.mistake(node, taught, _consequence(node, course)))
    return found


def _follows_coach(node: Node) -> bool:
    position, move = step_of(node)
    return coach_move(position) == move


def _consequence(node: Node, course: Course) -> str:
    if node.depth <= course.last_winnable:
        return ", though you got away with it"
    return ", though the game was already lost" if node.depth > course.first_lost else ""


def _good_moves(leads: Sequence[_Lead], stop: Stop) -> list[Note]:
    found: list[Note] = []
    for _, node, other in _standing_out([lead._replace(size=-lead.size) for lead in leads]):
        if len(found) == MOST_GOOD or stop():
            break
        position, move = step_of(node)
        if is_aside(position, move, other):
            continue  # the temptation was still there afterwards
        if (
            clearly_better(position, move, other, stop)
            and judge(position, move, stop).kind == "sound"
        ):
            found.append(notes.good(node, other, lesson(position, other, move).tip))
    return found


def _habits(choices: Sequence[_Choice], vindicated: set[Node], found: Sequence[Note]) -> list[Note]:
    """The first case of each of the commonest beginner mistakes that has had no mention."""
    counts = Counter(slip.mistake for _, _, slip in choices if slip)
    first: dict[str, tuple[Node, Slip]] = {}
    for node, _, slip in choices:
        if slip and node not in vindicated and all(note.number != node.depth for note in found):
            first.setdefault(slip.mistake, (node, slip))
    habits = []
    for node, slip in sorted(first.values(), key=lambda case: -counts[case[1].mistake]):
        taught = lesson_of(*step_of(node), slip)
        if all(note.tip != taught.tip or note.kind == "good" for note in found):
            habits.append(notes.doubtful(node, taught, counts[slip.mistake]))
    return habits[:MOST_HABITS]
