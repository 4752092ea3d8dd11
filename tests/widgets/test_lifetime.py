"""Cells that are run again, and widgets that nobody is looking at."""

import gc
import threading
import weakref
from itertools import count
from types import SimpleNamespace

import ipywidgets
import pytest
from IPython.core.events import EventManager, available_events
from ipywidgets.widgets.widget import _instances

import solitaire_widget as sw
from solitaire_widget.controllers import analysis_panel, can_win, dealer, practice, reviewer
from solitaire_widget.puzzles import goals
from solitaire_widget.widgets import adapter
from tests.soak import sized
from tests.support import Page, _RecordingComm, review_widget
from tests.widgets.puzzle_samples import PUZZLES
from tests.widgets.waiting import Endless, until

FORK = "Game: klondike-1\nDeal: 42\n\nAc-f (d) d"
MAKERS = {
    "table": sw.Table,
    "replay": lambda: sw.Replay(sw.loads(FORK)),
    "puzzle": lambda: sw.Puzzle(sw.loads(PUZZLES["play"])),
    "review": lambda: sw.review(sw.Game(deal=42)),
    "side by side": lambda: sw.SideBySide(sw.loads(FORK)),
}
VIEW = "application/vnd.jupyter.widget-view+json"


@pytest.fixture
def run(monkeypatch):
    """`run(cell, *shown)` runs the cell of that name, which displays those things."""
    shell, runs = SimpleNamespace(), count()
    shell.events = EventManager(shell, available_events)
    monkeypatch.setattr(adapter, "get_ipython", lambda: shell)
    monkeypatch.setattr("comm.create_comm", _RecordingComm)

    def run(cell, *shown, page="first"):
        header = {"msg_id": next(runs), "session": page}
        shell.parent_header = {"metadata": {"cellId": cell}, "header": header}
        bundles = [each._repr_mimebundle_() for each in shown]
        for callback in shell.events.callbacks["post_run_cell"]:
            callback(None)
        return [(b[0] if isinstance(b, tuple) else b)[VIEW]["model_id"] for b in bundles]

    yield run
    adapter._displayed.clear()
    adapter._latest_runs.clear()


@pytest.mark.parametrize("kind", MAKERS)
def test_running_a_cell_again_leaves_one_widget_and_the_rest_can_be_collected(run, kind):
    (identity,) = run("cell", MAKERS[kind]())
    first, registered = weakref.ref(_instances[identity]), len(_instances)
    for _ in range(2):
        run("cell", MAKERS[kind]())
    assert len(_instances) == registered
    gc.collect()
    assert first() is None


@sized("runs", 20, 200)
def test_many_runs_whose_results_are_all_kept_leave_no_comm_or_thread(run, runs):
    game, out = sw.Game(deal=42), []  # IPython keeps each cell's result in Out
    registered, threads = len(_instances), set(threading.enumerate())
    for _ in range(runs):
        out.append(sw.Table(game))
        run("cell", out[-1])
    game.play("d")
    assert [table.comm is None for table in out] == [True] * (runs - 1) + [False]
    assert len(_instances) == registered + 2  # with its layout
    assert set(threading.enumerate()) <= threads
    assert [table._view["moves"] for table in out] == [0] * (runs - 1) + [1]


@pytest.mark.parametrize("kind", MAKERS)
def test_a_widget_that_was_disconnected_is_whole_when_shown_again(run, kind):
    held = MAKERS[kind]()
    (old,), registered = run("cell", held), len(_instances)
    run("cell")
    assert old not in _instances
    (new,) = run("other", held)
    assert len(_instances) == registered
    whole = _instances[new]
    assert all(part.comm and part.layout.comm for part in [whole, *getattr(whole, "children", ())])


