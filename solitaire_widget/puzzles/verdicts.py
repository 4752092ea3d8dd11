"""What a learner is told of a move in a puzzle or a guess, and whether it counts as a miss.

No reason names the answer, since the learner may try again.
"""

import re
from typing import Literal, NamedTuple

from ..analysis.claims import Line
from ..analysis.coach import advise, is_coachs_move, mistake_in
from ..analysis.costs import drawback, spoiled_by
from ..analysis.review.corrections import COACH_SAYS, TIP_AGAINST
from ..analysis.review.judging import can_look_ahead
from ..engine.cards import the
from ..engine.moves import Move, card_in
from ..engine.position import Position, Stock, alike, blind, can_be_reversed, place_of
from ..engine.rules import STOCK, WASTE
from ..engine.tree import Node
from ..views.words import act, capitalised, doing, in_words

GOOD, BAD, SOUND = ("!", "!!"), ("?", "??"), "!?"
NO_REASON = "is not what is asked for."
"""How a sentence ends when neither the record nor the cards give a reason. `check` reports it."""
COACH_TOO = "The coach would play that too, so it is no miss."
_LABEL = re.compile(r"(?<=[.!?”])\s+#[a-z-]+\b")
_MISTAKE = re.compile(rf"(?<=[.!?”])\s+#(?:{'|'.join(TIP_AGAINST)})\b")

Status = Literal["solved", "go on", "again", "wrong"]
"""After "again" the try is over, as after "wrong", but it is no miss."""


class Verdict(NamedTuple):
    status: Status
    why: str = ""
    """Why that was right, or what it costs. Only "go on" can leave it empty."""
    line: Line = ()
    """The consequence: legal moves to play out after the attempt. Often empty."""


def rejection(
    position: Position, move: Move, noted: Node | None, why: str, excuse: str = COACH_TOO
) -> Verdict:
    """For a move that fails. `noted` is that move in the record, if it is there."""
    if is_coachs_move(position, move):
        return no_miss(why, excuse)
    if can_look_ahead(position) and keeps_the_stock(position, move):
        return no_miss(why, "A look through the stock is no miss.")
    return no_miss(why) if noted and noted.note.mark == SOUND else Verdict("wrong", why)


def no_miss(why: str, excuse: str = "") -> Verdict:
    return Verdict("again", joined(unlabelled(why), excuse))


def unlabelled(why: str) -> str:
    """Without the name of a mistake, for a move that is not held to be one."""
    return _MISTAKE.sub("", why)


def keeps_the_stock(position: Position, move: Move) -> bool:
    """Whether this is a turn of the stock that leaves every card in reach, and the table alone."""
    if move.card or position.redeals is not None:  # with few passes, no turn is free
        return False
    after = blind(position, move)
    if after.piles[WASTE + 1 :] != position.piles[WASTE + 1 :]:
        return False  # it filled a space
    return {*Stock.of(after).reachable()} == {*Stock.of(position).reachable()}


def is_harmless(position: Position, move: Move) -> bool:
    """Whether the cards seen prove that the move loses nothing."""
    return can_be_reversed(position, move) or keeps_the_stock(position, move)


def blame(position: Position, move: Move, answer: Line) -> str:
    """What is wrong with a move, beside the line that answers the question."""
    subject = capitalised(act(position, move))
    slip = mistake_in(position, move)
    if slip and (slip.mistake in _ALONE or not answer or alike(position, slip.better, answer[0])):
        return f"{slip.fault} #{slip.mistake}"
    if can_be_reversed(position, move):
        return f"{subject} changes nothing: {the(card_in(move))} can move straight back."
    if answer and (found := drawback(position, move, answer)):
        return found.fault
    if answer and not spoiled_by(position, move, answer):
        return f"{subject} {_PUTS_OFF}"
    return f"{subject} {NO_REASON}"


_ALONE = ("empty-without-king", "rush-foundations")
"""The other mistakes are faults only beside the coach's move, which the answer may not be."""
_PUTS_OFF = "only puts the question off: the play to find is still there."


def lacks_a_reason(verdict: Verdict) -> bool:
    """A miss needs a fault. That the move merely waits explains only a try that is no miss."""
    return NO_REASON in verdict.why or (verdict.status == "wrong" and _PUTS_OFF in verdict.why)


def praise(position: Position, move: Move) -> str:
    """The coach's reason, if it would have played the same."""
    advice = advise(position)
    agrees = advice and alike(position, advice.move, move)
    return f"{COACH_SAYS} “{advice.reason}” #{advice.tip}" if advice and agrees else ""


def hints_for(position: Position, move: Move) -> tuple[str, ...]:
    """Where to look, then what to do."""
    if move.card is None:
        stock = position.rules.board.places[STOCK]
        look = f"The next step is not on the table. Look to {stock.label}."
        return look, f"{capitalised(in_words(position, move))}."
    place = place_of(position, move.card)
    return f"Look at {place.label}. What can you do there?", f"{capitalised(doing(move))}."


def without_label(why: str) -> tuple[str, str]:
    """The words without the tips that end them as labels, and the last such tip's name."""
    labels = _LABEL.findall(why)
    return _LABEL.sub("", why), labels[-1].strip().removeprefix("#") if labels else ""


def joined(*sentences: str) -> str:
    """A tip that is cited after a full stop goes last, since it reads as a label."""
    text = " ".join(filter(None, sentences))
    return _LABEL.sub("", text) + "".join(_LABEL.findall(text))
