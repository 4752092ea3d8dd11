"""A game as rows. A save writes only the nodes that changed, so its cost does not grow."""

from __future__ import annotations

import json
import secrets
from collections import ChainMap
from collections.abc import MutableMapping
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from enum import IntEnum
from sqlite3 import Connection
from typing import Any, NamedTuple

from ..engine.deals import Deal
from ..engine.errors import RecordError
from ..engine.game import Game
from ..engine.moves import Move, read_word
from ..engine.tree import NO_NOTE, GameTree, Node, Note
from ..records import dumps, loads
from .circumstances import FRONT, WON, aids_of, seats

_REMOVED = -1
"""The place of a node whose line was removed. Its row stays, so that no number is used twice."""


class State(NamedTuple):
    """What can change in a game besides its nodes."""

    cursor: Node
    headers: str
    seconds: float
    aids: str
    deal: Deal
    """With a real deck, its cards are named as they turn."""

    @classmethod
    def of(cls, tree: GameTree) -> State:
        headers = {str(key): str(value) for key, value in tree.headers.items()}
        aids = " ".join(sorted(aids_of(tree)))
        return cls(tree.cursor, json.dumps(headers), tree.clock.seconds, aids, tree.deal)


class Stored(NamedTuple):
    """A node as it was last written or read."""

    number: int
    place: int | None = None
    automatic: bool = False
    note: Note = NO_NOTE
    move: Move | None = None


class Change(IntEnum):
    """Why a game is written. Each includes those before it."""

    NOTES, IN_PLAY, PLAYED = range(3)


@dataclass(frozen=True)
class Link:
    """Where a tree is stored, and what was last written there."""

    row: int
    revision: int
    state: State
    nodes: dict[Node, Stored] = field(repr=False)


def is_changed(tree: GameTree, link: Link) -> bool:
    return bool(tree.touched) or State.of(tree) != link.state


def write(
    connection: Connection, tree: GameTree, link: Link | None, change: Change, row: int = 0
) -> tuple[Link, dict[Node, Stored]]:
    """Store a tree. Returns its link, and the nodes to add to that once this is committed.

    Notes join the row whoever is playing it. If someone else has played on in it, or it is gone,
    a game in play gets a row of its own, whose id is `row` if that is given.
    """
    found = link and connection.execute("SELECT revision FROM games WHERE id = ?", (link.row,))
    revision = found and found.fetchone()
    if link and revision and (change is Change.NOTES or revision == (link.revision,)):
        families = ([node, *(node.parent.children if node.parent else ())] for node in tree.touched)
        nodes = sorted({node for family in families for node in family}, key=lambda n: n.depth)
        if change is not Change.NOTES:
            moved = is_changed(tree, link)
            if tree.deal != link.state.deal:
                query = "UPDATE games SET start = ? WHERE id = ?"
                connection.execute(query, (start_record(tree), link.row))
            link = replace(link, revision=link.revision + moved, state=State.of(tree))
        is_new = False
    else:
        link = Link(_insert(connection, tree, row), 0, State.of(tree), {})
        nodes, is_new = list(tree.root.descendants()), True
    written: dict[Node, Stored] = {}
    known = ChainMap(written, link.nodes)
    for node in nodes:
        _write_node(connection, link.row, node, known)
    if is_new or change is not Change.NOTES:
        _write_state(connection, link, known[tree.cursor].number)
    if change is not Change.NOTES:
        connection.execute(
            "UPDATE games SET turn = (SELECT max(turn) + 1 FROM games), seat = ? WHERE id = ?",
            (seats.get(tree, FRONT), link.row),
        )
    if change is Change.PLAYED:  # only a move or a note, not a look, changes the date
        connection.execute(
            "UPDATE games SET played = 1, updated = ? WHERE id = ? AND (? OR NOT played)",
            (_now(), link.row, bool(tree.touched)),
        )
    return link, written


def _write_state(connection: Connection, link: Link, cursor_number: int) -> None:
    cursor, headers, seconds, aids, _ = link.state
    outcome = cursor.position.outcome
    # The length of a win stays in the history while its cards are played again.
    moves = None if outcome != "won" and WON in aids.split() else cursor.depth
    connection.execute(
        "UPDATE games SET revision = ?, headers = ?, seconds = ?, cursor = ?, aids = ?,"
        " moves = coalesce(?, moves), outcome = ? WHERE id = ?",
        (link.revision, headers, seconds, cursor_number, aids, moves, outcome, link.row),
    )


