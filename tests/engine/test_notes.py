"""Comments, marks, names and alternatives added from Python, and copies of a game."""

import copy
import pickle

import pytest
from hypothesis import given

import solitaire_widget as sw
from tests.records.trees import contents, games


@pytest.fixture
def game():
    return sw.Game(deal=42, moves="Ac-f 9c-Td")


def test_annotate_keeps_what_is_not_given_and_removes_what_is_empty(game):
    game.annotate("Deep column.", mark="!")
    game.annotate(name="Nine")
    assert (game.comment, game.mark) == ("Deep column.", "!")
    game.annotate("")
    assert (game.comment, game.mark) == ("", "!")
    game.undo()
    assert game.mark == ""


@pytest.mark.parametrize(
    ("moment", "note", "error", "reason"),
    [
        (1, {"mark": "!!!"}, ValueError, "not a mark"),
        (0, {"mark": "!"}, ValueError, "no move has been played"),
        (1, {"name": "two words"}, ValueError, "cannot name a moment"),
        (1, {"name": "NINE"}, ValueError, "Move 2 is already named nine"),
        (1, {"comment": 7}, TypeError, "is text"),
    ],
)
def test_a_bad_note_changes_nothing(game, moment, note, error, reason):
    game.annotate(name="nine")
    game.go_to(moment)
    before = contents(game)
    with pytest.raises(error, match=reason):
        game.annotate(**{"comment": "new", **note})
    assert contents(game) == before


def test_go_to_takes_a_number_or_a_name_and_redo_comes_back(game):
    game.annotate(name="nine")
    end = game.position
    game.go_to(0)
    assert game.history == ()
    assert game.redo()
    assert game.redo()
    assert game.position == end
    game.restart()
    game.go_to("@NINE")
    assert game.position == end


@pytest.mark.parametrize(
    ("moment", "error", "reason"),
    [
        (3, ValueError, "ends at move 2"),
        (-1, ValueError, "no move -1"),
        ("x", ValueError, "names none"),
        (1.0, TypeError, "number or a name"),
    ],
)
def test_go_to_refuses_what_is_not_there(game, moment, error, reason):
    with pytest.raises(error, match=reason):
        game.go_to(moment)


def test_an_alternative_leaves_the_game_and_its_main_line_alone(game):
    history = game.history
    game.add_alternative("9s-Td 8d-9s", "Shallower.", mark="?!")
    game.add_alternative("9s-Td d")
    assert (game.history, [*map(str, game.alternatives)]) == (history, ["9s-Td"])
    game.go_to(2)
    assert game.history == history
    game.undo()
    game.play("9s-Td")
    assert (game.comment, game.mark, game.alternatives) == ("Shallower.", "?!", history[1:])


@pytest.mark.parametrize(("moves", "mark"), [("9s-Td Ks-f", None), ("", None), ("d", "!!!")])
def test_a_bad_alternative_adds_nothing(game, moves, mark):
    before = contents(game)
    with pytest.raises(ValueError, match=r"none was played|needs a move|not a mark"):
        game.add_alternative(moves, mark=mark)
    assert contents(game) == before


def test_watchers_hear_once_of_each_edit(game):
    class Watcher:
        calls = 0

        def hear(self):
            self.calls += 1

    watcher = Watcher()
    game.tree.watch(watcher.hear)
    game.annotate("a")
    game.add_alternative("d", "b")
    assert watcher.calls == 2


@given(games())
def test_copies_and_pickles_are_equal_and_independent(game):
    before = contents(game)
    for again in (copy.copy(game), copy.deepcopy(game), pickle.loads(pickle.dumps(game))):
        assert contents(again) == before
        again.annotate("changed")
        again.headers["New"] = "header"
    assert contents(game) == before


def test_a_long_game_pickles():
    game = sw.Game(deal=1, moves="d*24 r " * 200)
    assert pickle.loads(pickle.dumps(game)).history == game.history
