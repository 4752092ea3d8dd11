"""What a class does to a notebook: hurry, long cells, reloads, and running cells again."""

from itertools import cycle

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import (
    KERNEL,
    PATIENCE,
    command,
    kernel_eval,
    run_all_cells,
    wait_until_ready,
)
from tests.browser.lab import NOTEBOOK as PANEL
from tests.browser.player import NOTEBOOK, Player, before_finish
from tests.browser.test_kernel import WORK_UNTIL
from tests.soak import sized

SLOWLY = {"timeout": PATIENCE * 1000}
LISTEN = """
import threading
from solitaire_widget.controllers.base import Controller
heard, answer = [], Controller.answer
def listen(controller, gesture):
    threads = threading.enumerate()
    reply = answer(controller, gesture)
    is_table = "move_count" in controller.shown
    heard.append({
        "action": gesture["action"],
        "refusal": reply.get("refusal"),
        "moves": " ".join(map(str, controller.game.history)) if is_table else "",
        "analysing": any(thread.name.startswith("sw-") for thread in threads),
        "main": threading.current_thread() is threading.main_thread(),
    })
    return reply
Controller.answer = listen
"""
COUNT_KEYS_IN_FLIGHT = """(root) => {
    window.inFlight = 0;
    const count = () => { inFlight += root.getAnimations({subtree: true}).length > 0; };
    root.addEventListener("keydown", count, {capture: true});
}"""
ONE_OF_EACH = [
    "sw.Table(sw.Game(deal=1))",
    "sw.Replay(sw.Game(deal=1, moves='d'), step=0)",
    "sw.Puzzle(sw.loads('Game: klondike-1\\nDeal: 42\\nGoal: reveal 1 in 20'))",
    "sw.review(sw.Game(deal=1))",
]
RUNS = 8
KERNEL_COUNTS = """[
    threading.active_count(),
    len(ipywidgets.widgets.widget._instances),
    len(comm.get_comm_manager().comms),
]"""


def wait_for_gestures(page, count):
    for _ in range(PATIENCE * 10):
        if kernel_eval(page, "len(heard)") >= count:
            break
        page.wait_for_timeout(200)
    return kernel_eval(page, "heard")


