"""The moves that a fair player could have thought of, from the position alone."""

from __future__ import annotations

from collections.abc import Iterable

from ...engine import referee
from ...engine.moves import Move
from ...engine.position import Position, blind
from ...engine.rules import STOCK, WASTE
from ..coaching.deciding import decide
from ..expert import expert, shows_a_card
from ..registry import study_of

_CARD_MOVES_SHOWN = 5


def nothing_hidden(position: Position) -> bool:
    """A last unseen card can be worked out."""
    return sum(not card.seen for pile in position.piles for card in pile) <= 1


def can_look_ahead(position: Position) -> bool:
    """Whether turning the stock would show new cards for nothing. In Beehive it has a price."""
    unseen = any(not card.seen for card in position.piles[STOCK])
    return unseen and study_of(position.rules).looking_is_free


def from_waste(position: Position, move: Move) -> bool:
    return move.card in position.piles[WASTE][-1:]


def alike(one: Move, other: Move) -> bool:
    """The same move, but perhaps for which empty column it fills."""
    to_a_gap = all(str(move.to).isdigit() for move in (one, other))
    return one == other or (one.card is other.card and to_a_gap)


def coach_move(position: Position) -> Move | None:
    plan = decide(position)
    return plan.first if plan else None


def is_aside(position: Position, move: Move, played: Move) -> bool:
    """Whether a card's move only puts the question off: it shows nothing, and `played` remains."""
    if move.card is None or from_waste(position, move) or shows_a_card(position, move):
        return False
    return played in blind(position, move).moves


def rivals(position: Position, played: Move) -> list[Move]:
    """The other moves worth weighing, those easiest to explain first."""
    coach, plan = coach_move(position), _expert_line(position)
    first = [coach] if coach and not is_aside(position, coach, played) else []
    plain = [
        move
        for move in position.moves
        if not move.card or from_waste(position, move) or shows_a_card(position, move)
    ]
    # The expert's plan stands for all the rearranging moves. Without one, each has to be tried.
    rest = [] if plan else [move for move in position.moves if not _takes_down(position, move)]
    return _distinct([*first, *plan[:1], *plain, *rest, coach], played)


def temptations(position: Position, played: Move) -> list[Move]:
    """What the coach, or a player with a beginner's habit, would have played instead."""
    plans = study_of(position.rules).habits(position)
    return _distinct([coach_move(position), *(plan.first for plan in plans if plan)], played)


def fair_line(position: Position, move: Move) -> tuple[Move, ...]:
    """The move, and how the expert would go on as far as the next new card."""
    if shows_a_card(position, move):
        return (move,)
    plan = _expert_line(position)
    return shortened(plan if plan[:1] == [move] else [move, *_expert_line(blind(position, move))])


def shortened(line: Iterable[Move]) -> tuple[Move, ...]:
    moves: list[Move] = []
    for move in line:
        moves.append(move)
        if sum(each.card is not None for each in moves) == _CARD_MOVES_SHOWN:
            break
    return tuple(moves)


def _expert_line(position: Position) -> list[Move]:
    """Empty while the expert would only look through the stock."""
    return [] if can_look_ahead(position) else expert(position) or []


def _takes_down(position: Position, move: Move) -> bool:
    places = position.rules.board.places
    return bool(move.card and places[referee.locate(position.piles, move.card)[0]].alias)


def _distinct(moves: Iterable[Move | None], played: Move) -> list[Move]:
    kept = [played]
    for move in moves:
        if move and not any(alike(move, other) for other in kept):
            kept.append(move)
    return kept[1:]
