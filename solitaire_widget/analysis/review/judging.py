"""Was a move reasonable? It is read from the chances, so it cannot peek."""

from typing import Literal, NamedTuple

from ...engine.moves import Move
from ...engine.position import Position, alike, blind, from_waste, shows_a_card
from ...engine.rules import STOCK
from ...engine.tree import GameTree
from ...scheduler import Steps
from ..chances import Change, best_plans, chance_of, weigh_moves
from ..claims import Line, Slip
from ..registry import study_of
from ..solver import solve_position

_EXACT_STATES = 100_000
POINT = 0.01
_SHARE, _MOST_TOLERANCE = 0.2, 4 * POINT


class Judgement(NamedTuple):
    kind: Literal["mistake", "sound", "unclear"]
    line: Line = ()
    """For a mistake, the better plan."""
    cost: float = 0
    """What the move took from the chance of winning."""

    @property
    def better(self) -> Move | None:
        return self.line[0] if self.line else None


def tolerance(chance: float) -> float:
    """What a move can give up and still be about as good as the best. Less, if little is left."""
    return max(POINT, min(chance * _SHARE, _MOST_TOLERANCE))


def judgement_of(change: Change) -> Judgement:
    """The one rule by which a headline, a note, a retry and a puzzle's marks are judged."""
    if change.cost < tolerance(change.before):
        # Evidence, not the lack of it: a move that leaves next to no chance has shown nothing.
        return Judgement("sound" if change.chosen > change.cost else "unclear", (), change.cost)
    if change.clear and change.better:
        return Judgement("mistake", change.better, change.cost)
    return Judgement("unclear", (), change.cost)


def change_by(position: Position, move: Move) -> Steps[Change]:
    """What one move does to the chance, before any new card shows."""
    plans = yield from best_plans(position)
    if not plans or plans[0].moves[0] == move:
        chance = chance_of(position, plans)
        return Change(chance, chance, chance, False, ())
    best = plans[0].moves
    weighed = yield from weigh_moves(position, [move, best[0]])  # so both meet the same samples
    own = weighed[move]
    before = max(own.chance, weighed[best[0]].chance)
    return Change(before, own.chance, own.chance, not own.tied, best, own.moves)


def judge(position: Position, move: Move) -> Steps[Judgement]:
    """A mistake if the best plan is clearly better, and sound if the move costs little."""
    return judgement_of((yield from change_by(position, move)))


def is_experts_move(position: Position, move: Move) -> Steps[bool]:
    plans = yield from best_plans(position)
    return bool(plans) and alike(position, plans[0].moves[0], move)


def is_overruled(position: Position, move: Move, slip: Slip) -> Steps[bool]:
    """Whether a deeper look favours a move that goes against the tips.

    Looking through the stock first is seldom worse than the tip, so it has to be plainly better.
    """
    only_looks = move.card is None and can_look_ahead(position)
    if not only_looks and (yield from is_experts_move(position, move)):
        return True
    weighed = yield from weigh_moves(position, [move, slip.better])
    chance = weighed[move].chance
    return chance - weighed[slip.better].chance > tolerance(chance)


def verdict_after(tree: GameTree, position: Position, move: Move) -> Steps[str]:
    found = yield from solve_position(tree, tree.after(position, move)[1], None, _EXACT_STATES)
    return found.verdict


def can_look_ahead(position: Position) -> bool:
    """Whether turning the stock would show new cards for nothing. In Beehive it has a price."""
    unseen = any(not card.seen for card in position.piles[STOCK])
    return unseen and study_of(position.rules).looking_is_free


def is_aside(position: Position, move: Move, played: Move) -> bool:
    """Whether a card's move only puts the question off: it shows nothing, and `played` remains."""
    if move.card is None or from_waste(position, move) or shows_a_card(position, move):
        return False
    return played in blind(position, move).moves
