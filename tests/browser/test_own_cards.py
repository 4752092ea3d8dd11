"""Setting up a position and making it a puzzle, and following a real deck."""

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.puzzles.reading import read_puzzle
from tests.browser.lab import PATIENCE, kernel_eval
from tests.browser.player import winning_line
from tests.browser.test_access import AXE, VIOLATIONS, Listener
from tests.support import turned_up


@pytest.fixture
def seated(player):
    player.page.emulate_media(reduced_motion="reduce")
    player.page.add_script_tag(path=AXE)
    return player.sit(sw.Game("klondike-1", 1))


def choose(player, card):
    player.root.locator(f"[data-choose='{card}']").click()


def tab_to(player, control, key="Tab"):
    for _ in range(30):
        if control.evaluate("(node) => node.matches(':focus')"):
            return
        player.page.keyboard.press(key)
    pytest.fail(f"{key} does not lead to {control}")


def saved_puzzle(player, press):
    expect(player.root.locator(".sw-remarks")).to_have_attribute(
        "data-check", "fair", timeout=PATIENCE * 1000
    )
    assert player.root.evaluate(VIOLATIONS) == []
    with player.page.expect_download() as download:
        press(player.button("Save puzzle"))
    puzzle = read_puzzle(sw.load(download.value.path()))
    assert (puzzle.title, [*map(str, puzzle.solution())]) == ("Two Queens", ["Qh-Ks"])


def test_a_position_is_built_and_made_a_puzzle_by_pointer(seated):
    seated.choose("Set up a position")
    seated.button("Clear the table").click()
    choose(seated, "Ks")
    for pile, face_down, card in (("2", 3, "Qh"), ("3", 1, "Qd")):
        seated.page.mouse.click(*seated.landing(pile))
        for _ in range(face_down):
            seated.button("One more face down").click()
        expect(seated.notice).to_contain_text(f"Column {pile} is not possible yet")
        expect(seated.button("Play")).to_be_disabled()
        choose(seated, card)
        expect(seated.card(card)).to_be_visible()
    assert seated.root.evaluate(VIOLATIONS) == []
    seated.button("Make a puzzle").click()
    seated.root.get_by_label("Title").fill("Two Queens")
    seated.drag("Qh", "1")
    seated.wait_for_moves(1)
    seated.button("Check").click()
    saved_puzzle(seated, lambda control: control.click())


def test_a_position_is_built_and_made_a_puzzle_by_keys_alone(seated):
    keyboard = seated.page.keyboard

    def press(control, key="Tab"):
        tab_to(seated, control, key)
        keyboard.press("Enter")

    seated.board.focus()
    press(seated.button("More"), "Shift+Tab")
    press(seated.button("Set up a position"), "ArrowDown")
    expect(seated.button("Clear the table")).to_be_visible()
    press(seated.button("Clear the table"))
    tab_to(seated, seated.board, "Shift+Tab")
    Listener(seated.root).hears("1\nks\n2\nx x x qh\n3\nx Qd\n", "Column 3: 1 face down, Queen of")
    press(seated.button("Make a puzzle"))
    expect(seated.root.get_by_label("Title")).to_be_visible()
    expect(seated.board).to_be_focused()
    keyboard.type("2\n1")
    seated.wait_for_moves(1)
    tab_to(seated, seated.root.get_by_label("Title"))
    keyboard.type("Two Queens")
    press(seated.button("Check"))
    saved_puzzle(seated, press)


def test_a_real_deck_is_followed_to_a_win_while_each_card_is_named(seated):
    deal, line = winning_line("klondike-1")
    real, seated.game = sw.Game(deal=deal), sw.Game(deal="?")
    seated.choose("Follow a real deck")
    choose(seated, "2c")
    expect(seated.card("2c")).to_be_visible()
    seated.button("Correct a card").click()
    seated.wait_until_still()
    seated.page.mouse.click(*seated.grip("2c"))
    choose(seated, first := str(real.deal.cards[0]))
    seated.game.name_cards(first)
    by = "drag"
    for number, move in enumerate(line):
        while cards := turned_up(real, seated.game.position):
            expect(seated.notice).to_contain_text("Which card is")
            if by == "drag":
                choose(seated, cards[0])
            else:
                expect(seated.root.get_by_label("Which card is it?")).to_be_focused()
                seated.page.keyboard.type(f"{cards[0]}\n")
            seated.game.name_cards(cards[0])
            expect(seated.card(cards[0])).to_be_attached()
        if seated.button("Finish").is_visible():
            break
        seated.play(move, by := "drag" if number < 4 else "keys")
    seated.button("Finish").click()
    expect(seated.root).to_have_attribute("data-outcome", "won")
    assert kernel_eval(seated.page, "str(table.game.deal)") == str(real.deal)
