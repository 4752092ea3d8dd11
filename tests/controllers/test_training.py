"""The analysis of ended games, the schedule, and a day's training from start to end."""

import re
from datetime import UTC, date, datetime, timedelta, timezone
from unittest import mock
from weakref import WeakSet

import pytest

import solitaire_widget as sw
from solitaire_widget.controllers import analyst, base, training
from solitaire_widget.controllers.course import CourseController
from solitaire_widget.controllers.schedule import memories
from solitaire_widget.store import progress as results
from solitaire_widget.store.database import Database, StoreError
from solitaire_widget.store.progress import Try, progress
from solitaire_widget.store.training import tables
from tests.puzzles import judge
from tests.store.support import played, sql
from tests.widgets.puzzle_samples import write_course
from tests.widgets.waiting import until

MONDAY = datetime(2027, 3, 1, 9, tzinfo=UTC)
SLIP = "Ac-f 9s-Td"  # the 9♣ lies on more cards


@pytest.fixture(autouse=True)
def work(monkeypatch):
    """Call it to let the analyst finish. It returns how many times it rested."""
    judge.install(monkeypatch)
    monkeypatch.setattr(base, "_living", WeakSet())  # or the maps of other tests would ask for work
    timers = []
    monkeypatch.setattr(analyst, "later", lambda _, act: timers.append(act) or mock.Mock())

    def finish():
        rests = 0
        while timers:
            timers.pop()()
            until(lambda: not analyst.analyst().jobs.get("analyst"))
            with analyst.analyst().locked():
                rests += 1
        return rests

    return finish


@pytest.fixture
def figures(work):
    def analysed():
        sw.statistics()
        work()
        return sw.statistics()

    return analysed


def ended(moves=SLIP):
    game = played(deal=42, moves=moves)
    played(deal=1)
    return game


def test_statistics_say_what_they_cover_and_then_catch_up(work):
    ended()
    assert "known for 0 of 1 game. Look again soon" in repr(sw.statistics())
    work()
    (row,) = (now := sw.statistics()).points
    assert (row.deal, row.aided, row.given_up) == ("42", False, pytest.approx(0.9))
    assert 0 < row.left < row.given_up  # walking away gives up the rest
    assert "known for 1 of 1 game.\n" in repr(now)
    assert "in 1 game of Klondike" in now._repr_html_()
    assert work() == 0


def test_a_game_is_followed_again_only_if_its_moves_or_the_judge_change(figures, monkeypatch):
    follow = mock.Mock(wraps=analyst.follow)
    monkeypatch.setattr(analyst, "follow", follow)
    game = ended()
    (before,) = figures().points
    game.undo()
    played(deal=2)
    undone = next(row for row in figures().points if row.deal == "42")
    assert (undone.left, undone.aided, follow.call_count) == (before.left, True, 2)
    game.play("9c-Td")
    assert "42" not in [row.deal for row in sw.statistics().points]
    played(deal=3)
    assert next(row for row in figures().points if row.deal == "42").left > before.left
    monkeypatch.setattr(analyst, "JUDGE", analyst.JUDGE + 1)
    assert sw.statistics().points == ()
    assert len(figures().points) == 3


def test_a_lessons_own_moves_are_not_the_players(figures):
    table = sw.Table(sw.Game(deal=42, moves=SLIP), resume=True)
    table.game.play("d")
    sql("UPDATE games SET outcome = 'stuck'")
    (row,) = figures().points
    assert (row.given_up, tables().drills.rows()) == (row.left, [])


def test_a_damaged_game_or_row_does_not_hold_up_the_rest(figures):
    ended()
    played(deal=2)
    sql("UPDATE nodes SET move = 'Ks-f' WHERE game = (SELECT id FROM games WHERE number = '1')")
    assert "known for 1 of 2 games. 1 could not be analysed." in repr(figures())
    sql("UPDATE analyses SET choices = 'many'")
    assert (len(sw.statistics().points), len(figures().points)) == (0, 1)


def test_figures_that_cannot_be_written_hold_and_are_written_later(figures):
    ended()
    with mock.patch.object(Database, "write", side_effect=StoreError("their file is read-only")):
        assert (len(figures().points), sql("SELECT * FROM analyses")) == (1, [])
    assert len(sw.statistics().points) == len(sql("SELECT * FROM analyses")) == 1


def test_a_long_history_is_analysed_only_so_far_back(figures, monkeypatch):
    monkeypatch.setattr(analyst, "MOST_GAMES", 2)
    for deal in range(1, 6):
        played(deal=deal)
    shown = figures()
    assert [row.deal for row in shown.points] == ["3", "4"]
    assert "2 of 4 games. Only the last" in repr(shown)


def tried(result, days=0, *, practice=True, theme="reveal", at=MONDAY):
    return Try("key", theme, result, practice, at + timedelta(days))


def wait_after(*tries, days=0):
    today = MONDAY.date() + timedelta(days)
    return (memories(tries, today)["reveal"].due - today).days


