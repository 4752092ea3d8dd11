"""The map of a course, from its course.toml, and how far the learner has come."""

import os
import re
import tomllib
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, get_args, get_origin

from ..engine.errors import RecordError, listed, quoted
from ..engine.tree import GameTree
from ..files import decode, read_bytes
from ..puzzles.sets import Keyed, gather
from ..records import load
from ..store.preferences import Choice, preferences
from ..store.progress import SOLVED, Standings
from . import assignments
from .assignments import Assignment

FILE_NAME = "course.toml"
PLAY = "play.ipynb"
"""The page on which a link to a deal opens."""
_MOST_BYTES = 100_000
_HOW_TO_WRITE = 'Text goes in "straight quotes", and true and false in small letters.'
_FIELDS = {"file": str, "title": str, "summary": str, "minutes": int, "puzzles": list[str]}
_SECTIONS = list[dict]  # type: ignore[type-arg]
_COURSE = {"title": str, "games": str, "lesson": _SECTIONS, "assignment": _SECTIONS}
_KINDS = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false, without quotes,",
    list[str]: 'a list such as ["puzzles/reveal"]',
    list[int]: "a list such as [11, 14]",
    _SECTIONS: "double brackets, as in [[assignment]],",
}


class Puzzles(NamedTuple):
    found: tuple[Keyed, ...]
    faults: list[str]
    """Why any others cannot be read."""


def _read_puzzles(folder: Path, sources: Iterable[str]) -> Puzzles:
    found: dict[str, Keyed] = {}
    faults = []
    for name in sources:  # one bad record must not hide the map
        path = folder / name
        try:
            found |= {item.key: item for item in gather([path])}
        except RecordError as error:
            faults.append(str(error) if os.path.exists(path) else _missing(name))  # noqa: PTH110
    return Puzzles(tuple(found.values()), faults)


class Lesson:
    """A lesson or an annotated game. Puzzles are slow to read, so they wait until needed."""

    def __init__(self, folder: Path, entry: dict[str, Any], course: str) -> None:
        self.file: Path = folder / entry["file"]
        self.title: str = entry["title"]
        self.summary: str = entry.get("summary", "")
        self.minutes: int = entry.get("minutes", 0)
        self._folder, self._name, self._sources = folder, entry["file"], entry.get("puzzles", ())
        self._tick = f"done: {course}/{entry['file']}"
        """The name of the preference that holds the learner's own tick. It must never change."""

    @cached_property
    def _read(self) -> Puzzles:
        return _read_puzzles(self._folder, self._sources)

    @property
    def puzzles(self) -> tuple[Keyed, ...]:
        return self._read.found

    @property
    def faults(self) -> list[str]:
        """A sentence for each thing that it names and that cannot be used."""
        is_there = os.path.isfile(self.file)  # noqa: PTH113 (Path's own raises on a name too long)
        return [_missing(self._name)] * (not is_there) + self._read.faults

    def solved(self, standings: Standings) -> list[Keyed]:
        return [p for p in self.puzzles if standings.get(p.key) in SOLVED]

    def ideas_left(self, standings: Standings) -> list[Keyed]:
        """A puzzle for each theme of which none is solved. One with no theme is its own idea."""
        ideas = {item.puzzle.theme or item.key: item for item in self.puzzles}
        for item in self.solved(standings):
            ideas.pop(item.puzzle.theme or item.key, None)
        return [*ideas.values()]

    def is_earned(self, standings: Standings) -> bool:
        puzzles, faults = self._read
        return bool(puzzles) and not faults and not self.ideas_left(standings)

    def is_done(self, standings: Standings, choices: Mapping[str, Choice]) -> bool:
        tick = choices.get(self._tick)
        return tick if isinstance(tick, bool) else self.is_earned(standings)

    def mark(self, standings: Standings, *, done: bool) -> None:
        """Taking back one's own tick leaves it to the puzzles again. Raises StoreError."""
        preferences().keep(self._tick, "" if done == self.is_earned(standings) else done)


@dataclass(frozen=True)
class Syllabus:
    title: str
    lessons: list[Lesson]
    games: list[Lesson]
    games_fault: str
    assignments: list[Assignment]
    folder: Path

    @cached_property
    def _assigned(self) -> dict[Assignment, Puzzles]:
        return {each: _read_puzzles(self.folder, each.puzzles) for each in self.assignments}

    def puzzles_of(self, assignment: Assignment) -> Puzzles:
        return self._assigned.get(assignment, Puzzles((), []))

    def faults(self) -> list[str]:
        parts: list[Lesson | Puzzles] = [*self.lessons, *self._assigned.values()]
        found = [fault for part in parts for fault in part.faults]
        return [*filter(None, dict.fromkeys([*found, self.games_fault]))]

    def next_lesson(self, done: Collection[Lesson]) -> Lesson | None:
        """The one after the furthest that is done; else one passed over, with puzzles if any."""
        furthest = max((n for n, lesson in enumerate(self.lessons) if lesson in done), default=None)
        onward = [] if furthest is None else self.lessons[furthest + 1 :]
        left = [lesson for lesson in self.lessons if lesson not in done]
        return next(iter(onward or [lesson for lesson in left if lesson.puzzles] or left), None)


