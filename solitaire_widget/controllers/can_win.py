"""The table's question "Can I still win?", and the winning line."""

from dataclasses import replace

from ..analysis.loading import search_maker
from ..analysis.registry import study_of
from ..analysis.solver import FILLER, Solution, cannot_know, solve_position
from ..engine.game import Game
from ..engine.tree import GameTree, Node
from ..scheduler import Jobs, Steps
from ..store.notes import Notes
from ..views.words import counted
from .advice import PREPARING, Advice, once_loaded, while_waiting
from .coach import unfinished_position
from .gestures import GestureError
from .replay import ReplayController

KIND = "can-win"
UNDO_AND_ASK = " You can undo and ask again."
SECONDS = 15
LOOKING = "Looking at every card, hidden ones too…"


def ask(jobs: Jobs, tree: GameTree) -> None:
    study_of(tree.rules, "solver")
    unfinished_position(tree)
    job = jobs.get(KIND)
    if job is None or job.error or (job.result and job.result.verdict == "unknown"):
        jobs.start(KIND, _solve(tree, tree.cursor), about=tree.cursor, progress=LOOKING)


def _solve(tree: GameTree, node: Node) -> Steps[Solution]:
    yield from once_loaded(search_maker(tree.rules, PREPARING), LOOKING)
    found = yield from solve_position(tree, node.position, SECONDS)
    return replace(found)  # that makes its line here, in the background


def advice(jobs: Jobs, tree: GameTree) -> Advice | None:
    job = jobs.get(KIND)
    if job is None:
        return None
    if job.result is None:
        return while_waiting(job, "The solver failed.")
    if job.result.verdict == "unknown" and tree.unnamed:
        return Advice(
            f"{cannot_know(tree.unnamed)} Analysis gives your chance without them.", "unsure"
        )
    if job.result.verdict == "unknown":
        return Advice("Undecided: the solver found no win in time, but there may be one.", "unsure")
    length, show = counted(len(job.result.moves), "move"), ("Show me", "show-win")
    if job.result.rests_on_filler:
        if job.result.verdict == "unwinnable":
            return Advice(f"Not with the cards as filled in. {FILLER}", "unsure")
        return Advice(f"With the cards as filled in, yes: in {length}. {FILLER}", "unsure", show)
    if job.result.verdict == "unwinnable":
        if tree.cursor is tree.root:
            return Advice("No. This deal cannot be won, however it is played.", "bad")
        return Advice(f"No. Nothing wins from here.{UNDO_AND_ASK}", "bad")
    if tree.can_finish():
        return Advice("Yes, you can still win: Finish plays the rest.", "good")
    text = f"Yes, you can still win. Seeing the hidden cards, the solver does it in {length}."
    return Advice(text, "good", show)


def winning_replay(jobs: Jobs, game: Game) -> ReplayController:
    job, depth = jobs.get(KIND), len(game.history)
    if job is None or job.result is None or job.result.verdict != "winnable":
        raise GestureError("No winning line is known from here. Ask “Can I still win?” first.")
    start = f"move {depth}" if depth else "the deal"
    caveat = f" {FILLER}" if job.result.rests_on_filler else ""
    comment = (
        f"This is one way to win from where you are.{caveat} The solver saw the hidden cards, so "
        "some moves could not be worked out at the table. Your own game is as you left it."
    )
    copy = Game(game.variant, game.deal, moves=game.history)
    copy.headers["Title"] = f"A winning line from {start}"
    copy.annotate(comment)
    copy.play(job.result.moves)
    return ReplayController(Notes(game), depth + 1, copy=copy)
