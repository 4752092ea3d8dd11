"""The map of the course, and practice."""

import re
import tomllib
from pathlib import Path
from unittest import mock

import pytest

import solitaire_widget as sw
from solitaire_widget.cli.lessons import copy_lessons, shipped_lessons
from solitaire_widget.controllers.syllabus import read_course
from solitaire_widget.controllers.training import Training
from solitaire_widget.puzzles.sets import gather
from solitaire_widget.store.database import Database
from solitaire_widget.store.progress import Progress, Try, progress
from tests.support import Page
from tests.widgets.puzzle_samples import NINES, write_course


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_course(tmp_path))
    Path("games").mkdir()
    for name in ("Start", "Dig", "Dig more", "Lab", "games/won"):
        Path(f"{name}.ipynb").touch()
    return tmp_path


def attempt(source, *moves, widget=sw.Puzzle):
    page = Page(source, widget=widget)
    for card, to in moves:
        page.gesture("move", card=card, to=to)
    return page


def practise(*moves):
    return attempt(sw.Course(), *moves, widget=sw.Course.practice)


def lessons():
    return repr(sw.Course()).splitlines()[2:6]


def test_the_map_follows_progress(data_home):
    assert lessons() == [
        " 1. Start (10 min)",
        " 2. Dig (10 min, 1 puzzle, next)",
        " 3. Dig more (10 min, 2 puzzles)",
        " 4. Lab (10 min)",
    ]
    assert list(data_home.iterdir()) == []
    attempt("puzzles/dig", ("7s", "2"))
    attempt("puzzles/more", ("Ac", "f"), ("9c", "2"))
    assert lessons()[:3] == [
        " 1. Start (10 min)",
        " 2. Dig (10 min, 1 of 1 solved, done)",
        " 3. Dig more (10 min, 1 of 2 solved, next)",
    ]
    attempt("puzzles/more").gesture("answer", name="stock")
    assert lessons()[3] == " 4. Lab (10 min, next)"
    assert "2 of 4 lessons done, and 3 of 3 puzzles solved." in sw.Course()._repr_html_()


def tell(course, **message):
    """Send as the page does, and return what the page then has."""
    course.children[0]._handle_custom_msg(message, [])
    return course.children[0]._view


def states(view):
    return [stop["state"] for stop in view["lessons"]]


def test_the_page_learns_of_another_kernels_results_by_asking(data_home):
    course = sw.Course()
    ((key, puzzle),) = gather(["puzzles/dig"])
    Progress(Database(data_home / "games.sqlite")).note(Try(key, puzzle.theme, "helped"))
    assert states(course.children[0]._view) == ["", "next", "", ""]
    assert states(tell(course, action="refresh")) == ["", "done", "next", ""]


def test_a_learners_own_tick_outranks_the_puzzles():
    course = sw.Course()
    for done, shown in [(True, ["", "done", "next", ""]), (False, ["", "next", "", ""])]:
        assert states(tell(course, action="mark", link="Dig.ipynb", done=done)) == shown
    attempt("puzzles/dig", ("7s", "2"))  # a tick taken back does not stand in the way
    assert states(course.children[0]._view)[1] == "done"
    tell(course, action="mark", link="Dig.ipynb", done=False)
    tell(course, action="mark", link="Lab.ipynb", done=True)
    assert states(tell(sw.Course())) == ["", "next", "", "done"]


def test_the_foot_follows_its_lesson_and_leads_on():
    course, foot = sw.Course(), sw.Course("Dig more.ipynb")
    view = foot.children[0]._view
    assert (view["following"]["link"], view["home"]) == ("Lab.ipynb", "Start.ipynb")
    attempt("puzzles/more", ("Ac", "f"), ("9c", "2"))
    assert foot.children[0]._view["about"].endswith("each idea left: “Stock”.")
    view = tell(foot, action="mark", link=view["here"]["link"], done=True)
    assert (view["here"]["state"], view["about"]) == ("done", "You ticked it yourself.")
    assert states(course.children[0]._view)[2] == "done"
    with pytest.raises(sw.RecordError, match="does not list"):
        sw.Course("other.ipynb")


def test_a_game_is_ticked_from_its_own_folder(folder, monkeypatch):
    monkeypatch.chdir(folder / "games")
    view = tell(sw.Course("won.ipynb"), action="mark", link="won.ipynb", done=True)
    assert (view["following"], view["home"]) == (None, "../Start.ipynb")
    monkeypatch.chdir(folder)
    assert tell(sw.Course())["games"][0]["state"] == "done"


