"""Making a puzzle at a table. Its answer is a game like any other, and so is saved like one."""

from ..puzzles.making import TEXTS, goals_for, making, worded
from ..records import dumps, file_name
from ..store.circumstances import PUZZLE, aids_of
from ..store.saved_games import saved_games
from ..views.messages import PackView, TextFile
from .base import action
from .gestures import Gesture, GestureError, text_in
from .real_deck import RealDeckController

_CHECK = "check"


class PuzzleMakingController(RealDeckController):
    _goal = ""
    """The kind last chosen. It holds while the moves played meet it."""

    def _chosen_goal(self) -> str:
        goals = goals_for(self.tree.cursor)
        return self._goal if self._goal in goals else next(iter(goals), "")

    @action("puzzle-text")
    def _write_text(self, gesture: Gesture) -> None:
        key, text = text_in(gesture, "key"), text_in(gesture, "text")
        if key == "Goal":
            self._goal = text
            self.jobs.drop(_CHECK)
        elif key in TEXTS:
            self.tree.headers[key] = text
            saved_games().save(self.tree)
        self._publish_pack()

    @action("puzzle-check", on_position=True)
    def _check_puzzle(self, _gesture: Gesture) -> None:
        if not (kind := self._chosen_goal()):
            raise GestureError("Play the answer first: a win, or up to 50 moves.")
        end = self.tree.cursor
        self.jobs.start(_CHECK, making(self.tree, end, goals_for(end)[kind][0]), about=end)
        self._publish_pack()

    @action("puzzle-save", on_position=True)
    def _save_puzzle(self, _gesture: Gesture) -> TextFile:
        if not ((job := self.jobs.get(_CHECK)) and job.result):
            raise GestureError("Press Check first.")
        puzzle = worded(job.result.puzzle, self.tree.headers)
        name = file_name(puzzle) if "Title" in puzzle.headers else "puzzle.sol"
        return {"name": name, "text": dumps(puzzle)}

    def _pack_view(self) -> PackView:
        if PUZZLE not in aids_of(self.tree):
            return super()._pack_view()
        view: PackView = {
            "mode": "puzzle",
            "texts": {key: self.tree.headers.get(key, "") for key in TEXTS},
            "goals": {kind: offer for kind, (_, offer) in goals_for(self.tree.cursor).items()},
            "goal": self._chosen_goal(),
        }
        if (job := self.jobs.get(_CHECK)) and job.result:
            view["check"] = "fair" if job.result.is_fair else "faulty"
            view["remarks"] = job.result.remarks
        elif job:
            view["remarks"] = [f"The check failed. {job.error}" if job.error else "Checking…"]
        return view
