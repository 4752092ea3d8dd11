"""The start page: the map of the course, and practice on what was missed."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from ..engine.errors import listed
from ..store.course import Lesson, read_course, solved_in
from ..store.progress import SOLVED, progress
from ..views.course_map import CourseMap, Stop, text
from ..views.words import counted
from .puzzle import PracticeSet, Puzzle
from .puzzle_page import theme_title

_NOTHING_MISSED = (
    "Nothing to practise just now. When you miss a puzzle in a lesson, "
    "others on the same idea will wait for you here."
)


class Remark:
    """A sentence that shows as prose in a notebook."""

    def __init__(self, sentence: str) -> None:
        self._sentence = sentence

    def __repr__(self) -> str:
        return self._sentence

    def _repr_html_(self) -> str:
        return f"<p>{text(self._sentence)}</p>"


class Course:
    """The lessons in a course.toml, or in the one in a folder, with your progress."""

    def __init__(self, path: str | os.PathLike[str] = ".") -> None:
        self._syllabus = read_course(Path(path))

    def practice(self) -> Puzzle | Remark:
        """Other puzzles on the themes that you missed, or a sentence if there are none."""
        puzzles = self._syllabus.practice(progress().standings())
        return PracticeSet(puzzles) if puzzles else Remark(_NOTHING_MISSED)

    def _map(self) -> CourseMap:
        course, results = self._syllabus, progress()
        standings = results.standings()
        done, coming = course.done(standings), course.next_lesson(standings)

        def stop(lesson: Lesson, is_done: bool) -> Stop:
            total = len(lesson.puzzles)
            return Stop(
                lesson.title,
                _from_here(lesson.file),
                f"{lesson.summary} {lesson.fault}".strip(),
                f"{lesson.minutes} min" if lesson.minutes else "",
                f"{solved_in(lesson, standings)} of {total} solved" if total else "",
                "done" if is_done else "next" if lesson is coming else "",
            )

        keys = {key for lesson in course.lessons for key, _ in lesson.puzzles}
        solved = sum(standings[key].result in SOLVED for key in keys & standings.keys())
        headline = f"{counted(len(course.lessons), 'lesson')} and {counted(len(keys), 'puzzle')}."
        notes = ["Run this cell again to bring your progress up to date."]
        if solved:
            lessons = counted(sum(done), "lesson")
            headline = (
                f"You have solved {solved} of {counted(len(keys), 'puzzle')}. {lessons} done."
            )
        if themes := dict.fromkeys(item.puzzle.theme for item in course.practice(standings)):
            notes.insert(0, f"To practise: {listed([f'“{theme_title(t)}”' for t in themes])}.")
        if results.fault:
            notes.insert(0, f"Your results are not being kept: {results.fault}.")
        return CourseMap(
            course.title,
            headline,
            solved / max(len(keys), 1),
            [*map(stop, course.lessons, done)],
            [stop(game, False) for game in course.games],
            notes,
        )

    def __repr__(self) -> str:
        return self._map().as_text()

    def _repr_html_(self) -> str:
        return self._map().as_html()


def _from_here(file: Path) -> str:
    """A notebook's links start from its own folder, which is where its kernel runs."""
    with suppress(ValueError):  # on another drive
        return Path(os.path.relpath(file)).as_posix()
    return file.as_posix()
