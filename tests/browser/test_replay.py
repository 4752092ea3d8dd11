"""A replay in JupyterLab: stepping, practising and annotating."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser import viewer as watching
from tests.browser.lab import KERNEL, NOTEBOOK, cells, kernel_eval
from tests.browser.player import winning_line
from tests.browser.viewer import MARKUP, MARKUP_RECORD, REPLAY, Viewer

RECORD = (Path(__file__).parents[1] / "data" / "annotated.sol").read_text(encoding="utf-8")
TWO_QUESTIONS = "Game: klondike-1\nDeal: 2449\n\nAc-f! Qd-Ks! Jd-Qs"
WORK_UNTIL = "import os, time\nwhile not os.path.exists({!r}): time.sleep(0.02)"
# Read in the task that steps, since a short glide may be over by the next call.
GLIDES = """(root, [label, card]) => {
    root.querySelector(`button[title^="${label} ("]`).click();
    return root.querySelector(`[data-card="${card}"]`).getAnimations().length > 0;
}"""
RENDER = """async ([html, trusted]) => {
    const {rendermime} = jupyterapp.shell.currentWidget.content;
    const renderer = rendermime.createRenderer("text/html");
    document.querySelector("[data-solitaire=replay]").after(renderer.node);
    await renderer.renderModel(rendermime.createModel({data: {"text/html": html}, trusted}));
    await rendermime.latexTypesetter.typeset(renderer.node);
}"""


@pytest.fixture(scope="module")
def page(lab, wire):
    page = lab.open(watching.NOTEBOOK, before=wire.attach, viewport=(1300, 1100))
    yield page
    lab.close(page)


@pytest.fixture
def viewer(lab, page):
    """A page error, an outside request or a changed notebook fails the test."""
    before = cells(page)
    lab.take_problems()
    yield Viewer(page)
    assert lab.take_problems() == []
    assert cells(page) == before


def test_buttons_keys_and_the_slider_step_and_cards_glide_both_ways(viewer):
    viewer.watch(RECORD)
    for label, pile in [("Next", "f-c"), ("Back", "6")]:
        assert viewer.root.evaluate(GLIDES, [label, "Ac"])
        viewer.expect_in(pile, "Ac")
        viewer.wait_until_still()
    for label, step in [("Last", 32), ("Back", 31), ("First", 0), ("Next comment", 1)]:
        viewer.choose(label)
        viewer.expect_step(step)
    keys = [("c", 2), ("c", 9), ("ArrowLeft", 8), ("End", 32), ("Home", 0), ("ArrowRight", 1)]
    for key, step in keys:
        viewer.press(key)
        viewer.expect_step(step)
    box, mouse = viewer.root.get_by_role("slider").bounding_box(), viewer.page.mouse
    mouse.move(box["x"] + box["width"] - 2, box["y"] + 14)
    mouse.down()
    viewer.expect_step(32)
    mouse.move(box["x"] + box["width"] / 2, box["y"] + 14, steps=3)
    viewer.expect_step(16)
    mouse.up()
    viewer.expect_in("f-s", "3s")


def test_auto_play_keeps_the_chosen_speed_pauses_and_stops_at_the_end(viewer):
    page, play = viewer.page, viewer.button("Play")
    viewer.watch(RECORD, "step=28")
    expect(play).to_have_attribute("aria-pressed", "false")
    page.evaluate("""() => {
        const plain = setTimeout;
        window.waits = [];
        window.setTimeout = (act, wait, ...rest) => (waits.push(wait), plain(act, wait, ...rest));
    }""")

    def set_speed(speed):
        viewer.button("More").click()
        viewer.root.get_by_label("Speed").select_option(label=speed)
        viewer.press("Escape")

    set_speed("Slow")
    viewer.press(" ", " ")
    expect(play).to_have_attribute("aria-pressed", "false")
    viewer.expect_step(29)
    set_speed("Fast")
    play.click()
    viewer.expect_step(32)
    expect(play).to_have_attribute("aria-pressed", "false")
    assert {1800, 300} <= set(page.evaluate("waits"))


def test_the_list_folds_draws_and_alternatives_are_entered_and_left(viewer):
    viewer.watch(RECORD)
    viewer.listed("12. draw ×4").click()
    viewer.expect_step(15)
    viewer.press("ArrowLeft")
    expect(viewer.listed("12. draw ×4")).to_have_attribute("aria-current", "step")
    viewer.listed("3. draw?").click()
    expect(viewer.comment).to_contain_text("Too soon")
    for key, name in [("Escape", "3. Q♦→K♠"), ("Escape", "2. Q♦→K♠!"), ("ArrowDown", "2. J♦→Q♠?!")]:
        viewer.press(key)
        expect(viewer.heading).to_contain_text(name)
    viewer.press("ArrowUp")
    viewer.button("Instead: 2. J♦→Q♠?!").click()
    viewer.expect_in("1", "Jd")
    viewer.press("End")
    expect(viewer.root.locator(".sw-counter")).to_have_text("Move 4 of 4")
    viewer.button("Leave this alternative").click()
    viewer.expect_in("5", "Jd")
    expect(viewer.root.locator(".sw-counter")).to_have_text("Move 2 of 32")


def test_a_comment_lights_cards_and_draws_its_arrow_between_them(viewer):
    viewer.watch(RECORD)
    lit = viewer.root.locator(".sw-lit").evaluate_all("(all) => all.map((c) => c.dataset.card)")
    assert set(lit) == {"Ac", "Qd", "Jd"}
    viewer.listed("9. 2♦→3♣").click()
    expect(viewer.root.locator(".sw-lit")).to_have_count(0)
    viewer.wait_until_still()
    arrow = viewer.root.locator(".sw-arrows line").last.bounding_box()
    for card, x in [("Qs", arrow["x"] + 10), ("Kh", arrow["x"] + arrow["width"] - 10)]:
        box = viewer.card(card).bounding_box()
        assert box["x"] < x < box["x"] + box["width"] + 20


def test_a_line_is_tried_and_dropped_then_tried_and_kept(viewer):
    before = viewer.watch(RECORD).record()
    for leave in ("Return", "Keep this line"):
        assert viewer.record() == before
        viewer.choose("Try it from here")
        viewer.expect_mode("try")
        viewer.drag("Qd", "4")
        viewer.expect_in("4", "Qd")
        viewer.button(leave).click()
        viewer.expect_mode("replay")
        viewer.expect_in("7" if leave == "Return" else "4", "Qd")
    expect(viewer.listed("1. Q♦→K♠")).to_have_attribute("aria-current", "step")
    assert "(Qd-Ks @kept-1)" in viewer.record()


def test_a_typed_note_is_downloaded_and_no_key_reaches_the_notebook(viewer):
    page, words = viewer.page, "add bad x m 00 ii [Kh]"
    field = viewer.root.get_by_label("Your comment")
    viewer.watch(RECORD, "step=3")
    viewer.press("Shift+Enter", "Control+Enter", *"abddmyr")
    viewer.expect_mode("try")
    status = viewer.root.get_by_role("status")
    viewer.press(*"zv1", "Enter")
    expect(status).to_contain_text("Holding the Jack of diamonds")
    viewer.press("Escape")
    expect(status).to_contain_text("Put back")
    viewer.press("Escape")
    viewer.expect_mode("replay")
    viewer.press("a", "n", "Escape")
    expect(field).to_be_hidden()
    viewer.press("n")
    page.keyboard.type(words)
    viewer.press("Shift+Enter", "Control+Enter", "Escape", "d", "d", "n")
    expect(field).to_have_value(re.compile(re.escape(words)))
    viewer.root.get_by_label("Mark", exact=True).select_option("!?")
    viewer.button("Save").click()
    expect(viewer.heading).to_contain_text("3. J♦→Q♠!?")
    expect(viewer.board).to_be_focused()
    viewer.press("Home", "n")
    field.fill("Left open")
    viewer.press("Escape", "End", "n")  # annotating another move saves it
    expect(field).not_to_have_value("Left open")
    field.fill("Still typing")
    with page.expect_download() as download:
        viewer.choose("Save record")
    record = " ".join(sw.dumps(sw.load(download.value.path())).split())
    assert f"Jd-Qs!? {{{words}}}" in record
    assert "{Left open}" in record
    assert "{Still typing}" in record


def test_guessing_stops_hides_the_future_and_explains(viewer):
    viewer.watch(RECORD).press("g", "End")
    viewer.expect_step(1)
    viewer.expect_mode("guess")
    expect(viewer.moves.get_by_role("button")).to_have_count(2)
    viewer.wait_until_still()
    viewer.drag("Jd", "1")
    expect(viewer.notice).to_contain_text("in a shallower column")
    viewer.expect_in("5", "Jd")
    viewer.drag("Qd", "4")
    expect(viewer.notice).to_contain_text("Yes, that is the move")
    viewer.press("End")
    viewer.expect_step(9)
    viewer.expect_mode("guess")
    expect(viewer.comment).to_be_empty()  # it names the answer
    expect(viewer.root.locator(".sw-arrows")).to_have_count(0)
    viewer.button("Show the move").click()
    expect(viewer.heading).to_contain_text("10. Q♠→K♥!")
    viewer.press("ArrowLeft")
    expect(viewer.comment).to_contain_text("Next comes")


def test_two_questions_in_a_row_by_keyboard_and_again_from_python(viewer):
    viewer.watch(TWO_QUESTIONS, "guess=True").expect_mode("guess")
    viewer.press("6", "f")
    expect(viewer.notice).to_contain_text("Yes, that is the move. Your move.")
    viewer.expect_mode("guess")
    viewer.press("7", "Enter", "4")
    viewer.expect_step(2)
    viewer.expect_mode("replay")
    kernel_eval(viewer.page, code="replay.guess = False; replay.step = 0; replay.guess = True")
    viewer.expect_mode("guess")


def test_two_views_agree_on_what_has_been_answered(viewer):
    viewer.watch(TWO_QUESTIONS, "guess=True")
    kernel_eval(viewer.page, code="stage.children = [replay, ipywidgets.VBox([replay])]")
    other = viewer.page.locator(REPLAY).nth(1)
    expect(other).to_have_attribute("data-mode", "guess")
    viewer.button("Show the move").click()
    viewer.button("First").click()
    expect(other.locator(".sw-notice")).to_have_text("The cards are dealt.")


@pytest.mark.parametrize("variant", ["klondike-3", "beehive"])
def test_other_games_step_and_hide_cards_until_the_xray(viewer, wire, variant):
    deal, moves = winning_line(variant)
    game = sw.Game(variant, deal, moves=moves[:7])
    wire.received.clear()
    viewer.watch(sw.dumps(game)).press("End", "t")
    viewer.expect_mode("try")
    viewer.wait_until_still()
    viewer.game, plain = game, viewer.faces()
    viewer.play(moves[7], wait=False)
    expect(viewer.button("Undo")).to_be_enabled()
    viewer.press("Escape")
    viewer.expect_mode("replay")
    assert viewer.faces() == plain

    def sent():
        return set(re.findall(rb'"face": ?"(\w\w)"', b"".join(wire.received)))

    seen = {
        str(card).encode()
        for count in range(9)
        for position in [sw.Game(variant, deal, moves=moves[:count]).position]
        for card in re.findall(r"\b[2-9TJQKA][cdhs]\b", repr(position.piles))
    }
    assert {card.encode() for card in plain} <= sent() <= seen
    viewer.press("x")
    expect(viewer.root.locator(".sw-hidden-cards")).to_contain_text("Hidden cards")
    assert sent() - seen
    viewer.press("x")
    expect(viewer.root.locator(".sw-hidden-cards")).to_be_empty()
    assert viewer.faces() == plain


def test_a_passage_is_linked_to_a_slider_both_ways(viewer):
    page = viewer.page
    viewer.watch(RECORD, "'run', 'king'").expect_step(5)
    code = """slider = ipywidgets.IntSlider(max=32)
