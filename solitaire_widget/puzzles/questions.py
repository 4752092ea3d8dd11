"""Puzzles that are answered with a tap or a choice."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ..analysis.registry import is_studied, study_of
from ..engine.cards import read_card, symbol
from ..engine.errors import listed, quoted
from ..engine.position import Position
from ..records.comments import TIPS
from .puzzle import Puzzle
from .verdicts import Verdict


def pile_names(position: Position) -> dict[str, tuple[str, ...]]:
    """Each word that an author can use for one pile or several, and the piles that it means."""
    rules = position.rules
    groups = study_of(rules).pile_words if is_studied(rules) else {}
    return {**{place.name: (place.name,) for place in rules.board.places}, **groups}


@dataclass(frozen=True)
class Question(Puzzle):
    choices: tuple[str, ...]
    """The texts to choose among, where a card reads '[7s]'. Empty if the table is to be tapped."""
    answers: tuple[str, ...] = field(repr=False)
    """Any one is right: numbers of choices from "1", or names of piles and cards."""
    replies: Mapping[str, str] = field(repr=False)
    """The author's explanation of each answer that has one."""

    def answer(self, name: str | int, card: str | None = None) -> Verdict:
        """Judge a choice by its number, or a tap by its pile and the face-up card hit, if any."""
        name, hit = str(name), read_card(card or "")
        labels = {place.name: place.label for place in self.start.rules.board.places}
        known = [str(n + 1) for n in range(len(self.choices))] or [*labels]
        if name not in known:
            raise ValueError(f"{quoted(name)} is no answer here. Give {listed(known, 'or')}.")
        given = [str(hit), name] if hit else [name]
        if right := [each for each in given if each in self.answers]:
            return Verdict("solved", self.replies.get(right[0]) or self.explanation)
        if reply := next((self.replies[each] for each in given if each in self.replies), ""):
            return Verdict("wrong", reply)
        if self.choices:
            return Verdict("wrong", "That is not it.")
        if hit and any(map(read_card, self.answers)):
            return Verdict("wrong", f"Not the {symbol(hit)}.")
        return Verdict("wrong", f"That is {labels[name]}.")

    @property
    def explanation(self) -> str:
        """Why the answer is right."""
        return next(filter(None, map(self.replies.get, self.answers)), "That is right.")

    def hints(self) -> tuple[str, ...]:
        """The author's, or else the theme's tip. May be empty."""
        return self.written_hints or ((TIPS[self.theme].text,) if self.theme in TIPS else ())
