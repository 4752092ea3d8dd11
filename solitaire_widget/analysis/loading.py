"""Loads a game's search on first use, importing Numba and compiling in a thread of its own."""

from __future__ import annotations

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import Future, wait
from importlib import import_module
from typing import TYPE_CHECKING

from ..engine.beehive import Beehive
from ..engine.cards import Card
from ..engine.deals import numbered_deal
from ..engine.klondike import Klondike
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.tree import GameTree

if TYPE_CHECKING:
    from .search.driver import Search

SearchMaker = Callable[[Position, Sequence[Card], int], "Search"]

_PACKAGES: dict[type[Rules], str] = {Klondike: ".klondike_search", Beehive: ".beehive_search"}
_REHEARSAL_DEAL, _REHEARSAL_MEMORY = 1, 1 << 20
_POLL_SECONDS = 0.02
_loads: dict[str, Future[SearchMaker]] = {}
_lock = threading.Lock()


def has_solver(rules: Rules) -> bool:
    return type(rules) in _PACKAGES


def start_loading(rules: Rules) -> Future[SearchMaker]:
    if not has_solver(rules):
        raise ValueError(f"There is no solver for {rules.title}.")
    package = _PACKAGES[type(rules)]
    with _lock:
        if package not in _loads:
            _loads[package] = Future()
            threading.Thread(target=_load, args=(package, rules), daemon=True).start()
        return _loads[package]


def search_maker(rules: Rules, cancelled: Callable[[], bool]) -> SearchMaker | None:
    """Wait for the game's search to be ready, or return None on being cancelled."""
    loading = start_loading(rules)
    while not wait([loading], _POLL_SECONDS).done:
        if cancelled():
            return None
    return loading.result()


def _load(package: str, rules: Rules) -> None:
    try:
        maker: SearchMaker = import_module(package, __package__).GameSearch
        tree = GameTree(rules, numbered_deal(_REHEARSAL_DEAL))
        # Numba compiles a function when it is first called.
        maker(tree.root.position, tree.deal.cards, _REHEARSAL_MEMORY).rehearse()
    except Exception as error:
        _loads[package].set_exception(error)
    else:
        _loads[package].set_result(maker)
