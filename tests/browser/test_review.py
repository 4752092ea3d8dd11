"""Reviews in the page."""

import re

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.analysis.review.games import BLUNDER, drawn_past_the_queen
from tests.browser.lab import PATIENCE, kernel_eval
from tests.browser.player import NOTEBOOK, Player, destination
from tests.browser.viewer import Viewer

COMPILING = {"timeout": PATIENCE * 1000}


def test_lose_review_retry_and_win(open_notebook):
    page = open_notebook(NOTEBOOK, viewport=(1300, 1200))
    page.emulate_media(reduced_motion="reduce")
    player = Player(page).sit(sw.Game("klondike-1", BLUNDER))
    player.play(next(move for move in player.game.position.moves if str(move) == "Jc-Qh"))
    expect(player.notice).to_contain_text("Stuck")
    player.root.locator(".sw-bar .sw-main", has_text="Review").click()
    viewer = Viewer(page)
    expect(viewer.root).to_contain_text("A mistake at move 1 lost the game", **COMPILING)
    expect(viewer.board).to_be_focused()
    with page.expect_download() as saved:
        viewer.choose("Save record")
    assert sw.load(saved.value.path()).mark == "?"

    viewer.button("Retry from here").click()
    expect(viewer.notice).to_contain_text("Your move again")
    viewer.drag("Jc", "1")
    expect(viewer.notice).to_contain_text("There is a better move")
    viewer.button("Undo").click()
    expect(viewer.notice).to_contain_text("Your move again")
    viewer.drag("Js", "1")
    expect(viewer.notice).to_contain_text("Good move. It follows the best plan")
    game = sw.Game("klondike-1", BLUNDER, moves="Js-Qh")
    for move in sw.solve(game).moves:
        if viewer.button("Finish").is_visible():
            viewer.button("Finish").click()
            break
        pile = destination(game.position, move)
        viewer.click(move.card, pile)
        viewer.expect_in(pile, move.card)
        game.play(move)
    expect(viewer.notice).to_have_text("You won this time!")
    expect(viewer.root.locator("[data-pile^=f-] [data-card^=K]")).to_have_count(4)
    player.button("Back to the table").click()
    assert player.history() == "Jc-Qh"


def test_the_timeline_by_pointer_and_by_keys(open_notebook):
    cell = f"import solitaire_widget as sw\nreport = sw.review(sw.{drawn_past_the_queen()!r})"
    page = open_notebook([cell, "report"], viewport=(1300, 1200))
    viewer = Viewer(page)
    timeline = viewer.root.get_by_role("slider", name="Timeline")
    expect(timeline).to_have_attribute("aria-valuetext", re.compile("^Move 18, winn"), **COMPILING)
    expect(viewer.root).to_contain_text("Winnable up to move 18; lost from move 19.")
    expect(viewer.root.locator(".sw-account")).to_have_text(kernel_eval(page, "report.account"))
    track, readout = viewer.root.locator(".sw-track"), viewer.root.locator(".sw-readout")
    track.hover(position={"x": track.bounding_box()["width"] - 4, "y": 16})
    expect(readout).to_contain_text("Move 19: your choice cost")
    track.click(position={"x": 1, "y": 16})
    viewer.expect_step(0)
    viewer.press("ArrowRight")
    expect(timeline).to_have_attribute("aria-valuetext", re.compile(r"^Move 1, winnable;.* chance"))
    viewer.press("PageDown")
    viewer.expect_step(kernel_eval(page, "report.notes[0].number - 1"))
    viewer.root.get_by_role("button", name="the turning point").press("Enter")
    expect(viewer.comment).to_contain_text("Played next: draw (dashed arrow)")
    arrows = viewer.root.locator(".sw-arrows")
    expect(arrows).to_have_accessible_name(
        re.compile(
            "^A dashed arrow points from Stock to Waste. "
            "Arrow 1, for the Queen of diamonds, points from Waste to Column 5."
        )
    )
    viewer.press("g")
    expect(viewer.notice).to_contain_text("Your move")
    expect(viewer.board).to_be_focused()
    expect(arrows).to_have_count(0)
    expect(viewer.root.locator(".sw-curve")).to_be_hidden()
    assert "%" not in readout.inner_text() + timeline.get_attribute("aria-valuetext")
    assert "K♣" not in viewer.root.inner_text()
    viewer.press("g")
    viewer.press("r")
    viewer.expect_mode("try")
    viewer.press("w", "f")
    expect(viewer.root.get_by_role("status")).to_contain_text("Good move.")
