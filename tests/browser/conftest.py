import shutil

import pytest

from tests.browser.lab import Lab


@pytest.fixture(scope="session")
def lab():
    with Lab() as running:
        yield running


@pytest.fixture
def watched_lab(lab):
    """The lab with an empty data folder. A page error or an outside request fails the test."""
    shutil.rmtree(lab.home)
    lab.home.mkdir()
    lab.take_problems()
    yield lab
    for context in lab.browser.contexts:
        for page in context.pages:
            lab.close(page)
    assert lab.take_problems() == []


@pytest.fixture
def open_notebook(watched_lab):
    """`open_notebook(cells_or_path, **options)` returns the page; see `Lab.open`."""
    return watched_lab.open
