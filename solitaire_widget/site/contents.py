"""Which of a course's files go on its site. Learners' work and names never do."""

import json
import re
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from ..controllers.syllabus import FILE_NAME, PLAY, read_course
from ..engine.errors import RecordError
from ..files import decode, read_bytes, visible_in
from ..store.hand_in import is_hand_in
from ..views.picture import WIDGET_VIEW
from .packages import SiteError

_OUR_FIRST = "01-start-here.ipynb"
_RANKING = '<div class="sw-ranking">'
_SIGNED = re.compile(rb"(?m)^Time: [0-9]+ min [0-9]+ s\r?\nHelp: ")
MARK = ".solitaire-site"
"""Says that a folder is a site of ours, and may be replaced."""
MOST_BYTES = 50_000_000
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


class Contents(NamedTuple):
    title: str
    first_lesson: str
    files: dict[str, bytes]
    left_out: list[str]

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
    private = _private(files, shipped)
    files = {
        name: _for_the_site(name, data, _is_ours(name, data, shipped))
        for name, data in files.items()
        if not any(Path(name).is_relative_to(each) for each in private)
    }
    if first not in files:
        raise SiteError(f"{first} is in a folder with learners' work. Move their files away.")
    return Contents(course.title, first, files, private)


def _is_in_a_site(path: Path, folder: Path) -> bool:
    return any((each / MARK).exists() for each in path.parents if each.is_relative_to(folder))


def _is_ours(name: str, data: bytes, shipped: Path) -> bool:
    """Our own samples are made up."""
    return (shipped / name).is_file() and (shipped / name).read_bytes() == data


def _private(files: dict[str, bytes], shipped: Path) -> list[str]:
    """Each hand-in, ranking and signed game, or the whole folder that it is in."""
    found = set()
    for name, data in files.items():
        is_ranking = name.endswith(".html") and _RANKING.encode() in data
        is_work = is_hand_in(data) or _SIGNED.search(data[:2000]) is not None
        if (is_ranking or is_work) and not _is_ours(name, data, shipped):
            found.add(name.rpartition("/")[0] or name)
            if is_ranking:
                found.update(n for n in files if "/" not in n + name and n.endswith(".csv"))
    return sorted(n for n in found if not any(Path(n).parent.is_relative_to(o) for o in found))


def _for_the_site(name: str, data: bytes, is_ours: bool) -> bytes:
    """A notebook gets the site's kernel, pictures for its widgets, and trust to show them."""
    if not name.endswith(".ipynb"):
        return data
    try:
        notebook = json.loads(decode(data))
        notebook["metadata"].pop("widgets", None)
        notebook["metadata"]["kernelspec"] = _KERNEL
        for cell in _code_cells(notebook):
            cell["metadata"]["trusted"] = True
            shown = [output.get("data", {}) for output in cell["outputs"]]
            for each in shown:
                each.pop(WIDGET_VIEW, None)
            if not is_ours and any(
                _RANKING in "".join(each.get("text/html", "")) for each in shown
            ):
                cell["outputs"] = []
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise RecordError(f"{name} is not a notebook that can be read.") from error
    return json.dumps(notebook).encode()


def _code_cells(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
