"""A position: everything the player knows, and nothing else."""

from __future__ import annotations

import operator
import random
from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple

from . import referee
from .cards import PACK, Card, Pile, Unseen
from .deals import deal_at
from .errors import quoted
from .moves import DRAW, TURN_OVER, Move, Moves, read_moves
from .rules import STOCK, WASTE, Piles, Place, Rules

if TYPE_CHECKING:
    from .game import Game


class Showable(ABC):
    """Prints as a diagram and shows as a picture: the one place where the engine calls on views."""

    @abstractmethod
    def _position(self) -> Position: ...

    def __str__(self) -> str:
        from ..views.words import diagram

        return diagram(self._position())

    def _repr_mimebundle_(self, **_options: object) -> dict[str, str]:
        from ..views.picture import picture_html

        return {"text/html": picture_html(self._position()), "text/plain": str(self)}


Outcome = Literal["playing", "won", "stuck"]


@dataclass(frozen=True, eq=False, repr=False)
class Position(Showable):
    """The piles as the player knows them. Immutable, and equal by value.

    A card that has not been seen is a stand-in with no rank or suit. Stock cards that were
    seen on an earlier pass are remembered. The fields are no part of the API.
    """

    rules: Rules
    piles: Piles
    redeals: int | None = None
    """How often the waste may still be turned over. With no limit, passes are all alike."""

    @property
    def variant(self) -> str:
        return self.rules.name

    def pile(self, name: str | int) -> Pile:
        """The cards of a pile from the bottom up: 'stock', 'waste', 3, 'f-h', 'hive', 'sets'."""
        names = [place.name for place in self.rules.board.places]
        if str(name) not in names:
            raise ValueError(f"{self.rules.title} has no pile {name!r}, only {', '.join(names)}.")
        return self.piles[names.index(str(name))]

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        """The legal moves, with the move of the stock last. A won game has none."""
        rules, piles = self.rules, self.piles
        if rules.is_won(piles):
            return ()
        moves = [referee.move_of(rules, piles, each) for each in referee.transfers(rules, piles)]
        return (*moves, turn) if (turn := referee.stock_move(self)) else tuple(moves)

    @cached_property
    def outcome(self) -> Outcome:
        if self.rules.is_won(self.piles):
            return "won"
        return "playing" if awaits_a_card(self) or not self.rules.is_stuck(self) else "stuck"

    def after(self, move: Moves) -> Position:
        """The position after a move, or several. Raises MoveError as `Game.play` does.

        A card that is turned or drawn stays unseen: it cannot move, and nothing goes on it.
        """
        return blind(self, *read_moves(move))

    def sample(self, seed: int) -> Game:
        """A game that starts from this position, with the unseen cards dealt at random.

        Equal positions give the same game for the same seed, whatever their cards really are.
        """
        from .game import Game

        if isinstance(seed, bool) or not hasattr(seed, "__index__"):
            raise TypeError(f"A seed is a whole number, not {quoted(seed)}.")
        dealt = imagined_deal(self, operator.index(seed))
        return Game(self.variant, deal_at(self.rules, self.piles, dealt, self.redeals))

    def _position(self) -> Position:
        return self

    def _known(self) -> tuple[object, ...]:
        piles = (tuple(card if card.seen else None for card in pile) for pile in self.piles)
        return self.rules, self.redeals, *piles

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._known() == other._known()

    def __hash__(self) -> int:
        return hash(self._known())

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self.rules, self.piles, self.redeals)  # without what is cached

    def __repr__(self) -> str:
        places = zip(self.rules.board.places, self.piles, strict=True)
        piles = "; ".join(f"{at.name}: {' '.join(map(str, pile))}" for at, pile in places if pile)
        limit = "" if self.redeals is None else f"; redeals: {self.redeals}"
        return f"<Position {self.variant} {piles}{limit}>"


def after(position: Position, move: Move, dealt: Sequence[Card] = ()) -> tuple[Move, Position]:
    """A move's canonical name and the next position. Only with the deal do its new cards show."""
    move, piles = referee.make(position, move)
    rules, redeals = position.rules, position.redeals and position.redeals - (move == TURN_OVER)
    if dealt and (move.card is None or move.turns_card):
        piles = revealed(rules, piles, dealt)
    return move, Position(rules, piles, redeals)


def blind(position: Position, *moves: Move) -> Position:
    """The position after these moves, with whatever they bring into sight left unseen."""
    for move in moves:
        position = after(position, move)[1]
    return position


def revealed(rules: Rules, piles: Piles, dealt: Sequence[Card]) -> Piles:
    """The piles once the cards that now show have been given their identities."""
    shown = list(piles)
    for number, (place, pile) in enumerate(zip(rules.board.places, piles, strict=True)):
        if place.shows and pile and not pile[-1].seen:
            top = (dealt[c.slot] if isinstance(c, Unseen) else c for c in pile[-place.shows :])
            shown[number] = (*pile[: -place.shows], *top)
    return tuple(shown)


def shows_a_card(position: Position, move: Move) -> bool:
    """Whether a legal move brings an unseen card into sight."""
    return awaits_a_card(blind(position, move))


def awaits_a_card(position: Position) -> bool:
    """Whether an unseen card lies where it would show: after a blind move, or with a real deck."""
    return bool(awaited(position))


