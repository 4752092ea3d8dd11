"""`simulate` and `measured`."""

import numbers
import random
import sys
import threading
import traceback
import warnings
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Set
from contextlib import contextmanager
from importlib import import_module
from itertools import islice, zip_longest
from pickle import PicklingError
from typing import Any, TypeVar

from ...engine.deals import Deal
from ...engine.errors import DealError, listed, quoted
from ...engine.game import Game
from ...engine.variants import rules_named
from ...scheduler import started
from ..measured import stored, stored_cards
from . import playing
from .playing import DealName, Ending, Fault, Parcel, Played, Strategy, StrategyError
from .results import SOLVER, Simulation

_Answer = TypeVar("_Answer")
_LARGEST_BATCH, _FEWEST_BATCHES, _BATCHES_A_ROUND = 10, 50, 4
MOST_DEALS = 100_000
_LAST_DRAWN = 999_999  # the ready-made strategies were tuned on deals above this
_DELAY_SECONDS, _REFRESH_SECONDS = 0.5, 0.25
_ENDINGS: dict[bool | None, Ending] = {True: "won", False: "lost", None: "undecided"}


def simulate(
    variant: str,
    strategies: Mapping[str, Strategy] | Strategy,
    deals: int | Iterable[Deal | DealName] = 1000,
    *,
    seed: int | None = None,
    workers: int | None = None,
    solver: bool = False,
    seconds: float | None = 30,
) -> Simulation:
    """Play each strategy on the same deals, and compare their win rates.

    `deals` is a list of deals, or a count: of those numbered from 1 or, with a `seed`, of deals
    that it picks. `workers` is a number of processes, or -1 for every core; None leaves it to
    joblib's setting. `solver` adds the share of deals that can be won with every card in sight.
    A strategy that raises, returns no legal move, or spends more than `seconds` on one game
    raises StrategyError.
    """
    variant = rules_named(variant).name
    if seed is not None and not is_whole(seed):
        raise TypeError(f"seed must be a whole number, not {seed!r}.")
    if workers is not None and not (is_whole(workers) and (workers >= 1 or workers == -1)):
        raise ValueError(f"workers must be 1 or more, or -1 for every core, not {workers!r}.")
    if seconds is not None and not (isinstance(seconds, numbers.Real) and float(seconds) > 0):
        raise ValueError(f"seconds must be above 0, or None for no limit, not {seconds!r}.")

    players: dict[str, Strategy | None] = dict(named(strategies))
    if solver:
        if SOLVER in players:
            raise ValueError(f"With solver=True the name {SOLVER!r} is taken. Choose another.")
        players[SOLVER] = None
    if not players:
        raise ValueError("Give at least one strategy, such as {'guide': sw.strategies.guide}.")
    chosen = chosen_deals(variant, deals, seed)
    played = _play_all(variant, players, chosen, seed, workers, seconds)
    return Simulation(variant, chosen, played, solver=bool(solver), has_moves=True)


def measured(variant: str, *names: str) -> Simulation:
    """Stored results of the ready-made strategies, on the deals that all of them played.

    The names are those in `sw.strategies`, the ids of the mistakes, and "solver". With no
    names, it gives all that there are.
    """
    variant = rules_named(variant).name
    known = stored(variant)
    if not known:
        raise ValueError(f"No results are stored for {variant}.")
    for name in names:
        if not isinstance(name, str) or name not in known:
            choices = listed([repr(each) for each in known], "or")
            raise ValueError(f"Nothing is stored for {quoted(name)} at {variant}. Try {choices}.")
    chosen = names or sorted(known, key=lambda name: (name != "guide", name == SOLVER))
    count = min(len(known[name]) for name in chosen)
    played = {}
    for name in chosen:
        games = [*zip_longest(known[name], stored_cards(variant, name))][:count]
        played[name] = [Played(_ENDINGS[won], cards_up=cards) for won, cards in games]
    return Simulation(
        variant, range(1, count + 1), played, solver=SOLVER in played, has_moves=False
    )


