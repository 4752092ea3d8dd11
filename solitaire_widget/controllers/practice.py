"""Moves that a learner makes inside a replay: trying a line, guessing a move, a judged retry."""

from collections.abc import Collection, Iterator, Sequence
from itertools import takewhile
from typing import Literal

from ..analysis.review.corrections import YOUR_MOVE, assess
from ..engine.cards import Card
from ..engine.moves import Move, write_moves
from ..engine.position import awaits_a_card
from ..engine.tree import GameTree, Node
from ..puzzles.guesses import judge_guess
from ..records.comments import move_symbols
from ..scheduler import Jobs
from ..views.replay_messages import PracticeView, RetryFeedback, RetryTone
from ..views.scene import table_view
from ..views.words import aloud
from . import gestures
from .gestures import Gesture, GestureError, text_in

Mode = Literal["try", "guess", "retry"]
IN_PLAY = "This game is still in play, so its cards stay hidden here. Its Review shows them."
_NEW_CARD = f"That would turn a new card. {IN_PLAY}"
_NOT_NAMED = "That would turn a card that you have not named. Only the table asks for cards."
_JOB = "retry"


class Practice:
    """A scratch game from one position of a replay. 'guess' takes one move; the others play on."""

    def __init__(self, tree: GameTree, node: Node, mode: Mode) -> None:
        self.node, self.mode, self.tree = node, mode, tree.scratch(node)
        self.added: list[Node] = []
        """The moves that a retry has added to the replay's game."""
        self._shown = self.tree.root

    def view(self, at: int, *, xray: bool) -> PracticeView:
        cursor = self.tree.cursor
        cards = table_view(self.tree, self._shown, xray=xray)
        self._shown = cursor
        move = cursor.move and move_symbols(cursor.move, self.tree.rules.draw_verb)
        name = f"{self.node.depth + cursor.depth}. {move}" if move else ""
        tried = write_moves(self.moves())
        return {"mode": self.mode, "at": at, "tried": tried, "name": name, "cards": cards}

    def moves(self) -> list[Move]:
        return self.tree.cursor.moves()

    def play(self, gesture: Gesture, in_play: GameTree | None) -> None:
        """Nothing may turn a card that has not been seen in the game `in_play`."""
        before = self.tree.cursor
        gestures.perform(self.tree, text_in(gesture, "action"), gesture)
        if self.tree.cursor.depth > before.depth and (bar := _bar_to(self.tree.cursor, in_play)):
            self.tree.remove(self.tree.cursor.path()[before.depth + 1])
            self.tree.cursor = before
            raise GestureError(bar)

    def judge(self, gesture: Gesture, answers: list[Node]) -> tuple[Node | None, str]:
        """The move to go on with, or None if the question stays open, and what to say."""
        if gesture["action"] != "move":
            raise GestureError("Make the move that you would choose.")
        move, _ = self.tree.after(self.node.position, gestures.chosen_move(self.tree, gesture))
        verdict, answer = judge_guess(self.node, answers, move)
        if verdict.status == "wrong":
            raise GestureError(verdict.why)
        return answer if verdict.status == "solved" else None, verdict.why


def where_to_guess(node: Node, questions: Collection[Node]) -> str:
    """Nothing, if the question is here."""
    if node in questions:
        return ""
    if not questions:
        return "There is no move to guess in this replay."
    if any(at in questions for at in node.main_line()):
        return "Step on. The replay will stop where there is a move to guess."
    return "There is no move to guess from here on. Go back to the start, and step on."


def before_a_new_card(node: Node) -> Iterator[Node]:
    """The positions of a line from here on that a plan could reach."""
    seen = _seen(node)
    return takewhile(lambda later: _seen(later) == seen, node.main_line())


def short_of_new_cards(
    practice: Practice, moves: Sequence[Move], in_play: GameTree | None
) -> Sequence[Move]:
    """A plan up to the move that would turn a card which cannot be shown."""
    trial = practice.tree.scratch(practice.tree.cursor)
    steps = trial.grow(trial.root, moves)
    allowed = [*takewhile(lambda step: not _bar_to(step, in_play), steps)]
    if not allowed:
        raise GestureError(_bar_to(steps[0], in_play))
    return moves[: len(allowed)]


def _bar_to(node: Node, in_play: GameTree | None) -> str:
    if awaits_a_card(node.position):
        return _NOT_NAMED
    return _NEW_CARD if in_play and not _seen(node) <= _seen(*in_play.root.descendants()) else ""


def _seen(*nodes: Node) -> set[Card]:
    piles = {pile for node in nodes for pile in node.position.piles}
    return {card for pile in piles for card in pile if card.seen}


def start_judging(practice: Practice | None, jobs: Jobs) -> None:
    """Of a retry's last move or its start, unless that has begun. Any other's stops."""
    tree = practice.tree if practice and practice.mode == "retry" else None
    jobs.move_to(tree and tree.cursor)
    if tree and tree.cursor.position.outcome != "won" and not jobs.get(_JOB):
        jobs.start(_JOB, assess(tree, tree.cursor), about=tree.cursor)


def feedback(practice: Practice | None, jobs: Jobs) -> RetryFeedback:
    tree = practice.tree if practice and practice.mode == "retry" else None
    if tree is None:
        return _told("", "plain")
    if tree.cursor.position.outcome == "won":
        return _told("You won this time!", "won")
    job = jobs.get(_JOB)
    if tree.cursor is tree.root:
        return _told(*job.result) if job and job.result else _told(YOUR_MOVE, "asking")
    if job is None:
        return _told("That move was not judged. You can play on.", "plain")
    if job.error:
        return _told(f"That move could not be judged. {job.error}", "refusal")
    if job.result:
        return _told(*job.result)
    return _told("Weighing that move. You can play on.", "working")


def _told(text: str, tone: RetryTone) -> RetryFeedback:
    return {"text": text, "spoken": aloud(text), "tone": tone}
