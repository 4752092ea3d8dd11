"""The site, from a plain file server, with every other host blocked."""

import json
import shutil

import pytest
from playwright.sync_api import expect

import solitaire_widget as sw
from solitaire_widget.puzzles.sets import gather
from tests.browser import site
from tests.browser.lab import NOTEBOOK, cells, command, wait_until_live
from tests.browser.learner import LESSONS, SLOW, button, draw_a_card, write_lesson
from tests.browser.player import Player
from tests.browser.site import printed, visit
from tests.classroom.school import guided
from tests.soak import sized

WON, LOST = guided("beehive", 7), guided("beehive", 13)
LAB = "11-strategy-lab.ipynb"
PUZZLE = "puzzles/reveal/01.sol"
ASSIGNMENT = f"""
[[assignment]]
title = "Week 1"
game = "beehive"
deals = [{WON.deal.number}, {LOST.deal.number}]
puzzles = ["{PUZZLE}"]
help = false
"""
REFUSE_STORAGE = """
const refuse = () => { throw new DOMException("Access is denied.", "SecurityError") };
IDBFactory.prototype.open = refuse;
for (const name of ["localStorage", "sessionStorage"])
    if (globalThis.window) Object.defineProperty(window, name, {get: refuse, configurable: true});
"""


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = shutil.copytree(LESSONS, tmp_path_factory.mktemp("teacher") / "course")
    with (folder / "course.toml").open("a", encoding="utf-8") as file:
        file.write(ASSIGNMENT)
    write_lesson(folder / "faulty.ipynb", "1 / 0", "import solitaire_widget as sw", "sw.Table()")
    return folder


@pytest.fixture(scope="module")
def address(course):
    site.build(course.parent / "www", "--folder", course)
    with site.serving(course.parent / "www") as (url, _):
        yield url


def at_table(page, game):
    player = Player(page)
    expect(player.root.get_by_label("Deal number")).to_have_value(
        str(game.deal.number), timeout=SLOW
    )
    player.game = sw.Game(game.variant, game.deal)
    return player


def play_through(page, game, first=0):
    """Python makes the moves before the `first`."""
    player = at_table(page, game)
    player.game.play(game.history[:first])
    printed(page, f"Out[max(Out)].game.play({[*map(str, game.history[:first])]})")
    for move in game.history[first:]:
        player.board.focus()
        player.page.keyboard.press("/")
        player.page.keyboard.insert_text(str(move))
        player.page.keyboard.press("Enter")
        player.game.play(move)
        player.wait_for_moves(len(player.game.history))
    return player


def to_the_course(page):
    page.get_by_role("button", name="Course").click()
    page.wait_for_selector(".swc-assignment", timeout=SLOW)


def test_a_learner_wins_reviews_solves_comes_back_to_a_new_version_and_hands_in(
    watched_lab, course, address, tmp_path
):
    assert (WON.outcome, LOST.outcome) == ("won", "stuck")
    page = watched_lab.new_page(viewport=(1366, 650), reduced_motion="reduce")
    visit(page, f"{address}?game=beehive&deal={WON.deal.number}")
    expect(Player(page).notice).to_contain_text("This deal is for “Week 1”")
    expect(play_through(page, WON).root).to_have_attribute("data-outcome", "won")

    to_the_course(page)
    page.get_by_role("link", name=f"Deal {LOST.deal.number} Not begun").click()
    page.wait_for_url("**/?lesson=play.ipynb")
    play_through(page, LOST, -5).board.press("r")
    expect(page.locator("[data-solitaire=replay]")).to_contain_text("gave you", timeout=SLOW)

    page.go_back()
    page.get_by_role("button", name="Puzzles 0 of 1 solved").click(timeout=SLOW)
    puzzle = page.locator("[data-solitaire=puzzle]")
    expect(puzzle).to_be_in_viewport(ratio=0.9)
    for move in gather([LESSONS / PUZZLE])[0].puzzle.solution():
        puzzle.locator(".sw-board").press("/")
        page.keyboard.insert_text(str(move))
        page.keyboard.press("Enter")
    expect(puzzle).to_contain_text("Solved at first try")
    assert len(page.workers) == 1  # one Python served every page

    toml = course / "course.toml"
    toml.write_text(
        toml.read_text("utf-8").replace("help =", 'summary = "By Friday"\nhelp ='), "utf-8"
    )
    site.build(course.parent / "www", "--folder", course)
    page.reload()
    panel = page.locator(".swc-assignment")
    expect(panel).to_contain_text("By Friday", timeout=SLOW)
    expect(panel.locator(".swc-chip")).to_contain_text(["Won", "Ended", "1 of 1 solved"])

    page.get_by_label("Your name").fill("Zoë")
    with page.expect_download() as download:
        page.get_by_role("button", name="Hand in").dblclick()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    (row,) = sw.rank(tmp_path, course).standings
    assert (file.name, row.name, row.won, row.first_try) == ("Zoë.solitaire.json", "Zoë", 1, 1)

    phone = visit(watched_lab.new_page(viewport=(390, 740), touch=True, is_mobile=True), address)
    expect(phone.locator(".swc-assignment")).to_be_in_viewport()
    player = Player(phone)
    player.root.scroll_into_view_if_needed()
    player.wait_until_still()
    phone.touchscreen.tap(*player.grip("Ac"))
    player.wait_for_moves(1)
    phone.locator(".swc-hand-in input[type=file]").set_input_files(file)
    expect(phone.locator(".swc-said")).to_have_text("Restored 2 games and the results of 1 puzzle.")
    expect(phone.locator(".swc-chip")).to_contain_text(["Won", "Ended", "1 of 1 solved"])


