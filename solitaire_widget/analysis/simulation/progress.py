"""A progress bar that leaves no trace in a saved notebook."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

_DELAY_SECONDS, _REFRESH_SECONDS = 0.5, 0.25


class _NotebookLine:
    """A file for tqdm that rewrites one output, which starts and ends empty.

    A widget would reopen as an error, and text on a stream would differ from run to run.
    """

    encoding = "utf-8"

    def __init__(self) -> None:
        self._output = import_module("IPython.display").display({}, raw=True, display_id=True)

    def write(self, text: str) -> None:
        line = text.strip()
        self._output.update({"text/plain": line} if line else {}, raw=True)

    def flush(self) -> None:
        """Nothing is held back."""


@contextmanager
def progress(games: int) -> Iterator[Callable[[int], object]]:
    """Yields a function to call with each count of games finished."""
    from tqdm import tqdm

    ipython = sys.modules.get("IPython")
    in_notebook = ipython and hasattr(ipython.get_ipython(), "kernel")
    # With disable=None, tqdm keeps out of a log file or a pipe.
    where: dict[str, Any] = {"file": _NotebookLine(), "ncols": 72} if in_notebook else {}
    with tqdm(
        total=games,
        unit=" games",
        leave=False,
        disable=False if in_notebook else None,
        delay=_DELAY_SECONDS,
        mininterval=_REFRESH_SECONDS,
        **where,
    ) as bar:
        yield bar.update
