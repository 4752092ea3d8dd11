"""Hand in, Restore, and what a downloaded game says of its player."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.controllers.syllabus import read_course
from solitaire_widget.store.circumstances import aids_of
from solitaire_widget.store.hand_in import read_work
from solitaire_widget.store.preferences import preferences
from solitaire_widget.store.progress import progress
from tests.classroom.school import computer, guided, write_course
from tests.controllers.student import Student

LINE = guided("klondike-1", 5).history
RELEASED = Path(__file__).parents[1] / "data" / "format-1.solitaire.json"


@pytest.fixture
def at(tmp_path):
    course = write_course(tmp_path / "course")
    return lambda home: computer(course, tmp_path / home)


def everything():
    def game_of(game):
        automatic = [node.automatic for node in game.tree.root.descendants()]
        return sw.dumps(game), aids_of(game.tree), round(game.tree.clock.seconds), automatic

    return [*map(game_of, sw.history())], progress().log(), preferences().read()


def busy_day(ada):
    ada.player.gesture("option", name="auto_play", choice="On")
    ada.play("klondike-1", 42, ["9c-Td", "d", "d"])
    ada.player.gesture("undo")
    ada.player.gesture("hint")
    ada.player.table.game.annotate("Ünd {so} on")
    ada.play("beehive", 1, ["d"])
    ada.solve(read_course(ada.course).lessons[0].puzzles[0], "missed", "missed", "helped")
    ada.ask("mark", link="play.ipynb", done=True)
    Student(sw.Game(deal=3, moves="d")).writes("Ask about this", at=0)
    return ada.hand_in("Ada Lovelace")


def test_a_hand_in_restores_everything_on_another_computer_and_only_once(at):
    with at("home") as ada:
        file, before = busy_day(ada), everything()
        assert ada.restore(file) == "All of that was here already."
        assert everything() == before
    with at("school") as ada:
        assert ada.restore(file) == (
            "Restored 2 games, the results of 1 puzzle and your notes, ticks and options."
        )
        assert (ada.player.view["variant"], ada.player.view["moves"]) == ("beehive", 1)
        assert ada.restore(file) == "All of that was here already."
        assert everything() == before
        assert ada.view["player"] == "Ada Lovelace"
        assert Student(sw.Game(deal=3, moves="d")).replay.game.tree.root.note.comment
        assert {**json.loads(ada.hand_in("Ada Lovelace")), "made": 0} == {
            **json.loads(file),
            "made": 0,
        }


@pytest.mark.parametrize("sort_keys", [False, True])
def test_the_first_format_still_restores(at, sort_keys):
    with at("home") as ada:
        text = json.dumps(json.loads(RELEASED.read_bytes()), sort_keys=sort_keys)
        assert ada.restore(text).startswith("Restored 2 games, the results of 1 puzzle and")
        assert sw.history()[1].comment == "Ünd {so} on"


def there_and_back(at, at_school):
    """A game is begun at home and goes on at school. Returns the file that comes back."""
    with at("home") as home:
        home.play("klondike-1", 42, ["Ac-f"])
        first = home.hand_in("Ada")
    with at("school") as school:
        school.restore(first)
        at_school(school)
        assert school.restore(first) == "All of that was here already."
        return school.hand_in("Ada")


def go_on(learner, moves, words=""):
    learner.play("klondike-1", 42, moves)
    tree = learner.player.table.tree
    tree.annotate(tree.root, tree.root.note.changed(words, None))


def test_a_game_carried_there_and_back_stays_one_game_even_on_an_open_table(at):
    file = there_and_back(at, lambda school: go_on(school, ["9c-Td", "d"]))
    with at("home") as home:
        assert home.restore(file) == "Restored 1 game."
        home.player.gesture("move")
        assert [len(game.history) for game in sw.history()] == [4]


def test_lines_and_notes_from_two_computers_are_all_kept(at):
    file = there_and_back(at, lambda school: go_on(school, ["9c-Td", "d"], "At school"))
    with at("home") as home:
        go_on(home, ["9s-Td"], "At home")
        assert "1 game had gone on in two ways" in home.restore(file)
        (game,) = sw.history()
        assert all(part in sw.dumps(game) for part in ("9c-Td", "9s-Td", r"home\n\nAt"))


def test_an_old_backup_does_not_take_over_from_the_game_in_play(at):
    with at("home") as ada:
        ada.play("klondike-1", 5, LINE[:3])
        file = json.loads(ada.hand_in("Ada"))
        file["games"][0]["updated"] = "2020-01-01T00:00:00+00:00"
    with at("school") as ada:
        ada.play("klondike-1", 42, ["Ac-f"])
        ada.restore(json.dumps(file))
        assert sw.Table().game.deal.number == 42


def test_a_damaged_game_is_left_out_of_a_hand_in_and_mended_by_a_backup(at, tmp_path):
    with at("home") as ada:
        file = busy_day(ada)
        with closing(sqlite3.connect(tmp_path / "home" / "games.sqlite")) as database, database:
            database.execute("UPDATE nodes SET move = 'Kd-f' WHERE move = '9c-Td'")
        said = ada.ask("hand-in", name="Ada Lovelace")["result"]["said"]
        assert "with 1 game and the results of 1 puzzle." in said
        assert "1 game had to be left out. That saved game is damaged." in said
        assert ada.restore(file) == "Restored 1 game."
        assert len([*sw.history()]) == 2


def test_somebody_elses_file_is_not_mixed_in_unasked(at):
    with at("home") as ada:
        file = busy_day(ada)
    with at("school") as bob:
        assert "the work of Ada Lovelace, not Bob" in bob.restore(file, "Bob")
        assert len(sw.history()) == 0


@pytest.mark.parametrize(
    ("name", "file"),
    [
        ("  Zoë  O’Neil ", "Zoë O’Neil"),
        ("../a/b:c", "a b c"),
        ("???", "learner"),
        ("李\u202e明", "李明"),
    ],
)
def test_the_file_has_the_learners_name(at, name, file):
    with at("home") as learner:
        assert (
            learner.ask("hand-in", name=name)["result"]["file"]["name"] == f"{file}.solitaire.json"
        )
        assert learner.ask("hand-in", name=" ")["refusal"] == "Type your name first."


@pytest.mark.parametrize(
    ("change", "says"),
    [
        (lambda text: text[: len(text) // 2], "cut short or damaged at line"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "from a newer solitaire-widget"),
        (lambda text: text.replace('"helped"', '"best"'), "'result' cannot be 'best'"),
        (
            lambda text: text.replace('"games": [', '"games": ' + "[" * 100_000),
            "cut short or damaged",
        ),
        (lambda text: text + " " * 25_000_000, "at most 25 MB"),
        (lambda text: "Game: beehive\nDeal: 1", "not a file that Hand in made"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause_and_changes_nothing(at, change, says):
    with at("school") as ada:
        assert says in ada.restore(change(RELEASED.read_text("utf-8")))
        assert everything() == ([], [], {})


@given(st.data())
def test_any_value_in_any_field_is_read_or_refused(data):
    whole = json.loads(RELEASED.read_bytes())
    part = data.draw(
        st.sampled_from([whole, whole["games"][0], whole["puzzles"][0], whole["notes"][0]])
    )
    odd = [
        None,
        True,
        -1,
        2**70,
        float("nan"),
        "",
        "\ud800",
        "0001-01-01T00:00+23:00",
        [[]],
        {"": 1},
    ]
    for key in part:
        kept, part[key] = part[key], data.draw(st.sampled_from(odd))
        try:
            assert read_work(json.dumps(whole).encode()).name
        except sw.RecordError as error:
            assert str(error).startswith("It")  # noqa: PT017
        part[key] = kept


def test_a_downloaded_game_carries_the_player_the_time_and_the_help(at):
    with at("home") as ada:
        ada.hand_in("Ada")
        ada.play("klondike-1", 42, ["Ac-f", "d"])
        ada.player.table.tree.clock.seconds = 125
        ada.player.gesture("undo")
        ada.player.gesture("hint")
        game = sw.loads(ada.player.gesture("download")["result"]["text"])
        assert game.headers == {"Player": "Ada", "Time": "2 min 5 s", "Help": "hint, undo"}
        assert ada.player.table.game.headers == {}
