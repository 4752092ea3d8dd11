"""One learner at one puzzle: the moves so far, the help taken and what the page shows.

The page is never sent an answer that is still secret.
"""

from collections import deque
from collections.abc import Callable, Iterable
from typing import Literal

from ..engine.cards import read_card, symbol
from ..engine.errors import listed
from ..engine.moves import Move
from ..engine.position import Position, Stock
from ..engine.tree import Node, step_of
from ..puzzles.goals import Counted, Marked, Play, Win
from ..puzzles.lines import recorded
from ..puzzles.plan_goal import Plan
from ..puzzles.puzzle import Exercise, Question
from ..puzzles.reading import THEMES
from ..puzzles.verdicts import Verdict, without_label
from ..records.comments import TIPS, Tip, cited, comment_parts, plain, showable
from ..store.progress import Result
from ..views import messages
from ..views.scene import Pointers, pointers_at, scene, table_view
from ..views.words import aloud, capitalised
from . import gestures, stock_viewer
from .gestures import Gesture, GestureError, text_in

_LONGEST_CONSEQUENCE = 40
_AT_THE_START = "At the start: "
"""Leads what the author wrote of the first position, once the cards have left it."""


class Sitting:
    """`report` hears each miss, and the solving. Words are shown only at their own position."""

    def __init__(
        self, puzzle: Exercise | Question, report: Callable[[Result], None], *, helped: bool
    ) -> None:
        self.puzzle, self._report, self.helped = puzzle, report, helped
        game = puzzle.new_game().tree
        self.tree = game.scratch(game.cursor)
        self.phase: messages.PuzzlePhase = "trying"
        self.tone: messages.PuzzleTone = ""
        self.heading = self.words = ""
        self._retry_from = self.tree.root
        self.remarks = 0
        """Counts what has been said, so that the same words twice are spoken twice."""
        self.line: deque[tuple[Move, str]] = deque()
        """The moves still to be played out, with their comments."""
        self.refused: set[str] = set()
        """The choices that have proved wrong."""
        self.accepted: tuple[str, ...] = ()
        """The right choice, piles or cards, once they are no secret."""
        self._hints_taken = 0
        self._hints: tuple[str, ...] | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(self.tree.cursor.moves())

    @property
    def is_whole_game(self) -> bool:
        return isinstance(self.puzzle, Exercise) and isinstance(self.puzzle.goal, Win)

    @property
    def is_plan(self) -> bool:
        return isinstance(self.puzzle, Exercise) and isinstance(self.puzzle.goal, Plan)

    @property
    def is_waiting(self) -> bool:
        """Whether a plan has been played, and its verdict is still to come."""
        puzzle = self.puzzle
        if not (isinstance(puzzle, Exercise) and self.is_plan and self.phase == "trying"):
            return False
        return puzzle.goal.needs_search(puzzle.attempt(self.moves))

    @property
    def lead(self) -> str:
        return "" if self.tree.cursor.position == self.puzzle.start else _AT_THE_START

    @property
    def has_hint(self) -> bool:
        """An exercise always has a first hint, which is not worked out until it is wanted."""
        if isinstance(self.puzzle, Question):
            return self._hints_taken < len(self.puzzle.hints())
        return self._hints is None or self._hints_taken < len(self._hints)

    def act(self, action: str, gesture: Gesture) -> None:
        if self.is_waiting:  # its new card has been seen, so it cannot be taken back
            raise GestureError("Your plan is still being weighed.")
        if action == "again":
            self._try_again()
        elif action == "restart":
            self._restart()
        elif action == "step":
            self._step()
        elif action == "hint":
            self._hint()
        elif self.phase != "trying":
            raise GestureError("That try is over, so the cards stay as they are.")
        elif isinstance(self.puzzle, Question):
            self._answer(self.puzzle, action, gesture)
        elif action == "undo":
            gestures.perform(self.tree, action, gesture)
            self._resume()
        elif action == "move" or (action == "finish" and self.is_whole_game):
            gestures.perform(self.tree, action, gesture)
            self.hear(self.puzzle.judge(self.moves))
        else:
            raise GestureError("Move a card to answer this puzzle.")

    def hear(self, verdict: Verdict) -> None:
        """Take the verdict on the moves so far."""
        self._resume()
        if verdict.status != "go on":
            self._conclude(verdict)
            self.line = deque(self._commented(verdict.line[:_LONGEST_CONSEQUENCE]))
            # In a plan, or with few moves to spend, the fault may lie before the last of them.
            counted = isinstance(self.puzzle, Exercise) and isinstance(self.puzzle.goal, Counted)
            whole = counted or self.is_plan
            self._retry_from = (not whole and self.tree.cursor.parent) or self.tree.root
        elif self.is_waiting:
            self._say("plain", "Weighing your plan…", "")
        elif verdict.why:
            self._say("plain", "Keep going", verdict.why)

    def _conclude(self, verdict: Verdict) -> None:
        if verdict.status == "solved":
            self.phase = "solved"
            self._say("good", "Solved" if self.helped else "Solved at first try", verdict.why)
            self._report("helped" if self.helped else "first-try")
        elif verdict.status == "again":
            self.phase = "wrong"
            self._say("plain", "Try another way", verdict.why)
        else:
            self.phase, self.helped = "wrong", True
            self._say("bad", "Not quite", verdict.why)
            self._report("missed")

    def _commented(self, line: tuple[Move, ...]) -> Iterable[tuple[Move, str]]:
        assert isinstance(self.puzzle, Exercise)
        attempt = self.puzzle.attempt(self.moves + line)
        nodes = recorded(self.puzzle.goal.start, attempt)[len(self.moves) :]
        comments = [node.note.comment for node in nodes] + [""] * (len(line) - len(nodes))
        return zip(line, comments, strict=True)

    def _answer(self, question: Question, action: str, gesture: Gesture) -> None:
        if action != "answer":
            raise GestureError(f"No card moves in this puzzle. {question.task}")
        name = text_in(gesture, "name")
        card = text_in(gesture, "card") if "card" in gesture and not question.choices else None
        if card is not None and card not in self._cards_seen_in(name):
            raise GestureError("That card does not show in that pile.")
        try:
            verdict = question.answer(name, card)
        except ValueError as error:
            raise GestureError(str(error)) from None
        self._conclude(verdict)
        if verdict.status == "solved":
            self.accepted = (name,) if question.choices else question.answers
        else:
            self.phase = "trying"  # nothing has moved, so there is nothing to take back
            self.refused.add(name)

    def _cards_seen_in(self, name: str) -> list[str]:
        if name not in (place.name for place in self.tree.rules.board.places):
            return []
        return [str(card) for card in self.puzzle.start.pile(name) if card.seen]

    def _hint(self) -> None:
        """The next hint, and after the last one the solution."""
        if self.phase in ("solved", "solution"):
            raise GestureError("There is nothing more to hint at.")
        if self.phase == "wrong":
            self._try_again()
        self.helped = True
        if self._hints is None:
            puzzle = self.puzzle
            self._hints = (
                puzzle.hints(self.moves) if isinstance(puzzle, Exercise) else puzzle.hints()
            )
        if not self.has_hint:
            self._show_solution()
            return
        self._hints_taken += 1
        heading = f"Hint {self._hints_taken} of {len(self._hints)}"
        lead = self.lead if self._hints is self.puzzle.written_hints else ""
        self._say("hint", heading, lead + "\n".join(self._hints[: self._hints_taken]))

    def _show_solution(self) -> None:
        self._restart()
        self.phase = "solution"
        self._report("missed")
        if isinstance(self.puzzle, Question):
            self.accepted = self.puzzle.answers
            self._say("plain", "The answer", self.puzzle.explanation)
        elif steps := self.puzzle.walkthrough():
            self.line = deque(steps)
            self._step()
        else:
            self._say("plain", "The solution", "No solution is known to this puzzle.")

    def _step(self) -> None:
        if not self.line:
            raise GestureError("There is no further move to show.")
        move, comment = self.line.popleft()
        self.tree.play([move])
        if self.phase == "solution":
            depth = self.tree.cursor.depth
            self._say("plain", f"Solution: move {depth} of {depth + len(self.line)}", comment)
        else:
            self._say("plain", "What follows" if self.line else "That is where it leads", comment)

    def _try_again(self) -> None:
        if self.phase == "wrong":
            self.tree.go_to(self._retry_from)
            self._resume()
        else:
            self._restart()

    def _restart(self) -> None:
        self.tree.go_to(self.tree.root)
        self.refused, self.accepted = set(), ()
        self._resume()

    def _resume(self) -> None:
        self.phase = "trying"
        self.line.clear()
        self._hints, self._hints_taken = None, 0
        self._say("", "", "")

    def _say(self, tone: messages.PuzzleTone, heading: str, words: str) -> None:
        self.tone, self.heading, self.words = tone, heading, words
        self.remarks += 1


