"""`solve`: can this game still be won?"""

import numbers
import threading
import warnings
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from ..engine.cards import Pile
from ..engine.game import Game
from ..engine.moves import Move, write_moves
from ..engine.position import Position, after
from ..engine.tree import GameTree
from ..files import FilePath
from ..records import game_from
from ..scheduler import IN_BROWSER, Steps, Stop, complete, never, time_limit, until, when_set
from .claims import Line
from .loading import search_maker

Verdict = Literal["winnable", "unwinnable", "unknown"]
DEFAULT_SECONDS, DEFAULT_MEGABYTES = 10, 512
UNCOMPILED = "Numba is not available here, so the solver runs as plain Python, which is far slower."
FILLER = "This rests on invented cards, where the set-up named none. Your own deal may differ."
_LEAST_MEGABYTES = 1
_MOST_MEGABYTES = 128 if IN_BROWSER else 16_000  # a phone closes a page that takes much more


class _Later:
    """A field that may be given a function, which is called when the field is first read."""

    def __get__(self, solution: "Solution | None", _kind: type) -> Line:
        values = {"moves": ()} if solution is None else vars(solution)
        if callable(make := values["moves"]):
            values["moves"] = make()
        return values["moves"]

    def __set__(self, solution: "Solution", moves: Line | Callable[[], Line]) -> None:
        vars(solution)["moves"] = moves


@dataclass(frozen=True, repr=False)
class Solution:
    """What `solve` found. `moves` is a winning line, and is empty unless the game is winnable.

    The line is shortened when it is first read. `rests_on_filler` is true if the verdict holds for
    the cards that were invented to fill a set-up.
    """

    verdict: Verdict
    moves: _Later = _Later()
    states: int = 0
    rests_on_filler: bool = False
    _unnamed: int = field(default=0, compare=False)

    def __getstate__(self) -> dict[str, object]:
        return vars(self) | {"moves": self.moves}

    def __str__(self) -> str:
        if self._unnamed:
            return f"Unknown. {cannot_know(self._unnamed)}"
        cards, note = (
            (" with the cards as filled in", f"\n{FILLER}") if self.rests_on_filler else ("", "")
        )
        return {
            "winnable": f"Winnable in {len(self.moves)} moves{cards}: {write_moves(self.moves)}",
            "unwinnable": f"Unwinnable{cards}: no line of play wins from here.",
            "unknown": "Unknown: the search stopped before it had an answer.",
        }[self.verdict] + note

    def __repr__(self) -> str:
        line = f" in {len(self.moves)} moves" if self.verdict == "winnable" else ""
        cards = " with invented cards" if self.rests_on_filler else ""
        return f"<Solution: {self.verdict}{line}{cards}, {self.states:,} states searched>"


def cannot_know(unnamed: int) -> str:
    return f"The solver cannot know: it needs every card, and {unnamed} have not been named."


def rests_on_filler(tree: GameTree, position: Position) -> bool:
    """Whether a verdict on this position depends on cards that nobody gave. If so, say FILLER.

    An invented card counts until it is home, even once it has been turned up.
    """
    rules, shown = tree.rules, {card for pile in position.piles for card in pile}
    home = {card for name in rules.goal_piles for card in position.pile(name)}
    invented = tree.deal._invented - home
    if len({card if rules.suits_matter else card.rank for card in invented}) < 2:
        return False  # there is only one way that they can lie
    return position.outcome != "stuck" or not invented.isdisjoint(shown)


def solve(
    game: Game | FilePath,
    seconds: float | None = DEFAULT_SECONDS,
    states: int | None = None,
    *,
    megabytes: int = DEFAULT_MEGABYTES,
    cancel: threading.Event | None = None,
) -> Solution:
    """Decide whether the game can be won from its current position, seeing every card.

    The verdict is "unknown" if `seconds`, `states` or `megabytes` run out first, or if `cancel` is
    set. None means no limit of seconds or states. The first call also waits, outside `seconds`,
    for the search to be compiled. The game is not changed.
    """
    game = game_from(game)
    _check_budget("seconds", seconds, numbers.Real, 0)
    _check_budget("states", states, numbers.Integral, 0)
    if megabytes is None:
        raise TypeError("megabytes must be a whole number, not None: memory is always limited.")
    _check_budget("megabytes", megabytes, numbers.Integral, _LEAST_MEGABYTES)
    stop = when_set(cancel)
    return complete(
        solve_position(game.tree, game.position, seconds, states, megabytes=megabytes, stop=stop)
    )


def solve_position(
    tree: GameTree,
    position: Position,
    seconds: float | None = DEFAULT_SECONDS,
    states: int | None = None,
    *,
    megabytes: int = DEFAULT_MEGABYTES,
    stop: Stop = never,
) -> Steps[Solution]:
    """Solve any position of a game."""
    if position.outcome == "won":
        return Solution("winnable", (), 0)
    if tree.unnamed:
        is_stuck = position.outcome == "stuck"
        return Solution("unwinnable") if is_stuck else Solution("unknown", _unnamed=tree.unnamed)
    make_search = yield from until(stop, search_maker(tree.rules))
    if make_search is None:
        return Solution("unknown", (), 0)
    from .search import compiler, driver  # loaded by now

    if not compiler.COMPILED:
        warnings.warn(UNCOMPILED, RuntimeWarning, stacklevel=1)
    time_is_up = time_limit(seconds, stop)
    search = make_search(position, tree.deal.cards, min(int(megabytes), _MOST_MEGABYTES) * 10**6)
    status = yield from until(time_is_up, search.run(None if states is None else int(states)))
    if status not in (driver.WON, driver.LOST):
        return Solution("unknown", (), search.states)
    on_filler = rests_on_filler(tree, position)
    if status == driver.LOST:
        return Solution("unwinnable", (), search.states, on_filler)
    win = search.win()
    _check_won(win.end)
    line = partial(_replayed, position, tree.deal.cards, win.line)
    return Solution("winnable", line, search.states, on_filler)


def _check_budget(name: str, value: object, kind: type, least: int) -> None:
    if value is None:
        return
    noun = "a whole number" if kind is numbers.Integral else "a number"
    if isinstance(value, bool) or not isinstance(value, kind):
        raise TypeError(f"{name} must be {noun}, not {value!r}.")
    if not value >= least:  # type: ignore[operator]  # also refuses NaN
        raise ValueError(f"{name} must be at least {least}, not {value!r}.")


def _replayed(position: Position, dealt: Pile, make_line: Callable[[], list[Move]]) -> Line:
    for move in (line := make_line()):
        _, position = after(position, move, dealt)
    _check_won(position)
    return tuple(line)


def _check_won(end: Position) -> None:
    """No win is reported on the search's word alone."""
    if end.outcome != "won":
        raise RuntimeError(f"The solver's line does not win: it ends at {end!r}")
