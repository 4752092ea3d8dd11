"""A set of puzzles in one widget."""

from collections.abc import Iterable
from typing import Any

import traitlets

from .. import files
from ..classroom.worksheet import worksheet
from ..controllers.puzzles import PuzzlesController
from ..engine.errors import RecordError
from ..files import FilePath
from ..puzzles.sets import Source, gather
from ..views.picture import bundled
from ..views.words import counted
from .adapter import CardWidget


class Puzzle(CardWidget[PuzzlesController]):
    """One puzzle or a set, from games and the paths of records and folders.

    It opens at the first that is unsolved. `solved` counts those solved, now or earlier.
    """

    _esm = bundled("puzzle.js")
    _css = bundled("puzzle.css")

    solved = traitlets.Int(0, read_only=True)
    _games = traitlets.Dict().tag(sync=True)

    def __init__(self, *puzzles: Source | Iterable[Source], **traits: Any) -> None:
        if not (gathered := gather(puzzles)):
            raise RecordError('Name a puzzle or a folder of them, as in sw.Puzzle("puzzles").')
        super().__init__(PuzzlesController(gathered), **traits)

    def save_html(self, path: FilePath, title: str = "") -> None:
        """Write these puzzles as a worksheet to print, with the key on its own page."""
        files.write(path, worksheet(self._controller.puzzles, title))

    def __repr__(self) -> str:
        return f"<Puzzle set of {counted(len(self._controller.puzzles), 'puzzle')}>"


class PracticeSet(Puzzle):
    def __init__(self, controller: PuzzlesController) -> None:
        CardWidget.__init__(self, controller)
