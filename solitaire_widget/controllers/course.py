"""The map of a course with practice on what was missed, and the foot of each lesson."""

import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

from ..engine.errors import listed, one_line
from ..puzzles.sets import Keyed
from ..records.comments import showable
from ..store.database import StoreError
from ..store.preferences import preferences
from ..store.progress import progress
from ..views.markup import render
from ..views.messages import FootView, MapView, Offer, PracticeOffer, Stop
from ..views.words import counted
from .base import Controller, action
from .gestures import Gesture
from .puzzles import PuzzlesController
from .sitting import theme_title
from .syllabus import MOST_PRACTICE, Lesson, course_of, read_course

NOTHING_MISSED = (
    "Nothing to practise just now. When you miss a puzzle in a lesson, "
    "its idea will wait for you here."
)


class CourseController(Controller):
    """Other kernels cannot reach it, so the page asks for a refresh when the learner comes back."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._here: Lesson | None = None
        if path.suffix == ".ipynb":
            self._syllabus, self._here = course_of(path)
        else:
            self._syllabus = read_course(path)
        self._all = [*self._syllabus.lessons, *self._syllabus.games]
        self._practice: PuzzlesController | None = None
        self._tick_fault = ""
        self.refresh()

    def new_practice(self) -> PuzzlesController | None:
        puzzles = self._to_practise()[:MOST_PRACTICE]
        return PuzzlesController(puzzles, is_practice=True) if puzzles else None

    def follow_progress(self) -> None:
        self.refresh()

    @action("refresh")
    def _refresh(self, _gesture: Gesture) -> None:
        self.announce_progress()

    @action("mark")
    def _mark(self, gesture: Gesture) -> None:
        self._tick_fault, done = "", gesture.get("done")
        for lesson in self._all:
            if _link(lesson) == gesture.get("link") and isinstance(done, bool):
                try:
                    lesson.mark(progress().standings(), done=done)
                except StoreError as error:
                    self._tick_fault = str(error)
        self.announce_progress()

    @action("practise", "close")
    def _show_practice(self, gesture: Gesture) -> None:
        """Only ever at the learner's asking, so that no puzzle in progress is taken away."""
        if gesture["action"] == "close" or self._has_new_practice():
            self._practice = None if gesture["action"] == "close" else self.new_practice()
            self.publish(practice=self._practice)
        self.refresh()

    def _to_practise(self) -> list[Keyed]:
        return self._syllabus.practice(progress().standings(), preferences().read())

    def _has_new_practice(self) -> bool:
        """Whether an idea is owed that the puzzles on show cannot settle."""
        covered = set()
        if self._practice:
            themes = self._practice.open_themes()
            covered = {p.theme or key for key, p in self._practice.puzzles if p.theme in themes}
        next_set = self._to_practise()[:MOST_PRACTICE]
        return any((puzzle.theme or key) not in covered for key, puzzle in next_set)

    def refresh(self) -> None:
        self.publish(_view=self._foot(self._here) if self._here else self._map())

    def as_html(self) -> str:
        """For code hosts, where no widget runs."""
        if self._here:
            return render("course.foot", self._foot(self._here))
        return render("course.map", self._map(), self._notes())

    def as_text(self) -> str:
        if self._here:
            following = self._foot(self._here)["following"]
            return one_line(f"Next: {following['title']}") if following else "The end."
        course = self._map()
        lines = [course["title"], course["headline"]]
        for number, stop in enumerate(course["lessons"], 1):
            facts = ", ".join(filter(None, (stop["length"], stop["score"], stop["state"])))
            lines.append(f"{number:>2}. {stop['title']}" + (f" ({facts})" if facts else ""))
        lines += [f"Annotated game: {stop['title']}" for stop in course["games"]]
        return "\n".join(map(one_line, [*lines, *self._notes()]))

    def _notes(self) -> list[str]:
        owed = _ideas(self._to_practise())
        return [*self._faults(), *([f"To practise: {owed}."] if owed else [])]

    def _faults(self) -> list[str]:
        return [*map(showable, self._here.faults if self._here else self._syllabus.faults())]

    def _warning(self) -> str:
        fault = progress().fault or self._tick_fault
        unkept = [f"Your progress is not being kept: {fault}."] if fault else []
        return " ".join([*unkept, *self._faults()])

    def _about_practice(self) -> PracticeOffer:
        owed = _ideas(self._to_practise())
        offer: Offer | None = None
        if self._has_new_practice():
            offer = {"action": "practise", "label": "New puzzles" if self._practice else "Practise"}
        elif self._practice:
            offer = {"action": "close", "label": "Close"}
        about = f"Waiting for you: {owed}. Solve a puzzle here at first try to clear its idea."
        return {"text": about if owed else NOTHING_MISSED, "offer": offer}

    def _map(self) -> MapView:
        course, standings, choices = self._syllabus, progress().standings(), preferences().read()
        done = {lesson for lesson in self._all if lesson.is_done(standings, choices)}
        coming = course.next_lesson(done)

        def stop(lesson: Lesson) -> Stop:
            solved, total = len(lesson.solved(standings)), len(lesson.puzzles)
            puzzles = counted(total, "puzzle")  # a saved picture of the map must not say "0 solved"
            return {
                **_stop(lesson, done=lesson in done, is_next=lesson is coming),
                "score": f"{solved} of {total} solved" if solved else puzzles if total else "",
            }

        total = len({item.key for lesson in course.lessons for item in lesson.puzzles})
        solved = len({item.key for lesson in course.lessons for item in lesson.solved(standings)})
        finished = len(done.intersection(course.lessons))
        lessons, puzzles = counted(len(course.lessons), "lesson"), counted(total, "puzzle")
        headline = f"{lessons} and {puzzles}."
        if solved or finished:
            headline = f"{finished} of {lessons} done, and {solved} of {puzzles} solved."
        return {
            "title": showable(course.title),
            "headline": headline,
            "share": finished / len(course.lessons),
            "lessons": [*map(stop, course.lessons)],
            "games": [*map(stop, course.games)],
            "practice": self._about_practice(),
            "warning": self._warning(),
        }

    def _foot(self, lesson: Lesson) -> FootView:
        standings = progress().standings()
        done, left = lesson.is_done(standings, preferences().read()), lesson.ideas_left(standings)
        about = "Tick it when you have finished."
        if lesson.is_earned(standings):
            about = "You have solved a puzzle on each of its ideas."
        elif done:
            about = "You ticked it yourself."
        elif left:
            about = f"Tick it yourself, or solve a puzzle on each idea left: {_ideas(left)}."
        place = self._all.index(lesson)
        return {
            "here": _stop(lesson, done=done),
            "about": about,
            "following": next(map(_stop, self._all[place + 1 :]), None),
            "home": _link(self._all[0]) if place else None,
            "warning": self._warning(),
        }


def _stop(lesson: Lesson, *, done: bool = False, is_next: bool = False) -> Stop:
    return {
        "title": showable(lesson.title),
        "link": _link(lesson),
        "summary": showable(lesson.summary),
        "length": f"{lesson.minutes} min" if lesson.minutes else "",
        "score": "",
        "state": "done" if done else "next" if is_next else "",
    }


def _ideas(puzzles: list[Keyed]) -> str:
    """Their themes in words, or "" for none."""
    names = (theme_title(p.theme) or p.title or "Untitled puzzle" for _, p in puzzles)
    return listed([f"“{showable(name)}”" for name in dict.fromkeys(names)]) if puzzles else ""


def _link(lesson: Lesson) -> str:
    """A notebook's links start from its own folder, which is where its kernel runs."""
    file = lesson.file
    with suppress(ValueError):  # on another drive
        file = Path(os.path.relpath(file))
    return quote(file.as_posix(), errors="replace")
