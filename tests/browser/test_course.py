"""The course in JupyterLab. A page error or an outside request fails the test."""

import re
import shutil
from pathlib import Path

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import cells, command, run_all_cells, wait_until_live, wait_until_ready
from tests.soak import sampled
from tests.widgets.puzzle_samples import write_course

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
NOTEBOOKS = sorted([*LESSONS.glob("*.ipynb"), *LESSONS.glob("games/*.ipynb")])
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


@pytest.mark.parametrize("notebook", sampled(NOTEBOOKS, len(NOTEBOOKS)), ids=lambda path: path.stem)
def test_each_widget_comes_to_life(open_notebook, notebook, tmp_path):
    if notebook.parent != LESSONS:  # only a notebook's own folder is served
        (tmp_path / "course.toml").write_text(f"lesson = [{{file='{notebook.name}', title='A'}}]")
        notebook = shutil.copy(notebook, tmp_path)
    page = open_notebook(notebook, reduced_motion="reduce")
    live = [
        index
        for index, cell in enumerate(cells(page))
        if any(WIDGET_VIEW in output.get("data", {}) for output in cell.get("outputs", []))
    ]
    assert live
    for index in live:
        page.evaluate("(n) => jupyterapp.shell.currentWidget.content.scrollToItem(n)", index)
        cell = page.locator(f".jp-Cell[data-windowed-list-index='{index}']")
        expect(cell.locator("[data-solitaire] [data-card], .swc-tick").first).to_be_attached()


@pytest.mark.soak
def test_the_keys_that_the_tour_names_lead_through_it(open_notebook):
    page = open_notebook(["import solitaire_widget as sw\nsw.Table(welcome=True)"])
    page.locator(".sw-board").focus()
    spoken = page.locator("[data-solitaire] > [role=status]")
    for keys in ("1, F", "7, Enter, 1", "6, Enter, 1", "4, Enter, 1", "4, F", "D", "H"):
        expect(spoken).to_contain_text(re.compile(f"keys are {keys}[.]| {keys} is the key"))
        for key in keys.split(", "):
            page.keyboard.press(key.lower() if len(key) == 1 else key)
    page.keyboard.press("d")
    expect(page.locator(".sw-notice")).to_contain_text("the course is below")


def test_the_map_opens_a_lesson_and_follows_its_kernel(open_notebook, tmp_path):
    sources = {"Start": "sw.Course()", "Dig": 'sw.Puzzle("puzzles/dig")'}
    for name, source in sources.items():
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(f"import solitaire_widget as sw\n{source}")],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        nbformat.write(notebook, tmp_path / f"{name}.ipynb")
    page = open_notebook(write_course(tmp_path) / "Start.ipynb", reduced_motion="reduce")
    expect(page.locator(".swc-training button")).to_be_hidden()  # nothing to practise
    tick = page.get_by_role("checkbox", name="Done: Lab")
    tick.press("Space")
    expect(tick).to_be_checked()
    expect(tick).to_be_focused()

    page.get_by_role("link", name="Next: Dig").press("Enter")
    expect(page.locator(".lm-TabBar-tab.jp-mod-current")).to_have_text("Dig.ipynb")
    wait_until_ready(page)
    run_all_cells(page)
    page.locator("[data-card='7c']").dblclick()  # the wrong Seven
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    command(page, "notebook:shutdown-kernel")
    command(page, "application:activate-previous-tab")

    page.get_by_role("button", name="Start today’s ten minutes").press("Enter")
    page.get_by_role("button", name="Start now").press("Enter")  # fresh puzzles take a while
    expect(page.locator("[data-solitaire=puzzle]:visible")).to_be_focused()


def test_an_assignment_shows_once_saved_and_its_link_opens_the_deal(open_notebook):
    page = open_notebook(LESSONS / "01-start-here.ipynb", run=False, viewport=(1366, 650))
    wait_until_live(page)
    course = (LESSONS / "course.toml").read_text("utf-8")
    course += '[[assignment]]\ntitle = "Week 1"\ngame = "beehive"\ndeals = [7]\nhelp = '
    save = """(content) => jupyterapp.serviceManager.contents.save(
        jupyterapp.shell.currentWidget.context.path.replace(/[^/]*$/, "course.toml"),
        {type: "file", format: "text", content})"""
    page.evaluate(save, course + "False")
    expect(page.locator(".jp-OutputArea").get_by_text("It reads 'help = False'")).to_have_count(2)
    page.evaluate(save, course + "false")
    expect(page.locator(".swc-assignment")).to_be_attached()
    page.get_by_label("Your name").press_sequentially("Ada")
    with page.expect_download() as download:
        page.keyboard.press("Enter")
    assert download.value.suggested_filename == "Ada.solitaire.json"
    page.get_by_role("link", name="Deal 7 Not begun").click()
    expect(page.locator(".sw-notice")).to_contain_text("This deal is for “Week 1”", timeout=60_000)
    expect(page.get_by_role("button", name="Hint")).to_have_attribute("aria-disabled", "true")
