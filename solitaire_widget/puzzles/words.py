"""True sentences about a move that the author did not comment on."""

from __future__ import annotations

from ..analysis.coaching.advice import advise
from ..analysis.coaching.claims import doing
from ..analysis.coaching.deciding import decide
from ..analysis.coaching.slips import mistake_in
from ..engine import referee
from ..engine.cards import the
from ..engine.moves import DRAW, Move
from ..engine.position import Position, blind
from ..engine.rules import STOCK
from ..engine.tree import GameTree
from ..views.words import capitalised
from .lines import covered, sense

_CARD_MOVES_SHOWN, _MOVES_SHOWN = 2, 8
_SLIPS = {
    "early-draw": "You went to the stock while a move on the table would turn a card.",
    "empty-without-king": "That empties a column, and no King is ready to fill it.",
    "rush-foundations": "That went up too soon: it turned nothing, and a lower card may need it.",
    "ignore-big-columns": "That turns a card, but you could dig in a deeper column.",
    "first-legal-move": "That turns nothing, while another move would turn a card.",
}


def praise(position: Position, move: Move) -> str:
    """The coach's reason, if it would have played the same."""
    advice = advise(position)
    agrees = advice and sense(position, advice.move) == sense(position, move)
    return f"{advice.reason} #{advice.tip}" if advice and agrees else ""


def blame(position: Position, move: Move) -> str:
    """What is wrong with a move. It names no better one: the learner may try again."""
    if slip := mistake_in(position, move):
        return f"{_SLIPS[slip.mistake]} #{slip.mistake}"
    hidden = 0 if position.variant == "beehive" else covered(position)
    if move.card and hidden and covered(blind(position, move)) == hidden:
        return f"Moving {the(move.card)} turns no card."
    return ""


def coach_line(tree: GameTree, position: Position) -> tuple[Move, ...]:
    """How the coach would go on, stopping short of any card that is still unseen."""
    line: list[Move] = []
    while len(line) < _MOVES_SHOWN and (plan := decide(position)):
        after = tree.after(position, plan.first)[1]
        if after != blind(position, plan.first):
            break
        position = after
        line.append(plan.first)
        if sum(move.card is not None for move in line) == _CARD_MOVES_SHOWN:
            break
    while line and line[-1].card is None:
        line.pop()
    return tuple(line)


def hints_for(position: Position, move: Move) -> tuple[str, ...]:
    """Where to look, then what to do."""
    places = position.rules.board.places
    if move.card is None:
        act = "Draw" if move == DRAW else "Turn the pile over"
        return f"The next step is not on the table. Look to {places[STOCK].label}.", f"{act}."
    place = places[referee.locate(position.piles, move.card)[0]]
    return f"Look at {place.label}. What can you do there?", f"{capitalised(doing(move))}."


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
