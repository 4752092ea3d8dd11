"""Gives each game the global random generators to itself."""

from __future__ import annotations

import random
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from importlib.util import find_spec

_turn = threading.RLock()  # the threads of a Dask worker share the generators


@contextmanager
def seeded(seed: str) -> Iterator[None]:
    """Seed `random` and `numpy.random`, and put them back afterwards."""
    with _turn, ExitStack() as restore:
        restore.callback(random.setstate, random.getstate())
        if find_spec("numpy"):  # even if not yet imported: the strategy may be about to
            numpy = import_module("numpy.random")
            restore.callback(numpy.set_state, numpy.get_state(legacy=False))
            numpy.seed(random.Random(f"numpy {seed}").getrandbits(32))
        random.seed(seed)
        yield
