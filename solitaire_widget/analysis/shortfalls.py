"""What one line of play buries or spends beside another, read from the cards where each ends.

`costs.py` does this for a single move. Like it, this never peeks.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from ..engine.cards import KING, PACK, Card, Pile, rank_name, the
from ..engine.errors import listed
from ..engine.klondike import COLUMNS, heights, is_safe
from ..engine.moves import TURN_OVER, Move, card_in
from ..engine.position import (
    Position,
    Stock,
    after,
    cards_up,
    from_waste,
    imagined_deal,
    nothing_hidden,
    place_of,
    revealed,
    unseen_cards,
)
from ..engine.rules import STOCK, WASTE
from ..views.words import counted, doing, face_down
from .claims import Line
from .costs import can_regroup, out_of_reach, tip_against
from .klondike.survey import fits

_MOST_NAMED = 3


class Outline:
    """What a line does as far as its first new card, or to its end if nothing is hidden."""

    def __init__(self, start: Position, line: Line) -> None:
        self.start = self.end = start
        self.steps: list[tuple[Position, Move]] = []
        self.shown: int | None = None
        """The pile in which the new card shows."""
        for given in line:
            if self.shown is not None:
                if not nothing_hidden(start):
                    break
                piles = revealed(start.rules, self.end.piles, imagined_deal(start, 0))
                self.end = replace(self.end, piles=piles)
            move, end = after(self.end, given)
            self.steps.append((self.end, move))
            self.end, self.shown = end, _pile_with_a_new_card(end)
        self.moves = tuple(move for _, move in self.steps)
        self.plays = [move for move in self.moves if move.card]
        self.moved = [card_in(move) for move in self.plays]
        self.from_stock = [card_in(move) for at, move in self.steps if from_waste(at, move)]

    @property
    def depth(self) -> int:
        """How many cards were face down in the column where it turns one. 0 if it turns none."""
        in_column = self.start.rules.suits_matter and self.shown in COLUMNS
        return len(self.end.piles[self.shown]) if self.shown and in_column else 0

    @property
    def column(self) -> str:
        """'column 5', if it turns a card there."""
        return self.start.rules.board.places[self.shown or 0].label

    @property
    def only_looks(self) -> bool:
        """Whether it ends with a turn of the stock, and any card that it moves is safe."""
        are_safe = (move == at.rules.safe_move(at) for at, move in self.steps if move.card)
        return self.moves[-1].card is None and all(are_safe)

    @cached_property
    def buried(self) -> set[Card]:
        return out_of_reach(self.end)

    @property
    def in_reach(self) -> list[Card]:
        return [card for card in self.left if card not in self.buried]

    @cached_property
    def left(self) -> Pile:
        """The stock cards at its end, in the order that they are turned."""
        return Stock.of(self.end).cards


def _pile_with_a_new_card(position: Position) -> int | None:
    for number, place in enumerate(position.rules.board.places):
        if place.shows and not all(card.seen for card in position.piles[number][-place.shows :]):
            return number
    return None


def has_a_place(position: Position, card: Card) -> bool:
    """Whether a card from the stock could be played."""
    rules, piles = position.rules, [*position.piles]
    piles[WASTE] = (card,)
    return any(rules.why_not(tuple(piles), WASTE, 0, to) is None for to in rules.targets)


def covering(position: Position) -> list[Card]:
    """In Klondike, the cards that lie on face-down ones, the deepest column's first."""
    columns = [position.piles[n] for n in COLUMNS] if position.rules.suits_matter else []
    heads = [
        (depth, card)
        for pile in columns
        for depth, card in enumerate(pile)
        if depth and card.seen and not pile[depth - 1].seen
    ]
    return [card for _, card in sorted(heads, key=lambda head: -head[0])]


def named(cards: Sequence[Card]) -> str:
    return listed([the(card) for card in cards[:_MOST_NAMED]])


class Shortfall(NamedTuple):
    tip: str
    words: str
    """The rest of a sentence whose subject is the worse line."""
    briefly: str = ""
    """The same for a subject that is the very move at fault, and so has named its card."""


