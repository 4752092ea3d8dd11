"""Notes, kept lines and retries in JupyterLab, through re-runs and restarts of the kernel."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import KERNEL, PATIENCE, kernel_eval, run_all_cells, wait_until_ready
from tests.browser.player import NOTEBOOK, Player
from tests.browser.test_saving import choose_file
from tests.browser.viewer import REPLAY, Viewer

NINES = "Game: klondike-1\nDeal: 42\n\nAc-f {Which Nine?} 9c-Td"
SLOWLY = {"timeout": PATIENCE * 1000}
KEYS_AT_ONCE = """(board, keys) => {
    for (const key of keys) board.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
}"""
FROM_A_FILE = f"""import pathlib, solitaire_widget as sw
if not (file := pathlib.Path("nines.sol")).exists():
    file.write_text({NINES!r})"""


def run_again(page, *, restart):
    page.locator("[data-solitaire]").evaluate_all(
        "(roots) => roots.forEach((root) => root.dataset.solitaire = 'earlier')"
    )
    if restart:
        page.evaluate(f"{KERNEL}.restart()")
        wait_until_ready(page)
    run_all_cells(page)


def try_draws(viewer, count, key="t"):
    viewer.board.press(key)
    viewer.expect_mode("try")
    viewer.press(*"d" * count)
    expect(viewer.root.get_by_label(f"Stock: {24 - count} cards")).to_be_visible()


@pytest.mark.soak
def test_a_files_notes_outlast_a_rerun_and_a_restart_and_are_saved_in_it_on_request(open_notebook):
    page = open_notebook([FROM_A_FILE, 'sw.Replay("nines.sol")'], reduced_motion="reduce")
    viewer = Viewer(page)
    viewer.board.press("End")
    try_draws(viewer, 0)
    viewer.board.evaluate(KEYS_AT_ONCE, "dn")
    viewer.root.get_by_label("Your comment").fill("Then a draw")
    viewer.button("Save").click()
    expect(viewer.heading).to_have_text("3. draw")
    for restart in (False, True):
        run_again(page, restart=restart)
        viewer.board.press("End")
        expect(viewer.root.locator(".sw-counter")).to_have_text("Move 2 of 2")
        viewer.button("Kept line: 3. draw").click()
        expect(viewer.comment).to_have_text("Then a draw")
    expect(viewer.root).to_contain_text("not in nines.sol")
    assert kernel_eval(page, "file.read_text()") == NINES
    viewer.button("Save them in nines.sol").click()
    expect(viewer.notice).to_have_text("Your notes are now in the file.")
    assert "d @kept-1 {Then a draw}" in kernel_eval(page, "file.read_text()")

    viewer.button("Remove this line").click()
    expect(viewer.listed("3. draw")).to_have_count(0)
    viewer.button("Undo").click()
    expect(viewer.comment).to_have_text("Then a draw")


def test_a_saved_games_notes_and_an_unfinished_retry_outlast_a_restart(open_notebook):
    play = "if not sw.history(): sw.Table(sw.Game(deal=42)).game.play('Ac-f 9c-Td')"
    cells = ["import solitaire_widget as sw", play, "sw.Replay(sw.history()[0], 1, 1)"]
    viewer = Viewer(page := open_notebook(cells, reduced_motion="reduce"))
    viewer.annotate("Mine")
    viewer.board.press("End")
    try_draws(viewer, 3, "r")
    viewer.press("Escape")
    expect(viewer.notice).to_contain_text("Your retry of 3 moves is kept", **SLOWLY)
    viewer.button("First").click()
    try_draws(viewer, 1, "r")
    run_again(page, restart=True)
    expect(viewer.comment).to_have_text("Mine")
    expect(viewer.listed("2. draw ×3")).to_be_visible()
    expect(viewer.listed("1. draw")).to_be_visible()
    assert kernel_eval(page, "[len(game.history) for game in sw.history()]") == [2]


def test_a_table_opens_one_study_board_from_review_games_and_a_record(open_notebook):
    page = open_notebook(NOTEBOOK, reduced_motion="reduce")
    player, viewer = Player(page).sit(sw.Game(deal=42)), Viewer(page)
    for move in sw.loads(NINES).history:
        player.play(move)
    player.board.press("r")
    expect(viewer.board).to_be_focused(**SLOWLY)
    viewer.annotate("From the review")
    try_draws(viewer, 2, "r")
    viewer.button("Back").click()
    expect(viewer.notice).to_contain_text("Your retry of 2 moves is kept")
    viewer.choose("Annotate")
    page.keyboard.type("Never saved")
    viewer.press("Escape", "Escape")
    expect(page.locator(REPLAY)).to_have_count(0)
    assert "{Never saved}" in kernel_eval(page, "sw.dumps(table.game)")
    viewer.press("u", "y", "r")
    expect(viewer.comment).to_contain_text("From the review", **SLOWLY)
    expect(viewer.button("Instead: 2. draw")).to_be_visible()

    run_again(page, restart=True)
    player.choose("Games")
    player.button("Replay Klondike, draw 1, deal 42").click()
    viewer.listed("2. 9♣→10♦").click()
    expect(viewer.comment).to_have_text("From the review")
    viewer.annotate("From Games")
    viewer.press("x")
    expect(viewer.notice).to_contain_text("still in play")
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.reload()
    expect(viewer.comment).to_have_text("From Games", **SLOWLY)
    viewer.button("Back to the table").click()
    expect(page.locator(REPLAY)).to_have_count(0)

    player.choose("Games")
    choose_file(player, b"Game: klondike-1\nDeal: 2449\n\n{Read me} Ac-f!")
    expect(viewer.comment).to_have_text("Read me")
    viewer.press("g")
    viewer.expect_mode("guess")
    viewer.press("6", "f")
    expect(viewer.notice).to_have_text("Yes, that is the move.")
    viewer.press("Escape")
    expect(player.notice).to_contain_text("The record that you opened stops at move 1.")
    assert kernel_eval(page, "table.game.deal.number") == 42
