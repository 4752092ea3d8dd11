"""All of one learner's work as one file, for a teacher or as a backup."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from copy import deepcopy
from datetime import UTC, datetime
from sqlite3 import Connection
from typing import Any, Literal, NamedTuple, TypeVar

from ..engine.errors import RecordError, one_line
from ..engine.game import Game
from ..engine.tree import NO_NOTE, GameTree
from ..files import decode
from ..records import dumps, loads
from ..records.comments import showable
from . import rows
from .circumstances import RECORD, aids_of, aids_used, seats
from .database import PATIENCE, StoreError
from .preferences import preferences
from .progress import RESULTS, Try, now, progress, tries_in, write_tries
from .saved_games import saved_games

FORMAT, KIND = 1, "solitaire-widget hand-in"
MOST_BYTES, LONGEST_NAME = 25_000_000, 60
_NAME = "player"
"""The preference that holds the name, as JSON."""
_EDIT = {"id": str, "source": str, "start": str, "moves": str, "replaces": str, "comment": str}
_EDIT_COLUMNS = (*_EDIT, "mark", "removes")
_Value = TypeVar("_Value")


class Entry(NamedTuple):
    """A game, which has its own playing time and aids."""

    row: int
    """The same on every computer."""
    started: datetime
    updated: datetime
    game: Game


class Work(NamedTuple):
    name: str
    made: datetime
    games: list[Entry]
    """In the order in which they were last in play."""
    tries: list[Try]
    choices: dict[str, str]
    edits: list[tuple[object, ...]]
    faults: list[str]
    """Why each game that is left out could not be read."""


def tidy_name(name: str) -> str:
    visible = (c for c in name if unicodedata.category(c) != "Cf" or c in "\u200c\u200d")
    return unicodedata.normalize("NFC", showable(" ".join("".join(visible).split())))


def player_name() -> str:
    with suppress(ValueError):
        return str(json.loads(str(preferences().read().get(_NAME))))
    return ""


def keep_name(name: str) -> None:
    with suppress(StoreError):  # it holds for now
        preferences().keep(_NAME, json.dumps(name))


def signed(game: Game) -> Game:
    """A copy of one of the player's own games whose headers give the player, time and help."""
    tree = game.tree
    if RECORD in aids_of(tree) or not saved_games().has_in_history(tree):
        return game
    copy, minutes = deepcopy(game), divmod(round(tree.clock.seconds), 60)
    facts = {
        "Player": player_name(),
        "Time": "{} min {} s".format(*minutes),
        "Help": ", ".join(aids_used(tree)) or "none",
    }
    for name in [name for name in copy.headers if facts.get(str(name).capitalize())]:
        del copy.headers[name]
    copy.headers.update({name: text for name, text in facts.items() if text})
    return copy


def take_signature(game: Game) -> str:
    """Give a record the time and help that its headers state, and return its player."""
    headers = {name.capitalize(): text for name, text in game.headers.items()}
    if time := re.fullmatch(r"([0-9]{1,6}) min ([0-9]{1,2}) s", headers.get("Time", "")):
        game.tree.clock.seconds = 60 * int(time[1]) + int(time[2])
    aids_of(game.tree).update(re.findall(r"[\w-]+", headers.get("Help", "unknown").lower()))
    return tidy_name(headers.get("Player", ""))


# Writing


def own_work(name: str) -> Work:
    """Raises RecordError."""

    def query(connection: Connection) -> Work:
        work = empty._replace(games=[], choices={}, edits=[], faults=[])
        found = "SELECT id, started, updated, seat FROM games WHERE played ORDER BY turn"
        for row, started, updated, seat in connection.execute(found).fetchall():
            try:
                game, _ = rows.rebuild(rows.fetch(connection, row) or ((), []))
                seats[game.tree] = str(seat)
                work.games.append(Entry(row, _time(started), _time(updated), game))
            except (ValueError, TypeError) as error:
                work.faults.append(str(error))
        work.choices.update(connection.execute("SELECT name, value FROM preferences"))
        edits = f"SELECT {', '.join(_EDIT_COLUMNS)} FROM edits ORDER BY rowid"
        work.edits.extend(connection.execute(edits))
        return work

    saved_games().catch_up()
    empty = Work(name, now(), [], progress().log(), {}, [], [])
    return saved_games().read(query, empty)


