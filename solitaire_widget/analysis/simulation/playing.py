"""Plays one strategy on one deal. This is the part that runs in the workers."""

from __future__ import annotations

import io
import pickle
import random
import reprlib
import sys
import threading
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Set
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from itertools import islice
from pathlib import Path
from typing import Any, Literal, NamedTuple

from ...engine.cards import PACK
from ...engine.deals import Deal, read_deal, unnamed
from ...engine.errors import DealError, MoveError
from ...engine.game import Game
from ...engine.moves import TURN_OVER, Move, Moves, read_moves, write_moves
from ...engine.position import Position, cards_up
from ..solver import solve
from .timeout import Overdue, within

Strategy = Callable[[Position], Moves | None]
DealName = int | str
Ending = Literal["won", "lost", "looped", "undecided"]

LONGEST_GAME = 5000
MOST_REPEATS = 200  # one repeat proves nothing of a strategy that tosses a coin
SOLVER_STATES = 2_000_000  # states and not seconds, so that a verdict repeats
_PACKAGE = str(Path(__file__).parent)
_turn = threading.RLock()  # the threads of a Dask worker share the random generators


class Played(NamedTuple):
    ending: Ending
    moves: str = ""
    length: int | None = None
    passes: int | None = None
    cards_up: int | None = None
    """The three counts are None where no game was played, or none was kept."""

    @classmethod
    def of(cls, ending: Ending, moves: Sequence[Move], cards_up: int) -> Played:
        return cls(ending, write_moves(moves), len(moves), moves.count(TURN_OVER) + 1, cards_up)


class Fault(NamedTuple):
    """What a strategy did wrong, after which moves, and the file, line and name of each call."""

    what: str
    moves: str
    calls: tuple[tuple[str, int, str], ...] = ()


class StrategyError(ValueError):
    """A strategy raised, never answered, or gave no legal move. `game` stands where it did."""

    game: Game


def deal_name(variant: str, deal: Deal | DealName) -> DealName:
    """The deal's number or, if it has none, its line."""
    if deal is None:
        raise DealError("A deal is a whole number or a line of 52 cards, not None.")
    read = Game(variant, deal).deal if isinstance(deal, str | Deal) else read_deal(deal)
    if unnamed(read):
        raise DealError("A strategy cannot be raced on a deal with a ? in it. Name every card.")
    return read.number or str(read)


def pasteable(variant: str, deal: DealName, moves: str) -> str:
    return f"sw.Game({variant!r}, deal={deal!r}{f', moves={moves!r}' if moves else ''})"


def play_batch(
    variant: str, parcel: Parcel, deals: Sequence[DealName], seed: int | None, seconds: float | None
) -> list[Played | Fault]:
    """The games up to the first fault. With no strategy, the solver plays."""
    results: list[Played | Fault] = []
    for deal in deals:
        if parcel.strategy is None:
            results.append(_solved(variant, deal))
            continue
        with seeded(f"{seed} {deal}"):
            results.append(_Sitting(variant, deal, parcel.strategy).result(seconds))
        if isinstance(results[-1], Fault):
            break
    return results


def _solved(variant: str, deal: DealName) -> Played:
    solution = solve(Game(variant, deal), seconds=None, states=SOLVER_STATES)
    if solution.verdict == "winnable":
        return Played.of("won", solution.moves, len(PACK))
    return Played("lost" if solution.verdict == "unwinnable" else "undecided")


class _Sitting:
    """One game, kept as a plain list of moves."""

    def __init__(self, variant: str, deal: DealName, strategy: Strategy) -> None:
        self.variant, self.deal, self.strategy = variant, deal, strategy
        self.moves: list[Move] = []

    def result(self, seconds: float | None) -> Played | Fault:
        try:
            return within(seconds, self._play)
        except Overdue as error:
            return self._fault(
                f"had not finished this game after {seconds:g} s. Look for a loop that never "
                "ends or, if it is just slow, raise `seconds`.",
                error,
            )
        except (Exception, SystemExit) as error:
            return self._fault(f"raised {traceback.format_exception_only(error)[0].strip()}", error)
        except KeyboardInterrupt as error:
            where = pasteable(self.variant, self.deal, write_moves(self.moves))
            error.add_note(f"The strategy was playing {where}")
            raise

    def _play(self) -> Played | Fault:
        tree = Game(self.variant, self.deal).tree
        position, is_won, moves = tree.root.position, tree.rules.is_won, self.moves
        visited, last_new, beyond = {(position.piles, position.redeals)}, 0, position
        while not is_won(position.piles):
            if len(moves) - last_new >= MOST_REPEATS or len(moves) >= LONGEST_GAME:
                # Turning the stock when nothing can be done is no fault: the game is simply lost.
                ending: Ending = "lost" if position.outcome == "stuck" else "looped"
                return Played.of(ending, moves[: last_new + 1], cards_up(beyond))
            answer = self.strategy(position)
            line = _line(answer)
            if isinstance(line, str):
                return self._fault(line)
            if not line:
                return Played.of("lost", moves, cards_up(position))
            asked_at = len(moves)
            for wanted in line:
                try:
                    move, position = tree.after(position, wanted)
                except MoveError as error:
                    del moves[asked_at:]
                    among = f", in {reprlib.repr(write_moves(line))}" if len(line) > 1 else ""
                    return self._fault(f"returned an illegal move, {wanted}{among}: {error}")
                moves.append(move)
                if (state := (position.piles, position.redeals)) not in visited:
                    visited.add(state)
                    last_new = len(moves)
                if len(moves) <= last_new + 1:
                    beyond = position  # a game that loops is kept up to its first repeat
                if is_won(position.piles):
                    break
        return Played.of("won", moves, len(PACK))

    def _fault(self, what: str, error: BaseException | None = None) -> Fault:
        frames = traceback.extract_tb(error.__traceback__) if error else []
        calls = [(f.filename, f.lineno or 0, f.name) for f in frames if _PACKAGE not in f.filename]
        return Fault(what, write_moves(self.moves), tuple(calls[-5:]))


def _line(answer: Moves | None) -> list[Move] | str:
    """The moves in a strategy's answer, or what is wrong with it."""
    if answer is None:
        return []
    reason = "A set or a dict has no order to play in."
    if not isinstance(answer, Set | Mapping):
        if isinstance(answer, Iterable) and not isinstance(answer, str | bytes):
            answer = list(islice(answer, LONGEST_GAME))  # a generator may never end
        try:
            return read_moves(answer)
        except MoveError as error:
            reason = str(error)
    return (
        f"returned {reprlib.repr(answer)}. {reason} "
        "Return one of position.moves, a list of moves, or None to give up."
    )


@contextmanager
def seeded(seed: str) -> Iterator[None]:
    """Give a game `random` and `numpy.random` to itself, seeded, and put them back afterwards."""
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
