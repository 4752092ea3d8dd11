"""Compares an attempt with the lines of a record."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence

from ..engine import referee
from ..engine.cards import Card
from ..engine.klondike import COLUMNS
from ..engine.moves import Move
from ..engine.position import Position, blind
from ..engine.tree import GameTree, Node, step_of

GOOD, BAD, SOUND = ("!", "!!"), ("?", "??"), "!?"


def moves_in(nodes: Sequence[Node]) -> tuple[Move, ...]:
    return tuple(step_of(node)[1] for node in nodes)


def sense(position: Position, move: Move) -> Hashable:
    """Equal for moves that differ only in which twin, empty column or garden pile they choose."""
    if move.card is None:
        return move
    if position.variant == "beehive":
        source = position.rules.board.places[referee.locate(position.piles, move.card)[0]]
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
    """How many of Klondike's face-down cards are still to be turned."""
    return sum(not card.seen for pile in position.piles[COLUMNS[0] :] for card in pile[:-1])
