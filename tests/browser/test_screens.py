"""Each widget in a lesson, on a laptop and on a phone: large cards, and all of a step in view."""

from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.analysis.review.games import drawn_past_the_queen
from tests.browser.conftest import empty_home
from tests.browser.lab import PATIENCE
from tests.browser.player import Player
from tests.browser.test_access import show
from tests.browser.test_fit import BOXES, assert_tallest_column_fits
from tests.support import UNLIMITED, tallest_column

LESSONS = Path(__file__).parents[2] / "lessons"
LAPTOP, PHONE, SIDEWAYS = (1366, 650), (390, 750), (750, 390)
STAGE = "import ipywidgets, solitaire_widget as sw\nstage = ipywidgets.VBox(); stage"
THUMB = 38
# The parts that the window, the notebook or a box of our own cuts off.
CUT_OFF = """async (root, selector) => {
    const nodes = [...root.querySelectorAll(selector)].filter((node) => node.checkVisibility());
    if (!nodes.length) return [`nothing is ${selector}`];
    const entries = await new Promise((done) => {
        const observer = new IntersectionObserver((all) => (observer.disconnect(), done(all)));
        nodes.forEach((node) => observer.observe(node));
    });
    return entries.filter((e) => e.intersectionRatio < 0.97).map((e) => e.target.outerHTML);
}"""


@pytest.fixture(scope="module")
def lesson(lab, tmp_path_factory):
    empty_home(lab)
    path = tmp_path_factory.mktemp("screens") / "stage.ipynb"
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3"},
        "solitaire_widget": {"lesson": True},
    }
    cells = [nbformat.v4.new_code_cell(STAGE)]
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), path)
    page = lab.open(path, run=False, viewport=LAPTOP, reduced_motion="reduce")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator(".widget-vbox")).to_be_attached(timeout=PATIENCE * 1000)
    yield page
    lab.close(page)
    assert lab.take_problems() == []


def on_screen(page, window, widget, keys=""):
    page.set_viewport_size({"width": window[0], "height": window[1]})
    root = show(page, widget)
    page.keyboard.type(f"l{keys}")  # any key brings the widget into view
    return root


def card_width(root):
    return root.locator(".sw-base").last.bounding_box()["width"]


def assert_in_view(root, *selectors):
    for selector in (".sw-card", ".sw-caption", ".sw-controls > *", *selectors):
        assert root.evaluate(CUT_OFF, selector) == []


@pytest.mark.parametrize("variant", [*UNLIMITED, "vegas-3"])
@pytest.mark.parametrize(("window", "alone", "with_words"), [(LAPTOP, 85, 75), (PHONE, 46, 46)])
def test_cards_are_large_in_every_game(lesson, variant, window, alone, with_words):
    game = f"sw.Game({variant!r}, 7, moves='d d')"
    root = on_screen(lesson, window, f"sw.Table({game})")
    assert card_width(root) >= alone
    assert_in_view(root)
    if variant != "klondike-1":
        lesson.keyboard.press("v")
        expect(root.locator(".sw-stock")).to_be_visible()
        assert_in_view(root, ".sw-mini", ".sw-shift")
        assert card_width(root) >= with_words
    if variant == "klondike-3":
        lesson.keyboard.press("e")
        expect(root.locator(".sw-plan").first).to_be_visible(timeout=PATIENCE * 1000)
        assert_in_view(root, ".sw-plan", ".sw-analysis-head > *", ".sw-mini")
        assert card_width(root) >= with_words
    root = on_screen(lesson, window, f"sw.Replay({game})")
    assert_in_view(root)
    assert card_width(root) >= with_words


@pytest.mark.parametrize(("window", "least"), [(LAPTOP, 85), (PHONE, 46), (SIDEWAYS, 46)])
def test_nineteen_cards_show_every_index_and_cover_no_caption(lesson, window, least):
    root = on_screen(lesson, window, f"sw.Table(sw.{tallest_column()!r})")
    assert_in_view(root)
    assert_tallest_column_fits(Player(lesson))
    assert card_width(root) >= least
    cards = root.locator(".sw-card, .sw-count:not(:empty)").evaluate_all(BOXES)
    for caption in root.locator(".sw-caption").evaluate_all(BOXES):
        for card in cards:
            beside = card["right"] <= caption["left"] or caption["right"] <= card["left"]
            assert beside or card["bottom"] <= caption["top"] or caption["bottom"] <= card["top"]


