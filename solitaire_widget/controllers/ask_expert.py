"""The expert's opinion at the table, set beside the tips."""

from collections.abc import Sequence

from ..analysis.coach import coach_move, mistake_in
from ..analysis.expert import opinion
from ..analysis.loading import sampler_class
from ..analysis.registry import study_of
from ..engine.moves import Move
from ..engine.position import Position, alike
from ..engine.tree import GameTree
from ..scheduler import Jobs, Steps
from ..views.words import in_words
from .advice import Advice, arrow_for, once_loaded, while_waiting
from .coach import excuse, unfinished_position

KIND = "expert"
PREPARING = "Preparing the expert, which takes longest the first time. You can play on."
THINKING = "The expert is trying ways that the hidden cards might lie…"
FAIR = "It has not seen the hidden cards."


def ask(jobs: Jobs, tree: GameTree) -> None:
    study_of(tree.rules, "expert")
    position, job = unfinished_position(tree), jobs.get(KIND)
    if job is None or job.error:
        jobs.start(KIND, _consult(tree, position), about=tree.cursor, progress=THINKING)


def _consult(tree: GameTree, position: Position) -> Steps[Advice]:
    yield from once_loaded(sampler_class(position.rules, PREPARING), THINKING)
    line = yield from opinion(position)
    if line and (slip := mistake_in(position, line[0])):
        excuse(tree, slip)
    return beside_the_tips(position, line)


def advice(jobs: Jobs) -> Advice | None:
    job = jobs.get(KIND)
    return (job.result or while_waiting(job, "The expert failed.")) if job else None


def beside_the_tips(position: Position, line: Sequence[Move]) -> Advice:
    """What to say of the expert's next few moves. The tips agree only on the very same move."""
    tip = coach_move(position)
    if not line:
        tips = f"The tips would still {in_words(position, tip)}. " if tip else ""
        return Advice(f"The expert finds no way to win. {tips}{FAIR}", "unsure")
    move = line[0]
    agrees = tip is not None and alike(position, move, tip)
    if tip is None:
        tips = "The tips differ: they find nothing useful"
    elif agrees:
        tips = "The tips agree" + ", but for the choice between twins" * (tip != move)
    else:
        tips = f"The tips differ: they would {in_words(position, tip)}"
        tips += ", which the expert does later" if tip.card and tip in line else ""
    text = f"The expert would {in_words(position, move)}. {FAIR} {tips}."
    return Advice(text, "good" if agrees else "unsure", arrows=arrow_for(position, move))
