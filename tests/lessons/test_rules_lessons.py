"""What the lessons on the rules promise about their deals and exercises."""

import re

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.puzzles.reading import read_puzzle
from tests.refresh_lessons import LESSONS


def game_at_the_table(lesson):
    cells = nbformat.read(LESSONS / lesson, as_version=4).cells
    pattern = r'sw\.Table\(sw\.Game\("(.+)", deal=(\d+)\), resume=True\)'
    ((variant, deal),) = re.findall(pattern, "\n".join(cell.source for cell in cells))
    return sw.Game(variant, deal=int(deal))


def outcome(game, strategy):
    while moves := strategy(game.position):
        game.play(moves)
    return game.outcome


def test_the_hints_win_a_newcomers_deal():
    assert outcome(sw.Table(welcome=True).game, sw.strategies.guide) == "won"


@pytest.mark.parametrize("lesson", ["03-the-seven-rules.ipynb", "09-beehive.ipynb"])
def test_the_hints_win_the_deal_on_the_table(lesson):
    assert outcome(game_at_the_table(lesson), sw.strategies.guide) == "won"


@pytest.mark.parametrize("mistake", sw.strategies.mistakes)
def test_the_first_win_forgives_a_beginners_habit(mistake):
    game = game_at_the_table("03-the-seven-rules.ipynb")
    assert outcome(game, sw.strategies.mistakes[mistake]) == "won"


def test_taking_every_match_wins_the_first_beehive():
    assert outcome(game_at_the_table("09-beehive.ipynb"), sw.strategies.take_every_match) == "won"


def test_the_blocked_beehive_is_won_by_declining():
    game = sw.load(LESSONS / "examples" / "09-blocked.sol")
    assert game.outcome == "stuck"
    game.restart()
    assert outcome(game, sw.strategies.guide) == "won"


@pytest.mark.parametrize(
    ("name", "moves"),
    [
        ("rule-1/02", "3c-f 3s-f"),
        ("rule-2/02", "7c-8h 8h-9c Tc-Jd"),
        ("rule-4/02", "2s-3h Tc-Jh"),
        ("rule-5/02", "3s-4h Kh-3"),
    ],
)
def test_an_exercise_accepts_another_right_answer(name, moves):
    exercise = read_puzzle(sw.load(LESSONS / "puzzles" / f"{name}.sol"))
    game = exercise.new_game()
    game.play(moves)
    assert exercise.judge(game.history[len(exercise.opening) :]).status == "solved"
