"""Stepping through an annotated game."""

from __future__ import annotations

import os
from contextlib import AbstractContextManager
from typing import Any, ClassVar

import traitlets

from .. import files
from ..controllers import gestures
from ..controllers.gestures import Gesture, GestureError, text_in
from ..controllers.practice import Practice
from ..engine.errors import quoted
from ..engine.game import Game, checked
from ..engine.tree import Node
from ..export.web_page import replay_page
from ..records import dumps, file_name, load
from ..scheduler import Throttle
from ..views.frames import film, number_nodes, picture_of
from ..views.passage import Moment, Passage
from ..views.picture import bundled
from .base import CardWidget


class Replay(CardWidget):
    """Steps through a game, or through the record at a path.

    `start` and `end` choose a passage: move numbers, both included, or names of moments.
    `step` is the number of the move just shown. `xray` shows the hidden cards, and `guess`
    stops before each key move.
    """

    _esm = bundled("replay.js")
    _css = bundled("replay.css")
    _page_may_set: ClassVar = {
        "step": lambda value: type(value) is int,
        "_line": lambda value: type(value) is int,
        "_answered": lambda value: type(value) is list and all(type(n) is int for n in value),
        "xray": lambda value: type(value) is bool,
        "guess": lambda value: type(value) is bool,
    }

    step = traitlets.Int(0).tag(sync=True)
    xray = traitlets.Bool(False).tag(sync=True)
    guess = traitlets.Bool(False).tag(sync=True)
    _line = traitlets.Int(0).tag(sync=True)
    """The frame that begins the alternative being shown; 0 on the main line."""
    _answered = traitlets.List(traitlets.Int()).tag(sync=True)
    """The frames whose questions have been passed since guessing began."""
    _film = traitlets.Dict().tag(sync=True)

    def __init__(
        self,
        game: Game | str | os.PathLike[str],
        start: Moment = None,
        end: Moment = None,
        **traits: Any,
    ) -> None:
        self._game = load(game) if isinstance(game, str | os.PathLike) else game
        self._tree = checked(self._game).tree
        self._passage = Passage(self._tree, start, end)
        self._numbers: dict[Node, int] = {}
        self._practice: Practice | None = None
        self._refilmer = Throttle(self._refilm)
        first_film = self._new_film(xray=traits.get("xray") is True)
        super().__init__(
            _film=first_film,
            _view={"version": self._version},
            **{"step": self.first_step, **traits},
        )
        self.observe(self._follow_xray, "xray")
        self._tree.watch(self._follow_edits)

    @property
    def game(self) -> Game:
        """The game shown, with any notes and alternatives added in the page."""
        return self._game

    @property
    def first_step(self) -> int:
        return self._passage.line[0].depth

    @property
    def last_step(self) -> int:
        return self._passage.line[-1].depth

    def save_html(self, path: str | os.PathLike[str]) -> None:
        """Write one web page that steps through this replay with no kernel and no network."""
        files.write(path, self._web_page())

    def _web_page(self) -> str:
        return replay_page(self._passage, self._page_state(), xray=self.xray)

    def _page_state(self) -> dict[str, object]:
        """What a saved page needs beside the moves."""
        return {}

    @traitlets.validate("_line")
    def _known_line(self, proposal: dict[str, Any]) -> int:
        return int(proposal["value"]) if 0 <= proposal["value"] < len(self._nodes) else 0

    @traitlets.validate("step")
    def _within_line(self, proposal: dict[str, Any]) -> int:
        return max(self.first_step, min(int(proposal["value"]), self._shown_line()[-1].depth))

    @traitlets.observe("guess")
    def _forget_answers(self, change: dict[str, Any]) -> None:
        if not change["new"]:
            self._answered = []

    def _shown_line(self) -> list[Node]:
        if not 0 < self._line < len(self._nodes):
            return self._passage.line
        return self._nodes[self._line].main_line()[-1].path()[self.first_step :]

    def _new_film(self, *, xray: bool) -> dict[str, object]:
        with self._tree.lock:
            self._passage.catch_up()
            self._nodes = list(number_nodes(self._passage, self._numbers))
            self._edits_shown = self._tree.edits
            return film(self._passage, self._numbers, xray=xray)

    def _refilm(self) -> None:
        self._film = self._new_film(xray=self.xray)

    def _follow_edits(self) -> None:
        if self._is_put_away:
            self._passage.catch_up()
        elif self._tree.edits != self._edits_shown:
            self._refilmer.request()

    def _catch_up(self) -> None:
        self._refilm()

    def _locked(self) -> AbstractContextManager[object]:
        return self._tree.lock

    def _follow_xray(self, _change: object) -> None:
        self._refilm()
        self._publish_practice()

    def _publish_practice(self) -> None:
        self._version += 1
        view: dict[str, object] = {"version": self._version}
        if practice := self._practice:
            view.update(practice.view(xray=self.xray), at=self._numbers[practice.node])
        self._view = view

    def _handle(self, action: str, gesture: Gesture) -> object:
        with self._tree.lock:
            if action == "ping":
                return None
            if action == "download":
                return self._file(text_in(gesture, "kind"))
            if action == "annotate":
                self._annotate(gesture)
                return None
            result = None
            if action in ("try", "guess"):
                self._practice = Practice(self._tree, self._node_in(gesture), action)
            elif action == "return":
                self._practice = None
            else:
                result = self._practise(action, gesture)
            self._publish_practice()
            return result

    def _practise(self, action: str, gesture: Gesture) -> object:
        practice = self._practice
        if practice is None:
            raise GestureError(f"There is no practice going on, so {quoted(action)} does nothing.")
        self._require_current(gesture)
        if practice.mode == "guess":
            if action != "move":
                raise GestureError("Make the move that you would choose.")
            answers = self._passage.questions().get(practice.node, [])
            right = practice.judge(gestures.chosen_move(practice.tree, gesture), answers)
            return {"guessed": self._numbers.get(right)}
        if action == "keep":
            return self._keep(practice)
        gestures.perform(practice.tree, action, gesture)
        return None

    def _keep(self, practice: Practice) -> object:
        if not practice.moves():
            raise GestureError("Play a move first; then it can be kept.")
        line = self._tree.add_line(practice.node, practice.moves())
        self._refilmer.flush()
        self._practice = None
        return {"kept": self._numbers.get(line[-1], self._numbers[practice.node])}

    def _annotate(self, gesture: Gesture) -> None:
        node = self._node_in(gesture)
        comment, mark = text_in(gesture, "comment"), text_in(gesture, "mark")
        try:
            self._tree.annotate(node, node.note.changed(comment, mark))
        except ValueError as error:
            raise GestureError(str(error)) from None
        self._refilmer.flush()

    def _file(self, kind: str) -> dict[str, str]:
        if kind == "page":
            return {"name": file_name(self._game, ".html"), "text": self._web_page()}
        return {"name": file_name(self._game, ".sol"), "text": dumps(self._game)}

    def _node_in(self, gesture: Gesture) -> Node:
        number = gesture.get("at")
        if type(number) is not int or not 0 <= number < len(self._nodes):
            raise GestureError("The replay has no such position.")
        return self._nodes[number]

    def _picture(self) -> str:
        line = self._shown_line()
        return picture_of(self._passage, line[min(self.step - self.first_step, len(line) - 1)])

    def close(self) -> None:
        if hasattr(self, "_tree"):  # also called on a replay whose arguments were refused
            self._tree.unwatch(self._follow_edits)
        super().close()

    def __repr__(self) -> str:
        return f"<Replay of {self._passage}>"
