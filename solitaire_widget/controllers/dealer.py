"""Finds a new deal of the kind that the player has chosen, in the background if it is slow."""

import json
from collections.abc import Callable
from datetime import date, datetime
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from ..analysis.coach import guide
from ..analysis.expert import expert_line
from ..analysis.loading import search_maker
from ..analysis.registry import is_studied
from ..analysis.solver import solve_position
from ..engine.game import Game
from ..engine.tree import GameTree
from ..engine.variants import rules_named
from ..scheduler import Jobs, Steps
from ..store.circumstances import WON, aids_of
from .advice import PREPARING, Advice, once_loaded, while_waiting
from .gestures import GestureError

KIND = "deal"
DAILY_FILE = Path(__file__).with_name("daily.json")
FIRST_DAY, DAYS, _FIRST_NUMBER = date(2026, 1, 1), 1461, 700_000
# A deal that is slow to decide is passed over.
_STATES_A_DEAL, _MEGABYTES = 100_000, 32


class Level(NamedTuple):
    """What the player is told of a deal. `aid` is the word that is saved with its game."""

    aid: str
    name: str
    remark: str

    def given(self, game: Game) -> Game:
        if WON not in aids_of(game.tree):
            aids_of(game.tree).update({"winnable-deal", self.aid})
        return game


EASY = Level("easy-deal", "Easy", "An easy deal: following the hints wins it.")
MEDIUM = Level("medium-deal", "Medium", "A medium deal: it takes more than the hints to win.")
HARD = Level("hard-deal", "Hard", "A hard deal: it can be won, but expect to need Undo.")
DAILY = Level("daily-deal", "Daily", "The deal of the day: the same for everyone, and winnable.")
WINNABLE = Level("winnable-deal", "Winnable", "This deal can be won.")


def level_of(tree: GameTree) -> Level:
    levels = (EASY, MEDIUM, HARD, DAILY, WINNABLE)
    return next((level for level in levels if level.aid in aids_of(tree)), Level("", "", ""))


def _guide_wins(game: Game) -> bool:
    trial = Game(game.variant, game.deal)
    while trial.outcome == "playing" and (moves := guide(trial)):
        trial.play(moves)
    return trial.outcome == "won"


def _is_winnable(game: Game) -> Steps[bool]:
    solving = solve_position(game.tree, game.position, None, _STATES_A_DEAL, megabytes=_MEGABYTES)
    return (yield from solving).verdict == "winnable"


def _is_beyond_the_guide(game: Game, *, expert_wins: bool) -> Steps[bool]:
    """The cheapest test comes first."""
    if _guide_wins(game) or not (yield from _is_winnable(game)):
        return False
    trial = Game(game.variant, game.deal)
    while moves := (yield from expert_line(trial.position)):
        trial.play(moves)
        yield None
    return (trial.outcome == "won") == expert_wins


class DealKind(NamedTuple):
    """A kind that needs the solver."""

    level: Level
    fits: Callable[[Game], Steps[bool]]

    @property
    def finding(self) -> str:
        return f"Finding a {self.level.name.lower()} deal…"

    def find(self, variant: str) -> Steps[Game]:
        yield from once_loaded(search_maker(rules_named(variant), PREPARING), self.finding)
        while not (yield from self.fits(game := Game(variant))):
            yield None
        return self.level.given(game)


_SLOW_KINDS = {
    "winnable": DealKind(WINNABLE, _is_winnable),
    "medium": DealKind(MEDIUM, partial(_is_beyond_the_guide, expert_wins=True)),
    "hard": DealKind(HARD, partial(_is_beyond_the_guide, expert_wins=False)),
}
CHOICES = ("any", "winnable", "easy", "medium", "hard")


def deal_at_once(variant: str, choice: str) -> tuple[Game, str] | None:
    """A random deal and a remark about it, or None if it takes a `Dealer` to find one."""
    game = Game(variant)
    if choice == "any" or not is_studied(game.tree.rules):
        return game, ""
    if choice in _SLOW_KINDS:
        return None
    while not _guide_wins(game):
        game = Game(variant)
    return EASY.given(game), EASY.remark


def today() -> date:
    return datetime.now().astimezone().date()


@cache
def _daily_deals() -> dict[str, str | list[int]]:
    return dict(json.loads(DAILY_FILE.read_bytes()))


def daily_number(variant: str, day: date) -> int | None:
    """None for a game that has no deal of the day. It must never change between releases.

    Each day of a four-year cycle owns ten deal numbers. The file holds, for each game, a digit a
    day: the last of one that the solver has won. It is stored as a later solver may decide others.
    Ten deals of Vegas may all be lost, so there it lists the numbers themselves.
    """
    digits = _daily_deals().get(variant)
    index = (day - FIRST_DAY).days % DAYS
    if isinstance(digits, list):
        return digits[index]
    return _FIRST_NUMBER + 10 * index + int(digits[index]) if digits else None


def deal_of_the_day(variant: str) -> Game:
    number = daily_number(variant, today())
    if number is None:
        raise GestureError("This game has no deal of the day.")
    return Game(variant, number)


class Dealer:
    """The search goes on while the player plays on."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._variant = self._remark = ""

    @property
    def variant(self) -> str:
        """The game of which a deal is on its way, or ""."""
        job = self._jobs.get(KIND)
        return self._variant if job and not job.error else ""

    def find(self, variant: str, choice: str) -> None:
        kind = _SLOW_KINDS[choice]
        self._variant, self._remark = rules_named(variant).name, kind.level.remark
        self._jobs.start(KIND, kind.find(self._variant), progress=kind.finding)

    def stop(self) -> None:
        self._jobs.drop(KIND)

    def dismiss_error(self) -> None:
        if not self.variant:
            self.stop()

    def take(self) -> tuple[Game, str] | None:
        """The deal, once it is found, and a remark about it."""
        job = self._jobs.get(KIND)
        if job is None or job.result is None:
            return None
        self.stop()
        return job.result, self._remark

    def advice(self) -> Advice | None:
        job = self._jobs.get(KIND)
        return while_waiting(job, "No deal was found.") if job else None
