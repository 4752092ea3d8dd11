"""The map of a course, from its course.toml, and how far the learner has come."""

from __future__ import annotations

import tomllib
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.errors import RecordError, listed, quoted
from ..records import load
from .progress import RESULTS, SOLVED, Standing, Standings
from .puzzle_sets import Keyed, gather

FILE_NAME = "course.toml"
PRACTICE_FOR_A_THEME, MOST_PRACTICE = 2, 10
_MOST_BYTES = 100_000
_FIELDS = {"file": str, "title": str, "summary": str, "minutes": int, "puzzles": list}
_KINDS = {str: "text in quotes", int: "a whole number", list: 'a list such as ["puzzles/reveal"]'}


class Lesson(NamedTuple):
    file: Path
    title: str
    summary: str = ""
    minutes: int = 0
    puzzles: tuple[Keyed, ...] = ()
    fault: str = ""
    """Why some of its puzzles cannot be read."""


class Syllabus(NamedTuple):
    title: str
    lessons: list[Lesson]
    games: list[Lesson]

    def done(self, standings: Standings) -> list[bool]:
        """A lesson with no puzzles is done once a later one is begun."""
        marks = [[key in standings for key, _ in lesson.puzzles] for lesson in self.lessons]
        return [
            not lesson.fault
            and (_is_learnt(lesson, standings) if lesson.puzzles else any(map(any, marks[number:])))
            for number, lesson in enumerate(self.lessons)
        ]

    def next_lesson(self, standings: Standings) -> Lesson | None:
        """The first with puzzles to solve, or else whatever else is not done."""
        left = [
            lesson
            for lesson, done in zip(self.lessons, self.done(standings), strict=True)
            if not done
        ]
        return next((lesson for lesson in left if lesson.puzzles), left[0] if left else None)

    def practice(self, standings: Standings) -> list[Keyed]:
        """Puzzles on each theme that was missed: new ones first, and the missed ones last."""

        def staleness(item: Keyed) -> tuple[bool, int]:
            standing = standings.get(item.key, Standing())
            return standing.owed, RESULTS.index(standing.result)

        owed = {standing.theme for standing in standings.values() if standing.owed} - {""}
        themes = defaultdict(list)
        for item in {i.key: i for lesson in self.lessons for i in lesson.puzzles}.values():
            if item.puzzle.theme in owed:
                themes[item.puzzle.theme].append(item)
        chosen = []
        for items in themes.values():
            others = [item for item in items if not staleness(item)[0]]
            chosen.append(sorted(others or items, key=staleness))
        rounds = range(PRACTICE_FOR_A_THEME)  # themes take turns, so that none is given away
        return [each[n] for n in rounds for each in chosen if n < len(each)][:MOST_PRACTICE]


def solved_in(lesson: Lesson, standings: Standings) -> int:
    return sum(standings.get(key, Standing()).result in SOLVED for key, _ in lesson.puzzles)


def _is_learnt(lesson: Lesson, standings: Standings) -> bool:
    """Whether a puzzle on each theme is solved, and each that has no theme."""
    topics = {key: puzzle.theme or key for key, puzzle in lesson.puzzles}
    solved = (key for key in topics if standings.get(key, Standing()).result in SOLVED)
    return {topics[key] for key in solved} == set(topics.values())


def read_course(path: Path) -> Syllabus:
    """From a course.toml or its folder. Raises RecordError."""
    file = path / FILE_NAME if path.is_dir() else path
    try:
        with file.open("rb") as stream:
            data = stream.read(_MOST_BYTES + 1)
        if len(data) > _MOST_BYTES:
            raise RecordError(f"It is longer than {_MOST_BYTES:,} bytes.")
        encoding = "utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig"
        text = data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        return _syllabus(tomllib.loads(text), file.parent)
    except FileNotFoundError:
        raise RecordError(f"There is no file '{file.absolute()}' to map the course.") from None
    except OSError as error:
        raise RecordError(f"'{file}' cannot be read: {error.strerror or error}.") from error
    except UnicodeDecodeError:
        raise RecordError(f"'{file}' is not UTF-8 text. Save it again as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise RecordError(f"In '{file}': {error}") from None


def _syllabus(table: dict[str, Any], folder: Path) -> Syllabus:
    lessons = table.get("lesson")
    if not (lessons and isinstance(lessons, list) and all(type(e) is dict for e in lessons)):
        raise RecordError("Begin each lesson with a line [[lesson]].")
    _check({**table, "lesson": []}, {"title": str, "games": str, "lesson": list}, "The course")
    games = sorted((folder / table["games"]).glob("[!.]*.ipynb")) if "games" in table else []
    return Syllabus(
        table.get("title", "The course"),
        [_lesson(entry, number, folder) for number, entry in enumerate(lessons, 1)],
        [Lesson(file, _game_title(file)) for file in games],
    )


def _check(entry: dict[str, Any], fields: dict[str, Any], owner: str) -> None:
    for name, value in entry.items():
        if name not in fields:
            raise RecordError(f"{owner} has {quoted(name)}. Use {listed([*fields], 'or')}.")
        wrong_item = type(value) is list and not all(type(item) is str for item in value)
        if type(value) is not fields[name] or wrong_item:
            raise RecordError(f"{owner} needs {_KINDS[fields[name]]} for {name}.")


def _lesson(entry: dict[str, Any], number: int, folder: Path) -> Lesson:
    _check(entry, _FIELDS, f"Lesson {number}")
    if not (entry.get("file") and entry.get("title")):
        raise RecordError(f"Lesson {number} needs a file and a title.")
    puzzles: dict[str, Keyed] = {}
    fault = ""
    for name in entry.get("puzzles", ()):  # one bad record must not hide the map
        try:
            puzzles |= {item.key: item for item in gather([folder / name])}
        except RecordError as error:
            fault = str(error) if (folder / name).exists() else f"'{name}' is missing."
    about = entry["title"], entry.get("summary", ""), entry.get("minutes", 0)
    return Lesson(folder / entry["file"], *about, tuple(puzzles.values()), fault)


def _game_title(notebook: Path) -> str:
    """That of the record beside it, or else its name."""
    with suppress(RecordError):
        for name, text in load(notebook.with_suffix(".sol")).headers.items():
            if name.casefold() == "title" and text:
                return text
    return notebook.stem.replace("-", " ").capitalize()