def test_an_idea_comes_back_later_the_better_it_is_known():
    once = wait_after(tried("first-try"))
    assert 1 <= wait_after(tried("helped")) < once == wait_after(*[tried("first-try")] * 5)
    assert wait_after(tried("first-try"), tried("first-try", once), days=once) > 2 * once


def test_a_miss_is_due_until_it_is_made_good_in_training():
    miss = tried("missed", theme="first-legal-move")  # the mistake that "reveal" is the tip against
    assert wait_after(miss, tried("first-try", practice=False), tried("helped")) == 0
    assert wait_after(miss, tried("first-try")) == 1


def test_days_are_the_players_own_and_a_wrong_clock_puts_nothing_off():
    late = datetime(2027, 3, 1, 23, 30, tzinfo=timezone(timedelta(hours=-8)))
    progress().note(tried("helped", at=late))
    assert progress().log()[0].day == date(2027, 3, 1)
    assert wait_after(tried("first-try", 400)) == 0
    assert wait_after(tried("first-try", 400), tried("helped")) == 1
    assert wait_after(tried("helped"), tried("missed", -400)) == 0


class Learner:
    """At the map of a small course, in a kernel that has just started."""

    def __init__(self, folder):
        self.course = CourseController(folder)

    @property
    def text(self):
        return self.course.shown["_view"]["practice"]["text"]

    @property
    def button(self):
        return self.course.shown["_view"]["practice"]["offer"]

    @property
    def view(self):
        return self.course.shown["practice"].shown["_view"]

    def press(self):
        assert "refusal" not in self.course.answer({"action": self.button["action"]})

    def does(self, action, **fields):
        gesture = {"action": action, "version": self.view["version"], **fields}
        assert "refusal" not in self.course.shown["practice"].answer(gesture)

    def solves(self, number):
        self.does("open", number=number)
        for move in self.course.shown["practice"].puzzles[number].puzzle.solution():
            self.does("move", text=str(move))


@pytest.fixture
def course(tmp_path, monkeypatch):
    monkeypatch.setattr(results, "now", lambda: MONDAY)
    monkeypatch.setattr(training, "MINUTES", 5.5)
    monkeypatch.setattr("solitaire_widget.controllers.course._ENOUGH", 1)
    monkeypatch.setattr(training, "MOVES_TO_KNOW_A_GAME", 2)
    return write_course(tmp_path)


def test_a_newcomer_is_set_nothing(course, work):
    played(moves="d")  # and left at once
    played(deal=2, moves="d d d")  # and still in play
    learner = Learner(course)
    work()
    assert (learner.button, tables().drills.rows()) == (None, [])


def test_a_day_of_training_for_one_who_has_only_played(course, work, monkeypatch):
    ended()
    learner = Learner(course)
    learner.press()
    assert learner.text == "Finding puzzles…"
    work()
    puzzles = learner.course.shown["practice"].puzzles
    assert re.fullmatch(r"Move [12] of your game of .*draw 1, deal 42\)", learner.view["title"])
    assert {puzzle.start.variant for _, puzzle in puzzles} == {"klondike-1"}
    learner.solves(0)
    learner.does("open", number=1)
    learner.does("hint")
    learner.solves(1)
    learner.course.close()

    learner = Learner(course)
    assert learner.text == f"You have tried 2 of {len(puzzles)} puzzles."
    learner.press()
    assert (learner.view["number"], learner.view["results"][:3]) == (2, ["first-try", "helped", ""])
    for number in range(2, len(puzzles)):
        learner.solves(number)
    last_word = f"You solved {len(puzzles) - 1} of {len(puzzles)} at first try. Come back tomorrow"
    assert learner.text.startswith(last_word)
    assert learner.view["tip"][1].startswith("Come back tomorrow")

    learner.press()
    assert learner.button["label"] == "Train some more"
    learner.press()
    work()
    assert not dict(learner.course.shown["practice"].puzzles).keys() & dict(puzzles)
    monkeypatch.setattr(results, "now", lambda: MONDAY + timedelta(1))
    assert "Due today" in Learner(course).text


def test_a_course_with_nothing_to_mine_rests_until_an_idea_is_due(course, monkeypatch):
    question = sw.Puzzle(course / "puzzles/more/2.sol")._controller
    question.answer({"action": "answer", "name": "stock", "version": question.version})
    learner = Learner(course)
    assert learner.button is None
    assert learner.text.endswith("in 2 days, on Wednesday 3 March, for “Stock”.")
    monkeypatch.setattr(results, "now", lambda: MONDAY + timedelta(2))
    assert Learner(course).text == "1 puzzle. Due today: “Stock”."


def test_a_stored_puzzle_that_is_damaged_is_dropped(course, work):
    ended()
    sw.statistics()
    work()
    sql("UPDATE drills SET record = 'Deal: none'")
    learner = Learner(course)
    assert learner.text == "2 puzzles from your own games."
    learner.press()
    learner.press()  # Start now
    assert ("practice" in learner.course.shown, "own games" in learner.text) == (False, False)
