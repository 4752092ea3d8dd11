"""The games that have been played, newest first."""

from __future__ import annotations

import json
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import datetime
from sqlite3 import Connection
from typing import overload

from ..engine.errors import RecordError, one_line
from ..engine.game import Game
from ..engine.variants import VARIANTS
from ..store.circumstances import PUZZLE, REAL_DECK, SET_UP, WON
from ..store.saved_games import SavedGames, saved_games
from ..views.markup import Block, Line, as_html, as_text
from ..views.messages import HistoryEntry, HistoryPage
from ..views.words import signed
from .assignments import end_of

_RESULTS = {"won": "Won", "stuck": "Stuck", "playing": "Unfinished"}
_BEGUN_AS = {PUZZLE: "Puzzle", REAL_DECK: "Real deck", SET_UP: "Set-up"}
_SCORED = {rules.title for rules in VARIANTS.values() if rules.aims_at_cards}
_HEADINGS = ("", "Game", "Deal", "When", "Moves", "Result", "Title")
PAGE_LENGTH, _MOST_SHOWN = 8, 20
_LONGEST_TITLE = 80


def entries(games: SavedGames, first: int = 0, most: int = -1) -> tuple[list[HistoryEntry], int]:
    """A stretch of the history, and the length of the whole. Raises RecordError."""

    def query(connection: Connection) -> tuple[list[HistoryEntry], int]:
        found = connection.execute(
            "SELECT id, variant, number, updated, moves, outcome, headers, aids FROM games"
            " WHERE played ORDER BY updated DESC, turn DESC LIMIT ? OFFSET ?",
            (most, first),
        )
        listed = [_entry(row, *map(str, rest)) for row, *rest in found]
        return listed, connection.execute("SELECT count(*) FROM games WHERE played").fetchone()[0]

    games.catch_up()
    return games.read(query, (list[HistoryEntry](), 0))


def page_from(first: int, current: Game) -> HistoryPage:
    """One page of the table's Games sheet."""
    games = saved_games()
    heard = len(games.database.news)
    listed, total = entries(games, first, PAGE_LENGTH)
    for entry in (entry for entry in listed if entry["game"] in _SCORED):
        with suppress(RecordError):
            entry["result"] += f", {signed(end_of(games.load(entry['row']).tree).score or 0)}"
    stored = games.stored_as(current.tree)
    return {
        "entries": listed,
        "first": first,
        "length": PAGE_LENGTH,
        "total": total,
        "current": stored[0] if stored else None,
        "news": " ".join(games.database.news[heard:]),
    }


def _entry(row: int, *columns: str) -> HistoryEntry:
    variant, number, when, moves, outcome, headers, aids = columns
    title = ""
    with suppress(ValueError, AttributeError):  # one bad row must not hide the others
        titles = (text for key, text in json.loads(headers).items() if key.lower() == "title")
        title = " ".join(one_line(next(titles, "")).split())
    if len(title) > _LONGEST_TITLE:
        title = title[:_LONGEST_TITLE] + "…"
    game = VARIANTS[variant].title if variant in VARIANTS else variant
    result = _RESULTS["won"] if WON in aids.split() else _RESULTS.get(outcome, outcome)
    number = number or next((name for aid, name in _BEGUN_AS.items() if aid in aids.split()), "")
    title = title.encode(errors="replace").decode()
    return HistoryEntry(
        row=row, game=game, deal=number, when=when, moves=moves, result=result, title=title
    )


class History(Sequence[Game]):
    """Saved games, newest first. Each is read when it is asked for, as a new `Game`."""

    def __init__(self, games: SavedGames, listed: list[HistoryEntry]) -> None:
        self._games, self._entries = games, listed

    def __len__(self) -> int:
        return len(self._entries)

    @overload
    def __getitem__(self, index: int) -> Game: ...
    @overload
    def __getitem__(self, index: slice) -> History: ...
    def __getitem__(self, index: int | slice) -> Game | History:
        if isinstance(index, slice):
            return History(self._games, self._entries[index])
        try:
            entry = self._entries[index]
        except IndexError:
            raise IndexError(f"There is no game {index}: the history holds {len(self)}.") from None
        return self._games.load(entry["row"])

    def __iter__(self) -> Iterator[Game]:
        for index in range(len(self)):
            try:
                yield self[index]
            except RecordError as error:
                warnings.warn(f"Game {index} of the history is left out. {error}", stacklevel=2)

    def __reversed__(self) -> Iterator[Game]:
        return iter(self[::-1])

    def _blocks(self) -> list[Block]:
        if not self:
            return [Block(note="No games have been saved.")]
        lines = [*map(_line, range(_MOST_SHOWN), self._entries)]
        table = Block(headings=_HEADINGS, lines=lines, figures=False)
        more = Block(note=f"The first {_MOST_SHOWN} of {len(self):,} games. Slice to see others.")
        return [table, more] if len(self) > _MOST_SHOWN else [table]

    def __repr__(self) -> str:
        return as_text(self._blocks())

    def _repr_html_(self) -> str:
        return as_html(self._blocks())


def _line(index: int, entry: HistoryEntry) -> Line:
    when = entry["when"]
    with suppress(ValueError, OverflowError, OSError):
        when = f"{datetime.fromisoformat(when).astimezone():%Y-%m-%d %H:%M}"
    played = entry["game"], entry["deal"], when, entry["moves"], entry["result"], entry["title"]
    return Line((str(index), *played))


def history() -> History:
    """The games played at any table, finished or not, newest first."""
    games = saved_games()
    heard = len(games.database.news)
    listed, _total = entries(games)
    for sentence in games.database.news[heard:]:
        warnings.warn(sentence, stacklevel=2)
    return History(games, listed)
