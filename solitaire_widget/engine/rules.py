"""What every game provides: its rules, and its board, so that views need to know no game."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .cards import Card, Pile
from .moves import Move

if TYPE_CHECKING:
    from .position import Position

Piles = tuple[Pile, ...]
STOCK, WASTE = 0, 1
UNDO_OR_DEAL = "Undo to try another line, or start a new deal."


@dataclass(frozen=True, slots=True)
class Place:
    """Where a pile lies and how it shows.

    `column` counts card widths from the left, gaps included. `y` is measured from the top,
    in units of which a card is 140 tall.
    """

    name: str
    """In the page, and in notation when it is a number."""
    label: str
    """In sentences: 'column 3'."""
    column: float
    y: int
    shows: int = 1
    """How many cards at the top can be seen, and so become known."""
    spread: Literal["stack", "across", "down"] = "stack"
    mark: str = ""
    """The emblem of the empty place."""
    key: str = ""
    """The key that jumps here."""
    counted_in: int = 0
    """Show how many groups of this many cards the pile holds; 0 shows no count."""
    alias: str = ""
    """A name shared with other piles, among which the card decides."""


@dataclass(frozen=True, slots=True)
class Caption:
    """Words printed on the felt, centred over a card that lies at `column` and `y`."""

    text: str
    column: float
    y: int


@dataclass(frozen=True, slots=True)
class Board:
    """The whole table. The first two places are the stock and the waste."""

    columns: float
    height: int
    places: tuple[Place, ...]
    captions: tuple[Caption, ...]
    wide: Board | None = None
    """The same piles laid out for a short, wide screen. The page takes the one that fits best."""


def moved(places: tuple[Place, ...], spots: Mapping[str, tuple[float, int]]) -> tuple[Place, ...]:
    """The places, each at the column and y that `spots` gives for its name."""
    return tuple(replace(at, column=spots[at.name][0], y=spots[at.name][1]) for at in places)


class Transfer(NamedTuple):
    """Move the cards of pile `source`, from `start` to its top, onto pile `target`."""

    source: int
    start: int
    target: int


class Rules(ABC):
    """One game. Every method sees only what the player has seen.

    A refusal is a template that `wording` fills in, so that listing legal moves, which
    meets hundreds of refusals, never builds a sentence.
    """

    name: str
    title: str
    draw: int
    board: Board
    targets: Sequence[int]
    """The piles that can ever take a card."""
    help: tuple[str, ...]
    nowhere: str
    """The refusal for a card that fits no pile."""
    stuck_advice: str
    draw_verb = "draw"
    """What its players call turning cards from the stock."""
    has_safe_moves = False
    suits_matter = True
    """If not, cards of one rank are alike, and so are the piles that they can join."""
    passes: int | None = None
    """How many times the player may go through the stock. None is no limit."""
    aims_at_cards = False
    """Whether every card that is brought home counts, and not only a win."""
    least_score: int | None = None
    """None for a game that has no score."""
    goal_key = ""
    """The set-up's key for the cards that are already home, if they have piles of their own."""
    goal_piles: tuple[str, ...] = ()
    """The names of the piles that it fills."""

    @abstractmethod
    def lay_out(self, cards: Sequence[Card]) -> Piles:
        """The piles that a deal line makes."""

    @abstractmethod
    def why_fixed(self, piles: Piles, source: int, index: int) -> str | None:
        """Why this card cannot be picked up, or None if it can."""

    @abstractmethod
    def why_not(self, piles: Piles, source: int, index: int, target: int) -> str | None:
        """Why the cards picked up cannot go on `target`, or None if they can."""

    @abstractmethod
    def is_won(self, piles: Piles) -> bool: ...

    @abstractmethod
    def is_stuck(self, position: Position) -> bool:
        """Whether the cards seen prove that the game can get no further."""

    @abstractmethod
    def why_not_set_up(self, piles: Piles, number: int) -> str | None:
        """Why a game cannot start with this pile as it is, or None if it can."""

    def wording(self, card: Card, top: Card | None) -> dict[str, str]:
        """The game's own words for its refusal templates, beside {card} and {top}."""
        return {}

    def read_goal(self, words: Sequence[str]) -> dict[str, Pile]:
        """The goal piles, by name, that a set-up's words stand for. Raises DealError."""
        return {}

    def write_goal(self, piles: Sequence[Pile]) -> str:
        """The words for these goal piles."""
        return ""

    def hidden_in_setup(self, number: int, size: int) -> int:
        """How many cards are unseen in a set-up's pile that is written without a '|'."""
        return size if number == STOCK else 0

    def why_nowhere(self, piles: Piles, source: int, index: int) -> str:
        """What a card that fits no pile is waiting for."""
        return self.nowhere

    def lift(self, piles: Piles, source: int, index: int) -> int:
        """The lowest card that travels when this one is picked up."""
        return index

    def settle(self, piles: list[Pile]) -> None:
        """Make whatever happens by itself after a move happen."""
        return

    def pile_named(self, name: str, card: Card) -> int | None:
        """The pile that `name` means for this card."""
        return next((i for i, place in enumerate(self.board.places) if place.name == name), None)

    def obviousness(self, piles: Piles, transfer: Transfer) -> int:
        """How well a legal move suits a double-click: highest wins, and below 0 never does."""
        return 0

    def safe_move(self, position: Position) -> Move | None:
        """A move that provably cannot cost the game."""
        return None

    def points(self, before: int, move: Move | None, position: Position, passes: int) -> int:
        """The points once `move` has led to this position, in that pass. The start has no move."""
        return 0

    def can_finish(self, position: Position) -> bool:
        """Whether `finishing_move` is sure to win from here, whatever is unseen."""
        return False

    def finishing_move(self, position: Position) -> Move:
        """The next move of a game in which nothing is left to decide."""
        return position.moves[0]

    def __reduce__(self) -> tuple[Any, ...]:
        from .variants import rules_named

        return rules_named, (self.name,)