ipywidgets.link((replay, "step"), (slider, "value")); stage.children += (slider,)"""
    kernel_eval(page, code=code)
    viewer.press("End")
    expect(page.locator(".widget-readout")).to_have_text("11")
    expect(viewer.moves.get_by_role("button")).to_have_count(7)
    page.locator(".noUi-handle").press("ArrowLeft")
    viewer.expect_step(10)


@pytest.mark.parametrize("trusted", [True, False])
def test_markup_stays_text_in_the_widget_and_its_picture(viewer, trusted):
    page = viewer.watch(MARKUP_RECORD).page
    html = kernel_eval(page, "replay._repr_mimebundle_()[0]['text/html']")
    page.evaluate(RENDER, [html + "<p>$z$</p>", trusted])
    picture = page.locator(f"{REPLAY} + .jp-RenderedHTML")
    expect(picture.locator("mjx-container")).to_have_count(1)  # only the $z$ added here
    expect(picture.locator("img + p")).to_have_text(f"{MARKUP}, at the start{MARKUP}")
    viewer.expect_markup_as_text()


def test_stepping_outlasts_a_busy_then_a_stopped_kernel(viewer, tmp_path):
    """Last, since it stops the shared kernel."""
    page, flag = viewer.page, tmp_path / "done"
    viewer.watch(RECORD)
    code = WORK_UNTIL.format(str(flag))
    page.evaluate(f"(code) => void {KERNEL}.requestExecute({{code}})", code)
    viewer.press("ArrowRight", "ArrowRight", "ArrowDown", "ArrowRight", "t")
    expect(viewer.heading).to_have_text("3. Q♦→K♠")
    expect(viewer.notice).to_contain_text("Waiting for Python")
    flag.touch()
    viewer.expect_mode("try")
    expect(viewer.heading).to_have_text("3. Q♦→K♠")

    page.evaluate(f"{NOTEBOOK}.sessionContext.shutdown()")
    viewer.button("First").click()
    viewer.press("ArrowRight")
    expect(viewer.notice).to_contain_text("Ace of clubs to")
    for label in ("Try it from here", "X-ray", "Save record"):
        viewer.choose(label)
        expect(viewer.notice).to_contain_text("Python has stopped")
        viewer.button("Next").click()
        expect(viewer.notice).not_to_contain_text("Python")
    viewer.expect_step(4)
    viewer.button("More").click()
    expect(viewer.button("X-ray")).to_have_attribute("aria-pressed", "false")