def test_two_tabs_lose_nothing_and_nor_does_closing_them(watched_lab, address):
    first = visit(watched_lab.new_page(), f"{address}?lesson=play.ipynb")
    second = visit(first.context.new_page(), f"{address}?lesson=play.ipynb")
    play = "table = sw.Table(sw.Game('beehive', {}))\ntable.game.play('d')\ntable.close()"
    start = """([code, first]) => { window.played = Promise.all(Array.from({length: 10}, (_, n) =>
        jupyterapp.shell.currentWidget.sessionContext.session.kernel
            .requestExecute({code: code.replace("{}", first + n), silent: true}).done)) }"""
    for page, number in ((first, 1), (second, 11)):
        page.evaluate(start, [play, number])
    for page in (first, second):
        page.evaluate("played.then(() => {})")
    draw_a_card(first)
    third = first.context.new_page()
    first.close()
    second.close()
    visit(third, f"{address}?lesson=play.ipynb")
    expect(Player(third).notice).to_contain_text("Resumed your game at move 1")
    deals = "print(sorted(game.deal.number for game in sw.history()[1:]))"
    assert json.loads(printed(third, deals)) == [*range(1, 21)]


def test_refused_storage_is_said_once_and_a_host_need_not_know_wasm(watched_lab, address):
    page = watched_lab.new_page()
    page.context.route(
        "**/*.{wasm,mjs}",
        lambda route: route.fulfill(response=route.fetch(), content_type="text/plain"),
    )
    page.add_init_script(REFUSE_STORAGE)
    page.context.route(
        "**/worker.js*",
        lambda route: route.fulfill(
            response=(got := route.fetch()), body=REFUSE_STORAGE + got.text()
        ),
    )
    notice = visit(page, f"{address}?lesson=play.ipynb").locator("#sw-notice")
    expect(notice).to_contain_text("Your games and progress are not being kept")
    notice.get_by_role("button", name="OK").click()
    draw_a_card(page)
    assert printed(page, "print(len(sw.history()))") == "1"
    expect(notice).to_be_empty()


def test_a_browser_with_no_room_says_so_and_plays_on(watched_lab, address):
    page, origin = watched_lab.new_page(), "/".join(address.split("/")[:3])
    page.goto(origin)
    limit = {"origin": origin, "quotaSize": 1}
    page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", limit)
    draw_a_card(visit(page, f"{address}?lesson=play.ipynb"))
    expect(page.locator("#sw-notice")).to_contain_text("Your games and progress are not being kept")
    draw_a_card(page)


def test_a_failed_download_is_said_over_the_picture(watched_lab, address):
    page = watched_lab.new_page()
    page.context.route("**/pyodide.asm.wasm", lambda route: route.abort())
    page.goto(address)
    expect(page.locator("#sw-notice")).to_contain_text("could not start: a download failed")
    expect(page.locator("#sw-progress")).to_be_hidden()
    page.close()
    watched_lab.take_problems()  # Pyodide raises too


