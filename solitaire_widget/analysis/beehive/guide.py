"""The Beehive tips as a player. The first rule in RULES that finds a plan is followed.

Taking a card regroups every three after it and none before it. So the last match of a pass is
taken first: each earlier one waits, and is worth a fresh look at the pack later.
"""

from collections.abc import Callable
from functools import partial

from ...engine.beehive import GARDEN, HIVE
from ...engine.cards import Card
from ...engine.moves import Move
from ...engine.position import Position, Stock
from ..claims import Line, Plan


class Garden:
    """What a Beehive player sees."""

    def __init__(self, position: Position) -> None:
        piles = position.piles
        self.position, self.pack = position, Stock.of(position)
        self.tops = [piles[bed][-1] for bed in GARDEN if piles[bed]]
        self.hive_top = piles[HIVE][-1:]
        self.cannot_lose = position.rules.can_finish(position)
        self._homes = {card.rank: card for card in reversed(self.tops)}

    def match(self, card: Card) -> Move | None:
        home = self._homes.get(card.rank)
        return Move(card, home) if home and home is not card else None

    def turns_to(self, place: int) -> tuple[Move, ...]:
        """An open space takes a card from the very next deal, so plan no further than that."""
        turns = self.pack.turns_to(place)
        return turns if len(self.tops) == len(GARDEN) else turns[:1]


Rule = Callable[[Garden], Plan | None]


def match_on_the_table(garden: Garden) -> Plan | None:
    """Join garden piles and play from the beehive before you deal."""
    for card in (*garden.tops, *garden.hive_top):
        if move := garden.match(card):
            return Plan("join" if card in garden.tops else "hive", (move,))
    return None


def take_the_last_match(garden: Garden, decline: bool = True) -> Plan | None:
    """Deal to the end of the pass and take its last match, and any that will not come back."""
    for place in garden.pack.reachable():
        card = garden.pack.cards[place]
        if not card.seen:
            stuck = garden.position.outcome == "stuck"
            return None if stuck else Plan("look", turns=garden.turns_to(place))
        if (move := garden.match(card)) and not (decline and worth_waiting_for(garden, place)):
            return Plan("match", (move,), garden.turns_to(place))
    return None


def deal_into_a_space(garden: Garden) -> Plan | None:
    """A space that is still open takes the next card dealt."""
    if len(garden.tops) < len(GARDEN) and garden.pack.cards:
        return Plan("space", turns=garden.turns_to(len(garden.pack.cards) - 1))
    return None


RULES: tuple[Rule, ...] = (match_on_the_table, deal_into_a_space, take_the_last_match)
NEVER_DECLINING: tuple[Rule, ...] = (*RULES[:-1], partial(take_the_last_match, decline=False))


def worth_waiting_for(garden: Garden, place: int) -> Card | None:
    """A match, or else an unseen card, later in the pass than a match that will come back."""
    pack = garden.pack
    if garden.cannot_lose or not pack.comes_back(place):
        return None
    later = [pack.cards[other] for other in reversed(pack.tops_after(place + 1))]
    matches = (card for card in later if garden.match(card))
    return next(matches, None) or next((card for card in later if not card.seen), None)


def ways_forward(position: Position) -> list[Line]:
    garden = Garden(position)
    pack = garden.pack
    matches = map(garden.match, (*garden.tops, *garden.hive_top))
    lines: list[Line] = [(move,) for move in matches if move]
    if plan := deal_into_a_space(garden):
        return [*lines, plan.turns]
    for place in pack.reachable():
        card = pack.cards[place]
        if not card.seen:
            return [*lines, pack.turns_to(place)]
        if move := garden.match(card):
            lines.append((*pack.turns_to(place), move))
    return lines
