"""Says why one move was better than another, and under which tip. It cannot peek either."""

from __future__ import annotations

from typing import NamedTuple

from ...engine.cards import Card, the
from ...engine.moves import DRAW, Move
from ...engine.position import Position, blind
from ...engine.rules import STOCK, WASTE
from ...views.words import capitalised
from ..coaching.advice import advise
from ..coaching.claims import doing
from ..coaching.slips import Slip, mistake_in
from ..expert import shows_a_card
from ..registry import study_of
from .choices import fair_line, from_waste, is_aside

COACH_SAYS = "The coach would say:"
TIP_AGAINST = {
    "early-draw": "table-first",
    "empty-without-king": "keep-column",
    "rush-foundations": "even-foundations",
    "ignore-big-columns": "deepest-column",
    "first-legal-move": "reveal",
}


class Lesson(NamedTuple):
    line: tuple[Move, ...]
    """The better move, and how it goes on."""
    instead: str
    """'move the 9♣ onto the 10♥'."""
    why: str
    tip: str


def lesson(position: Position, played: Move, better: Move) -> Lesson:
    line = fair_line(position, better)
    tip, why = _reason(position, played, line)
    return Lesson(line, course_of_action(position, played, line), capitalised(why), tip)


def lesson_of(position: Position, played: Move, slip: Slip) -> Lesson:
    line = (slip.better,)
    instead = course_of_action(position, played, line)
    return Lesson(line, instead, slip.reason, TIP_AGAINST[slip.mistake])


def act(position: Position, move: Move) -> str:
    """'moving the 7♠ onto the 8♥', 'drawing past the 5♦'."""
    if move.card:
        verb, rest = doing(move).split(" ", 1)
        return f"{verb.removesuffix('e')}ing {rest}"
    verb, waste = _stock_verb(position, move), position.piles[WASTE]
    if move == DRAW:
        return f"{verb}ing past {the(waste[-1])}" if waste else f"{verb}ing"
    return verb.replace("turn", "turning", 1)


def course_of_action(position: Position, played: Move, line: tuple[Move, ...]) -> str:
    """What a line does in place of the move played, as an instruction."""
    first = line[0]
    leave = f"leave {the(played.card)} where it is" if played.card else ""
    if first.card and is_aside(position, first, played) and first.card is not played.card:
        return f"{leave} and {doing(first)}" if leave else f"first {doing(first)}"
    if first.card:
        return doing(first)
    wanted = next((move.card for move in line if move.card), None)
    piles, verb = position.piles, _stock_verb(position, first)
    if wanted and wanted is not played.card and wanted in piles[STOCK] + piles[WASTE]:
        verb = f"{_stock_verb(position, DRAW)} on to {the(wanted)}"
    return f"{leave} and {verb}" if leave else verb


def _stock_verb(position: Position, move: Move) -> str:
    if move == DRAW:
        return study_of(position.rules).draw_verb
    return f"turn {position.rules.board.places[WASTE].label} over"


def _reason(position: Position, played: Move, line: tuple[Move, ...]) -> tuple[str, str]:
    better, slip, advice = line[0], mistake_in(position, played), advise(position)
    if slip and slip.better == better:
        return TIP_AGAINST[slip.mistake], slip.reason
    if advice and advice.move == better and not is_aside(position, better, played):
        held_back = played.card and the(played.card) in advice.reason
        if better.card or held_back:
            return advice.tip, f"{COACH_SAYS} “{advice.reason}”"
    if played.card is None:
        return _passed_by(position, played, line)
    if position.variant == "beehive":
        return _matched(position, played, played.card)
    return _misplaced(position, played, played.card, line)


def _passed_by(position: Position, played: Move, line: tuple[Move, ...]) -> tuple[str, str]:
    beehive, waste = position.variant == "beehive", position.piles[WASTE]
    if waste and waste[-1] not in position.rules.reachable(blind(position, played).piles):
        why = f"{the(waste[-1])} does not come back: the next pass buries it in its three."
        return "now-or-never" if beehive else "shift-threes", why
    if from_waste(position, line[0]) and position.rules.draw > 1:
        why = f"taking {the(waste[-1])} now changes which cards come up on the next pass."
        return "last-match-first" if beehive else "shift-threes", why
    if beehive:
        return "garden-first", "there was a match to make before dealing."
    if position.rules.draw > 1:
        return "shift-threes", "the stock gave cards on this pass that the next would not."
    return "table-first", "there was a move to make before drawing."


def _matched(position: Position, played: Move, card: Card) -> tuple[str, str]:
    if from_waste(position, played):
        why = f"taking {the(card)} regroups the threes after it, and their order was worth keeping."
        return "last-match-first", why
    return "now-or-never", f"{the(card)} could wait, and moving it changed what the pack offers."


def _misplaced(
    position: Position, played: Move, card: Card, line: tuple[Move, ...]
) -> tuple[str, str]:
    takers = (move.card for move in line if move.to == played.to and move.card is not card)
    taker = next(takers, None)
    if played.to == "f":
        if guest := next((move.card for move in line if move.to is card), None):
            return "even-foundations", f"{the(card)} was still needed, as a home for {the(guest)}."
    elif taker and isinstance(played.to, Card):
        return "choose-card", f"{the(card)} took the place that {the(taker)} needed more."
    elif taker:
        return "choose-king", f"{the(card)} took the column that {the(taker)} needed more."
    if from_waste(position, played) and position.rules.draw > 1:
        why = f"taking {the(card)} regroups the threes after it, and their order was worth keeping."
        return "shift-threes", why
    if played.to == "f":
        return "even-foundations", f"once it is up, {the(card)} is no home for a lower card."
    if not isinstance(played.to, Card):
        return "choose-king", f"{the(card)} used up an empty column that another King may need."
    if line[0].card and shows_a_card(position, line[0]) and not shows_a_card(position, played):
        return "reveal", f"moving {the(card)} turned nothing, while a card could be turned."
    return "choose-card", f"{the(card)} covered {the(played.to)}, which was more useful left free."
