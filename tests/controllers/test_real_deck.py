"""At a table: following a real deck."""

import pytest

import solitaire_widget as sw
from tests.controllers.maker import Maker, setting_up
from tests.support import (
    Page,
    turned_up,
    won_game,
)
from tests.widgets.waiting import until

TOPS = "7s 8h 9c 2d Kd 4s Jh"


@pytest.mark.parametrize("variant", ["klondike-3", "beehive"])
def test_a_real_deck_is_followed_to_a_win_through_restarts(variant):
    real, table = won_game(variant), Maker(variant=variant)
    table.do("follow")
    for number, move in enumerate(real.history):
        if number % 20 == 1:
            table = Maker()
        while cards := turned_up(real, table.table.game.position):
            assert (table.pack["mode"], table.said.rpartition("Which card is")[1]) == (
                "naming",
                "Which card is",
            )
            table.do("name", text=cards[0])
        table.do("move", text=str(move))
    assert (table.view["outcome"], sw.history()[0].deal, len(sw.history())) == ("won", real.deal, 1)


def test_a_real_game_is_joined_part_of_the_way_through():
    table = setting_up("vegas-3")
    table.do("draft-terms", passes=2, isReal=True)
    assert "Ask me" in table.gesture("draft-puzzle")["refusal"]
    table.do("draft-play")
    table.do("move", text="Qh-Ks")
    assert (table.view["passes"], table.said) == ("2 of 3", "Which card is face up in column 2?")
    table.do("name", text="Ac")
    assert str(sw.advise(Maker().table.game).move) == "Ac-f"


def following():
    table = Maker(variant="klondike-1")
    table.do("follow")
    table.do("name", text=TOPS)
    return table


def test_while_a_card_is_asked_for_the_rest_waits():
    table = following()
    table.do("analyse")
    table.do("option", name="auto_play", choice="On")
    table.do("move", text="8h-9c")
    assert table.said == "Which card is face up in column 2?"
    for action in ("move", "hint", "watch", "can-win", "review", "finish"):
        assert "First name the card" in table.gesture(action)["refusal"]
    assert "named the 7♠ already" in table.gesture("name", text="7s")["refusal"]
    table.do("name", text="Ac")
    until(lambda: table.shown["_analysis"].get("plans"))
    table.do("watch")
    table.do("play-on")
    assert str(table.table.game.history[1]) == "Ac-f"


@pytest.mark.parametrize("variant", ["klondike-3", "vegas-3", "beehive"])
def test_the_viewer_and_a_replay_wait_for_a_card_too(variant):
    real, table = sw.Game(variant, 42), Maker(variant=variant)
    table.do("option", name="stock_viewer", choice="Shown")
    table.do("follow")
    table.do("name", text=" ".join(turned_up(real, table.table.game.position)))
    table.do("move")
    assert table.said.startswith("Which card is")
    assert table.shown["_stock"]["rows"][0]["marks"] == {}
    assert (
        "none was named"
        in table.gesture("name", text=" ".join(map(str, real.deal.cards[-4:])))["refusal"]
    )
    replay = Page(table.table.game, widget=sw.Replay)
    replay.gesture("try", at=0)
    assert "have not named" in replay.gesture("move")["refusal"]


def test_a_slip_is_corrected_and_the_correction_is_saved():
    table = following()
    table.do("move", text="7s-8h")
    table.do("correct", text="7s 7c")
    assert table.view["remark"] == "The 7♠ is now the 7♣."
    table.do("correct", text="2d Jh")
    assert "could not have been played" in table.gesture("correct", text="7c 7d")["refusal"]
    assert "have not named" in table.gesture("correct", text="As Ad")["refusal"]
    game = Maker().table.game
    assert (game.position, str(game.history[0])) == (table.table.game.position, "7c-8h")
    assert (str(game.position.pile("4")[-1]), len(sw.history())) == ("Jh", 1)


def test_the_solver_cannot_know_a_real_deck():
    table = following()
    table.do("can-win")
    until(lambda: "cannot know: it needs every card, and 45 have not been named" in table.said)
