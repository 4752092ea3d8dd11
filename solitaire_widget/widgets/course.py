"""A course's map, with any training below it, or the foot of one lesson."""

import os
from pathlib import Path
from typing import Any

import ipywidgets  # type: ignore[import-untyped]
import traitlets

from ..controllers.course import NOTHING_MISSED, CourseController
from ..controllers.puzzles import PuzzlesController
from ..views.markup import render
from ..views.picture import bundled
from .adapter import Adapter, CellWidget
from .puzzle import PracticeSet, Puzzle


class Remark:
    """A sentence that shows as prose in a notebook."""

    def __init__(self, sentence: str) -> None:
        self._sentence = sentence

    def __repr__(self) -> str:
        return self._sentence

    def _repr_html_(self) -> str:
        return render("stills.paragraph", [self._sentence])


class CoursePage(Adapter[CourseController]):
    _esm = bundled("course.js")
    _css = bundled("course.css")

    practice = traitlets.Instance(PuzzlesController, allow_none=True)


class Course(CellWidget, ipywidgets.VBox):  # type: ignore[misc]
    """The lessons in a course.toml, or in the one in a folder, with your progress as it is now.

    Given the path of one of its notebooks, it is that lesson's foot: a tick, and the way on.
    """

    def __init__(self, path: str | os.PathLike[str] = ".") -> None:
        self._controller = CourseController(Path(path))
        self._page = CoursePage(self._controller)
        self._page.observe(self._show_practice, "practice")
        super().__init__([self._page])

    def practice(self) -> Puzzle | Remark:
        """Other puzzles on the themes that you missed, or a sentence if there are none."""
        puzzles = self._controller.new_practice()
        return PracticeSet(puzzles) if puzzles else Remark(NOTHING_MISSED)

    def _show_practice(self, change: dict[str, Any]) -> None:
        earlier: list[Puzzle] = self.children[1:]  # type: ignore[has-type]
        self.children = [self._page, *([PracticeSet(change["new"])] if change["new"] else [])]
        for puzzles in earlier:
            puzzles.close()

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        self._note_display()
        html = {"text/html": self._repr_html_(), "text/plain": repr(self)}
        return {**super()._repr_mimebundle_(**options), **html}

    def __repr__(self) -> str:
        return self._controller.as_text()

    def _repr_html_(self) -> str:
        return self._controller.as_html()
