"""Gathers a game's moves into decisions, and picks those that a player should look at."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ...engine.moves import Move
from ...engine.position import Position, alike, nothing_hidden, shows_a_card
from ...engine.tree import Node, step_of
from ...scheduler import Steps
from ..chances import Change, weigh_moves
from ..claims import Line
from ..coach import coach_move, mistake_in
from ..registry import study_of
from .judging import POINT, is_aside, judgement_of

MOST_COSTLY, MOST_DOUBTFUL, MOST_GOOD = 5, 2, 2
_WORTH_A_DOUBT, _WORTH_PRAISE = 5 * POINT, 10 * POINT
_MOST_TEMPTATIONS_WEIGHED = 8


def _scale(node: Node) -> float:
    """A share of the pack moves less than a chance of winning does."""
    return 0.4 if node.position.rules.aims_at_cards else 1


@dataclass
class Decision:
    """A move that cost something, with the later ones that only went on the same way."""

    node: Node
    change: Change
    played: Line
    """What the player did from here up to their next new card."""
    cost: float
    last: int
    """The number of the last move that added to the cost."""

    @classmethod
    def opening(cls, nodes: Sequence[Node], change: Change) -> "Decision":
        """At the first of these moves, which run to the end of the game."""
        played = []
        for position, move in map(step_of, nodes):
            played.append(move)
            if shows_a_card(position, move):
                break
        return cls(nodes[0], change, tuple(played), change.cost, nodes[0].depth)

    @property
    def is_mistake(self) -> bool:
        return judgement_of(self.change).kind == "mistake"

    def takes_in(self, later: Sequence[Node], change: Change) -> bool:
        """Whether the last of the moves that followed, with this change, is part of it."""
        is_clearer = judgement_of(change).kind == "mistake" and not self.is_mistake
        if is_clearer or change.cost > 2 * self.change.cost:
            return False  # a big mistake is not hidden behind a small one that came before it
        only_draws = not any(step_of(node)[1].card for node in (self.node, *later))
        has_same_aim = only_draws and change.better[0] == self.change.better[0]
        return len(later) < len(self.played) or has_same_aim


def decisions_in(
    nodes: Sequence[Node], changes: Sequence[Change], turning_point: int | None
) -> list[Decision]:
    """`changes` has one for each move of the game. The turning point always opens a decision."""
    found: list[Decision] = []
    opened_at = None
    for at, node in enumerate(nodes):
        change, is_turn = changes[node.depth - 1], node.depth == turning_point
        if not is_turn and (node.automatic or change.better[:1] in ((), (node.move,))):
            continue
        if (
            not is_turn
            and opened_at is not None
            and found[-1].takes_in(nodes[opened_at + 1 : at + 1], change)
        ):
            found[-1].cost += change.cost
            found[-1].last = node.depth
        else:
            found.append(Decision.opening(nodes[at:], change))
            # Bad luck takes no later cost on itself.
            opened_at = None if is_turn and not found[-1].is_mistake else at
    return found


def costliest(decisions: Sequence[Decision], has_a_mistake: bool) -> list[Decision]:
    """The clear mistakes first. Of the rest, a large cost, a bad habit, or else the largest.

    `has_a_mistake` is for one that is shown already, and so is not among the decisions.
    """
    ranked = sorted((each for each in decisions if each.cost >= POINT), key=lambda d: -d.cost)
    mistakes = [decision for decision in ranked if decision.is_mistake]
    doubtful, habits = [], set[str]()
    for decision in ranked:
        slip = mistake_in(*step_of(decision.node))
        is_new_habit = slip is not None and slip.mistake not in habits
        is_largest = decision is ranked[0] and not has_a_mistake
        is_telling = (
            decision.cost >= _WORTH_A_DOUBT * _scale(decision.node) or is_new_habit or is_largest
        )
        if is_telling and not decision.is_mistake:
            doubtful.append(decision)
        habits |= {slip.mistake} if slip else set()
    return [*mistakes, *doubtful[:MOST_DOUBTFUL]][: MOST_COSTLY - has_a_mistake]


class Escape(NamedTuple):
    """A good move, made while a bad one was tempting."""

    node: Node
    plan: Line
    tempting: Line
    saved: float


def find_escapes(
    nodes: Sequence[Node], changes: Sequence[Change], found: list[Escape]
) -> Steps[None]:
    """They go into `found` one by one, so that they are kept if the work is cut short."""
    choices: dict[object, tuple[Node, Move]] = {}
    for node in nodes:
        change, (position, move) = changes[node.depth - 1], step_of(node)
        is_free = (
            change.cost < POINT
            and change.before > _WORTH_PRAISE * _scale(node)
            and not node.automatic
        )
        if is_free and not nothing_hidden(position):
            for other in _temptations(position, move):
                choices.setdefault(other if other.card else (other, move), (node, other))
            yield None
    # To see further than the coach is the finer thing, so those moves are weighed first.
    ranked = sorted(choices.values(), key=lambda c: c[1] != coach_move(step_of(c[0])[0]))
    for node, other in ranked[:_MOST_TEMPTATIONS_WEIGHED]:
        if len(found) < MOST_GOOD and all(each.node is not node for each in found):
            position, move = step_of(node)
            weighed = yield from weigh_moves(position, [move, other])
            mine, theirs = weighed[move], weighed[other]
            is_much = mine.chance - theirs.chance >= _WORTH_PRAISE * _scale(node)
            if mine.tied and not theirs.tied and is_much:
                found.append(Escape(node, mine.moves, theirs.moves, mine.chance - theirs.chance))


def _temptations(position: Position, played: Move) -> Iterator[Move]:
    """What the coach, or a player with a beginner's habit, would have played instead."""
    habits = study_of(position.rules).habits(position)
    for move in dict.fromkeys([coach_move(position), *(plan.first for plan in habits if plan)]):
        if move and not alike(position, move, played) and not is_aside(position, played, move):
            yield move
