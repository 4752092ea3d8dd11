"""The map of the course, and practice."""

import re
import tomllib
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.cli.lessons import copy_lessons, shipped_lessons
from tests.support import Page
from tests.widgets.puzzle_samples import NINES, write_course


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(write_course(tmp_path))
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
        " 2. Dig (10 min, 0 of 1 solved, next)",
        " 3. Dig more (10 min, 0 of 2 solved)",
        " 4. Lab (10 min)",
    ]
    assert list(data_home.iterdir()) == []
    attempt("puzzles/dig", ("7s", "2"))
    attempt("puzzles/more", ("Ac", "f"), ("9c", "2"))
    assert lessons()[:3] == [
        " 1. Start (10 min, done)",
        " 2. Dig (10 min, 1 of 1 solved, done)",
        " 3. Dig more (10 min, 1 of 2 solved, next)",
    ]
    attempt("puzzles/more").gesture("answer", name="stock")
    assert lessons()[3] == " 4. Lab (10 min, next)"
    assert "You have solved 3 of 3 puzzles. 3 lessons done." in sw.Course()._repr_html_()


def test_a_missed_theme_comes_back_until_it_is_solved_at_first_try():
    assert repr(sw.Course().practice()).startswith("Nothing to practise")
    attempt("puzzles/dig", ("7c", "2"))
    assert "To practise: “Turn a card”." in repr(sw.Course())
    page = practise()
    assert (page.view["title"], page.view["results"]) == ("Dig twice", [""])
    page.gesture("hint")
    for card, to in [("Ac", "f"), ("9c", "2")]:
        page.gesture("move", card=card, to=to)
    assert page.view["results"] == ["helped"]
    assert practise(("Ac", "f"), ("9c", "2")).view["results"] == ["first-try"]
    assert "Nothing to practise" in sw.Course().practice()._repr_html_()
    assert "To practise" not in repr(sw.Course())


def test_a_theme_with_no_other_puzzle_brings_back_the_missed_one():
    attempt("puzzles/more/2.sol").gesture("answer", name="waste")
    page = practise()
    page.gesture("answer", name="stock")
    assert page.view["results"] == ["first-try"]


def test_links_start_from_the_notebook_and_titles_stay_text(folder, monkeypatch):
    games = folder / "games"
    games.mkdir()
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


def test_a_missing_folder_does_not_hide_the_map(folder):
    (folder / "puzzles" / "dig").rename(folder / "elsewhere")
    assert "puzzles/dig&#x27; is missing" in sw.Course()._repr_html_()
    assert lessons()[2].endswith("next)")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_map_saved_on_windows_reads_the_same(encoding):
    before, file = repr(sw.Course()), Path("course.toml")
    file.write_text(file.read_text(encoding="utf-8"), encoding=encoding, newline="\r\n")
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
        ("#" * 200_000, "longer than 100,000"),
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
    for lesson in tomllib.loads(text)["lesson"]:
        assert lesson.keys() == {"file", "title", "summary", "minutes", "puzzles"}
        assert lesson["file"] in shown
