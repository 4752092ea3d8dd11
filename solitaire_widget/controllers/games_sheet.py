"""What the table's Games sheet asks of Python."""

from __future__ import annotations

from base64 import b64decode
from collections.abc import Callable

from ..engine.errors import RecordError
from ..engine.game import Game
from ..export.web_page import replay_package
from ..records import dumps, file_name, loads
from ..store.aids import RECORD, aids_of
from ..store.saved_games import saved_games
from .dealer import deal_of_the_day
from .gestures import Gesture, GestureError, text_in
from .history import entries
from .resuming import resumed
from .statistics import statistics

PAGE_LENGTH = 8


def _number_in(gesture: Gesture, key: str) -> int:
    value = gesture.get(key)
    if type(value) is not int or not 0 <= value < 2**53:
        raise GestureError(f"The table's message has no number for {key!r}.")
    return value


def _history_page(current: Game, gesture: Gesture) -> dict[str, object]:
    games, first = saved_games(), _number_in(gesture, "first")
    heard = len(games.database.news)
    listed, total = entries(games, first, PAGE_LENGTH)
    stored = games.stored_as(current.tree)
    return {
        "entries": [entry._asdict() for entry in listed],
        "first": first,
        "length": PAGE_LENGTH,
        "total": total,
        "current": stored and stored[0],
        "news": " ".join(games.database.news[heard:]),
    }


def _download(current: Game, _gesture: Gesture) -> dict[str, str]:
    return {"name": file_name(current), "text": dumps(current)}


def _replay(_current: Game, gesture: Gesture) -> object:
    return replay_package(saved_games().load(_number_in(gesture, "row")))


def _resume(current: Game, gesture: Gesture) -> tuple[Game, str]:
    games = saved_games()
    game = games.load(_number_in(gesture, "row"))
    if games.stored_as(game.tree) == games.stored_as(current.tree):
        game = current
    return game, resumed(game)


def _open(current: Game, gesture: Gesture) -> tuple[Game, str]:
    encoded = text_in(gesture, "base64")
    try:
        data = b64decode(encoded, validate=True)
    except ValueError:
        raise GestureError("The file did not arrive whole. Please open it again.") from None
    try:
        game = loads(data, variant=current.variant)
    except RecordError:
        game = loads(data)  # it may be of another game
    if game.tree.root.children:
        aids_of(game.tree).add(RECORD)
    return game, f"Opened the record at move {game.tree.cursor.depth}."


QUESTIONS: dict[str, Callable[[Game, Gesture], object]] = {
    "history": _history_page,
    "download": _download,
    "replay": _replay,
    "statistics": lambda _current, _gesture: statistics()._repr_html_(),
}
"""Each returns something for the page, and changes nothing."""

CHOICES: dict[str, Callable[[Game, Gesture], tuple[Game, str]]] = {
    "resume": _resume,
    "open": _open,
    "daily": deal_of_the_day,
}
"""Each returns a game for the table, and a remark about it."""
