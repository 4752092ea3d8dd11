"""What is recorded of help, and the figures made from it."""

import shutil
from base64 import b64encode
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.intervals import wilson
from solitaire_widget.controllers import statistics
from solitaire_widget.store.saved_games import saved_games
from tests.store.support import played, quit_kernel, sql
from tests.support import Page, won_game

DATA = Path(__file__).parents[1] / "data"


@pytest.fixture(autouse=True)
def _nothing_measured(monkeypatch):
    monkeypatch.setattr(statistics, "stored", lambda _variant: {})


def counts(variant):
    return {r.player: (r.wins, r.games) for r in sw.statistics().rates if r.variant == variant}


def beehive_after(*actions, win):
    game = won_game("beehive")
    page = Page(sw.Game("beehive", game.deal.number))
    for action in actions:
        assert "refusal" not in page.gesture(action)
    page.table.game.play(game.history if win else "d")


def test_rates_part_games_by_help_and_undo(monkeypatch):
    monkeypatch.setattr(statistics, "stored", lambda _: {"guide": (True,) * 6 + (False,) * 4})
    beehive_after("hint", win=True)
    beehive_after("watch", win=False)
    beehive_after("move", "restart", win=True)
    beehive_after("move", "undo", win=False)
    beehive_after(win=True)
    beehive_after(win=False)  # still in play
    assert counts("beehive") == {
        "all": (3, 5),
        "with-help": (1, 2),
        "without-help": (2, 3),
        "without-help-or-undo": (1, 1),
        "guide": (6, 10),
    }
    figures = sw.statistics()
    assert figures.rates[0][-2:] == wilson(3, 5)
    for shown in (repr(figures), figures._repr_html_()):
        assert all(part in shown for part in ("Beehive", "3 of 5", "23\N{EN DASH}88%", "The coach"))
    assert Page().gesture("statistics")["result"] == figures._repr_html_()


def test_help_outlasts_the_kernel_and_alone_makes_no_history():
    page = Page()
    page.gesture("deal", variant="beehive", number="1")
    page.gesture("hint")
    assert len(sw.history()) == 0
    quit_kernel()
    Page().gesture("move")
    assert sql("SELECT aids, played FROM games") == [("hint", 1)]


def test_an_opened_record_is_not_the_players_game():
    page = Page()
    (theirs := won_game("beehive")).undo()
    page.gesture("open", base64=b64encode(sw.dumps(theirs).encode()).decode())
    page.gesture("play-record")
    page.gesture("redo")
    assert ([game.outcome for game in sw.history()], sw.statistics().rates) == (["won"], ())


def test_no_games(path):
    assert "No game has ended yet" in repr(sw.statistics())
    assert not path.exists()


def test_mistakes_are_counted_in_recent_games_and_past_a_damaged_one(monkeypatch):
    for moves in ("d", "d d d", "d"):
        game = played("klondike-3", 3, moves)  # the 7♣ could turn a card
    assert sw.statistics().mistakes == (("early-draw", 3, 3),)
    game.play("7c-8d")
    sql("UPDATE nodes SET move = 'Ks-f' WHERE game = (SELECT id FROM games ORDER BY turn DESC)")
    assert sw.statistics().mistakes == (("early-draw", 2, 2),)
    monkeypatch.setattr(statistics, "RECENT_GAMES", 2)
    assert sw.statistics().mistakes == (("early-draw", 1, 1),)


@pytest.mark.parametrize("variant", ["klondike-1", "klondike-3"])
def test_the_coachs_moves_are_no_mistakes(variant):
    page = Page(sw.Game(variant, 2))
    page.gesture("watch")
    while page.gesture("play-on")["result"]["wait"]:
        pass
    assert page.table.move_count > 10
    assert "finds no beginner's mistake in your last" in repr(sw.statistics())


def test_version_1_games_have_unknown_help(path):
    shutil.copy(DATA / "games-version-1.sqlite", path)
    assert counts("beehive") == {"all": (1, 1)}
    assert sql("PRAGMA user_version") == [(5,)]


def test_a_version_1_file_is_read_without_being_written(path):
    shutil.copy(DATA / "games-version-1.sqlite", path)
    query = "SELECT DISTINCT aids FROM games WHERE played"
    assert saved_games().database._read_frozen(lambda c: c.execute(query).fetchall()) == [
        ("unknown",)
    ]
    assert path.read_bytes() == (DATA / "games-version-1.sqlite").read_bytes()


def test_a_version_2_database_opens(path):
    shutil.copy(DATA / "games-version-2.sqlite", path)
    assert sql("PRAGMA user_version") == [(2,)]
    games, nodes = sql("SELECT * FROM games"), sql("SELECT * FROM nodes")
    table = sw.Table(welcome=True)
    assert table._deck["mirrored"]
    assert table._view["remark"] == "Resumed your game at move 1."
    assert sql("SELECT * FROM games") == [(*game, "") for game in games]
    assert sql("SELECT * FROM nodes") == nodes
    assert [len(game.history) for game in sw.history()[:2]] == [1, 1]
    assert counts("beehive") == {"all": (1, 1), "with-help": (1, 1)}
    assert counts("klondike-1") == {"all": (0, 1), "without-help": (0, 1)}


def test_a_version_3_database_opens(path):
    shutil.copy(DATA / "games-version-3.sqlite", path)
    assert sql("PRAGMA user_version") == [(3,)]
    lesson = sw.Table(sw.Game("klondike-3", deal=42, moves="Ac-f d"), resume=True)
    assert (lesson.move_count, lesson.deals, sw.Table().move_count) == (3, "easy", 1)
    assert "Strategy lab (15 min, done)" in repr(sw.Course(DATA.parents[1] / "lessons"))
