"""`Review`: the turning point, its verdict, and the game annotated."""

from collections.abc import Callable
from functools import cached_property
from textwrap import fill
from typing import Literal

from ...engine.game import Game, checked, position_of
from ...engine.position import Position, awaits_a_card
from ...engine.tree import Node, step_of
from ...records.comments import TIPS
from ...scheduler import Steps, Stop, complete, never, time_limit, until
from ...views.words import act, cards_and_score, counted, printable
from ..chances import Change
from ..coach import advise, is_coachs_move
from ..loading import sampler_class, search_maker
from ..registry import study_of
from ..solver import FILLER, cannot_know, rests_on_filler, solve_position
from . import notes
from .account import (
    MOST_MOVES,
    NO_ACCOUNT,
    TOO_LONG,
    Account,
    accounting,
    sum_in_words,
    without_circles,
)
from .corrections import Lesson, lesson
from .decisions import Decision, Escape, costliest, decisions_in, find_escapes
from .earlier import players_own, sealed
from .judging import change_by, judgement_of
from .notes import Note, linked
from .turning_point import BUDGETS, Course, in_words, trace

Verdict = Literal[
    "won", "still winnable", "lost from the deal", "mistake", "bad luck", "unclear", "undecided"
]
Progress = Callable[[str], object]

NOTHING_STOOD_OUT = "No move stood out as good or bad."
PREPARING = "Preparing the review, which takes longest the first time…"
_COACH_TOO = "The coach, which looks only a little way ahead, would have played it too."
# State budgets end each stage long before these do, except on a very slow machine.
_JUDGING_SECONDS, _CHANCES_SECONDS = 10, 30
_WIDTH = 88


