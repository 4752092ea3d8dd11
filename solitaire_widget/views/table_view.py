"""Everything that a live table shows, as the one value that is sent to the page."""

from __future__ import annotations

from ..engine.tree import GameTree, Node
from .scene import playable_scene
from .words import counted, move_sentence

_MOST_MOVES_FOLLOWED = 400  # more than the longest automatic finish
_MOST_MOVES_SPOKEN = 4


def table_view(tree: GameTree, previous: Node | None, *, xray: bool = False) -> dict[str, object]:
    """`previous` is the node that the page shows now, if it shows this game."""
    node, rules = tree.cursor, tree.rules
    position = node.position
    seconds, clock_stops = tree.clock.reading()
    if position.outcome == "won":
        seconds = clock_stops = int(tree.clock.seconds)
    played = _line_between(previous, node)
    return {
        "variant": rules.name,
        "number": str(tree.deal.number or ""),  # text: it may be too large for JavaScript
        "piles": playable_scene(position, tree.slots, tree.deal.cards if xray else None),
        "order": [tree.slots[step.move.card] for step in played if step.move and step.move.card],
        "outcome": position.outcome,
        "notice": _notice(tree),
        "spoken": _spoken(tree, previous, played),
        "moves": node.depth,
        "passes": node.passes,
        "seconds": seconds,
        "clockStops": clock_stops,
        "canRedo": tree.next_node() is not None,
        "canFinish": rules.can_finish(position),
    }


def _line_between(earlier: Node | None, later: Node) -> list[Node]:
    """The moves after `earlier` that lead to `later`, if there are a few such."""
    if earlier is None or not 0 < later.depth - earlier.depth <= _MOST_MOVES_FOLLOWED:
        return []
    line = [later]
    while (parent := line[-1].parent) and parent.depth > earlier.depth:
        line.append(parent)
    return line[::-1] if parent is earlier else []


def _notice(tree: GameTree) -> str:
    outcome = tree.cursor.position.outcome
    if outcome == "won":
        return f"You won in {counted(tree.cursor.depth, 'move')}."
    return f"Stuck. {tree.rules.stuck_advice}" if outcome == "stuck" else ""


def _spoken(tree: GameTree, previous: Node | None, played: list[Node]) -> str:
    """The one announcement for this change."""
    node = tree.cursor
    if previous is None:
        return f"{tree.rules.title}, deal {tree.deal.number or 'from a list of cards'}."
    if len(played) > _MOST_MOVES_SPOKEN:
        return f"Played {len(played)} moves. {move_sentence(node)}"
    if played:
        return " ".join(map(move_sentence, played))
    if node is previous:
        return ""
    if undone := _line_between(node, previous)[:1]:
        first = move_sentence(undone[0]).partition(".")[0]
        return f"Undone: {first}." if node.depth else "Back at the start."
    return f"Now at move {node.depth}."
