"""A set of puzzles: which is open, how each has gone, and the search that some attempts need."""

from collections.abc import Callable, Sequence
from functools import partial

from ..engine.tree import Node
from ..puzzles.puzzle import Exercise, Question
from ..puzzles.sets import Keyed
from ..puzzles.verdicts import Verdict
from ..records.comments import plain, showable
from ..store.progress import RESULTS, SOLVED, Result, Standings, Try, progress
from ..views.markup import render
from ..views.messages import PuzzleView
from ..views.picture import picture_html
from ..views.scene import game_infos
from .base import CardController, action
from .gestures import Gesture, GestureError, text_in
from .sitting import Sitting, sitting_view

_SEARCH = "search"


class PuzzlesController(CardController):
    """`practice` holds the results so far of a round of training, where earlier ones do not count.

    `closing` gives the last word on it.
    """

    def __init__(
        self,
        puzzles: Sequence[Keyed],
        *,
        practice: Standings | None = None,
        closing: Callable[[], str] = str,
    ) -> None:
        super().__init__()
        self.puzzles, self._is_practice, self._closing = puzzles, practice is not None, closing
        earlier = progress().standings() if practice is None else practice
        self._results = [earlier.get(key, "") for key, _ in puzzles]
        self._sittings: dict[int, Sitting] = {}
        self._warning = ""
        self._openings = 0
        left = [n for n, result in enumerate(self._results) if result not in SOLVED]
        untried = [n for n in left if self._is_practice and not self._results[n]]
        self._open([*untried, *left, 0][0])
        self.publish(_games=game_infos(puzzle.start.rules for _, puzzle in puzzles))
        self.refresh()

    def picture(self) -> str:
        """Always of the first puzzle, so that a saved notebook does not depend on progress."""
        puzzle = self.puzzles[0].puzzle
        count = f"Puzzle 1 of {len(self.puzzles)}" if self.puzzles[1:] else "Puzzle"
        heading = f"{count}: {showable(puzzle.title)}" if puzzle.title else count
        choices = puzzle.choices if isinstance(puzzle, Question) else ()
        question, picture = f"{plain(puzzle.prompt)} {puzzle.task}", picture_html(puzzle.start)
        return render("stills.puzzle", picture, heading, question, [*map(plain, choices)])

    @action("open")
    def _open_another(self, gesture: Gesture) -> None:
        number = gesture.get("number")
        if type(number) is not int or not 0 <= number < len(self.puzzles):
            raise GestureError("This set has no such puzzle.")
        self._open(number)
        self.refresh()

    @action("move", "undo", "finish", "answer", "hint", "again", "restart", on_position=True)
    def _try(self, gesture: Gesture) -> None:
        self._sitting.act(text_in(gesture, "action"), gesture)
        self.refresh()

    @action("step")
    def _step(self, gesture: Gesture) -> None:
        if self.is_current(gesture):  # each view of the widget asks for the next move
            self._try(gesture)

    def _open(self, number: int) -> None:
        if number not in self._sittings:
            result = self._results[number]  # running the cell again is no first try
            helped = result == "missed" or (self._is_practice and result == "helped")
            report = partial(self._note, number)
            self._sittings[number] = Sitting(self.puzzles[number].puzzle, report, helped=helped)
        self._number, self._sitting = number, self._sittings[number]
        self._on_page: Node | None = None
        self._openings += 1

    def _note(self, number: int, result: Result) -> None:
        (key, puzzle), results = self.puzzles[number], progress()
        if result == "missed" and self._results[number] in SOLVED:
            return  # trying other moves in a solved puzzle costs nothing
        self._results[number] = max(self._results[number], result, key=RESULTS.index)
        results.note(Try(key, puzzle.theme, result, self._is_practice))
        self._warning = results.fault and f"Your results are not being kept: {results.fault}."
        self.announce_progress()

    def _search(self) -> None:
        """The solver watches over a game to be won, and the judge weighs a plan."""
        sitting, puzzle = self._sitting, self._sitting.puzzle
        self.jobs.drop(_SEARCH)
        if isinstance(puzzle, Exercise) and sitting.phase == "trying":
            attempt = puzzle.attempt(sitting.moves)
            if puzzle.goal.needs_search(attempt):
                self.jobs.start(_SEARCH, puzzle.goal.searched(attempt))

    def follow_jobs(self) -> None:
        with self.locked():
            job = self.jobs.get(_SEARCH)
            if job and job.error and self._sitting.is_waiting:
                self._sitting.hear(Verdict("again", f"It could not be weighed. {job.error}"))
                self.refresh()
            elif job and job.result and job.result.status != "go on":
                self._sitting.hear(job.result)
                self.refresh()

    def refresh(self) -> None:
        self.version += 1
        view: PuzzleView = {
            **sitting_view(self._sitting, self._on_page),
            "version": self.version,
            "opening": self._openings,
            "number": self._number,
            "results": [*self._results],
            "warning": self._warning,
        }
        is_over = view["phase"] in ("solved", "solution") and all(self._results)
        if is_over and (closing := self._closing()):
            view["tip"] = [
                "Training is over" if self._is_practice else "That is all of them",
                closing,
            ]
        self._on_page = self._sitting.tree.cursor
        self.publish(_view=view)
        self.publish(solved=sum(result in SOLVED for result in self._results))
        self._search()
