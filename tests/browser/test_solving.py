"""The solver at the table."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import PATIENCE, kernel_eval
from tests.browser.player import winning_line

COMPILING = {"timeout": PATIENCE * 1000}


@pytest.fixture
def seated(player):
    player.page.emulate_media(reduced_motion="reduce")
    deal, moves = winning_line("klondike-3")
    return player.sit(sw.Game("klondike-3", deal, moves=moves[:3]))


def test_a_win_is_announced_and_shown_by_keys_alone(seated):
    played = seated.history()
    seated.button("More").click()
    expect(seated.button("Can I still win?")).to_have_accessible_description(
        "Looks at the hidden cards"
    )
    seated.page.keyboard.press("c")
    expect(seated.root.get_by_role("status")).to_contain_text("Press M for Show me", **COMPILING)
    seated.page.keyboard.press("m")
    replay = seated.root.locator("[data-solitaire=replay]")
    expect(replay).to_contain_text("A winning line from move 3")
    seated.page.keyboard.press("End")
    expect(replay.locator("[data-pile^=f-] [data-card^=K]")).to_have_count(4)
    seated.button("Back to the table").press("Enter")
    expect(seated.board).to_be_focused()
    assert seated.history() == played


@pytest.mark.parametrize("width", [360, 600, 900])
def test_an_answer_moves_no_card_and_goes_with_the_position(seated, width):
    seated.set_width(width)
    seated.choose("Games")
    seated.button("Deal of the day").click()  # its level takes room in the status
    expect(seated.notice).to_contain_text("The deal of the day")
    seated.board.press("d")
    expect(seated.notice).to_have_text("")
    top = "(board) => board.offsetTop + board.offsetParent.offsetTop"
    before = seated.board.evaluate(top)
    seated.choose("Can I still win?")
    expect(seated.notice).to_contain_text("Yes, you can still win", **COMPILING)
    assert seated.board.evaluate(top) == pytest.approx(before)
    seated.button("Show me").press("d")
    expect(seated.button("Show me")).to_be_hidden()
    expect(seated.notice).to_have_text("")
    expect(seated.board).to_be_focused()


def test_winnable_deals_only(seated):
    seated.choose("Options")
    seated.root.get_by_role("radio", name="Winnable deals only").check()
    seated.button("Close options").click()
    seated.root.get_by_label("Game", exact=True).select_option("klondike-1")
    expect(seated.pile("7")).to_be_visible()
    seated.button("New deal").click()
    expect(seated.notice).to_contain_text("This deal can be won.", **COMPILING)
    expect(seated.root.get_by_label("Game", exact=True)).to_have_value("klondike-1")
    assert kernel_eval(seated.page, "sw.solve(table.game).verdict") == "winnable"
    kernel_eval(seated.page, code="table.deals = 'any'")
    seated.board.press("o")
    expect(seated.root.get_by_role("radio", name="Any deal")).to_be_checked()


def test_an_easy_deal_and_the_deal_of_the_day_show_in_the_status(seated):
    level = seated.root.locator("[data-figure=deal]")
    expect(level).to_be_hidden()
    seated.choose("Options")
    seated.root.get_by_role("radio", name="Easy").check()
    seated.button("Close options").click()
    seated.button("New deal").click()
    expect(level).to_have_text("Easy")
    expect(seated.notice).to_contain_text("following the hints wins it")
    seated.choose("Games")
    seated.button("Deal of the day").click()
    expect(level).to_have_text("Daily")
