"""What a player's gestures do to a game."""

import re
from base64 import b64decode
from collections.abc import Callable, Mapping, Sequence

from ..engine import referee
from ..engine.cards import Card, read_card
from ..engine.deals import pile_words
from ..engine.errors import IllegalMoveError, RecordError, quoted
from ..engine.game import Game
from ..engine.moves import DRAW, Move, move_words, read_word
from ..engine.position import awaits_a_card, place_of
from ..engine.tree import GameTree
from ..records import loads
from ..store.hand_in import is_hand_in

Gesture = Mapping[str, object]
_HALF_CHARACTER = re.compile(r"[\ud800-\udfff]")
_LONGEST_TYPED, _LONGEST_CARDS = 100, 300


class GestureError(ValueError):
    """A message from the page that cannot be acted on. The player is shown why."""


class StaleGestureError(GestureError):
    """A gesture made on a position that is no longer on the table."""


def text_in(gesture: Gesture, key: str) -> str:
    value = gesture.get(key)
    if not isinstance(value, str):
        raise GestureError(f"The table's message has no text for {key!r}.")
    if not is_text(value):
        raise GestureError("That text has a broken character in it.")
    return value


def number_in(gesture: Gesture, key: str) -> int:
    value = gesture.get(key)
    if type(value) is not int or not 0 <= value < 2**53:
        raise GestureError(f"The table's message has no number for {key!r}.")
    return value


def is_text(value: object) -> bool:
    """JavaScript can send half a character, which the kernel could not send back."""
    return isinstance(value, str) and not _HALF_CHARACTER.search(value)


def _card_in(gesture: Gesture) -> Card:
    card = read_card(text_in(gesture, "card"))
    if card is None:
        raise GestureError(f"{quoted(gesture['card'])} is not a card.")
    return card


def card_words_in(gesture: Gesture) -> list[str]:
    text = text_in(gesture, "text")
    if len(text) > _LONGEST_CARDS or not (words := pile_words(text)):
        raise GestureError("Type a card, such as 7s or 10h, or a few with spaces between them.")
    return words


def _typed_move(text: str) -> Move:
    """One move in the notation. A space will do for its dash."""
    if len(text) > _LONGEST_TYPED:
        raise GestureError("That is too long for a move. Type one, such as 7s-8h.")
    words = move_words(text)
    if len(words) == 2 and read_card(words[0]) and words[1].lower() not in ("d", "r"):
        words = ["-".join(words)]
    moves = [move for word in words for move in read_word(word)]
    if len(moves) != 1:
        raise GestureError("Type one move at a time, such as 7s-8h, Ah-f or d.")
    return moves[0]


def chosen_move(tree: GameTree, gesture: Gesture) -> Move:
    """The move that a 'move' gesture asks for: typed, of the stock, to a pile, or obvious."""
    position = tree.cursor.position
    if "text" in gesture:
        return referee.make(position, _typed_move(text_in(gesture, "text")))[0]
    if "card" not in gesture:
        return referee.stock_move(position) or DRAW
    if "to" not in gesture:
        return referee.obvious_move(tree.rules, position.piles, _card_in(gesture))
    return Move(_card_in(gesture), text_in(gesture, "to"))


def play(tree: GameTree, move: Move, *, auto_play: bool) -> None:
    before = tree.cursor.position
    tree.play([move])
    if move.card and place_of(before, move.card).alias:
        return  # a card taken down from a foundation must not bounce straight back
    if auto_play:
        play_safe_moves(tree)


def play_plan(tree: GameTree, moves: Sequence[Move], *, auto_play: bool = False) -> None:
    """As one change of the game, which one Undo takes back."""
    with tree.changing():
        tree.play(moves[:1])
        tree.play(moves[1:], automatic=True)
        if auto_play:
            play_safe_moves(tree)


def play_safe_moves(tree: GameTree) -> None:
    while not awaits_a_card(at := tree.cursor.position) and (safe := tree.rules.safe_move(at)):
        tree.play([safe], automatic=True)


def finish(tree: GameTree) -> None:
    if not tree.can_finish():
        raise IllegalMoveError("There is still something to decide, so the game cannot finish yet.")
    start = tree.cursor
    while not tree.rules.is_won(tree.cursor.position.piles):
        move = tree.rules.finishing_move(tree.cursor.position)
        tree.play([move], automatic=tree.cursor is not start)


def undo(tree: GameTree) -> None:
    """Take back the player's last move, with the automatic ones that followed it."""
    if tree.cursor is tree.root:
        raise IllegalMoveError("There is no move to undo.")
    while tree.cursor.automatic:
        tree.undo()
    tree.undo()


def redo(tree: GameTree) -> None:
    if not tree.redo():
        raise IllegalMoveError("There is no move to redo.")
    while (node := tree.next_node()) and node.automatic:
        tree.redo()


_COMMANDS: dict[str, Callable[[GameTree], object]] = {
    "finish": finish,
    "undo": undo,
    "redo": redo,
    "restart": lambda tree: tree.go_to(tree.root),
}
PLAYING = ("move", *_COMMANDS)


def perform(tree: GameTree, action: str, gesture: Gesture, *, auto_play: bool = False) -> None:
    """Do what a gesture asks, as one change of the game."""
    with tree.changing():
        if action == "move":
            play(tree, chosen_move(tree, gesture), auto_play=auto_play)
        elif action in _COMMANDS:
            _COMMANDS[action](tree)
        else:
            raise GestureError(f"There is no action {quoted(action)} here.")


def bytes_in(gesture: Gesture) -> bytes:
    encoded = text_in(gesture, "base64")
    try:
        return b64decode(encoded, validate=True)
    except ValueError:
        raise GestureError("The file did not arrive whole. Please open it again.") from None


def record_in(gesture: Gesture, variant: str) -> Game:
    data = bytes_in(gesture)
    if is_hand_in(data):
        raise GestureError(
            "That file holds all of a learner's work. Restore it on the course page."
        )
    try:
        return loads(data, variant=variant)
    except RecordError:
        return loads(data)  # it may be of another game
