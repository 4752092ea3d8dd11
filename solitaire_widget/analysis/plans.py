"""`analyse`: the chance of winning, and the plans worth comparing with their reasons."""

from dataclasses import dataclass, field
from textwrap import fill

from ..engine.game import Game, position_of
from ..engine.moves import Move, write_moves
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.variants import DEFAULT_VARIANT, VARIANTS
from ..records.comments import move_symbols
from ..scheduler import Steps, complete
from ..views.markup import Block, Line, as_html
from ..views.picture import picture_html
from ..views.words import counted, printable
from ..views.worth import figure, measure, prospect
from .chances import best_plans, chance_of
from .plan_reasons import reasons_for
from .registry import study_of

_WIDTH = 88
_MOVES_IN_A_CELL = 12


@dataclass(frozen=True, repr=False)
class Plan:
    """The moves up to the next new card, or to the win once nothing is hidden."""

    moves: tuple[Move, ...]
    chance: float
    margin: float
    """How far other samples might move the chance, 19 times in 20."""
    tied: bool
    """The samples cannot part it from the best plan, which is tied with itself."""
    reason: str
    _rules: Rules = field(default=VARIANTS[DEFAULT_VARIANT], compare=False)

    def _prospect(self) -> str:
        return prospect(self._rules, self.chance, exact=not self.margin)

    def _odds(self) -> str:
        margin = figure(self._rules, self.margin)
        return self._prospect() + f" ±{margin:g}" * bool(margin)

    def __str__(self) -> str:
        return printable(_wrapped(f"{self._odds()}: {write_moves(self.moves)}", self.reason))

    def __repr__(self) -> str:
        return f"<Plan {self._prospect()}: {write_moves(self.moves)}>"


@dataclass(frozen=True, repr=False)
class Analysis:
    """How often the expert wins from a position, and its plans, best first.

    In Vegas the expert plays for cards up, and a chance is the share of the pack that it gets up.
    """

    chance: float
    plans: tuple[Plan, ...]
    _position: Position = field(compare=False)

    def _prospect(self) -> str:
        is_exact = not (self.plans and self.plans[0].margin)
        return prospect(self._position.rules, self.chance, exact=is_exact)

    def _headline(self) -> str:
        if self.plans and self._position.rules.aims_at_cards:
            return f"From here the expert ends with {self._prospect()} up, on average."
        if self.plans:
            return f"The expert wins {self._prospect()} of games from here."
        if self._position.outcome == "won":
            return "This game is won."
        return "The expert finds no way to get any further from here."

    def _odds(self, plan: Plan) -> str:
        is_equal = plan.tied and sum(each.tied for each in self.plans) > 1
        return plan._odds() + ", equal best" * is_equal

    def __str__(self) -> str:
        plans = (
            _wrapped(f"{number}. {self._odds(plan)}: {write_moves(plan.moves)}", plan.reason)
            for number, plan in enumerate(self.plans, 1)
        )
        return printable("\n\n".join([self._headline(), *plans]))

    def __repr__(self) -> str:
        return f"<Analysis: {self._prospect()}, {counted(len(self.plans), 'plan')}>"

    def _repr_mimebundle_(self, **_options: object) -> dict[str, str]:
        lines = [
            Line(
                [f"{number}. {self._odds(plan)}", f"{self._cards_moved(plan)}\n{plan.reason}"],
                (max(plan.chance - plan.margin, 0), plan.chance, min(plan.chance + plan.margin, 1)),
            )
            for number, plan in enumerate(self.plans, 1)
        ]
        table = Block(
            self._headline(), (measure(self._position.rules), "Plan"), lines, figures=False
        )
        html = as_html([table if lines else Block(note=self._headline())])
        return {"text/html": picture_html(self._position) + html, "text/plain": str(self)}

    def _cards_moved(self, plan: Plan) -> str:
        """Without the turns of the stock, unless they are all that it does."""
        moves = [move for move in plan.moves if move.card] or plan.moves
        words = [move_symbols(move, self._position.rules.draw_verb) for move in moves]
        return ", ".join(words[:_MOVES_IN_A_CELL]) + "…" * (len(words) > _MOVES_IN_A_CELL)


def _wrapped(first: str, reason: str) -> str:
    indent = "   "
    lines = fill(first, _WIDTH, subsequent_indent=indent, break_on_hyphens=False)
    return f"{lines}\n{fill(reason, _WIDTH, initial_indent=indent, subsequent_indent=indent)}"


def analyse(position: Position | Game) -> Analysis:
    """How often the expert wins from here, and the best few plans. It never peeks."""
    return complete(analysing(position_of(position)))


def analysing(position: Position, effort: int = 1) -> Steps[Analysis]:
    study_of(position.rules, "analysis")
    found = yield from best_plans(position, effort)
    reasons = reasons_for(position, found)
    plans = (
        Plan(*each, reason, position.rules) for each, reason in zip(found, reasons, strict=True)
    )
    return Analysis(chance_of(position, found), tuple(plans), position)
