"""`rank`: a class's hand-ins as tables, for a notebook, a web page or a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from .. import files
from ..controllers.assignments import Assignment
from ..controllers.sitting import theme_title
from ..controllers.syllabus import FILE_NAME, Syllabus, read_course
from ..engine.errors import RecordError, listed, quoted
from ..engine.game import Game
from ..engine.variants import rules_named
from ..files import FilePath
from ..records.comments import showable
from ..views.markup import Block, Line, as_text, render
from ..views.words import counted
from . import marking
from .collecting import RESULTS, Collected, Remark, collect
from .marking import Idea, Progress, Result, Standing

_IDEAS_SHOWN = 10
_ABOUT_PLACES = (
    "Places go by games won, then cards up, then deals played and finished, then the fewest points "
    "given up, then puzzles. Points given up are how far a learner’s own choices lowered their "
    "chance of winning, as in a review."
)
_NOTHING_SET = (
    "There is no ranking, since no assignment is set and no deal was played by most of the class."
)
_NO_PROOF = (
    "Every game was replayed by the rules, so a win cannot just be claimed. Nothing here is proof "
    "against cheating: a file cannot show who played, and its times, help and puzzle results can "
    "be edited."
)


class Ranking:
    """`standings`, `results`, `progress`, `ideas` and `files` are rows, fit for a DataFrame."""

    def __init__(self, folder: Path, collected: Collected, course: Syllabus | None) -> None:
        learners = sorted(collected.learners, key=lambda learner: learner.name.casefold())
        self._folder, self._course = folder, course
        self._learners = {learner.name: learner for learner in learners}
        self._assignments = (course and course.assignments) or marking.common_deals(learners)
        self.results: tuple[Result, ...] = (*marking.results(learners, self._assignments),)
        self.standings: tuple[Standing, ...] = tuple(
            row
            for each in self._assignments
            for row in marking.standings(learners, each, self.results, self._keys(each))
        )
        self.progress: tuple[Progress, ...] = (*(marking.progress_of(e, course) for e in learners),)
        self.ideas: tuple[Idea, ...] = tuple(
            row._replace(idea=theme_title(row.idea))
            for row in marking.ideas(learners, self._assignments)
        )
        self.files: tuple[Remark, ...] = (*collected.remarks,)

    def game(self, name: str, deal: int) -> Game:
        """For `sw.Replay` or `sw.review`. Of several on the deal, it is the one that counts."""
        if name not in self._learners:
            names = listed([repr(each) for each in self._learners])
            raise RecordError(f"Nobody named {quoted(name)} has handed in. The class is {names}.")
        learner = self._learners[name]
        assigned = ((a, each) for a in self._assignments for each in a.deals if each[1] == deal)
        counting = (marking.counting(learner, *case) for case in assigned)
        others = (game for game in learner.games.values() if game.deal.number == deal)
        if game := next(filter(None, (*counting, *others)), None):
            return game
        raise RecordError(f"{name} has no game on deal {quoted(deal)}.")

    def save(self, folder: FilePath | None = None) -> Path:
        """Write ranking.html, and each table as CSV. Returns the page's path.

        They go in a folder `results` among the hand-ins unless another is given, in place of
        any written before.
        """
        where = self._folder / RESULTS if folder is None else files.path_of(folder)
        where.mkdir(parents=True, exist_ok=True)
        tables = {
            "ranking": _csv(Standing._fields, self.standings),
            "games": _csv(Result._fields, self.results),
            "progress": _csv(Progress._fields, self.progress),
            "ideas": _csv(Idea._fields, self.ideas),
            "files": _csv(Remark._fields, self.files),
        }
        for name, text in tables.items():
            files.write(where / f"{name}.csv", text.encode("utf-8-sig"))  # as Excel needs it
        title = f"{self._course.title}: ranking" if self._course else "Ranking"
        files.write(page := where / "ranking.html", render("pages.ranking", title, self._html()))
        return page

    def _keys(self, assignment: Assignment) -> set[str]:
        puzzles = self._course.puzzles_of(assignment).found if self._course else ()
        return {key for key, _ in puzzles}

    def _summary(self) -> Iterator[Block]:
        yield from map(self._places, self._assignments)
        yield Block(note=_ABOUT_PLACES if self._assignments else _NOTHING_SET)
        if self.files:
            lines = [Line(remark) for remark in self.files]
            yield Block("Files to look at", ("File", "Why"), lines, figures=False)
        if self.ideas:
            headings = "Idea", "Learners", "Missed a puzzle on it", "Went against it in a game"
            lines = [
                Line(
                    (idea, str(count), f"{missed} of {tried}" if tried else "", str(slipped or ""))
                )
                for idea, count, missed, tried, slipped in self.ideas[:_IDEAS_SHOWN]
            ]
            yield Block("The ideas missed most", headings, lines, figures=False)
        yield self._progress()
        yield Block(note=_NO_PROOF)

    def _places(self, assignment: Assignment) -> Block:
        deals, puzzles = len(assignment.deals), len(self._keys(assignment))
        about_deals = ["Won", "Cards up", "Played", "Points given up"] * bool(deals)
        headings = ["Place", "Learner", *about_deals] + ["Puzzles"] * bool(puzzles)
        lines = []
        for row in (row for row in self.standings if row.assignment == assignment.title):
            played = f"{row.played} of {deals}" + f", {row.unfinished} unfinished" * bool(
                row.unfinished
            )
            points = _points(row.given_up) if row.played else ""
            play = [f"{row.won} of {deals}", str(row.cards_up), played, points]
            solved = [f"{row.solved} of {puzzles}, {row.first_try} at first try"] * bool(puzzles)
            place = str(row.place) if row.played or row.solved else "–"
            lines.append(Line((place, row.name, *play * bool(deals), *solved)))
        return Block(assignment.title, headings, lines, figures=False)

    def _progress(self) -> Block:
        headings = "Learner", "Lessons done", "Puzzles solved", "At first try", "Games", "Won"
        lines = [Line([*map(str, row)]) for row in self.progress]
        return Block(
            "Progress", (*headings, "Minutes at the table", "Handed in"), lines, figures=False
        )

    def _games(self, assignment: Assignment) -> Block:
        headings = "Learner", "Deal", "Result", "Cards up", "Points given up", "Time", "Help"
        lines = []
        for row in (row for row in self.results if row.assignment == assignment.title):
            tries = f", best of {row.tries} tries" if row.tries > 1 and row.moves else ""
            time = "{}:{:02}".format(*divmod(row.seconds, 60))
            figures = [str(row.cards_up), _points(row.given_up), time, row.aids]
            shown = figures if row.moves else [""] * len(figures)
            lines.append(Line((row.name, str(row.deal), row.result + tries, *shown)))
        games = listed([*{rules_named(variant).title: 0 for variant, _ in assignment.deals}])
        return Block(f"{games}. {assignment.allowed}", headings, lines, figures=False)

    def _html(self) -> str:
        details = [(f"Each game: {a.title}", self._games(a)) for a in self._assignments if a.deals]
        return render("tables.ranking", [*self._summary()], details)

    def _repr_html_(self) -> str:
        return self._html()

    def __repr__(self) -> str:
        return as_text(
            [Block(note=f"{counted(len(self._learners), 'learner')}."), *self._summary()]
        )


def rank(folder: FilePath, course: FilePath | None = None) -> Ranking:
    """Rank the hand-ins and records in a folder on a course's assignments.

    `course` is a course.toml or its folder: by default the nearest one at or above `folder`, or
    else that of the working folder. Weighing the moves takes a few seconds a game.
    """
    path = files.path_of(folder)
    collected = collect(path)
    if not collected.learners:
        cause = "".join(f" {file}: {why}" for file, why in collected.remarks[:1])
        raise RecordError(f"There is no hand-in or record that can be read in '{path}'.{cause}")
    near = (
        each for each in (path, *path.resolve().parents, Path()) if (each / FILE_NAME).is_file()
    )
    file = next(near, None) if course is None else files.path_of(course)
    syllabus = read_course(file) if file else None
    for assignment in syllabus.assignments if syllabus else ():
        if syllabus and (faults := syllabus.puzzles_of(assignment).faults):
            raise RecordError(faults[0])
    return Ranking(path, collected, syllabus)


def _points(share: float) -> str:
    return f"{100 * share:.0f}"


def _csv(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def cell(value: object) -> object:
        if isinstance(value, float):
            return _points(value)
        return _as_text(value) if isinstance(value, str) else value

    writer = csv.writer(text := io.StringIO())
    writer.writerow(name.replace("given_up", "points_given_up") for name in headings)
    writer.writerows(map(cell, row) for row in rows)
    return text.getvalue()


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula or a number. A date is one.

    Where the list separator is a semicolon, a spreadsheet also cuts a cell at each of those.
    """
    return re.sub(
        r"^(?=[\W\d_])(?!\d{4}-\d\d-\d\d \d\d:\d\d$)|(?<=;)(?=[\s\"]*[=+\-@])",
        "'",
        " ".join(showable(cell).split()),
    )