def _write_node(
    connection: Connection, row: int, node: Node, known: MutableMapping[Node, Stored]
) -> None:
    """Only what this tree has changed, since another may be adding notes to the same game."""
    parent = node.parent
    if parent and (
        node not in parent.children or parent not in known or known[parent].place == _REMOVED
    ):
        for gone in filter(known.__contains__, node.descendants()):
            known[gone] = known[gone]._replace(place=_REMOVED)
            query = "UPDATE nodes SET place = ? WHERE game = ? AND node = ?"
            connection.execute(query, (_REMOVED, row, known[gone].number))
        return
    above = known[parent].number if parent else None
    old = known.get(node) or _find_or_add(connection, row, node, above)
    place, note = parent.children.index(node) if parent else 0, node.note
    new = known[node] = Stored(old.number, place, node.automatic, note, node.move)
    if old.move and new.move != old.move:  # a card was corrected
        query = "UPDATE nodes SET move = ? WHERE game = ? AND node = ?"
        connection.execute(query, (str(new.move), row, old.number))
    if (new.place, new.automatic) != (old.place, old.automatic):
        query = "UPDATE nodes SET place = ?, automatic = ? WHERE game = ? AND node = ?"
        connection.execute(query, (place, node.automatic, row, old.number))
    if note != old.note:
        query = "UPDATE nodes SET comment = ?, mark = ?, name = ? WHERE game = ? AND node = ?"
        connection.execute(query, (_storable(note.comment), note.mark, note.name, row, old.number))


def _find_or_add(connection: Connection, row: int, node: Node, parent: int | None) -> Stored:
    move = node.move and str(node.move)
    same = "SELECT node FROM nodes WHERE game = ? AND node > ? AND parent = ? AND move = ?"
    found = connection.execute(f"{same} AND place >= 0", (row, parent, parent, move)).fetchone()
    if found:
        return Stored(found[0])
    following = "SELECT coalesce(max(node) + 1, 0) FROM nodes WHERE game = ?"
    (number,) = connection.execute(following, (row,)).fetchone()
    connection.execute(
        "INSERT INTO nodes (game, node, parent, place, move, automatic, comment, mark, name)"
        " VALUES (?, ?, ?, 0, ?, 0, '', '', '')",
        (row, number, parent, move),
    )
    return Stored(number, 0)


def _insert(connection: Connection, tree: GameTree, row: int) -> int:
    """A new row, which replaces any unplayed deal of its variant at its seat."""
    variant, seat = tree.rules.name, seats.get(tree, FRONT)
    waiting = "FROM games WHERE NOT played AND variant = ? AND seat = ?"
    connection.execute(f"DELETE FROM nodes WHERE game IN (SELECT id {waiting})", (variant, seat))
    connection.execute(f"DELETE {waiting}", (variant, seat))
    row = row or secrets.randbits(53)  # so that an id from another file names no other game
    connection.execute(
        "INSERT INTO games (id, variant, number, start, started, updated, turn, revision, played,"
        " headers, cursor, moves, outcome, seconds, seat)"
        " VALUES (?, ?, ?, ?, ?, ?, 0, 0, 0, '{}', 0, 0, '', 0, ?)",
        (row, variant, str(tree.deal.number or ""), start_record(tree), _now(), _now(), seat),
    )
    return row


def start_record(tree: GameTree) -> str:
    """The deal and no moves."""
    return dumps(Game(tree.rules.name, tree.deal))


def start_records(tree: GameTree) -> tuple[str, str]:
    """What to look for: that record, and one that names invented cards, as older rows do."""
    named = replace(tree.deal, _invented=frozenset())
    return start_record(tree), dumps(Game(tree.rules.name, named))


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
        stored = _grow(tree, node_rows, cursor)
        tree.headers = dict(json.loads(headers))
        tree.clock.seconds = float(seconds)
        tree.clock.reading()  # refuses an endless time
        aids_of(tree).update(str(aids).split())
        link = Link(row, revision + 0, State.of(tree), stored)
    except (ValueError, TypeError, LookupError, OverflowError) as error:
        cause = "A move is missing." if isinstance(error, LookupError) else error
        raise RecordError(f"That saved game is damaged. {cause}") from error
    tree.touched.clear()
    return game, link


def _grow(tree: GameTree, node_rows: list[tuple[Any, ...]], cursor: int) -> dict[Node, Stored]:
    """Removed lines are left out, unless somebody has played on in one."""
    parents = {number: parent for number, parent, *_ in node_rows}
    played = {cursor}
    for number in reversed(parents):
        if number in played:
            played.add(parents[number])
    nodes: dict[int, Node] = {}
    stored: dict[Node, Stored] = {}
    for count, node_row in enumerate(node_rows):
        number, parent, place, move, automatic, comment, mark, name = node_row
        if number != count or (count and not 0 <= parent < count):
            raise LookupError(number)
        if number not in played and (place == _REMOVED or parent not in nodes):
            continue
        (node,) = tree.grow(nodes[parent], read_word(str(move))) if nodes else [tree.root]
        text = comment.decode("utf-8", "surrogatepass") if isinstance(comment, bytes) else comment
        node.note, node.automatic = Note(text, mark, name), bool(automatic)
        nodes[number] = node
        stored[node] = Stored(number, max(place, 0), node.automatic, node.note, node.move)
    for node in stored:
        node.children.sort(key=lambda n: (stored[n].place, stored[n].number not in played))
    tree.cursor = nodes[cursor]
    return stored
