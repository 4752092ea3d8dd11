"""The live part of a course: its map, or the foot of one lesson."""

from __future__ import annotations

from collections.abc import Callable
from weakref import WeakSet

import anywidget
import traitlets

from ..controllers.gestures import Gesture
from ..views.picture import bundled
from .lifetime import Stowable

_pages: WeakSet[CoursePage] = WeakSet()


class CoursePage(Stowable, anywidget.AnyWidget):
    """Shows what `describe` returns. Any message from the page has it described afresh.

    The page sends one whenever the learner comes back to it, as other kernels cannot reach it.
    """

    _esm = bundled("course.js")
    _css = bundled("course.css")
    _view = traitlets.Dict().tag(sync=True)

    def __init__(
        self, describe: Callable[[], dict[str, object]], act: Callable[[Gesture], None]
    ) -> None:
        self._describe, self._act = describe, act
        super().__init__(_view=describe())
        self.on_msg(self._on_message)
        _pages.add(self)

    def _on_message(self, _widget: object, message: object, _buffers: object) -> None:
        with self._locked():
            self._act(message if isinstance(message, dict) else {})
        refresh_pages()

    def _catch_up(self) -> None:
        with self._locked():
            self._view = self._describe()


def refresh_pages() -> None:
    """Call after a change of progress."""
    for page in list(_pages):
        if page.comm:
            page._catch_up()
