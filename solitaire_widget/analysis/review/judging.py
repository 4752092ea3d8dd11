"""Was a move reasonable? This half of a review is given a position, so it cannot peek."""

from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from ...engine.moves import Move
from ...engine.position import Position, alike, blind, from_waste, place_of, shows_a_card
from ...engine.rules import STOCK
from ...engine.tree import GameTree
from ...scheduler import Steps
from ..claims import Slip
from ..coach import coach_move
from ..expert import LOOKING_FIRST, TIE, expert_line, nothing_hidden, opinion, weigh, worked_out
from ..intervals import mean_lead
from ..registry import study_of
from ..solver import solve_position

_CARD_MOVES_SHOWN = 5


def can_look_ahead(position: Position) -> bool:
    """Whether turning the stock would show new cards for nothing. In Beehive it has a price."""
    unseen = any(not card.seen for card in position.piles[STOCK])
    return unseen and study_of(position.rules).looking_is_free


def is_experts_move(position: Position, move: Move) -> Steps[bool]:
    """Nothing in the product calls such a move a mistake."""
    line = yield from opinion(position)
    return bool(line) and alike(position, line[0], move)


def is_aside(position: Position, move: Move, played: Move) -> bool:
    """Whether a card's move only puts the question off: it shows nothing, and `played` remains."""
    if move.card is None or from_waste(position, move) or shows_a_card(position, move):
        return False
    return played in blind(position, move).moves


def rivals(position: Position, played: Move) -> Steps[list[Move]]:
    """The other moves worth weighing, those easiest to explain first."""
    coach, plan = coach_move(position), (yield from _expert_line(position))
    first = [coach] if coach and not is_aside(position, coach, played) else []
    plain = [
        move
        for move in position.moves
        if not move.card or from_waste(position, move) or shows_a_card(position, move)
    ]
    # The expert's plan stands for all the rearranging moves. Without one, each has to be tried.
    not_down = [m for m in position.moves if not (m.card and place_of(position, m.card).alias)]
    rest = [] if plan else not_down
    return _distinct(position, [*first, *plan[:1], *plain, *rest, coach], played)


def temptations(position: Position, played: Move) -> list[Move]:
    """What the coach, or a player with a beginner's habit, would have played instead."""
    plans = study_of(position.rules).habits(position)
    moves = [coach_move(position), *(plan.first for plan in plans if plan)]
    return _distinct(position, moves, played)


def fair_line(position: Position, move: Move) -> Steps[tuple[Move, ...]]:
    """The move, and how the expert would go on as far as the next new card."""
    if shows_a_card(position, move):
        return (move,)
    plan = yield from _expert_line(position)
    if plan[:1] != [move]:
        plan = [move, *(yield from _expert_line(blind(position, move)))]
    return shortened(plan)