class Review:
    """What became of a game, and why. All but the headline is worked out when first asked for."""

    verdict: Verdict
    headline: str

    def __init__(self, game: Game, stop: Stop = never, progress: Progress | None = None) -> None:
        """This only takes a copy of the game. `finding_headline` comes next."""
        study_of(checked(game).tree.rules, "review")
        self._stop, self._progress = stop, progress
        self._copy = _line_played(game)
        self._tree = self._copy.tree
        position_of(self._copy)  # refuses a deal whose first cards have not been named
        self._line = self._tree.cursor.path()
        self._direct = without_circles(self._line)
        self._decisions: list[Decision] = []
        self._turning_notes: list[Note] = []
        self._notes: tuple[Note, ...] | None = None
        self._account: Account | None = None
        self._why_no_account = ""

    def finding_headline(self) -> Steps[None]:
        """For the rest of the package, as is `finding_notes`."""
        moves = len(self._line) - 1
        if self._copy.outcome == "won":
            self._course = Course(moves, moves, moves + 1)
        else:
            yield from until(self._stop, search_maker(self._tree.rules, PREPARING))
            yield "Looking for the move that decided the game…"
            positions = [node.position for node in self._line]
            self._course = yield from trace(self._tree, positions, self._stop)
        self.verdict, self.headline = yield from self._sum_up(self._course)
        has_place = self.turning_point or self.verdict == "still winnable"
        self._opening = self._course.last_winnable if has_place else 0
        if self._tree.rules.aims_at_cards or self._tree.unnamed:
            self.headline = yield from self._headline_by_cost()
        deciding = self._line[max(self._course.last_winnable, 0)].position
        if rests_on_filler(self._tree, deciding):
            self.headline += f" {FILLER}"

    def _headline_by_cost(self) -> Steps[str]:
        """Where a win is not the aim, or the solver cannot say, what cost most comes first."""
        end, course = self._line[-1], self._course
        said = [cards_and_score(end)] if self._tree.rules.aims_at_cards else []
        if self.verdict == "won":
            return " ".join([self.headline, *said])
        if not (course.moves or self._tree.unnamed):
            return self.headline
        if course.moves and (yield from self._finding_account()):
            said.append(self._costliest_mistake())
        if self._tree.unnamed:
            said.append(cannot_know(self._tree.unnamed).replace("know", "know what could be won"))
        elif self.verdict == "lost from the deal":
            said.append("No way of playing this deal wins it.")
        elif self.turning_point:
            said.append(f"As the cards lay, it could be won until move {self.turning_point}.")
        elif self.verdict == "still winnable":
            said.append("It can still be won.")
        return " ".join(said)

    def _costliest_mistake(self) -> str:
        mistakes = (each for each in self._decisions if each.is_mistake)
        if (worst := max(mistakes, key=lambda each: each.cost, default=None)) is None:
            return "On what you could see, no move was a clear mistake."
        position, move = step_of(worst.node)
        taught, self._opening = (
            lesson(position, worst.played, worst.change.better),
            worst.node.depth - 1,
        )
        return (
            f"Your costliest mistake was move {worst.node.depth}: instead of "
            f"{act(position, move)}, {taught.instead} ({TIPS[taught.tip].title})."
        )

    def finding_notes(self) -> Steps[tuple[Note, ...]]:
        if self._notes is None:
            found = [*self._turning_notes]
            if account := (yield from self._finding_account()):
                found += yield from self._other_notes(account.changes)
            self._notes = tuple(sorted(found, key=lambda note: note.number))
        return self._notes

    def _other_notes(self, changes: tuple[Change, ...]) -> Steps[list[Note]]:
        turn = self.turning_point
        others = [each for each in self._decisions if each.node.depth != turn]
        picked = costliest(others, has_a_mistake=self.verdict == "mistake")
        most = max((each.cost for each in self._decisions), default=0)
        found = notes.costly(picked, self._direct, self._course, most)
        # Praise would ring hollow once the game is lost, or in the midst of a costly decision.
        spans = [range(each.node.depth, each.last + 1) for each in picked]
        if turn and not self._tree.rules.aims_at_cards:
            spans.append(range(turn, len(self._line)))
        free = [node for node in self._direct if not any(node.depth in span for span in spans)]
        escapes: list[Escape] = []
        stop = time_limit(_JUDGING_SECONDS, self._stop)
        yield from until(stop, find_escapes(free, changes, escapes))
        return found + [notes.good(each, changes[each.node.depth - 1].cost) for each in escapes]

    def _finding_account(self) -> Steps[Account | None]:
        """It is tried once, so that every part of the review rests on the same answer."""
        if not (self._account or self._why_no_account):
            is_long = len(self._direct) > MOST_MOVES
            if not is_long and (stop := (yield from self._start_sampling(_CHANCES_SECONDS))):
                yield "Working out your chances, move by move…"
                self._account = yield from until(stop, accounting(self._line, self._direct))
            if account := self._account:
                self._decisions = decisions_in(self._direct, account.changes, self.turning_point)
            self._why_no_account = TOO_LONG if is_long else NO_ACCOUNT
        return self._account

    def _accounted(self) -> Account | None:
        return complete(self._finding_account(), self._progress)

    @property
    def chances(self) -> tuple[float, ...]:
        """The chance of winning in each position. Empty if the work was cut short."""
        return account.chances if (account := self._accounted()) else ()

    @property
    def changes(self) -> tuple[Change, ...]:
        """For the rest of the package: what each move did. Empty if `chances` is."""
        return account.changes if (account := self._accounted()) else ()

    @property
    def luck(self) -> float | None:
        """What the cards added to the chance as they turned. None if `chances` is empty."""
        return account.luck if (account := self._accounted()) else None

    @property
    def given_up(self) -> float | None:
        """What the moves took from the chance. None if `chances` is empty."""
        return account.given_up if (account := self._accounted()) else None

    @property
    def account(self) -> str:
        """The first chance, the luck and the choices in one line that adds up, or why not."""
        if account := self._accounted():
            is_set_up, was_lost = bool(self._copy.deal.piles), self.verdict == "lost from the deal"
            return sum_in_words(account, self._line[-1], is_set_up=is_set_up, was_lost=was_lost)
        return self._why_no_account

    @property
    def turning_point(self) -> int | None:
        """The number, from 1, of the move that is proved to have lost a winnable game."""
        return self._course.turning_point

    @property
    def notes(self) -> tuple[Note, ...]:
        """The moves that matter, in the order played."""
        return complete(self.finding_notes(), self._progress)

    @cached_property
    def game(self) -> Game:
        """A copy of the moves reviewed, with marks, comments and alternatives."""
        found = self.notes
        self._write(self._tree.root, self.headline)
        for note in found:
            before, after = self._line[note.number - 1 : note.number + 1]
            self._write(before, note._before)
            self._write(after, note._after, note.mark)
            if note._line:
                first = self._tree.add_line(before, note._line)[0]
                self._write(first, note._line_comment, "!" if note.kind == "mistake" else "")
        if self.verdict == "still winnable" and (advice := advise(self._copy)):
            going_on = f"The coach would go on: {linked(advice.reason)} #{advice.tip}"
            self._write(self._line[-1], going_on)
        if self.changes:
            self._write(self._line[-1], self.account)
        return self._copy

    def _write(self, node: Node, comment: str, mark: str = "") -> None:
        """After whatever the player wrote."""
        given = "" if mark == node.note.mark else mark
        comment = f"{node.note.comment}\n\n{sealed(comment, given)}".strip()
        self._tree.annotate(node, node.note.changed(comment, mark or None))

    def _start_sampling(self, seconds: float) -> Steps[Stop | None]:
        """Wait for the sampler, and only then start the clock. None if stopped."""
        ready = yield from until(self._stop, sampler_class(self._tree.rules, PREPARING))
        return time_limit(seconds, self._stop) if ready else None

    def _sum_up(self, course: Course) -> Steps[tuple[Verdict, str]]:
        if self._copy.outcome == "won":
            return "won", f"You won in {counted(course.moves, 'move')}."
        if not course.settled:
            return "undecided", undecided(course)
        if course.turning_point:
            return (yield from self._judge_turn(self._line[course.turning_point]))
        if course.first_lost == 0:
            lost = "This game was lost from the deal: no way of playing it wins."
            return "lost from the deal", lost
        if not course.moves:
            return "still winnable", "No move has been played, and this deal can be won."
        when = f"when you stopped, after move {course.moves}"
        return "still winnable", f"The game could still be won {when}."

    def _judge_turn(self, node: Node) -> Steps[tuple[Verdict, str]]:
        position, move = step_of(node)
        yield f"Weighing move {node.depth} on what you could see…"
        decision = yield from self._decision_at(node)
        if decision is None:
            return "unclear", unclear(node)
        judgement = judgement_of(decision.change)
        if judgement.line:
            taught = lesson(position, decision.played, judgement.line)
            hindsight = yield from self._hindsight(position, taught)
            self._turning_notes = [notes.losing_mistake(decision, taught, hindsight)]
            excuse = f" {_COACH_TOO}" * is_coachs_move(position, move)
            return "mistake", (
                f"A mistake at move {node.depth} lost the game: instead of {act(position, move)}, "
                f"{taught.instead} ({TIPS[taught.tip].title}).{excuse}"
            )
        self._turning_notes = [notes.blameless(node, judgement, self._course.winning_line)]
        if judgement.kind == "sound":
            return "bad luck", (
                f"Bad luck at move {node.depth}: {act(position, move)} was reasonable on what you "
                "could see, but as the cards lay it lost the game."
            )
        return "unclear", unclear(node)

    def _decision_at(self, node: Node) -> Steps[Decision | None]:
        """As the graph has it. With no graph to agree with, the one move is weighed alone."""
        if (yield from self._finding_account()):
            return next(each for each in self._decisions if each.node is node)
        stop = yield from self._start_sampling(_JUDGING_SECONDS)
        change = stop and (yield from until(stop, change_by(*step_of(node))))
        return Decision.opening(self._line[node.depth :], change) if change else None

    def _hindsight(self, position: Position, taught: Lesson) -> Steps[str]:
        """The better move is the better bet. Say whether it also wins on this deal."""
        for move in taught.line:
            _, position = self._tree.after(position, move)
        found = yield from solve_position(self._tree, position, 1, BUDGETS[1], stop=self._stop)
        return {
            "winnable": "The game can still be won after this line.",
            "unwinnable": "It is the better bet, though as the cards lay this line loses too.",
            "unknown": "",
        }[found.verdict]

    def __str__(self) -> str:
        opening = self.headline, self.account, in_words(self._course.stretches())
        blocks = [fill(words, _WIDTH) for words in opening]
        if not self.notes and self.changes:
            blocks.append(NOTHING_STOOD_OUT)
        for note in self.notes:
            tip = f" {TIPS[note.tip].title}. {TIPS[note.tip].text}" if note.tip else ""
            words = f"Move {note.number}{note.mark and f' ({note.mark})'}: {note.text}{tip}"
            blocks.append(fill(words, _WIDTH, subsequent_indent="  "))
        return printable("\n\n".join(blocks))

    def __repr__(self) -> str:
        return f"<Review: {self.headline}>"


