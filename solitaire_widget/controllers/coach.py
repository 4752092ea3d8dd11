"""The coach at the table: hints, remarks on mistakes, and playing on with commentary."""

from dataclasses import replace

from ..analysis.claims import Advice as Hint
from ..analysis.claims import Slip
from ..analysis.coach import advise, decide, mistake_in, planned_advice
from ..analysis.loading import sampler_class
from ..analysis.registry import has_slips, is_studied
from ..analysis.review.judging import is_overruled
from ..engine.moves import Move
from ..engine.position import Position, alike, awaits_a_card
from ..engine.tree import GameTree, Node
from ..records.comments import TIPS
from ..scheduler import Jobs, Steps, time_limit, until
from ..store.circumstances import EXCUSED, aids_of
from ..store.saved_games import saved_games
from ..views.words import capitalised, cards_and_score, in_words
from . import gestures
from .advice import Advice, arrow_for
from .gestures import Gesture, GestureError

_GLANCE_MS, _MS_A_LETTER = 1000, 45
_REMARK, _LOADING = "remark", "loading"
_SECONDS_TO_CONFIRM = 3
"""After that the tips have the last word, as while the expert is first being compiled."""
_STOP = ("Stop", "dismiss")


class Coach:
    """Coaches one game. What it says is about one position, and goes with that position."""

    follows_planner: bool = False
    """Whether hints, and the coach when it plays, follow the planner instead of the guide."""

    def __init__(self, tree: GameTree, jobs: Jobs) -> None:
        self._tree, self._jobs = tree, jobs
        self._about: Node = tree.cursor
        self._saying: Advice | None = None
        self._hint_step = 0
        self._better: Move | None = None
        self._remarked: set[str] = set()
        self._plan: dict[Position, Hint] = {}

    def advice(self) -> Advice | None:
        remark = job.result if (job := self._jobs.get(_REMARK)) else None
        return (self._saying or remark) if self._about is self._tree.cursor else None

    def follow(self) -> None:
        """Call after each change of the game."""
        if self._tree.cursor.depth < self._about.depth:
            self._remarked.clear()
        if self._tree.cursor is not self._about:
            self.dismiss()

    def dismiss(self) -> None:
        self._say(None)

    def _say(self, advice: Advice | None) -> None:
        self._about, self._saying = self._tree.cursor, advice
        self._hint_step, self._better = 0, None
        self._jobs.drop(_REMARK)

    def _advise(self, position: Position) -> Hint | None:
        if not self.follows_planner:
            return advise(position)
        if position not in self._plan:  # a plan is kept, so that hints see it through
            self._plan = planned_advice(position)
        return self._plan.get(position)

    def _is_planned(self, position: Position, move: Move) -> bool:
        hint = self._advise(position) if self.follows_planner else None
        return hint is not None and alike(position, hint.move, move)

    def hint(self) -> None:
        """Give the next of the three steps."""
        position, step = unfinished_position(self._tree), self._hint_step
        hint = self._advise(position)
        steps = _hint_steps(position, hint) if hint else [_nothing_left(self._tree)]
        self._say(steps[min(step, len(steps) - 1)])
        self._hint_step = step + 1

    def oversee(self, gesture: Gesture, *, auto_play: bool) -> None:
        """Make the player's move, and speak up at a mistake once a deeper look has confirmed it."""
        tree = self._tree
        with tree.changing():
            before, move = tree.cursor.position, gestures.chosen_move(tree, gesture)
            gestures.play(tree, move, auto_play=auto_play)
            if has_slips(tree.rules) and not self._jobs.get(_LOADING):
                self._jobs.start(_LOADING, sampler_class(tree.rules))
            slip = mistake_in(before, move)
            if slip and self._is_planned(before, move):
                excuse(tree, slip)
            elif slip and slip.case not in self._remarked and not is_excused(tree, slip):
                self._say(None)
                self._better = slip.better
                work = _remark(tree, before, move, slip, self._remarked)
                self._jobs.start(_REMARK, work, about=tree.cursor)

    def take_back(self) -> None:
        better = self._better
        if better is None or self.advice() is None:
            raise GestureError("The coach has no move to take back. Undo takes back any move.")
        with self._tree.changing():
            gestures.undo(self._tree)
            self._remarked.clear()
            position = self._tree.cursor.position
            text = f"Instead, {in_words(position, better)}."
            self._say(Advice(text, "good", arrows=arrow_for(position, better), follows_move=True))

    def watch(self) -> None:
        """Announce a move. The page asks for it after `wait`, so with no page nothing is played."""
        unfinished_position(self._tree)
        if not self._watched():
            self._say(self._commentary(None))
            saved_games().note_aid(self._tree, "watch")

    def play_on(self) -> None:
        """Play the move announced, unless the player has stepped in."""
        tree, said = self._tree, self._watched()
        if said is None:
            return
        with tree.changing():
            if tree.can_finish():
                gestures.finish(tree)
            elif hint := self._advise(tree.cursor.position):
                tree.play([hint.move])
            if tree.cursor.position.outcome != "won" and not awaits_a_card(tree.cursor.position):
                self._say(replace(self._commentary(said), follows_move=True))

    def pace(self) -> object:
        """For the page, whose answer can arrive before the advice does."""
        return (self.advice() or Advice()).for_page()

    def _commentary(self, last: Advice | None) -> Advice:
        position = self._tree.cursor.position
        if self._tree.can_finish():
            text, arrows = "Nothing is left to decide, so the coach plays the rest.", None
        elif hint := self._advise(position):
            text, arrows = hint.reason, arrow_for(position, hint.move)
        else:
            return _nothing_left(self._tree)
        unread = 0 if last and last.text == text else len(text)
        wait = _GLANCE_MS + _MS_A_LETTER * unread
        return Advice(text, "hint", _STOP, arrows=arrows or (), wait=wait)

    def _watched(self) -> Advice | None:
        advice = self.advice()
        return advice if advice and advice.wait else None


