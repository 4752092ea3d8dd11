"""Says why one move was better than another, in a review and at each move of a retry.

The reason never peeks. Only a retry's last sentence comes from the solver.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from ...engine.cards import the
from ...engine.errors import MoveError
from ...engine.moves import Move
from ...engine.position import Position, Stock, alike, blind, nothing_hidden, unseen_cards
from ...engine.tree import GameTree, Node, step_of
from ...scheduler import Steps, time_limit, until
from ...views.words import capitalised, doing, in_words
from ...views.worth import amount, prospect
from ..claims import Line
from ..coach import is_coachs_move, mistake_in
from ..costs import spoiled_by
from ..loading import sampler_class
from ..plan_reasons import BETTER, faults, gain, means, purpose
from ..shortfalls import Outline
from ..solver import FILLER, solve_position
from .judging import Judgement, can_look_ahead, change_by, is_aside, judgement_of
from .turning_point import BUDGETS

COACH_SAYS = "The coach's advice before the move:"
TIP_AGAINST = {
    "early-draw": "table-first",
    "empty-without-king": "keep-column",
    "rush-foundations": "even-foundations",
    "ignore-big-columns": "deepest-column",
    "first-legal-move": "reveal",
}


_MOST_STEPS = 2
"""A remedy of more moves than this is given by its first, and then by what the plan is for."""


class Lesson(NamedTuple):
    line: Line
    """The better plan."""
    instead: str
    """'move the 9♣ onto the 10♥'."""
    why: str
    tip: str
    remedy: str
    """`instead` as a sentence, and what the better plan is for."""


def lesson(position: Position, played: Line, better: Line) -> Lesson:
    """`played` is what the player did, as far as their next new card."""
    tips, reasons = zip(*_faults(position, played, better)[:2], strict=True)
    instead, rest = _remedy(Outline(position, better), played)
    return Lesson(better, instead, " ".join(reasons), tips[0], f"It was better to {instead}{rest}")


def _faults(position: Position, played: Line, better: Line) -> list[tuple[str, str]]:
    """A beginner's habit is named as that."""
    slip = mistake_in(position, played[0])
    if slip and alike(position, slip.better, better[0]):
        return [(TIP_AGAINST[slip.mistake], slip.reason)]
    return faults(position, played, better)


def _remedy(plan: Outline, line: Line) -> tuple[str, str]:
    """What to do instead of a line, and the rest of the sentences that say so."""
    played = line[0]
    instead = course_of_action(plan.start, played, plan.moves)
    if plan.only_looks and can_look_ahead(plan.start):
        then = f", then {in_words(*plan.steps[-1])}" * bool(plan.plays)
        return instead + then, ", to see more of it first."
    if not plan.plays:
        return instead, f"{' until a new card shows' * (plan.shown is not None)}."
    last = doing(plan.plays[-1])
    of_it = last.replace(the(plan.moved[-1]), "it")
    if instead.endswith((last, of_it)) and all(the(card) in instead for card in plan.moved):
        return instead, f"{gain(plan)}."
    ends_alike = line[-1].card is plan.moved[-1] and doing(line[-1]) == last
    if not (played.card and plan.depth) or ends_alike or nothing_hidden(plan.start):
        return instead, f". {purpose(plan, capitalised(BETTER))}"
    # The first step of a long plan seldom shows its point.
    card, aim = the(played.card), of_it if played.card is plan.moved[-1] else last
    wait = f"hold back {card}" if played.card in plan.moved else f"leave {card} where it is"
    return f"{wait}, and plan to {aim}", f"{gain(plan)}. {means(plan, 'That plan')}"