def _play_all(
    variant: str,
    players: Mapping[str, Strategy | None],
    deals: list[DealName],
    seed: int | None,
    workers: int | None,
    seconds: float | None,
) -> dict[str, list[Played]]:
    size = min(max(len(deals) // _FEWEST_BATCHES, 1), _LARGEST_BATCH)
    # Strategies take turns, so that a faulty one is found early and the bar moves evenly.
    batches = [
        (name, deals[at : at + size]) for at in range(0, len(deals), size) for name in players
    ]
    played: dict[str, list[Played]] = {name: [] for name in players}
    tasks = ((variant, Parcel(players[name]), some, seed, seconds) for name, some in batches)
    with progress(len(deals) * len(players)) as advance:
        answers = in_workers(playing.play_batch, tasks, workers)
        try:
            for results, (name, some) in zip(answers, batches, strict=True):
                for deal, result in zip(some, results, strict=True):
                    if isinstance(result, Fault):
                        raise _report(variant, name, deal, result)
                    played[name].append(result)
                advance(len(some))
        except PicklingError as error:
            raise ValueError(
                "A strategy uses something that cannot be sent to a worker, such as an open "
                "file or a table. Remove it, or pass workers=1."
            ) from error
        finally:
            with warnings.catch_warnings(action="ignore"):  # that the rest were cancelled
                answers.close()
    return played


def in_workers(
    work: Callable[..., _Answer], tasks: Iterable[tuple[Any, ...]], workers: int | None
) -> Generator[_Answer, None, None]:
    """What `work` makes of each task, in order and as soon as it is known."""
    if not started(threading.Thread()):  # every pool of workers needs a thread to tend it
        yield from (work(*task) for task in tasks)
        return
    from joblib import Parallel, delayed, effective_n_jobs, parallel

    calls = (delayed(work)(*task) for task in tasks)
    if parallel.get_active_backend()[0].supports_return_generator:
        yield from Parallel(workers, return_as="generator", batch_size=1)(calls)
    else:
        with Parallel(workers) as pool:
            while some := [*islice(calls, _BATCHES_A_ROUND * effective_n_jobs(workers))]:
                yield from pool(some)


def _report(variant: str, name: str, deal: DealName, fault: Fault) -> StrategyError:
    # Formatted here, because a worker does not have the source of a notebook's cells.
    calls = traceback.format_list([traceback.FrameSummary(*call) for call in fault.calls])
    game = playing.pasteable(variant, deal, fault.moves)
    error = StrategyError(
        f"The strategy {name!r} {fault.what}\n{''.join(calls)}"
        f"It was given the position of this game:\n  {game}"
    )
    error.game = Game(variant, deal, moves=fault.moves)
    return error


def named(strategies: Mapping[str, Strategy] | Strategy) -> dict[str, Strategy]:
    if callable(strategies):
        return {getattr(strategies, "__name__", "strategy").strip("<>"): strategies}
    if not isinstance(strategies, Mapping):
        raise TypeError(
            "strategies must be a function, or a dict such as {'mine': my_strategy}, "
            f"not {type(strategies).__name__}."
        )
    for name, strategy in strategies.items():
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise ValueError(f"A strategy's name is one line of text, not {name!r}.")
        if not callable(strategy):
            raise TypeError(
                f"The strategy {quoted(name)} must be a function of a position, not "
                f"{type(strategy).__name__}. Give the function's name without brackets."
            )
    return dict(strategies)


def is_whole(value: object) -> bool:
    return isinstance(value, numbers.Integral) and not isinstance(value, bool)


def chosen_deals(
    variant: str, deals: int | Iterable[Deal | DealName], seed: int | None
) -> list[DealName]:
    if isinstance(deals, Iterable) and not isinstance(deals, str | bytes):
        given = list(islice(deals, MOST_DEALS + 1))
        _check_count(len(given))
        names: dict[DealName, None] = {}
        for deal in sorted(given, key=str) if isinstance(deals, Set) else given:
            if (name := playing.deal_name(variant, deal)) in names:
                raise DealError(f"Deal {quoted(name)} is listed twice; each can count only once.")
            names[name] = None
        return list(names)
    if not is_whole(deals):
        raise TypeError(f"deals must be a count, or a list of deals such as [42], not {deals!r}.")
    count = int(deals)
    _check_count(count)
    if seed is None:
        return list(range(1, count + 1))
    chance, names = random.Random(f"deals {seed}"), {}
    while len(names) < count:  # only random() is promised never to change
        names[1 + int(chance.random() * _LAST_DRAWN)] = None
    return list(names)


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_DEALS:
        raise ValueError(f"A simulation takes from 1 to {MOST_DEALS:,} deals.")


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

    class Bar(tqdm):  # type: ignore[type-arg]
        monitor_interval = 0  # or it starts a thread, and warns where there are none

    ipython = sys.modules.get("IPython")
    in_notebook = ipython and hasattr(ipython.get_ipython(), "kernel")
    # With disable=None, tqdm keeps out of a log file or a pipe.
    where: dict[str, Any] = {"file": _NotebookLine(), "ncols": 72} if in_notebook else {}
    with Bar(
        total=games,
        unit=" games",
        leave=False,
        disable=False if in_notebook else None,
        delay=_DELAY_SECONDS,
        mininterval=_REFRESH_SECONDS,
        **where,
    ) as bar:
        yield bar.update
