"""A plan as numbered steps and arrows."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby

from ..engine.cards import PACK, Card, symbol
from ..engine.errors import MoveError
from ..engine.moves import DRAW, TURN_OVER, Move
from ..engine.position import Position, after, imagined_deal, unseen_cards
from ..engine.referee import locate
from ..engine.rules import STOCK, WASTE
from ..records.comments import move_symbols
from .messages import PlanStep, Spot
from .scene import spot_of, top_of
from .words import counted


def walk(position: Position, moves: Sequence[Move]) -> Iterator[tuple[Position, Move, Position]]:
    """Each move between its two positions, for as long as it needs no card that is unknown."""
    dealt = imagined_deal(position, 0) if len(unseen_cards(position)) == 1 else ()
    with suppress(MoveError):
        for named in moves:
            move, reached = after(position, named, dealt)
            yield position, move, reached
            position = reached


def plan_steps(start: Position, moves: Sequence[Move]) -> list[PlanStep]:
    """A step for each card that moves, with the turns of the stock that bring it up.

    Turns that end the plan are a step of their own. Every arrow is drawn on `start`.
    """
    steps: list[PlanStep] = []
    turns: list[Move] = []
    verb, played = start.rules.draw_verb, 0
    for played, (before, move, position) in enumerate(walk(start, moves), 1):
        if move.card is None:
            turns.append(move)
            continue
        source, hidden = _source(start, before, move.card)
        pile, index = locate(position.piles, move.card)
        # A pile may be longer by then than it is now, or shorter.
        target = pile, min(index, len(start.piles[pile])) - 1
        steps.append(
            {
                "turns": _way_to_card(turns, verb),
                "move": move_symbols(move),
                "card": symbol(move.card),
                "labelled": hidden,
                "arrow": (*source, *target),
                "played": played,
            }
        )
        turns = []
    if turns:
        one, other = (STOCK, WASTE) if turns[0] == DRAW else (WASTE, STOCK)
        steps.append(
            {
                "turns": "",
                "move": _turns_in_words(turns, verb),
                "card": "",
                "labelled": False,
                "arrow": (*top_of(start, one), *top_of(start, other)),
                "played": played,
            }
        )
    return steps


def plan_title(
    start: Position, moves: Sequence[Move], listed: Iterable[Sequence[Move]] = ()
) -> str:
    """Plans often begin alike, so each is known by what it leads up to.

    If others that are `listed` with it lead there too, it is known by the cards that set it apart.
    """
    if any(reached.rules.is_won(reached.piles) for *_, reached in walk(start, moves)):
        return f"Win in {counted(len(moves), 'move')}"
    *first, last = plan_steps(start, moves)
    namesakes = [other for other in listed if other[-1] == moves[-1]]
    shared = set(PACK).intersection(*({move.card for move in other} for other in namesakes))
    if own := dict.fromkeys(symbol(m.card) for m in moves if m.card and m.card not in shared):
        return f"{last['move']} with {' '.join(own)}"
    cards = " ".join(step["card"] for step in first)
    return f"{last['move']} after {cards}" if cards else last["move"]


def _source(start: Position, before: Position, card: Card) -> tuple[Spot, bool]:
    """Where a card's arrow begins, and whether the card is not to be seen there now."""
    pile = locate(before.piles, card)[0]
    if pile == WASTE and card not in start.piles[WASTE]:
        pile = STOCK
    spot = spot_of(start, card) if card in start.piles[pile] else None
    return spot or top_of(start, pile), spot is None


def _way_to_card(turns: list[Move], verb: str) -> str:
    """'draw ×2', 'next pass, draw'."""
    if turns.count(TURN_OVER) != 1:
        return _turns_in_words(turns, verb)
    return f"next pass, {_turns_in_words(turns[turns.index(TURN_OVER) + 1 :], verb)}"


def _turns_in_words(turns: Sequence[Move], verb: str) -> str:
    """'draw ×2, turn over, draw'."""
    runs = ((move_symbols(move, verb), len([*run])) for move, run in groupby(turns))
    return ", ".join(f"{name} ×{times}" if times > 1 else name for name, times in runs)
