"""Loads a game's compiled code on first use, importing Numba in a thread of its own."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from ..engine.cards import Card
from ..engine.deals import numbered_deal
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.tree import GameTree
from ..engine.variants import VARIANTS
from .registry import is_studied, study_of

if TYPE_CHECKING:
    from .search.driver import Search
    from .search.sampler import Sampler

SearchMaker = Callable[[Position, Sequence[Card], int], "Search"]
Loaded = TypeVar("Loaded")

_REHEARSAL_DEAL, _REHEARSAL_MEMORY = 1, 1 << 20
_POLL_SECONDS = 0.02
_loads: dict[tuple[str, object], Future[Any]] = {}
_lock = threading.Lock()


def start_loading(rules: Rules) -> Future[SearchMaker]:
    return _start(rules, study_of(rules, "solver").search, _load_search)


def start_loading_sampler(rules: Rules) -> Future[type[Sampler]]:
    return _start(rules, study_of(rules, "expert").search, _load_sampler)


def is_loading() -> bool:
    with _lock:
        return not all(load.done() for load in _loads.values())


def search_maker(rules: Rules, cancelled: Callable[[], bool]) -> SearchMaker | None:
    """Wait for the game's search to be ready, or return None on being cancelled."""
    return _awaited(start_loading(rules), cancelled)


def sampler_class(rules: Rules, cancelled: Callable[[], bool]) -> type[Sampler] | None:
    return _awaited(start_loading_sampler(rules), cancelled)


def fill_cache() -> list[Path]:
    """Compile all that any game needs. Returns the files that Numba's cache now depends on."""
    from .search import (
        compiler,
        driver,  # noqa: F401  # it has an entry to ask
    )

    if not compiler.COMPILED or not compiler.ENTRIES[0].stats.cache_path:
        return []  # there would be nothing to keep
    for rules in filter(is_studied, VARIANTS.values()):
        search_maker(rules, bool)
        sampler_class(rules, bool)
    files = {Path(compiler.numba.__file__)}
    for entry in compiler.ENTRIES:
        files.update(Path(entry.py_func.__code__.co_filename).parent.glob("*.py"))
        files.update(Path(entry.stats.cache_path).glob("*.nb[ic]"))
    return sorted(files)


def _awaited(loading: Future[Loaded], cancelled: Callable[[], bool]) -> Loaded | None:
    while not wait([loading], _POLL_SECONDS).done:
        if cancelled():
            return None
    return loading.result()


def _start(rules: Rules, package: str, load: Callable[[str, GameTree], Loaded]) -> Future[Loaded]:
    def run(future: Future[Loaded]) -> None:
        try:
            future.set_result(load(package, GameTree(rules, numbered_deal(_REHEARSAL_DEAL))))
        except Exception as error:
            future.set_exception(error)

    with _lock:
        if (package, load) not in _loads:
            future = _loads[package, load] = Future()
            threading.Thread(target=run, args=(future,), daemon=True).start()
        return _loads[package, load]


# Numba compiles a function when it is first called, hence the rehearsals.


def _load_search(package: str, tree: GameTree) -> SearchMaker:
    maker: SearchMaker = import_module(package, __package__).GameSearch
    maker(tree.root.position, tree.deal.cards, _REHEARSAL_MEMORY).rehearse()
    return maker


def _load_sampler(package: str, tree: GameTree) -> type[Sampler]:
    kind: type[Sampler] = import_module(package, __package__).GameSampler
    sampler = kind(kind.foreseen(tree.root.position, 1))
    sampler.try_out(sampler.plans, 1, 1, 1)
    return kind
