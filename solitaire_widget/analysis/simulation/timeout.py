"""Stops a function that never returns, in any thread and on any system."""

from __future__ import annotations

import ctypes
import threading
from collections.abc import Callable
from time import monotonic
from typing import TypeVar

from ..loading import is_loading

Answer = TypeVar("Answer")
_POLL_SECONDS = 0.1


class Overdue(BaseException):
    """Not an Exception, so that a strategy's own `except Exception` lets it through."""


def within(seconds: float | None, action: Callable[[], Answer]) -> Answer:
    """Run `action`, raising Overdue inside it once the time is up.

    It lands between two steps of Python, so one call into compiled code is not cut short.
    """
    if seconds is None:
        return action()
    caller, finished, running = ctypes.c_ulong(threading.get_ident()), threading.Event(), True

    def watch() -> None:
        start = monotonic()
        while not finished.wait(_POLL_SECONDS):
            if is_loading():
                start = monotonic()  # compiling the solver is not the strategy's time
            elif monotonic() - start > seconds and running:
                ctypes.pythonapi.PyThreadState_SetAsyncExc(caller, ctypes.py_object(Overdue))

    watcher = threading.Thread(target=watch, daemon=True)
    try:
        watcher.start()
        return action()
    finally:
        running = False  # first, since Overdue can land in a call but not in an assignment
        finished.set()
        if watcher.is_alive():
            watcher.join()
