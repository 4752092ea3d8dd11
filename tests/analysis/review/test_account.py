"""The chances of a game, and the line that adds them up."""

import random
import re

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.chances import Change
from solitaire_widget.analysis.review import account, report
from solitaire_widget.analysis.review.account import Account, sum_in_words
from tests.analysis.review.games import BLUNDER, made_up_costs
from tests.support import won_game

STUCK = sw.Game("klondike-1", BLUNDER, moves="Jc-Qh")
PLAYING = sw.Game("klondike-1", 42, moves="d")


def in_words(game, first, cost, last):
    sums = Account(first, (Change(first, first - cost, last, False, ()),))
    return sum_in_words(sums, game.tree.cursor, is_set_up=False)


@pytest.mark.parametrize(
    ("game", "numbers", "words"),
    [
        (STUCK, (0.46, 0.37, 0), "took 9 points and your choices 37."),
        (STUCK, (0.46, 0.46, 0), "broke even and your choices took 46 points."),
        (STUCK, (0.46, 0, 0), "took 46 points and your choices cost nothing."),
        (PLAYING, (0.46, 0.02, 0.6), "added 16 points and your choices took 2, which leaves 60%."),
        (PLAYING, (0.46, 0, 0.46), "broke even and your choices cost nothing, which leaves 46%."),
        (
            won_game("beehive"),
            (0.46, 0.1, 1),
            "added 64 points and your choices took 10, and you won.",
        ),
    ],
)
def test_the_wording(game, numbers, words):
    assert in_words(game, *numbers) == f"The deal gave you 46%. The cards {words}"


def test_the_line_adds_up_after_rounding_and_a_true_zero_stays_one():
    dice = random.Random(1)
    for _ in range(2000):
        first = dice.random()
        cost = dice.choice([0, dice.random() * first, dice.random() * first / 50])
        last = dice.choice([first - cost, dice.random()])
        words = in_words(PLAYING, first, cost, last)
        start, cards, choices, end = re.fullmatch(
            r".* (\d+)%. The cards (.*) and your choices (.*), which leaves (\d+)%.",
            words.replace("<1%", "0%").replace(">99%", "100%"),
        ).groups()
        luck, spent = (int(re.sub(r"\D", "", part) or 0) for part in (cards, choices))
        assert int(start) + (luck if "added" in cards else -luck) - spent == int(end), words
        assert (cost or not spent) and (last != first - cost or not luck), words  # noqa: PT018


def test_a_set_up_with_no_moves_has_only_its_chance(monkeypatch):
    made_up_costs(monkeypatch, 0.25, {})
    found = sw.review(sw.Game("klondike-1", BLUNDER))
    assert (found.account, found.chances, found.luck) == ("The set-up gave you 25%.", (0.25,), 0)


def test_moves_that_go_round_in_a_circle_are_not_weighed(monkeypatch):
    game = sw.Game("klondike-3", 42, moves="d*8 r " * 200 + "Ac-f")
    assert len(account.without_circles(game.tree.cursor.path())) == 10
    made_up_costs(monkeypatch, 0.5, {10: (0.2, True, "9c-Td")})
    found = sw.review(game)
    assert found.chances == (*[0.5] * 1801, 0.3)
    assert found.notes[-1].number == 1801


def test_too_long_a_game_has_no_chances_but_keeps_its_headline(monkeypatch):
    monkeypatch.setattr(report, "MOST_MOVES", 0)
    found = sw.review(STUCK)
    assert (found.verdict, found.chances, found.luck) == ("mistake", (), None)
    assert "too long" in found.account