def course_of(notebook: Path) -> tuple[Syllabus, Lesson]:
    """The course in a notebook's folder or the nearest above it, and the notebook's place in it."""
    notebook = notebook.absolute()
    folders = (folder for folder in notebook.parents if (folder / FILE_NAME).is_file())
    course = read_course(next(folders, notebook.parent) / FILE_NAME)
    for lesson in (*course.lessons, *course.games):
        if lesson.file.resolve() == notebook.resolve():
            return course, lesson
    raise RecordError(f"{FILE_NAME} does not list {quoted(notebook.name)}.")


def read_course(path: Path) -> Syllabus:
    """From a course.toml or its folder. Raises RecordError."""
    file = path / FILE_NAME if path.is_dir() else path
    data = read_bytes(file, _MOST_BYTES)
    try:
        return _syllabus(*_parsed(data), file.parent)
    except (ValueError, OSError, RecursionError) as error:
        raise RecordError(f"In '{file}': {error}") from None


def assignment_of(tree: GameTree) -> Assignment | None:
    """The one that this game counts for, in the course of the working folder."""
    with suppress(ValueError, RecursionError):  # the course page says what is wrong
        for assignment in _parsed(read_bytes(FILE_NAME, _MOST_BYTES))[1]:
            if assignment.sets(tree) and not assignment.broken_by(tree):
                return assignment
    return None


@lru_cache(maxsize=1)
def _parsed(data: bytes) -> tuple[dict[str, Any], list[Assignment]]:
    text = _tidied(decode(data))
    try:
        table = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        numbers = re.findall(r"at line ([0-9]+)", str(error))
        lines = [f" It reads {quoted(text.split(chr(10))[int(n) - 1].strip())}." for n in numbers]
        raise RecordError(f"{error}.{''.join(lines)} {_HOW_TO_WRITE}") from None
    lessons = table.get("lesson")
    if not (lessons and isinstance(lessons, list) and all(type(e) is dict for e in lessons)):
        raise RecordError("Begin each lesson with a line [[lesson]].")
    _check(table, _COURSE, "The course")
    for number, entry in enumerate(lessons, 1):
        _check(entry, _FIELDS, f"Lesson {number}")
        if not (entry.get("file") and entry.get("title")):
            raise RecordError(f"Lesson {number} needs a file and a title.")
    for number, entry in enumerate(table.get("assignment", ()), 1):
        _check(entry, assignments.FIELDS, f"Assignment {number}")
    return table, assignments.assignments_from(table.get("assignment", []))


def _tidied(text: str) -> str:
    """Without what copying from a web page adds: a code fence, and no-break spaces round keys."""
    text = re.sub(r"(?m)^```\w*$", "", re.sub(r"\r\n?", "\n", text))
    return re.sub(r"(?m)^[\w \xa0]*=[ \xa0]*", lambda key: key[0].replace("\xa0", " "), text)


def _syllabus(table: dict[str, Any], assigned: list[Assignment], folder: Path) -> Syllabus:
    title, name = table.get("title", "The course"), table.get("games", "")
    files = sorted((folder / name).glob("[!.]*.ipynb")) if name else []
    games = [{"file": f"{name}/{file.name}", "title": _game_title(file)} for file in files]
    no_games = f"{FILE_NAME} names {name!r} for its games, but that is not a folder of notebooks."
    return Syllabus(
        title,
        [Lesson(folder, entry, title) for entry in table["lesson"]],
        [Lesson(folder, entry, title) for entry in games],
        no_games if name and not games else "",
        assigned,
        folder,
    )


def _missing(name: str) -> str:
    return f"{FILE_NAME} names {name!r}, which is missing."


def _check(entry: dict[str, Any], fields: dict[str, Any], owner: str) -> None:
    for name, value in entry.items():
        if name not in fields:
            raise RecordError(f"{owner} has {quoted(name)}. Use {listed([*fields], 'or')}.")
        kind, items = fields[name], value if type(value) is list else ()
        has_wrong_item = any(type(item) not in get_args(kind) for item in items)
        if type(value) is not (get_origin(kind) or kind) or has_wrong_item:
            raise RecordError(f"{owner} needs {_KINDS[kind]} for {name}.")


def _game_title(notebook: Path) -> str:
    """That of the record beside it, or else its name."""
    with suppress(RecordError):
        for name, text in load(notebook.with_suffix(".sol")).headers.items():
            if name.casefold() == "title" and text:
                return text
    return notebook.stem.replace("-", " ").capitalize()
