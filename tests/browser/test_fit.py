"""The table in cells of any size, in both themes and inside other widgets."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.lab import THEMES, command
from tests.browser.player import NOTEBOOK, Player
from tests.support import tallest_column

BOXES = "(nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON())"
PARTS = ".sw-card, .sw-controls > :not([hidden])"
INDEX_DEPTH = 0.255  # of a card's width: how far down its rank and suit reach
NESTED = """
import ipywidgets as w, solitaire_widget as sw
game = sw.Game("klondike-1", 1)
shared = sw.Table(game)
tabs = w.Tab([w.Label("cover"), sw.Table(game)], titles=["Cover", "Cards"])
w.VBox([tabs, w.HBox([shared, sw.Table(game)]), shared])
"""


def assert_tallest_column_fits(player):
    frame = player.root.bounding_box()
    for box in player.root.locator(PARTS).evaluate_all(BOXES):
        assert frame["x"] <= box["left"] < box["right"] <= frame["x"] + frame["width"]
        assert box["bottom"] <= frame["y"] + frame["height"]
    assert frame["x"] + frame["width"] <= player.page.viewport_size["width"]
    expect(player.pile("7").locator(".sw-card")).to_have_count(19)
    run = player.pile("7").locator("[data-card]").evaluate_all(BOXES)
    assert len(run) == 13
    for card, above in pairwise(run):
        assert above["top"] - card["top"] >= max(11, INDEX_DEPTH * card["width"])
    notebook = player.page.locator(".jp-WindowedPanel-outer").bounding_box()
    assert run[-1]["bottom"] - player.pile("stock").bounding_box()["y"] <= notebook["height"]


@pytest.fixture(scope="module")
def dense_page(lab):
    page = lab.open([*NOTEBOOK, NESTED], device_scale_factor=2)
    yield page
    lab.close(page)
    assert lab.take_problems() == []


# To a page, 200% zoom in a 1920 by 1000 window is half the room at twice the density.
@pytest.mark.parametrize(
    ("window", "cell"), [((1700, 900), 360), ((1700, 900), 1400), ((960, 500), None)]
)
def test_the_tallest_column_fits(dense_page, window, cell):
    dense_page.emulate_media(reduced_motion="reduce")
    dense_page.set_viewport_size({"width": window[0], "height": window[1]})
    player = Player(dense_page)
    player.set_width(cell)
    player.sit(tallest_column())
    assert cell is None or player.root.bounding_box()["width"] == pytest.approx(cell)
    assert_tallest_column_fits(player)


def test_the_theme_is_followed(dense_page):
    player = Player(dense_page)
    parts = [(player.root, "background-color"), (player.root, "color")]
    parts.append((player.root.locator(".sw-felt"), "background-image"))
    style = "(node, name) => getComputedStyle(node).getPropertyValue(name)"
    light = [part.evaluate(style, name) for part, name in parts]
    command(player.page, "apputils:change-theme", {"theme": THEMES["dark"]})
    for (part, name), value in zip(parts, light, strict=True):
        expect(part).not_to_have_css(name, value)


def test_nested_tables_are_playable_and_agree(dense_page):
    page = dense_page
    page.set_viewport_size({"width": 1300, "height": 900})
    players = in_tab, left, right, second_view = [Player(page, nth) for nth in range(1, 5)]
    page.get_by_role("tab", name="Cards").click()
    for count, player in enumerate(players, 1):
        player.pile("stock").click()
        for each in players:
            each.wait_for_moves(count)
    top = "(pile) => pile.querySelector('[data-card]').dataset.card"
    assert len({player.pile("waste").evaluate(top) for player in players}) == 1
    whole = second_view.root.bounding_box()["width"]
    assert in_tab.root.bounding_box()["width"] > whole * 0.9
    for player in (left, right):
        assert player.root.bounding_box()["width"] == pytest.approx(whole / 2, rel=0.05)
