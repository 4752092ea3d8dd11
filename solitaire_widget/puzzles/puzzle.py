"""A puzzle: an exercise that is answered with moves, or a question."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest

from ..analysis.registry import is_studied, study_of
from ..engine.cards import Card, read_card, symbol
from ..engine.deals import Deal
from ..engine.errors import listed, quoted
from ..engine.game import Game
from ..engine.moves import Move, Moves, read_moves
from ..engine.position import Position
from ..engine.rules import Place
from ..engine.tree import step_of
from ..records.comments import TIPS
from .goals import Attempt, Goal
from .lines import recorded
from .verdicts import NO_REASON, Verdict, hints_for, praise


@dataclass(frozen=True)
class Puzzle:
    title: str
    """May be empty, as may `theme` and `level`."""
    prompt: str
    task: str
    """The goal in a few words, such as 'Turn 2 face-down cards in 4 moves.'"""
    theme: str
    """One of THEMES, or the author's own. It is a strong hint, so show it afterwards."""
    level: str
    start: Position = field(repr=False)
    opening: tuple[Move, ...] = field(repr=False)
    """The moves from the deal to the start."""
    written_hints: tuple[str, ...] = field(repr=False)
    _deal: Deal = field(repr=False)

    def new_game(self) -> Game:
        """A game that stands at the start and holds nothing of the answer."""
        return Game(self.start.variant, self._deal, moves=self.opening)


@dataclass(frozen=True)
class Exercise(Puzzle):
    """Each method takes all the moves made since the start, and raises MoveError on a bad one."""

    goal: Goal = field(repr=False)

    def judge(self, moves: Moves, *, search: bool = False) -> Verdict:
        """Judge the attempt so far. Ask after every move, and stop at anything but "go on".

        A `win` is wrong once the cards seen or the record show that it is lost. With `search`, the
        solver is asked too, and a `plan` that is not in the record is weighed. Both load Numba, so
        do that in the background. Other goals ignore it.
        """
        return self.goal.judge(self.attempt(moves), search)

    def solution(self, moves: Moves = ()) -> tuple[Move, ...]:
        """The moves that finish the attempt; () if it is over or no way is known.

        A `win` that the record does not finish from here asks the solver, which loads Numba.
        """
        return self.goal.solution(self.attempt(moves))

    def hints(self, moves: Moves = ()) -> tuple[str, ...]:
        """The author's until a card has moved, then where to look and what to play."""
        attempt = self.attempt(moves)
        if self.written_hints and not any(step_of(node)[1].card for node in attempt):
            return self.written_hints
        if line := self.goal.solution(attempt):
            return hints_for(self.goal.reached(attempt), line[0])
        return ("Take a move back, and look again.",)

    def walkthrough(self) -> tuple[tuple[Move, str], ...]:
        """The solution from the start, each move with the author's comment or the coach's."""
        attempt, steps = self.attempt(self.solution()), []
        for played, noted in zip_longest(attempt, recorded(self.goal.start, attempt)):
            position, move = step_of(played)
            comment = noted.note.comment if noted else ""
            steps.append((move, comment or (praise(position, move) if move.card else "")))
        return tuple(steps)

    def attempt(self, moves: Moves) -> Attempt:
        scratch = self.goal.tree.scratch(self.goal.start)
        return scratch.grow(scratch.root, read_moves(moves))


def pile_names(position: Position) -> dict[str, tuple[str, ...]]:
    """Each word that an author can use for one pile or several, and the piles that it means."""
    rules = position.rules
    groups = study_of(rules).pile_words if is_studied(rules) else {}
    return {**{place.name: (place.name,) for place in rules.board.places}, **groups}


def cards_to_tap(position: Position) -> Iterator[tuple[Place, Card]]:
    for place, pile in zip(position.rules.board.places, position.piles, strict=True):
        showing = pile if place.spread == "down" else pile[::-1][: place.shows]
        yield from ((place, card) for card in showing if card.seen)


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
            return Verdict("wrong", f"That {NO_REASON}")
        if hit and any(map(read_card, self.answers)):
            return Verdict("wrong", f"The {symbol(hit)} {NO_REASON}")
        return Verdict("wrong", f"That is {labels[name]}.")

    @property
    def explanation(self) -> str:
        """Why the answer is right."""
        return next(filter(None, map(self.replies.get, self.answers)), "That is right.")

    def hints(self) -> tuple[str, ...]:
        """The author's, or else the theme's tip. May be empty."""
        return self.written_hints or ((TIPS[self.theme].text,) if self.theme in TIPS else ())
