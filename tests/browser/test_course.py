"""Every notebook runs in JupyterLab. A page error or an outside request fails the test."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.lab import cells

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
NOTEBOOKS = sorted([*LESSONS.glob("*.ipynb"), *LESSONS.glob("games/*.ipynb")])
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


@pytest.mark.parametrize("notebook", NOTEBOOKS, ids=lambda path: path.stem)
def test_each_widget_comes_to_life(open_notebook, notebook):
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
        expect(cell.locator("[data-solitaire] [data-card]").first).to_be_attached()
