"""Somebody with a lesson open, who uses only what is on the page."""

from pathlib import Path

import nbformat
from playwright.sync_api import expect

from tests.browser.lab import NOTEBOOK, PATIENCE, command

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
PLAY = LESSONS / "play.ipynb"
SLOW = PATIENCE * 1000
# Keeps any widget error that is ever on the page, however briefly.
WATCH_FOR_ERRORS = """new MutationObserver(() => {
    for (const output of document.querySelectorAll(".jp-OutputArea-output.jupyter-widgets"))
        sessionStorage.widgetError = output.textContent;
}).observe(document, {childList: true, subtree: true})"""


def watch_for_widget_errors(page):
    page.add_init_script(WATCH_FOR_ERRORS)


def widget_error(page):
    return page.evaluate("sessionStorage.widgetError")


def write_lesson(path, *cells):
    """Marked as a lesson, like ours. A string is a code cell."""
    notebook = nbformat.v4.new_notebook(metadata=nbformat.read(PLAY, as_version=4).metadata)
    notebook.cells = [nbformat.v4.new_code_cell(c) if isinstance(c, str) else c for c in cells]
    nbformat.write(notebook, path)
    return path


def button(page, name):
    """The lesson's one button, once it is offered."""
    offered = page.locator(".sw-lesson-notice").get_by_role("button")
    expect(offered).to_have_text(name, timeout=SLOW)
    return offered


def draw_a_card(page):
    """Only a table that Python is answering can do this."""
    table = page.locator("[data-solitaire=table]")
    moves = table.locator("[data-figure=moves]")
    before = int(moves.text_content())
    table.locator("[data-pile=stock]").click()
    expect(moves).to_have_text(str(before + 1), timeout=SLOW)


def is_dirty(page):
    return page.evaluate(f"{NOTEBOOK}.context.model.dirty")


def path_of(lab, page):
    return lab.file_of(page).relative_to(lab.root).as_posix()


def reopen(lab, page):
    page.wait_for_selector("[data-solitaire-lesson]", state="detached")
    command(page, "docmanager:open", {"path": path_of(lab, page)})


def wait_for_kernels(lab, page, *names):
    """Until exactly these notebooks have one."""
    for _ in range(PATIENCE * 5):
        running = sorted(Path(each["path"]).name for each in lab.server.api("sessions"))
        if running == list(names):
            return
        page.wait_for_timeout(200)
    raise AssertionError(f"Kernels are running for {running}")
