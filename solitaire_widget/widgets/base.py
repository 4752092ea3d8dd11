"""What the card widgets share."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from typing import Any, ClassVar

import anywidget
import traitlets

from ..controllers import options
from ..controllers.gestures import Gesture, GestureError, StaleGestureError, is_text, text_in
from ..engine.errors import DealError, MoveError, RecordError, UnsupportedError
from ..views.picture import still_html
from .lifetime import Stowable

_REFUSALS = (MoveError, DealError, RecordError, GestureError, UnsupportedError)
_ANSWERS_KEPT = 8  # each view of a widget waits for one answer at most


def _is_count(value: object) -> bool:
    return type(value) is int and value >= 0


class CardWidget(Stowable, anywidget.AnyWidget):
    """Carries the card art and a picture fallback, and answers each gesture from the page."""

    _deck = traitlets.Dict().tag(sync=True)
    _appearance = traitlets.List(traitlets.Dict()).tag(sync=True)
    _view = traitlets.Dict().tag(sync=True)
    """The cards that can be played now."""
    _version = 0
    """Counts the positions published in `_view`."""
    _page_may_set: ClassVar[dict[str, Callable[[object], bool]]] = {}
    """The traits that the page may write, each with a test of the value."""

    def __init__(self, **traits: Any) -> None:
        self._answers: deque[dict[str, object]] = deque(maxlen=_ANSWERS_KEPT)
        self._answering = threading.RLock()
        super().__init__(**options.appearance(), **traits)
        self.on_msg(self._on_gesture)

    def _picture(self) -> str:
        """The HTML shown where the widget cannot run."""
        raise NotImplementedError

    def _handle(self, action: str, gesture: Gesture) -> object:
        """Act on a gesture, or raise a refusal. What is returned goes to the page as `result`."""
        raise NotImplementedError

    def _require_current(self, gesture: Gesture) -> None:
        if type(gesture.get("version")) is not int or gesture["version"] != self._version:
            raise StaleGestureError("The cards had just changed, so that move was not played.")

    def _on_gesture(self, _widget: object, message: object, _buffers: object) -> None:
        """Every gesture is answered, so the page never waits blindly."""
        gesture = message if isinstance(message, dict) else {}
        identity = gesture.get("id") if is_text(gesture.get("id")) else None
        # The page repeats a gesture whose answer is overdue; it must not be played twice.
        with self._answering:
            answer = next((a for a in self._answers if identity and a["id"] == identity), None)
            if answer is None:
                answer = {"id": identity, **self._answer(gesture), "version": self._version}
                self._answers.append(answer)
        self.send(answer)

    def _answer(self, gesture: Gesture) -> dict[str, object]:
        try:
            action = text_in(gesture, "action")
            result = self._handle(action, gesture)
        except StaleGestureError as error:
            return {"refusal": str(error), "stale": True}
        except _REFUSALS as error:
            return {"refusal": str(error)}
        except Exception as error:  # a notebook shows nothing that a message handler raises
            self.log.exception("Error while handling a gesture")
            return {"refusal": f"Python raised {type(error).__name__}: {error}"}
        return {} if result is None else {"result": result}

    def set_state(self, sync_data: dict[str, Any]) -> None:
        tests = {**self._page_may_set, "_view_count": _is_count}
        allowed = {key: v for key, v in sync_data.items() if key in tests and tests[key](v)}
        if allowed:
            with self._locked():
                super().set_state(allowed)
        if refused := [key for key in sync_data if key not in allowed and key in self.keys]:
            self.send_state(refused)

    def _repr_mimebundle_(self, **more: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        self._note_display()
        bundle = anywidget.AnyWidget._repr_mimebundle_(self, **more)
        if bundle is not None:
            bundle[0]["text/html"] = still_html(self._picture())
            bundle[0]["text/plain"] = repr(self)
        return bundle