def test_a_tick_that_cannot_be_kept_holds_and_says_so(data_home):
    (data_home / "games.sqlite").mkdir()
    view = tell(sw.Course(), action="mark", link="Lab.ipynb", done=True)
    assert states(view)[3] == "done"
    assert view["warning"].startswith("Your progress is not being kept")


@pytest.mark.parametrize("message", [{"action": []}, {"action": "mark", "link": {}, "done": True}])
def test_a_bad_message_changes_nothing(message):
    course = sw.Course()
    assert tell(course) == tell(course, **message)


def test_training_on_the_map_stays_until_it_is_closed():
    course = sw.Course()
    assert tell(course, action="practise")["practice"]["offer"] is None
    attempt("puzzles/more/2.sol").gesture("answer", name="waste")
    assert course.children[0]._view["practice"]["offer"]["action"] == "practise"
    assert tell(course, action="practise")["practice"]["offer"]["label"] == "Close"
    _, first = course.children
    attempt("puzzles/dig", ("7c", "2"))
    tell(course, action="practise")
    assert course.children[1] is first
    tell(course, action="close")
    assert (len(course.children), first.comm) == (1, None)


def test_a_missed_theme_comes_back_until_it_is_solved_at_first_try():
    assert repr(sw.Course().practice()).startswith("Nothing to practise")
    attempt("puzzles/dig", ("7c", "2"))
    assert "To practise: “Turn a card”." in repr(sw.Course())
    assert practise().view["title"] == "Two black sevens"
    tell(sw.Course(), action="mark", link="Dig%20more.ipynb", done=True)
    page = practise()
    assert (page.view["title"], page.view["results"]) == ("Dig twice", [""])
    page.gesture("hint")
    for card, to in [("Ac", "f"), ("9c", "2")]:
        page.gesture("move", card=card, to=to)
    assert page.view["results"] == ["helped"]
    assert practise(("7s", "2")).view["results"] == ["first-try"]
    assert "Nothing to practise" in sw.Course().practice()._repr_html_()
    assert "To practise" not in repr(sw.Course())


def test_a_theme_with_no_other_puzzle_brings_back_the_missed_one():
    attempt("puzzles/more/2.sol").gesture("answer", name="waste")
    page = practise()
    page.gesture("answer", name="stock")
    assert page.view["results"] == ["first-try"]


def test_each_puzzle_with_no_theme_comes_back_until_it_is_itself_solved():
    def miss(name):
        record = f"{NINES}Title: {name}\nGoal: tap stock\nPrompt: Tap {name}.\n"
        Path(f"puzzles/dig/{name}.sol").write_text(record, encoding="utf-8")
        attempt(f"puzzles/dig/{name}.sol").gesture("answer", name="waste")

    miss("A")
    miss("B")
    assert tell(sw.Course())["practice"]["text"] == "2 puzzles. Due today: “A” and “B”."
    practise().gesture("answer", name="stock")
    assert "To practise: “B”." in repr(sw.Course())


def test_a_miss_outside_the_course_waits_for_a_lesson_on_its_theme():
    progress().note(Try("elsewhere", "stock", "missed"))
    assert "To practise" not in repr(sw.Course())
    tell(sw.Course(), action="mark", link="Dig%20more.ipynb", done=True)
    assert "To practise: “Stock”." in repr(sw.Course())


@pytest.fixture(scope="module")
def shipped():
    return read_course(shipped_lessons())


def missed_in(course, *tries):
    with mock.patch.multiple(
        Progress,
        log=lambda _: [*tries],
        standings=lambda _: {each.key: each.result for each in tries},
    ):
        return [each.source for each in Training(course).missed()]


def test_every_shipped_miss_is_practised_in_its_own_lesson_and_game(shipped):
    for lesson in shipped.lessons:
        for key, missed in lesson.puzzles:
            chosen = missed_in(shipped, Try(key, missed.theme, "missed"))
            assert chosen
            for other, puzzle in chosen:
                assert other in dict(lesson.puzzles)
                assert (puzzle.theme, puzzle.start.variant) == (missed.theme, missed.start.variant)
                assert puzzle.level != "hard" or missed.level == "hard"


