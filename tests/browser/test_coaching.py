"""The coach at the table."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import kernel_eval


@pytest.fixture
def seated(player):
    player.page.emulate_media(reduced_motion="reduce")
    kernel_eval(player.page, code="table.coach = table.stock_viewer = False")
    return player.sit(sw.Game("klondike-3", 3))


def test_a_hint_a_remark_and_the_stock_by_keys_alone(seated):
    spoken, arrow = seated.root.get_by_role("status"), seated.root.locator(".sw-arrows")
    seated.board.press("h")
    expect(seated.root.locator(".sw-look")).to_have_attribute("data-pile", "3")
    expect(spoken).to_contain_text("Look at column 3.")
    seated.board.press("m")
    expect(spoken).to_contain_text("Move the ace of spades to its foundation.", ignore_case=True)
    expect(arrow).to_have_count(1)
    seated.board.press("h")
    expect(spoken).to_contain_text("Tip: ")
    kernel_eval(seated.page, code="table.coach = True")
    seated.board.press("d")
    expect(spoken).to_contain_text("Press M for Take it back.")
    expect(spoken).to_contain_text("Turned 3 cards.")
    expect(arrow).to_have_count(0)
    seated.board.press("m")
    expect(seated.notice).to_contain_text("Instead, ")
    expect(arrow).to_have_count(1)
    assert seated.history() == ""
    seated.board.press("v")
    expect(spoken).to_contain_text("This pass: you reach 8 unseen cards.")
    expect(seated.button("Stock viewer")).to_have_attribute("aria-pressed", "true")
    seated.board.press("g")
    seated.button("Statistics").press("Enter")
    expect(seated.root.get_by_role("table").filter(has_text="before checking")).to_be_visible()


def test_the_watched_coach_pauses_and_waits_out_of_sight(seated):
    def assert_waiting():
        expect(seated.root.locator(".sw-bar [aria-label='Go on']")).to_be_visible()
        played = seated.history()
        seated.page.wait_for_timeout(700)
        assert seated.history() == played

    kernel_eval(seated.page, code="import solitaire_widget.controllers.coach as c")
    kernel_eval(seated.page, code="c._GLANCE_MS, c._MS_A_LETTER = 300, 0")
    seated.choose("Watch the coach")
    seated.wait_for_moves(2)
    seated.button("Pause").click()
    assert_waiting()
    seated.board.press("p")
    expect(seated.button("Pause")).to_be_visible()
    seated.board.press("?")
    assert_waiting()
    seated.page.keyboard.press("Escape")
    seated.button("Stop").click()
    expect(seated.root.locator(".sw-arrows")).to_have_count(0)
