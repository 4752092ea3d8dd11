"""Results of puzzles, and faults in their database."""

import shutil
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.puzzles.sets import keyed
from solitaire_widget.store.progress import Standing, Try, progress
from tests.store.support import own_connection, quit_kernel, sql
from tests.support import Page
from tests.widgets.puzzle_samples import PUZZLES

DATA = Path(__file__).parents[1] / "data"


def solve():
    page = Page(sw.loads(PUZZLES["play"]), widget=sw.Puzzle)
    page.gesture("move", card="Ac")
    assert page.view["results"] == ["first-try"]
    return page.view


def key(name, old="", new=""):
    assert old in PUZZLES[name]
    return keyed(sw.loads(PUZZLES[name].replace(old, new))).key


def test_keys_never_change():
    assert [key("marked"), key("choose")] == [
        "d138ad1fdd23bf64e6005a96d8f1287b",
        "34725cad2a43f164381d6b6656197ebc",
    ]


def test_a_key_is_the_cards_and_what_is_asked():
    assert len({key(name) for name in PUZZLES}) == len(PUZZLES)
    assert key("marked", "Which should go", "Choose") == key("marked")
    assert key("marked", "x*2 | Qd", "x x | QD") == key("marked")
    assert key("marked", "Qd", "Qh") != key("marked")
    assert key("tap", "draw from", "turn") != key("tap")


def test_another_kernel_sees_the_best_result(kernel):
    for result in ("missed", "helped", "missed"):
        progress().note(Try("a", "reveal", result))
    code = "from solitaire_widget.store.progress import *\nprint(*progress().standings()['a'])"
    assert kernel(code).stdout.readline().split() == ["reveal", "helped", "True"]


def test_only_a_first_try_in_practice_settles_a_theme():
    for attempt in [("a", "run", "missed"), ("b", "stock", "missed"), ("c", "run", "first-try")]:
        progress().note(Try(*attempt))
    progress().note(Try("d", "run", "helped", practice=True))
    assert sql("SELECT key FROM puzzles WHERE owed") == [("a",), ("b",)]
    progress().note(Try("d", "run", "first-try", practice=True))
    assert sql("SELECT key FROM puzzles WHERE owed") == [("b",)]


@pytest.mark.parametrize("version", [1, 2])
def test_an_earlier_file_takes_results_and_keeps_its_games(version, path):
    shutil.copy(DATA / f"games-version-{version}.sqlite", path)
    games = sql("SELECT id, moves FROM games")
    solve()
    assert sql("SELECT theme, result FROM puzzles") == [("aces-twos", "first-try")]
    assert sql("SELECT id, moves FROM games") == games != []


def test_a_damaged_file_is_set_aside(path):
    path.write_bytes(b"not a database" * 100)
    assert solve()["warning"] == ""
    assert sql("SELECT result FROM puzzles") == [("first-try",)]


def test_results_that_cannot_be_written_count_and_are_written_later():
    progress().note(Try("a", "", "helped"))
    own_connection().execute("PRAGMA query_only = ON")
    progress().note(Try("b", "", "helped"))
    assert progress().fault == "their file is read-only"
    assert sql("SELECT key FROM puzzles") == [("a",)]
    quit_kernel()
    assert progress().standings()["b"] == Standing("", "helped")
    assert sql("SELECT key FROM puzzles") == [("a",), ("b",)]


def test_with_no_usable_folder_a_puzzle_says_so_and_goes_on(data_home):
    data_home.rmdir()
    data_home.touch()
    assert solve()["warning"].startswith("Your results are not being kept: their folder")
    assert sw.Puzzle(sw.loads(PUZZLES["play"])).solved == 1


def test_a_row_that_makes_no_sense_is_passed_over():
    solve()
    sql("UPDATE puzzles SET result = 'brilliant'")
    assert progress().standings() == {}
