"""Klondike, draw 1 and draw 3. With a limit on passes and another score, it is Vegas."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from .cards import ACE, KING, PACK, SUIT_NAMES, SUITS, Card, Pile, card_of, rank_name
from .deals import read_cards
from .moves import DRAW, TURN_OVER, Move
from .position import Position, Stock, blind, cards_up
from .rules import STOCK, UNDO_OR_DEAL, WASTE, Board, Caption, Piles, Place, Rules, Transfer, moved

FOUNDATIONS = range(2, 6)
COLUMNS = range(6, 13)
FOUNDATION_OF = dict(zip(SUITS, FOUNDATIONS, strict=True))
_TOP_ROW, _COLUMN_ROW = 28, 206
_WIDE_ROWS = 25, 202, 350
VEGAS_CARD = 5
_FROM_WASTE, _GOING_UP, _TURNING, _COMING_DOWN = 5, 10, 5, -15
# By draw: what turning the waste over costs, and the first pass that is paid for.
_PASS_PRICES = {1: (100, 2), 3: (20, 5)}

_IN_STOCK = "The {card} is in the stock. It can be played only from the top of the waste."
_UNDER_WASTE = "Only the top card of the waste can be played; the {card} is under the {top}."
_UNDER_FOUNDATION = "Only a foundation's top card can come back; the {card} is under the {top}."
_NOT_A_TARGET = "Cards never go back to the stock or the waste. Play to a column or a foundation."
_KINGS_ONLY = "Only a King can fill an empty column; that is the {card}."
_KING_ON_CARD = "A King goes on no other card; it needs an empty column."
_WRONG_HOST = "A {kind} needs a {host}; that is the {top}."
_WRONG_SUIT = "Each foundation holds one suit; the {card} belongs with the {suit}."
_ONE_AT_A_TIME = "Cards go to a foundation one at a time; the {card} is still covered."
_CANNOT_COME_DOWN = "To come back down, the {card} needs {room}."
_ACE_FIRST = "A foundation starts with its Ace; the {card} must wait for the Ace of {suit}."
_NOT_NEXT = (
    "A foundation grows one rank at a time: after the {top} comes the {next}, not the {card}."
)


def _board(draw: int) -> Board:
    places = (
        Place("stock", "the stock", 0, _TOP_ROW, shows=0, mark="redeal", key="s", counted_in=1),
        Place("waste", "the waste", 1, _TOP_ROW, shows=draw, spread="across", key="w"),
        *(
            Place(f"f-{suit}", f"the {name} foundation", 3 + i, _TOP_ROW, mark=suit, alias="f")
            for i, (suit, name) in enumerate(SUIT_NAMES.items())
        ),
        *(
            Place(f"{n}", f"column {n}", n - 1, _COLUMN_ROW, spread="down", mark="king", key=f"{n}")
            for n in range(1, 8)
        ),
    )
    return Board(7, 690, places, _captions(places), _wide_board(places, draw))


def _wide_board(places: tuple[Place, ...], draw: int) -> Board:
    """The columns get the whole height. The other piles stand to their left."""
    top, upper, lower = _WIDE_ROWS
    first, inset = (2.3, 0) if draw == 1 else (3.15, 0.5)  # three waste cards need another column
    spots = {"stock": (0.0, top), "waste": (1.0, top)}
    spots |= {f"f-{s}": (inset + i % 2, lower if i > 1 else upper) for i, s in enumerate(SUITS)}
    spots |= {f"{n}": (first + n - 1, top) for n in range(1, 8)}
    wide = moved(places, spots)
    return Board(first + 7, 508, wide, _captions(wide))


def _captions(places: tuple[Place, ...]) -> tuple[Caption, ...]:
    homes = [places[pile] for pile in FOUNDATIONS]
    middle = sum(home.column for home in homes) / len(homes)
    stock, waste, *columns = (
        Caption(at.name.capitalize(), at.column, at.y) for at in places if at not in homes
    )
    return (stock, waste, Caption("Foundations", middle, homes[0].y), *columns)


def heights(piles: Piles) -> dict[str, int]:
    """How many cards each suit's foundation holds."""
    return {suit: len(piles[pile]) for suit, pile in FOUNDATION_OF.items()}