def shortfalls(worse: Outline, better: Outline, other: str) -> Iterator[Shortfall]:
    """The weightiest first. `other` is what to call the better line."""
    rules = worse.start.rules
    for find in _IN_VEGAS if rules.passes else _IN_KLONDIKE if rules.suits_matter else _IN_BEEHIVE:
        if found := find(worse, better, other):
            yield found


def difference(worse: Outline, better: Outline, other: str) -> Shortfall:
    """What can always be said, though it is no reason to prefer either line."""
    start = worse.start
    tip = tip_against(start, "takes-place" if start.rules.suits_matter else "regroups")
    for move in worse.plays if start.rules.suits_matter else ():
        ways = [way for way in better.plays if way.card is move.card]
        if ways and doing(move) not in map(doing, ways):
            theirs = f"{other} {does(ways[-1]).replace(the(card_in(move)), 'it')}"
            return Shortfall(tip, f"{does(move)}, while {theirs}", f"is too hasty: {theirs}")
    if worse.depth and better.depth and worse.shown != better.shown:
        mine, theirs = the(worse.moved[-1]), the(better.moved[-1])
        return Shortfall(tip, f"turns the card under {mine}, and not the one under {theirs}")
    if left := [card for card in dict.fromkeys(better.moved) if card not in worse.moved]:
        return Shortfall(tip, f"puts off {named(left)}, which {other} plays now")
    if extra := [card for card in dict.fromkeys(worse.moved) if card not in better.moved]:
        return Shortfall(tip, f"plays {named(extra)}, which {other} does without")
    tip, (top, other_top) = tip_against(worse.start, "regroups"), map(_top, (worse, better))
    if top and top is not other_top:
        return Shortfall(tip, f"ends with {the(top)} on top of {_waste(worse)}, unlike {other}")
    return Shortfall(tip, f"differs from {other} only in the order of its moves and its turns")


def does(move: Move) -> str:
    """'moves the 9♣ onto the 10♥'."""
    return doing(move).replace(" ", "s ", 1)


def _top(line: Outline) -> Card | None:
    return next((card for card in line.end.piles[WASTE][-1:] if card.seen), None)


def _waste(line: Outline) -> str:
    return line.start.rules.board.places[WASTE].label


