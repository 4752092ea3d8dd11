"""The tree of every line played from one deal, with a cursor."""

from __future__ import annotations

import re
import threading
import weakref
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from itertools import count
from time import monotonic

from .cards import Card
from .deals import Deal, redeals_of, start_of, unnamed, with_cards
from .errors import DealError, IllegalMoveError, MoveError, listed, quoted
from .moves import TURN_OVER, Move
from .position import Position, after, awaited, pass_of, revealed
from .rules import Rules

NOT_NAMED = "A card has turned up that has not been named, so nothing can be played yet."
LONGEST_PAUSE = 300
"""Seconds without a move after which the player is taken to be away."""


class Clock:
    """Runs from the first move, and stands still during a long pause."""

    def __init__(self) -> None:
        self.seconds = 0.0
        """Playing time up to the last move."""
        self._last_move: float | None = None

    def note_move(self) -> None:
        self.seconds += self._pause()
        self._last_move = monotonic()

    def stop(self) -> None:
        """At the last move, and until the next."""
        self._last_move = None

    def reading(self) -> tuple[int, int]:
        """The seconds played so far, and the reading at which the clock will stop by itself."""
        stop = self.seconds + (0 if self._last_move is None else LONGEST_PAUSE)
        return int(self.seconds + self._pause()), int(stop)

    def _pause(self) -> float:
        return 0 if self._last_move is None else min(monotonic() - self._last_move, LONGEST_PAUSE)


MARKS = {
    "!!": "brilliant move",
    "!": "good move",
    "!?": "interesting move",
    "?!": "doubtful move",
    "?": "mistake",
    "??": "blunder",
}
NAME = re.compile(r"[^\W\d_][\w-]{0,39}")
KEPT = re.compile(r"kept-[0-9]+")
"""The name of the first move of a line that was kept in a replay."""


@dataclass(frozen=True, slots=True)
class Note:
    """A comment, a mark that judges the move, and a name for the moment after it."""

    comment: str = ""
    mark: str = ""
    name: str = ""

    def __post_init__(self) -> None:
        for field in ("comment", "mark", "name"):
            if not isinstance(value := getattr(self, field), str):
                raise TypeError(f"A {field} is text, not {type(value).__name__}.")
        if self.mark and self.mark not in MARKS:
            raise ValueError(f"{quoted(self.mark)} is not a mark. Use {listed([*MARKS], 'or')}.")
        if self.name and not NAME.fullmatch(self.name):
            raise ValueError(
                f"{quoted(self.name)} cannot name a moment. Use one word of up to 40 letters, "
                "digits and hyphens that starts with a letter, such as first-king."
            )

    def changed(self, comment: str | None, mark: str | None, name: str | None = None) -> Note:
        """A copy with each part that is not None replaced."""
        return Note(
            self.comment if comment is None else comment,
            self.mark if mark is None else mark,
            self.name if name is None else name,
        )


NO_NOTE = Note()


