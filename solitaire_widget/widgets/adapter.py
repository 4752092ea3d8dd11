"""Joins a controller to a widget's traits and comm, and says how long that comm lives.

Running a cell again leaves its old widget in ipywidgets' registry, in the page and often in `Out`,
so garbage collection cannot tell an abandoned widget from one that the user holds. Nothing here
needs to know: a disconnected widget goes on working in Python, and connects again when shown.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, nullcontext
from typing import Any, ClassVar, Generic, TypeVar
from weakref import WeakSet

import anywidget
import traitlets
from IPython.core.getipython import get_ipython
from ipywidgets import DOMWidget, Widget, widgets  # type: ignore[import-untyped]

from ..controllers.base import CardController, Controller
from ..views.picture import still_html

Control = TypeVar("Control", bound=Controller)
CardControl = TypeVar("CardControl", bound=CardController)

_DEEPEST_MENTION = 4  # an Output widget's list of outputs, its data, and a view's model id
_PAGES_KEPT = 2  # a second browser tab cannot be told from a reloaded page
_displayed: WeakSet[CellWidget] = WeakSet()
_latest_runs: dict[object, dict[object, object]] = {}
"""For each cell, its last run in each of the pages that ran it last."""


class CellWidget(DOMWidget):  # type: ignore[misc]
    """Its jobs stop when its cell runs again, and it disconnects if no page still shows it."""

    _is_disconnected = False
    _own_layout: Widget | None = None

    def __init__(self, *args: Any, **traits: Any) -> None:
        self._shown_by: set[tuple[object, object]] = set()
        """Each cell that has displayed it, with the run that did."""
        super().__init__(*args, **traits)
        if not isinstance(traits.get("layout"), Widget):
            self._own_layout = self.layout

    def _parts(self) -> list[Widget]:
        """The widgets made for this one alone."""
        return [*filter(None, [self._own_layout]), *getattr(self, "children", ())]

    def _note_display(self) -> None:
        self._reconnect()
        if shell := get_ipython():
            cell, _page, run = _running_cell()
            self._shown_by.add((cell, run))
            _displayed.add(self)
            if _after_cell not in shell.events.callbacks["post_run_cell"]:
                shell.events.register("post_run_cell", _after_cell)

    def _stop_jobs(self) -> None:
        for member in _family(self):
            if isinstance(member, Adapter):
                member._controller.jobs.drop_all()
                member._controller.follow_jobs()

    def _disconnect(self) -> None:
        for part in self._parts():
            part._disconnect() if isinstance(part, CellWidget) else _close_comm(part)
        _close_comm(self)
        self._is_disconnected = True

    def _reconnect(self) -> None:
        if self._is_disconnected:
            self._is_disconnected = False
            for part in self._parts():
                part._reconnect() if isinstance(part, CellWidget) else part.open()
            self.open()

    @property
    def model_id(self) -> str:
        """A box asks for this when it takes the widget in."""
        self._reconnect()
        return str(super().model_id)

    def close(self) -> None:
        _displayed.discard(self)
        self._is_disconnected = False
        super().close()
        if hasattr(self, "_shown_by") and not _is_needed(self):  # its arguments may be refused
            for part in self._parts():
                part.close()


def _close_comm(widget: Widget) -> None:
    """In such a way that `open` makes a new one, which takes private names of ipywidgets."""
    Widget.close(widget)
    vars(widget).pop("_repr_mimebundle_", None)
    widget._model_id = None


def _running_cell() -> tuple[object, object, object]:
    """The cell is None outside one, or if the host does not name it. None never runs again."""
    request = getattr(get_ipython(), "parent_header", None) or {}
    header = request.get("header", {})
    return request.get("metadata", {}).get("cellId"), header.get("session"), header.get("msg_id")


def _after_cell(_result: object) -> None:
    cell, page, run = _running_cell()
    others = [each for each in _latest_runs.get(cell, {}).items() if each[0] != page]
    runs = _latest_runs[cell] = dict([*others, (page, run)][-_PAGES_KEPT:])
    for widget in list(_displayed) if cell else ():
        earlier = {each for each in widget._shown_by if each[0] == cell and each[1] != run}
        if earlier == widget._shown_by and not _is_needed(widget):
            widget._stop_jobs()
        widget._shown_by -= {each for each in earlier if each[1] not in runs.values()}
        if not widget._shown_by and not _is_needed(widget):
            _displayed.discard(widget)
            widget._disconnect()


def _family(widget: Widget) -> Iterator[Widget]:
    yield widget
    for part in widget._parts() if isinstance(widget, CellWidget) else ():
        yield from _family(part)


def _is_needed(widget: CellWidget) -> bool:
    """Whether another widget, such as a box or a link, may break if this one leaves the page."""
    ids = {member.comm.comm_id for member in _family(widget) if member.comm}
    # Private to ipywidgets: each widget that has a comm. Losing it only costs a tidy-up.
    others = getattr(getattr(widgets, "widget", None), "_instances", None)

    def mentions(value: object, depth: int) -> bool:
        if isinstance(value, Widget):
            return bool(value.comm) and value.comm.comm_id in ids
        if depth and isinstance(value, dict | list | tuple):
            inside = value.values() if isinstance(value, dict) else value
            return any(mentions(each, depth - 1) for each in inside)
        return isinstance(value, str) and value in ids

    return others is None or any(
        mentions(getattr(other, key), 1 if isinstance(other, CellWidget) else _DEEPEST_MENTION)
        for identity, other in list(others.items())
        if ids and identity not in ids
        for key in other.keys
    )


class Adapter(CellWidget, anywidget.AnyWidget, Generic[Control]):
    """Its traits show what the controller publishes, and the page's gestures go to that."""

    _view = traitlets.Dict().tag(sync=True)
    _page_may_set: ClassVar[dict[str, type]] = {}
    """The traits that the page may write, each with the type of its value."""

    def __init__(self, controller: Control, **traits: Any) -> None:
        self._controller = controller
        self._show(controller.shown)
        controller.listener = self._show
        for name in controller.settable:
            self.observe(self._pass_on, name)
        super().__init__(**traits)
        self.on_msg(lambda _widget, message, _buffers: self.send(controller.answer(message)))

    def __setattr__(self, name: str, value: object) -> None:
        """A cell may set a trait while a gesture is being answered on another thread."""
        controller = vars(self).get("_controller")
        with controller.locked() if controller and name in controller.settable else nullcontext():
            super().__setattr__(name, value)

    def _show(self, values: Mapping[str, object]) -> None:
        # An observer of one, here or in the page, may read the others.
        with ExitStack() as held:
            if len(values) > 1:
                held.enter_context(self.hold_sync())
                held.enter_context(self.hold_trait_notifications())
            for name, value in list(values.items()):
                self.set_trait(name, value)

    def _pass_on(self, change: dict[str, Any]) -> None:
        name, value = change["name"], change["new"]
        with self._controller.locked():
            if value == getattr(self, name) != self._controller.shown[name]:
                self._controller.set(name, value)

    def set_state(self, sync_data: dict[str, Any]) -> None:
        allowed = {key: v for key, v in sync_data.items() if type(v) is self._page_may_set.get(key)}
        if allowed:
            with self._controller.locked():
                super().set_state(allowed)
        if refused := [key for key in sync_data if key not in allowed and key in self.keys]:
            self.send_state(refused)

    def _disconnect(self) -> None:
        self._controller.lose_page()
        super()._disconnect()

    def _reconnect(self) -> None:
        if self._is_disconnected:
            self._controller.regain_page()
        super()._reconnect()

    def close(self) -> None:
        if hasattr(self, "_controller"):  # also called on a widget whose arguments were refused
            self._controller.close()
        super().close()


class CardWidget(Adapter[CardControl]):
    """Carries the card art, and leaves a picture for where it cannot run."""

    _deck = traitlets.Dict().tag(sync=True)
    _appearance = traitlets.List(traitlets.Dict()).tag(sync=True)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        self._note_display()
        bundle = anywidget.AnyWidget._repr_mimebundle_(self, **options)
        if bundle is not None:
            bundle[0]["text/html"] = still_html(self._controller.picture())
            bundle[0]["text/plain"] = repr(self)
        return bundle