def _turns_nothing(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    if worse.depth or not better.depth:
        return None
    words = f"turns no card in the columns, while {other} turns the one under"
    return Shortfall("reveal", f"{words} {the(better.moved[-1])}")


def _shallower(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    if not 0 < worse.depth < better.depth:
        return None
    hidden = face_down(worse.depth)
    theirs = f"and not under {the(better.moved[-1])}, which covers {better.depth}"
    words = f"digs under {the(worse.moved[-1])}, which covers {hidden}, {theirs}"
    return Shortfall("deepest-column", words, f"digs in a column with {hidden}, {theirs}")


def _buries(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    """Only a card that is of some use counts: the better line plays it, or could next."""
    # A line that leaves the threes alone is not to blame for what they buried already.
    anyway = set() if worse.from_stock else out_of_reach(worse.start)
    buried = [card for card in worse.left if card.seen and card in worse.buried - anyway]
    cost = tip_against(worse.start, "regroups" if worse.from_stock else "passes")
    if played := [card for card in better.from_stock if card in buried]:
        them = "them" if played[1:] else "it"
        return Shortfall(cost, f"leaves {named(played)} out of reach, while {other} plays {them}")
    kept = [card for card in buried if card in better.in_reach]
    if useful := [card for card in kept if has_a_place(better.end, card)]:
        them = "them" if useful[1:] else "it"
        words = f"leaves {named(useful)} out of reach, while {other} has {them} ready to play"
        return Shortfall(cost, words)
    for head in covering(worse.end):
        if home := next((card for card in kept if fits(head, card)), None):
            return Shortfall(cost, f"leaves {the(home)}, a home for {the(head)}, out of reach")
    return None


def _takes_a_home(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    for move in worse.plays:
        card = card_in(move)
        if move.to == "f" or not _stays(worse, move):
            continue
        for wanted in better.plays:
            rival = card_in(wanted)
            is_twin = (rival.rank, rival.red) == (card.rank, card.red) and wanted.to != "f"
            if is_twin and rival not in worse.moved and not has_a_place(worse.end, rival):
                is_king = card.rank == KING
                place = the(move.to) if isinstance(move.to, Card) else "an empty column"
                words = f"gives {place} to {the(card)}, so {the(rival)} has nowhere to go"
                briefly = f"leaves {the(rival)} with nowhere to go"
                return Shortfall("choose-king" if is_king else "choose-card", words, briefly)
    return None


def _homes_used(worse: Outline, better: Outline) -> Iterator[Card]:
    """The cards that one line covers, and the other leaves bare."""
    for move in worse.plays:
        if isinstance(host := move.to, Card) and _stays(worse, move) and is_bare(better.end, host):
            yield host


def _uses_a_home(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    for host in _homes_used(worse, better):
        for guest in _homeless(worse, host):
            words = f"uses up {the(host)}, which {other} keeps as a home for {the(guest)}"
            return Shortfall("choose-card", words)
    return None


def _uses_a_later_home(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    for host in _homes_used(worse, better):
        for guest in unseen_cards(worse.end):
            if fits(guest, host) and not has_a_place(worse.end, guest):
                words = f"uses up {the(host)}, which {other} keeps in case {the(guest)} turns up"
                return Shortfall("choose-card", words)
    return None


def _leaves_a_home(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    for host in better.from_stock:
        if host in worse.left and is_bare(better.end, host):
            for guest in _homeless(worse, host):
                words = f"does without {the(host)}, which {other} plays as a home for {the(guest)}"
                return Shortfall("reveal", words)
    return None


def _homeless(line: Outline, host: Card) -> list[Card]:
    """The cards that have nowhere to go at the line's end, and would fit this one."""
    bases = [card for number in COLUMNS for card in line.end.piles[number][:1] if card.seen]
    waiting = [*covering(line.end), *bases, *(card for card in line.in_reach if card.seen)]
    return [card for card in waiting if fits(card, host) and not has_a_place(line.end, card)]


def is_bare(position: Position, card: Card) -> bool:
    return any(position.piles[number][-1:] == (card,) for number in COLUMNS)


def _stays(line: Outline, move: Move) -> bool:
    """Whether the card lies at the end where this move puts it."""
    return move == [each for each in line.plays if each.card is move.card][-1]


def _goes_up(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    end, piles = worse.end, worse.end.piles
    for move in worse.plays:
        card = card_in(move)
        if move.to != "f" or not _stays(worse, move) or is_safe(card, piles):
            continue
        if place_of(better.end, card).alias:
            continue
        housed = {c for n in COLUMNS for host, c in pairwise(piles[n]) if host.seen}
        guests = [c for c in PACK if fits(c, card) and c.rank > heights(piles)[c.suit]]
        if guests := [guest for guest in guests if guest not in housed]:
            known = [guest for guest in (*covering(end), *worse.left) if guest in guests]
            colour = "red" if guests[0].red else "black"
            guest = the(known[0]) if known else f"a {colour} {rank_name(guests[0].rank)}"
            home = f"a home for {guest}"
            return Shortfall(
                "even-foundations", f"sends up {the(card)}, {home}", f"takes away {home}"
            )
    return None


def _fills_a_column(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    for move in worse.plays:
        king, column = card_in(move), str(move.to)
        is_kept = column.isdigit() and not better.end.pile(column)
        if is_kept and _stays(worse, move) and king not in better.moved:
            kept = f"a column that {other} keeps free"
            return Shortfall("choose-king", f"commits {the(king)} to {kept}", f"fills {kept}")
    return None


def _empties_a_column(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    if any(card.rank == KING for card in (*covering(worse.end), *worse.in_reach)):
        return None
    for number in COLUMNS:
        pile = worse.start.piles[number]
        if pile and better.end.piles[number] and not worse.end.piles[number]:
            words = f"empties the column of {the(pile[0])} with no King ready to fill it"
            return Shortfall("keep-column", words)
    return None


def _plays_before_looking(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    count = sum(not card.seen for card in worse.start.piles[STOCK])
    if not better.only_looks or worse.only_looks or not worse.plays or not count:
        return None
    move, unseen = worse.plays[0], counted(count, "stock card")
    spends = f"settles where {the(card_in(move))} goes"
    if from_waste(worse.start, move) and worse.start.rules.draw > 1:
        spends = "regroups the threes"
    if isinstance(move.to, Card):
        spends = f"uses up {the(move.to)} as a home"
    return Shortfall(
        tip_against(worse.start, "takes-place"), f"{spends} with {unseen} still unseen"
    )


def _shows_less(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    mine, theirs = (sum(not card.seen for card in line.in_reach) for line in (worse, better))
    if mine >= theirs or worse.start.rules.draw == 1:
        return None
    words = f"brings {counted(theirs - mine, 'fewer unseen card')} within reach than {other}"
    return Shortfall(tip_against(worse.start, "regroups" if worse.from_stock else "passes"), words)


def _spends(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    spent = [card for card in worse.from_stock if card in better.left]
    if not spent or len(worse.from_stock) <= len(better.from_stock):
        return None
    tip = tip_against(worse.start, "regroups" if worse.start.rules.draw > 1 else "takes-place")
    kept = f"{other} keeps for later"
    return Shortfall(tip, f"spends {named(spent)}, which {kept}", f"spends a card that {kept}")


def _stops(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    def goes_on(line: Outline) -> bool:
        return line.shown is not None or bool(line.from_stock) or line.plays != [*line.moves]

    if goes_on(worse) or not goes_on(better):
        return None
    up = counted(cards_up(worse.end), "card")
    return Shortfall("cash-in", f"settles for {up} up, while {other} plays on")


def _passes_by(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    tops = [card for at, move in worse.steps if not move.card for card in at.piles[WASTE][-1:]]
    if not (passed := [c for c in better.from_stock if c in tops and c not in worse.moved]):
        return None
    words = f"passes by {the(passed[0])}, which {other} plays"
    return Shortfall("take-what-fits", words, f"gives up a card that {other} plays")


def _uses_a_pass(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    if worse.moves.count(TURN_OVER) <= better.moves.count(TURN_OVER):
        return None
    return Shortfall("count-the-passes", f"uses up a pass that {other} saves")


def _changes_the_next_pass(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    """For a stock card that the better line passes by on purpose."""
    taken = [card for card in worse.from_stock if card not in better.moved]
    if not (taken and better.moves[0].card is None and can_regroup(worse.end)):
        return None
    if taken[0] is Stock.of(worse.start).cards[-1]:
        return None
    words = f"takes {the(taken[0])}, which shifts the threes of the next pass; {other} leaves it"
    return Shortfall("count-the-passes", words, "shifts the threes of the next pass for the worse")


def _leaves_the_garden(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    for at, move in better.steps:
        if move.card and not from_waste(at, move) and move in worse.end.moves:
            place = place_of(worse.end, move.card).label
            return Shortfall("garden-first", f"leaves {the(move.card)} unplayed in {place}")
    return None


def _matches_early(worse: Outline, better: Outline, other: str) -> Shortfall | None:
    for at, move in worse.steps:
        if from_waste(at, move) and at.piles[STOCK] and move.card in better.in_reach:
            words = f"regroups the threes after {the(card_in(move))}, a match that {other} saves"
            briefly = f"spends a match that {other} saves, and regroups the threes behind it"
            return Shortfall("last-match-first", words, briefly)
    return None


_IN_KLONDIKE = (
    _turns_nothing,
    _shallower,
    _takes_a_home,
    _buries,
    _goes_up,
    _uses_a_home,
    _fills_a_column,
    _empties_a_column,
    _plays_before_looking,
    _uses_a_later_home,
    _spends,
    _leaves_a_home,
    _shows_less,
)
_IN_VEGAS = (
    _stops,
    _shallower,
    _takes_a_home,
    _passes_by,
    _uses_a_pass,
    _buries,
    _goes_up,
    _uses_a_home,
    _fills_a_column,
    _changes_the_next_pass,
    _turns_nothing,
    _uses_a_later_home,
    _leaves_a_home,
)
_IN_BEEHIVE = _leaves_the_garden, _buries, _matches_early, _shows_less, _spends
