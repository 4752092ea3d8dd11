"""The deals and puzzles that a teacher sets, and what a table allows on a deal that is set."""

from typing import Any, NamedTuple

from ..analysis.coach import decide
from ..analysis.registry import is_studied
from ..engine.deals import read_deal
from ..engine.errors import DealError, RecordError
from ..engine.rules import UNDO_OR_DEAL
from ..engine.tree import GameTree, Node
from ..engine.variants import rules_named
from ..records.comments import showable
from ..store.circumstances import HELP, RECORD, REVIEWED, UNDO, WON, aids_of
from ..store.saved_games import saved_games
from .gestures import GestureError

FIELDS = {
    "title": str,
    "summary": str,
    "game": str,
    "deals": list[int],
    "puzzles": list[str],
    "help": bool,
    "undo": bool,
}
MOST_DEALS = 50
_ALLOWED = {
    (True, True): "Help and Undo are allowed.",
    (True, False): "Help is allowed, but Undo is not.",
    (False, True): "Undo is allowed, but help is not.",
    (False, False): "No help, and no Undo.",
}
_HELPING = ("hint", "watch", "play-on", "can-win", "show-win", "analyse", "play-plan", "edit")
_UNDOING = ("undo", "restart", "take-back")
_REVIEWING = ("review", "replay")
_PLAYING = ("move", "finish", "redo", *_UNDOING)


class Assignment(NamedTuple):
    title: str
    summary: str = ""
    deals: tuple[tuple[str, int], ...] = ()
    """Each is a game and a number."""
    puzzles: tuple[str, ...] = ()
    help: bool = True
    undo: bool = True

    @property
    def allowed(self) -> str:
        return _ALLOWED[self.help, self.undo]

    def sets(self, tree: GameTree) -> bool:
        return (tree.rules.name, tree.deal.number) in self.deals

    def broken_by(self, tree: GameTree) -> str:
        """Why a game on one of its deals does not count, or ""."""
        aids = aids_of(tree)
        if RECORD in aids:
            return "played on from a record"
        if not self.help and aids & HELP:
            return "played with help"
        return "played with Undo" if not self.undo and UNDO in aids else ""

    def refusals(self, tree: GameTree) -> dict[str, str]:
        """Each gesture that the game's table must refuse now, with the reason."""
        aids, refused = aids_of(tree), dict[str, str]()
        if WON in aids:
            return refused
        if not self.undo:
            refused |= dict.fromkeys(_UNDOING, f"“{self.title}” sets this deal without Undo.")
        if self.help:
            return refused
        without = f"“{self.title}” sets this deal without help"
        if REVIEWED in aids:
            over = f"{without}, and you have gone over it, so your try has ended."
            return refused | dict.fromkeys((*_PLAYING, *_HELPING), over)
        refused |= dict.fromkeys(_HELPING, f"{without}.")
        if not is_over(tree.cursor):
            refused |= dict.fromkeys(
                _REVIEWING, f"{without}. You can go over it once it has ended."
            )
        return refused

    def admit(self, tree: GameTree, action: str) -> None:
        """Raises GestureError."""
        if reason := self.refusals(tree).get(action):
            raise GestureError(showable(reason))

    def note_review(self, tree: GameTree) -> None:
        if not self.help:
            saved_games().note_aid(tree, REVIEWED)

    def at_the_start(self, tree: GameTree) -> str:
        if WON in aids_of(tree):
            return showable(f"You have won this deal for “{self.title}”.")
        return showable(f"This deal is for “{self.title}”. {self.allowed}")

    def at_a_win(self) -> str:
        return showable(f"You won. The course page has the rest of “{self.title}”, and Hand in.")

    def at_the_end(self, tree: GameTree, said: str) -> str:
        """What the table says of a game that is lost, made true of this assignment."""
        said = said or f"Stuck. {tree.rules.stuck_advice}"
        if REVIEWED in aids_of(tree) or not self.undo:
            return said.replace(UNDO_OR_DEAL, "That ends your try at this deal.")
        return said if self.help else f"{said} A review or replay ends your try at this deal."


def is_over(node: Node) -> bool:
    position = node.position
    return position.outcome != "playing" or (is_studied(position.rules) and not decide(position))


def end_of(tree: GameTree) -> Node:
    """Where a game got to: its win, or else the end of the line that stands."""
    return tree.first_win() or tree.cursor.main_line()[-1]


def assignments_from(entries: list[dict[str, Any]]) -> list[Assignment]:
    """From entries whose fields are of the right kinds. Raises RecordError."""
    found: list[Assignment] = []
    for number, entry in enumerate(entries, 1):
        owner, numbers = f"Assignment {number}", entry.get("deals", [])
        if not entry.get("title", "").strip() or not (numbers or entry.get("puzzles")):
            raise RecordError(f"{owner} needs a title, and deals or puzzles.")
        if numbers and "game" not in entry:
            raise RecordError(f'{owner} needs the game of its deals, as in game = "klondike-1".')
        if len(numbers) > MOST_DEALS:
            raise RecordError(f"{owner} has more than {MOST_DEALS} deals.")
        try:
            variant = rules_named(entry["game"]).name if "game" in entry else ""
            deals = [(variant, read_deal(n).number) for n in dict.fromkeys(numbers)]
        except DealError as error:
            raise RecordError(f"{owner}: {error}") from None
        for other in found:
            if other.title == entry["title"]:
                raise RecordError(f"{owner} has the title of an earlier one.")
            if twice := [n for game, n in deals if (game, n) in other.deals]:
                raise RecordError(
                    f"{owner} sets deal {twice[0]} again. A deal can count only once."
                )
        fields = {name: value for name, value in entry.items() if name != "game"}
        fields |= {"deals": tuple(deals), "puzzles": tuple(entry.get("puzzles", ()))}
        found.append(Assignment(**fields))
    return found