def unfinished_position(tree: GameTree) -> Position:
    if tree.cursor.position.outcome == "won":
        raise GestureError("You have won already.")
    return tree.cursor.position


def excuse(tree: GameTree, slip: Slip) -> None:
    """The expert or a hint spoke for this move, so nothing holds it against the player."""
    saved_games().note_aid(tree, EXCUSED + slip.case)


def is_excused(tree: GameTree, slip: Slip) -> bool:
    return EXCUSED + slip.case in aids_of(tree)


def _remark(
    tree: GameTree, before: Position, move: Move, slip: Slip, remarked: set[str]
) -> Steps[Advice | None]:
    if (yield from until(time_limit(_SECONDS_TO_CONFIRM), is_overruled(before, move, slip))):
        excuse(tree, slip)
        return None
    remarked.add(slip.case)
    saved_games().note_aid(tree, "coach")
    text = f"{TIPS[slip.mistake].title}. {slip.reason}"
    return Advice(text, "bad", ("Take it back", "take-back"), follows_move=True)


def dead_end(tree: GameTree) -> Advice | None:
    """Said unasked, since a game that is not stuck gives no other sign that it is over."""
    position = tree.cursor.position
    is_over = position.outcome == "playing" and is_studied(tree.rules) and not decide(position)
    return replace(_nothing_left(tree), follows_move=True) if is_over else None


def _hint_steps(position: Position, hint: Hint) -> list[Advice]:
    move, arrows = f"{capitalised(in_words(position, hint.move))}.", arrow_for(position, hint.move)
    return [
        Advice(hint.look, "hint", ("Which move?", "hint"), piles=hint.piles),
        Advice(move, "hint", ("Why?", "hint"), arrows=arrows),
        Advice(f"{hint.reason} {TIPS[hint.tip].title}.", "hint", arrows=arrows),
    ]


def _nothing_left(tree: GameTree) -> Advice:
    position = tree.cursor.position
    offer = None if tree.cursor is tree.root else ("Review", "review")
    if position.rules.aims_at_cards:
        text = f"The coach finds no more cards to put up. {cards_and_score(tree.cursor)}"
        return Advice(text, "unsure", offer)
    if position.outcome == "stuck":
        return Advice(f"Nothing useful is left. {position.rules.stuck_advice}", "bad", offer)
    text = (
        "The coach has run out of moves. The game is not stuck, since cards can still move, "
        "but it finds none that leads anywhere new."
    )
    return Advice(text, "unsure", offer)
