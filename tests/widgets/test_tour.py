"""A newcomer's first moves."""

import re

from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.controllers import tour
from solitaire_widget.controllers.advice import arrow_for
from solitaire_widget.engine.cards import symbol
from tests.support import Page

OPENING = "Ac-f Kh-1 Qs-Kh Jh-Qs Ad-f d"


def said(page):
    return page.table._advice["text"]


def test_following_it_teaches_each_gesture_and_is_not_help():
    page = Page(welcome=True)
    words = ["Drag the A♣", "Only a King", "onto the K♥", "face-down", "double-click", "the stock"]
    for move, expected in zip(OPENING.split(), words, strict=True):
        assert expected in said(page)
        page.gesture("move", text=move)
    assert "Press Hint" in said(page)
    page.gesture("hint")
    assert page.table._advice["offer"]["label"] == "Which move?"
    page.gesture("move")
    assert said(page).endswith("the course is below.")
    page.gesture("undo")
    assert "Press Hint" in said(page)
    page.table.game.play("d*5")
    page.table.game.restart()
    assert said(page) == ""
    page.gesture("deal", variant="klondike-1")
    players = [rate.player for rate in sw.statistics().rates]
    assert "without-help" in players


def test_it_survives_a_restart_until_it_is_skipped():
    Page(welcome=True).gesture("move", text="Ac-f")
    page = Page(welcome=True)
    assert page.table._advice["spoken"].endswith("of hearts there. The keys are 7, Enter, 1.")
    page.gesture(page.table._advice["offer"]["action"])
    again = Page(welcome=True)
    assert (said(page), said(again), again.table.move_count) == ("", "", 1)
    assert len(sw.history()) == 1


def test_a_skip_before_any_move_is_kept_and_later_hints_are_help():
    Page(welcome=True).gesture(tour.END)
    page = Page(welcome=True)
    assert (page.table.game.deal.number, said(page), len(sw.history())) == (98, "", 0)
    page.gesture("hint")
    page.gesture("move")
    page.gesture("deal", variant="klondike-1")
    assert "with-help" in [rate.player for rate in sw.statistics().rates]


def test_a_returning_player_is_not_led():
    Page(sw.Game(deal=98)).gesture("move")
    page = Page(welcome=True)
    assert (page.table.move_count, said(page)) == (1, "")


@given(st.lists(st.integers(0, 20), min_size=16, max_size=16))
def test_whatever_is_played_it_points_at_a_legal_move_and_ends(choices):
    game = tour.first_game()
    for choice in choices:
        position, step = game.position, tour.advice(game.tree)
        if step and step.arrows:
            (move,) = [m for m in position.moves if arrow_for(position, m) == step.arrows]
            assert symbol(move.card) in step.text
            assert re.fullmatch(r"The keys are [1-7W], (Up, )*(F|Enter, [1-7])\.", step.keys)
        game.play(position.moves[choice % len(position.moves)])
    assert tour.advice(game.tree) is None