@pytest.mark.parametrize(
    ("results", "expected"),
    [
        ({3: "missed"}, [1, 2]),
        ({1: "missed"}, [2, 3]),
        ({1: "missed", 2: "first-try"}, [3]),
        ({1: "missed", 2: "first-try", 3: "helped"}, [1]),
        ({1: "first-try", 2: "first-try", 3: "helped", 4: "missed"}, [4]),
    ],
)
def test_practice_is_not_filled_up_with_solved_or_hard_puzzles(shipped, results, expected):
    items = dict(enumerate(gather([shipped_lessons() / "puzzles" / "reveal"]), 1))
    assert [item.puzzle.level for item in items.values()] == ["easy", "easy", "medium", "hard"]
    chosen = missed_in(shipped, *(Try(items[n].key, "reveal", r) for n, r in results.items()))
    assert [item.key for item in chosen] == [items[n].key for n in expected]


def test_links_start_from_the_notebook_and_titles_stay_text(folder, monkeypatch):
    games = folder / "games"
    (games / "won.ipynb").unlink()
    for name in ("a #1.ipynb", "lost-by-luck.ipynb"):
        (games / name).touch()
    (games / "a #1.sol").write_text(f"{NINES}Title: <i>Won", encoding="utf-8")
    monkeypatch.chdir(games)
    html = sw.Course("..")._repr_html_()
    links = re.findall(r'href="(.*?)"', html)
    assert links[2:4] == ["../Dig.ipynb", "../Dig%20more.ipynb"]
    assert links[-2:] == ["a%20%231.ipynb", "lost-by-luck.ipynb"]
    assert "&lt;i&gt;Won" in html
    assert "Lost by luck" in html


@pytest.mark.parametrize("name", ["puzzles/dig", "Dig.ipynb", "games"])
def test_what_is_missing_is_named_and_does_not_hide_the_map(name):
    assert tell(sw.Course())["warning"] == ""
    Path(name).rename("elsewhere")
    course, remark = sw.Course(), f"course.toml names '{name}'"
    for shown in (tell(course)["warning"], repr(course), course._repr_html_()):
        assert remark in shown
    assert "2 puzzles" in lessons()[2]
    assert (remark in tell(sw.Course("Dig.ipynb"))["warning"]) == (name != "games")


def test_every_fault_of_a_lesson_is_named_and_holds_back_its_tick():
    lesson = "file = 'Dig.ipynb'\ntitle = 'Dig'\npuzzles = ['one', 'puzzles/dig', 'two']"
    Path("course.toml").write_text(f"[[lesson]]\n{lesson}", encoding="utf-8")
    attempt("puzzles/dig", ("7s", "2"))
    view = tell(sw.Course())
    assert re.findall("'(.*?)', which is missing", view["warning"]) == ["one", "two"]
    assert states(view) == ["next"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_map_saved_on_windows_reads_the_same(encoding):
    before, file = repr(sw.Course()), Path("course.toml")
    file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
    assert repr(sw.Course()) == before


def test_a_map_copied_from_a_web_page_reads_the_same():
    before, file = repr(sw.Course()), Path("course.toml")
    text = file.read_text(encoding="utf-8").replace(" = ", "\xa0=\xa0")
    file.write_text(f"```toml\n{text}\n```\n", encoding="utf-8")
    assert repr(sw.Course()) == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", r"\[\[lesson\]\]"),
        ("[[lesson]]\nfile = a", "line 2"),
        ("[[lesson]]\nfile = 'a'", "Lesson 1 needs a file and a title"),
        ("[[lesson]]\nminutes = 'ten'", "whole number for minutes"),
        ("[[lesson]]\npuzzles = [1]", "a list such as"),
        ("[[lesson]]\ntitel = 'a'", "has 'titel'"),
        ("#" * 200_000, "larger than the limit of 0.1 MB"),
        (None, "There is no file"),
    ],
    ids=range(8),
)
def test_a_faulty_map_is_named(text, message):
    file = Path("course.toml")
    file.unlink() if text is None else file.write_text(text, encoding="utf-8")
    with pytest.raises(sw.RecordError, match=message):
        sw.Course()


def test_a_learners_copy_has_the_map_and_the_puzzles(folder, tmp_path_factory):
    copy = tmp_path_factory.mktemp("copy")
    copy_lessons(folder, copy)
    assert repr(sw.Course(copy)) == repr(sw.Course())


def test_the_shipped_map_describes_every_lesson():
    text = (shipped_lessons() / "course.toml").read_text(encoding="utf-8")
    shown = sw.Course(shipped_lessons())._repr_html_()
    assert "course.toml" not in shown
    for lesson in tomllib.loads(text)["lesson"]:
        assert lesson.keys() == {"file", "title", "summary", "minutes", "puzzles"}
        assert lesson["file"] in shown
