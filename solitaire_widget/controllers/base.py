"""What all controllers share: they answer gestures, and publish what the page is to show."""

from __future__ import annotations

import logging
import threading
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from typing import Any, ClassVar, TypeVar
from weakref import WeakSet

from ..engine.errors import DealError, MoveError, RecordError, UnsupportedError, quoted
from ..scheduler import Jobs
from ..views.messages import Answer
from . import options
from .gestures import Gesture, GestureError, StaleGestureError, is_text, text_in

Handler = TypeVar("Handler", bound=Callable[[Any, Gesture], object])

_REFUSALS = (MoveError, DealError, RecordError, GestureError, UnsupportedError)
_ANSWERS_KEPT = 8  # each view of a widget waits for one answer at most
_living: WeakSet[Controller] = WeakSet()
_log = logging.getLogger(__name__)


def action(*names: str, on_position: bool = False) -> Callable[[Handler], Handler]:
    """Mark the method that handles these gestures. What it returns goes to the page as `result`.

    One that is `on_position` is refused if the cards have changed since the page sent it.
    """

    def mark(method: Handler) -> Handler:
        vars(method)["handles"] = dict.fromkeys(names, (method.__name__, on_position))
        return method

    return mark


class Controller:
    """`shown` holds what has been published, under the names of the widget's traits."""

    actions: ClassVar[dict[str, tuple[str, bool]]] = {}
    settable: ClassVar[tuple[str, ...]] = ()
    """The names in `shown` that `set` takes."""

    def __init_subclass__(cls) -> None:
        for method in list(vars(cls).values()):
            cls.actions = cls.actions | getattr(method, "handles", {})

    def __init__(self) -> None:
        self.shown: dict[str, Any] = {}
        self.listener: Callable[[Mapping[str, object]], None] | None = None
        self.version = 0
        """Counts the positions published."""
        self.has_page = True
        self.jobs = Jobs(self.follow_jobs)
        self._lock = threading.RLock()
        self._answering = threading.RLock()
        self._answers: deque[Answer] = deque(maxlen=_ANSWERS_KEPT)
        _living.add(self)

    def locked(self) -> AbstractContextManager[object]:
        """Held for each change, since gestures and jobs may come on other threads."""
        return self._lock

    def publish(self, **values: object) -> None:
        self.shown |= values
        if self.listener:
            self.listener(values)

    def set(self, name: str, value: Any) -> None:
        """Take a value from outside."""
        self.publish(**{name: value})

    def follow_jobs(self) -> None:
        """Called when a job has news."""

    def follow_progress(self) -> None:
        """Called when a puzzle's result or a lesson's tick may have changed."""

    def follow_restore(self) -> None:
        """Called when saved games have come from a backup."""

    def announce_progress(self) -> None:
        for controller in shown_controllers():
            controller.follow_progress()

    def refresh(self) -> None:
        """Publish everything afresh."""

    def lose_page(self) -> None:
        """Stop background work. Until `regain_page`, nothing need be drawn."""
        with self.locked():
            self.has_page = False
            self.jobs.drop_all()

    def regain_page(self) -> None:
        with self.locked():
            self.has_page = True
            self.refresh()

    def close(self) -> None:
        self.lose_page()

    def answer(self, message: object) -> Answer:
        """Every gesture is answered, so the page never waits blindly."""
        gesture = message if isinstance(message, dict) else {}
        identity = gesture.get("id") if is_text(gesture.get("id")) else None
        # The page repeats a gesture whose answer is overdue; it must not be played twice.
        with self._answering:
            answer = next((a for a in self._answers if identity and a["id"] == identity), None)
            if answer is None:
                answer = {"id": identity, "version": 0}
                self._fill_in(answer, gesture)
                answer["version"] = self.version
                self._answers.append(answer)
        return answer

    def _fill_in(self, answer: Answer, gesture: Gesture) -> None:
        try:
            with self.locked():
                result = self.act(text_in(gesture, "action"), gesture)
            if result is not None:
                answer["result"] = result
        except _REFUSALS as error:
            answer["refusal"] = str(error)
            if isinstance(error, StaleGestureError):
                answer["stale"] = True
        except Exception as error:  # a notebook shows nothing that a message handler raises
            _log.exception("Error while handling a gesture")
            answer["refusal"] = f"Python raised {type(error).__name__}: {error}"

    def act(self, name: str, gesture: Gesture) -> object:
        """Run a gesture's handler, or raise a refusal."""
        if name not in self.actions:
            raise GestureError(f"There is no action {quoted(name)} here.")
        method, on_position = self.actions[name]
        if on_position and not self.is_current(gesture):
            raise StaleGestureError("The cards had just changed, so that move was not played.")
        return getattr(self, method)(gesture)

    def is_current(self, gesture: Gesture) -> bool:
        return type(gesture.get("version")) is int and gesture["version"] == self.version


def shown_controllers() -> list[Controller]:
    return [each for each in list(_living) if each.has_page and each.shown]


class CardController(Controller):
    """One that shows cards. A choice of how they look serves all such, and is remembered."""

    def __init__(self) -> None:
        super().__init__()
        self.publish(**options.appearance())

    def picture(self) -> str:
        """The HTML shown where the widget cannot run."""
        raise NotImplementedError

    @action("appearance")
    def _choose_appearance(self, gesture: Gesture) -> None:
        try:
            options.remember(*options.choice_in(gesture, options.APPEARANCE))
        finally:
            chosen = options.appearance()
            for controller in list(_living):
                if isinstance(controller, CardController):
                    controller.publish(**chosen)
