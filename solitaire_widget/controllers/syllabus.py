"""The map of a course, from its course.toml, and how far the learner has come."""

import os
import re
import tomllib
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from ..engine.errors import RecordError, listed, quoted
from ..files import decode, read_bytes
from ..puzzles.sets import Keyed, gather
from ..records import load
from ..store.preferences import Choice, preferences
from ..store.progress import SOLVED, Standings

FILE_NAME = "course.toml"
_MOST_BYTES = 100_000
_FIELDS = {"file": str, "title": str, "summary": str, "minutes": int, "puzzles": list}
_KINDS = {str: "text in quotes", int: "a whole number", list: 'a list such as ["puzzles/reveal"]'}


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
    def _read(self) -> tuple[tuple[Keyed, ...], list[str]]:
        """Its puzzles, and why any others cannot be read."""
        found: dict[str, Keyed] = {}
        faults = []
        for name in self._sources:  # one bad record must not hide the map
            path = self._folder / name
            try:
                found |= {item.key: item for item in gather([path])}
            except RecordError as error:
                faults.append(str(error) if os.path.exists(path) else _missing(name))  # noqa: PTH110
        return tuple(found.values()), faults

    @property
    def puzzles(self) -> tuple[Keyed, ...]:
        return self._read[0]

    @property
    def faults(self) -> list[str]:
        """A sentence for each thing that it names and that cannot be used."""
        is_there = os.path.isfile(self.file)  # noqa: PTH113 (Path's own raises on a name too long)
        return self._read[1] if is_there else [_missing(self._name), *self._read[1]]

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


class Syllabus(NamedTuple):
    title: str
    lessons: list[Lesson]
    games: list[Lesson]
    games_fault: str

    def faults(self) -> list[str]:
        found = [fault for lesson in self.lessons for fault in lesson.faults]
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
        return _syllabus(tomllib.loads(_tidied(decode(data))), file.parent)
    except (ValueError, OSError, RecursionError) as error:
        raise RecordError(f"In '{file}': {error}") from None


def _tidied(text: str) -> str:
    """Without what copying from a web page adds: a code fence, and no-break spaces round keys."""
    text = re.sub(r"(?m)^```\w*$", "", re.sub(r"\r\n?", "\n", text))
    return re.sub(r"(?m)^[\w \xa0]*=[ \xa0]*", lambda key: key[0].replace("\xa0", " "), text)


def _syllabus(table: dict[str, Any], folder: Path) -> Syllabus:
    lessons = table.get("lesson")
    if not (lessons and isinstance(lessons, list) and all(type(e) is dict for e in lessons)):
        raise RecordError("Begin each lesson with a line [[lesson]].")
    _check({**table, "lesson": []}, {"title": str, "games": str, "lesson": list}, "The course")
    for number, entry in enumerate(lessons, 1):
        _check(entry, _FIELDS, f"Lesson {number}")
        if not (entry.get("file") and entry.get("title")):
            raise RecordError(f"Lesson {number} needs a file and a title.")
    title, name = table.get("title", "The course"), table.get("games", "")
    files = sorted((folder / name).glob("[!.]*.ipynb")) if name else []
    games = [{"file": f"{name}/{file.name}", "title": _game_title(file)} for file in files]
    no_games = f"{FILE_NAME} names {name!r} for its games, but that is not a folder of notebooks."
    return Syllabus(
        title,
        [Lesson(folder, entry, title) for entry in lessons],
        [Lesson(folder, entry, title) for entry in games],
        no_games if name and not games else "",
    )


def _missing(name: str) -> str:
    return f"{FILE_NAME} names {name!r}, which is missing."


def _check(entry: dict[str, Any], fields: dict[str, Any], owner: str) -> None:
    for name, value in entry.items():
        if name not in fields:
            raise RecordError(f"{owner} has {quoted(name)}. Use {listed([*fields], 'or')}.")
        wrong_item = type(value) is list and not all(type(item) is str for item in value)
        if type(value) is not fields[name] or wrong_item:
            raise RecordError(f"{owner} needs {_KINDS[fields[name]]} for {name}.")


def _game_title(notebook: Path) -> str:
    """That of the record beside it, or else its name."""
    with suppress(RecordError):
        for name, text in load(notebook.with_suffix(".sol")).headers.items():
            if name.casefold() == "title" and text:
                return text
    return notebook.stem.replace("-", " ").capitalize()