_ABOUT_THE_THREES = ("shift-threes", "keep-keys", "last-match-first", "now-or-never", "stock")


def theme_title(theme: str) -> str:
    if theme in TIPS:
        return TIPS[theme].title.partition(": ")[2]
    return capitalised(theme if " " in theme else theme.replace("-", " "))


def _prose(words: str) -> messages.Prose:
    parts = comment_parts(words)
    return {
        "parts": [(p.text, "tip" if p.tip else "cards" if p.move else "") for p in parts],
        "spoken": aloud(plain(words)),
    }


def sitting_view(sitting: Sitting, previous: Node | None) -> messages.SittingView:
    """`previous` is the node that the page shows now, if it shows this sitting."""
    puzzle, tree = sitting.puzzle, sitting.tree
    table = table_view(tree, previous)
    is_solving = sitting.phase == "solution"
    over = is_solving or sitting.phase == "solved"
    choices = puzzle.choices if isinstance(puzzle, Question) else ()
    kind: messages.PuzzleKind = (
        "move" if isinstance(puzzle, Exercise) else "choose" if choices else "tap"
    )
    words, tip = sitting.words, None
    if over and not (is_solving and sitting.line):
        words, tip = _with_moral(words, puzzle.theme)
    tapped = sitting.accepted if kind == "tap" else ()
    lit, arrows = _pointing(sitting, kind, tapped)
    return {
        "variant": tree.rules.name,
        "kind": kind,
        "phase": sitting.phase,
        "piles": table["piles"]
        if kind == "move"
        else _still_piles(sitting, tappable=kind == "tap"),
        "order": table["order"],
        "moved": table["spoken"] if previous else "",
        "moves": tree.cursor.depth,
        "won": table["outcome"] == "won",
        "canFinish": sitting.is_whole_game and table["canFinish"],
        "title": showable(puzzle.title),
        "level": puzzle.level,
        "prompt": _prose(sitting.lead + puzzle.prompt),
        "room": _prose(_AT_THE_START + puzzle.prompt if kind == "move" else ""),
        "task": puzzle.task,
        "choices": [
            {**_prose(choice), "mark": _mark(sitting, str(number))}
            for number, choice in enumerate(choices, 1)
        ],
        "remark": sitting.remarks,
        "tone": sitting.tone,
        "heading": sitting.heading,
        "words": _prose(words),
        "tip": [*tip] if tip else [],
        "hasHint": sitting.has_hint,
        "toPlay": len(sitting.line),
        "stock": _stock(sitting, over),
        "lit": lit,
        "arrows": arrows,
        "litPiles": [name for name in tapped if not read_card(name)],
    }


