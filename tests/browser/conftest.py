import shutil

import pytest

from tests.browser.lab import Lab, cells
from tests.browser.player import NOTEBOOK, Player, Wire


@pytest.fixture(scope="session")
def lab():
    with Lab() as running:
        yield running


def empty_home(lab):
    shutil.rmtree(lab.home)
    lab.home.mkdir()


@pytest.fixture
def watched_lab(lab):
    """The lab with an empty data folder. A page error or an outside request fails the test."""
    empty_home(lab)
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


@pytest.fixture(scope="module")
def wire():
    return Wire()


@pytest.fixture(scope="module")
def shared_page(lab, wire):
    """One notebook with a table for a whole module, which must not also use `open_notebook`."""
    empty_home(lab)  # of remembered options
    page = lab.open(NOTEBOOK, before=wire.attach, touch=True)
    yield page
    lab.close(page)


@pytest.fixture
def player(lab, shared_page):
    """A player at the shared table. A page error, outside request or edited cell fails the test."""
    before = cells(shared_page)
    lab.take_problems()
    player = Player(shared_page)
    yield player
    shared_page.emulate_media(reduced_motion="no-preference")
    player.set_width(None)
    assert lab.take_problems() == []
    assert cells(shared_page) == before
