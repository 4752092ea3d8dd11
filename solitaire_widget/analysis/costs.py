"""What one move costs beside a better line, worked out by trying the line after it.

It never peeks. Each sentence has the move as its subject, so it is true before the move and after.
"""

from typing import NamedTuple

from ..engine.cards import Card, the
from ..engine.errors import listed
from ..engine.klondike import is_safe
from ..engine.moves import Move, card_in
from ..engine.position import (
    Position,
    Stock,
    blind,
    from_waste,
    sense,
    shows_a_card,
    turnings,
)
from ..engine.rules import STOCK, WASTE
from ..views.words import act, capitalised, doing
from .claims import Cost, Line
from .registry import study_of


class Drawback(NamedTuple):
    tip: str
    reason: str
    fault: str
    """The same without the better move, for a learner who will try again."""
    spoiled: Move | None = None
    """The move of the better line that can no longer be played."""


class Words(NamedTuple):
    """The rest of a sentence whose subject is the move: with the better move, and without."""

    cost: Cost
    in_full: str
    in_part: str = ""


def tip_against(position: Position, cost: Cost) -> str:
    tips = study_of(position.rules).tips
    if cost == "regroups" and position.redeals == 0:
        cost = "passes"
    return tips.get(cost, tips["waits"])


def can_regroup(position: Position) -> bool:
    """Whether playing from the waste changes what another pass shows."""
    return position.rules.draw > 1 and position.redeals != 0


def drawback(position: Position, played: Move, line: Line) -> Drawback | None:
    """None if the cards seen show no difference that can be put in a sentence."""
    spoiled = spoiled_by(position, played, line)
    words = spoiled and spoils(position, played, spoiled)
    if not (words := words or _falls_short(position, played, line)):
        return None
    subject = capitalised(act(position, played))
    reason, fault = (f"{subject} {w}." for w in (words.in_full, words.in_part or words.in_full))
    return Drawback(tip_against(position, words.cost), reason, fault, spoiled)


def spoiled_by(position: Position, played: Move, line: Line) -> Move | None:
    """The first move of the line that `played` rules out, however the stock is then turned."""
    other, made = blind(position, played), played.card and sense(position, played)
    for move in line:
        if move.card and (meant := sense(position, move)) != made:
            turned = (each for _, each in turnings(other))
            ways = (
                blind(at, way)
                for at in turned
                for way in at.moves
                if way == move or sense(at, way) == meant
            )
            if (found := next(ways, None)) is None:
                return move
            other = found
        if shows_a_card(position, move):
            break  # the rest may count on that card
        position = blind(position, move)
    return None


def spoils(position: Position, played: Move, spoiled: Move) -> Words | None:
    """How `played` rules that move out, if it is plain."""
    wanted, card = card_in(spoiled), played.card
    if card is wanted:
        return Words("takes-place", f"rules out {act(position, spoiled)}", "spends that card")
    if card and spoiled.to is card and played.to == "f":
        home = "takes away a home that {} needs"
        return Words("goes-up", home.format(the(wanted)), home.format("a lower card"))
    if card and played.to != "f" and _same_place(played, spoiled):
        place = "takes the place" if isinstance(played.to, Card) else "takes the column"
        cost: Cost = "takes-place" if isinstance(played.to, Card) else "takes-column"
        in_full, in_part = (f"{place} that {it} needs" for it in (the(wanted), "another card"))
        return Words(cost, in_full, in_part)
    if played.to is wanted and position.rules.suits_matter:
        return Words("takes-place", f"covers {the(wanted)}, which needs to move")
    if wanted in position.piles[STOCK] + position.piles[WASTE]:
        return _buries(position, played, [wanted])
    return None


def _same_place(played: Move, other: Move) -> bool:
    return played.to is other.to or all(str(move.to).isdigit() for move in (played, other))


def out_of_reach(position: Position) -> set[Card]:
    """The stock cards that no turning brings to the top, or deals into a space."""
    if position.rules.suits_matter:  # no space takes a card, so the threes can just be counted
        stock = Stock.of(position)
        return {*stock.cards} - {*stock.reachable_cards()}
    turned = [each.piles for _, each in turnings(position)]
    tops = {card for piles in turned for card in piles[WASTE][-1:]}
    return {*turned[-1][STOCK], *turned[-1][WASTE]} - tops


def _buries(position: Position, played: Move, cards: list[Card]) -> Words | None:
    gone = out_of_reach(blind(position, played)) - out_of_reach(position)
    if not (lost := [the(card) for card in cards if card in gone and card.seen]):
        return None
    if played.card:
        return Words("regroups", f"regroups the threes, and puts {listed(lost)} out of reach")
    if position.redeals == 0:
        return Words("passes", "buries it, and no pass is left to bring it back")
    return Words("passes", "gives it up: the next pass buries it in its three")


def _falls_short(position: Position, played: Move, line: Line) -> Words | None:
    """What is left to say when the line can still be played, or it is not clear why not."""
    first, threes = line[0], can_regroup(position)
    if played.card is None:
        return _turned_too_soon(position, played, first)
    if played.card is first.card:
        return Words("takes-place", "takes the right card to the wrong place")
    if threes and from_waste(position, played):
        if words := _buries(position, played, [*Stock.of(position).cards]):
            return words
        if out_of_reach(position) - out_of_reach(blind(position, played)):
            return Words("regroups", "regroups the threes after it, so other cards come up")
    in_columns = position.rules.suits_matter
    could_turn = first.card and not from_waste(position, first) and shows_a_card(position, first)
    if in_columns and could_turn and not shows_a_card(position, played):
        turns = "turns no card in the columns, while {} would"
        in_full, in_part = turns.format(act(position, first)), turns.format("another move")
        return Words("turns-nothing", in_full, in_part)
    if played.to == "f" and not is_safe(played.card, position.piles):
        return Words("goes-up", "means that it is no home for a lower card")
    if in_columns and str(played.to).isdigit():
        return Words("takes-column", "uses up a column that another King may need")
    return None


def _turned_too_soon(position: Position, played: Move, first: Move) -> Words | None:
    if words := _buries(position, played, [*position.piles[WASTE][-1:]]):
        return words
    if first.card is None:
        return None
    if not from_waste(position, first):
        waits = "leaves a move on the table unplayed"
        return Words("waits", f"{waits}: {doing(first)}", waits)
    if not can_regroup(position):
        return Words("waits", "passes by a card that can be played")
    return Words("regroups", "passes by a card that can be played, so the threes do not shift")
