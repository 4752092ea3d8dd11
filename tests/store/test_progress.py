"""Results of puzzles, and faults in their database."""

import shutil
from datetime import date
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.controllers.schedule import memories
from solitaire_widget.puzzles.sets import keyed
from solitaire_widget.store.progress import Try, progress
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


def test_another_kernel_sees_the_best_result_and_every_try(kernel):
    for result in ("missed", "helped", "missed"):
        progress().note(Try("a", "reveal", result))
    code = "from solitaire_widget.store.progress import *\np = progress()\n"
    code += "print(p.standings()['a'], *(each.result for each in p.log()))"
    assert kernel(code).stdout.readline().split() == ["helped", "missed", "helped", "missed"]


@pytest.mark.parametrize("file", sorted(DATA.glob("*.sqlite")), ids=lambda file: file.stem)
def test_an_earlier_file_takes_results_and_keeps_its_games(file, path):
    shutil.copy(file, path)
    games, nodes = sql("SELECT id, moves FROM games"), sql("SELECT * FROM nodes")
    results = dict(sql("SELECT key, result FROM puzzles")) if "version-1" not in file.name else {}
    assert progress().standings() == results
    assert {each.key for each in progress().log()} == {*results}
    progress().note(Try("new", "reveal", "helped"))
    assert sql("SELECT key FROM attempts ORDER BY id")[-1] == ("new",)
    assert sql("SELECT id, moves FROM games") == games != []
    assert sql("SELECT * FROM nodes") == nodes


def test_misses_that_version_4_still_owed_are_owed_and_no_others(path):
    shutil.copy(DATA / "games-version-4.sqlite", path)
    assert sql("PRAGMA user_version") == [(4,)]
    known = memories(progress().log(), date(2027, 1, 1))
    assert {idea: memory.owed for idea, memory in known.items()} == {
        "reveal": True,  # missed, then solved in its lesson
        "choose-king": True,
        "keep-column": False,  # missed, then practised
        "deepest-column": False,
    }
    assert repr(sw.Course(DATA.parents[1] / "lessons").practice()).startswith("<Puzzle set")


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
    assert progress().standings()["b"] == "helped"
    assert [each.key for each in progress().log()] == ["a", "b"]
    assert sql("SELECT key FROM puzzles") == [("a",), ("b",)]


def test_with_no_usable_folder_a_puzzle_says_so_and_goes_on(data_home):
    data_home.rmdir()
    data_home.touch()
    assert solve()["warning"].startswith("Your results are not being kept: their folder")
    assert sw.Puzzle(sw.loads(PUZZLES["play"])).solved == 1


def test_a_row_that_makes_no_sense_is_passed_over():
    solve()
    sql("UPDATE puzzles SET result = 'brilliant'")
    sql("UPDATE attempts SET at = 'teatime'")
    assert (progress().standings(), progress().log()) == ({}, [])