class Node:
    """A position and the move that led to it. The first child continues the main line."""

    def __init__(self, position: Position, parent: Node | None, move: Move | None) -> None:
        self.position, self.parent, self.move = position, parent, move
        self.children: list[Node] = []
        self.depth: int = parent.depth + 1 if parent else 0
        self.passes: int = parent.passes + (move == TURN_OVER) if parent else pass_of(position)
        before = parent.points if parent else 0
        self.points: int = position.rules.points(before, move, position, self.passes)
        self.note = NO_NOTE
        self.left_by: Node | None = None
        """The child that the cursor last came back from."""
        self.automatic = False
        """Played by the table, so its Undo takes it back with the move before."""

    @property
    def score(self) -> int | None:
        least = self.position.rules.least_score
        return None if least is None else max(self.points, least)

    def path(self) -> list[Node]:
        """The nodes from the start down to this one."""
        nodes = [self]
        while parent := nodes[-1].parent:
            nodes.append(parent)
        return nodes[::-1]

    def moves(self) -> list[Move]:
        """From the start down to this node."""
        return [node.move for node in self.path() if node.move]

    @property
    def is_kept(self) -> bool:
        """Whether it begins a line that was kept in a replay, and so was never played."""
        return bool(self.note.name and KEPT.fullmatch(self.note.name))

    def continuation(self) -> Node | None:
        return next((child for child in self.children if not child.is_kept), None)

    def main_line(self) -> list[Node]:
        """This node and its continuations, down to the end."""
        nodes = [self]
        while node := nodes[-1].continuation():
            nodes.append(node)
        return nodes

    def follow(self, moves: Iterable[Move]) -> Node:
        """Go along these moves as far as the tree has them."""
        node = self
        for move in moves:
            if (child := node.child(move)) is None:
                break
            node = child
        return node

    def twin_of(self, other: Node) -> Node | None:
        """From a start, the node that has the same moves as one of another tree."""
        node = self.follow(other.moves())
        return node if node.depth == other.depth else None

    def descendants(self) -> Iterator[Node]:
        """This node and all below it, each before its children and main lines first."""
        waiting = [self]
        while waiting:
            yield (node := waiting.pop())
            waiting += reversed(node.children)

    def child(self, move: Move) -> Node | None:
        return next((child for child in self.children if child.move == move), None)


def step_of(node: Node) -> tuple[Position, Move]:
    """A node's move, with the position in which it was chosen."""
    assert node.parent is not None
    assert node.move is not None
    return node.parent.position, node.move


_State = tuple[Rules, Deal, dict[str, str], list[tuple[int, Move | None, Note, bool]], int]


