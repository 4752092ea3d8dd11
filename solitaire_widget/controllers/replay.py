"""A replay: the page steps through it alone, and all that needs the rules is decided here."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

from ..analysis.registry import study_of
from ..analysis.review.earlier import players_own
from ..engine.game import Game
from ..engine.moves import read_moves, write_moves
from ..engine.position import Position
from ..engine.tree import GameTree, Node, Note
from ..export import replay_page
from ..records import dumps, file_name
from ..records.comments import move_symbols
from ..scheduler import Throttle
from ..store.notes import Edit, Notes, copies_of, moves_to
from ..store.saved_games import saved_games
from ..views.frames import film, number_nodes, picture_of
from ..views.messages import AnalysisView, TextFile
from ..views.passage import Moment, Passage
from ..views.replay_messages import ReplayView, ReviewView
from ..views.words import counted
from . import gestures
from .analysis_panel import ANALYSE, PLAY_PLAN, AnalysisPanel, Finding, analysed_in_replays
from .base import CardController, action
from .gestures import Gesture, GestureError, text_in
from .practice import (
    IN_PLAY,
    Mode,
    Practice,
    before_a_new_card,
    feedback,
    short_of_new_cards,
    start_judging,
    where_to_guess,
)

_REMOVED = "The line is removed."


class ReplayController(CardController):
    """Shows the game of `notes`, or a `copy` of it such as a review's, and edits both.

    The place in it is `step`, on the line that begins at frame `_line`. Either side may move that.
    """

    settable = ("step", "_line", "xray", "guess")

    def __init__(
        self,
        notes: Notes,
        start: Moment = None,
        end: Moment = None,
        *,
        copy: Game | None = None,
        review: ReviewView | None = None,
        in_play: bool = False,
    ) -> None:
        super().__init__()
        self.game, self._notes, self._review = copy or notes.game, notes, review
        self._tree = self.game.tree
        self._in_play = self._tree if in_play else None
        if copy:
            notes.copy_lines_to(self._tree)
        self.passage = Passage(self._tree, start, end)
        self._numbers: dict[Node, int] = {}
        self._nodes: list[Node] = []
        self._questions: dict[Node, list[Node]] = {}
        self._filmed: object = None
        self._practice: Practice | None = None
        self._answered: list[Node] = []
        self._remark: tuple[Node | None, str] = None, ""
        self._removed: list[Edit] = []
        self._is_acting = False
        self.on_edit: Callable[[GameTree, Position], None] | None = None
        """Given by a table, where a position can be set up."""
        self._refresher = Throttle(self.refresh)
        self._panel = AnalysisPanel(self.jobs, self._count_analysis)
        step = review["opening"] if review else self.passage.line[0].depth
        self.publish(step=step, _line=0, xray=False, guess=False)
        self.refresh()
        self._tree.watch(self._follow_edits)

    def locked(self) -> AbstractContextManager[object]:
        return self._tree.lock

    def line(self, first: int) -> list[Node]:
        """The positions along the line that begins at this frame."""
        if not 0 < first < len(self._nodes):
            return self.passage.line
        return self._nodes[first].main_line()[-1].path()[self.passage.line[0].depth :]

    @property
    def node(self) -> Node:
        line = self.line(self.shown["_line"])
        return line[max(0, min(self.shown["step"] - line[0].depth, len(line) - 1))]

    def set(self, name: str, value: Any) -> None:
        self.shown[name] = value
        node, practice = self.node, self._practice
        if name == "guess":
            self._answered.clear()
            self._remark = node, where_to_guess(node, self._questions) if value else ""
        if practice and (practice.node is not node or (name, practice.mode) == ("guess", "guess")):
            self._end_practice(node)
        elif name in ("step", "_line") and not (self._remark[0] or self.shown["guess"]):
            self.publish(_analysis=self._analyse(node))
            return  # the page has all else that it needs
        self.refresh()

    def picture(self) -> str:
        answers = self._questions.get(self.node, []) if self.shown["guess"] else []
        return picture_of(self.passage, self.node, self._review, answers)

    def web_page(self) -> str:
        return replay_page(self.passage, self._review, xray=self.shown["xray"])

    def close(self) -> None:
        super().close()
        self._tree.unwatch(self._follow_edits)

    # Gestures

    def act(self, name: str, gesture: Gesture) -> object:
        """One that changes anything returns the position to show next."""
        self._is_acting = True
        try:
            result = super().act(name, gesture)
        finally:
            self._is_acting = False
        if not isinstance(result, Node):
            return result
        self._publish(result)
        return None

    @action("ping")
    def _ping(self, _gesture: Gesture) -> None:
        """The page learns from the answer that Python is there."""

    @action("xray")
    def _switch_xray(self, _gesture: Gesture) -> None:
        if self._in_play:
            raise GestureError(IN_PLAY)
        self.publish(xray=not self.shown["xray"])
        self.refresh()

    @action("try", "retry")
    def _start_practice(self, gesture: Gesture) -> Node:
        node = self._node_in(gesture)
        mode: Mode = "try" if gesture["action"] == "try" else "retry"
        if mode == "retry":
            study_of(self._tree.rules, "retry")
            if self._in_play:
                raise GestureError(f"A retry asks the solver. {IN_PLAY}")
            if node.position.outcome == "won":
                raise GestureError("The game is won here. Go back to the move to retry.")
        self._end_practice(node)
        self._practice, self._remark = Practice(self._tree, node, mode), (None, "")
        return node

    @action(*gestures.PLAYING, on_position=True)
    def _play(self, gesture: Gesture) -> Node:
        practice = self._practising()
        if practice.mode == "guess":
            right, words = practice.judge(gesture, self._questions.get(practice.node, []))
            self._remark = practice.node, words
            return self._pass_question(right, words) if right else practice.node
        practice.play(gesture, self._in_play)
        if practice.mode == "retry":
            self._save_retry(practice)
        return practice.node

    @action(ANALYSE)
    def _switch_analysis(self, _gesture: Gesture) -> None:
        self._panel.switch(self._tree.rules)
        self.publish(_analysis=self._analyse(self.node))

    @action(PLAY_PLAN, on_position=True)
    def _play_plan(self, gesture: Gesture) -> Node:
        practice = self._practice or Practice(self._tree, self.node, "try")
        moves = self._panel.moves_in(gesture, practice.tree.cursor.position)
        moves = tuple(short_of_new_cards(practice, moves, self._in_play))
        gestures.play_plan(practice.tree, moves)
        self._practice, self._remark = practice, (None, "")
        if practice.mode == "retry":
            self._save_retry(practice)
        return practice.node

    @action("edit")
    def _set_up(self, gesture: Gesture) -> None:
        if self.on_edit is None:
            raise GestureError("A position is set up at a table.")
        node = self._practice.tree.cursor if self._practice else self._node_in(gesture)
        self.on_edit(self._notes.game.tree, node.position)

    @action("show-move")
    def _show_move(self, gesture: Gesture) -> Node:
        if not (answers := self._questions.get(self._node_in(gesture))):
            raise GestureError("There is no move to guess here.")
        return self._pass_question(answers[0], "")

    @action("return")
    def _return(self, _gesture: Gesture) -> Node:
        return self._end_practice(None) or self.node

    @action("keep", on_position=True)
    def _keep(self, _gesture: Gesture) -> Node:
        practice = self._practising()
        if not (moves := practice.moves()):
            raise GestureError("Play a move first; then it can be kept.")
        is_known = practice.node.follow(moves).depth == practice.node.depth + len(moves)
        last = self._edit(Edit(_after(practice.node, write_moves(moves))))
        kept = "Kept as a line of its own. The game itself is as it was."
        self._remark = last, "The replay has this line already." if is_known else kept
        self._practice = None
        return self._bring_into_view(practice.node, last)

    @action("annotate")
    def _annotate(self, gesture: Gesture) -> Node:
        """The move may be the last of some that were `tried`, which are then kept."""
        node, tried = self._node_in(gesture), text_in(gesture, "tried")
        comment, mark = text_in(gesture, "comment"), text_in(gesture, "mark")
        if tried and self._in_play:  # the page may name any moves
            trial = Practice(self._tree, node, "try")
            for move in read_moves(tried):
                trial.play({"action": "move", "text": str(move)}, self._in_play)
        old_mark = "" if tried else node.note.mark
        replaces = "" if tried else self._own_comment(node)
        edit = Edit(_after(node, tried), replaces, comment, None if mark == old_mark else mark)
        try:
            Note(comment, mark)  # a bad note is refused before any line is kept
            last = self._bring_into_view(node, self._edit(edit))
        except ValueError as error:
            raise GestureError(str(error)) from None
        if practice := self._practice:
            practice.added.clear()  # Undo must not take the note away
            if tried and (practice.node, write_moves(practice.moves())) == (node, tried):
                self._practice, self._remark = None, (last, "Kept the line, with your note.")
                return last
        return self.node

    @action("remove")
    def _remove(self, gesture: Gesture) -> Node:
        node = self._node_in(gesture)
        first = next((step for step in node.path()[::-1] if step.is_kept), None)
        if not (first and first.parent and self._tree.can_remove(first)):
            raise GestureError("Only a kept line can be removed, and not one that is being played.")
        if not self.passage.begins_line(first):
            raise GestureError("This passage runs along that line. Remove it in the whole replay.")
        self._removed, self._practice = list(copies_of(first)), None
        self._edit(Edit(moves_to(first), removes=True))
        self._remark = first.parent, _REMOVED
        return first.parent

    @action("put-back")
    def _put_back(self, _gesture: Gesture) -> Node:
        if self._remark[1] != _REMOVED:
            raise GestureError("No line has just been removed.")
        first, *_ = map(self._edit, self._removed)
        return first

    @action("save-in-file")
    def _save_in_file(self, _gesture: Gesture) -> Node:
        self._notes.save_in_file()
        self._remark = self.node, "Your notes are now in the file."
        return self.node

    @action("download")
    def _download(self, gesture: Gesture) -> TextFile:
        if text_in(gesture, "kind") == "page":
            return {"name": file_name(self.game, ".html"), "text": self.web_page()}
        return {"name": file_name(self.game), "text": dumps(self.game)}

    def _node_in(self, gesture: Gesture) -> Node:
        number = gesture.get("at")
        node = (
            self._nodes[number] if type(number) is int and 0 <= number < len(self._nodes) else None
        )
        if node is None or self._tree.root.follow(node.moves()) is not node:
            raise GestureError("The replay has no such position.")
        return node

    def _own_comment(self, node: Node) -> str:
        """What Annotate edits. The game of a review may be an earlier review."""
        comment = self._notes.comment_on(node)
        return players_own(Note(comment)).comment if self._review else comment

    def _practising(self) -> Practice:
        if self._practice is None:
            raise GestureError("No card can be moved now. Try it from here lets you play on.")
        return self._practice

    def _pass_question(self, answer: Node, praise: str) -> Node:
        self._answered += answer.path()[-2:-1]
        self._practice, self._remark = None, (answer, praise)
        return answer

    def _edit(self, edit: Edit) -> Node:
        node = self._notes.edit(edit)
        return node if self.game is self._notes.game else edit.make_in(self._tree)

    def _save_retry(self, retry: Practice) -> None:
        """Each move is kept at once, so that no way of leaving can lose it."""
        moves = retry.moves()
        known = self._notes.game.tree.root.follow(retry.node.moves() + moves)
        if undone := [node for node in retry.added if node.depth > known.depth]:
            del retry.added[-len(undone) :]
            self._edit(Edit(moves_to(undone[0]), removes=True))
        if known.depth < retry.node.depth + len(moves):
            last = self._edit(Edit(_after(retry.node, write_moves(moves))))
            retry.added += last.path()[known.depth + 1 :]

    def _end_practice(self, next_shown: Node | None) -> Node | None:
        """Returns the end of a retry, which is shown next unless another position is."""
        practice, self._practice = self._practice, None
        if not (practice and practice.mode == "retry" and (moves := practice.moves())):
            return None
        last = self._bring_into_view(practice.node, practice.node.follow(moves))
        kept = f"Your retry of {counted(len(moves), 'move')} is kept in the list of moves."
        self._remark = next_shown or last, kept
        return last

    def _bring_into_view(self, start: Node, last: Node) -> Node:
        self.passage.take_in(last.path()[start.depth + 1 :])
        return last

    def _count_analysis(self, _finding: Finding) -> None:
        """It helps a game that is waiting to go on. One that is over stays as it was played."""
        analysed_in_replays.add(self._notes.game.tree)
        if self._in_play and self.game.outcome == "playing":
            saved_games().note_aid(self._in_play, "expert")

    def _analyse(self, node: Node) -> AnalysisView:
        """Of the cards on show, unless a plan might run into a move that is still to be guessed."""
        if self._panel.is_open:
            here = self._practice.tree.cursor if self._practice else node
            tried = write_moves(self._practice.moves()) if self._practice else ""
            spoils = self.shown["guess"] and any(map(self._is_asked, before_a_new_card(node)))
            place = f"{self._numbers.get(node)} {tried}"
            self._panel.follow(None if spoils else here.position, place)
        return self._panel.view()

    def _is_asked(self, node: Node) -> bool:
        return self.shown["guess"] and node in self._questions and node not in self._answered

    # What the page is told

    def _follow_edits(self) -> None:
        self.passage.catch_up()
        if self.has_page and not self._is_acting and self._filmed != self._to_film():
            self._refresher.request()

    def _to_film(self) -> object:
        return self._tree.edits, self.passage.line[-1], self.shown["xray"]

    def follow_jobs(self) -> None:
        with self.locked():
            told = feedback(self._practice, self.jobs)
            self.publish(_feedback=told, _analysis=self._panel.view())

    def refresh(self) -> None:
        with self.locked():
            self._publish(self.node)

    def _publish(self, node: Node) -> None:
        """All at once, so that the page never shows a mixture."""
        values: dict[str, object] = {}
        xray, practice = self.shown["xray"], self._practice
        if self._filmed != self._to_film() and not (practice and practice.added):
            self._nodes = list(number_nodes(self.passage, self._numbers))
            own = None if self.game is self._notes.game else self._own_comment
            values["_film"] = filmed = film(
                self.passage, self._numbers, self._review, own, xray=xray
            )
            opening = self.passage.line[0].note
            if not (self.passage.line[0].parent or players_own(opening) == opening):
                filmed["frames"][0]["foretells"] = True  # it has the headline of a saved review
            self._filmed, self._questions = self._to_film(), self.passage.questions()
        node = self._tree.root.follow(node.moves())  # another replay may have removed its line
        node = node if node in self._numbers else self.passage.line[0]
        if node is not self.node:
            values |= {"step": node.depth, "_line": self._numbers[self.passage.line_of(node)]}
        if practice is None or practice.node is not node:
            asks = self._is_asked(node)
            self._practice = practice = Practice(self._tree, node, "guess") if asks else None
        if self._remark[0] is not node:
            self._remark = None, ""
        start_judging(practice, self.jobs)
        self.version += 1
        at = self._numbers[node]
        view: ReplayView = {
            "version": self.version,
            "practice": practice.view(at, xray=xray) if practice else None,
            "xray": xray,
            "answered": [self._numbers[each] for each in self._answered],
            "remark": self._remark[1],
            "remarkAt": at,
            "canPutBack": self._remark[1] == _REMOVED,
            "whereabouts": self._notes.whereabouts(),
            "file": self._notes.file_without_them(),
        }
        values["_analysis"] = self._analyse(node)
        self.publish(**values, _view=view, _feedback=feedback(practice, self.jobs))


def _after(node: Node, tried: str) -> str:
    return f"{moves_to(node)} {tried}"


def both_ways(notes: Notes) -> list[ReplayController]:
    """A replay of each side of the game's first fork. Kept lines count only if it has no other."""
    game, ways = notes.game, []
    forks = [node.children for node in game.tree.root.main_line() if len(node.children) > 1]
    if not forks:
        raise ValueError(
            "This game has only one line of play. Add an alternative, "
            "as in '9c-Td (9s-Td)', to see the two side by side."
        )
    fork = min(forks, key=lambda children: children[1].is_kept)
    for label, first in zip(("One way", "The other way"), fork, strict=False):
        line = first.main_line()[-1].path()
        copy = Game(game.variant, game.deal, moves=line[-1].moves())
        move = move_symbols(first.moves()[-1], game.tree.rules.draw_verb)
        copy.headers.update(game.headers, Title=f"{label}: {move}")
        for new, old in zip(copy.tree.cursor.path(), line, strict=True):
            new.note = Note(old.note.comment, old.note.mark)
        ways.append(ReplayController(notes, first.depth, copy=copy))
    return ways
