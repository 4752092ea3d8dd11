"""Kernels that die at the worst moment, or work on one file at once."""

import pytest

from solitaire_widget.store.progress import progress
from tests.store.support import lines, played, sql
from tests.support import Page

DIE_IN = """
import os
from solitaire_widget.store import progress as results, rows
from solitaire_widget.store.saved_games import SavedGames
original = {0}
def fatal(*arguments, **options):
    {1}
    os._exit(9)
{0} = fatal
"""
AFTER = "original(*arguments, **options)"


@pytest.mark.parametrize(
    ("function", "first", "kept"),
    [
        ("SavedGames.save", "pass", "d"),
        ("rows.write", AFTER, "d"),
        ("SavedGames.save", AFTER, "d Ac-f d"),
    ],
    ids=["mid-move", "mid-save", "before the answer"],
)
def test_a_kernel_that_dies_keeps_all_of_a_change_or_none(kernel, function, first, kept):
    played(deal=42)
    code = f"table = sw.Table()\n{DIE_IN.format(function, first)}table.game.play('Ac-f d')"
    assert kernel(code).wait(60) == 9
    assert (lines(), sql("SELECT count(*) FROM nodes")) == ([kept], [(len(kept.split()) + 1,)])
    page = Page()
    assert page.gesture("move").get("refusal", page.view["warning"]) == ""
    assert lines() == [f"{kept} d"]


def test_two_kernels_keep_each_others_puzzle_results_and_a_third_dies_harmlessly(kernel):
    start = "from solitaire_widget.store.progress import Try, progress\n"
    note = "progress().note(Try(f'{}', 'reveal', 'helped'))\n"
    processes = [
        kernel(f"{start}print(); input()\nfor n in range(100): {note.format(name + '{n}')}")
        for name in "ab"
    ]
    for process in processes:
        process.stdout.readline()
    for process in processes:
        print(file=process.stdin, flush=True)
    assert [process.wait(60) for process in processes] == [0, 0]
    assert (
        kernel(start + DIE_IN.format("results.write_tries", AFTER) + note.format("c")).wait(60) == 9
    )
    assert set(progress().standings()) == {f"{name}{n}" for name in "ab" for n in range(100)}


def test_a_result_that_a_full_disk_refused_is_written_when_the_kernel_ends(kernel):
    process = kernel(
        "from solitaire_widget.store.progress import Try, progress\n"
        "progress().note(Try('first', '', 'helped'))\n"
        "limit = progress()._database._connected().execute\n"
        "limit('PRAGMA max_page_count = 1')\n"
        "progress().note(Try('second', 'long' * 5000, 'helped'))\n"
        "print(progress().fault)\n"
        "limit('PRAGMA max_page_count = 100000')"
    )
    assert (process.stdout.read(), process.wait(60)) == ("the disk is full\n", 0)
    assert set(progress().standings()) == {"first", "second"}
