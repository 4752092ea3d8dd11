"""A replay shown in place of a table. It needs no widget, since it speaks through the table's."""

from collections.abc import Callable, Mapping

from ..engine.game import Game
from ..engine.position import Position
from ..engine.tree import GameTree
from ..export import replay_code
from ..store.circumstances import RECORD, WON, aids_of
from ..store.notes import Notes
from ..views.frames import MOST_MOVES
from ..views.messages import Answer
from .base import Controller
from .gestures import is_text
from .replay import ReplayController

_TRAITS = {
    f"_replay_{name.lstrip('_')}": name
    for name in ("step", "_line", "guess", "_film", "_view", "_feedback", "_analysis")
}
SETTABLE = tuple(_TRAITS)[:3]


class EmbeddedReplay:
    """The table's trait `_replay` counts the replays opened, and is 0 while none is open."""

    def __init__(self, table: Controller) -> None:
        self._table, self._opened = table, 0
        table.publish(_replay_step=0, _replay_line=0, _replay_guess=False)
        self._replay: ReplayController | None = None
        self.on_edit: Callable[[GameTree, Position], None] | None = None

    def open(self, replay: ReplayController) -> None:
        self.close()
        self._replay, replay.listener = replay, self._forward
        replay.on_edit = self.on_edit
        self._opened += 1
        self._table.publish(_replay_code=replay_code())
        self._forward(replay.shown)
        # Last and alone, since marimo hands the page a message's traits one by one, in any order.
        self._table.publish(_replay=self._opened)

    def open_game(self, game: Game, *, resumes: bool) -> None:
        """A win has nothing to give away, and nor has a record that somebody else played."""
        is_in_play = resumes and game.outcome != "won" and not aids_of(game.tree) & {WON, RECORD}
        end = MOST_MOVES // 2 if len(game.tree.root.main_line()) > MOST_MOVES else None
        self.open(ReplayController(Notes(game), None, end, in_play=is_in_play))

    def close(self) -> None:
        if replay := self._replay:
            self._replay = replay.listener = None
            replay.close()
            self._table.publish(_replay=0)
            self._table.publish(_replay_film={}, _replay_view={})

    def set(self, name: str, value: object) -> None:
        self._table.publish(**{name: value})
        if self._replay:
            with self._replay.locked():
                self._replay.set(_TRAITS[name], value)

    def answer(self, gesture: Mapping[str, object]) -> Answer:
        """A gesture says which replay it was made in."""
        if self._replay and gesture["replay"] == self._opened:
            return self._replay.answer(gesture)
        identity = str(gesture["id"]) if is_text(gesture.get("id")) else None
        return {"id": identity, "version": 0, "refusal": "That replay has been closed."}

    def _forward(self, values: Mapping[str, object]) -> None:
        if forwarded := {trait: values[name] for trait, name in _TRAITS.items() if name in values}:
            self._table.publish(**forwarded)
