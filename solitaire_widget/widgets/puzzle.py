"""A set of puzzles in one widget."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any

import traitlets

from ..controllers.gestures import Gesture, GestureError
from ..controllers.puzzle_view import plain, sitting_view
from ..controllers.sitting import Sitting
from ..engine.errors import RecordError, quoted
from ..engine.tree import Node
from ..puzzles import Exercise, Question
from ..puzzles.goals import Win
from ..puzzles.sets import Keyed, Source, gather
from ..records.comments import showable
from ..scheduler import Jobs
from ..store.progress import RESULTS, SOLVED, Result, Standing, Try, progress
from ..views.picture import bundled, picture_html
from ..views.prose import literal
from ..views.scene import layout
from ..views.words import counted
from .base import CardWidget
from .course_page import refresh_pages

_ACTIONS = ("move", "undo", "finish", "answer", "hint", "step", "again", "restart")
_SEARCH = "search"


class Puzzle(CardWidget):
    """One puzzle or a set, from games and the paths of records and folders.

    It opens at the first that is unsolved. `solved` counts those solved, now or earlier.
    """

    _esm = bundled("puzzle.js")
    _css = bundled("puzzle.css")
    _is_practice = False
    _set: Sequence[Keyed] = ()

    solved = traitlets.Int(0, read_only=True)
    _games = traitlets.Dict().tag(sync=True)

    def __init__(self, *puzzles: Source | Iterable[Source], **traits: Any) -> None:
        self._set = self._set or gather(puzzles)
        if not self._set:
            raise RecordError('Name a puzzle or a folder of them, as in sw.Puzzle("puzzles").')
        self._lock = threading.RLock()
        self._jobs = Jobs(self._follow_search)
        earlier = {} if self._is_practice else progress().standings()
        self._results = [earlier.get(key, Standing()).result for key, _ in self._set]
        self._sittings: dict[int, Sitting] = {}
        self._warning = ""
        self._openings = 0
        self._open(next((n for n, result in enumerate(self._results) if result not in SOLVED), 0))
        games = {puzzle.start.rules for _, puzzle in self._set}
        super().__init__(
            _games={rules.name: {"layout": layout(rules), "help": rules.help} for rules in games},
            _view=self._new_view(),
            **traits,
        )
        self._count_solved()

    def _open(self, number: int) -> None:
        if number not in self._sittings:
            helped = self._results[number] == "missed"  # running the cell again is no first try
            report = partial(self._note, number)
            self._sittings[number] = Sitting(self._set[number].puzzle, report, helped=helped)
        self._number, self._sitting = number, self._sittings[number]
        self._shown: Node | None = None
        self._openings += 1

    def _note(self, number: int, result: Result) -> None:
        (key, puzzle), results = self._set[number], progress()
        if result == "missed" and self._results[number] in SOLVED:
            return  # trying other moves in a solved puzzle costs nothing
        self._results[number] = max(self._results[number], result, key=RESULTS.index)
        results.note(Try(key, puzzle.theme, result, self._is_practice))
        self._warning = results.fault and f"Your results are not being kept: {results.fault}."
        refresh_pages()

    def _handle(self, action: str, gesture: Gesture) -> object:
        with self._lock:
            if action == "open":
                number = gesture.get("number")
                if type(number) is not int or not 0 <= number < len(self._set):
                    raise GestureError("This set has no such puzzle.")
                self._open(number)
            elif action not in _ACTIONS:
                raise GestureError(f"A puzzle has no action {quoted(action)}.")
            elif action == "step" and gesture.get("version") != self._version:
                return None  # each view of the widget asks for the next move
            else:
                self._require_current(gesture)
                self._sitting.act(action, gesture)
            self._search()
            self._publish()
        return None

    def _search(self) -> None:
        """Once a game to be won has left its record, the solver watches over it."""
        sitting, puzzle = self._sitting, self._sitting.puzzle
        self._jobs.drop(_SEARCH)
        if isinstance(puzzle, Exercise) and isinstance(goal := puzzle.goal, Win):
            attempt = puzzle.attempt(sitting.moves) if sitting.phase == "trying" else ()
            if attempt and not goal.rest_of_record(attempt):
                self._jobs.start(_SEARCH, lambda job: goal.searched(attempt, job.cancel))

    def _follow_search(self) -> None:
        with self._lock:
            job = self._jobs.get(_SEARCH)
            if job and job.result and job.result.status == "wrong":
                self._jobs.drop(_SEARCH)
                self._sitting.hear(job.result)
                self._publish()

    def _publish(self) -> None:
        self._version += 1
        self._view = self._new_view()
        self._count_solved()

    def _count_solved(self) -> None:
        self.set_trait("solved", sum(result in SOLVED for result in self._results))

    def _new_view(self) -> dict[str, object]:
        view = sitting_view(self._sitting, self._shown)
        self._shown = self._sitting.tree.cursor
        return {
            **view,
            "version": self._version,
            "opening": self._openings,
            "number": self._number,
            "results": [*self._results],
            "warning": self._warning,
        }

    def _picture(self) -> str:
        """Always of the first puzzle, so that a saved notebook does not depend on progress."""
        puzzle = self._set[0].puzzle
        count = f"Puzzle 1 of {len(self._set)}" if self._set[1:] else "Puzzle"
        heading = f"{count}: {showable(puzzle.title)}" if puzzle.title else count
        choices = puzzle.choices if isinstance(puzzle, Question) else ()
        items = "".join(f"<li>{literal(plain(choice))}</li>" for choice in choices)
        return (
            f"<p><strong>{literal(heading)}</strong><br>"
            f"{literal(plain(puzzle.prompt))} {literal(puzzle.task)}</p>"
            + (f"<ol>{items}</ol>" if items else "")
            + picture_html(puzzle.start)
        )

    def _locked(self) -> AbstractContextManager[object]:
        return self._lock

    def _rest(self) -> None:
        self._jobs.pause()

    def _wake(self) -> None:
        self._jobs.resume()

    def close(self) -> None:
        if hasattr(self, "_jobs"):  # also called on a widget whose arguments were refused
            self._jobs.drop_all()
        super().close()

    def __repr__(self) -> str:
        return f"<Puzzle set of {counted(len(self._set), 'puzzle')}>"


class PracticeSet(Puzzle):
    """Starts afresh whatever was solved before. A first try that succeeds settles its theme."""

    _is_practice = True

    def __init__(self, chosen: list[Keyed]) -> None:
        self._set = chosen
        super().__init__()

    def open_themes(self) -> set[str]:
        """Those that still have a puzzle to solve here."""
        results = zip(self._set, self._results, strict=True)
        return {item.puzzle.theme for item, result in results if result not in SOLVED}
