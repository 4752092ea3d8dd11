"""What is saved, and which game a table resumes."""

import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.engine.moves import read_moves
from solitaire_widget.engine.tree import MARKS
from solitaire_widget.store import database
from tests.store.support import contents, lines, own_connection, played, quit_kernel, sql
from tests.support import ALL_VARIANTS, Page, klondike, won_game

ANY_TEXT = st.text(st.characters(exclude_categories=()), max_size=8)
ACTIONS = st.sampled_from(["play"] * 5 + ["undo", "redo", "restart", "note", "other", "resume"])
VERSION_1 = Path(__file__).parents[1] / "data" / "games-version-1.sqlite"
A_PASS = "d*24 r "


@given(
    st.sampled_from(ALL_VARIANTS),
    st.lists(st.tuples(ACTIONS, st.integers(0, 99), ANY_TEXT), max_size=30),
)
def test_any_play_is_resumed_exactly(variant, steps):
    table = sw.Table(sw.Game(variant, 42))
    table.game.play("d")
    for action, number, text in steps:
        game, before = table.game, table.game.tree.cursor.parent
        if action == "play":
            game.play(game.position.moves[number % len(game.position.moves)])
        elif action == "note":
            game.headers["Title"] = ascii(text)
            game.annotate(text, mark=[*MARKS][number % len(MARKS)] if before else None)
        elif action == "other" and before:
            game.add_alternative(before.position.moves[number % len(before.position.moves)], text)
        elif action == "resume":
            table.game = sw.history()[0]
        elif action != "other":
            getattr(game, action)()
        assert contents(sw.history()[0]) == contents(table.game)
    table.close()


def test_moves_from_the_page_resume_with_their_automatic_ones_and_the_table_says_so():
    first = Page(klondike("Ah", "2h"), auto_play=True)
    first.gesture("move")
    again = Page()
    assert contents(again.table.game) == contents(first.table.game)
    assert again.view["remark"] == f"Resumed your game at move {first.table.move_count}."
    again.gesture("undo")
    assert (again.view["moves"], again.view["remark"], len(sw.history())) == (0, "", 1)


def test_a_set_up_resumes():
    game = sw.Table(sw.loads("Game: klondike-1\nFoundations: Ah\n1: x | 2h\nStock: ...")).game
    game.play("2h-f")
    assert contents(sw.Table().game) == contents(game)


def test_a_tree_past_the_limits_of_a_record_is_stored():
    game = sw.Table(sw.Game(deal=42)).game
    tree = game.tree
    for move in read_moves(A_PASS * 12):  # each line is an alternative inside the last
        tree.add_line(tree.cursor, read_moves("Ac-f"))
        tree.go_to(*tree.add_line(tree.cursor, [move]))
    with pytest.raises(sw.RecordError):
        sw.dumps(game)
    assert contents(sw.Table().game) == contents(game)


def test_a_save_does_as_much_work_late_in_a_game_as_early():
    def steps_of_sqlite(game):
        steps = []
        own_connection().set_progress_handler(lambda: steps.append(1), 1)
        game.play("d")
        game.annotate("A note")
        game.undo()
        own_connection().set_progress_handler(None, 1)
        return len(steps)

    game = played(moves=A_PASS)
    early = steps_of_sqlite(game)
    game.play(A_PASS * 100)
    assert 0 < steps_of_sqlite(game) <= early * 1.1


def test_a_table_on_which_nothing_is_played_stores_nothing(data_home):
    sw.Table()
    sw.Table(sw.Game(deal=1, moves="d d"))
    sw.Table().game.restart()
    assert (len(sw.history()), list(data_home.iterdir())) == (0, [])


def test_a_deal_that_was_asked_for_resumes_but_is_not_history():
    played(moves="d d")
    page = Page()
    for number in "567":
        page.gesture("deal", variant="beehive", number=number)
    assert repr(sw.Table().game) == "Game('beehive', deal=7)"
    assert (lines(), sql("SELECT count(*) FROM games")) == (["d d"], [(2,)])
    page.table.variant = "klondike-3"
    assert sw.Table().game.deal == page.table.game.deal
    page.gesture("move")
    assert lines() == ["d", "d d"]


def test_a_variant_resumes_only_itself_and_a_given_game_is_shown():
    played("beehive", 3)
    played("klondike-3", 4)
    assert sw.Table().game.deal.number == 4
    assert sw.Table(variant="Beehive").game.deal.number == 3
    assert sw.Table(variant="klondike-1").game.history == ()
    assert sw.Table(game := sw.Game()).game is game


