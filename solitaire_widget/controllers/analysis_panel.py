"""The analysis panel of a table or a replay: it follows one position, and refines its answer."""

from collections.abc import Callable
from typing import NamedTuple
from weakref import WeakSet

from ..analysis.estimator import worth_at_the_end
from ..analysis.loading import sampler_class
from ..analysis.plans import Analysis, Plan, analysing
from ..analysis.registry import study_of
from ..engine.moves import Move, write_moves
from ..engine.position import Position, awaits_a_card
from ..engine.rules import Rules
from ..engine.tree import GameTree
from ..scheduler import Jobs, Steps, quietly
from ..views.messages import AnalysisView, PlanView
from ..views.plan_steps import plan_steps, plan_title, walk
from ..views.worth import figure, percent
from .advice import once_loaded
from .gestures import Gesture, GestureError, StaleGestureError, number_in, text_in

ANALYSE, PLAY_PLAN = "analyse", "play-plan"
EFFORTS = (1, 4, 16)
PREPARING = "Preparing the analysis, which takes longest the first time. You can play on."
WORKING = "Trying ways that the hidden cards might lie…"
GUESSING = "The plans are hidden while you guess, since they would give the move away."
_NO_PLAN = "The expert finds no plan that gets any further from here."
_ENDINGS = {
    "won": "The game is won.",
    "stuck": "The game is stuck. Go back a move or more to see what else there was.",
}
_NOT_NAMED = "The plans come once the card that has turned up is named."
_POSITIONS_KEPT = 200

analysed_in_replays: WeakSet[GameTree] = WeakSet()
"""That is help only to a game that goes on."""


class Finding(NamedTuple):
    """The analysis of one position at one effort."""

    effort: int
    analysis: Analysis
    plans: list[PlanView]
    favoured: list[tuple[Position, Move]]
    """Each move of the best plans, with the position in which it is made."""

    @property
    def is_final(self) -> bool:
        """More samples cannot change what is exact."""
        return self.effort == EFFORTS[-1] or not any(plan.margin for plan in self.analysis.plans)


class AnalysisPanel:
    """`heard` is told of each finding as it is first shown."""

    def __init__(self, jobs: Jobs, heard: Callable[[Finding], None]) -> None:
        self._jobs, self._heard = jobs, heard
        self.is_open = self._is_for_cards = False
        self._position: Position | None = None
        self._place = ""
        self._found: dict[Position, list[Finding]] = {}
        """So that stepping back shows at once what was shown before."""

    def switch(self, rules: Rules) -> None:
        if self.is_open:
            self.close()
        else:
            study_of(rules, "analysis")
            self.is_open, self._is_for_cards = True, rules.aims_at_cards

    def close(self) -> None:
        self.is_open, self._position = False, None
        self._found.clear()
        self._jobs.drop(ANALYSE)

    def follow(self, position: Position | None, place: str) -> None:
        """With no position, the panel says that it is held back. `place` names it to the page."""
        if not self.is_open:
            return
        if position != self._position:
            self._jobs.drop(ANALYSE)
        self._position, self._place = position, place
        if not self._jobs.get(ANALYSE):
            self._go_deeper()

    def view(self) -> AnalysisView:
        """Takes in what the job has found, and starts the next."""
        job = self._jobs.get(ANALYSE)
        if job and job.result and self._position:
            self._jobs.drop(ANALYSE)
            self._keep(self._position, job.result)
            self._go_deeper()
            return self.view()
        if not self.is_open:
            return {}
        working = bool(job and not job.error)
        caption = "cards up, on average" if self._is_for_cards else "chance to win"
        return {"place": self._place, "working": working, "caption": caption, **self._contents()}

    def moves_in(self, gesture: Gesture, position: Position) -> tuple[Move, ...]:
        """The first `moves` of a plan that has been listed for this position."""
        key, count = text_in(gesture, "plan"), number_in(gesture, "moves")
        findings = self._findings if position == self._position else []
        for plan in (plan for finding in findings for plan in finding.analysis.plans):
            if write_moves(plan.moves) == key:
                if not 0 < count <= len(plan.moves):
                    raise GestureError("That plan has no such step.")
                return plan.moves[:count]
        raise StaleGestureError("The cards had just changed, so that plan was not played.")

    def _contents(self) -> AnalysisView:
        if self._position is None:
            return {"words": GUESSING}
        if ending := _ENDINGS.get(self._position.outcome):
            last = _briefly(self._position, worth_at_the_end(self._position), exact=True)
            exactly: AnalysisView = {"caption": "cards up"} if self._is_for_cards else {}
            return {**exactly, "chance": last, "words": ending}
        if awaits_a_card(self._position):
            return {"words": _NOT_NAMED}
        if self._findings:
            plans = self._findings[-1].plans
            return {"chance": plans[0]["chance"], "plans": plans} if plans else {"words": _NO_PLAN}
        if job := self._jobs.get(ANALYSE):
            return {"words": f"The analysis failed. {job.error}" if job.error else job.progress}
        return {"words": "The analysis was stopped."}

    @property
    def _findings(self) -> list[Finding]:
        return self._found.get(self._position, []) if self._position else []

    def _keep(self, position: Position, finding: Finding) -> None:
        if position not in self._found and len(self._found) == _POSITIONS_KEPT:
            del self._found[next(iter(self._found))]
        self._found.setdefault(position, []).append(finding)
        self._heard(finding)

    def _go_deeper(self) -> None:
        position, found = self._position, self._findings
        is_open = position and position.outcome == "playing" and not awaits_a_card(position)
        if position and is_open and not (found and found[-1].is_final):
            self._jobs.start(ANALYSE, _find(position, EFFORTS[len(found)]), progress=WORKING)


def _find(position: Position, effort: int) -> Steps[Finding]:
    yield from once_loaded(sampler_class(position.rules, PREPARING), WORKING)
    analysis = yield from quietly(analysing(position, effort))
    views: list[PlanView] = []
    favoured: list[tuple[Position, Move]] = []
    for plan in analysis.plans:
        views.append(_plan_view(position, plan, analysis))
        favoured += [step[:2] for step in walk(position, plan.moves if plan.tied else ())]
        yield None
    return Finding(effort, analysis, views, favoured)


def _briefly(position: Position, chance: float, *, exact: bool) -> str:
    rules = position.rules
    return f"{figure(rules, chance):g}" if rules.aims_at_cards else percent(chance, exact=exact)


def _plan_view(position: Position, plan: Plan, analysis: Analysis) -> PlanView:
    is_alone = sum(each.tied for each in analysis.plans) == 1
    return {
        "key": write_moves(plan.moves),
        "title": plan_title(position, plan.moves, (each.moves for each in analysis.plans)),
        "share": round(plan.chance, 3),
        "chance": _briefly(position, plan.chance, exact=not plan.margin),
        "margin": figure(position.rules, plan.margin),
        "marginShare": round(plan.margin, 3),
        "rank": "worse" if not plan.tied else "best" if is_alone else "equal",
        "reason": plan.reason,
        "steps": plan_steps(position, plan.moves),
    }
