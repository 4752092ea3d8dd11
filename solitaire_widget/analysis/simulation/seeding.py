"""Gives each game the global random generators to itself, wherever it is played."""

from __future__ import annotations

import io
import pickle
import random
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from typing import Any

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


@dataclass(frozen=True)
class Parcel:
    """A strategy on its way to a worker, where it must use that worker's global generators.

    Plain pickling would give `from random import choice` a private copy that is never seeded.
    """

    strategy: Any

    def __reduce__(self) -> tuple[Any, ...]:
        from cloudpickle import Pickler

        modules = [name for name in ("random", "numpy.random") if name in sys.modules]
        generators = {id(_generator(name)): name for name in modules}

        class Packer(Pickler):  # type: ignore[misc]
            def reducer_override(self, thing: object) -> Any:
                if name := generators.get(id(thing)):
                    return _generator, (name,)
                return super().reducer_override(thing)

        packed = io.BytesIO()
        try:
            Packer(packed).dump(self.strategy)
        except TypeError as error:  # not every backend turns it into a PicklingError
            raise pickle.PicklingError(error) from error
        return _unpacked, (packed.getvalue(),)


def _generator(module: str) -> object:
    return import_module(module).random.__self__


def _unpacked(packed: bytes) -> Parcel:
    return Parcel(pickle.loads(packed))
