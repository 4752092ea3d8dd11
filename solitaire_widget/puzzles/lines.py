"""Compares an attempt with the lines of a record, and finds true words for its moves."""

from collections.abc import Hashable, Iterator, Sequence

from ..analysis.coach import advise, decide, mistake_in
from ..engine.cards import Card, the
from ..engine.moves import DRAW, Move
from ..engine.position import Position, blind, place_of
from ..engine.rules import STOCK
from ..engine.tree import GameTree, Node, step_of
from ..views.words import capitalised, doing

GOOD, BAD, SOUND = ("!", "!!"), ("?", "??"), "!?"


def sense(position: Position, move: Move) -> Hashable:
    """Equal for moves that differ only in which twin, empty column or garden pile they choose."""
    if move.card is None:
        return move
    if not position.rules.suits_matter:
        source = place_of(position, move.card)
        return move.card.rank, "garden" if source.name.isdigit() else source.name
    return move.card, "f" if move.to == "f" else isinstance(move.to, Card)


def distinct_moves(position: Position) -> list[Move]:
    """The legal moves, one of each sense."""
    kept: dict[Hashable, Move] = {}
    for move in position.moves:
        kept.setdefault(sense(position, move), move)
    return [*kept.values()]


def counterpart(position: Position, node: Node) -> Move | None:
    """The legal move here that means what the node's move meant."""
    before, move = step_of(node)
    if move in position.moves:
        return move
    meant = sense(before, move)
    return next((each for each in position.moves if sense(position, each) == meant), None)


def recorded(start: Node, attempt: Sequence[Node]) -> list[Node]:
    """The record's nodes for the attempt's moves, for as long as it has them."""
    found = [start]
    for played in attempt:
        meant, children = sense(*step_of(played)), found[-1].children
        alike = (child for child in children if sense(*step_of(child)) == meant)
        if not (child := found[-1].child(step_of(played)[1]) or next(alike, None)):
            break
        found.append(child)
    return found[1:]


def replayed(tree: GameTree, position: Position, nodes: Sequence[Node]) -> tuple[Move, ...]:
    """A recorded line from a position that may differ a little, for as long as it is legal."""
    line = []
    for node in nodes:
        if not (move := counterpart(position, node)):
            break
        line.append(move)
        position = tree.after(position, move)[1]
    return tuple(line)


def turnings(tree: GameTree, position: Position) -> Iterator[tuple[tuple[Move, ...], Position]]:
    """Each position that turning the stock alone leads to, this one first, and the turns."""
    turns: tuple[Move, ...] = ()
    met = set()
    while position not in met:
        met.add(position)
        yield turns, position
        if not position.moves or position.moves[-1].card:
            return
        turns += (position.moves[-1],)
        position = tree.after(position, turns[-1])[1]


def can_be_reversed(position: Position, move: Move) -> bool:
    """Whether another move puts the card straight back, so that nothing can have been lost."""
    after = blind(position, move)
    backs = (back for back in after.moves if back.card and back.card is move.card)
    return any(blind(after, back) == position for back in backs)


def covered(position: Position) -> int:
    """How many face-down cards lie under others in the piles that are played on."""
    return sum(not card.seen for at in position.rules.targets for card in position.piles[at][:-1])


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
    hidden = covered(position)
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
    place = place_of(position, move.card)
    return f"Look at {place.label}. What can you do there?", f"{capitalised(doing(move))}."


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))
