"""`review`, and the replay that shows one: a timeline, and a second try at any move."""

from __future__ import annotations

import threading
from collections.abc import Callable
from typing import Any

import traitlets

from ..analysis.review.report import NOTHING_STOOD_OUT, Review
from ..analysis.review.retrying import Feedback, assess
from ..controllers.gestures import Gesture, GestureError
from ..controllers.practice import Practice
from ..engine.game import Game
from ..export.web_page import passage_package
from ..files import FilePath
from ..records import game_from
from ..scheduler import Jobs, complete, never
from ..views.frames import MOST_MOVES
from ..views.markup import render
from ..views.passage import Passage
from ..views.timeline import timeline
from ..views.words import aloud
from .replay import Replay

_REACH = MOST_MOVES // 4
"""Of a very long game, the replay shows this many moves each side of where it opens."""
_RETRY = "retry"
_CHOOSE = "Your move again. Any good move will do."
_JUDGING = "Weighing that move. You can play on."
_WON = "You won this time!"


class Report(Review):
    """A review that shows itself in a notebook."""

    _replay: ReviewReplay | None = None

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if self._replay is None or self._replay.comm is None:
            self._replay = ReviewReplay(self)
        bundle = self._replay._repr_mimebundle_(**options)
        if bundle is not None:
            bundle[0]["text/plain"] = str(self)
        return bundle


def review(
    game: Game | FilePath,
    *,
    progress: Callable[[str], object] | None = None,
    cancel: threading.Event | None = None,
) -> Report:
    """Find the move that lost the game, if any, and tell a mistake from bad luck.

    It reviews the moves that lead to the current position, and leaves the game as it is. It
    returns once the headline is known; the rest is worked out when it is first shown or used.
    `progress` is called with a sentence at each stage. Setting `cancel` ends the work early.
    """
    if not isinstance(cancel, threading.Event | None):
        raise TypeError(f"cancel must be a threading.Event, not {cancel!r}.")
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function, such as print, not {progress!r}.")
    report = Report(game_from(game), cancel.is_set if cancel else never, progress)
    complete(report.finding_headline(), progress)
    return report


class ReviewReplay(Replay):
    """Opens at the move that matters most."""

    _review = traitlets.Dict().tag(sync=True)
    # Apart from `_view`, so that an answer which arrives during a drag does not disturb it.
    _feedback = traitlets.Dict().tag(sync=True)

    def __init__(self, report: Review) -> None:
        self._headline = report.headline
        self._retry: Practice | None = None
        self._jobs = Jobs(self._publish_feedback)
        start, end, state = _opening(report)
        super().__init__(report.game, start, end, **state)

    def _handle(self, action: str, gesture: Gesture) -> object:
        with self._tree.lock:
            if action == _RETRY:
                node = self._node_in(gesture)
                if node.position.outcome == "won":
                    raise GestureError("The game is won here. Go back to the move to retry.")
                self._practice = self._retry = Practice(self._tree, node, "try")
                self._publish_practice()
                return None
            return super()._handle(action, gesture)

    def _publish_practice(self) -> None:
        if self._retry is not self._practice:
            self._retry = None
        tree = self._retry and self._retry.tree
        self._jobs.move_to(tree.cursor if tree else None)
        due = tree and tree.cursor.move and tree.cursor.position.outcome != "won"
        if tree and due and self._jobs.get(_RETRY) is None:
            self._jobs.start(_RETRY, assess(tree, tree.cursor), about=tree.cursor)
        self._publish_feedback()
        super()._publish_practice()

    def _publish_feedback(self) -> None:
        with self._tree.lock:
            text, tone = self._current_feedback()
            self._feedback = {"text": text, "spoken": aloud(text), "tone": tone}

    def _current_feedback(self) -> tuple[str, str]:
        if self._retry is None:
            return "", "plain"
        if self._retry.tree.cursor.position.outcome == "won":
            return _WON, "won"
        job = self._jobs.get(_RETRY)
        if job is None:
            return _CHOOSE, "asking"
        if job.error:
            return f"That move could not be judged. {job.error}", "refusal"
        feedback: Feedback | None = job.result
        return feedback or (_JUDGING, "working")

    def _page_state(self) -> dict[str, object]:
        return {"_review": self._review}

    def _picture(self) -> str:
        return render("stills.review", super()._picture(), self._headline, self._review["summary"])

    def _rest(self) -> None:
        self._jobs.drop_all()

    def close(self) -> None:
        self._jobs.drop_all()
        super().close()


def review_package(report: Review) -> dict[str, object]:
    """The review as a replay that needs no kernel, and so offers no second try."""
    start, end, state = _opening(report)
    return passage_package(Passage(report.game.tree, start, end), state, xray=False)


def _opening(report: Review) -> tuple[int | None, int | None, dict[str, Any]]:
    """The first and last moves to show, and the state that the replay opens with."""
    moves = report._course.moves
    step = report.turning_point or (moves if report.verdict == "still winnable" else 0)
    first, last = max(step - _REACH, 0), min(step + _REACH, moves)
    marks = [(note.number, note.mark, note.kind) for note in report.notes]
    shown = timeline(report._course.stretches(), marks, report.turning_point, first, last)
    if moves and not marks:
        shown["summary"] = f"{shown['summary']} {NOTHING_STOOD_OUT}"
    state = {"step": step, "_review": {"headline": report.headline, **shown}}
    return first + 1 if first else None, last if last < moves else None, state