def go_to(page, lesson, *, wait=True):
    """As Back and Forward do."""
    script = (
        "(to) => { history.pushState(null, '', to); dispatchEvent(new PopStateEvent('popstate')) }"
    )
    page.evaluate(script, f"?lesson={lesson}")
    page.wait_for_function(f"(path) => {NOTEBOOK}?.context?.path === path", arg=lesson)
    if wait:
        wait_until_live(page)


def run_to_the_foot(page, lesson):
    go_to(page, lesson)
    page.evaluate(f"{NOTEBOOK}.node.querySelector('.jp-WindowedPanel-outer').scrollTo(0, 1e6)")
    page.wait_for_selector(".swc-foot", timeout=4 * SLOW)
    outputs = [output for cell in cells(page) for output in cell.get("outputs", [])]
    assert [each for each in outputs if each["output_type"] == "error"] == [], lesson
    assert [each for each in outputs if each.get("name") == "stderr"] == [], lesson


@pytest.mark.soak
def test_the_lab_runs_its_races(watched_lab, address):
    run_to_the_foot(visit(watched_lab.new_page(), address), LAB)


@sized("step", 5, 1)
def test_the_other_lessons_run_and_so_do_a_teachers_own_files(watched_lab, address, step):
    page = visit(watched_lab.new_page(), f"{address}?lesson=faulty.ipynb")
    draw_a_card(page)  # an error does not stop the cells behind it
    go_to(page, "06-five-beginner-mistakes.ipynb", wait=False)
    page.wait_for_selector("[data-solitaire=replay]", state="attached")  # and leave as it runs
    paths = [*sorted(LESSONS.glob("[0-9]*.ipynb")), *sorted(LESSONS.glob("games/*.ipynb"))]
    for path in paths[::step]:
        if path.name != LAB:
            run_to_the_foot(page, path.relative_to(LESSONS).as_posix())

    go_to(page, "play.ipynb")
    contents = "jupyterapp.serviceManager.contents"
    text = (LESSONS / "examples/12-class/handed-in/student-3.solitaire.json").read_text("utf-8")
    page.evaluate(f"{contents}.save('in', {{type: 'directory'}}).then(() => {{}})")
    page.evaluate(f"(content) => {contents}.save('in/a.json', {{content, format: 'text'}})", text)
    printed(page, "sw.rank('in').save(); sw.save_notebook(sw.Game(deal=1), 'mine.ipynb')")
    check = f"from solitaire_widget.cli import main; main(['check', '{PUZZLE}'])"
    assert printed(page, check).endswith("No findings.")  # it waits until those are stored
    ranking = page.evaluate(
        f"{contents}.get('in/results/ranking.csv', {{content: true, format: 'text'}})"
    )
    assert "Student 3" in ranking["content"]
    go_to(page, "01-start-here.ipynb")
    command(page, "docmanager:open", {"path": "mine.ipynb"})
    button(page, "Start").click()  # it is not the site's own
    page.wait_for_selector("[data-solitaire=replay]", timeout=SLOW)


def test_the_search_gives_what_numba_gives_and_an_endless_strategy_is_stopped(watched_lab, address):
    page = visit(watched_lab.new_page(), f"{address}?lesson=play.ipynb")
    code = """
for variant in ("klondike-1", "klondike-3", "beehive", "vegas-3"):
    for deal in range(1, 6):
        found = sw.solve(sw.Game(variant, deal), None, 200_000, megabytes=64)
        print(found.verdict, found.states, *found.moves)
    game = sw.Game(variant, 2, moves="d*8")
    print([(round(plan.chance, 6), plan.moves) for plan in sw.analyse(game).plans])
print(sw.review(game).headline)
"""
    here = []
    exec(code, {"sw": sw, "print": lambda *words: here.append(" ".join(map(str, words)))})
    assert printed(page, code).splitlines() == here
    spin = "def spin(_):\n    while True: pass\nsw.simulate('beehive', spin, 1, seconds=0.05)"
    with pytest.raises(AssertionError, match=r"(?s)not finished this game.*in spin"):
        printed(page, spin)