def vegas_score(cards: int) -> int:
    return VEGAS_CARD * cards - len(PACK)


def is_safe(card: Card, piles: Piles) -> bool:
    """Whether sending this card up cannot cost the game, although cards may come back down.

    Blake and Gent prove these bounds in "The Winnability of Klondike Solitaire and Many Other
    Patience Games", section 5.4.1 and appendix B.1.
    """
    return all(
        height >= card.rank - (3 if (suit in "dh") == card.red else 2)
        for suit, height in heights(piles).items()
        if suit != card.suit
    )


class Klondike(Rules):
    targets = (*FOUNDATIONS, *COLUMNS)
    nowhere = "The {card} has nowhere to go yet. It needs {room}, or the {lower} on its foundation."
    stuck_advice = "No sequence of moves can turn a card or get any further. " + UNDO_OR_DEAL
    has_safe_moves = True
    goal_key, goal_piles = "Foundations", tuple(f"f-{suit}" for suit in SUITS)

    def __init__(self, draw: int, passes: int | None = None) -> None:
        family = "Vegas" if passes else "Klondike"
        self.name, self.title = f"{family.lower()}-{draw}", f"{family}, draw {draw}"
        self.draw, self.passes, self.board = draw, passes, _board(draw)
        self.aims_at_cards, self.least_score = bool(passes), vegas_score(0) if passes else 0
        turned = "one card" if draw == 1 else "three cards"
        again = "When the stock is empty, click again to turn the waste over, "
        again = {
            None: f"{again}as often as you like.",
            1: "You go through the stock only once.",
        }.get(passes, f"{again}for {passes} passes in all.")
        scoring = (
            f"You start at −{len(PACK)}, and each card on the foundations scores {VEGAS_CARD}. Few "
            "games are won, so aim at cards up: eleven put you ahead."
        )
        self.help = (
            *[scoring] * self.aims_at_cards,
            "Win by building all four foundations, each in one suit from Ace up to King.",
            (
                "In the seven columns, a card goes on a card one rank higher of the other colour: "
                "a red 6 on a black 7."
            ),
            "A face-up run, or the lower part of one, moves as a unit if its highest card fits.",
            "A face-down card turns over as soon as it is uncovered.",
            "Only a King, alone or with its run, can fill an empty column.",
            (
                f"Click the stock to turn {turned} onto the waste. The top waste card can go to a "
                f"column or a foundation. {again}"
            ),
            "A foundation's top card may come back to a column. Undo is free and unlimited.",
        )

    def lay_out(self, cards: Sequence[Card]) -> Piles:
        columns = (tuple(cards[n * (n - 1) // 2 : n * (n + 1) // 2]) for n in range(1, 8))
        return (tuple(reversed(cards[28:])), (), (), (), (), (), *columns)

    def read_goal(self, words: Sequence[str]) -> dict[str, Pile]:
        tops = sorted(read_cards(words), key=lambda card: card.rank)
        return {
            f"f-{top.suit}": tuple(card_of(rank, top.suit) for rank in range(ACE, top.rank + 1))
            for top in tops
        }

    def write_goal(self, piles: Sequence[Pile]) -> str:
        return " ".join(str(pile[-1]) for pile in piles if pile)

    def why_not_set_up(self, piles: Piles, number: int) -> str | None:
        pile = piles[number]
        if number == WASTE and pile and not pile[0].seen:
            return "Every card in the waste has been seen, so none stands left of a |."
        if number not in COLUMNS or not pile:
            return None
        if not pile[-1].seen:
            return "A column's top card is face up, so it stands right of the |."
        for host, card in pairwise(pile):
            if host.seen and (host.rank != card.rank + 1 or host.red == card.red):
                return (
                    f"Face-up cards form a run, but the {card.name} does not go on the "
                    f"{host.name}. Face-down cards stand left of a |."
                )
        return None

    def why_fixed(self, piles: Piles, source: int, index: int) -> str | None:
        if source == STOCK:
            return _IN_STOCK
        if source in COLUMNS or index == len(piles[source]) - 1:
            return None
        return _UNDER_WASTE if source == WASTE else _UNDER_FOUNDATION

    def why_not(self, piles: Piles, source: int, index: int, target: int) -> str | None:
        card, pile = piles[source][index], piles[target]
        if target in COLUMNS:
            if card.rank == KING:
                return _KING_ON_CARD if pile else None
            if not pile:
                return _KINGS_ONLY
            fits = pile[-1].rank == card.rank + 1 and pile[-1].red != card.red
            return None if fits else _WRONG_HOST
        if target not in FOUNDATIONS:
            return _NOT_A_TARGET
        if target != FOUNDATION_OF[card.suit]:
            return _WRONG_SUIT
        if card.rank != len(pile) + 1:
            return _NOT_NEXT if pile else _ACE_FIRST
        return None if index == len(piles[source]) - 1 else _ONE_AT_A_TIME

    def why_nowhere(self, piles: Piles, source: int, index: int) -> str:
        if source in FOUNDATIONS:
            return _CANNOT_COME_DOWN
        card = piles[source][index]
        is_next = card.rank == len(piles[FOUNDATION_OF[card.suit]]) + 1
        return _ONE_AT_A_TIME if is_next else self.nowhere

    def wording(self, card: Card, top: Card | None) -> dict[str, str]:
        colour, other_colour = ("red", "black") if card.red else ("black", "red")
        host = f"{other_colour} {rank_name(card.rank + 1)}"
        in_column = "an empty column" if card.rank == KING else f"a {host} at the end of a column"
        return {
            "kind": f"{colour} {rank_name(card.rank)}",
            "host": host,
            "suit": SUIT_NAMES[card.suit],
            "next": rank_name(top.rank + 1) if top else rank_name(ACE),
            "room": in_column,
            "lower": f"{rank_name(card.rank - 1)} of {SUIT_NAMES[card.suit]}",
        }

    def pile_named(self, name: str, card: Card) -> int | None:
        return FOUNDATION_OF[card.suit] if name == "f" else super().pile_named(name, card)

    def is_won(self, piles: Piles) -> bool:
        return len(piles[FOUNDATIONS[0]]) == KING and sum(heights(piles).values()) == len(PACK)

    def is_stuck(self, position: Position) -> bool:
        piles = position.piles
        if not all(card.seen for card in piles[STOCK]):
            return False
        drawable = set(Stock.of(position).reachable_cards())
        return not can_progress(piles[COLUMNS[0] :], heights(piles), drawable)

    def obviousness(self, piles: Piles, transfer: Transfer) -> int:
        source, index, target = transfer
        if target in FOUNDATIONS:
            return 1
        return -1 if source in COLUMNS and index == 0 and not piles[target] else 0

    def safe_move(self, position: Position) -> Move | None:
        piles = position.piles
        # At draw 3, taking a card from the waste regroups the next pass, which can lose the game.
        sources = (*COLUMNS, WASTE) if self.draw == 1 or position.redeals == 0 else COLUMNS
        safe = (card for card in self._next_up(piles, sources) if is_safe(card, piles))
        return next((Move(card, "f") for card in safe), None)

    def points(self, before: int, move: Move | None, position: Position, passes: int) -> int:
        """Standard points fall below 0 only for cards taken down. That debt does not show in the
        score, but is paid off first, or a card could go down and up for a gain."""
        if self.aims_at_cards:
            return vegas_score(cards_up(position))
        if move is None or move.card is None:
            price, first = _PASS_PRICES[self.draw]
            is_paid = move == TURN_OVER and passes >= first
            return max(before - price, min(before, 0)) if is_paid else before
        if move.source in self.goal_piles:
            return before + _COMING_DOWN
        gain = _GOING_UP if move.to == "f" else _FROM_WASTE * (move.source == "waste")
        return before + gain + _TURNING * bool(move.turns_card)

    def can_finish(self, position: Position) -> bool:
        piles = position.piles
        if self.is_won(piles) or any(piles[c] and not piles[c][0].seen for c in COLUMNS):
            return False
        if self.draw == 1 and position.redeals is None:
            return True  # the lowest card left is always bare or can be drawn
        if not all(card.seen for card in piles[STOCK]):
            return False
        while not self.is_won(piles):
            wanted = {card_of(h + 1, suit) for suit, h in heights(piles).items() if h < KING}
            drawable = Stock.of(position).reachable_cards()
            if not self._next_up(piles, COLUMNS) and wanted.isdisjoint(drawable):
                return False
            piles = (position := blind(position, self.finishing_move(position))).piles
        return True

    def finishing_move(self, position: Position) -> Move:
        piles = position.piles
        cards = self._next_up(piles, (*COLUMNS, WASTE))
        return Move(cards[0], "f") if cards else DRAW if piles[STOCK] else TURN_OVER

    def _next_up(self, piles: Piles, sources: Sequence[int]) -> list[Card]:
        """The top cards of these piles that can go to a foundation, lowest first."""
        tops = (top for source in sources for top in piles[source][-1:] if top.seen)
        ready = (top for top in tops if top.rank == len(piles[FOUNDATION_OF[top.suit]]) + 1)
        return sorted(ready, key=lambda card: card.rank)


class _State(NamedTuple):
    face_up: frozenset[Card]
    bases: frozenset[Card]
    heights: tuple[int, ...]


def can_progress(columns: Sequence[Pile], heights: dict[str, int], drawable: set[Card]) -> bool:
    """Whether a card can be turned, one of `drawable` played, or the foundations raised.

    Every win passes through one of these, so a winnable game is never called stuck. Short of them,
    cards only move between columns and foundations. Twins (cards of one rank and colour) keep that
    search tiny: a run can always hop to its host's bare twin and back, so a state is just the
    foundation heights and the base (lowest face-up card) of each column.
    """
    runs = [[card for card in column if card.seen] for column in columns]
    covering = {run[0] for run, column in zip(runs, columns, strict=True) if len(run) < len(column)}
    start = _State(
        frozenset(card for run in runs for card in run),
        frozenset(run[0] for run in runs if run),
        tuple(heights[suit] for suit in SUITS),
    )
    found, waiting = {start}, [start]
    while waiting:
        table = _Table(waiting.pop(), len(columns))
        if any(table.has_host(card) or table.is_next(card) for card in drawable):
            return True
        if any(table.has_host(card) for card in covering):
            return True
        for state in table.successors():
            if not covering <= state.bases or sum(state.heights) > sum(start.heights):
                return True
            if state not in found:
                found.add(state)
                waiting.append(state)
    return False


class _Table:
    """What can be played in one state."""

    def __init__(self, state: _State, column_count: int) -> None:
        self.state = state
        self.has_gap = len(state.bases) < column_count
        self.bare = Counter((card.rank, card.red) for card in state.face_up)
        self.bare.subtract((card.rank + 1, not card.red) for card in state.face_up - state.bases)

    def has_host(self, card: Card) -> bool:
        return self.has_gap if card.rank == KING else self.bare[card.rank + 1, not card.red] > 0

    def is_next(self, card: Card) -> bool:
        return card.rank == self.state.heights[SUITS.index(card.suit)] + 1

    def successors(self) -> Iterator[_State]:
        face_up, bases, heights = self.state
        for base in bases:
            if base.rank != KING and self.has_host(base):  # a King would only change columns
                yield _State(face_up, bases - {base}, heights)
        for number, (suit, height) in enumerate(zip(SUITS, heights, strict=True)):
            before, after = heights[:number], heights[number + 1 :]
            if height < KING:
                card = card_of(height + 1, suit)
                if card in face_up and self.bare[card.rank, card.red] > 0:
                    yield _State(face_up - {card}, bases - {card}, (*before, height + 1, *after))
            if height and self.has_host(card := card_of(height, suit)):
                new_bases = bases | {card} if height == KING else bases
                yield _State(face_up | {card}, new_bases, (*before, height - 1, *after))
