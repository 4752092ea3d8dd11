"""The map of a course with practice on what was missed, and the foot of each lesson."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from ..engine.errors import listed
from ..puzzles.sets import Keyed
from ..records.comments import showable
from ..store.database import StoreError
from ..store.preferences import preferences
from ..store.progress import Standings, progress
from ..views.course_map import CourseMap, Foot, Stop
from ..views.messages import Offer, PracticeOffer
from ..views.words import counted
from .base import Controller, action
from .gestures import Gesture
from .puzzle_view import theme_title
from .puzzles import PuzzlesController
from .syllabus import Lesson, course_of, read_course

NOTHING_MISSED = (
    "Nothing to practise just now. When you miss a puzzle in a lesson, "
    "others on the same idea will wait for you here."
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
        puzzles = self._to_practise()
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
            if _stop(lesson).href == gesture.get("link") and isinstance(done, bool):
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
        return self._syllabus.practice(progress().standings())

    def _has_new_practice(self) -> bool:
        """Whether a theme is owed that the puzzles on show cannot settle."""
        covered = self._practice.open_themes() if self._practice else set()
        return any(item.puzzle.theme not in covered for item in self._to_practise())

    def refresh(self) -> None:
        described, fault = self.described(), progress().fault or self._tick_fault
        warning = fault and f"Your progress is not being kept: {fault}."
        if isinstance(described, Foot):
            self.publish(_view=described.for_page(warning))
        else:
            self.publish(_view=described.for_page(self._about_practice(), warning))

    def _about_practice(self) -> PracticeOffer:
        owed = _ideas(self._to_practise())
        offer: Offer | None = None
        if self._has_new_practice():
            offer = {"action": "practise", "label": "New puzzles" if self._practice else "Practise"}
        elif self._practice:
            offer = {"action": "close", "label": "Close"}
        about = f"Waiting for you: {owed}. Solve one at first try, and its idea leaves this list."
        return {"text": showable(about) if owed else NOTHING_MISSED, "offer": offer}

    def described(self) -> CourseMap | Foot:
        standings = progress().standings()
        return self._foot(self._here, standings) if self._here else self._map(standings)

    def _map(self, standings: Standings) -> CourseMap:
        course, choices = self._syllabus, preferences().read()
        done = {lesson for lesson in self._all if lesson.is_done(standings, choices)}
        coming = course.next_lesson(done)

        def stop(lesson: Lesson) -> Stop:
            solved, total = len(lesson.solved(standings)), len(lesson.puzzles)
            puzzles = counted(total, "puzzle")  # a saved picture of the map must not say "0 solved"
            return _stop(lesson)._replace(
                score=f"{solved} of {total} solved" if solved else puzzles if total else "",
                state="done" if lesson in done else "next" if lesson is coming else "",
            )

        total = len({item.key for lesson in course.lessons for item in lesson.puzzles})
        solved = len({item.key for lesson in course.lessons for item in lesson.solved(standings)})
        finished = len(done.intersection(course.lessons))
        lessons, puzzles = counted(len(course.lessons), "lesson"), counted(total, "puzzle")
        headline = f"{lessons} and {puzzles}."
        if solved or finished:
            headline = f"{finished} of {lessons} done, and {solved} of {puzzles} solved."
        owed = _ideas(course.practice(standings))
        return CourseMap(
            course.title,
            headline,
            finished / len(course.lessons),
            [*map(stop, course.lessons)],
            [*map(stop, course.games)],
            [f"To practise: {owed}."] if owed else [],
        )

    def _foot(self, lesson: Lesson, standings: Standings) -> Foot:
        done, left = lesson.is_done(standings, preferences().read()), lesson.ideas_left(standings)
        about = "Tick it when you have finished."
        if lesson.is_earned(standings):
            about = "You have solved a puzzle on each of its ideas."
        elif done:
            about = "You ticked it yourself."
        elif left:
            about = f"Tick it yourself, or solve a puzzle on each idea left: {_ideas(left)}."
        place = self._all.index(lesson)
        return Foot(
            _stop(lesson)._replace(state="done" if done else ""),
            about,
            next(map(_stop, self._all[place + 1 :]), None),
            _stop(self._all[0]) if place else None,
        )


def _stop(lesson: Lesson) -> Stop:
    return Stop(
        lesson.title,
        _from_here(lesson.file),
        f"{lesson.summary} {lesson.fault}".strip(),
        f"{lesson.minutes} min" if lesson.minutes else "",
    )


def _ideas(puzzles: list[Keyed]) -> str:
    """Their themes in words, or "" for none."""
    names = (theme_title(p.theme) or p.title or "Untitled puzzle" for _, p in puzzles)
    return listed([f"“{name}”" for name in dict.fromkeys(names)]) if puzzles else ""


def _from_here(file: Path) -> str:
    """A notebook's links start from its own folder, which is where its kernel runs."""
    with suppress(ValueError):  # on another drive
        return Path(os.path.relpath(file)).as_posix()
    return file.as_posix()
