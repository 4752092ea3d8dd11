"""What other hosts ask of a widget. The real ones are tried in tests/hosts."""

import solitaire_widget as sw
from solitaire_widget.controllers import reviewer
from tests.analysis.review.games import BLUNDER
from tests.support import Page
from tests.widgets.waiting import until


class NoOwningCellError(RuntimeError):
    """marimo's answer to a widget made outside a cell."""


def test_a_review_opens_without_a_widget_where_none_may_be_made(monkeypatch):
    def refuse(_report):
        raise NoOwningCellError

    monkeypatch.setattr(reviewer, "ReviewReplay", refuse)
    page = Page(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh"))
    page.gesture("review")
    until(lambda: page.table._controller.jobs.get("review").done)
    package = page.gesture("show-review")["result"]
    assert "widget" not in package
    assert package["state"]["step"] == 1
    assert package["state"]["_review"]["headline"].startswith("A mistake at move 1")
