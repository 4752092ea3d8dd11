"""Undo, redo and the lines that they leave behind."""

import pytest

import solitaire_widget as sw
from solitaire_widget.engine import tree as clock
from tests.support import ALL_VARIANTS, klondike, refusal, wander


def line(node):
    return " ".join(str(step.move) for step in node.main_line())


def test_undo_and_redo_say_when_there_is_nothing_to_do():
    game = sw.Game(deal=1, moves="d")
    assert [game.redo(), game.undo(), game.undo(), game.redo()] == [False, True, False, True]


def test_an_abandoned_line_is_kept_and_redo_follows_the_latest():
    game = klondike("8h", "7s", "7c", moves="7s-8h d d")
    game.restart()
    game.play("7c-8h")
    game.undo()
    assert [line(child) for child in game.tree.root.children] == ["7c-8h", "7s-8h d d"]
    game.redo()
    assert str(game.history[0]) == "7c-8h"


def test_playing_an_abandoned_lines_first_move_brings_the_line_back():
    game = klondike("8h", "7s", "7c", moves="7s-8h d d")
    end = game.position
    game.restart()
    game.play("7c-8h")
    game.undo()
    game.play("7s-1")
    assert sum(iter(game.redo, False)) == 2
    assert game.position == end
    assert len(game.tree.root.children) == 2


def test_a_refused_line_leaves_redo_alone():
    game = klondike("8h", "7s", moves="d")
    game.undo()
    refusal(game, "7s-8h r")
    assert [line(child) for child in game.tree.root.children] == ["d"]


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@pytest.mark.parametrize("numbered", [True, False])
def test_a_games_repr_can_be_pasted_back(variant, numbered):
    game = wander(sw.Game(variant, 7 if numbered else str(sw.Game(deal=7).deal)), 40, seed=1)
    again = eval(repr(game), {"Game": sw.Game})
    assert (again.deal, again.history, again.position) == (game.deal, game.history, game.position)


def test_the_clock_runs_from_the_first_move_and_not_through_a_long_pause(monkeypatch):
    tree = (game := sw.Game(deal=1)).tree
    readings = []
    for now, move in [(50, ""), (60, "d"), (70, ""), (9000, "d"), (9005, "")]:
        monkeypatch.setattr(clock, "monotonic", lambda now=now: now)
        game.play(move)
        readings.append(tree.clock.reading()[0])
    assert readings == [0, 0, 10, clock.LONGEST_PAUSE, clock.LONGEST_PAUSE + 5]