class GameTree:
    """The only holder of the deal. Change it inside `changing()`, so that watchers hear."""

    def __init__(self, rules: Rules, deal: Deal) -> None:
        self.rules = rules
        self._take(deal)
        self.root = Node(self._start(deal), None, None)
        self.cursor = self.root
        self.clock = Clock()
        self.headers: dict[str, str] = {}
        self.edits = 0
        """Counts changes to notes and added alternatives."""
        self.touched: set[Node] = set()
        """Nodes added, played or annotated since the tree was last stored."""
        self.lock = threading.RLock()
        """Gestures can arrive on another thread than the cell that is running."""
        self._watchers: list[weakref.WeakMethod[Callable[[], None]]] = []
        self._changes_open = 0

    def _take(self, deal: Deal) -> None:
        self.deal, self.unnamed = deal, unnamed(deal)
        self.slots: dict[Card, int] = {card: slot for slot, card in enumerate(deal.cards)}

    def _start(self, deal: Deal) -> Position:
        piles = revealed(self.rules, start_of(self.rules, deal), deal.cards)
        return Position(self.rules, piles, redeals_of(self.rules, deal))

    def after(self, position: Position, move: Move) -> tuple[Move, Position]:
        """A move's canonical name and the position it leads to. Changes nothing."""
        if self.unnamed and awaited(position):
            raise IllegalMoveError(NOT_NAMED)
        return after(position, move, self.deal.cards)

    def grow(self, node: Node, moves: Sequence[Move]) -> list[Node]:
        """Add a line after `node`, all or nothing, reusing the moves already there."""
        steps, position = [], node.position
        for number, move in enumerate(moves, 1):
            try:
                canonical, position = self.after(position, move)
            except MoveError as error:
                if len(moves) == 1:
                    raise
                where = f"That was move {number} of {len(moves)} ({move}); none was played."
                raise type(error)(f"{error} {where}") from None
            steps.append((canonical, position))
        line = []
        for move, position in steps:
            child = node.child(move)
            if child is None:
                child = Node(position, node, move)
                node.children.append(child)
                self.touched.add(child)
            line.append(node := child)
        return line

    def play(self, moves: Sequence[Move], *, automatic: bool = False) -> None:
        """Play from the cursor. The line played becomes the main one; others are kept."""
        with self.changing():
            for node in self.grow(self.cursor, moves):
                self.promote(node)
                self.cursor.left_by, node.automatic = None, automatic
                self.cursor = node
                self.touched.add(node)
                if node.is_kept:  # the rest of its line is still only kept
                    self._rename(node.continuation(), node.note.name)
                    self._rename(node, "")
                self.clock.note_move()
            if self.cursor.position.outcome == "won":
                self.clock.stop()

    def can_finish(self) -> bool:
        """Not with cards still to be named, since the finish would have to stop and ask."""
        return not self.unnamed and self.rules.can_finish(self.cursor.position)

    def name_cards(self, cards: Sequence[Card]) -> None:
        """Say which cards of a real deck have turned up, in the order of `awaited`."""
        with self.changing():
            waiting = awaited(self.cursor.position)
            if not 0 < len(cards) <= len(waiting):
                are = "card is" if len(waiting) == 1 else "cards are"
                raise DealError(f"{len(waiting) or 'No'} {are} waiting, so none was named.")
            for at, card in enumerate(cards):
                if card in self.slots or card in cards[:at]:
                    raise DealError(f"The {card.name} has been named already.")
            self.change_cards(dict(zip(waiting, cards, strict=False)))

    def change_cards(self, changes: Mapping[Card, Card]) -> int:
        """Play every line again with these cards changed, and drop those that the rules now refuse.

        Returns how many were dropped. Raises DealError if the line to the cursor would be.
        """
        with self.changing():
            deal, played = with_cards(self.rules, self.deal, changes), self.cursor.path()
            made: dict[Node, tuple[Move | None, Position]] = {self.root: (None, self._start(deal))}
            dropped = []
            for node in self.root.descendants():
                if node.move and node.parent and node.parent in made:
                    card, to = node.move.card, node.move.to
                    to = changes.get(to, to) if isinstance(to, Card) else to
                    move = Move(card and changes.get(card, card), to)
                    try:
                        made[node] = after(made[node.parent][1], move, deal.cards)
                    except MoveError as error:
                        if node in played:
                            raise DealError(
                                f"Then move {node.depth} could not have been played. {error} "
                                "Undo to before that move, and try again."
                            ) from None
                        dropped.append(node)
            for node in dropped:
                self.remove(node)
            self._take(deal)
            self.touched.update(node for node in made if made[node][0] != node.move)
            for node, step in made.items():
                node.move, node.position = step
            self.edits += 1
        return len(dropped)

    def first_win(self) -> Node | None:
        return next((n for n in self.root.descendants() if n.position.outcome == "won"), None)

    def promote(self, node: Node) -> None:
        """Put a move ahead of its alternatives."""
        if node.parent and (moves := node.parent.children)[0] is not node:
            moves.insert(0, moves.pop(moves.index(node)))
            self.touched.add(node)

    def go_to(self, node: Node | None) -> bool:
        """Move the cursor; report whether there was anywhere to go."""
        if node is None:
            return False
        with self.changing():
            step = self.cursor
            while step.parent and step.depth > node.depth:
                step.parent.left_by, step = step, step.parent
            self.cursor = node
        return True

    def undo(self) -> bool:
        with self.lock:
            return self.go_to(self.cursor.parent)

    def redo(self) -> bool:
        with self.lock:
            return self.go_to(self.next_node())

    def next_node(self) -> Node | None:
        """Where `redo` would go."""
        return self.cursor.left_by or self.cursor.continuation()

    def find(self, moment: int | str) -> Node:
        """The node after that many moves of the main line, or the one with that name."""
        if isinstance(moment, str):
            named = {node.note.name.casefold(): node for node in self._named()}
            if node := named.get(moment.removeprefix("@").casefold()):
                return node
            names = [node.note.name for node in named.values()]
            known = f"This game has {listed(names[:20])}." if names else "This game names none."
            raise ValueError(f"There is no moment named {quoted(moment)}. {known}")
        if isinstance(moment, bool) or not hasattr(moment, "__index__"):
            raise TypeError(f"A moment is a move number or a name, not {quoted(moment)}.")
        line = self.root.main_line()
        if not 0 <= moment < len(line):
            raise ValueError(f"There is no move {moment}: the game ends at move {len(line) - 1}.")
        return line[moment]

    def annotate(self, node: Node, note: Note) -> None:
        with self.changing():
            if note.mark and node.move is None:
                raise ValueError("A mark judges a move, and no move has been played yet.")
            if note.name and note.name != node.note.name:
                for other in self._named():
                    if other is not node and other.note.name.casefold() == note.name.casefold():
                        raise ValueError(f"Move {other.depth} is already named {other.note.name}.")
            node.note = note
            self.touched.add(node)
            self.edits += 1

    def add_line(self, node: Node, moves: Sequence[Move]) -> list[Node]:
        """Add a line after `node` without moving the cursor or displacing the main line."""
        with self.changing():
            line = self.grow(node, moves)
            self.edits += 1
        return line

    def keep(self, node: Node, moves: Sequence[Move]) -> Node:
        """Add new moves as a kept line, or to the end of one. Returns the last."""
        with self.changing():
            goes_on = not node.children and any(step.is_kept for step in node.path())
            line = self.add_line(node, moves)
            if line and not goes_on:
                taken = {other.note.name.casefold() for other in self._named()}
                self._rename(line[0], next(n for i in count(1) if (n := f"kept-{i}") not in taken))
        return line[-1] if line else node

    def can_remove(self, node: Node) -> bool:
        return any(step.is_kept for step in node.path()) and node not in self.cursor.path()

    def remove(self, node: Node) -> None:
        """Take away a move and all that follows it."""
        assert node.parent is not None
        with self.changing():
            node.parent.children.remove(node)
            if node.parent.left_by is node:
                node.parent.left_by = None
            self.touched.add(node)
            self.edits += 1

    def _rename(self, node: Node | None, name: str) -> None:
        if node:
            node.note = node.note.changed(None, None, name)
            self.touched.add(node)
            self.edits += 1

    def scratch(self, node: Node) -> GameTree:
        """A tree of its own that starts at `node`, for trying moves out."""
        tree = GameTree(self.rules, self.deal)
        root = tree.root
        root.position, root.passes, root.points = node.position, node.passes, node.points
        return tree

    def _named(self) -> Iterator[Node]:
        return (node for node in self.root.descendants() if node.note.name)

    def __getstate__(self) -> _State:
        """Flat, because pickle and deepcopy would recurse once for each move."""
        numbers = {node: number for number, node in enumerate(self.root.descendants())}
        nodes = [(numbers[n.parent or n], n.move, n.note, n.automatic) for n in numbers]
        return self.rules, self.deal, dict(self.headers), nodes, numbers[self.cursor]

    def __setstate__(self, state: _State) -> None:
        rules, deal, headers, flat, cursor = state
        GameTree.__init__(self, rules, deal)
        nodes: list[Node] = []
        for parent, move, note, automatic in flat:
            nodes.append(self.grow(nodes[parent], [move])[0] if move else self.root)
            nodes[-1].note, nodes[-1].automatic = note, automatic
        self.headers, self.cursor = headers, nodes[cursor]

    def watch(self, method: Callable[[], None]) -> None:
        """Call a bound method after each change, for as long as its object lives."""
        self._watchers = [*(w for w in self._watchers if w()), weakref.WeakMethod(method)]

    def unwatch(self, method: Callable[[], None]) -> None:
        self._watchers = [watcher for watcher in self._watchers if watcher() not in (method, None)]

    @contextmanager
    def changing(self) -> Iterator[None]:
        """Hold the lock, and tell the watchers once when the outermost change succeeds."""
        with self.lock:
            self._changes_open += 1
            try:
                yield
            finally:
                self._changes_open -= 1
            if not self._changes_open:
                with ExitStack() as calls:  # one watcher's error must not strand the others
                    for watcher in reversed(self._watchers):
                        if method := watcher():
                            calls.callback(method)
