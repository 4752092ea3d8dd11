"""Stepping through a game: a replay, two side by side, and a review."""

import threading
from collections.abc import Callable
from typing import Any, ClassVar

import ipywidgets  # type: ignore[import-untyped]
import traitlets

from .. import files
from ..analysis.review.report import Review
from ..controllers.replay import ReplayController, both_ways
from ..controllers.reviewer import review_replay
from ..engine.game import Game
from ..files import FilePath
from ..scheduler import complete, when_set
from ..store.notes import Notes
from ..views.frames import picture_of
from ..views.markup import render
from ..views.passage import Moment
from ..views.picture import bundled
from .adapter import CardWidget, CellWidget

_COLUMN = "1 1 400px"
_GAP = "16px"


class Replay(CardWidget[ReplayController]):
    """Steps through a game, or through the record at a path.

    `start` and `end` choose a passage: move numbers, both included, or names of moments.
    `step` is the number of the move just shown. `xray` shows the hidden cards, and `guess`
    stops before each key move.
    """

    _esm = bundled("replay.js")
    _css = bundled("replay.css")
    _page_may_set: ClassVar = {"step": int, "_line": int, "xray": bool, "guess": bool}

    step = traitlets.Int(0).tag(sync=True)
    xray = traitlets.Bool(False).tag(sync=True)
    guess = traitlets.Bool(False).tag(sync=True)
    _line = traitlets.Int(0).tag(sync=True)
    _film = traitlets.Dict().tag(sync=True)
    # Apart from `_view`, so that an answer which arrives during a drag does not disturb it.
    _feedback = traitlets.Dict().tag(sync=True)
    _analysis = traitlets.Dict().tag(sync=True)

    def __init__(
        self, game: Game | FilePath, start: Moment = None, end: Moment = None, **traits: Any
    ) -> None:
        super().__init__(ReplayController(Notes(game), start, end), **traits)

    @property
    def game(self) -> Game:
        """The game shown, with any notes and alternatives added in the page."""
        return self._controller.game

    @property
    def first_step(self) -> int:
        return self._controller.passage.line[0].depth

    @property
    def last_step(self) -> int:
        return self._controller.passage.line[-1].depth

    def save_html(self, path: FilePath) -> None:
        """Write one web page that steps through this replay with no kernel and no network."""
        files.write(path, self._controller.web_page())

    @traitlets.validate("step")
    def _within_line(self, proposal: dict[str, Any]) -> int:
        last = self._controller.line(self._line)[-1].depth
        return max(self.first_step, min(int(proposal["value"]), last))

    def __repr__(self) -> str:
        return f"<Replay of {self._controller.passage}>"


class ReplayOfCopy(Replay):
    def __init__(self, controller: ReplayController, **traits: Any) -> None:
        CardWidget.__init__(self, controller, **traits)


class SideBySide(CellWidget, ipywidgets.Box):  # type: ignore[misc]
    """Two replays from a game's first fork: the main line, and its first alternative."""

    def __init__(self, game: Game | FilePath) -> None:
        ways, column = both_ways(Notes(game)), {"flex": _COLUMN, "min_width": "0"}
        self._pictures = [picture_of(way.passage, way.passage.line[-1]) for way in ways]
        replays = [ReplayOfCopy(way, layout=column) for way in ways]
        super().__init__(replays, layout={"flex_flow": "row wrap", "grid_gap": _GAP})

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        self._note_display()
        html = render("stills.side_by_side", self._pictures, _COLUMN, _GAP)
        return {**super()._repr_mimebundle_(**options), "text/html": html}

    def __repr__(self) -> str:
        return "<Two replays side by side>"


class Report(Review):
    """A review that shows itself in a notebook."""

    _replay_notes: Notes
    _replay: Replay | None = None

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        if self._replay is None or self._replay.comm is None:
            self._replay = ReplayOfCopy(review_replay(self, self._replay_notes))
        bundle = self._replay._repr_mimebundle_(**options)
        if bundle is not None:
            bundle[0]["text/plain"] = str(self)
        return bundle


def review(
    game: Game | FilePath,
    *,
    progress: Callable[[str], object] | None = None,
    cancel: threading.Event | None = None,
) -> Report:
    """Find the move that lost the game, if any, and tell a mistake from bad luck.

    It reviews the moves that lead to the current position, and leaves the game as it is. It
    returns once the headline is known; the rest is worked out when it is first shown or used.
    `progress` is called with a sentence at each stage. Setting `cancel` ends the work early.
    """
    stop = when_set(cancel)
    if progress is not None and not callable(progress):
        raise TypeError(f"progress must be a function, such as print, not {progress!r}.")
    notes = Notes(game)
    report = Report(notes.game, stop, progress)
    report._replay_notes = notes
    complete(report.finding_headline(), progress)
    return report