def awaited(position: Position) -> list[Card]:
    """Those cards, in the order of their piles and from the bottom up."""
    places = zip(position.rules.board.places, position.piles, strict=True)
    return [card for at, pile in places if at.shows for card in pile[-at.shows :] if not card.seen]


def pass_of(position: Position) -> int:
    """From 1. Only with a limit on passes does a position know which it is in."""
    passes = position.rules.passes
    return passes - (position.redeals or 0) if passes else 1


def cards_up(position: Position) -> int:
    return sum(len(position.pile(name)) for name in position.rules.goal_piles)


def place_of(position: Position, card: Card) -> Place:
    return position.rules.board.places[referee.locate(position.piles, card)[0]]


def from_waste(position: Position, move: Move) -> bool:
    return move.card in position.piles[WASTE][-1:]


def sense(position: Position, move: Move) -> Hashable:
    """Equal for moves that differ only in which twin, empty column or garden pile they choose."""
    if move.card is None:
        return move
    if not position.rules.suits_matter:
        source = place_of(position, move.card)
        return move.card.rank, "garden" if source.name.isdigit() else source.name
    return move.card, "f" if move.to == "f" else isinstance(move.to, Card)


def alike(position: Position, one: Move, other: Move) -> bool:
    return sense(position, one) == sense(position, other)


def distinct_moves(position: Position) -> list[Move]:
    """The legal moves, one of each sense."""
    kept: dict[Hashable, Move] = {}
    for move in position.moves:
        kept.setdefault(sense(position, move), move)
    return [*kept.values()]


def can_be_reversed(position: Position, move: Move) -> bool:
    """Whether another move puts the card straight back, so that nothing can have been lost."""
    moved = blind(position, move)
    backs = (back for back in moved.moves if back.card and back.card is move.card)
    return any(blind(moved, back) == position for back in backs)


def turnings(
    position: Position, dealt: Sequence[Card] = ()
) -> Iterator[tuple[tuple[Move, ...], Position]]:
    """Each position that turning the stock alone leads to, this one first, and the turns."""
    turns: tuple[Move, ...] = ()
    met = set()
    while position not in met:
        met.add(position)
        yield turns, position
        if not (turn := referee.stock_move(position)):
            return
        turns, position = (*turns, turn), after(position, turn, dealt)[1]


def unseen_cards(position: Position) -> list[Card]:
    """The cards that are somewhere out of sight, in the pack's order."""
    seen = {card for pile in position.piles for card in pile}
    return [card for card in PACK if card not in seen]


def nothing_hidden(position: Position) -> bool:
    """A last unseen card can be worked out."""
    return sum(not card.seen for pile in position.piles for card in pile) <= 1


def imagined_deal(position: Position, seed: int) -> list[Card]:
    """A deal, by slot, that could lie behind the position."""
    cards, dealt = unseen_cards(position), list(PACK)
    random.Random(seed).shuffle(cards)
    for card in (card for pile in position.piles for card in pile):
        if isinstance(card, Unseen):
            dealt[card.slot] = cards.pop()
    return dealt


class Stock(NamedTuple):
    """The stock and the waste as one row of cards, and which of them can be reached.

    `cards` are in the order they are turned; the first `turned` of them are the waste.
    """

    cards: Pile
    turned: int
    draw: int
    redeals: int | None

    @classmethod
    def of(cls, position: Position) -> Stock:
        stock, waste = position.piles[STOCK], position.piles[WASTE]
        return cls(waste + stock[::-1], len(waste), position.rules.draw, position.redeals)

    def tops_after(self, turned: int) -> list[int]:
        """The places that further draws bring to the top, once this many cards are turned."""
        size = len(self.cards)
        return [*range(turned + self.draw - 1, size - 1, self.draw), size - 1] * (turned < size)

    def next_pass(self) -> list[int]:
        """The places that the next pass, if there is one, brings to the top."""
        return [] if self.redeals == 0 else self.tops_after(0)

    def reachable(self) -> list[int]:
        """The places that come to the top if nothing is played, soonest first."""
        now = [self.turned - 1] if self.turned else []
        return list(dict.fromkeys(now + self.tops_after(self.turned) + self.next_pass()))

    def reachable_cards(self) -> list[Card]:
        return [self.cards[place] for place in self.reachable()]

    def comes_back(self, place: int) -> bool:
        """Whether the next pass brings this card to the top, if nothing is played."""
        return place in self.next_pass()

    def without(self, place: int) -> Stock:
        """The stock just after this card has been played."""
        return self._replace(cards=self.cards[:place] + self.cards[place + 1 :], turned=place)

    def turns_to(self, place: int) -> tuple[Move, ...]:
        """The moves that bring up a reachable card, stopping early at an unseen one."""
        turns, turned = [], self.turned
        while turned != place + 1:
            if turned == len(self.cards):
                turns.append(TURN_OVER)
                turned = 0
            turns.append(DRAW)
            turned = min(turned + self.draw, len(self.cards))
            if not self.cards[turned - 1].seen:
                break
        return tuple(turns)

    def draws(self, *, next_pass: bool = False) -> list[Pile]:
        """The rest of this pass, or the whole of the next, as the cards of each draw."""
        cards = self.cards * (self.redeals != 0) if next_pass else self.cards[self.turned :]
        return [cards[at : at + self.draw] for at in range(0, len(cards), self.draw)]
