"""`solve`: can this game still be won?"""

import numbers
import threading
import warnings
from dataclasses import dataclass
from typing import Literal

from ..engine.game import Game
from ..engine.moves import Move, write_moves
from ..engine.position import Position
from ..engine.tree import GameTree
from ..files import FilePath
from ..records import game_from
from ..scheduler import IN_BROWSER, Steps, Stop, complete, never, time_limit, until, when_set
from .loading import search_maker

Verdict = Literal["winnable", "unwinnable", "unknown"]
DEFAULT_SECONDS, DEFAULT_MEGABYTES = 10, 512
UNCOMPILED = "Numba is not available here, so the solver runs as plain Python, which is far slower."
FILLER = "This rests on invented cards, where the set-up named none. Your own deal may differ."
_LEAST_MEGABYTES = 1
_MOST_MEGABYTES = 128 if IN_BROWSER else 16_000  # a phone closes a page that takes much more


@dataclass(frozen=True, repr=False)
class Solution:
    """What `solve` found. `moves` is a winning line, and is empty unless the game is winnable.

    `rests_on_filler` is true if they hold for the cards that were invented to fill a set-up.
    """

    verdict: Verdict
    moves: tuple[Move, ...]
    states: int
    rests_on_filler: bool = False

    def __str__(self) -> str:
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
    for _ in search.shorten():
        if stop():
            break
        yield None
    line = _replayed(tree, position, search.winning_line())
    return Solution("winnable", line, search.states, on_filler)


def _check_budget(name: str, value: object, kind: type, least: int) -> None:
    if value is None:
        return
    noun = "a whole number" if kind is numbers.Integral else "a number"
    if isinstance(value, bool) or not isinstance(value, kind):
        raise TypeError(f"{name} must be {noun}, not {value!r}.")
    if not value >= least:  # type: ignore[operator]  # also refuses NaN
        raise ValueError(f"{name} must be at least {least}, not {value!r}.")


def _replayed(tree: GameTree, position: Position, line: list[Move]) -> tuple[Move, ...]:
    """No win is reported on the search's word alone."""
    for move in line:
        _, position = tree.after(position, move)
    if position.outcome != "won":
        raise RuntimeError(f"The solver's line does not win: {write_moves(line)}")
    return tuple(line)
