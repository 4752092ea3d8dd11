"""The keyboard and screen readers. The `player` fixture fails a test that edits the notebook."""

import string

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.browser.lab import NOTEBOOK
from tests.browser.player import before_finish
from tests.support import klondike, unseen_cards

KEYS = [
    *"ddii00",
    *string.ascii_lowercase,
    *string.digits,
    *("ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"),
    *("Delete", "Backspace", "Control+z", "Control+Shift+Z", "Shift+M", "Shift+ArrowDown"),
    *("Space", "Enter", "Shift+Enter", "Control+Enter", "Alt+Enter", "Escape", "d", "d"),
]
NOTEBOOK_STATE = f"""() => {{
    const notebook = {NOTEBOOK}.content;
    return [notebook.activeCellIndex, notebook.mode, notebook.model.toJSON().cells];
}}"""


def press_every_key(player, but=None):
    before = player.page.evaluate(NOTEBOOK_STATE)
    for key in (key for key in KEYS if key != but):
        player.page.keyboard.press(key)
    assert player.page.evaluate(NOTEBOOK_STATE) == before
    assert player.root.evaluate("(root) => root.matches(':focus-within')")


@pytest.fixture
def seated(player):
    player.page.emulate_media(reduced_motion="reduce")
    return player.sit(sw.Game("klondike-1", 1))


@pytest.mark.parametrize(
    "control", [".sw-board", "[aria-label=Game]", ".sw-deal input", "[title^=Redo]", "[title=More]"]
)
def test_no_key_on_a_control_reaches_the_notebook(seated, control):
    seated.root.locator(control).focus()
    press_every_key(seated)


@pytest.mark.parametrize("sheet", ["Help", "Options", "More"])
def test_no_key_reaches_the_notebook_with_a_sheet_open(seated, sheet):
    seated.choose(sheet)
    press_every_key(seated)


@pytest.mark.parametrize("buttons", [["Finish"], ["Finish", "Play again"]])
def test_no_key_reaches_the_notebook_after_a_button_vanishes(seated, buttons):
    seated.sit(before_finish("beehive"))
    for name in buttons:
        expect(seated.button(name)).to_be_visible()
        seated.button(name).press("Enter")
        expect(seated.button(name)).to_be_hidden()
    press_every_key(seated)


def test_the_focus_shows_and_tab_leaves(seated):
    seated.page.mouse.click(*seated.landing("waste"))
    seated.page.keyboard.press("3")
    ring = "(node) => getComputedStyle(node, '::after').borderTopStyle"
    assert seated.pile("3").locator("[data-card]").evaluate(ring) == "solid"
    seated.page.keyboard.press("Shift+Tab")
    expect(seated.button("More")).to_be_focused()
    expect(seated.button("More")).to_have_css("outline-style", "solid")
    seated.page.keyboard.press("Tab")
    seated.page.keyboard.press("Tab")
    assert not seated.root.evaluate("(root) => root.matches(':focus-within')")


def test_tab_never_lands_on_what_the_help_covers(seated):
    seated.board.press("?")
    for key in ("Shift+Tab", "Tab", "Tab", "Tab"):
        seated.page.keyboard.press(key)
        expect(seated.root.locator(".sw-page :focus")).to_have_count(0)
    seated.root.get_by_role("dialog").press("Escape")
    expect(seated.root.get_by_role("dialog")).to_be_hidden()


def test_o_closes_the_options_wherever_the_focus_is(seated):
    sheet = seated.root.get_by_role("dialog", name="Options")
    for node in (sheet, sheet.get_by_role("radio").first, seated.button("Close options")):
        seated.board.press("o")
        node.press("o")
        expect(sheet).to_be_hidden()
        expect(seated.board).to_be_focused()


def test_the_menu_works_by_keys_and_names_each_key_as_the_help_does(seated):
    seated.button("More").press("Enter")
    menu = seated.root.get_by_role("dialog", name="More")
    shortcuts = menu.locator(".sw-shortcut").all_inner_texts()
    seated.page.keyboard.press("ArrowUp")
    expect(seated.button("Help")).to_be_focused()
    seated.page.keyboard.press("Enter")
    listed = seated.root.get_by_role("dialog", name="Help").locator(".sw-key").all_inner_texts()
    assert {"P", "E", "C", "G", "O"} <= set(shortcuts) <= set(listed)
    seated.page.keyboard.press("Escape")


def test_piles_cards_and_moves_are_named_and_hidden_cards_are_not(seated):
    seated.sit(klondike("7s", "Kd 8h"))
    spoken, markup = seated.root.aria_snapshot(), seated.board.inner_html()
    assert 'application "Klondike, draw 1: the cards"' in spoken
    assert "Column 2: 1 face down, 8 of hearts" in spoken
    assert 'button "Stock: 24 cards, face down"' in spoken
    for card in unseen_cards(seated.game):
        assert card.name not in spoken + markup
        assert f'"{card}"' not in markup
    backs = seated.board.locator(".sw-card:not([data-card])")
    assert backs.evaluate_all("(cards) => new Set(cards.map((c) => c.innerHTML)).size") == 1
    seated.board.press("1")
    seated.board.press("Enter")
    status = seated.root.get_by_role("status")
    expect(status).to_have_text("Holding the 7 of spades. It fits Column 2.")
    seated.board.press("2")
    expect(status).to_contain_text("7 of spades onto the 8 of hearts.")
