"""Whatever befalls the database, play goes on, the player is told once, and the file is kept."""

import os
import sqlite3
import threading
from contextlib import closing
from pathlib import PureWindowsPath

import pytest

import solitaire_widget as sw
from solitaire_widget.store import database, saved_games
from tests.soak import sized
from tests.store.support import contents, lines, own_connection, played, quit_kernel, sql
from tests.support import Page


def warnings_during(page, moves=3):
    """What the table warns of now and while the player goes on turning the stock."""
    told, before = [page.view["warning"]], page.table.move_count
    for _ in range(moves):
        assert "refusal" not in page.gesture("move")
        told.append(page.view["warning"])
    assert page.view["moves"] == before + moves
    return [warning for warning in told if warning]


def stored_moves():
    return [moves for (moves,) in sql("SELECT moves FROM games ORDER BY turn")]


def test_a_read_only_file_is_resumed_from_and_caught_up_with_later(path):
    played()
    quit_kernel()
    writable = path.read_bytes()
    protected = writable[:18] + b"\3" + writable[19:]  # SQLite's own mark, which binds root too
    path.write_bytes(protected)
    page = Page()
    (warning,) = warnings_during(page)
    assert "read-only" in warning
    assert path.read_bytes() == protected
    path.write_bytes(writable)
    assert warnings_during(page, 1) == []
    assert stored_moves() == [5]


def test_games_are_read_where_no_lock_file_can_be_made(path):
    played()
    quit_kernel()
    path.with_name(f"{path.name}-wal").mkdir()
    page = Page()
    assert page.table.move_count == 1
    assert len(warnings_during(page)) == 1


def test_a_folder_that_cannot_be_made(monkeypatch, tmp_path):
    (tmp_path / "file").write_text("mine")
    monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", str(tmp_path / "file" / "games"))
    (warning,) = warnings_during(Page())
    assert "folder cannot be used" in warning


def test_a_full_disk_keeps_what_was_saved_and_catches_up_in_order():
    page = Page(first := sw.Game(deal=1))
    page.gesture("move")
    own_connection().execute("PRAGMA max_page_count = 1")
    first.annotate("long " * 10_000)
    (warning,) = warnings_during(page)
    assert "disk is full" in warning
    page.gesture("deal", variant="beehive")
    assert (warnings_during(page), stored_moves()) == ([], [1])
    own_connection().execute("PRAGMA max_page_count = 100000")
    page.gesture("move")
    assert stored_moves() == [4, 4]
    assert [*map(contents, sw.history())] == [contents(page.table.game), contents(first)]


def test_a_long_lock_is_waited_for_once_and_saving_catches_up_by_itself(path, monkeypatch):
    monkeypatch.setattr(saved_games, "RETRY_SECONDS", 0.05)
    page = Page(sw.Game(deal=1))
    page.gesture("move")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        (warning,) = warnings_during(page, 1)
        assert "locked" in warning
        monkeypatch.setattr(database, "sleep", lambda _: pytest.fail("play stalled"))
        assert warnings_during(page) == [warning]
        assert stored_moves() == [1]
    while retry := saved_games.saved_games()._retry:
        retry.join()
    assert stored_moves() == [5]


