"""What a rule of the guide decides."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from ...engine.cards import Card
from ...engine.moves import Move

_Seen = TypeVar("_Seen")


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
