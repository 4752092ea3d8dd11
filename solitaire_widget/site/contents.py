"""Which of a course's files go on its site. Learners' work and names never do."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from ..controllers.syllabus import FILE_NAME, read_course
from ..engine.errors import RecordError
from ..files import decode, read_bytes, visible_in
from ..views.picture import WIDGET_VIEW
from .packages import SiteError

PLAY = "play.ipynb"
"""The page on which a link to a deal opens."""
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


def contents_of(folder: Path, shipped: Path, out: Path) -> Contents:
    """Raises SiteError or RecordError."""
    if not (folder / FILE_NAME).is_file():
        raise SiteError(f"{folder} has no {FILE_NAME}, so it is not a course.")
    course = read_course(folder)
    if faults := course.faults():
        raise SiteError(faults[0])
    files: dict[str, bytes] = {PLAY: (shipped / PLAY).read_bytes()}
    for path in visible_in(folder):
        if not path.is_relative_to(out) and "__pycache__" not in path.parts:
            files[path.relative_to(folder).as_posix()] = read_bytes(path, MOST_BYTES)
    for name in files:
        if name.endswith(".ipynb"):
            files[name] = _for_the_site(name, files[name])
    first = course.lessons[0].file.relative_to(folder).as_posix()
    return Contents(course.title, first, files, [])


def _for_the_site(name: str, data: bytes) -> bytes:
    """With the site's kernel, with pictures for its widgets, and trusted to show them."""
    try:
        notebook = json.loads(decode(data))
        notebook["metadata"].pop("widgets", None)
        notebook["metadata"]["kernelspec"] = _KERNEL
        for cell in _code_cells(notebook):
            cell["metadata"]["trusted"] = True
            for output in cell["outputs"]:
                output.get("data", {}).pop(WIDGET_VIEW, None)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise RecordError(f"{name} is not a notebook that can be read.") from error
    return json.dumps(notebook).encode()


def _code_cells(notebook: dict[str, Any]) -> list[dict[str, Any]]:
    return [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
