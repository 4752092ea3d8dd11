"""Finds a new deal of the kind that the player has chosen, in the background."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from ..analysis.solver import solve
from ..engine.game import Game, tree_of
from ..engine.variants import rules_named
from ..store.aids import aids_of
from .advice import Advice, prepare_solver
from .jobs import Job, Jobs

KIND = "deal"
# A deal that is slow to decide is passed over.
_STATES_A_DEAL, _MEGABYTES = 100_000, 32
Search = Job[Game | None]


@dataclass(frozen=True)
class DealKind:
    """`find` gets a variant and its job, and returns None only on being cancelled."""

    find: Callable[[str, Search], Game | None]
    finding: str
    remark: str


def _find_winnable(variant: str, job: Search) -> Game | None:
    if prepare_solver(job, rules_named(variant), WINNABLE.finding):
        while not job.cancel.is_set():
            game = Game(variant)
            solution = solve(game, None, _STATES_A_DEAL, megabytes=_MEGABYTES, cancel=job.cancel)
            if solution.verdict == "winnable":
                aids_of(tree_of(game)).add("winnable-deal")
                return game
    return None


WINNABLE = DealKind(_find_winnable, "Finding a winnable deal…", "This deal can be won.")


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

    def find(self, variant: str, kind: DealKind) -> None:
        self._variant, self._remark = rules_named(variant).name, kind.remark
        self._jobs.start(KIND, partial(kind.find, self._variant), progress=kind.finding)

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
        if job is None:
            return None
        if job.error:
            return Advice(f"No deal was found. {job.error}", "refusal")
        return Advice(job.progress, "working", ("Stop", "stop"))