def _with_moral(words: str, theme: str) -> tuple[str, Tip | None]:
    """The tip that ends the words is given in full below them, or else the theme's."""
    bare, name = without_label(words)
    if name in TIPS and bare:
        return bare, TIPS[name]
    tip = TIPS.get(theme)
    return words, tip and tip._replace(title=tip.title.replace("Mistake:", "A habit to avoid:"))


def _mark(sitting: Sitting, choice: str) -> Literal["", "right", "wrong"]:
    return "right" if choice in sitting.accepted else "wrong" if choice in sitting.refused else ""


def _still_piles(sitting: Sitting, *, tappable: bool) -> list[messages.PileView]:
    """With no word of where a card may go, which may be the very question."""
    piles = scene(sitting.puzzle.start, sitting.tree.slots)
    for pile in piles if tappable else ():
        for index, card in enumerate(pile["cards"]):
            if "face" in card and "covered" not in card:
                card["lift"] = index  # the keyboard stops at each such card
    return piles


def stock_matters(puzzle: Exercise | Question) -> bool:
    if isinstance(puzzle, Question) or puzzle.theme in _ABOUT_THE_THREES:
        return puzzle.theme in _ABOUT_THE_THREES
    goal = puzzle.goal
    is_open = puzzle.theme not in THEMES and not isinstance(goal, Play)  # it may be about anything
    moves = (step_of(child)[1] for child in goal.start.children)
    turns = isinstance(goal, Marked) and any(move.card is None for move in moves)
    return isinstance(goal, Win | Plan) or is_open or turns


def _stock(sitting: Sitting, over: bool) -> messages.StockView:
    """The viewer would answer a question on the threes, so there it waits until the end."""
    puzzle, tree = sitting.puzzle, sitting.tree
    is_due = over or isinstance(puzzle, Exercise)
    if is_due and stock_matters(puzzle) and stock_viewer.applies(tree.rules):
        return stock_viewer.for_page(tree.cursor.position)
    return _cards_in_reach(tree.cursor.position) if sitting.is_plan else {}


def _cards_in_reach(position: Position) -> messages.StockView:
    """The judge of a plan remembers the stock. At draw 1 its order makes no difference."""
    cards = [card for card in Stock.of(position).cards if card.seen]
    cards.sort(key=lambda card: (card.rank, card.red))
    halves = {"Stock and waste: Ace to 7": cards[: (low := sum(card.rank < 8 for card in cards))]}
    halves["Stock and waste: 8 to King"] = cards[low:]
    rows: list[messages.StockRow] = [
        {
            "title": title,
            "groups": [[symbol(card)] for card in half],
            "marks": {},
            "spoken": f"{title}: {listed([card.name for card in half])}.",
        }
        for title, half in halves.items()
        if half
    ]
    spoken = " ".join(row["spoken"] for row in rows)
    return {"rows": rows, "summary": "Drawing reaches them all.", "spoken": spoken} if rows else {}


def _pointing(sitting: Sitting, kind: str, tapped: tuple[str, ...]) -> Pointers:
    node = sitting.tree.cursor
    moves = cited(sitting.words)
    if not sitting.words and node is sitting.tree.root and kind != "tap":
        asked = cited(sitting.puzzle.prompt)
        # To light only some of the cards in question would seem to choose among them.
        moves = asked if all(any(pointers_at(node, [move])) for move in asked) else []
    moves += [Move(card, None) for card in map(read_card, tapped) if card]
    return pointers_at(node, moves)
