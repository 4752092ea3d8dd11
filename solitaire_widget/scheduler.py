"""Work that a widget does in the background, so that play never waits for it."""

from __future__ import annotations

import logging
import threading
import weakref
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Any, Generic, TypeVar

Result = TypeVar("Result")
_log = logging.getLogger(__name__)


class Job(Generic[Result]):
    """One piece of work. It is handed its own job, to watch `cancel` and to `report` progress."""

    def __init__(self, about: object, notify: Callable[[], None]) -> None:
        self.about = about
        self.cancel = threading.Event()
        self.progress = ""
        self.result: Result | None = None
        self.error = ""
        self.done = False
        self._notify = notify

    def report(self, progress: str) -> None:
        if progress != self.progress:
            self.progress = progress
            self._tell()

    def _tell(self) -> None:
        if not self.cancel.is_set():
            self._notify()

    def _run(self, work: Callable[[Job[Result]], Result]) -> None:
        try:
            self.result = work(self)
        except Exception as error:  # a notebook shows nothing that a thread raises
            _log.debug("Error in a background job", exc_info=True)
            self.error = f"Python raised {type(error).__name__}: {error}"
        self.done = True
        self._tell()


class Jobs:
    """At most one job of each kind, each in a thread of its own.

    `listener`, a bound method, is called from that thread on progress and at the end. It is given
    nothing: it takes its widget's lock and reads the jobs, so it never sees one that was dropped.
    It is held weakly, and the jobs stop with its object, to which the work must not refer.
    """

    def __init__(self, listener: Callable[[], None]) -> None:
        self._jobs: dict[str, Job[Any]] = {}
        self._work: dict[str, Callable[[Job[Any]], object]] = {}
        self._notify = _weakly(listener)
        weakref.finalize(self, _drop_all, self._jobs)

    def start(
        self,
        kind: str,
        work: Callable[[Job[Result]], Result],
        *,
        about: object = None,
        progress: str = "",
    ) -> None:
        """Replace the job of this kind. `about` is the position it is tied to, if any."""
        self.drop(kind)
        job: Job[Result] = Job(about, self._notify)
        job.progress = progress
        self._jobs[kind], self._work[kind] = job, work
        threading.Thread(target=job._run, args=(work,), name=f"sw-{kind}", daemon=True).start()

    def get(self, kind: str) -> Job[Any] | None:
        """The job of this kind, running or done."""
        return self._jobs.get(kind)

    def drop(self, kind: str) -> None:
        """Stop the job of this kind, and forget its answer."""
        self._work.pop(kind, None)
        if job := self._jobs.pop(kind, None):
            job.cancel.set()

    def pause(self) -> None:
        """Stop the unfinished jobs. Until `resume` starts them afresh, they read as under way."""
        for kind, job in list(self._jobs.items()):
            if not job.done:
                job.cancel.set()
                waiting = self._jobs[kind] = Job(job.about, self._notify)
                waiting.progress = job.progress
                waiting.cancel.set()

    def resume(self) -> None:
        for kind, job in list(self._jobs.items()):
            if job.cancel.is_set():
                self.start(kind, self._work[kind], about=job.about, progress=job.progress)

    def move_to(self, here: object) -> None:
        """Drop the jobs about any other position."""
        for kind, job in list(self._jobs.items()):
            if job.about is not None and job.about is not here:
                self.drop(kind)

    def drop_all(self) -> None:
        self._work.clear()
        _drop_all(self._jobs)


def _drop_all(jobs: dict[str, Job[Any]]) -> None:
    for job in list(jobs.values()):
        job.cancel.set()
    jobs.clear()


def _weakly(method: Callable[[], None]) -> Callable[[], None]:
    reference = weakref.WeakMethod(method)

    def notify() -> None:
        try:
            if listener := reference():
                listener()
        except Exception:  # such as from a user's observer, which must not end the work
            _log.exception("Error while showing a background job")

    return notify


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
