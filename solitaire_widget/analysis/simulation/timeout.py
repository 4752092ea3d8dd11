"""Stops a function that never returns, in any thread and on any system."""

import ctypes
import os
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from time import monotonic
from types import FrameType
from typing import Any, TypeVar

from ...scheduler import started
from ..loading import seconds_without_loading

Answer = TypeVar("Answer")
_POLL_SECONDS = 0.1
_PACKAGE = f"{Path(__file__).parents[2]}{os.sep}"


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

    def trace(frame: FrameType, _event: str, _argument: object) -> Any:
        """With no thread to watch, look at the clock on each line of the user's own code."""
        if frame.f_code.co_filename.startswith(_PACKAGE):
            return None
        if running and is_overdue():
            raise Overdue
        return trace

    watcher, old_trace = threading.Thread(target=watch), sys.gettrace()
    try:
        if not started(watcher):
            sys.settrace(trace)
        return action()
    finally:
        running = False  # first, since Overdue can land in a call but not in an assignment
        finished.set()
        if watcher.ident:
            watcher.join()
        else:
            sys.settrace(old_trace)
