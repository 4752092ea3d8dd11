"""`Game`: the public face of a deal and the moves played on it."""

from __future__ import annotations

from copy import deepcopy

from .deals import (
    Deal,
    as_given,
    card_words,
    names_greenfelt,
    read_cards,
    read_deal,
    read_setup_line,
)
from .errors import MoveError
from .moves import Move, Moves, read_moves, write_moves
from .position import Outcome, Position, Showable, awaits_a_card
from .tree import NO_NOTE, Clock, GameTree
from .variants import DEFAULT_VARIANT, rules_named


class Game(Showable):
    """A game of solitaire.

    `variant` is "klondike-1", "klondike-3", "vegas-1", "vegas-3" or "beehive". `deal` is a deal
    number, a line of 52 cards, a set-up, a number such as "greenfelt 1492773577", "?" for a real
    deck, or None for a random number. `moves` are played at once.
    """

    def __init__(
        self,
        variant: str = DEFAULT_VARIANT,
        deal: Deal | int | str | None = None,
        *,
        moves: Moves = (),
    ) -> None:
        rules = rules_named(variant)
        if isinstance(deal, str) and ":" in deal and not names_greenfelt(deal):
            deal = read_setup_line(rules, deal)
        self._tree = GameTree(rules, read_deal(deal))
        self.play(moves)
        self._tree.clock = Clock()  # setting a game up is not playing time

    @property
    def tree(self) -> GameTree:
        """Every line played. It is for the rest of the package, and no part of the API."""
        return self._tree

    @property
    def variant(self) -> str:
        return self._tree.rules.name

    @property
    def deal(self) -> Deal:
        """`str(game.deal)` is the deal line, and `game.deal.number` its number or None."""
        return self._tree.deal

    @property
    def position(self) -> Position:
        """What the player knows now."""
        return self._tree.cursor.position

    @property
    def outcome(self) -> Outcome:
        """One of "playing", "won" and "stuck"."""
        return self.position.outcome

    @property
    def score(self) -> int | None:
        """By Standard scoring in Klondike, and by its own in Vegas. Beehive has none."""
        return self._tree.cursor.score

    @property
    def history(self) -> tuple[Move, ...]:
        """The moves that lead from the start to the current position."""
        return tuple(self._tree.cursor.moves())

    def play(self, moves: Moves) -> None:
        """Play text such as "d d 7s-8h", a Move, or several: all, or none and raise MoveError."""
        self._tree.play(read_moves(moves))

    def name_cards(self, cards: str) -> None:
        """With a real deck, say which cards have just turned up, from left to right: "7s Qh"."""
        self._tree.name_cards(read_cards(card_words(cards)))

    def undo(self) -> bool:
        """Take one move back. False if there is none."""
        return self._tree.undo()

    def redo(self) -> bool:
        """Play again the move last taken back here. False if there is none."""
        return self._tree.redo()

    def restart(self) -> None:
        """Go back to the start. Every line played is kept, and `redo` follows the last."""
        self._tree.go_to(self._tree.root)

    def go_to(self, moment: int | str) -> None:
        """Go to the position after that many moves of the main line, or to a named moment."""
        self._tree.go_to(self._tree.find(moment))

    @property
    def headers(self) -> dict[str, str]:
        """The record's own headers, such as "Title". Change them freely."""
        return self._tree.headers

    @property
    def comment(self) -> str:
        """The comment on the last move, or on the deal before any move."""
        return self._tree.cursor.note.comment

    @property
    def mark(self) -> str:
        """The last move's mark, such as "!" or "?", or ""."""
        return self._tree.cursor.note.mark

    @property
    def alternatives(self) -> tuple[Move, ...]:
        """The other moves that the game holds in place of the last one."""
        node = self._tree.cursor
        others = node.parent.children if node.parent else []
        return tuple(other.move for other in others if other.move and other is not node)

    def annotate(
        self, comment: str | None = None, *, mark: str | None = None, name: str | None = None
    ) -> None:
        """Comment on the last move, mark it, or name this moment. "" removes; None keeps."""
        node = self._tree.cursor
        self._tree.annotate(node, node.note.changed(comment, mark, name))

    def add_alternative(
        self, moves: Moves, comment: str | None = None, *, mark: str | None = None
    ) -> None:
        """Record a line that could have been played in place of the last move.

        The comment and mark go on its first move. The game stays where it is.
        """
        tree, line = self._tree, read_moves(moves)
        before = tree.cursor.parent
        if before is None or not line:
            raise MoveError("An alternative needs a move, and a move already played to replace.")
        NO_NOTE.changed(comment, mark)  # refuse a bad note before anything is added
        with tree.changing():
            first = tree.add_line(before, line)[0]
            tree.annotate(first, first.note.changed(comment, mark))

    def __copy__(self) -> Game:
        return deepcopy(self)

    def _position(self) -> Position:
        return self.position

    def __repr__(self) -> str:
        moves = f", moves={write_moves(self.history)!r}" if self.history else ""
        return f"Game({self.variant!r}, deal={self.deal.number or as_given(self.deal)!r}{moves})"


def checked(game: Game) -> Game:
    """For the functions that users call."""
    if not isinstance(game, Game):
        raise TypeError(f"Expected a Game, such as sw.Game('beehive'), not {type(game).__name__}.")
    return game


def position_of(position: Position | Game) -> Position:
    """For functions that take a game in place of its position."""
    if isinstance(position, Game):
        if awaits_a_card(position.position):
            raise ValueError('A card has turned up. Say which, as in game.name_cards("7s").')
        return position.position
    if not isinstance(position, Position):
        raise TypeError(
            f"Expected a Position, such as game.position, or a Game, not {type(position).__name__}."
        )
    if awaits_a_card(position):
        raise ValueError(
            "A card has been turned here but not seen, so there is no telling what to play. "
            "Use position.sample(seed) for a game in which it has a face."
        )
    return position