def shortened(line: Iterable[Move]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for move in line:
        moves.append(move)
        if sum(each.card is not None for each in moves) == _CARD_MOVES_SHOWN:
            break
    return tuple(moves)


def _expert_line(position: Position) -> Steps[list[Move]]:
    """Empty while the expert would only look through the stock."""
    return [] if can_look_ahead(position) else (yield from expert_line(position))


def _distinct(position: Position, moves: Iterable[Move | None], played: Move) -> list[Move]:
    kept = [played]
    for move in moves:
        if move and not any(alike(position, move, other) for other in kept):
            kept.append(move)
    return kept[1:]


# Rivals are picked on one set of samples and tested on others, or a lucky one would be believed.
_GLANCE, _PICKING, _TESTS = range(100, 104), range(8), (range(8, 32), range(32, 80))
_RIVALS_TESTED = 3
_EXACT_STATES = 100_000
_ERRORS_TO_BLAME, _ERRORS_TO_CLEAR = 2.5, 2
_LEAST_MARGIN, _MARGIN_SHARE, _MOST_MARGIN = 0.02, 0.2, 0.05
"""Two moves are about as good if they differ by less than this share of the better score."""
WORTH_A_LOOK = 0.06


class Judgement(NamedTuple):
    kind: Literal["mistake", "sound", "unclear"]
    better: Move | None = None
    """For a mistake, the move to play."""
    cost: float = 0
    """How far its score lies above the mistake's. Scores rank moves; they are not chances."""


class _Scores(NamedTuple):
    """Some moves' scores on the same samples."""

    position: Position
    worth: dict[Move, list[float]]

    def of(self, move: Move) -> float:
        return fmean(self.worth[move])

    @property
    def margin(self) -> float:
        best = max(map(self.of, self.worth))
        return max(_LEAST_MARGIN, min(best * _MARGIN_SHARE, _MOST_MARGIN))

    def lead(self, one: Move, other: Move, errors: float = 0) -> float:
        """How much better `one` is, plus so many standard errors."""
        position = self.position
        waits = one.card is None or not shows_a_card(position, one)
        unearned = LOOKING_FIRST if waits and other.card and can_look_ahead(position) else 0
        return mean_lead(self.worth[one], self.worth[other], errors) - unearned

    def beats(self, one: Move, other: Move) -> bool:
        return self.lead(one, other, -_ERRORS_TO_BLAME) > self.margin

    def keeps_up(self, one: Move, other: Move) -> bool:
        """Evidence, not the lack of it: a move that wins hardly a sample has shown nothing."""
        wins_some = self.of(one) > max(_LEAST_MARGIN, self.of(other) / 2)
        return wins_some and self.lead(other, one, _ERRORS_TO_CLEAR) < self.margin


def judge(position: Position, move: Move) -> Steps[Judgement]:
    """A mistake if another move is clearly better, and sound if clearly none is."""
    others = yield from rivals(position, move)
    if not others:
        return Judgement("sound")
    if nothing_hidden(position):
        return (yield from _exactly(position, move, others))
    picking = _Scores(position, (yield from weigh(position, [move, *others], _PICKING)))
    leads = {other: picking.lead(other, move) for other in others}
    best = max(leads.values())
    # The sort is stable, so of the moves that tie, the easiest to explain comes first.
    others = sorted(others, key=lambda other: -min(leads[other], best - TIE))[:_RIVALS_TESTED]
    scores = _Scores(position, {each: [] for each in (move, *others)})
    for batches in _TESTS:
        for each, more in (yield from weigh(position, [*scores.worth], batches)).items():
            scores.worth[each] += more
        if better := next((other for other in others if scores.beats(other, move)), None):
            if (yield from is_experts_move(position, move)):
                break
            return Judgement("mistake", better, scores.lead(better, move))
        if all(scores.keeps_up(move, other) for other in others):
            return Judgement("sound")
    return Judgement("unclear")


def verdict_after(tree: GameTree, position: Position, move: Move) -> Steps[str]:
    found = yield from solve_position(tree, tree.after(position, move)[1], None, _EXACT_STATES)
    return found.verdict


def _exactly(position: Position, move: Move, others: Sequence[Move]) -> Steps[Judgement]:
    """With every card known, the solver sees no more than the player did."""
    tree = worked_out(position)
    played = yield from verdict_after(tree, position, move)
    if played != "unwinnable":
        return Judgement("sound" if played == "winnable" else "unclear")
    verdicts = set()
    for other in dict.fromkeys([*others, *position.moves]):
        verdicts.add((yield from verdict_after(tree, position, other)))
        if "winnable" in verdicts:
            return Judgement("mistake", other, 1)
    return Judgement("unclear" if "unknown" in verdicts else "sound")


def glance(position: Position, move: Move, others: Sequence[Move]) -> Steps[dict[Move, float]]:
    """Roughly how far each other move leads this one: enough to choose where to look closely."""
    scores = _Scores(position, (yield from weigh(position, [move, *others], _GLANCE)))
    return {other: scores.lead(other, move) for other in others}


def is_overruled(position: Position, move: Move, slip: Slip) -> Steps[bool]:
    """Whether a deeper look favours a move that goes against the tips."""
    if (yield from is_experts_move(position, move)):
        return True
    return -(yield from glance(position, move, [slip.better]))[slip.better] > WORTH_A_LOOK


def clearly_better(position: Position, one: Move, other: Move) -> Steps[bool]:
    return _Scores(position, (yield from weigh(position, [one, other], _TESTS[0]))).beats(
        one, other
    )
