"""The coach at the table."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import PATIENCE, kernel_eval
from tests.browser.test_access import Listener

# An expert that changes its mind at each effort, when it is allowed to.
FICKLE = """
import time
from solitaire_widget.analysis.plans import Analysis, Plan
from solitaire_widget.controllers import analysis_panel as panel
from solitaire_widget.engine.moves import read_moves
def fickle(position, effort):
    while effort > allowed:
        yield time.sleep(0.01)
    lines = {1: ["As-f", "d", "d d"], 4: ["d", "As-f"], 16: ["d", "As-f"]}[effort]
    plans = [Plan(read_moves(m), 0.6 - n / 10, 0.02, n == 0, m) for n, m in enumerate(lines)]
    return Analysis(0.6, plans, position)
allowed, real, panel.analysing = 1, panel.analysing, fickle
"""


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


def test_the_analysis_refines_without_moving_under_the_pointer_or_speaking_again(seated):
    kernel_eval(seated.page, code=FICKLE)
    try:
        seated.board.focus()
        ear, panel = Listener(seated.root), seated.root.get_by_role("region", name="Analysis")
        titles, arrows = panel.locator(".sw-plan-moves"), seated.root.locator(".sw-arrows")
        ear.hears("e", "Best, 60%, give or take 2: Ace of spades", timeout=PATIENCE * 1000)
        titles.nth(2).click()
        expect(arrows).to_have_accessible_name("Arrow 1 points from Stock to Waste.")
        kernel_eval(seated.page, code="allowed = 4")
        expect(panel.locator(".sw-reason")).to_contain_text("no longer among the best")
        expect(titles).to_have_text(["A♠→up", "draw", "draw ×2"])
        expect(panel.locator(".sw-ordinal")).to_have_text(["2nd", "1st", ""])
        seated.page.mouse.move(0, 0)
        expect(titles).to_have_text(["draw", "A♠→up", "draw ×2"])
        expect(panel.get_by_role("radio").last).to_be_checked()
        assert len(ear.hears("jj", "2nd 50%")) == 2
        kernel_eval(seated.page, code="allowed = 0")
        seated.board.press("k")
        seated.wait_for_moves(1)
        assert seated.history() == "As-f"
        expect(titles).to_have_count(0)
        expect(arrows).to_have_count(0)
        panel.get_by_role("button", name="Close analysis").click()
        expect(panel).to_be_hidden()
        expect(seated.board).to_be_focused()
    finally:
        kernel_eval(seated.page, code="panel.analysing = real")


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
