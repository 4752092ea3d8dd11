"""Puzzles on paper, and a teacher's own themes."""

import re
from html import unescape

import pytest

import solitaire_widget as sw
from solitaire_widget.classroom.worksheet import worksheet
from solitaire_widget.cli import main
from solitaire_widget.controllers.sitting import theme_title
from solitaire_widget.puzzles.checking import check_game
from solitaire_widget.puzzles.puzzle import Exercise
from solitaire_widget.puzzles.reading import read_puzzle
from solitaire_widget.puzzles.sets import gather
from tests.refresh_lessons import LESSONS
from tests.support import piles

PUZZLE = LESSONS / "puzzles" / "reveal" / "01.sol"


def halves(page):
    """The words on the learner's sheets, and those of the key."""
    body = page.partition("</style>")[2]
    return [unescape(re.sub("<[^>]*>", "", half)) for half in body.split('<div class="key">')]


def test_html_on_a_puzzle_asks_the_question_and_keeps_the_answer_for_the_key(tmp_path):
    assert main(["html", str(PUZZLE), "-o", str(tmp_path / "sheet.html")]) == 0
    sheet, key = halves((tmp_path / "sheet.html").read_text("utf-8"))
    assert "Prepare one. Turn 1 face-down card in 2 moves." in sheet
    assert "J♡→Q♠, 10♠→J♡" in key
    assert "A red Jack is just what 10♠ was waiting for." in key
    assert not any(secret in sheet for secret in ("red Jack", "J♡→", theme_title("reveal")))


def test_the_command_and_the_widget_write_the_same_sheet_of_several_folders(tmp_path):
    folders = [str(LESSONS / "puzzles" / name) for name in ("stock", "next-pass")]
    assert main(["html", *folders, "--title", "<b>7C", "-o", str(tmp_path / "a.html")]) == 0
    sw.Puzzle(*folders).save_html(tmp_path / "b.html", "<b>7C")
    page = (tmp_path / "a.html").read_text("utf-8")
    assert page == (tmp_path / "b.html").read_text("utf-8")
    assert (page.count('class="puzzle"'), page.count("&lt;b&gt;7C")) == (7, 3)


def test_every_shipped_puzzle_can_be_done_on_paper_and_shows_no_unseen_card():
    for item in gather([LESSONS / "puzzles"]):
        puzzle, page = item.puzzle, worksheet([item])
        sheet = (
            halves(page)[0].partition("counts a pile.")[2].replace("7♠→8♡", "").replace("A♣→", "")
        )
        found = re.findall("(10|[2-9AJQK])([♣♢♡♠])", sheet)
        printed = {rank.replace("10", "T") + "cdhs"["♣♢♡♠".index(suit)] for rank, suit in found}
        seen = {str(card) for pile in piles(puzzle.start).values() for card in pile if card.seen}
        if isinstance(puzzle, Exercise):
            assert printed <= seen, puzzle.title
            assert {str(move.card) for move in puzzle.solution()} & seen <= printed, puzzle.title
        assert "No solution" not in page


@pytest.mark.parametrize(
    ("written", "title", "findings"),
    [
        ("King’s  second-best home", "King’s second-best home", 0),
        ("two-queens", "Two queens", 0),
        ("Keep Column", theme_title("keep-column"), 0),
        ("revel", "Revel", 1),
    ],
)
def test_a_teacher_names_a_theme_and_check_asks_about_a_near_miss(written, title, findings):
    game = sw.load(PUZZLE)
    game.headers["Theme"] = written
    assert theme_title(read_puzzle(game).theme) == title
    assert ["Did you mean reveal?" in str(each) for each in check_game(game)] == [True] * findings