def written(work: Work) -> str:
    """A game that no record can hold is left out, and added to the faults."""
    games = []
    for row, started, updated, game in work.games:
        tree = game.tree
        try:
            record = dumps(game)
        except RecordError as error:
            work.faults.append(str(error))
            continue
        games.append(
            {
                "id": row,
                "started": started.isoformat(),
                "updated": updated.isoformat(),
                "seconds": round(tree.clock.seconds, 1),
                "aids": " ".join(sorted(aids_of(tree))),
                "seat": seats.get(tree, ""),
                "automatic": " ".join(
                    str(n) for n, at in enumerate(tree.root.descendants()) if at.automatic
                ),
                "record": record,
            }
        )
    whole = {
        "kind": KIND,
        "format": FORMAT,
        "name": work.name,
        "made": work.made.isoformat(),
        "games": games,
        "puzzles": [
            {**each._asdict(), "at": each.at and each.at.isoformat()} for each in work.tries
        ],
        "choices": {name: value for name, value in work.choices.items() if name != _NAME},
        "notes": [dict(zip(_EDIT_COLUMNS, edit, strict=True)) for edit in work.edits],
    }
    return json.dumps(whole, indent=1) + "\n"


# Reading


def is_hand_in(data: bytes) -> bool:
    """Whole or not, in any encoding that an editor may have saved it in."""
    return f'"{KIND}"'.encode() in data.replace(b"\0", b"")


def read_work(data: bytes) -> Work:
    """Every game is played by the rules. Raises RecordError."""
    if len(data) > MOST_BYTES:
        raise RecordError(f"A hand-in holds at most {MOST_BYTES // 10**6} MB, and this is larger.")
    if not is_hand_in(data):
        raise RecordError("It is not a file that Hand in made.")
    text = decode(data)
    try:
        whole = json.loads(text)
    except (ValueError, RecursionError) as error:
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise RecordError(f"It is cut short or damaged{where}.") from None
    if _field(whole, "format", int) > FORMAT:
        raise RecordError("It is from a newer solitaire-widget, so upgrade.")
    if not 0 < len(name := tidy_name(_field(whole, "name", str))) <= LONGEST_NAME:
        raise RecordError(f"Its name is empty, or longer than {LONGEST_NAME} characters.")
    games: dict[int, Entry] = {}
    faults = []
    for number, each in enumerate(_field(whole, "games", list), 1):
        try:
            entry = _entry(each)
            games.setdefault(entry.row, entry)
        except RecordError as error:
            faults.append(f"Game {number} is left out. {one_line(str(error))}")
    choices = _field(whole, "choices", dict)
    return Work(
        name,
        _parsed(whole, "made", _local_time),
        [*games.values()],
        [*map(_try, _field(whole, "puzzles", list))],
        {showable(key): showable(_field(choices, key, str)) for key in choices},
        [*map(_edit, _field(whole, "notes", list))],
        faults,
    )


def _field(entry: Any, name: str, *kinds: type) -> Any:
    if type(entry) is not dict or name not in entry or type(entry[name]) not in kinds:
        raise RecordError(f"It is damaged: {name!r:.40} is missing or of the wrong kind.")
    return entry[name]


def _parsed(entry: Any, name: str, read: Callable[[str], _Value]) -> _Value:
    text = _field(entry, name, str)
    try:
        return read(text)
    except (ValueError, OverflowError):
        raise RecordError(f"It is damaged: {name!r} cannot be {text!r:.40}.") from None


def _time(text: str) -> datetime:
    return datetime.fromisoformat(text).astimezone(UTC)


def _local_time(text: str) -> datetime:
    return _time(text).astimezone(datetime.fromisoformat(text).tzinfo)


def _entry(entry: Any) -> Entry:
    game = loads(_field(entry, "record", str))
    tree, row, seconds = game.tree, _field(entry, "id", int), _field(entry, "seconds", int, float)
    if not (0 < row < 2**53 and 0 <= seconds < 10**9):
        raise RecordError("It is damaged: its id or its time is out of range.")
    tree.clock.seconds, seats[tree] = seconds, showable(_field(entry, "seat", str))
    aids_of(tree).update(showable(_field(entry, "aids", str)).split())
    automatic = set(_field(entry, "automatic", str).split())
    for number, node in enumerate(tree.root.descendants()):
        node.automatic = number > 0 and str(number) in automatic
    return Entry(row, _parsed(entry, "started", _time), _parsed(entry, "updated", _time), game)


def _try(entry: Any) -> Try:
    key, theme = (showable(_field(entry, name, str)) for name in ("key", "theme"))
    result = _parsed(entry, "result", lambda text: RESULTS[RESULTS.index(text, 1)])
    return Try(
        key, theme, result, _field(entry, "practice", bool), _parsed(entry, "at", _local_time)
    )


def _edit(entry: Any) -> tuple[object, ...]:
    texts = [showable(_field(entry, name, str)) for name in _EDIT]
    mark = _field(entry, "mark", str, type(None))
    return *texts, mark and showable(mark), int(bool(_field(entry, "removes", int)))


