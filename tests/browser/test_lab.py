"""The harness itself: a check that could not fail would hide every other fault."""

import pytest

from tests.browser.lab import kernel_eval


@pytest.mark.soak
def test_options_reach_the_page_and_closing_it_stops_the_kernel(lab, open_notebook):
    cell = "import os; card = '7♠'"
    page = open_notebook([cell], theme="dark", viewport=(420, 700), touch=True)
    assert page.get_attribute("body", "data-jp-theme-light") == "false"
    assert page.evaluate("[innerWidth, navigator.maxTouchPoints > 0]") == [420, True]
    assert kernel_eval(page, "card, os.environ['SOLITAIRE_WIDGET_HOME']") == ["7♠", str(lab.home)]
    with pytest.raises(RuntimeError, match="NameError"):
        kernel_eval(page, "missing")
    assert len(lab.server.api("kernels")) == 1
    lab.close(page)
    assert lab.server.api("kernels") == []


def test_a_failing_cell_is_reported(open_notebook):
    with pytest.raises(RuntimeError, match="ZeroDivisionError"):
        open_notebook(["1 / 0"])


def test_page_errors_and_outside_requests_are_recorded(watched_lab):
    page = watched_lab.new_page()
    # Our own server, under a name that the harness does not allow.
    elsewhere = watched_lab.server.url.replace("127.0.0.1", "localhost") + "/api"
    page.set_content(f"<img src='{elsewhere}'><script>throw new Error('oops')</script>")
    assert watched_lab.take_problems() == ["page error: oops", f"outside request: {elsewhere}"]
