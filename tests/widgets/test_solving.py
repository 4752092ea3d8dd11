"""The solver at the table: "Can I still win?", "Show me" and winnable deals."""

import subprocess
import sys
from concurrent.futures import Future

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis import loading
from solitaire_widget.analysis.solver import Solution
from solitaire_widget.controllers import can_win, dealer
from tests.support import ALL_VARIANTS, Page, rows
from tests.widgets.waiting import Endless, in_steps, until


def known(verdict):
    row = next(row for row in rows("klondike.tsv") if row["draw3"] == verdict)
    return sw.Game("klondike-3", row["cards"])


def said(page):
    return next(
        m["state"]["_advice"] for m in page.received[::-1] if "_advice" in m.get("state", ())
    )


def gesture(page, action, **fields):
    """Under the lock, so that no job's message comes between the gesture and its answer."""
    with page.table.game.tree.lock:
        return page.gesture(action, **fields)


def settled(page):
    until(lambda: said(page)["tone"] != "working")
    with page.table.game.tree.lock:
        return said(page)


def answer(page):
    assert "refusal" not in gesture(page, "can-win")
    return settled(page)


def dealt_after(page, old):
    until(lambda: page.table.game is not old and page.view["remark"] == "This deal can be won.")
    settled(page)
    return page.table.game


@pytest.fixture
def searches(monkeypatch):
    endless = Endless()
    monkeypatch.setattr(can_win, "solve_position", endless)
    monkeypatch.setattr(dealer, "solve_position", endless)
    return endless


