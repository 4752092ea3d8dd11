"""Resuming, the Games sheet and records, in JupyterLab."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import KERNEL, kernel_eval, run_all_cells, wait_until_ready
from tests.browser.player import NOTEBOOK, Player, before_finish
from tests.browser.test_keys import press_every_key

TITLE = "<img src=x onerror=alert(1)> **" + "long" * 30
TEN_GAMES = f"""
for deal in [*range(1, 10), 10**20 - 1]:
    table.game = sw.Game("klondike-3", deal)
    table.game.headers["Title"] = {TITLE!r} if deal == 8 else ""
    table.game.play("d d")
"""


@pytest.fixture
def seated(open_notebook):
    page = open_notebook(NOTEBOOK, reduced_motion="reduce")
    return Player(page).sit(sw.Game("klondike-1", 42))


def sheet_of(player):
    return player.root.get_by_role("dialog", name="Games")


def restart_and_run(page):
    page.evaluate(f"{KERNEL}.restart()")
    wait_until_ready(page)
    page.evaluate("document.querySelector('[data-solitaire]')?.classList.add('earlier')")
    run_all_cells(page)
    expect(page.locator("[data-solitaire=table]:not(.earlier) [data-pile=stock]")).to_be_visible()


def choose_file(player, data):
    with player.page.expect_file_chooser() as chooser:
        player.button("Open a record…").press("Enter")
    chooser.value.set_files({"name": "game.sol", "mimeType": "text/plain", "buffer": data})


def test_a_game_resumes_after_the_kernel_is_killed_and_damage_is_told(seated, lab):
    page = seated.page
    for move in sw.Game(deal=42, moves="Ac-f d d").history:
        seated.play(move)
    page.evaluate(f"window.old = {KERNEL}")
    kill = "import os; os.kill(os.getpid(), 9)"
    page.evaluate("(code) => void old.requestExecute({code}).done.catch(() => {})", kill)
    page.get_by_role("button", name="Ok").click(timeout=60_000)  # Jupyter says that it died
    wait_until_ready(page)
    run_all_cells(page)
    expect(seated.notice).to_have_text("Resumed your game at move 3.")
    expect(seated.root.get_by_role("status")).to_have_text("Resumed your game at move 3.")
    assert seated.history() == "Ac-f d d"

    checkpoint = "sqlite3.connect(path).execute('PRAGMA wal_checkpoint(TRUNCATE)').connection"
    path = lab.home / "games.sqlite"
    kernel_eval(page, code=f"import sqlite3; path = {str(path)!r}; {checkpoint}.close()")
    path.write_bytes(b"not a database" * 99)
    seated.pile("stock").click()
    expect(seated.notice).to_contain_text("kept as games-damaged-1.sqlite")
    expect(seated.root.get_by_role("status")).to_contain_text("damaged")
    seated.pile("stock").click()
    expect(seated.notice).to_have_text("")


def test_a_win_and_each_kind_of_game_outlast_a_restart_of_the_kernel(seated):
    page, sheet = seated.page, sheet_of(seated)
    nearly_won = before_finish("klondike-1")
    seated.sit(sw.Game(deal=nearly_won.deal.number))
    kernel_eval(page, code=f"table.game.play({' '.join(map(str, nearly_won.history))!r})")
    seated.wait_for_moves(len(nearly_won.history))
    seated.choose("Games")
    with page.expect_download() as download:
        seated.button("Download this game").click()
    seated.button("Deal of the day").click()
    seated.wait_for_moves(0)
    seated.pile("stock").click()
    seated.wait_for_moves(1)
    kinds = seated.root.get_by_label("Game", exact=True)
    kinds.select_option("beehive")
    expect(seated.pile("hive")).to_be_visible()

    restart_and_run(page)
    kinds.select_option("klondike-1")
    expect(seated.notice).to_have_text("Resumed your game at move 1.")
    seated.choose("Games")
    choose_file(seated, download.value.path().read_bytes())
    seated.button("Finish").click()
    expect(seated.notice).to_contain_text("You won")
    seated.choose("Restart")
    seated.wait_for_moves(0)
    seated.choose("New deal")
    expect(seated.root.get_by_label("Deal number")).not_to_have_value(str(seated.game.deal.number))

    restart_and_run(page)
    seated.choose("Games")
    seated.button("Deal of the day").click()
    seated.wait_for_moves(1)
    seated.choose("Games")
    expect(sheet.get_by_role("row")).to_have_count(3)  # with the headings
    seated.button("Statistics").click()
    expect(sheet.locator("tr", has_text="without help or undo")).to_contain_text("1 of 1")


def test_a_record_is_downloaded_and_opened(seated):
    page, sheet = seated.page, sheet_of(seated)
    kernel_eval(page, code="table.game.play('Ac-f d'); table.game.annotate('Très bien')")
    seated.choose("Games")
    with page.expect_download() as download:
        seated.button("Download this game").click()
    assert download.value.suggested_filename.endswith(".sol")
    text = download.value.path().read_text(encoding="utf-8")

    choose_file(seated, text.replace("Ac-f", "Ks-f").encode())
    expect(sheet).to_contain_text("Ks-f")
    choose_file(seated, b" " * 5_000_001)
    expect(sheet).to_contain_text("over 5 MB")
    assert seated.history() == "Ac-f d"

    seated.button("Close games").click()
    seated.button("New deal").click()
    seated.wait_for_moves(0)
    seated.choose("Games")
    choose_file(seated, text.ljust(2_499_000).encode("utf-16"))
    seated.button("Back to the table").click(timeout=15_000)  # its comment opens a replay
    seated.button("Play on from there").click()
    expect(seated.notice).to_have_text("Opened the record at move 2.")
    expect(seated.board).to_be_focused()
    assert kernel_eval(page, "table.game.comment") == "Très bien"


@pytest.mark.soak
def test_the_history_is_paged_replayed_and_resumed_by_keyboard(seated):
    page, sheet, press = seated.page, sheet_of(seated), seated.page.keyboard.press
    kernel_eval(page, code=TEN_GAMES)
    seated.wait_for_moves(2)
    seated.board.press("g")
    expect(sheet).to_contain_text("1 to 8 of 10")
    expect(sheet).to_contain_text(TITLE[:40])
    for width in (360, 730, 1400):
        seated.set_width(width)
        assert sheet.evaluate("(sheet) => sheet.scrollWidth <= sheet.clientWidth")
    seated.set_width(None)
    seated.button("Older").press("Enter")
    expect(sheet).to_contain_text("9 to 10 of 10")

    seated.button("Replay Klondike, draw 3, deal 1").press("Enter")
    replay = page.locator("[data-solitaire=replay]")
    expect(replay.locator("[data-pile=stock]")).to_be_visible()
    expect(seated.button("New deal")).to_be_hidden()
    assert replay.bounding_box()["width"] > seated.root.bounding_box()["width"] - 10
    press("End")
    top = sw.Game("klondike-3", 1, moves="d d").position.pile("waste")[-1]
    expect(replay.locator(f"[data-card='{top}']")).to_be_visible()
    press_every_key(seated, but="Escape")
    seated.button("Back to the table").press("Enter")
    expect(replay).to_have_count(0)

    seated.board.press("g")
    seated.button("Resume Klondike, draw 3, deal 9").press("Enter")
    expect(seated.root.get_by_label("Deal number")).to_have_value("9")
    expect(seated.board).to_be_focused()
    press("g")
    press_every_key(seated)
