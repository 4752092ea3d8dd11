"""Every widget for a player who cannot see, or who needs the cards to look otherwise."""

from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from tests.analysis.review.games import BLUNDER
from tests.browser.conftest import empty_home
from tests.browser.lab import PATIENCE, THEMES, cells, command, kernel_eval
from tests.browser.player import Player, before_finish, winning_line
from tests.browser.test_fit import BOXES
from tests.browser.viewer import NOTEBOOK, Viewer
from tests.support import klondike, tallest_column, unseen_cards
from tests.widgets.puzzle_samples import write_course, write_puzzles

AXE = Path(__file__).parents[2] / "js" / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async (node) => (await axe.run(node, {resultTypes: ['violations']})).violations
    .filter(({impact}) => impact === 'serious' || impact === 'critical')
    .flatMap(({id, nodes}) => nodes.map((n) => `${id}: ${n.html} ${n.failureSummary}`))"""
LISTEN = """(live) => {
    live.heard = [];
    new MutationObserver((changes) => live.heard.push(
        ...changes.flatMap((change) => [...change.addedNodes].map((node) => node.textContent))
    )).observe(live, {childList: true});
}"""
RECORD = "Game: klondike-1\nDeal: 2449\n\nAc-f {See [Jd], then [Qd-Ks]. #reveal} Qd-Ks! (Jd-Qs?) d"
COMPILING = {"timeout": PATIENCE * 1000}


@pytest.fixture(scope="module")
def stage(lab):
    empty_home(lab)
    page = lab.open(NOTEBOOK, viewport=(1300, 1200), reduced_motion="reduce")
    page.add_script_tag(path=AXE)
    yield page
    lab.close(page)


@pytest.fixture
def page(lab, stage):
    """A page error, outside request or edited cell fails the test."""
    before = cells(stage)
    yield stage
    assert lab.take_problems() == []
    assert cells(stage) == before


def show(page, widget):
    """Put a card widget on the stage, as `table`, and focus its cards."""
    kernel_eval(page, code="stage.children = []")
    expect(page.locator(".sw")).to_have_count(0)
    kernel_eval(page, code=f"table = {widget}; stage.children = [table]")
    page.get_by_role("application").focus()
    return page.locator(".sw").first


class Listener:
    """Presses keys in a widget, and hears all that its live region says."""

    def __init__(self, root):
        self.keyboard, self.live = root.page.keyboard, root.get_by_role("status").first
        self.live.evaluate(LISTEN)

    def hears(self, keys, words, **patience):
        """The announcements since the last call, once these words are among them."""
        self.keyboard.type(keys)
        expect(self.live).to_contain_text(words, **patience)
        return self.live.evaluate("(live) => live.heard.splice(0)")


def test_the_table_is_read_and_each_move_is_announced_once(page):
    game = klondike("7s", "Kd 8h", "2c 9s")
    root = show(page, f"sw.Table(sw.{game!r})")
    ear = Listener(root)
    (table,) = ear.hears("l", "Column 7")
    assert table.startswith("Klondike, draw 1. Stock: 24 cards, face down. Waste: empty.")
    assert ear.hears("2", "Column 2") == ["Column 2: 1 face down, 8 of hearts."]
    (refusal,) = ear.hears("/8h-7s\n", "A red 8 needs a black 9")
    expect(root.get_by_role("textbox", name="Type a move")).to_have_value("8h-7s")
    moved = "8 of hearts onto the 9 of spades. Column 2 now shows the King of diamonds."
    assert ear.hears("8H 9s\n", moved) == [moved]
    ear.hears("undo hog?\n", "is not a move")  # each letter is also a shortcut
    page.keyboard.press("Escape")
    assert ear.hears("3i", "Column 3") == ["Column 3: 2 face down, 9 of spades to 8 of hearts."] * 2
    hint = ear.hears("hhl", "An arrow points from")
    game.play("8h-9s")
    assert Player(page).history() == "8h-9s"
    told = " ".join([table, refusal, *hint, root.aria_snapshot(), root.inner_html()])
    assert not [card for card in unseen_cards(game) if card.name in told]


def test_a_game_is_won_by_typing(page):
    deal, moves = winning_line("beehive")
    ear = Listener(show(page, f"sw.Table(sw.Game('beehive', {deal}))"))
    heard = ear.hears("/" + "".join(f"{move}\n" for move in moves), "You won", timeout=30_000)
    assert len(heard) == len(moves)


def test_a_replay_is_read_with_its_arrows_and_hides_what_is_unseen(page):
    root = show(page, f"sw.Replay(sw.loads({RECORD!r}))")
    ear = Listener(root)
    page.keyboard.press("ArrowRight")
    (step,) = ear.hears("", "Column 6 now shows")
    assert "See Jack of diamonds, then Queen of diamonds to King of spades." in step
    arrow = "An arrow points from Column 7 to Column 4."
    expect(root.get_by_role("img", name=arrow)).to_have_count(1)
    (table,) = ear.hears("l", f"Highlighted: Jack of diamonds. {arrow}")
    assert ear.hears("3i", "Column 4") == [
        "Column 3: 2 face down, 3 of clubs.",
        "Column 4: 3 face down, King of spades.",
    ]
    told = table + Viewer(page).board.evaluate("(board) => board.outerHTML")
    game = sw.Game("klondike-1", 2449, moves="Ac-f")
    assert not [card for card in unseen_cards(game) if card.name in told]
    ear.hears("g/Qd-Ks\n", "Yes, that is the move.")


def test_a_review_is_completed_by_keys_and_names(page):
    Listener(show(page, f"sw.Table(sw.Game('klondike-1', {BLUNDER!r}))")).hears("/Jc-Qh\n", "Stuck")
    page.keyboard.press("Escape")
    page.keyboard.press("r")
    review = page.get_by_role("group", name="Solitaire replay")
    expect(review.get_by_role("application")).to_be_focused(**COMPILING)
    ear = Listener(review)
    ear.hears("q", "A mistake at move 1 lost the game")
    assert " ".join(ear.hears("r", "Your move again")).count("Your move again") == 1
    ear.hears("/Js-Qh\n", "The game can still be won.", **COMPILING)
    rest = sw.solve(sw.Game("klondike-1", BLUNDER, moves="Js-Qh")).moves
    heard = ear.hears("".join(f"{move}\n" for move in rest), "You won this time!", timeout=30_000)
    assert sum("You won" in each for each in heard) == 1
    for _way_out_of in ("the box", "the retry"):
        page.keyboard.press("Escape")
    expect(review).to_have_attribute("data-mode", "replay")


@pytest.mark.parametrize("theme", [pytest.param("dark", marks=pytest.mark.soak), "light"])
def test_axe_finds_nothing_serious(page, theme, tmp_path):
    command(page, "apputils:change-theme", {"theme": THEMES[theme]})
    expect(page.locator("body")).to_have_attribute("data-jp-theme-name", THEMES[theme])
    page.wait_for_selector("#jupyterlab-splash", state="detached")
    found = []

    def check(root, keys="", words=""):
        page.keyboard.type(keys)
        expect(root).to_contain_text(words, use_inner_text=True, timeout=15_000)
        found.extend(root.evaluate(VIOLATIONS))

    def check_sheets(root):
        check(root, "?", "Other keys")
        check(root, "o", "Left-handed")
        page.keyboard.press("Escape")
        root.get_by_role("button", name="More").click()
        check(root, words="Help")
        page.keyboard.press("Escape")

    check(show(page, f"sw.Table(sw.{before_finish('beehive')!r})"), "a", "You won!")
    root = show(page, "sw.Table(sw.Game('klondike-3', 2449), stock_viewer=True)")
    check(root, "dhh/", "Why?")
    page.keyboard.press("Escape")
    check_sheets(root)
    check(root, "g", "Resume")
    root.get_by_role("button", name="Statistics").press("Enter")
    check(root, words="Likely")

    root = show(page, f"sw.Replay(sw.loads({RECORD!r}), step=1, xray=True)")
    check_sheets(root)
    check(root, "n", "Note on")
    lost = f"sw.Game('klondike-1', {BLUNDER!r}, moves='Jc-Qh')"
    root = show(page, f"(r := sw.review({lost}))._repr_mimebundle_() and r._replay")
    check(root, words="A mistake")
    check(root, "e", "Best")
    check(root, "er/", "Your move again")

    puzzles = write_puzzles(write_course(tmp_path) / "all")
    root = show(page, f"sw.Puzzle({str(puzzles / '1.sol')!r}, {str(puzzles / '7.sol')!r})")
    check_sheets(root)
    check(root, "n", "How many cards")
    check(root, "1", "Not quite")
    check(root, "2", "Solved")

    outputs = (
        f"sw.Course({str(tmp_path)!r}), sw.statistics(), sw.history(), "
        "sw.simulate('beehive', {'a': sw.strategies.random, 'b': sw.strategies.guide}, 4)"
    )
    code = f"out = ipywidgets.Output(); stage.children = [out]; shown = {outputs}"
    kernel_eval(page, code=f"{code}\nfor each in shown: out.append_display_data(each)")
    check(page.locator(".widget-output"), words="Win rate")
    assert found == []
    page.locator(".widget-output").evaluate("(n) => n.append(document.createElement('button'))")
    assert "button-name" in " ".join(page.locator(".widget-output").evaluate(VIOLATIONS))


def test_a_left_handed_table_with_large_indices(page):
    show(page, f"sw.Table(sw.{tallest_column()!r})")
    player = Player(page)
    player.set_width(360)
    page.keyboard.press("o")
    for name in ("Four colours", "Large", "Left-handed"):
        player.root.get_by_role("radio", name=name, exact=True).press("Space")
    page.keyboard.press("Escape")
    ear = Listener(player.root)
    ear.hears("3", "Column 3")
    page.keyboard.press("ArrowRight")
    ear.hears("", "Column 2")
    run, felt = (
        player.pile("7").locator("[data-card]").evaluate_all(BOXES),
        player.board.bounding_box(),
    )
    assert run[0]["left"] < felt["x"] + run[0]["width"]
    assert run[-1]["bottom"] <= felt["y"] + felt["height"]
    assert all(above["top"] - card["top"] > 0.35 * card["width"] for card, above in pairwise(run))

    show(page, f"sw.Replay(sw.loads({RECORD!r}), step=1)")
    viewer = Viewer(page)
    arrow = viewer.root.locator(".sw-outline line").evaluate_all(BOXES)[0]
    queen, king = (viewer.card(card).bounding_box() for card in ("Qd", "Ks"))
    for x, y, card in [("left", "bottom", queen), ("right", "top", king)]:
        middle = card["x"] + card["width"] / 2, card["y"] + card["height"] / 2
        assert (arrow[x], arrow[y]) == pytest.approx(middle, abs=8)
    viewer.press("t")
    viewer.expect_mode("try")
    viewer.drag("Qd", "4")
    viewer.expect_in("4", "Qd")
