"""The game that the manual builds, taken from the page."""

from contextlib import contextmanager
from unittest import mock

from solitaire_widget.engine.variants import VARIANTS
from tests.test_docs import ROOT, examples

MODULE, REGISTRATION = examples(ROOT / "docs" / "add-a-game.md")


@contextmanager
def registered():
    with mock.patch.dict(VARIANTS):
        exec(MODULE + REGISTRATION, {})
        yield
