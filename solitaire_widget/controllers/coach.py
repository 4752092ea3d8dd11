"""The coach at the table: hints, remarks on mistakes, and playing on with commentary."""

from dataclasses import replace

from ..analysis.claims import Advice as Hint
from ..analysis.coach import advise, mistake_in
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.tree import GameTree, Node
from ..records.comments import TIPS
from ..store.saved_games import saved_games
from ..views.words import capitalised, in_words
from . import gestures
from .advice import Advice, arrow_for
from .gestures import Gesture, GestureError

_GLANCE_MS, _MS_A_LETTER = 1000, 45
_STOP = ("Stop", "dismiss")


class Coach:
    """Coaches one game. What it says is about one position, and goes with that position."""

    def __init__(self, tree: GameTree) -> None:
        self._tree = tree
        self._about: Node = tree.cursor
        self._saying: Advice | None = None
        self._hint_step = 0
        self._better: Move | None = None
        self._remarked: set[object] = set()

    def advice(self) -> Advice | None:
        return self._saying if self._about is self._tree.cursor else None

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

    def hint(self) -> None:
        """Give the next of the three steps."""
        position, step = unfinished_position(self._tree), self._hint_step
        hint = advise(position)
        steps = _hint_steps(position, hint) if hint else [_nothing_left(position)]
        self._say(steps[min(step, len(steps) - 1)])
        self._hint_step = step + 1

    def oversee(self, gesture: Gesture, expert: Advice | None, *, auto_play: bool) -> None:
        """Make the player's move, and speak up at a mistake, unless the expert advised it."""
        tree = self._tree
        with tree.changing():
            before, move = tree.cursor.position, gestures.chosen_move(tree, gesture)
            gestures.play(tree, move, auto_play=auto_play)
            if expert and expert.arrows and expert.arrows == arrow_for(before, move):
                return
            slip = mistake_in(before, move)
            # Each further draw past the same better move is the same remark.
            if slip is None or (remark := (slip.mistake, slip.better, move.card)) in self._remarked:
                return
            self._remarked.add(remark)
            text = f"{TIPS[slip.mistake].title}. {slip.reason}"
            self._say(Advice(text, "bad", ("Take it back", "take-back"), follows_move=True))
            self._better = slip.better
            saved_games().note_aid(tree, "coach")

    def take_back(self) -> None:
        better = self._better
        if better is None:
            raise GestureError("The coach has no move to take back. Undo takes back any move.")
        with self._tree.changing():
            gestures.undo(self._tree)
            self._remarked.clear()
            position = self._tree.cursor.position
            text = f"Instead, {in_words(position, better)}."
            self._say(Advice(text, "good", arrows=arrow_for(position, better), follows_move=True))

    def watch(self) -> None:
        """Announce a move. The page asks for it after `wait`, so with no page nothing is played."""
        position = unfinished_position(self._tree)
        if not self._watched():
            self._say(_commentary(position, None))
            saved_games().note_aid(self._tree, "watch")

    def play_on(self) -> None:
        """Play the move announced, unless the player has stepped in."""
        tree, said = self._tree, self._watched()
        if said is None:
            return
        with tree.changing():
            if tree.rules.can_finish(tree.cursor.position):
                gestures.finish(tree)
            elif hint := advise(tree.cursor.position):
                tree.play([hint.move])
            if tree.cursor.position.outcome != "won":
                self._say(replace(_commentary(tree.cursor.position, said), follows_move=True))

    def pace(self) -> object:
        """For the page, whose answer can arrive before the advice does."""
        return (self.advice() or Advice()).for_page()

    def _watched(self) -> Advice | None:
        advice = self.advice()
        return advice if advice and advice.wait else None


def unfinished_position(tree: GameTree) -> Position:
    if tree.cursor.position.outcome == "won":
        raise GestureError("You have won already.")
    return tree.cursor.position


def _hint_steps(position: Position, hint: Hint) -> list[Advice]:
    move, arrows = f"{capitalised(in_words(position, hint.move))}.", arrow_for(position, hint.move)
    return [
        Advice(hint.look, "hint", ("Which move?", "hint"), piles=hint.piles),
        Advice(move, "hint", ("Why?", "hint"), arrows=arrows),
        Advice(f"{hint.reason} {TIPS[hint.tip].title}.", "hint", arrows=arrows),
    ]


def _nothing_left(position: Position) -> Advice:
    advice = "Undo to try another line, or start a new deal."
    if position.outcome == "stuck":
        return Advice(f"Nothing useful is left. {position.rules.stuck_advice}", "bad")
    return Advice(f"The coach finds nothing useful left. {advice}", "unsure")


def _commentary(position: Position, last: Advice | None) -> Advice:
    if position.rules.can_finish(position):
        text, arrows = "Nothing is left to decide, so the coach plays the rest.", None
    elif hint := advise(position):
        text, arrows = hint.reason, arrow_for(position, hint.move)
    else:
        return _nothing_left(position)
    unread = 0 if last and last.text == text else len(text)
    return Advice(text, "hint", _STOP, arrows=arrows or (), wait=_GLANCE_MS + _MS_A_LETTER * unread)