def test_a_table_says_nothing_and_loads_no_solver_until_asked():
    code = (
        "import sys, threading, solitaire_widget as sw; t = sw.Table(); t.game.play('d');"
        "assert not t._advice['text'] and 'numba' not in sys.modules;"
        "assert threading.active_count() == 1"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(("draws", "start"), [(0, "the deal"), (1, "move 1"), (3, "move 3")])
def test_a_win_is_shown_from_here_and_the_game_is_left_alone(draws, start):
    game = known("winnable")
    game.play("d " * draws)
    page = Page(game)
    assert "Ask" in gesture(page, "show-win")["refusal"]
    assert answer(page)["text"].startswith("Yes")
    gesture(page, said(page)["offer"]["action"])
    film = page.table._replay_film
    assert film["title"] == f"A winning line from {start}"
    assert film["frames"][0]["step"] == draws
    assert ("dealt" in film["frames"][0]["said"]) == (draws == 0)
    assert len(film["frames"]) - 1 == len(sw.solve(game).moves)
    first, last = ([film["piles"][n] for n in film["frames"][at]["piles"]] for at in (0, -1))
    assert [each["pile"]["label"] for each in first] == [
        pile["label"] for pile in page.view["piles"]
    ]
    assert sum(bool(pile["cards"]) for pile in last) == 4
    assert (game.tree.cursor.children, len(game.history)) == ([], draws)


def test_a_lost_deal_is_told_from_a_lost_position():
    page = Page(known("unwinnable"))
    assert answer(page)["text"].startswith("No. This deal cannot be won")
    assert "refusal" in gesture(page, "show-win")
    gesture(page, "move")
    assert said(page)["text"] == ""
    assert answer(page)["text"].startswith("No. Nothing wins from here")


def test_a_search_that_ran_out_is_undecided_and_can_be_tried_again(monkeypatch):
    page = Page(known("winnable"))
    with monkeypatch.context() as patch:
        patch.setattr(can_win, "solve_position", in_steps(lambda *_: Solution("unknown", (), 1)))
        assert answer(page)["text"].startswith("Undecided")
    assert answer(page)["tone"] == "good"


@pytest.mark.parametrize(
    "leave",
    [
        lambda page: gesture(page, "move"),
        lambda page: gesture(page, "stop"),
        lambda page: page.table.game.play("d"),
        lambda page: gesture(page, "deal", variant="beehive"),
    ],
)
def test_an_answer_for_a_position_that_was_left_is_dropped(searches, leave):
    page = Page(known("winnable"))
    version = page.view["version"]
    gesture(page, "can-win")
    until(lambda: searches.running)
    assert "hidden" in said(page)["text"]
    assert page.view["version"] == version
    leave(page)
    until(lambda: not searches.running)
    assert said(page)["text"] == ""


@pytest.mark.parametrize("action", ["can-win", "deal"])
def test_closing_the_table_stops_the_search(searches, action):
    page = Page(known("winnable"), deals="winnable")
    gesture(page, action, variant="klondike-3")
    until(lambda: searches.running)
    page.table.close()
    until(lambda: not searches.running)


@pytest.mark.parametrize("action", ["can-win", "deal"])
def test_play_goes_on_while_the_solver_is_prepared_and_its_failure_is_told(monkeypatch, action):
    compiling = Future()
    monkeypatch.setattr(loading, "_load_search", lambda *_: compiling.result())
    page = Page(game := known("winnable"), deals="winnable")
    for _ in range(2):
        gesture(page, action, variant="beehive")
        until(lambda: said(page)["text"].startswith("Preparing the solver"))
        assert "refusal" not in gesture(page, "move")
    gesture(page, action, variant="beehive")
    until(lambda: said(page)["text"].startswith("Preparing the solver"))
    compiling.set_exception(OSError("no room"))
    assert "OSError: no room" in settled(page)["text"]
    assert (page.table.game, page.table.move_count, page.table.variant) == (game, 2, "klondike-3")


def test_the_lack_of_numba_is_told(searches, monkeypatch):
    page = Page(game := known("winnable"))
    sw.solve(game)
    monkeypatch.setattr("solitaire_widget.analysis.search.compiler.COMPILED", False)
    gesture(page, "can-win")
    until(lambda: searches.running)
    assert said(page)["text"].endswith("Numba is not available, so this is slower.")
    page.table.close()


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_a_winnable_deal_is_given_and_resumed(variant):
    page = Page(old := known("unwinnable"))
    gesture(page, "option", name="deals", choice="Winnable deals only")
    assert page.table.game is old
    gesture(page, "deal", variant=variant)
    game = dealt_after(page, old)
    assert (game.variant, sw.solve(game).verdict) == (variant, "winnable")
    assert Page().table.game.deal == game.deal


def test_lost_and_undecided_deals_are_passed_over(monkeypatch):
    verdicts, tried = iter(["unwinnable", "unknown", "winnable"]), []
    monkeypatch.setattr(
        dealer,
        "solve_position",
        in_steps(lambda tree, *_, **__: tried.append(tree) or Solution(next(verdicts), (), 1)),
    )
    page = Page(old := known("winnable"), deals="winnable")
    page.table.variant = "beehive"
    assert page.table.variant == "beehive"
    assert dealt_after(page, old).tree is tried[2]


def test_the_first_deal_is_winnable_too_but_a_resumed_game_is_kept():
    page = Page(deals="winnable")
    dealt_after(page, None).play("d")
    again = Page(deals="winnable")
    assert (said(again)["text"], again.table.move_count) == ("", 1)


@pytest.mark.parametrize(
    ("action", "fields", "variant"),
    [
        ("deal", {"variant": "klondike-1", "number": "7"}, "klondike-1"),
        ("stop", {}, "klondike-3"),
        ("option", {"name": "deals", "choice": "Any deal"}, "beehive"),
    ],
)
def test_a_later_choice_ends_the_search_for_a_deal(searches, action, fields, variant):
    page = Page(known("winnable"), deals="winnable")
    gesture(page, "deal", variant="beehive")
    until(lambda: searches.running)
    gesture(page, "move")
    assert (searches.running, said(page)["dealing"]) == (1, "beehive")
    gesture(page, action, **fields)
    game = page.table.game
    until(lambda: not searches.running)
    assert page.table.game is game
    assert (game.variant, page.table.variant, said(page)["text"]) == (variant, variant, "")


@pytest.mark.parametrize(("name", "choice"), [("game", "On"), ("auto_play", "Maybe"), (1, "On")])
def test_an_unknown_option_is_refused(name, choice):
    assert gesture(Page(), "option", name=name, choice=choice)["refusal"].startswith("The table")