def test_after_a_win_a_new_game_of_that_kind_is_dealt():
    won = won_game("beehive")
    played("beehive", 9)
    played("beehive", won.deal, won.history)
    page = Page()
    assert (page.table.variant, page.table.move_count, page.view["remark"]) == ("beehive", 0, "")
    assert [game.outcome for game in sw.history()] == ["won", "playing"]


def test_two_tables_on_one_game_store_it_once():
    one, other = Page(game := sw.Game(deal=1)), Page(game)
    one.gesture("move")
    other.gesture("move")
    assert (lines(), sql("SELECT revision FROM games")) == (["d d"], [(1,)])


def test_a_game_that_has_left_the_table_is_no_longer_saved():
    table = sw.Table(game := sw.Game(deal=1))
    game.play("d")
    table.game = sw.Game()
    game.play("d")
    sw.history()[0].play("d")
    assert lines() == ["d"]


def test_a_stale_table_forks_the_game():
    stale = played(deal=42)
    fresh = sw.Table().game
    fresh.play("d")
    stale.play("Ac-f")
    fresh.play("d")
    assert lines() == ["d d d", "d Ac-f"]


def test_a_killed_kernel_loses_no_confirmed_move(kernel):
    process = kernel(
        "game = sw.Table(sw.Game(deal=1)).game\n"
        "while True:\n"
        "    game.play(game.position.moves[-1])\n"
        "    print('confirmed', len(game.history))"
    )
    next(line for line in process.stdout if line == "confirmed 400\n")
    process.kill()
    confirmed = 400 + process.stdout.read().count("confirmed")
    page = Page()
    assert page.table.move_count - confirmed in (0, 1)
    assert page.view["warning"] == ""


@pytest.mark.parametrize("begun", [True, False], ids=["one saved game", "no file yet"])
def test_two_kernels_play_at_once_and_both_games_are_kept(kernel, begun):
    if begun:
        played(deal=42)
    game = "" if begun else "sw.Game(deal=42, moves='d')"
    processes = [
        kernel(
            f"game = sw.Table({game}).game; print('ready'); input(); game.play('{move}')\n"
            "for _ in range(200): game.play(game.position.moves[-1])"
        )
        for move in ("Ac-f", "d")
    ]
    for process in processes:
        next(line for line in process.stdout if line == "ready\n")
    for process in processes:
        print(file=process.stdin, flush=True)
    assert [process.wait(60) for process in processes] == [0, 0]
    found = sorted((str(game.history[1]), len(game.history)) for game in sw.history())
    assert found == [("Ac-f", 202), ("d", 202)]


def test_the_folder_is_chosen_at_each_use(monkeypatch, tmp_path):
    game = played()
    monkeypatch.delenv("SOLITAIRE_WIDGET_HOME")
    folder = tmp_path / "Zoë's data #1?"
    monkeypatch.setattr(database.platformdirs, "user_data_dir", lambda *_, **__: str(folder))
    assert lines() == []
    game.play("d")
    assert lines() == ["d d"]
    assert (folder / "games.sqlite").exists()


def test_a_version_1_database_opens(path):
    shutil.copy(VERSION_1, path)
    assert sql("PRAGMA user_version") == [(1,)]
    annotated, set_up, won = sw.history()
    assert repr(annotated) == "Game('klondike-3', deal=42, moves='Ac-f d')"
    assert (annotated.comment, annotated.mark) == ("Nothing else moves. ♠", "!")
    assert (annotated.headers, annotated.tree.clock.seconds) == ({"Title": "Première"}, 12.5)
    assert annotated.redo()
    annotated.go_to("ace")
    assert [str(move) for move in annotated.alternatives] == ["d"]
    assert [str(card) for card in set_up.position.pile("f-h")] == ["Ah", "2h"]
    assert (won.variant, won.outcome) == ("beehive", "won")
    assert repr(sw.Table().game) == "Game('klondike-1', deal=99999999999999999999)"
    sw.Table(variant="klondike-3").game.play("d")
    assert (len(sw.history()), lines()[0]) == (3, "Ac-f d d")


def test_a_later_migration_keeps_the_games(monkeypatch):
    played()
    quit_kernel()
    later = ("ALTER TABLE games ADD COLUMN hints INTEGER NOT NULL DEFAULT 0",)
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, later])
    sw.Table().game.play("d")
    assert (lines(), sql("SELECT hints FROM games")) == (["d d"], [(0,)])
    assert sql("PRAGMA user_version") == [(len(database.MIGRATIONS),)]