@sized("gestures", 50, 500)
def test_hurried_gestures_are_each_played_once_on_the_right_position(gestures, open_notebook):
    page = open_notebook([*NOTEBOOK, LISTEN])
    line = before_finish("klondike-1")
    player = Player(page)
    player.root.evaluate(COUNT_KEYS_IN_FLIGHT)
    wanted, questions = [], cycle([("c", "can-win"), ("e", "analyse"), ("r", "review")])

    def note(action):
        wanted.append((action, " ".join(map(str, game.history))))

    def press(key, action, effect=bool):
        page.keyboard.press(key)
        effect()
        note(action)

    start = max(0, len(line.history) - gestures // 4)
    player.sit(game := sw.Game("klondike-1", line.deal.number, moves=line.history[:start]))
    player.board.focus()
    for move in line.history[start:]:
        player.play(move, by="keys", wait=False)
        note("move")
        if len(game.history) % 4 == 0:
            press(*next(questions))
        press("u", "undo", game.undo)
        press("y", "redo", game.redo)
    finishes = 0
    while len(wanted) < gestures or finishes < gestures // 50:
        page.keyboard.press("a")
        wanted.append(("finish", None))
        press("u", "undo")
        finishes += 1

    heard = wait_for_gestures(page, len(wanted))
    assert [each["refusal"] for each in heard if each["refusal"]] == []
    assert [(h["action"], None if h["action"] == "finish" else h["moves"]) for h in heard] == wanted
    assert any(each["analysing"] for each in heard)
    assert page.evaluate("inFlight") > 0
    player.wait_until_still()
    for name in "1234567":
        cards = player.pile(name).locator("[data-card]")
        shown = cards.evaluate_all("(cards) => cards.map((card) => card.dataset.card)")
        assert shown == [str(card) for card in game.position.pile(name)]
    assert kernel_eval(page, "sw.Table().game.history == table.game.history")


@pytest.mark.soak
@pytest.mark.parametrize("mode", ["perCommTarget", "disabled"])
def test_every_widget_outlasts_a_long_cell_and_a_reload(mode, open_notebook, tmp_path):
    sources = [NOTEBOOK[0], LISTEN, *ONE_OF_EACH]
    page = open_notebook(sources, run=False, reduced_motion="reduce")
    # JupyterLab's own setting can come too late for a notebook that opens with the page.
    page.evaluate(f"(mode) => ({KERNEL}).commsOverSubshells = mode", mode)
    run_all_cells(page)
    subshells = mode != "disabled"
    boards, flag = page.locator("[data-solitaire] .sw-board"), tmp_path / "done"
    wastes = boards.locator("[data-pile=waste]")

    def draw_everywhere(times):
        for board in boards.all():
            board.focus()
            for _ in range(times):
                page.keyboard.press("d")

    def expect_drawn(times):
        for waste, deal in zip(wastes.all(), (1, 1, 42, 1), strict=True):
            top = sw.Game(deal=deal, moves=f"d*{times}").position.pile("waste")[-1]
            shown = waste.locator("[data-card]").last
            expect(shown).to_have_attribute("data-card", str(top), **SLOWLY)

    expect(boards).to_have_count(4, **SLOWLY)
    for replay in page.locator("[data-solitaire=replay]").all():
        replay.locator(".sw-board").press("t")
        expect(replay).to_have_attribute("data-mode", "try", **SLOWLY)
    kernel_eval(page, code="heard.clear()")
    code = f"print('busy', flush=True)\n{WORK_UNTIL.format(str(flag))}"
    started = f"""(code) => new Promise((busy) => {{
        ({KERNEL}).requestExecute({{code}}).onIOPub = (m) => m.content.text && busy();
    }})"""
    page.evaluate(started, code)
    draw_everywhere(5)
    if not subshells:  # with them, the kernel decides whether a gesture waits for the cell
        expect(page.locator(".sw-notice", has_text="Python")).to_have_count(4, **SLOWLY)
    flag.touch()
    expect_drawn(5)
    on_main_thread = [each["main"] for each in kernel_eval(page, "heard")]
    assert (len(on_main_thread), all(on_main_thread)) == (20, not subshells)

    page.evaluate(f"{PANEL}.context.save()")
    page.reload()
    wait_until_ready(page)
    expect(boards).to_have_count(4, **SLOWLY)
    expect_drawn(5)
    draw_everywhere(1)
    expect_drawn(6)


def run_cell(page, index):
    page.evaluate(f"(index) => ({PANEL}).content.activeCellIndex = index", index)
    command(page, "notebook:run-cell")


def counts(page):
    """Threads, widgets and comms in the kernel; listeners and nodes in the page."""
    in_kernel = kernel_eval(page, KERNEL_COUNTS, "import comm, ipywidgets, threading")
    session = page.context.new_cdp_session(page)
    for _ in range(2):
        session.send("HeapProfiler.collectGarbage")
    found = session.send("Memory.getDOMCounters")
    session.detach()
    return in_kernel, found["jsEventListeners"], found["nodes"]


@pytest.mark.soak  # in CI, tests/widgets/test_lifetime.py counts the same in a kernel
def test_among_30_widgets_running_cells_again_piles_nothing_up(open_notebook):
    crowd = "\n".join(f"display({source})" for source in (ONE_OF_EACH[:3] * 9)[:26])
    again = "\n".join(f"display({source})" for source in ONE_OF_EACH[1:3]) + "\nsw.Table()"
    sources = [f"{NOTEBOOK[0]}; held = sw.Table(sw.Game(deal=1))", again, "held", crowd]
    page = open_notebook(sources, reduced_motion="reduce")
    roots = page.locator("[data-solitaire]")

    def after_runs(runs):
        for _ in range(runs):
            run_cell(page, 1)
            expect(roots).to_have_count(30, **SLOWLY)
        page.wait_for_timeout(2500)  # a view that is gone may still be loading its card faces
        return counts(page)

    in_kernel, listeners, nodes = after_runs(1)
    later = after_runs(RUNS)
    assert later[0] == in_kernel
    assert later[1] - listeners < 5 * RUNS
    assert later[2] - nodes < 50 * RUNS

    for source, shown in (("pass", 29), ("held", 30)):
        page.evaluate(f"(s) => {PANEL}.model.cells.get(2).sharedModel.setSource(s)", source)
        run_cell(page, 2)
        expect(roots).to_have_count(shown, **SLOWLY)
        page.wait_for_timeout(300)
        assert kernel_eval(page, "held.comm is not None") == (source == "held")
    held = Player(page, nth=1)
    held.board.press("d")
    held.wait_for_moves(1)