def test_a_held_table_plays_on_and_is_saved_while_disconnected(run):
    table = sw.Table(sw.Game(deal=42))
    run("cell", table)
    run("cell")
    table.game.play("Ac-f d")
    assert (table.comm, table.move_count, sw.Table().move_count) == (None, 2, 2)
    box = ipywidgets.VBox([table])
    assert box.get_state()["children"] == [f"IPY_MODEL_{table.comm.comm_id}"]
    assert table.comm.sent[0]["state"]["_view"]["moves"] == 2
    gesture = {"action": "move", "version": table._view["version"]}
    table.comm.handle_msg(
        {"content": {"data": {"method": "custom", "content": gesture}}, "buffers": []}
    )
    assert table.move_count == 3


def test_a_held_replay_follows_its_game_while_disconnected(run):
    replay = sw.Replay(game := sw.Game(deal=42, moves="d"))
    run("cell", replay)
    run("cell")
    game.play("d")
    assert replay.last_step == 2
    run("cell", replay)
    assert replay._film == sw.Replay(game)._film


def in_an_output(table):
    return ipywidgets.Output(outputs=[{"data": {VIEW: {"model_id": table.model_id}}}])


@pytest.mark.parametrize(
    "elsewhere",
    [
        lambda run, page: run("other", page.table),
        lambda run, page: run(None, page.table),
        lambda run, page: ipywidgets.VBox([page.table]),
        lambda run, page: ipywidgets.VBox(layout=page.table.layout),
        lambda run, page: in_an_output(page.table),
    ],
    ids=["a cell", "a callback", "a box", "a shared layout", "an Output"],
)
def test_a_table_that_is_shown_elsewhere_stays(run, elsewhere):
    page = Page(sw.Game(deal=42))
    run("cell", page.table)
    elsewhere(run, page)
    run("cell")
    assert "refusal" not in page.gesture("move")


def test_a_table_that_its_cell_shows_again_keeps_its_comm(run):
    table = sw.Table(sw.Game(deal=42))
    assert run("cell", table) == run("cell", table)


def test_a_second_tab_leaves_the_first_its_table_and_reloads_do_not_pile_up(run):
    tables = [sw.Table(sw.Game(deal=42)) for _ in range(4)]
    for page, table in enumerate(tables):
        run("cell", table, page=page)
    assert [bool(table.comm) for table in tables] == [False, False, True, True]


def test_a_closed_table_does_not_come_back(run):
    table = sw.Table()
    run("cell", table)
    run("cell")
    table.close()
    table._reconnect()
    assert table.comm is None


def asked(action, **fields):
    page = Page(sw.Game(deal=42, moves="d"), deals="hard")
    page.gesture(action, **fields)
    return page


def retried():
    page = Page(sw.review(sw.Game(deal=42, moves="Ac-f")), widget=review_widget)
    page.gesture("retry", at=0)
    page.gesture("move")
    return page


def off_the_record():
    page = Page(sw.loads("Game: klondike-1\nDeal: 42\nGoal: win\n\nAc-f"), widget=sw.Puzzle)
    page.gesture("move")
    return page


ANALYSES = {
    "can I win": (can_win, "_solve", lambda: asked("can-win")),
    "plans": (analysis_panel, "_find", lambda: asked("analyse")),
    "review": (reviewer, "_review", lambda: asked("review")),
    "deal": (dealer.DealKind, "find", lambda: asked("deal", variant="klondike-1")),
    "retry": (practice, "assess", retried),
    "puzzle": (goals, "solve_position", off_the_record),
}


@pytest.mark.parametrize("kind", ANALYSES)
def test_an_analysis_stops_when_its_cell_runs_again(run, monkeypatch, kind):
    owner, name, start = ANALYSES[kind]
    endless = Endless()
    monkeypatch.setattr(owner, name, endless)
    page = start()
    run("cell", page.table)
    until(lambda: endless.running)
    run("cell", page="reloaded")
    until(lambda: not endless.running)


def test_losing_ipywidgets_private_registry_only_leaves_old_widgets_connected(run, monkeypatch):
    monkeypatch.setattr(adapter, "widgets", SimpleNamespace())
    page = Page(sw.Game(deal=42))
    run("cell", page.table)
    run("cell")
    assert "refusal" not in page.gesture("move")
