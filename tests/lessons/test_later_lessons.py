"""What lessons 8 and 10 to 16 claim about their cards, and the cells that a teacher changes."""

import shutil

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.klondike.layout import Layout
from solitaire_widget.analysis.klondike.planner import price
from solitaire_widget.cli import main
from solitaire_widget.controllers.syllabus import read_course
from tests.controllers.student import Student
from tests.refresh_lessons import LESSONS


def load(name):
    return sw.load(LESSONS / f"{name}.sol")


def cell(lesson, words):
    cells = nbformat.read(LESSONS / f"{lesson}.ipynb", as_version=4).cells
    (source,) = [each.source for each in cells if each.cell_type == "code" and words in each.source]
    return source


def verdict(game):
    return sw.solve(game, seconds=None, states=2_000_000).verdict


@pytest.mark.parametrize(
    ("name", "judged", "move"),
    [("examples/08-a-mistake", "mistake", 30), ("examples/08-bad-luck", "bad luck", 8)],
)
def test_the_review_says_what_the_comments_quote(name, judged, move):
    report = sw.review(load(name))
    assert (report.verdict, report.turning_point) == (judged, move)


def test_the_question_on_a_mistake_agrees_with_the_review():
    game = load("puzzles/some-deals-lose/04")
    game.play("5d-6s")
    report = sw.review(game)
    assert (report.verdict, report.turning_point) == ("mistake", len(game.history))


def test_the_move_that_lost_is_not_the_costliest():
    game = load("examples/15-a-lost-game")
    report = sw.review(game)
    assert (report.verdict, report.turning_point, game.outcome) == ("bad luck", 14, "stuck")
    costliest = max(report.notes, key=lambda note: note.cost)
    assert (costliest.number, str(costliest.move)) == (21, "Qh-Ks")
    assert [str(move) for move in costliest._line if move.card] == ["2h-3s", "Ac-f", "2c-f"]


def test_the_promising_start_is_lost_from_the_deal():
    game = load("examples/08-no-way-through")
    assert game.outcome == "stuck"
    game.restart()
    assert verdict(game) == "unwinnable"


def test_one_undo_turns_no_into_yes():
    game = load("puzzles/some-deals-lose/03")
    assert (game.outcome, verdict(game)) == ("playing", "unwinnable")
    game.undo()
    assert verdict(game) == "winnable"


def test_the_deals_to_play_are_won_and_lost_as_promised():
    assert sw.simulate("klondike-3", sw.strategies.guide, deals=[28]).rows[0]["wins"] == 1
    players = {"guide": sw.strategies.guide, "greedy": sw.strategies.take_every_match}
    race = sw.simulate("beehive", players, deals=[19, 42])
    assert race.deals_won("guide", not_by="greedy") == [19, 42]
    players = {"guide": sw.strategies.guide, "planner": sw.strategies.planner}
    race = sw.simulate("klondike-3", players, deals=[1003, 1012])
    assert race.deals_won("planner", not_by="guide") == [1003, 1012]


def test_the_prices_in_the_table_are_the_planners():
    game = load("examples/13-keys")
    game.go_to("start")
    lines = ("r d*2 6d-7c 5s-6d", "6h-7c 5s-6h")
    assert [price(2, 2, Layout.of(game.position.after(line))) for line in lines] == [8, 16]


def test_the_first_klondike_player_never_loops():
    names = {"sw": sw}
    exec(cell("11-strategy-lab", "def simple").rpartition("\n")[0], names)
    assert sw.simulate("klondike-3", names["simple"], 30).rows[0]["looped"] == 0


def test_thinking_and_peeking_gain_least_in_beehive_and_most_at_draw_three():
    steps = []
    for variant in ("beehive", "klondike-1", "klondike-3"):
        rows = sw.measured(variant, "guide", "expert", "solver").rows
        guide, expert, solver = (row["rate"] for row in rows)
        steps.append((expert - guide, solver - expert))
    for beehive, draw_one, draw_three in zip(*steps, strict=True):
        assert 0 < beehive < draw_one < draw_three


def test_the_assignment_to_paste_is_the_sample_classs(tmp_path):
    text = "".join(c.source for c in nbformat.read(LESSONS / "12-for-teachers.ipynb", 4).cells)
    pasted = text.partition("```toml")[2].partition("```")[0]
    (tmp_path / "course.toml").write_text(
        (LESSONS / "course.toml").read_text("utf-8") + pasted, "utf-8"
    )
    (own,), (sample,) = (
        read_course(f).assignments for f in (tmp_path, LESSONS / "examples/12-class")
    )
    assert own._replace(summary="", puzzles=()) == sample._replace(puzzles=())


def test_a_teacher_gets_files_only_on_asking_and_they_pass_check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(LESSONS / "puzzles" / "reveal", "puzzles/reveal")
    names = {"sw": sw}
    for words in ("puzzle =", "game =", "write_files ="):
        exec(cell("12-for-teachers", words), names)
    assert not (tmp_path / "my-class").exists()
    writing = cell("12-for-teachers", "write_files =").replace("= False", "= True")
    exec(writing, names)
    written = sorted(path.name for path in (tmp_path / "my-class").iterdir())
    assert written == [
        "nines.html",
        "nines.ipynb",
        "nines.sol",
        "up-or-across.sol",
        "worksheet.html",
    ]
    assert main(["check", "my-class"]) == 0
    (own := tmp_path / "my-class" / "nines.sol").write_text("The teacher's own", encoding="utf-8")
    exec(writing, names)  # as at each later opening of the lesson
    assert own.read_text(encoding="utf-8") == "The teacher's own"


def test_a_teachers_note_outlasts_its_box_being_run_again_and_is_exported(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(LESSONS / "puzzles" / "reveal", "puzzles/reveal")
    names = {"sw": sw}
    exec(cell("12-for-teachers", "game ="), names)
    Student(names["game"]).writes("Ask the class", at=0)
    for words in ("puzzle =", "game =", "write_files ="):
        exec(cell("12-for-teachers", words).replace("= False", "= True"), names)
    assert "{Ask the class}" in (tmp_path / "my-class" / "nines.sol").read_text(encoding="utf-8")
    assert len(sw.history()) == 0


def test_the_hints_score_what_the_vegas_lesson_says():
    assert "deal=5041" in cell("16-vegas", "sw.Table")
    assert sw.simulate("vegas-3", sw.strategies.guide, [5041]).game("guide", 5041).score == 38
