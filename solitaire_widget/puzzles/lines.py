"""Compares an attempt with the lines of a record."""

from collections.abc import Sequence

from ..analysis.claims import Line
from ..engine.moves import Move
from ..engine.position import Position, sense
from ..engine.tree import GameTree, Node, step_of

_SECRET_MOVES = 4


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


def short_of(line: Line, answer: Line) -> Line:
    """A wrong move's consequence, up to where it would give the answer away."""
    secret = [(move.card, move.to == "f") for move in answer if move.card][:_SECRET_MOVES]
    shown = 0
    for length, move in enumerate(line, 1):
        if (move.card, move.to == "f") in secret:
            return line[:shown]
        shown = length if move.card else shown
    return line


def covered(position: Position) -> int:
    """How many face-down cards lie under others in the piles that are played on."""
    return sum(not card.seen for at in position.rules.targets for card in position.piles[at][:-1])
