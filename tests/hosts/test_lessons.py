"""The lessons run themselves in a plain Jupyter, which finds the extension where pip put it."""

import shutil

from playwright.sync_api import expect

from tests.browser import lab
from tests.browser.learner import LESSONS, SLOW, button, draw_a_card, is_dirty
from tests.hosts.serving import jupyter
from tests.hosts.test_chromium import visiting

SECOND = "02-the-klondike-table.ipynb"


def take_a_lesson(page):
    lab.wait_until_live(page)
    draw_a_card(page)
    page.evaluate(f"void {lab.KERNEL}.requestExecute({{code: 'import os; os._exit(1)'}})")
    button(page, "Bring it back").click()
    lab.wait_until_live(page)
    draw_a_card(page)

    page.locator(f"a[href*='{SECOND}']").first.click()
    page.get_by_role("heading", name="2. The Klondike table").dblclick()
    lab.wait_until_live(page)
    count = len(lab.cells(page))
    page.keyboard.type("ddbb")
    assert (len(lab.cells(page)), is_dirty(page)) == (count, False)
    expect(page.locator(".jp-InputArea-editor:visible")).to_have_count(0)
    running = """async () => {
        await jupyterapp.serviceManager.sessions.refreshRunning();
        return [...jupyterapp.serviceManager.sessions.running()].map(({path}) => path);
    }"""
    assert (page.evaluate(running), len(page.context.pages)) == ([SECOND], 1)

    puzzle = page.locator("[data-solitaire=puzzle]").nth(1)
    puzzle.evaluate("(node) => node.scrollIntoView()")
    expect(puzzle).to_be_in_viewport(ratio=0.9)
    page.reload()
    expect(puzzle).to_be_in_viewport(ratio=0.9, timeout=SLOW)
    page.get_by_role("button", name="Course", exact=True).click()
    expect(page.get_by_role("link", name="Start here").first).to_be_in_viewport(timeout=SLOW)


def test_lab(tmp_path):
    shutil.copytree(LESSONS, tmp_path, dirs_exist_ok=True)
    with (
        jupyter(tmp_path, "jupyterlab") as address,
        visiting(address.replace("?", "/tree/01-start-here.ipynb?"), tmp_path) as (
            page,
            _,
            outside,
        ),
    ):
        page.add_style_tag(content=".Toastify {display: none}")  # the offer of news
        take_a_lesson(page)
    assert outside == []


def test_notebook_7(tmp_path):
    shutil.copytree(LESSONS, tmp_path, dirs_exist_ok=True)
    exposed = "--JupyterNotebookApp.expose_app_in_browser=True"
    with jupyter(tmp_path, "notebook", exposed) as address:
        lesson = address.replace("tree?", "notebooks/01-start-here.ipynb?")
        with visiting(lesson, tmp_path) as (page, errors, _):
            take_a_lesson(page)
    harmless = ("schema", lab.SLOW_START)  # the first is Notebook's own
    assert [error for error in errors if not any(words in error for words in harmless)] == []