def course_of_action(position: Position, played: Move, line: Line) -> str:
    """What a line does in place of the move played, as an instruction.

    It goes as far as the move that matters, the one that the move played rules out, if that is
    near. It skips no move of a card on the way.
    """
    spoiled = spoiled_by(position, played, line)
    if spoiled and _can_come_first(position, spoiled, line[: line.index(spoiled)]):
        return doing(spoiled)
    first = line[0]
    wanted = spoiled or next((move for move in line if move.card), first)
    steps = [*_steps(position, line[: line.index(wanted) + 1])]
    if steps[_MOST_STEPS:]:
        steps, wanted = steps[:1], next(move for move in line if move.card)
    if first.card is None and wanted.card in (None, played.card):
        steps = [in_words(position, first)]
    if first.card is None or (is_aside(position, first, played) and first.card is not played.card):
        if played.card:
            link = "," if " and " in steps[0] else " and"
            steps[0] = f"leave {the(played.card)} where it is{link} {steps[0]}"
        elif first.card:
            steps[0] = f"first {steps[0]}"
    return ", then ".join(steps)


def _steps(position: Position, line: Line) -> Iterator[str]:
    # The solver's line may draw on to a card that has not been seen.
    in_stock, has_turned = (*Stock.of(position).cards, *unseen_cards(position)), False
    for move in line:
        if move.card and has_turned and move.card in in_stock:
            card = the(move.card)
            yield f"{position.rules.draw_verb} on to {card} and {doing(move).replace(card, 'it')}"
        elif move.card:
            yield doing(move)
        has_turned = move.card is None


def _can_come_first(position: Position, move: Move, others: Line) -> bool:
    """Whether it is the same to make the move before the others, and not after them."""
    try:
        return blind(position, move, *others) == blind(position, *others, move)
    except MoveError:
        return False


_SECONDS = 8
_PROSPECTS = {
    "winnable": "The game can still be won.",
    "unwinnable": "As the cards lie, the game is now lost.",
    "unknown": "The solver cannot tell whether the game can still be won.",
}
YOUR_MOVE = "Your move again."
_OUTLOOKS = {
    **_PROSPECTS,
    "unwinnable": "As the cards lie, the game is already lost here, whatever you play.",
}
Tone = Literal["good", "bad", "unsure"]


class Feedback(NamedTuple):
    text: str
    tone: Tone


def assess(tree: GameTree, node: Node) -> Steps[Feedback]:
    """Judge a move on what could be seen, then say what the solver thinks.

    At the root of the tree there is no move yet, and only the solver speaks.
    """
    found = yield from solve_position(tree, node.position, _SECONDS, BUDGETS[-1])
    verdict, caveat = found.verdict, f" {FILLER}" if found.rests_on_filler else ""
    tone: Tone = "good" if verdict == "winnable" else "unsure"
    if tree.rules.aims_at_cards and verdict == "unwinnable":
        caveat = f" Each card up still scores.{caveat}"
    if node is tree.root:
        return Feedback(f"{YOUR_MOVE} {_OUTLOOKS[verdict]}{caveat}", tone)
    yield from sampler_class(tree.rules)
    position, move = step_of(node)
    change = yield from until(time_limit(_SECONDS), change_by(position, move))
    judgement = judgement_of(change) if change else Judgement("unclear")
    outlook = _PROSPECTS[verdict]
    if verdict == "unwinnable":
        before = (yield from solve_position(tree, position, _SECONDS, BUDGETS[1])).verdict
        outlook = {
            "winnable": f"{outlook} Undo to try another way.",
            "unwinnable": "As the cards lie, the game was already lost before this move.",
            "unknown": outlook,
        }[before]
    if change and judgement.line:
        # One move beside a whole plan would be blamed for all that it has yet to do.
        (_, why), *_ = _faults(position, change.own, judgement.line)
        why += f" It costs {amount(tree.rules, judgement.cost)}."
        though = ", though the coach would play yours" if is_coachs_move(position, move) else ""
        return Feedback(f"There is a better move{though}. {why} {outlook}{caveat}", "bad")
    praise = "Good move." if verdict == "winnable" else "A reasonable move."
    opinion = praise if judgement.kind == "sound" else "No move is clearly better."
    # A draw goes with most plans, so only a card's move shows that the best was found.
    if change and move.card and not change.cost and 0 < change.chosen < 1:
        odds = prospect(tree.rules, change.chosen, exact=False)
        does = f"averages {odds}" if tree.rules.aims_at_cards else f"wins {odds} of games"
        opinion, tone = f"Good move. It follows the best plan, which {does}.", "good"
    return Feedback(f"{opinion} {outlook}{caveat}", tone)
