"""A lesson opens live, as a page to read. Each test tells a long story, since a page is dear."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import cells, command, kernel_eval, wait_until_live, wait_until_ready
from tests.browser.learner import (
    LESSONS,
    PLAY,
    SLOW,
    button,
    draw_a_card,
    is_dirty,
    wait_for_kernels,
    write_lesson,
)

LESSON = LESSONS / "02-the-klondike-table.ipynb"
SCROLLER = ".jp-WindowedPanel-outer:visible"
# Every height at which the cell of the first card widget is painted, from its picture onwards.
WATCH_HEIGHTS = """window.heights = new Set();
(function look() {
    const cell = document.querySelector(".sw-lesson-reading .sw-still")?.closest(".jp-Cell");
    if (!cell?.offsetHeight || document.querySelector("#jupyterlab-splash"))
        return requestAnimationFrame(look);
    new ResizeObserver(() => cell.offsetHeight && heights.add(cell.offsetHeight)).observe(cell);
})()"""


def writing(page):
    return [(cell["cell_type"], cell["source"]) for cell in cells(page)]


def room(page, width, height):
    """The width of a card widget's output and the height of the scroller, in such a window."""
    page.set_viewport_size({"width": width, "height": height})
    page.wait_for_function(f"document.querySelector('#main').offsetWidth === {width}")
    page.evaluate(
        "async () => { for (const _ of '1234') await new Promise(requestAnimationFrame) }"
    )
    output = page.locator(".jp-OutputArea-output:has([data-solitaire])").first
    return output.bounding_box()["width"], page.locator(SCROLLER).bounding_box()["height"]


def test_a_lesson_opens_live_and_is_left_without_a_trace(watched_lab, open_notebook):
    page = open_notebook(
        LESSON,
        run=False,
        autosave=True,
        viewport=(1366, 650),
        before=lambda page: page.add_init_script(WATCH_HEIGHTS),
    )
    wait_until_live(page)
    expect(page.locator(".sw-still:visible")).to_have_count(0)
    expect(page.locator("[data-solitaire=puzzle]")).to_have_count(3)
    assert page.locator(SCROLLER).evaluate("(node) => node.scrollTop") == 0
    heights = page.evaluate("[...heights]")
    assert max(heights) - min(heights) <= 2
    expect(page.locator(".jp-InputArea-editor:visible, .jp-InputPrompt:visible")).to_have_count(0)

    for window, least in [((390, 750), (378, 700)), ((750, 390), (690, 390))]:
        assert all(got >= want for got, want in zip(room(page, *window), least, strict=True))
    width, height = room(page, 1366, 650)
    assert (width >= 1240, height >= 535) == (True, True)

    before = writing(page)
    page.locator(".jp-MarkdownOutput p").first.dblclick()
    for key in ["d", "d", "x", "a", "b", "y", "Shift+M", "Control+Shift+ArrowDown", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator(".jp-InputArea-editor:visible")).to_have_count(0)
    assert writing(page) == before

    heading = page.get_by_role("heading", name="Stock and waste")
    heading.evaluate("(node) => node.scrollIntoView({block: 'center'})")
    place = heading.bounding_box()["y"]
    assert not is_dirty(page)
    page.get_by_role("button", name="Course", exact=True).click()
    wait_for_kernels(watched_lab, page, "01-start-here.ipynb")
    expect(page.get_by_role("link", name="Start here").first).to_be_in_viewport()
    page.locator(f".jp-MarkdownOutput a[href*='{LESSON.name}']").first.click()
    wait_for_kernels(watched_lab, page, LESSON.name)
    expect(page.locator("[data-solitaire-lesson]")).to_have_count(1)
    expect(heading).to_be_in_viewport()
    assert abs(heading.bounding_box()["y"] - place) <= 2
    assert watched_lab.file_of(page).read_bytes() == LESSON.read_bytes()


def test_code_on_show_waits_for_the_reader_who_can_edit_and_run_it(open_notebook, tmp_path):
    on_show = nbformat.v4.new_code_cell("ran.append('on show')", metadata={"tags": ["show-code"]})
    prose = nbformat.v4.new_markdown_cell("A paragraph.\n\n" * 80)
    lesson = write_lesson(tmp_path / "lab.ipynb", "ran = ['hidden']", prose, on_show, "1 + 1")
    page = open_notebook(lesson, run=False)
    button(page, "Start").click()
    wait_until_live(page)
    assert kernel_eval(page, "ran") == ["hidden"]

    editor = page.locator(".jp-InputArea-editor:visible")
    editor.click()
    expect(page.locator(".jp-OutputArea-output")).to_have_text("2", timeout=SLOW)
    page.keyboard.press("End")
    page.keyboard.type("; len(ran) * 100")
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator(".jp-OutputArea-output").first).to_have_text("300", timeout=SLOW)
    editor.click()
    page.keyboard.press("ArrowUp")  # out of the editor, into the prose
    page.keyboard.press("ArrowUp")
    expect(page.get_by_text("A paragraph.").last).to_be_visible()
    expect(editor).to_have_count(1)

    page.get_by_role("switch", name="Show code").click()
    expect(editor).to_have_count(3)
    editor.first.click()
    page.keyboard.press("Shift+Enter")
    assert kernel_eval(page, "ran") == ["hidden"]


def test_another_notebook_is_left_as_it_is(watched_lab, open_notebook):
    page = open_notebook(["ran = True"], run=False)
    assert (
        kernel_eval(page, "'ran' in globals() or 'solitaire_widget' in __import__('sys').modules")
        is False
    )
    expect(page.locator("[data-solitaire-lesson]")).to_have_count(0)
    for part in (".jp-InputArea-editor", ".jp-NotebookPanel-toolbar", "#jp-main-statusbar"):
        expect(page.locator(part)).to_be_visible()
    command(page, "notebook:run-all-cells")
    assert is_dirty(page)


@pytest.mark.soak
def test_without_the_extension_a_lesson_says_run_all_and_works(open_notebook):
    nothing = "(window._JUPYTERLAB ??= {})['solitaire-widget'] = {init() {}, get: () => () => []}"

    def without_extension(page):
        page.route("**/solitaire-widget/static/*", lambda route: route.fulfill(body=nothing))

    page = open_notebook(PLAY, run=False, before=without_extension)
    expect(page.get_by_text("Run All Cells")).to_be_visible()
    wait_until_ready(page)
    command(page, "notebook:run-all-cells")
    draw_a_card(page)
