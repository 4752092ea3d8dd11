"""The expert's opinion at the table, set beside the tips."""

from collections.abc import Sequence

from ..analysis.coach import decide
from ..analysis.expert import opinion
from ..analysis.loading import sampler_class
from ..analysis.registry import study_of
from ..engine.cards import Card
from ..engine.errors import MoveError
from ..engine.moves import Move
from ..engine.position import Position, blind
from ..engine.tree import GameTree
from ..scheduler import Jobs, Steps
from ..views.words import in_words
from .advice import Advice, arrow_for, once_loaded, while_waiting
from .coach import unfinished_position

KIND = "expert"
PREPARING = "Preparing the expert, which takes longest the first time. You can play on."
THINKING = "The expert is trying ways that the hidden cards might lie…"
FAIR = "It has not seen the hidden cards."


def ask(jobs: Jobs, tree: GameTree) -> None:
    study_of(tree.rules, "expert")
    position, job = unfinished_position(tree), jobs.get(KIND)
    if job is None or job.error:
        jobs.start(KIND, _consult(position), about=tree.cursor, progress=THINKING)


def _consult(position: Position) -> Steps[Advice]:
    yield from once_loaded(sampler_class(position.rules, PREPARING), THINKING)
    return beside_the_tips(position, (yield from opinion(position)))


def advice(jobs: Jobs) -> Advice | None:
    job = jobs.get(KIND)
    return (job.result or while_waiting(job, "The expert failed.")) if job else None


def beside_the_tips(position: Position, line: Sequence[Move]) -> Advice:
    """What to say of the expert's next few moves."""
    plan = decide(position)
    if not line:
        tips = f"The tips would still {in_words(position, plan.first)}. " if plan else ""
        return Advice(f"The expert finds no way to win. {tips}{FAIR}", "unsure")
    move, agrees = line[0], True
    if plan is None:
        agrees, tips = False, "The tips differ: they find nothing useful"
    elif plan.first == move:
        tips = "The tips agree"
    elif _are_twins(position, move, plan.first):
        tips = "The tips agree, but for the choice between twins"
    elif _differ_in_order(position, line, (plan.first, *plan.line)):
        tips = "The tips agree, but for the order of moves"
    else:
        agrees, tips = False, f"The tips differ: they would {in_words(position, plan.first)}"
    text = f"The expert would {in_words(position, move)}. {FAIR} {tips}."
    return Advice(text, "good" if agrees else "unsure", arrows=arrow_for(position, move))


def _are_twins(position: Position, one: Move, other: Move) -> bool:
    """The same move, but for cards that build alike or for which empty place is taken."""

    def kind(end: Card | str | None) -> object:
        if isinstance(end, Card):
            return end.rank, position.rules.suits_matter and end.red
        return end == "f"

    if one.card is None or other.card is None or "f" in (one.to, other.to):
        return False
    if not position.rules.suits_matter:  # a pile joins its match either way round
        return {one.card, one.to} == {other.card, other.to} or (
            one.card == other.card and kind(one.to) == kind(other.to)
        )
    return (kind(one.card), kind(one.to)) == (kind(other.card), kind(other.to))


def _differ_in_order(position: Position, one: Sequence[Move], other: Sequence[Move]) -> bool:
    first, second = one[0], other[0]
    for move, line in ((first, other), (second, one)):
        if move.card and any(move == later or _are_twins(position, move, later) for later in line):
            return True
    if first.card is None or second.card is None:
        return False  # drawing passes the other move by
    try:
        return blind(position, first, second) == blind(position, second, first)
    except MoveError:
        return False