# Restoring


class Restored(NamedTuple):
    games: int
    """Those that are new, or that gained something."""
    parted: int
    """How many of them had gone on in two ways."""
    puzzles: int
    others: int
    """Notes, ticks and options."""


def restore(work: Work) -> Restored:
    """Add whatever is not here yet, all or nothing. Raises RecordError."""

    def change(connection: Connection) -> Restored:
        games, parted = _restore_games(connection, work.games)
        tries = [*(Counter(work.tries) - Counter(tries_in(connection))).elements()]
        write_tries(connection, sorted(tries, key=lambda each: each.at or work.made))
        before = connection.total_changes
        insert = "INSERT OR IGNORE INTO {} VALUES (?{})"
        connection.executemany(insert.format("preferences", ", ?"), work.choices.items())
        connection.executemany(insert.format("edits", ", ?" * 7), work.edits)
        return Restored(
            games, parted, len({each.key for each in tries}), connection.total_changes - before
        )

    games = saved_games()
    games.catch_up()
    try:
        return games.database.write(change, PATIENCE)
    except StoreError as error:
        raise RecordError(f"Nothing was restored, since games cannot be saved: {error}.") from error


def _restore_games(connection: Connection, entries: list[Entry]) -> tuple[int, int]:
    fates = [_restore_game(connection, entry) for entry in entries]
    changed = [entry for entry, fate in zip(entries, fates, strict=True) if fate != "same"]
    if changed:  # what was played here since then stays in play
        connection.execute(
            "UPDATE games SET turn = turn + (SELECT max(turn) FROM games)"
            " WHERE played AND updated > ?",
            [max(entry.updated for entry in changed).isoformat(timespec="seconds")],
        )
    return len(changed), fates.count("parted")


def _restore_game(connection: Connection, entry: Entry) -> Literal["same", "added", "parted"]:
    tree, link, dates = entry.game.tree, None, [entry.started, entry.updated]
    is_parted = False
    if fetched := rows.fetch(connection, entry.row):
        try:
            here, link = rows.rebuild(fetched)
            query = "SELECT updated FROM games WHERE id = ?"
            updated = _time(connection.execute(query, [entry.row]).fetchone()[0])
        except ValueError:  # damaged here, so the backup takes its place
            connection.execute("DELETE FROM nodes WHERE game = ?", [entry.row])
            connection.execute("DELETE FROM games WHERE id = ?", [entry.row])
            return _restore_game(connection, entry)
        if (here.variant, here.deal) != (entry.game.variant, entry.game.deal):
            raise RecordError("Nothing was restored: a game in it is not the one that it claims.")
        is_later = (entry.updated, tree.cursor.depth) > (updated, here.tree.cursor.depth)
        pairs = zip(here.history, entry.game.history, strict=False)
        is_parted = any(own != theirs for own, theirs in pairs)
        _merge(here.tree, tree, follow=is_later)
        tree, dates[1] = here.tree, max(updated, entry.updated)
        if not rows.is_changed(tree, link):
            return "same"
    rows.write(connection, tree, link, rows.Change.PLAYED, row=entry.row)
    connection.execute(
        "UPDATE games SET started = ?, updated = ? WHERE id = ?",
        [*(date.isoformat(timespec="seconds") for date in dates), entry.row],
    )
    return "parted" if is_parted else "added"


def _merge(tree: GameTree, other: GameTree, *, follow: bool) -> None:
    """Take in the other's lines and notes. With `follow`, go to where it stands."""
    twins = {other.root: tree.root}
    for node in other.root.descendants():
        if node.parent and node.move:
            parent = twins[node.parent]
            if not (twin := parent.child(node.move)):
                add = tree.keep if node.is_kept else lambda *step: tree.grow(*step)[0]
                twin = add(parent, [node.move])
                twin.automatic = node.automatic
            twins[node] = twin
        own, theirs = twins[node].note, node.note
        if theirs != NO_NOTE:
            both = _joined(own.comment, theirs.comment)
            if (note := own.changed(both, own.mark or theirs.mark)) != own:
                tree.annotate(twins[node], note)
    if follow and twins[other.cursor] is not tree.cursor:
        for node in twins[other.cursor].path():
            tree.promote(node)
        tree.cursor = twins[other.cursor]
    aids_of(tree).update(aids_of(other))
    if other.clock.seconds > tree.clock.seconds + 1:  # the file rounds it
        tree.clock.seconds = other.clock.seconds
    seats[tree] = seats[other]


def _joined(own: str, theirs: str) -> str:
    return own if theirs in own else theirs if own in theirs else f"{own}\n\n{theirs}"