def test_a_short_lock_goes_unnoticed(path, monkeypatch):
    monkeypatch.setattr(saved_games, "PATIENCE", 30)
    page = Page(played())
    with closing(sqlite3.connect(path, check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        threading.Timer(0.05, other.rollback).start()
        assert warnings_during(page) == []
    assert stored_moves() == [4]


DAMAGE = {
    "not a database": lambda data: b"my shopping list\n" * 500,
    "cut short": lambda data: data[:5000],
    "bad last page": lambda data: data[:-4096] + b"\xff" * 4096,
    "tables renamed": lambda data: data.replace(b"nodes", b"other"),
    "column renamed": lambda data: data.replace(b"mark TEXT", b"dark TEXT"),
    "not UTF-8": lambda data: data.replace(b"CREATE TABLE nodes", b"CREATE T\xa9BLE nodes"),
}


@pytest.mark.parametrize("when", ["at open", "mid-game"])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_file_is_kept_and_saving_goes_on_in_a_new_one(path, damage, when):
    page = Page(played())
    earlier = path.with_name("games-damaged-1.sqlite")
    earlier.write_bytes(b"earlier")
    sql("PRAGMA wal_checkpoint(TRUNCATE)")
    if when == "at open":
        quit_kernel()
    path.write_bytes(damaged := DAMAGE[damage](path.read_bytes()))
    page = Page() if when == "at open" else page
    (warning,) = warnings_during(page)
    assert "games-damaged-2.sqlite" in warning
    assert path.with_name("games-damaged-2.sqlite").read_bytes() == damaged
    assert earlier.read_bytes() == b"earlier"
    again = Page()
    assert contents(again.table.game) == contents(page.table.game)
    assert again.view["warning"] == ""


@sized("step", 41, 1)
def test_after_any_damaged_byte_in_the_schema_saving_goes_on(path, step):
    played()
    quit_kernel()
    sound = path.read_bytes()
    statements = [text.encode() for (text,) in sql("SELECT sql FROM sqlite_master WHERE sql > ''")]
    places = [sound.index(text) + n for text in statements for n in range(-20, len(text))]
    for at in places[::step]:
        path.write_bytes(sound[:at] + b"\xa9" + sound[at + 1 :])
        game = played(deal=7, moves="d d")
        assert contents(sw.history()[0]) == contents(game), sound[at - 20 : at + 20]
        quit_kernel()


@pytest.fixture
def network_folder(monkeypatch):
    """Call it, and SQLite has no shared memory from then on."""
    if os.name != "posix":
        pytest.skip("needs SQLite's unix-dotfile")
    connect = sqlite3.connect

    def without_shared_memory(target, **options):
        if isinstance(target, os.PathLike):
            target, options["uri"] = f"{target.as_uri()}?vfs=unix-dotfile", True
        return connect(target, **options)

    return lambda: monkeypatch.setattr(sqlite3, "connect", without_shared_memory)


@pytest.mark.parametrize("earlier", [[], ["d"]], ids=["new file", "file with a log"])
def test_saving_works_without_shared_memory(network_folder, earlier):
    for moves in earlier:
        played("beehive", moves=moves)
    quit_kernel()
    network_folder()
    assert warnings_during(Page(sw.Game(deal=1))) == []
    quit_kernel()
    assert (lines(), sql("PRAGMA journal_mode")) == (["d d d", *earlier], [("delete",)])


@pytest.mark.skipif(os.name != "posix", reason="needs a symbolic link")
def test_saving_works_where_the_shared_memory_fails_only_when_used(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_name(f"{path.name}-shm").symlink_to("nowhere/at/all")
    assert warnings_during(Page(sw.Game(deal=1))) == []
    quit_kernel()
    assert lines() == ["d d d"]


@pytest.mark.skipif(os.name != "posix", reason="reads //tmp as /tmp")
def test_a_windows_network_path_can_be_opened(path):
    played()
    quit_kernel()
    odd = path.rename(path.with_name("50% #1?.sqlite"))
    share = PureWindowsPath(f"/{odd}")
    assert share.drive.startswith("\\\\")
    with closing(sqlite3.connect(database._frozen_uri(share), uri=True)) as connection:
        assert connection.execute("SELECT moves FROM games").fetchall() == [(1,)]
    assert database._frozen_uri(PureWindowsPath(r"C:\a b")).startswith("file:///C:/a%20b?")


def test_a_deleted_file_is_made_again_with_the_whole_game(path):
    game = played(moves="d d")
    quit_kernel()
    path.unlink()
    game.play("d")
    assert lines() == ["d d d"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE nodes SET move = 'Ks-f' WHERE node = 2",
        "UPDATE nodes SET move = CAST(x'ff' AS TEXT) WHERE node = 2",
        "UPDATE nodes SET parent = 2 WHERE node = 2",
        "UPDATE nodes SET mark = '!!!' WHERE node = 2",
        "DELETE FROM nodes WHERE node = 2",
        *(
            f"UPDATE games SET {change} WHERE moves = 2"
            for change in ("start = 'x'", "headers = '['", "seconds = 9e999", "revision = 'x'")
        ),
    ],
)
def test_one_bad_row_spoils_only_its_own_game(damage):
    played("beehive")
    played(moves="d d")
    sql(damage)
    assert "cannot be read" in Page().view["warning"]
    assert Page().view["warning"] == ""
    with pytest.raises(sw.RecordError, match="damaged"):
        sw.history()[0]
    with pytest.warns(UserWarning, match="Game 0"):
        assert lines() == ["d"]
    assert len(sw.history()) == 2


@pytest.mark.parametrize("when", ["at open", "mid-game"])
def test_a_newer_database_is_named_and_left_untouched(path, when):
    page = Page(played())
    sql("PRAGMA user_version = 99")
    if when == "at open":
        quit_kernel()
        sql("PRAGMA journal_mode = DELETE")
        page = Page()
    before = path.read_bytes()
    (warning,) = warnings_during(page)
    assert "newer solitaire-widget (version 99)" in warning
    with pytest.raises(sw.RecordError, match="newer"):
        sw.history()
    assert (path.read_bytes(), stored_moves()) == (before, [1])
