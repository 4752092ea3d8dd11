"""The table's Review button: the headline first, then the whole as a replay."""

from __future__ import annotations

from ..analysis.registry import is_studied, study_of
from ..analysis.review.report import Review
from ..engine.game import Game
from ..engine.tree import GameTree
from ..scheduler import Jobs, Steps, quietly
from ..store.saved_games import saved_games
from ..views.picture import bundled
from ..widgets.review import ReviewReplay, review_package
from .advice import Advice
from .gestures import GestureError

KIND, SHOW = "review", "show-review"


class Reviewer:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._shown: tuple[Review, ReviewReplay] | None = None
        self._told_of: GameTree | None = None

    def ask(self, game: Game) -> object:
        """Start a review. If it is ready, return the replay for the page instead."""
        tree, job = game.tree, self._jobs.get(KIND)
        study_of(tree.rules, "review")
        if tree.cursor is tree.root:
            raise GestureError("There is nothing to review until you have played a move.")
        if job is None or job.error:
            self._jobs.start(KIND, _review(Review(game)), about=tree.cursor, progress="Reviewing…")
            self._told_of = None if game.outcome == "won" else tree
        elif job.result:
            return self._package(job.result)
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
        if job.error:
            return Advice(f"The review failed. {job.error}", "refusal")
        if job.result is None:
            return Advice(job.progress, "working", ("Stop", "stop"))
        return Advice(job.result.headline, "hint", ("Show the review", SHOW))

    def _package(self, report: Review) -> dict[str, object]:
        try:
            replay = self._replay_of(report)
        except RuntimeError as error:
            if type(error).__name__ != "NoOwningCellError":
                raise
            return review_package(report)  # marimo lets only a running cell make a widget
        # Not every host leaves a widget's script in its model.
        return {"widget": replay.model_id, "script": bundled("replay.js")}

    def _replay_of(self, report: Review) -> ReviewReplay:
        if self._shown is None or self._shown[0] is not report:
            self.close()
            self._shown = report, ReviewReplay(report)
        return self._shown[1]

    def close(self) -> None:
        if self._shown:
            self._shown[1].close()
        self._shown = None


def _review(report: Review) -> Steps[Review]:
    yield from report.finding_headline()
    # Once it is known, the headline stays in view and is spoken once.
    yield f"{report.headline} Looking at your other moves…"
    yield from quietly(report.finding_notes())
    return report
