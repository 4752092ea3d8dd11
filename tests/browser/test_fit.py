"""The table in cells of any size, in both themes and inside other widgets."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from solitaire_widget.views.layout import INDEX_HEIGHT
from tests.browser.lab import THEMES, command
from tests.browser.player import NOTEBOOK, Player
from tests.support import tallest_column

BOXES = "(nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON())"
NESTED = """
import ipywidgets as w, solitaire_widget as sw
game = sw.Game("klondike-1", 1)
shared = sw.Table(game)
tabs = w.Tab([w.Label("cover"), sw.Table(game)], titles=["Cover", "Cards"])
w.VBox([tabs, w.HBox([shared, sw.Table(game)]), shared])
"""


def assert_tallest_column_fits(player):
    frame = player.root.bounding_box()
    for box in player.root.locator(".sw-card, .sw-toolbar button, .sw-field").evaluate_all(BOXES):
        assert frame["x"] <= box["left"] < box["right"] <= frame["x"] + frame["width"]
        assert box["bottom"] <= frame["y"] + frame["height"]
    assert frame["x"] + frame["width"] <= player.page.viewport_size["width"]
    expect(player.pile("7").locator(".sw-card")).to_have_count(19)
    run = player.pile("7").locator("[data-card]").evaluate_all(BOXES)
    assert len(run) == 13
    for card, above in pairwise(run):
        assert above["top"] - card["top"] >= max(11, INDEX_HEIGHT * card["width"] / 100 - 0.1)
    notebook = player.page.locator(".jp-WindowedPanel-outer").bounding_box()
    assert run[-1]["bottom"] - player.pile("stock").bounding_box()["y"] <= notebook["height"]


def test_the_tallest_column_fits_narrow_and_wide_and_the_theme_is_followed(open_notebook):
    player = Player(open_notebook(NOTEBOOK, viewport=(1700, 900))).sit(tallest_column())
    for width in (360, 1400):
        player.set_width(width)
        assert player.root.bounding_box()["width"] == pytest.approx(width)
        assert_tallest_column_fits(player)
    parts = [(player.root, "background-color"), (player.root, "color")]
    parts.append((player.root.locator(".sw-felt"), "background-image"))
    style = "(node, name) => getComputedStyle(node).getPropertyValue(name)"
    light = [part.evaluate(style, name) for part, name in parts]
    command(player.page, "apputils:change-theme", {"theme": THEMES["dark"]})
    for (part, name), value in zip(parts, light, strict=True):
        expect(part).not_to_have_css(name, value)


def test_the_tallest_column_fits_at_double_zoom(open_notebook):
    # To a page, 200% zoom in a 1920 by 1000 window is half the room at twice the density.
    page = open_notebook(NOTEBOOK, viewport=(960, 500), device_scale_factor=2)
    assert_tallest_column_fits(Player(page).sit(tallest_column()))


def test_nested_tables_are_playable_and_agree(open_notebook):
    page = open_notebook([NESTED])
    players = in_tab, left, right, second_view = [Player(page, nth) for nth in range(4)]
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
