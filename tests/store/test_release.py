"""A database and a record that release 0.1.0 wrote open whole."""

import shutil
from pathlib import Path

import pytest

import solitaire_widget as sw
from tests.store.support import sql
from tests.widgets.puzzle_samples import PUZZLES

RELEASE = Path(__file__).parents[1] / "data" / "release-0.1.0.sol"


@pytest.fixture(autouse=True)
def _released_database(path):
    shutil.copy(RELEASE.with_name("release-0.1.0.sqlite"), path)


@pytest.mark.parametrize(
    "opened",
    [lambda: sw.load(RELEASE), lambda: sw.history()[0], lambda: sw.Table().game],
    ids=["record", "history", "table"],
)
def test_the_annotated_game(opened):
    game = opened()
    assert sw.dumps(game) == RELEASE.read_text(encoding="utf-8")
    assert repr(game) == "Game('klondike-3', deal=42, moves='Ac-f 9c-Td d*8 r')"
    assert game.headers == {"Title": "Première ♠", "Player": "A student"}
    assert game.redo()
    game.go_to("dig")
    assert (game.mark, [*map(str, game.alternatives)]) == ("!", ["9s-Td"])
    game.restart()
    assert game.comment == "Both [9s] and [9c] fit.\n{$1} \\ 好"


def test_the_manual_lists_every_table():
    sw.history()
    manual = (RELEASE.parents[2] / "docs" / "saved-games.md").read_text(encoding="utf-8")
    tables = [name for (name,) in sql("SELECT name FROM sqlite_master WHERE type = 'table'")]
    assert [name for name in tables if f"\n| `{name}` |" in manual] == tables != []


def test_the_history_statistics_options_and_puzzles():
    assert [(g.variant, g.deal.number, len(g.history), g.outcome) for g in sw.history()] == [
        ("klondike-3", 42, 11, "playing"),
        ("klondike-1", None, 1, "playing"),
        ("klondike-1", 7, 1, "playing"),
        ("beehive", 1, 73, "won"),
    ]
    assert {rate[:4] for rate in sw.statistics().rates} >= {
        ("klondike-1", "with-help", 0, 1),
        ("beehive", "without-help-or-undo", 1, 1),
    }
    assert sw.Table().coach
    assert sw.Puzzle(sw.loads(PUZZLES["play"])).solved == 1
