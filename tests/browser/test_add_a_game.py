"""The page knows no game: it plays the manual's Golf as it stands."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests import golf
from tests.browser.player import Player

NOTEBOOK = [golf.MODULE, golf.REGISTRATION.rstrip() + ";", "table = sw.Table(); table"]


@pytest.mark.soak
def test_golf_is_won_by_drag_click_and_keys(open_notebook):
    with golf.registered():
        game = sw.Game("golf", "1: 9c 8h; 2: Kd; Waste: 7s; Stock: ... As")
        player = Player(open_notebook(NOTEBOOK)).sit(game)
        player.button("Hint").click()
        expect(player.notice).to_contain_text("There is no coach for Golf.")
        for by in ("drag", "click", "click"):
            player.play(game.position.moves[0], by)
        player.board.focus()
        for key in ("2", "f"):
            player.page.keyboard.press(key)
        expect(player.root.get_by_text("You won!")).to_be_visible()
        assert player.history() == "8h-7s 9c-8h d Kd-As"
