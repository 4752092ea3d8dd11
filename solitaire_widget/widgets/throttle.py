"""Keeps a loop of changes in Python from flooding the page."""

from __future__ import annotations

import threading
from collections import deque
from collections.abc import Callable
from time import monotonic

_BURST, _WINDOW_SECONDS = 20, 0.25


class Throttle:
    """Runs an action at once, unless it has just run often; then it runs once, a little later.

    Past its rate limit the Jupyter server drops messages, and the last one may be among them.
    """

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._recent: deque[float] = deque(maxlen=_BURST)
        self._timer: threading.Timer | None = None
        self._asked = self._served = 0

    def request(self) -> None:
        self._asked += 1
        if self._timer is not None:
            return
        if len(self._recent) < _BURST or monotonic() - self._recent[0] > _WINDOW_SECONDS:
            self._run()
        else:
            self._timer = threading.Timer(_WINDOW_SECONDS, self._run)
            self._timer.daemon = True
            self._timer.start()

    def flush(self) -> None:
        """Run a postponed action now, even if its timer has fired and is waiting for a lock."""
        if timer := self._timer:
            timer.cancel()
        if timer or self._served != self._asked:
            self._run()

    def _run(self) -> None:
        self._timer, asked = None, self._asked
        self._recent.append(monotonic())
        self._action()
        self._served = max(self._served, asked)
