"""Which of a course's files go on its site. Learners' work and names never do."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from ..controllers.syllabus import FILE_NAME, PLAY, read_course
from ..engine.errors import RecordError
from ..export import KERNEL_SPEC
from ..files import decode, read_bytes, visible_in
from ..store.hand_in import is_hand_in
from ..views.picture import WIDGET_VIEW
from .packages import SiteError

_OUR_FIRST = "01-start-here.ipynb"
_RANKING, _KEY = b'<div class="sw-ranking">', b'<div class="key">'
_SIGNED = re.compile(rb"(?m)^Player: .*\nTime: [0-9]+ min [0-9]+ s\r?\nHelp: ")
MARK = ".solitaire-site"
"""Says that a folder is a site of ours, and may be replaced."""
MOST_BYTES = 50_000_000


class Contents(NamedTuple):
    title: str
    first_lesson: str
    has_assignments: bool
    files: dict[str, bytes]
    notes: list[str]
    """A sentence on each thing that is left out."""

    def notebooks(self) -> dict[str, bytes]:
        """Without their outputs, which Python has no use for."""
        found = {n: json.loads(data) for n, data in self.files.items() if n.endswith(".ipynb")}
        for cell in (cell for notebook in found.values() for cell in _code_cells(notebook)):
            cell["outputs"] = []
        return {name: json.dumps(notebook).encode() for name, notebook in found.items()}


def contents_of(folder: Path, shipped: Path) -> Contents:
    """Raises SiteError or RecordError."""
    if not (folder / FILE_NAME).is_file():
        raise SiteError(f"{folder} has no {FILE_NAME}, so it is not a course.")
    course = read_course(folder)
    if faults := course.faults():
        raise SiteError(faults[0])
    lessons = [lesson.file.resolve() for lesson in course.lessons]
    if outside := [file for file in lessons if not file.is_relative_to(folder)]:
        raise SiteError(f"the lesson {outside[0]} is outside the course's folder.")
    first = lessons[0].relative_to(folder).as_posix()
    files = {
        PLAY: (shipped / PLAY).read_bytes().replace(_OUR_FIRST.encode(), quote(first).encode())
    }
    for path in visible_in(folder):
        if not (_is_in_a_site(path, folder) or "__pycache__" in path.parts):
            files[path.relative_to(folder).as_posix()] = read_bytes(path, MOST_BYTES)
    files, notes = _publishable(files, shipped)
    for name in (file.relative_to(folder).as_posix() for file in lessons):
        if name not in files:
            raise SiteError(f"the lesson {name} reads learners' work, or is in a folder with it.")
    return Contents(course.title, first, bool(course.assignments), files, notes)


def _publishable(files: dict[str, bytes], shipped: Path) -> tuple[dict[str, bytes], list[str]]:
    private, kept = _private(files, shipped), {}
    notes = [f"Left out {name}: learners' work is not published." for name in private]
    for name, data in files.items():
        if any(Path(name).is_relative_to(each) for each in private):
            continue
        if name.endswith(".html") and _KEY in data:
            notes.append(f"Left out {name}: it has a worksheet's key.")
        elif not name.endswith(".ipynb"):
            kept[name] = data
        else:
            notebook, ours = _for_the_site(name, data), _ours(name, shipped)
            if data != ours and _reads_work(notebook, private):
                verb = "Used our own copy of" if ours else "Left out"
                notes.append(f"{verb} {name}: it can show a class's work, and so their names.")
                notebook = _for_the_site(name, ours) if ours else {}
            if notebook:
                kept[name] = json.dumps(notebook).encode()
    return kept, notes


def _is_in_a_site(path: Path, folder: Path) -> bool:
    return any((each / MARK).exists() for each in path.parents if each.is_relative_to(folder))


def _ours(name: str, shipped: Path) -> bytes:
    return (shipped / name).read_bytes() if (shipped / name).is_file() else b""


def _reads_work(notebook: dict[str, Any], private: list[str]) -> bool:
    code = "".join(cell["source"] for cell in _code_cells(notebook))
    return "rank(" in code or any(mark + name in code for name in private for mark in "\"'")


def _private(files: dict[str, bytes], shipped: Path) -> list[str]:
    """Each signed game, and each hand-in and ranking with the whole folder that it is in."""
    found = set()
    for name, data in files.items():
        is_ranking = name.endswith(".html") and _RANKING in data
        if (is_ranking or is_hand_in(data)) and data != _ours(name, shipped):  # ours are made up
            found.add(name.rpartition("/")[0] or name)
        if is_ranking:
            found.update(n for n in files if "/" not in n + name and n.endswith(".csv"))
        if _SIGNED.search(data[:2000]) and b"Goal:" not in data:
            found.add(name)
    return sorted(n for n in found if not any(Path(n).parent.is_relative_to(o) for o in found))


def _for_the_site(name: str, data: bytes) -> dict[str, Any]:
    """A notebook gets the site's kernel, pictures for its widgets, and trust to show them."""
    try:
        notebook: dict[str, Any] = json.loads(decode(data))
        notebook["metadata"].pop("widgets", None)
        notebook["metadata"]["kernelspec"] = KERNEL_SPEC
        for cell in _code_cells(notebook):
            cell["source"], cell["metadata"]["trusted"] = "".join(cell["source"]), True
            for output in cell["outputs"]:
                output.get("data", {}).pop(WIDGET_VIEW, None)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise RecordError(f"{name} is not a notebook that can be read.") from error
    return notebook


def _code_cells(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
