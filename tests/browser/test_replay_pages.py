"""The web page that a replay exports."""

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.viewer import MARKUP, MARKUP_RECORD, Viewer


def test_the_exported_page_steps_offline_and_asks_for_nothing(watched_lab, tmp_path):
    path = tmp_path / "replay.html"
    sw.Replay(sw.loads(MARKUP_RECORD)).save_html(path)
    page, requests = watched_lab.new_page(offline=True), []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())
    viewer = Viewer(page)
    viewer.expect_markup_as_text()
    assert page.title() == MARKUP
    viewer.button("Next").click()
    viewer.press("ArrowRight")
    viewer.expect_in("4", "Qd")
    viewer.button("Instead: 2. J♦→Q♠").click()
    viewer.expect_in("1", "Jd")
    viewer.button("More").click()
    expect(viewer.button("Help")).to_be_visible()
    expect(viewer.button("X-ray")).to_have_count(0)
    assert [url for url in requests if not url.startswith("blob:")] == [path.as_uri()]
