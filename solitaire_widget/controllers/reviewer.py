"""The table's Review button: the headline first, then the whole as a replay."""

from ..analysis.chances import Change
from ..analysis.registry import is_studied, study_of
from ..analysis.review.notes import Note
from ..analysis.review.report import NOTHING_STOOD_OUT, Review
from ..analysis.review.turning_point import in_words
from ..engine.cards import PACK
from ..engine.game import Game
from ..engine.position import Position
from ..engine.tree import GameTree
from ..scheduler import Jobs, Steps, quietly
from ..store.notes import Notes
from ..store.saved_games import saved_games
from ..views.frames import MOST_MOVES
from ..views.plan_steps import plan_steps
from ..views.replay_messages import ReviewView, Swing, TimelineMark
from ..views.worth import figure, in_units, luck_name, measure, prospect_at, unit
from .advice import Advice, while_waiting
from .gestures import GestureError
from .replay import ReplayController

KIND, SHOW = "review", "show-review"
_REACH = MOST_MOVES // 4
"""Of a very long game, the replay shows this many moves each side of where it opens."""


class Reviewer:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._told_of: GameTree | None = None

    def ask(self, game: Game) -> ReplayController | None:
        """Start a review. If it is ready, return its replay instead."""
        tree, job = game.tree, self._jobs.get(KIND)
        study_of(tree.rules, "review")
        if tree.cursor is tree.root:
            raise GestureError("There is nothing to review until you have played a move.")
        if job is None or job.error:
            report = Review(Notes(game).game)
            self._jobs.start(KIND, _review(report), about=tree.cursor, progress="Reviewing…")
            self._told_of = None if game.outcome == "won" else tree
        elif job.result:
            return review_replay(job.result, Notes(game))
        return None

    def follow(self, tree: GameTree) -> None:
        """A review is help only if the game goes on. Else no reviewed loss would count unaided."""
        if self._told_of is tree:
            saved_games().note_aid(tree, "solver")
        self._told_of = None

    def advice(self, tree: GameTree) -> Advice | None:
        job = self._jobs.get(KIND)
        if job is None:
            ended = tree.cursor.position.outcome == "stuck" and tree.cursor is not tree.root
            offered = ended and is_studied(tree.rules)
            return Advice(offer=("Review", KIND), follows_move=True) if offered else None
        if job.result is None:
            return while_waiting(job, "The review failed.")
        return Advice(job.result.headline, "hint", ("Show the review", SHOW))


def review_replay(report: Review, notes: Notes) -> ReplayController:
    """It opens where the game was decided. What is added in it goes to the game reviewed."""
    course, step, rules = report._course, report._opening, report._tree.rules
    swings, scale = _graph(report)
    first, last = max(step - _REACH, 0), min(step + _REACH, course.moves)
    quiet = f" {NOTHING_STOOD_OUT}" if course.moves and not report.notes else ""
    shown: ReviewView = {
        "headline": report.headline,
        "account": report.account,
        "opening": step,
        "summary": in_words(course.stretches()) + quiet,
        "first": first,
        "last": last,
        "measure": measure(rules),
        "unit": unit(rules),
        "scale": scale,
        "swings": swings[first : last + 1],
        "stretches": [
            {"state": state, "length": min(end, last) - max(start, first) + 1}
            for state, start, end in course.stretches()
            if start <= last and end >= first
        ],
        "marks": [_mark(report, note) for note in report.notes if first < note.number <= last],
    }
    start = first + 1 if first else None
    return ReplayController(notes, start, last, copy=report.game, review=shown)


def _mark(report: Review, note: Note) -> TimelineMark:
    position = report._line[note.number - 1].position
    return {
        "step": note.number,
        "until": note._last,
        "sign": note.mark,
        "kind": note.kind,
        "turning": note.number == report.turning_point,
        "cost": figure(position.rules, note.cost) if note.better else 0,
        "better": plan_steps(position, note._line) if note.better else [],
    }


def _graph(report: Review) -> tuple[list[Swing], list[str]]:
    """With its scale. Few games of Vegas come near the whole pack, so there it stops sooner."""
    top, scale = 1.0, ["100%", "50%", "0%"]
    if not report.chances:
        return [], scale
    if report._tree.rules.aims_at_cards:
        most = len(PACK) * max(report.chances)
        cards = next(top for top in (20, 30, 40, len(PACK)) if most <= top)
        top, scale = cards / len(PACK), [str(cards), str(cards // 2), "0"]
    start = report.chances[0]
    changes = [Change(start, start, start, False, ()), *report.changes]
    steps = zip(changes, report._line, strict=True)
    return [swing(change, node.position, top) for change, node in steps], scale


def swing(change: Change, reached: Position, top: float = 1) -> Swing:
    """'your choice cost 12 points, and the cards added 3 points'."""
    rules = reached.rules
    cost, luck = figure(rules, change.cost), figure(rules, change.luck)
    parts = [f"your choice cost {in_units(rules, cost)}"] if cost > 0 else []
    if luck:
        parts.append(
            f"{luck_name(rules)} {'added' if luck > 0 else 'took'} {in_units(rules, abs(luck))}"
        )
    return {
        "chosen": round(change.chosen / top, 3),
        "after": round(change.after / top, 3),
        "chance": prospect_at(reached, change.after),
        "words": ", and ".join(parts),
    }


def _review(report: Review) -> Steps[Review]:
    yield from report.finding_headline()
    # Once it is known, the headline stays in view and is spoken once.
    yield f"{report.headline} Looking at your other moves…"
    yield from quietly(report.finding_notes())
    return report
