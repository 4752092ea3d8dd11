"""The Table as an ipywidgets citizen that follows its game."""

import gc
import threading
import weakref

import ipywidgets
import pytest
import traitlets

import solitaire_widget as sw
from solitaire_widget import scheduler
from tests.soak import sized
from tests.support import Page, won_game


def test_a_table_needs_no_arguments():
    assert sw.Table().game.variant == "klondike-1"
    assert sw.Table(variant="beehive").game.variant == "beehive"
    assert sw.Table(sw.Game("klondike-3")).variant == "klondike-3"


def test_bad_arguments_name_their_cause():
    with pytest.raises(TypeError, match="Expected a Game"):
        sw.Table("beehive")
    with pytest.raises(sw.DealError, match="klondike-1, not beehive"):
        sw.Table(sw.Game(), variant="beehive")
    table = sw.Table()
    with pytest.raises(traitlets.TraitError, match="'spider'"):
        table.variant = "spider"
    assert table.variant == table.game.variant == "klondike-1"


def test_moves_typed_in_python_show_at_once():
    page = Page(game := sw.Game(deal=42))
    shown = []
    for change in (lambda: game.play("d d"), game.undo, game.redo, game.restart):
        change()
        shown.append(page.view["moves"])
        assert page.table.position == game.position
    assert shown == [2, 1, 2, 0]


def test_observers_hear_of_python_and_the_page_alike_with_every_trait_current():
    game = won_game("beehive")
    last, count = game.history[-1], len(game.history)
    page, heard = Page(game), []
    table = page.table
    table.observe(lambda change: heard.append((change.new, table.move_count)), "outcome")
    game.undo()
    page.play(last)
    assert heard == [("playing", count - 1), ("won", count)]
    assert page.view["notice"] == f"You won in {count} moves."


def test_traits_link_both_ways():
    table = sw.Table()
    menu = ipywidgets.Dropdown(options=["klondike-1", "klondike-3", "beehive"])
    box, counter = ipywidgets.Checkbox(), ipywidgets.IntText()
    ipywidgets.link((table, "variant"), (menu, "value"))
    ipywidgets.link((table, "auto_play"), (box, "value"))
    ipywidgets.dlink((table, "move_count"), (counter, "value"))
    menu.value, box.value = "beehive", True
    assert (table.game.variant, table.auto_play) == ("beehive", True)
    table.game = game = sw.Game("klondike-3", 1, moves="d d")
    assert table.game is game
    assert (menu.value, counter.value) == ("klondike-3", 2)


@pytest.mark.parametrize("name", ["position", "outcome", "move_count"])
def test_traits_that_follow_the_game_cannot_be_set(name):
    table = sw.Table()
    with pytest.raises(traitlets.TraitError, match="read-only"):
        setattr(table, name, getattr(table, name))


@pytest.mark.parametrize("container", [ipywidgets.VBox, ipywidgets.Tab])
def test_a_table_nests(container):
    table = sw.Table()
    assert container([table]).get_state()["children"] == [f"IPY_MODEL_{table.model_id}"]


def test_a_displayed_table_is_a_widget_with_a_picture_to_fall_back_on():
    table = sw.Table(sw.Game(deal=1))
    data, _metadata = table._repr_mimebundle_()
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == table.model_id
    assert table.game._repr_mimebundle_()["text/html"] in data["text/html"]
    assert "0x" not in data["text/plain"]


def test_two_tables_of_one_game_agree():
    game = sw.Game(deal=42)
    one, other = Page(game), Page(game)
    one.gesture("move")
    other.gesture("move", card="Ac")
    assert [str(move) for move in game.history] == ["d", "Ac-f"]
    assert one.view["piles"] == other.view["piles"] == Page(game).view["piles"]


def test_tables_linked_by_their_game_share_a_new_deal():
    one, other = Page(), Page()
    ipywidgets.link((one.table, "game"), (other.table, "game"))
    other.gesture("deal", variant="beehive", number="5")
    assert one.table.game is other.table.game
    assert (one.view["variant"], one.view["number"]) == ("beehive", "5")


def test_an_observers_error_strands_no_table():
    game = sw.Game(deal=42)
    one, other = Page(game), Page(game)
    one.table.observe(lambda _change: 1 / 0, "move_count")
    with pytest.raises(ZeroDivisionError):
        game.play("d")
    assert one.view["moves"] == other.view["moves"] == 1
    assert "ZeroDivisionError" in one.gesture("move")["refusal"]
    assert one.view["moves"] == other.view["moves"] == 2


def test_a_table_lets_go_of_a_game_that_is_replaced():
    page = Page(old := sw.Game(deal=1))
    page.table.game = sw.Game(deal=2)
    old.play("d")
    assert (page.view["number"], page.view["moves"], page.table.move_count) == ("2", 0, 0)


@sized("passes", 40, 400)
def test_a_long_loop_of_moves_sends_few_updates_and_ends_on_the_right_one(passes, monkeypatch):
    timers = []

    class HeldTimer(threading.Timer):
        def start(self):
            timers.append(self)

    monkeypatch.setattr(scheduler, "monotonic", lambda: 0)
    monkeypatch.setattr(scheduler.threading, "Timer", HeldTimer)
    page = Page(game := sw.Game(deal=1))
    for move in (["d"] * 24 + ["r"]) * passes:
        game.play(move)
    (timer,) = timers
    timer.run()
    assert len(page.views) < 50
    assert (page.view["moves"], page.view["passes"]) == (25 * passes, str(passes + 1))


def test_the_last_update_of_a_burst_arrives_by_itself():
    page, arrived = Page(game := sw.Game(deal=1)), threading.Event()
    page.table.observe(lambda change: change.new["moves"] == 100 and arrived.set(), "_view")
    for move in (["d"] * 24 + ["r"]) * 4:
        game.play(move)
    assert arrived.wait(30)


def test_a_closed_table_sends_nothing_more_and_can_be_collected():
    page = Page(game := sw.Game(deal=1))
    page.table.close()
    page.table.close()
    game.play("d")
    assert page.received[-1]["type"] == "comm_close"
    assert page.table.move_count == 0
    table = weakref.ref(page.table)
    del page
    gc.collect()
    assert table() is None
