"""The table while Python plays, works, stops or is reconnected."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import KERNEL, kernel_eval, run_all_cells, wait_until_ready
from tests.browser.player import NOTEBOOK, Player

WORK_UNTIL = "import os, time\nwhile not os.path.exists({!r}): time.sleep(0.02)"


@pytest.fixture
def seated(open_notebook):
    return Player(open_notebook(NOTEBOOK)).sit(sw.Game("klondike-1", 1))


def test_python_moves_show_a_busy_kernel_is_said_and_a_reload_loses_nothing(seated, tmp_path):
    page, flag = seated.page, tmp_path / "done"
    code = f"table.game.play('d')\n{WORK_UNTIL.format(str(flag))}"
    page.evaluate(f"(code) => void {KERNEL}.requestExecute({{code}})", code)
    seated.wait_for_moves(1)  # while the cell still runs
    page.mouse.click(*seated.landing("stock"), click_count=2)
    expect(seated.notice).to_contain_text("Waiting for Python")
    flag.touch()
    seated.wait_for_moves(3)
    expect(seated.notice).to_have_text("")

    kernel_eval(page, code="for _ in range(3000): table.game.undo(); table.game.redo()")
    kernel_eval(page, code="table.game.play('d')")
    seated.wait_for_moves(4)

    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    page.reload()
    wait_until_ready(page)
    seated.wait_for_moves(4)
    seated.pile("stock").click()
    seated.wait_for_moves(5)


def test_a_restarted_or_shut_down_kernel_is_said_plainly(seated):
    page = seated.page
    page.evaluate(f"{KERNEL}.restart()")
    wait_until_ready(page)
    seated.pile("stock").click()
    expect(seated.notice).to_contain_text("Python has stopped")

    run_all_cells(page)
    expect(seated.notice).to_contain_text("Drag a card")
    seated.sit(sw.Game("klondike-1", 1))
    page.evaluate("jupyterapp.shell.currentWidget.sessionContext.shutdown()")
    card = seated.game.position.pile("1")[-1]
    home = seated.card(card).bounding_box()
    seated.drag(card, "2")
    expect(seated.notice).to_contain_text("Python has stopped")
    seated.wait_until_still()
    assert seated.card(card).bounding_box() == home


SLOW_SCRIPTS = """() => {
  const make = URL.createObjectURL;
  const wait = "await new Promise((resume) => setTimeout(resume, 3000)); window.slowed = true;";
  URL.createObjectURL = (blob) =>
    make(blob.type.includes("javascript") ? new Blob([wait, blob], { type: blob.type }) : blob);
}"""


@pytest.mark.soak
def test_a_table_whose_script_loads_slowly_still_hears_python(open_notebook):
    cells = ["import solitaire_widget as sw", "t = sw.Table(sw.Game(deal=1)); display(t)"]
    page = open_notebook([*cells, "t.game.play('d')"], run=False)
    page.evaluate(SLOW_SCRIPTS)
    run_all_cells(page)
    first, second = str(sw.Game(deal=1).deal).split()[28:30]
    expect(page.locator(f"[data-pile=waste] [data-card='{first}']")).to_be_visible()
    page.click("[data-pile=stock]")
    expect(page.locator(f"[data-pile=waste] [data-card='{second}']")).to_be_visible()
    assert page.evaluate("window.slowed")