def test_a_short_column_is_not_squeezed_for_a_long_one(lesson):
    root = on_screen(lesson, LAPTOP, f"sw.Table(sw.{tallest_column()!r})")

    def first_step(column):
        under, over = root.locator(f"[data-pile='{column}'] .sw-card").evaluate_all(BOXES)[:2]
        return over["top"] - under["top"]

    assert first_step(6) > 2 * first_step(7)


def test_the_cards_stay_in_view_and_in_place_while_a_move_is_typed(lesson):
    root = on_screen(lesson, LAPTOP, "sw.Table(sw.Game(deal=98))")
    before = root.locator(".sw-card").evaluate_all(BOXES)
    lesson.keyboard.type("/7d-Kh\n")
    expect(root.locator(".sw-notice")).to_have_attribute("data-tone", "refusal")
    assert_in_view(root, ".sw-move-box input", ".sw-notice")
    assert root.locator(".sw-card").evaluate_all(BOXES) == before


def test_the_longest_comment_of_the_course_is_whole(lesson):
    records = [*LESSONS.glob("games/*.sol"), *LESSONS.glob("examples/*.sol")]
    comments = (
        part.partition("}")[0] for path in records for part in path.read_text("utf-8").split("{")
    )
    record = f"Game: klondike-3\nDeal: 7\n\n{{{max(comments, key=len)}}} d"
    root = on_screen(lesson, LAPTOP, f"sw.Replay(sw.loads({record!r}))")
    assert_in_view(root, ".sw-comment")


def test_a_review_shows_its_headline_timeline_and_comment(lesson):
    root = on_screen(lesson, LAPTOP, f"sw.Table(sw.{drawn_past_the_queen()!r})", "r")
    review = root.locator("[data-solitaire=replay]")
    expect(review.locator(".sw-comment")).to_contain_text("mistake", timeout=PATIENCE * 1000)
    assert_in_view(review, ".sw-headline", ".sw-timeline", ".sw-comment", ".sw-bar button")
    assert card_width(review) >= 75
    lesson.keyboard.press("e")
    expect(review.locator(".sw-plan").first).to_be_visible()
    assert_in_view(review, ".sw-plan", ".sw-analysis-head > *", ".sw-timeline")
    assert card_width(review) >= 75


@pytest.mark.parametrize("window", [LAPTOP, PHONE, SIDEWAYS])
def test_a_puzzles_verdict_is_in_view(lesson, window):
    puzzle = f"sw.Puzzle({str(LESSONS / 'puzzles' / 'shift-threes')!r})"
    root = on_screen(lesson, window, puzzle, "dh")
    expect(root.locator(".sw-verdict")).to_be_visible()
    assert_in_view(root, ".sw-verdict", ".sw-offers button")
    if window == LAPTOP:
        assert_in_view(root, ".sw-prompt", ".sw-mini", ".sw-shift")
        assert card_width(root) >= 75


@pytest.mark.parametrize("window", [PHONE, SIDEWAYS])
def test_a_phone_has_controls_for_thumbs_and_sheets_that_fit(lesson, window):
    root = on_screen(lesson, window, "sw.Table(sw.Game('klondike-3', 7))", "h")
    expect(root.get_by_role("button", name="Which move?")).to_be_visible()
    player = Player(lesson)
    for sheet in ("", "More", "Options", "Games", "Help"):
        if sheet:
            player.choose(sheet)
            dialog = root.get_by_role("dialog")
            assert dialog.evaluate("(node) => node.scrollWidth <= node.clientWidth")
            assert_in_view(root, ".sw-sheet")
        for box in root.locator(":is(button, select, .sw-radio):visible").evaluate_all(BOXES):
            assert min(box["width"], box["height"]) >= THUMB
        lesson.keyboard.press("Escape")


@pytest.mark.parametrize("browser_has_it", [True, False])
def test_full_screen_fills_the_window_and_gives_it_back(lesson, browser_has_it):
    root = on_screen(lesson, LAPTOP, "sw.Table(sw.Game(deal=98))")
    lesson.evaluate(
        "(value) => Object.defineProperty(document, 'fullscreenEnabled', "
        "{value, configurable: true}) && null",
        browser_has_it,
    )
    before, player = card_width(root), Player(lesson)
    player.button("Full screen").click()
    expect(player.button("Full screen")).to_have_attribute("aria-pressed", "true")
    assert_in_view(root)
    assert root.bounding_box() == {"x": 0, "y": 0, "width": LAPTOP[0], "height": LAPTOP[1]}
    assert card_width(root) > before + 10
    player.drag("Ac", "f-c")
    player.wait_for_moves(1)
    lesson.keyboard.press("+")
    expect(player.button("Full screen")).to_have_attribute("aria-pressed", "false")
    assert_in_view(root)
    assert card_width(root) == before
