"""What becomes of a widget that nobody is looking at.

Running a cell again leaves its old widget in ipywidgets' registry, in the page and often in `Out`,
so garbage collection cannot tell an abandoned widget from one that the user holds. Nothing here
needs to know: a widget that is put away goes on working in Python, and comes back when shown.
"""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from typing import Any
from weakref import WeakSet

import traitlets
from IPython.core.getipython import get_ipython
from ipywidgets import DOMWidget, Widget  # type: ignore[import-untyped]
from ipywidgets.widgets.widget import _instances  # type: ignore[import-untyped]

_DEEPEST_MENTION = 4  # an Output widget's list of outputs, its data, and a view's model id
_displayed: WeakSet[Stowable] = WeakSet()


class Stowable(DOMWidget):  # type: ignore[misc]
    """Rests while it has no view. Is put away once the cells that showed it have run again, too."""

    _view_count = traitlets.Int(0).tag(sync=True)
    """The page counts its views here, since it is not None."""
    _is_put_away = False
    _parts: Iterable[Widget] = ()
    """The widgets made for this one alone."""

    def __init__(self, *args: Any, **traits: Any) -> None:
        self._shown_by: dict[object, object] = {}
        """For each cell that has displayed it, the run that did."""
        self._own_lock = threading.RLock()
        super().__init__(*args, **traits)
        if not isinstance(traits.get("layout"), Widget):
            self._parts = [self.layout]

    def _locked(self) -> AbstractContextManager[object]:
        """Held for each change, since the page's messages may come on another thread."""
        return self._own_lock

    def _rest(self) -> None:
        """Stop background work."""

    def _wake(self) -> None:
        """Take up the work that was stopped."""

    def _catch_up(self) -> None:
        """Bring up to date what is not kept so while put away."""

    @traitlets.observe("_view_count")
    def _follow_views(self, change: dict[str, Any]) -> None:
        if change["new"] > 0:
            self._wake()
        else:
            self._rest()
            self._put_away_if_abandoned()

    def _note_display(self) -> None:
        self._bring_back()
        shell = get_ipython()
        if shell is None:
            return
        cell, run = _running_cell()
        self._shown_by[cell] = run
        _displayed.add(self)
        if _after_cell not in shell.events.callbacks["post_run_cell"]:
            shell.events.register("post_run_cell", _after_cell)

    def _put_away_if_abandoned(self) -> None:
        with self._locked():
            if self not in _displayed or self._shown_by or self._view_count > 0:
                return
            if _is_in_another_widget([self, *self._parts]):
                self._rest()
                return
            _displayed.discard(self)
            self._put_away()

    def _put_away(self) -> None:
        self._rest()
        for part in self._parts:
            if isinstance(part, Stowable):
                part._put_away()
            else:
                _disconnect(part)
        _disconnect(self)
        self._is_put_away = True

    def _bring_back(self) -> None:
        if not self._is_put_away:
            return
        with self._locked():
            self._is_put_away = False
            self._view_count = 0
            self._catch_up()
            for part in self._parts:
                if isinstance(part, Stowable):
                    part._bring_back()
                else:
                    part.open()
            self.open()
            self._wake()

    @property
    def model_id(self) -> str:
        """A box asks for this when it takes the widget in."""
        self._bring_back()
        return str(super().model_id)

    def close(self) -> None:
        _displayed.discard(self)
        self._is_put_away = False
        super().close()
        if not _is_in_another_widget([self, *self._parts]):
            for part in self._parts:
                part.close()


def descendants(widget: Widget) -> Iterator[Widget]:
    """The widgets inside one, each before any that holds it. A Stowable answers for its own."""
    for value in _synced_values(widget):
        for inner in value if isinstance(value, tuple) else [value]:
            if isinstance(inner, Widget):
                if not isinstance(inner, Stowable):
                    yield from descendants(inner)
                yield inner


def _disconnect(widget: Widget) -> None:
    """Close its comm, in such a way that `open` makes a new one."""
    Widget.close(widget)
    vars(widget).pop("_repr_mimebundle_", None)
    widget._model_id = None


def _running_cell() -> tuple[object, object]:
    """The cell is None outside one, or if the host does not name it. None never runs again."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    return request.get("metadata", {}).get("cellId"), request.get("header", {}).get("msg_id")


def _after_cell(_result: object) -> None:
    cell, run = _running_cell()
    for widget in list(_displayed) if cell else ():
        if widget._shown_by.get(cell, run) != run:
            del widget._shown_by[cell]
            widget._put_away_if_abandoned()


def _is_in_another_widget(family: list[Widget]) -> bool:
    """Such as a box or a link, which would break if one of these left the page."""
    ids = {member.comm.comm_id for member in family if member.comm}

    def mentions(value: object, depth: int) -> bool:
        if isinstance(value, Widget):
            return bool(value.comm) and value.comm.comm_id in ids
        if depth and isinstance(value, dict | list | tuple):
            inside = value.values() if isinstance(value, dict) else value
            return any(mentions(each, depth - 1) for each in inside)
        return isinstance(value, str) and value in ids

    return bool(ids) and any(
        mentions(value, 1 if isinstance(other, Stowable) else _DEEPEST_MENTION)
        for identity, other in list(_instances.items())
        if identity not in ids
        for value in _synced_values(other)
    )


def _synced_values(widget: Widget) -> list[object]:
    return [getattr(widget, key) for key in widget.keys]
