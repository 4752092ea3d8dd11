"""Puzzles and the map of the course, in JupyterLab."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.lab import KERNEL, NOTEBOOK, cells, run_all_cells, wait_until_ready
from tests.widgets.puzzle_samples import write_course, write_puzzles


@pytest.fixture
def lesson(tmp_path):
    def write(name, *sources):
        notebook = nbformat.v4.new_notebook(
            cells=[nbformat.v4.new_code_cell(source) for source in sources],
            metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
        )
        nbformat.write(notebook, tmp_path / name)
        return tmp_path / name

    write_puzzles(write_course(tmp_path) / "all")
    write("Dig more.ipynb")
    return lambda *sources: write("Start.ipynb", "import solitaire_widget as sw", *sources)


def test_each_kind_is_solved_and_progress_outlives_the_kernel(open_notebook, lesson):
    page = open_notebook(lesson('sw.Puzzle("all")', "sw.Course()"), reduced_motion="reduce")
    root = page.locator("[data-solitaire=puzzle]")
    verdict = root.locator(".sw-verdict")

    def card(name):
        return root.locator(f"[data-card='{name}']")

    def press(name):
        root.get_by_role("button", name=name, exact=True).click()

    def go_on(solved):
        expect(root.locator(".sw-score")).to_have_text(f"{solved} of 8 solved")
        press("Go on")
        expect(root).to_have_attribute("data-phase", "trying")

    card("7s").drag_to(card("Qd"))
    expect(root.locator(".sw-notice")).to_have_attribute("data-tone", "refusal")
    card("7c").drag_to(card("8h"))
    expect(verdict).to_contain_text("no King is ready")
    press("See what follows")
    expect(verdict).to_have_text("What followsOnly the stock is left.")
    press("Try again")
    expect(verdict).to_have_count(0)
    card("7s").click()
    card("8h").click()
    go_on(1)
    card("Ac").dblclick()
    card("9s").drag_to(card("Td"))
    go_on(2)
    card("Ac").dblclick()
    go_on(3)
    card("Ks").drag_to(root.locator("[data-pile='2']"))
    press("Finish")
    go_on(4)
    root.locator("[data-pile=stock]").click()
    go_on(5)
    card("Jh").click()
    expect(verdict).to_contain_text("The J♥ is not what is asked for.")
    card("Td").click()
    go_on(6)
    press("Three")
    expect(root.get_by_role("group", name="Stock viewer")).to_be_visible()

    page.evaluate(f"{KERNEL}.restart()")
    wait_until_ready(page)
    run_all_cells(page)
    expect(root.locator("[aria-current]")).to_have_accessible_name("Puzzle 8: not solved yet")
    expect(
        root.get_by_role("button", name="Puzzle 1: solved after a hint or a slip")
    ).to_be_visible()
    card("Qc").drag_to(card("Qh"))
    expect(root).to_contain_text("All 8 solved, 6 at first try.")

    expect(page.get_by_text("3 of 3 puzzles solved.")).to_have_count(1)
    page.get_by_role("link", name="Dig more", exact=True).click()
    page.wait_for_function(f"{NOTEBOOK}.context.path.endsWith('/Dig more.ipynb')")
    assert len(page.context.pages) == 1


def test_puzzles_are_solved_by_keys_and_accessible_names_alone(open_notebook, lesson):
    page = open_notebook(lesson('sw.Puzzle("all/1.sol", "all/6.sol", "all/7.sol")', "1"))
    root = page.get_by_role("group", name="Solitaire puzzle")
    board, heard = root.get_by_role("application"), root.get_by_role("status")
    before, press = cells(page), page.keyboard.press

    def go_to(name):
        for _ in range(14):
            press("i")
            if heard.text_content().endswith(f"{name}."):
                return press("Enter")
            press("ArrowRight")
        raise AssertionError(f"No key reaches the {name}")

    board.focus()
    assert "Both 7 of clubs and 7 of spades fit" in board.get_attribute("aria-description")
    press("h")
    expect(heard).to_contain_text("Hint 1 of 2. Look at what each seven covers.")
    press("/")
    page.keyboard.type("7c 8h\n")
    expect(heard).to_contain_text("Escape, then T: Try again.")
    page.keyboard.type("th\n")  # as shortcuts, these would try again and take a hint
    expect(heard).to_contain_text("No card can be moved now.")
    press("Escape")
    press("t")
    expect(root).to_have_attribute("data-phase", "trying")
    go_to("7 of spades")
    go_to("8 of hearts")
    expect(heard).to_contain_text("now shows the 2 of hearts. Solved. It turns a card")
    expect(heard).to_contain_text("N: Go on.")
    press("n")
    expect(heard).to_contain_text("Puzzle 2 of 3, not solved yet. Which card takes a black nine?")
    go_to("10 of diamonds")
    expect(heard).to_contain_text("Solved at first try.")
    press("n")
    expect(heard).to_contain_text("1: One. 2: Three.")
    for key in "abddxpn2":  # some would edit the notebook; the 2 must wait for its puzzle
        press(key)
    expect(heard).to_contain_text("All 3 solved, 2 at first try.")
    press("?")
    expect(root.get_by_role("dialog", name="Help")).to_be_focused()
    press("Escape")
    for way_out in ("Tab", "Shift+Tab"):
        board.focus()
        press(way_out)
        assert not root.evaluate("(root) => root.matches(':focus-within')")
    assert cells(page) == before
