"""Loads a game's compiled code on first use, and Numba with it."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from importlib import import_module
from pathlib import Path
from time import monotonic
from typing import TYPE_CHECKING, Any, TypeVar

from ..engine.cards import Card
from ..engine.deals import numbered_deal
from ..engine.position import Position, turnings
from ..engine.rules import Rules
from ..engine.tree import GameTree
from ..engine.variants import VARIANTS
from ..scheduler import Steps, complete, started
from .registry import is_studied, study_of

if TYPE_CHECKING:
    from .search.driver import Search
    from .search.sampler import Sampler

SearchMaker = Callable[[Position, Sequence[Card], int], "Search"]
Loaded = TypeVar("Loaded")

_REHEARSAL_DEAL, _REHEARSAL_MEMORY = 1, 1 << 20
_POLL_SECONDS = 0.02
_loads: dict[tuple[str, object, int], Future[Any]] = {}
_last_load_ended = 0.0


def search_maker(rules: Rules, preparing: str = "") -> Steps[SearchMaker]:
    """Wait for the game's search to be ready, saying `preparing` if it is not."""
    return _loaded(rules, study_of(rules, "solver").search, _load_search, preparing)


def sampler_class(rules: Rules, preparing: str = "") -> Steps[type[Sampler]]:
    return _loaded(rules, study_of(rules, "expert").search, _load_sampler, preparing)


def seconds_without_loading(start: float) -> float:
    """The time since `start`, or since code was last being loaded if that is later."""
    is_loading = not all(load.done() for load in [*_loads.values()])
    return 0 if is_loading else monotonic() - max(start, _last_load_ended)


def fill_cache() -> list[Path]:
    """Compile all that any game needs. Returns the files that Numba's cache now depends on."""
    from .search import compiler, driver  # noqa: F401  # the driver has an entry to ask

    if not compiler.ENTRIES or not compiler.ENTRIES[0].stats.cache_path:
        return []  # there would be nothing to keep
    for rules in filter(is_studied, VARIANTS.values()):
        complete(search_maker(rules))
        complete(sampler_class(rules))
    files = {Path(compiler.numba.__file__)}
    for entry in compiler.ENTRIES:
        files.update(Path(entry.py_func.__code__.co_filename).parent.glob("*.py"))
        files.update(Path(entry.stats.cache_path).glob("*.nb[ic]"))
    return sorted(files)


def _loaded(
    rules: Rules, package: str, load: Callable[[str, GameTree], Loaded], preparing: str
) -> Steps[Loaded]:
    """Compiling cannot be cut into steps, so it has a thread that outlives whoever gives up."""
    key, mine = (package, load, rules.draw), Future[Loaded]()  # each draw calls other code

    def run() -> None:
        global _last_load_ended  # noqa: PLW0603
        try:
            loaded = load(package, GameTree(rules, numbered_deal(_REHEARSAL_DEAL)))
            _last_load_ended = monotonic()
            mine.set_result(loaded)
        except BaseException as error:
            del _loads[key]  # so that asking again tries again
            mine.set_exception(error)

    if not _loads.get(key, mine).done():
        yield preparing
    loading: Future[Loaded] = _loads.setdefault(key, mine)
    if loading is mine and not started(threading.Thread(target=run)):
        run()
    while not wait([loading], _POLL_SECONDS).done:
        yield None
    return loading.result()


# Numba compiles a function when it is first called, hence the rehearsals.


def _load_search(package: str, tree: GameTree) -> SearchMaker:
    maker: SearchMaker = import_module(package, __package__).GameSearch
    maker(tree.root.position, tree.deal.cards, _REHEARSAL_MEMORY).rehearse()
    return maker


def _load_sampler(package: str, tree: GameTree) -> type[Sampler]:
    kind: type[Sampler] = import_module(package, __package__).GameSampler
    *_, (_, stock_seen) = turnings(tree.root.position, tree.deal.cards)
    sampler = kind(tree.root.position if tree.rules.passes else stock_seen)
    sampler.scores(sampler.plans[0], range(1))
    return kind
