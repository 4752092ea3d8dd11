"""Comments and lines that are added in a replay, saved as they are made.

A game in the history takes them into its own rows. For any other, such as a file's, the database
lists the edits, and they are made again on the game as it is when it is next opened.
"""

import hashlib
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple
from weakref import WeakKeyDictionary, WeakSet

from ..engine.errors import RecordError
from ..engine.game import Game
from ..engine.moves import read_moves, write_moves
from ..engine.tree import NO_NOTE, GameTree, Node
from ..files import FilePath, path_of
from ..records import game_from, load, loads, save
from ..records.comments import showable
from .rows import start_records
from .saved_games import saved_games

being_edited: WeakSet[GameTree] = WeakSet()
"""A tree is here while its watchers hear of an edit, which a table must not take for play."""


class Edit(NamedTuple):
    """A change at the end of `moves`, which are kept as a line if the game lacks them."""

    moves: str
    replaces: str = ""
    """The comment that was there. Any other words that are there now stay."""
    comment: str = ""
    mark: str | None = None
    removes: bool = False

    def make_in(self, tree: GameTree) -> Node:
        moves = read_moves(self.moves)
        node = tree.root.follow(moves)
        if self.removes:
            if node.depth == len(moves) and tree.can_remove(node):
                tree.remove(node)
            return node
        node = tree.keep(node, moves[node.depth :])
        comment = None
        if self.comment != self.replaces:
            rest = _paragraphs(node.note.comment).replace(_paragraphs(self.replaces), "\n\n", 1)
            comment = (rest if _paragraphs(self.comment) in rest else rest + self.comment).strip()
        tree.annotate(node, node.note.changed(comment, self.mark))
        return node


_made: WeakKeyDictionary[GameTree, dict[str, Edit]] = WeakKeyDictionary()


def _paragraphs(text: str) -> str:
    return f"\n\n{text.strip()}\n\n"


def moves_to(node: Node) -> str:
    return write_moves(node.moves())


def copies_of(first: Node) -> Iterator[Edit]:
    """The edits that make this move and all after it again."""
    for node in first.descendants():
        if node.note.comment or node.note.mark or not node.children:
            yield Edit(moves_to(node), "", node.note.comment, node.note.mark or None)


class Notes:
    """A game with the notes that were made on it before, and the place where new ones go."""

    def __init__(self, source: Game | FilePath) -> None:
        self.game = game_from(source)
        tree = self.game.tree
        self.file = None if isinstance(source, Game) else path_of(source).resolve()
        self._earlier: list[Path] = []
        """Records of the notes on games that the file held before this one."""
        self._is_copied_in_part = False
        self._key = showable(str(self.file or _identity(tree)))
        self._start, self._older_start = start_records(tree)
        self._made = _made.setdefault(tree, {})
        if not saved_games().has_in_history(tree):
            self._take_in()

    def comment_on(self, node: Node) -> str:
        """The game's own comment on a move of a copy, to which a review may have added."""
        own = self.game.tree.root.twin_of(node)
        return own.note.comment if own else ""

    def edit(self, edit: Edit) -> Node:
        games, tree, identity = saved_games(), self.game.tree, secrets.token_hex(8)
        with _editing(tree):
            node = edit.make_in(tree)
            self._made[identity] = edit
            if games.has_in_history(tree):
                games.save_notes(tree)
            else:
                insert = "INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?, ?, ?)"
                storable = edit._replace(
                    replaces=showable(edit.replaces), comment=showable(edit.comment)
                )
                games.execute(insert, identity, self._key, self._start, *storable)
        return node

    def whereabouts(self) -> str:
        """Where the notes are, if they are not where the game is."""
        games, file = saved_games(), self.file and showable(self.file.name)
        said = [f"Your notes on a game that {file} held before are in {p}." for p in self._earlier]
        if self._made and games.fault:
            said.append(f"Notes are not being saved: {games.fault}. Save record downloads them.")
        elif self._made and not games.has_in_history(self.game.tree):
            where = f", not in {file}." if file else ". Save record downloads a copy."
            said.append(f"Your notes are kept with your saved games{where}")
        if self._is_copied_in_part and games.has_in_history(self.game.tree):
            said.append("Notes on this game's other moves are in its Replay, under Games.")
        return " ".join(said)

    def file_without_them(self) -> str:
        return showable(self.file.name) if self.file and self._made else ""

    def copy_lines_to(self, copy: GameTree) -> None:
        """The kept lines that branch from the moves of a copy of the game."""
        with self.game.tree.lock:
            nodes = list(self.game.tree.root.descendants())
            edits = [
                edit
                for node in nodes
                if node.is_kept and node.parent and copy.root.twin_of(node.parent)
                for edit in copies_of(node)
            ]
        for edit in edits:
            edit.make_in(copy)
        noted = (node for node in nodes if node.note != NO_NOTE)
        self._is_copied_in_part = not all(map(copy.root.twin_of, noted))

    def save_in_file(self) -> None:
        """Add the notes to the file as it is now. Raises RecordError, and then changes nothing."""
        if self.file is None:
            raise RecordError("This game did not come from a file.")
        game = load(self.file) if self.file.exists() else self.game
        if self._older_start not in start_records(game.tree):
            raise RecordError(f"{self.file.name} now holds another game. Use Save record instead.")
        edits = self._listed().get(self._start, {}) | self._made
        if game is not self.game:
            _make_all(edits, game.tree)
        save(game, self.file)
        for identity in edits:
            saved_games().execute("DELETE FROM edits WHERE id = ?", identity)
        self._made.clear()

    def _listed(self) -> dict[str, dict[str, Edit]]:
        """By the cards of the game on which they were made."""
        listed: dict[str, dict[str, Edit]] = {}
        query = "SELECT * FROM edits WHERE source = ? ORDER BY rowid"
        for identity, _source, start, *edit in saved_games().select(query, self._key) or ():
            cards = self._start if start == self._older_start else start
            listed.setdefault(cards, {})[identity] = Edit(*edit)
        return listed

    def _take_in(self) -> None:
        listed = self._listed()
        if new := {k: e for k, e in listed.pop(self._start, {}).items() if k not in self._made}:
            _make_all(new, self.game.tree)
            self._made |= new
        for start, edits in listed.items() if self.file else ():
            with suppress(RecordError):
                _make_all(edits, (game := loads(start)).tree)
                path = saved_games().database.path.with_name(f"notes-{next(iter(edits))}.sol")
                save(game, path)
                self._earlier.append(path)


@contextmanager
def _editing(tree: GameTree) -> Iterator[None]:
    with tree.lock:
        being_edited.add(tree)
        try:
            with tree.changing():
                yield
        finally:
            being_edited.discard(tree)


def _make_all(edits: dict[str, Edit], tree: GameTree) -> None:
    with _editing(tree):
        for edit in edits.values():
            with suppress(ValueError, TypeError, AttributeError):  # one damaged row spoils no other
                edit.make_in(tree)


def _identity(tree: GameTree) -> str:
    """Of a game with no file. Edits are listed under it, so it must never change."""
    title = tree.headers.get("Title")
    words = f"title {title}" if title else f"moves {moves_to(tree.root.main_line()[-1])}"
    return hashlib.sha256(showable(words).encode()).hexdigest()[:32]
