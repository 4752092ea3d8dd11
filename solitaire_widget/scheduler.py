"""Long work, written as steps so that play never waits for it.

A thread drives the steps where there is one. Where there is none, as in a browser, the event loop
does. The blocking calls drive them with `complete`.
"""

import asyncio
import logging
import math
import sys
import threading
import weakref
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing
from time import monotonic
from typing import Any, Generic, TypeVar

IN_BROWSER = sys.platform == "emscripten"

Result = TypeVar("Result")
Steps = Generator[str | None, None, Result]
"""Work that yields often: None, or a sentence on what it is starting to do."""
Stop = Callable[[], bool]
Timer = threading.Timer | asyncio.TimerHandle

# The rest lets a message pass through all the event loop's turns that it needs.
_WORK_SECONDS, _REST_SECONDS = 0.02, 0.001
_BURST, _WINDOW_SECONDS = 20, 0.25
_log = logging.getLogger(__name__)


def in_turn(action: Callable[[], object], /) -> object:
    """Runs what the event loop has put off. The site replaces this, since tabs share a database."""
    return action()


def never() -> bool:
    return False


def when_set(cancel: threading.Event | None) -> Stop:
    if not isinstance(cancel, threading.Event | None):
        raise TypeError(f"cancel must be a threading.Event, not {cancel!r}.")
    return cancel.is_set if cancel else never


def time_limit(seconds: float | None, stop: Stop = never) -> Stop:
    """Says to stop when `stop` does, or once the time is up."""
    deadline = math.inf if seconds is None else monotonic() + seconds
    return lambda: stop() or monotonic() >= deadline


def complete(steps: Steps[Result], progress: Callable[[str], object] | None = None) -> Result:
    """Do all the work now."""
    with closing(steps):
        while True:
            try:
                news = next(steps)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            if news and progress:
                progress(news)


def until(stop: Stop, steps: Steps[Result]) -> Steps[Result | None]:
    """The same work, given up for None as soon as `stop` says so."""
    with closing(steps):
        while not stop():
            try:
                yield next(steps)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
    return None


def quietly(steps: Steps[Result]) -> Steps[Result]:
    """The same work, without its sentences."""
    with closing(steps):
        while True:
            try:
                next(steps)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            yield None


def started(thread: threading.Thread) -> bool:
    """Start a thread that will not keep Python from exiting. False if there are no threads."""
    thread.daemon = True
    try:
        thread.start()
    except RuntimeError:
        return False
    return True


def later(seconds: float, action: Callable[[], object]) -> Timer | None:
    """Call `action` after a while. None if there is neither a thread nor an event loop to do it."""
    timer = threading.Timer(seconds, action)
    if started(timer):
        return timer
    try:
        return asyncio.get_running_loop().call_later(seconds, in_turn, action)
    except RuntimeError:
        return None


class Job(Generic[Result]):
    """How far one piece of work has got."""

    def __init__(self, about: object, progress: str) -> None:
        self.about, self.progress = about, progress
        self.result: Result | None = None
        self.error = ""
        self.done = self.dropped = False

    def _doing(self, steps: Steps[Result], notify: Callable[[], None]) -> Steps[None]:
        try:
            with closing(steps):
                while not self.dropped:
                    news = next(steps)
                    if news and news != self.progress and not self.dropped:
                        self.progress = news
                        notify()
                    yield None
        except StopIteration as end:
            self.result = end.value
        except Exception as error:  # a notebook shows nothing that is raised in the background
            _log.debug("Error in a background job", exc_info=True)
            self.error = f"Python raised {type(error).__name__}: {error}"
        self.done = True
        if not self.dropped:
            notify()


def _take_turns(steps: Steps[None]) -> None:
    """Share the event loop with the player."""
    pause_at = monotonic() + _WORK_SECONDS
    for _ in steps:
        if monotonic() > pause_at and later(_REST_SECONDS, lambda: _take_turns(steps)):
            return


class Jobs:
    """At most one job of each kind, in the background.

    `listener`, a bound method, is called on progress and at the end, perhaps from another thread.
    It is given nothing: it takes its owner's lock and reads the jobs, so it never sees one that
    was dropped. It is held weakly, and the jobs stop with its object, to which the work must not
    refer.
    """

    def __init__(self, listener: Callable[[], None]) -> None:
        self._jobs: dict[str, Job[Any]] = {}
        self._notify = _weakly(listener)
        weakref.finalize(self, _drop_all, self._jobs)

    def start(
        self, kind: str, steps: Steps[Any], *, about: object = None, progress: str = ""
    ) -> None:
        """Replace the job of this kind. `about` is the position it is tied to, if any."""
        self.drop(kind)
        job = self._jobs[kind] = Job[Any](about, progress)
        work = job._doing(steps, self._notify)
        thread = threading.Thread(target=complete, args=[work], name=f"sw-{kind}")
        if not (started(thread) or later(0, lambda: _take_turns(work))):
            complete(work)

    def get(self, kind: str) -> Job[Any] | None:
        """The job of this kind, running or done."""
        return self._jobs.get(kind)

    def drop(self, kind: str) -> None:
        """Stop the job of this kind, and forget its answer."""
        if job := self._jobs.pop(kind, None):
            job.dropped = True

    def move_to(self, here: object) -> None:
        """Drop the jobs about any other position."""
        for kind, job in list(self._jobs.items()):
            if job.about is not None and job.about is not here:
                self.drop(kind)

    def drop_all(self) -> None:
        _drop_all(self._jobs)


def _drop_all(jobs: dict[str, Job[Any]]) -> None:
    for job in list(jobs.values()):
        job.dropped = True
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


class Throttle:
    """Runs an action at once, unless it has just run often; then it runs once, a little later.

    Past its rate limit the Jupyter server drops messages, and the last one may be among them.
    """

    def __init__(self, action: Callable[[], None]) -> None:
        self._action = action
        self._recent: deque[float] = deque(maxlen=_BURST)
        self._timer: Timer | None = None
        self._waiting = False
        self._asked = self._served = 0

    def request(self) -> None:
        self._asked += 1
        if self._waiting:
            return
        if len(self._recent) == _BURST and monotonic() - self._recent[0] <= _WINDOW_SECONDS:
            self._waiting = True  # first, since the timer may fire before `later` returns
            self._timer = later(_WINDOW_SECONDS, self._run)
            if self._timer:
                return
        self._run()

    def flush(self) -> None:
        """Run a postponed action now, even if its timer has fired and is waiting for a lock."""
        if self._timer:
            self._timer.cancel()
        if self._waiting or self._served != self._asked:
            self._run()

    def _run(self) -> None:
        self._timer, self._waiting, asked = None, False, self._asked
        self._recent.append(monotonic())
        self._action()
        self._served = max(self._served, asked)
