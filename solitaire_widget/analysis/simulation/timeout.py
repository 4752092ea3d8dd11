"""Stops a function that never returns, in any thread and on any system."""

import ctypes
import os
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from time import monotonic
from types import CodeType
from typing import Any, TypeVar

from ...scheduler import started
from ..loading import seconds_without_loading

Answer = TypeVar("Answer")
_POLL_SECONDS = 0.1
_NOT_THE_USERS = (
    f"{Path(__file__).parents[2]}{os.sep}",
    f"{Path(threading.__file__).parent}{os.sep}",
)
_monitoring: Any = getattr(sys, "monitoring", None)
"""From Python 3.12. The browser, which has no threads, has a later one."""
_TOOL = 4


class Overdue(BaseException):
    """Not an Exception, so that a strategy's own `except Exception` lets it through."""


def within(seconds: float | None, action: Callable[[], Answer]) -> Answer:
    """Run `action`, raising Overdue inside it once the time is up.

    It lands between two steps of Python, so one call into compiled code is not cut short.
    """
    if seconds is None:
        return action()
    caller, finished, running = ctypes.c_ulong(threading.get_ident()), threading.Event(), True
    start = monotonic()

    def is_overdue() -> bool:  # compiling the solver is not the strategy's time
        return monotonic() - start > seconds and seconds_without_loading(start) > seconds

    def watch() -> None:
        while not finished.wait(_POLL_SECONDS):
            if is_overdue() and running:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(caller, ctypes.py_object(Overdue))

    def check(code: CodeType, *_: int) -> object:
        """With no thread to watch, look at the clock in each loop and call of the user's code."""
        if code.co_filename.startswith(_NOT_THE_USERS):
            return _monitoring.DISABLE
        if running and is_overdue():
            raise Overdue
        return None

    watcher = threading.Thread(target=watch)
    with ExitStack() as tidy:
        try:
            if started(watcher):
                tidy.callback(watcher.join)
            elif _monitoring and not _monitoring.get_tool(_TOOL):  # one race may be inside another
                tidy.enter_context(_calling(check))
            return action()
        finally:
            running = False  # first, since Overdue can land in a call but not in an assignment
            finished.set()


@contextmanager
def _calling(check: Callable[..., object]) -> Iterator[None]:
    """A trace function would do too, but makes all code three times slower."""
    events = _monitoring.events
    _monitoring.use_tool_id(_TOOL, "solitaire-widget")
    try:
        for event in (events.JUMP, events.PY_START):
            _monitoring.register_callback(_TOOL, event, check)
        _monitoring.set_events(_TOOL, events.JUMP | events.PY_START)
        yield
    finally:
        _monitoring.set_events(_TOOL, 0)
        _monitoring.free_tool_id(_TOOL)
