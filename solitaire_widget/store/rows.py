"""A game as rows. A save writes only the nodes that changed, so its cost does not grow."""

from __future__ import annotations

import json
import secrets
from collections import ChainMap
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any, NamedTuple

from ..engine.errors import RecordError
from ..engine.game import Game
from ..engine.moves import read_word
from ..engine.notes import Note
from ..engine.tree import GameTree, Node
from ..records import dumps, loads
from .aids import aids_of
from .seats import FRONT, seats


class State(NamedTuple):
    """What can change in a game besides its nodes."""

    cursor: Node
    headers: str
    seconds: float
    aids: str

    @classmethod
    def of(cls, tree: GameTree) -> State:
        headers = {str(key): str(value) for key, value in tree.headers.items()}
        aids = " ".join(sorted(aids_of(tree)))
        return cls(tree.cursor, json.dumps(headers), tree.clock.seconds, aids)


@dataclass(frozen=True)
class Link:
    """Where a tree is stored, and what was last written there."""

    row: int
    revision: int
    state: State
    numbers: dict[Node, int] = field(repr=False)


def is_changed(tree: GameTree, link: Link) -> bool:
    return bool(tree.touched) or State.of(tree) != link.state


def write(
    connection: Connection, tree: GameTree, link: Link | None, *, played: bool
) -> tuple[Link, dict[Node, int]]:
    """Store a tree. Returns its link, and the numbers to add to that once this is committed.

    If someone else has changed or removed its row, the tree gets a row of its own.
    """
    seat = seats.get(tree, FRONT)
    same = "SELECT 1 FROM games WHERE id = ? AND revision = ?"
    if link and connection.execute(same, (link.row, link.revision)).fetchone():
        link = replace(link, revision=link.revision + is_changed(tree, link), state=State.of(tree))
        families = (node.parent.children if node.parent else [node] for node in tree.touched)
        nodes = sorted({node for family in families for node in family}, key=lambda n: n.depth)
    else:
        link = Link(_insert(connection, tree, seat), 0, State.of(tree), {})
        nodes = list(tree.root.descendants())
    unnumbered = (node for node in nodes if node not in link.numbers)
    added = {node: number for number, node in enumerate(unnumbered, len(link.numbers))}
    numbers = ChainMap(added, link.numbers)
    connection.executemany(
        "INSERT OR REPLACE INTO nodes (game, node, parent, place, move, automatic, comment, mark,"
        " name) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        ((link.row, *_node_row(node, numbers)) for node in nodes),
    )
    cursor, headers, seconds, aids = link.state
    shown = numbers[cursor], cursor.depth, cursor.position.outcome
    connection.execute(
        "UPDATE games SET turn = (SELECT max(turn) + 1 FROM games), played = max(played, ?),"
        " revision = ?, updated = ?, headers = ?, seconds = ?, cursor = ?, moves = ?, outcome = ?,"
        " aids = ?, seat = ? WHERE id = ?",
        (played, link.revision, _now(), headers, seconds, *shown, aids, seat, link.row),
    )
    return link, added


def _insert(connection: Connection, tree: GameTree, seat: str) -> int:
    """A new row, which replaces any unplayed deal of its variant at its seat."""
    variant = tree.rules.name
    waiting = "FROM games WHERE NOT played AND variant = ? AND seat = ?"
    connection.execute(f"DELETE FROM nodes WHERE game IN (SELECT id {waiting})", (variant, seat))
    connection.execute(f"DELETE {waiting}", (variant, seat))
    row = secrets.randbits(53)  # so that an id from a replaced file names no other game
    connection.execute(
        "INSERT INTO games (id, variant, number, start, started, updated, turn, revision, played,"
        " headers, cursor, moves, outcome, seconds)"
        " VALUES (?, ?, ?, ?, ?, '', 0, 0, 0, '{}', 0, 0, '', 0)",
        (row, variant, str(tree.deal.number or ""), start_record(tree), _now()),
    )
    return row


def start_record(tree: GameTree) -> str:
    """All 52 cards and no moves."""
    return dumps(Game(tree.rules.name, tree.deal))


def _node_row(node: Node, numbers: ChainMap[Node, int]) -> tuple[object, ...]:
    parent, note = node.parent, node.note
    place = (numbers[parent], parent.children.index(node), str(node.move)) if parent else None
    notes = _storable(note.comment), note.mark, note.name
    return numbers[node], *(place or (None, 0, None)), node.automatic, *notes


def _storable(text: str) -> str | bytes:
    """SQLite's text cannot hold half of a surrogate pair."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return text.encode("utf-8", "surrogatepass")
    return text


def _now() -> str:
    return datetime.now(UTC).isoformat(timespec="seconds")


Fetched = tuple[tuple[Any, ...], list[tuple[Any, ...]]]


def fetch(connection: Connection, row: int) -> Fetched | None:
    head = connection.execute(
        "SELECT id, revision, start, headers, cursor, seconds, aids FROM games WHERE id = ?", (row,)
    ).fetchone()
    nodes = connection.execute(
        "SELECT node, parent, place, move, automatic, comment, mark, name FROM nodes"
        " WHERE game = ? ORDER BY node",
        (row,),
    ).fetchall()
    return (head, nodes) if head else None


def rebuild(fetched: Fetched) -> tuple[Game, Link]:
    """The whole game, with every move checked by the rules, or RecordError."""
    (row, revision, start, headers, cursor, seconds, aids), node_rows = fetched
    try:
        game = loads(start)
        tree = game.tree
        nodes = _grow(tree, node_rows)
        tree.cursor, tree.headers = nodes[cursor], dict(json.loads(headers))
        tree.clock.seconds = float(seconds)
        tree.clock.reading()  # refuses an endless time
        aids_of(tree).update(str(aids).split())
        link = Link(row, revision + 0, State.of(tree), {node: n for n, node in nodes.items()})
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        cause = "A move is missing." if isinstance(error, LookupError) else error
        raise RecordError(f"That saved game is damaged. {cause}") from error
    tree.touched.clear()
    return game, link


def _grow(tree: GameTree, node_rows: list[tuple[Any, ...]]) -> dict[int, Node]:
    nodes: dict[int, Node] = {}
    places: dict[Node, int] = {}
    for number, parent, place, move, automatic, comment, mark, name in node_rows:
        (node,) = tree.grow(nodes[parent], read_word(str(move))) if nodes else [tree.root]
        if number != len(nodes) or node in places:
            raise LookupError(number)
        text = comment.decode("utf-8", "surrogatepass") if isinstance(comment, bytes) else comment
        node.note, node.automatic = Note(text, mark, name), bool(automatic)
        nodes[number], places[node] = node, place
    for node in places:
        node.children.sort(key=places.__getitem__)
    return nodes
