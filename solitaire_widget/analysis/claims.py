"""What every game's guide decides and says. A sentence carries its claims as data to check."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeVar

from ..engine.cards import Card
from ..engine.moves import Move
from ..views.words import printable

_Seen = TypeVar("_Seen")


Line = tuple[Move, ...]


class Plan(NamedTuple):
    why: str
    """Names the rule's reason. The advice has a sentence for each."""
    line: tuple[Move, ...] = ()
    """The card moves in mind. Only the first is played before thinking again."""
    turns: tuple[Move, ...] = ()
    """The moves of the stock that come first, as far as the next unseen card."""
    cards: tuple[Card, ...] = ()
    """The cards that the move is made for, in the order they would follow it."""

    @property
    def first(self) -> Move:
        return (self.turns or self.line)[0]

    def to_play(self) -> Move | tuple[Move, ...]:
        """What a strategy returns: one move, or several turns of the stock in a row."""
        return self.turns if len(self.turns) > 1 else self.first


def first_plan(rules: Iterable[Callable[[_Seen], Plan | None]], seen: _Seen) -> Plan | None:
    """Follow the first rule that applies."""
    for rule in rules:
        if plan := rule(seen):
            return plan
    return None


Kind = Literal[
    "turns",  # the last move of `line` turns a card
    "turns-nothing",  # the move in `line` does not
    "empties",  # the move in `line` empties a column
    "legal",  # `line` can be played, each stock card in it once it has been drawn
    "hides",  # the card heads a run that lies on `number` face-down cards
    "deepest",  # no move turns a card in a deeper column than the card's
    "no-turn",  # no move turns a card
    "safe",  # the card is next for its foundation, and sending it up cannot cost the game
    "unsafe",  # it is next, but another foundation is too far behind for that
    "builds",  # each card fits on the one before it in a column
    "follows",  # the second card follows the first on a foundation
    "homeless",  # the card is in the stock or heads a run
    "in-stock",  # the cards are in the stock or the waste
    "reachable",  # turning the stock brings the card to the top
    "unseen-ahead",  # turning the stock shows an unseen card
    "stock-seen",  # it does not
    "brings-up",  # the second card can be reached only once the first is played
    "buries",  # the second card can be reached only if the first is not played
    "regroups",  # other stock cards come after the card
    "keys",  # after `line`, these are the first cards of the next pass that can be played
    "no-plan",  # no short line of play turns a card
    "clears-stock",  # `line` can be played, and leaves no card face down or in the stock
    "king-ready",  # the King covers a face-down card or can be reached
    "no-king-ready",
    "no-queen",  # no Queen that covers a face-down card fits the King
    "gap",  # a column, or a place in the garden, is empty
    "no-table-match",  # neither the beehive nor a garden pile can be played
    "matches",  # the garden has another pile of the card's rank
    "finishes",  # the move in `line` finishes a set
    "comes-back",  # the next pass brings the card to the top again
    "gone",  # it does not
    "later",  # the card is still to come in this pass
    "unseen-later",  # an unseen card is
    "last-match",  # neither a match nor an unseen card is
    "cannot-lose",  # no more ranks are left than garden piles
]


Cost = Literal[
    "passes",  # it turns the stock past a card
    "regroups",  # it changes which stock cards come up
    "takes-place",  # it covers a card, or uses up one that was wanted elsewhere
    "takes-column",  # it fills an empty column
    "goes-up",  # the card is no home for another any more
    "turns-nothing",
    "waits",  # it leaves a move on the table unplayed
]
"""The ways in which one move can be worse than another."""


class Claim(NamedTuple):
    kind: Kind
    cards: tuple[Card, ...] = ()
    line: tuple[Move, ...] = ()
    number: int = 0


def about(kind: Kind, *cards: Card, number: int = 0) -> Claim:
    return Claim(kind, cards, number=number)


def of_line(kind: Kind, *line: Move) -> Claim:
    return Claim(kind, line=line)


class Reason(NamedTuple):
    """A tip or mistake by its id, the words, and what they assert."""

    tip: str
    text: str
    claims: tuple[Claim, ...]


def because(tip: str, text: str, *claims: Claim) -> Reason:
    return Reason(tip, text[0].upper() + text[1:], claims)


@dataclass(frozen=True)
class Advice:
    """A hint in three steps: `look`, then `move`, then `reason` with the id of its `tip`."""

    move: Move
    reason: str
    tip: str
    look: str
    """Where to look, without naming the move."""
    piles: tuple[str, ...]
    """The names of the piles that `look` points to."""
    _claims: tuple[Claim, ...] = field(repr=False)

    def __str__(self) -> str:
        return printable(repr(self))


@dataclass(frozen=True)
class Slip:
    mistake: str
    """Its id, such as 'early-draw'."""
    reason: str
    """It names the better move. Like `fault`, it is as true after the move as before."""
    fault: str
    """What is wrong, without the better move."""
    better: Move
    """What to play instead, in the position before the mistake."""
    case: str
    """One word, which is the same for each further draw past the same better move."""
    _claims: tuple[Claim, ...] = field(repr=False)
