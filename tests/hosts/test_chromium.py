"""A move, the keys, a review and a puzzle in each host. Screenshots go in each test's folder."""

import json
from contextlib import contextmanager
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.analysis.review.games import BLUNDER
from tests.browser import lab
from tests.browser.player import TABLE, Player
from tests.browser.viewer import REPLAY
from tests.hosts.serving import CELLS, HEADLINE, KEYS, PATIENCE, jupyter, serving, write_notebook
from tests.processes import started_with

expect.set_options(timeout=PATIENCE * 1000 / 3)
KERNEL = "ipykernel_launcher"
TABLET = {"viewport": {"width": 820, "height": 1180}, "has_touch": True, "is_mobile": True}


@contextmanager
def visiting(address, folder, **options):
    """Gives a page with no internet, and lists of its errors and of what it asked for there."""
    errors, outside = [], []

    def block(route):
        outside.append(route.request.url)
        route.abort()

    with lab.chromium() as browser:
        context = browser.new_context(**{"viewport": {"width": 1300, "height": 900}} | options)
        context.set_default_timeout(PATIENCE * 1000)
        context.route(lambda url: urlsplit(url).hostname not in (lab.HOST, None), block)
        context.on("weberror", lambda event: errors.append(str(event.error)))
        page = context.new_page()
        try:
            page.goto(address)
            yield page, errors, outside
        finally:
            page.screenshot(path=folder / "last.png")


def card(root, name):
    return root.locator(f"[data-card='{name}']")


def press_keys(page):
    for key in KEYS:
        page.keyboard.press(key)
        expect(page.locator(".sw:focus, .sw :focus"), key).to_have_count(1)


def play_and_review(page, folder):
    table = page.locator(TABLE)
    moves = table.locator("[data-figure=moves]")
    card(table, "Js").wait_for()
    Player(page).wait_until_still()
    card(table, "Js").drag_to(card(table, "Qh"))
    expect(moves).to_have_text("1")
    page.keyboard.press("Control+z")
    expect(moves).to_have_text("0")
    press_keys(page)
    page.screenshot(path=folder / "table.png")
    for key in ["2", "Enter", "1"]:
        page.keyboard.press(key)
    expect(table.locator("[data-pile='1'] [data-card=Jc]")).to_be_visible()

    table.locator(".sw-bar .sw-main", has_text="Review").click()
    replay = table.locator(REPLAY)
    expect(replay).to_contain_text(HEADLINE)
    replay.get_by_role("button", name="Retry from here").click()
    expect(replay.locator(".sw-notice")).to_contain_text("Your move again")
    card(replay, "Js").drag_to(card(replay, "Qh"))
    expect(replay.locator(".sw-notice")).to_contain_text("Good move")
    page.screenshot(path=folder / "review.png")
    table.get_by_role("button", name="Back to the table").click()
    expect(moves).to_have_text("1")


def solve_puzzle(page):
    puzzle = page.locator("[data-solitaire=puzzle]")
    puzzle.scroll_into_view_if_needed()
    card(puzzle, "Ac").dblclick()
    expect(puzzle).to_have_attribute("data-phase", "solved")
    press_keys(page)


def use_jupyter(page, folder):
    lab.wait_until_ready(page)
    lab.run_all_cells(page)
    before = lab.cells(page)
    play_and_review(page, folder)
    solve_puzzle(page)
    assert lab.cells(page) == before


def test_lab(tmp_path):
    with (
        jupyter(tmp_path, "jupyterlab") as address,
        visiting(address.replace("?", "/tree/test.ipynb?"), tmp_path) as (page, errors, _),
    ):
        page.add_style_tag(content=".Toastify {display: none}")  # the offer of news
        use_jupyter(page, tmp_path)
    assert errors == []


def test_notebook_7(tmp_path):
    exposed = "--JupyterNotebookApp.expose_app_in_browser=True"
    with (
        jupyter(tmp_path, "notebook", exposed) as address,
        visiting(address.replace("tree?", "notebooks/test.ipynb?"), tmp_path) as (page, errors, _),
    ):
        use_jupyter(page, tmp_path)
    assert [error for error in errors if "schema" not in error] == []  # Notebook's own


def test_voila(tmp_path):
    write_notebook(tmp_path)
    with (
        serving(tmp_path, "voila", "test.ipynb", "--no-browser", f"--Voila.ip={lab.HOST}") as url,
        visiting(url, tmp_path) as (page, errors, _),
    ):
        play_and_review(page, tmp_path)
        solve_puzzle(page)
    assert errors == []