def _line_played(game: Game) -> Game:
    """A new game of just the moves that lead to this one's position, with the player's notes."""
    tree = game.tree
    with tree.lock:
        line, headers = tree.cursor.path(), dict(tree.headers)
    if line[1:] and awaits_a_card(line[-1].position):  # a real deck's card is still to be named
        line.pop()
    copy = Game(game.variant, game.deal, moves=[node.move for node in line if node.move])
    copy.headers.update(headers)
    for new, old in zip(copy.tree.cursor.path(), line, strict=True):
        new.note = players_own(old.note).changed(None, None, "" if old.is_kept else None)
        new.automatic = old.automatic
    return copy


def unclear(node: Node) -> str:
    return (
        f"The game was lost at move {node.depth}, by {act(*step_of(node))}, but it is unclear "
        "whether that was a mistake or bad luck."
    )


def undecided(course: Course) -> str:
    low, high = course.last_winnable, course.first_lost
    if high > course.moves:
        when = f"after move {low}" if low else "at the deal"
        known = f", though it could {when}" if low >= 0 else ""
        return f"Undecided: the solver cannot tell whether the game can still be won{known}."
    if low < 0:
        return (
            f"Undecided: the game was lost by move {high}, but the solver cannot tell whether "
            "it could ever be won."
        )
    return (
        f"Undecided: the game was lost between moves {low + 1} and {high}, but the solver cannot "
        "tell at which."
    )
