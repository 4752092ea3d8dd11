"""A lesson's table resumes its own game, and leaves the player's alone."""

import pytest

import solitaire_widget as sw
from tests.support import Page

LAST_CARD = "Game: klondike-1\nFoundations: Kc Kd Kh Qs\n1: Ks\n"


def lesson():
    return Page(sw.Game("klondike-3", deal=42, moves="Ac-f d"), resume=True)


def take_the_way_back(page):
    assert "The lesson starts from another position" in page.table._advice["text"]
    page.gesture(page.table._advice["offer"]["action"])
    assert repr(page.table.game) == "Game('klondike-3', deal=42, moves='Ac-f d')"
    assert page.table._advice["text"] == ""


def test_it_resumes_says_so_and_goes_back_within_one_entry():
    assert lesson().table._advice["text"] == ""
    assert len(sw.history()) == 0
    for moves in (3, 4):
        page = lesson()
        page.gesture("move")
        assert page.table.move_count == moves
    page = lesson()
    take_the_way_back(page)
    assert page.view["canRedo"]
    assert lesson().table._advice["text"] == ""
    assert len(sw.history()) == 1


@pytest.mark.parametrize("played", [0, 1])
def test_another_deal_resumes_there_too_and_has_the_same_way_back(played):
    page = lesson()
    page.table.game.play("d " * played)
    page.gesture("deal", variant="beehive", number="7")
    page = lesson()
    assert page.table.game.deal.number == 7
    take_the_way_back(page)
    page.gesture("move")
    assert len(sw.history()) == 1


def test_a_win_stays_a_win():
    Page(sw.loads(LAST_CARD), resume=True).gesture("move", text="Ks-f")
    page = Page(sw.loads(LAST_CARD), resume=True)
    assert (page.table.outcome, page.view["remark"][:7]) == ("playing", "You won")
    page.gesture("move", text="Ks-2")
    assert [game.outcome for game in sw.history()] == ["playing", "won"]
    assert Page(sw.loads(LAST_CARD), resume=True).table.move_count == 1


def test_the_front_table_keeps_its_game_even_if_unplayed():
    Page().gesture("deal", variant="klondike-3", number="5")
    lesson().gesture("move")
    assert (sw.Table().game.deal.number, sw.Table(welcome=True).game.deal.number) == (5, 5)
    sw.Table().game.play("d")
    assert sw.statistics().rates == ()  # both games would resume, so neither is lost


def test_a_stale_way_back_is_refused():
    lesson().gesture("move")
    page = lesson()
    action = page.table._advice["offer"]["action"]
    page.gesture("move")
    assert "moved on" in page.gesture(action)["refusal"]


def test_the_level_of_new_deals_is_remembered_but_not_a_lessons_other_options():
    page = lesson()
    page.gesture("option", name="deals", choice="Easy")
    page.gesture("option", name="coach", choice="On")
    table = sw.Table()
    assert (table.deals, table.coach, table._view["level"]) == ("easy", False, "Easy")
    assert (lesson().table.deals, sw.Table(sw.Game()).deals) == ("easy", "any")