def test_play(tmp_path):
    saved = sw.Table(sw.Game("klondike-1", BLUNDER))
    saved.game.play("Js-Qh")
    saved.game.undo()
    saved.close()
    with (
        serving(tmp_path, "solitaire_widget", "play", "--no-browser") as address,
        visiting(address, tmp_path) as (page, errors, outside),
    ):
        play_and_review(page, tmp_path)
        assert page.title() == "Solitaire"
        assert "import" not in page.inner_text("body")
        assert page.request.get(address, headers={"Host": "elsewhere.invalid"}).status == 403
        page.context.clear_cookies()
        assert page.request.get(address.partition("?")[0], max_redirects=0).status == 302
    assert errors == outside == []


def test_play_fills_the_window_and_leaves_no_kernel_whatever_the_users_settings(tmp_path):
    settings = {
        "Voila": {"base_url": "/mine/", "notebook_path": "mine.ipynb", "root_dir": str(tmp_path)},
        "VoilaConfiguration": {"preheat_kernel": True, "progressive_rendering": True},
        "FileContentsManager": {"root_dir": str(tmp_path)},
        "KernelSpecManager": {"allowed_kernelspecs": ["julia"]},
    }
    write_notebook(tmp_path)
    (tmp_path / "test.ipynb").rename(tmp_path / "mine.ipynb")
    (tmp_path / "JUPYTER_CONFIG_DIR").mkdir()
    (tmp_path / "JUPYTER_CONFIG_DIR" / "voila.json").write_text(json.dumps(settings), "utf-8")
    wide = {"width": 1920, "height": 1000}
    with (
        serving(tmp_path, "solitaire_widget", "play", "--no-browser") as address,
        visiting(address, tmp_path, viewport=wide) as (page, errors, outside),
    ):
        for moves in (1, 2):
            Player(page).pile("stock").click()
            Player(page).wait_for_moves(moves)
            (kernel,) = started_with(KERNEL)
            page.reload()
            kernel.wait(PATIENCE)
        Player(page).wait_for_moves(2)
        box = page.locator(f"body[data-solitaire-page] {TABLE}").bounding_box()
        assert (box["x"], box["y"], box["width"]) == (6, 6, 1908)
        assert "cell" not in page.inner_text("body").lower()
        assert "Run All" not in page.locator("#rendered_cells").inner_html()
    assert errors == outside == []


def test_play_by_touch_on_a_tablet(tmp_path):
    flags = ["--no-browser", "--variant", "klondike-3"]
    with (
        serving(tmp_path, "solitaire_widget", "play", *flags) as address,
        visiting(address, tmp_path, **TABLET) as (page, errors, outside),
    ):
        player = Player(page)
        deal = player.root.get_by_label("Deal number")
        deal.fill("42")
        deal.press("Enter")
        expect(player.pile("7").locator("[data-card='9c']")).to_be_visible()
        player.wait_until_still()
        player.card("Ac").tap()
        player.wait_for_moves(1)
        player.touch_drag("9c", "2")
        player.wait_for_moves(2)
        player.pile("stock").tap()
        player.wait_for_moves(3)
        expect(player.pile("stock").locator(".sw-count")).to_have_text("21")
        assert page.evaluate("document.documentElement.scrollWidth") == 820
    assert errors == outside == []


@pytest.mark.parametrize("mode", ["edit", "run"])
def test_marimo(mode, tmp_path, monkeypatch):
    first, *rest = CELLS
    cells = [f"():\n    {first}\n    return (sw,)", *(f"(sw):\n    {cell}" for cell in rest)]
    source = "".join(f"\n@app.cell\ndef _{cell}\n" for cell in cells)
    (tmp_path / "app.py").write_text(f"import marimo\napp = marimo.App()\n{source}", "utf-8")
    (tmp_path / ".marimo.toml").write_text("[runtime]\nauto_instantiate = true\n", "utf-8")
    monkeypatch.setenv("MARIMO_SERVER_SKIP_UPDATE_CHECK", "1")
    with (
        serving(tmp_path, "marimo", mode, "app.py", "--headless", "--host", lab.HOST) as address,
        visiting(address, tmp_path) as (page, errors, _),
    ):
        page.locator(TABLE).wait_for()
        code = page.locator(".cm-content")
        expect(code).to_have_count(len(CELLS) if mode == "edit" else 0)
        before = code.all_inner_texts()
        play_and_review(page, tmp_path)
        solve_puzzle(page)
        assert code.all_inner_texts() == before
    assert errors == []
