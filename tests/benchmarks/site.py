"""The web site in Chromium: `python -m tests.benchmarks.site [opening moves review search]`."""

import gzip
import json
import sys
import tempfile
from itertools import islice
from pathlib import Path
from statistics import median
from time import perf_counter

from playwright.sync_api import expect

import solitaire_widget as sw
from tests.analysis.review.games import lost_games
from tests.benchmarks.measure import Figure, percentile, report
from tests.benchmarks.opening import WATCH
from tests.benchmarks.review import FIRST_DEAL
from tests.benchmarks.table import TIME_DROPS
from tests.browser import site
from tests.browser.lab import PATIENCE, chromium, wait_until_live
from tests.browser.player import Player, winning_line
from tests.support import ALL_VARIANTS, UNLIMITED

ROUNDS, REVIEWS, DEALS, MOST_STATES = 5, 20, 1000, 2_000_000
SCREEN = {"width": 1366, "height": 650}
# The same code runs here, with Numba, and in the browser.
SEARCH = f"""
import json, time, solitaire_widget as sw
from solitaire_widget.analysis.loading import search_maker
from solitaire_widget.scheduler import complete
found, seconds = [], 0
for deal in range(1, {DEALS} + 1):
    game = sw.Game(variant, deal)
    make, start = complete(search_maker(game.tree.rules)), time.perf_counter()
    search = make(game.position, game.deal.cards, 128 * 10**6)
    found.append([complete(search.run({MOST_STATES})), search.states])
    seconds += time.perf_counter() - start
print(json.dumps([found, seconds]))
"""


def opening(browser, address, sent):
    def load(page):
        page.goto(address, wait_until="commit")
        page.wait_for_function("window.seen?.dealt", polling=250, timeout=PATIENCE * 1000)
        seen = page.evaluate("seen")
        wait_until_live(page)
        page.wait_for_timeout(2000)
        return seen

    firsts, laters, nexts = [], [], []
    for _ in range(ROUNDS):
        with browser.new_context(viewport=SCREEN) as context:
            context.add_init_script(WATCH.replace(".sw-still img", "#sw-cover img"))
            sent.clear()
            firsts.append(load(page := context.new_page()))
            size = sum(min(len(d), len(gzip.compress(d, 6))) for d in map(Path.read_bytes, sent))
            page.close()
            laters.append(load(page := context.new_page()))
            link = page.get_by_role("link", name="What to do first").first
            link.scroll_into_view_if_needed()
            start = perf_counter()
            link.click()
            page.wait_for_selector("[data-solitaire=replay] .sw-card", state="attached")
            nexts.append(perf_counter() - start)
    yield Figure(
        "First visit to a picture, median", median(s["picture"] for s in firsts), None, "s"
    )
    yield Figure("First visit to live cards, median", median(s["cards"] for s in firsts), 15, "s")
    yield Figure("Later visit to live cards, median", median(s["cards"] for s in laters), 8, "s")
    yield Figure("A link to the next lesson's live cards, median", median(nexts), None, "s")
    yield Figure("Fetched at a first visit, with gzip", size / 10**6, 20, "MB")


def at_a_table(browser, address):
    page = site.visit(browser.new_page(viewport=SCREEN), f"{address}?lesson=play.ipynb")
    page.set_default_timeout(PATIENCE * 1000)
    site.printed(page, "table = Out[max(Out)]")
    return Player(page)


def sit(player, game):
    site.printed(player.page, f"table.game = sw.{game!r}")
    player.game = game
    expect(player.root.get_by_label("Deal number")).to_have_value(str(game.deal.number))
    player.wait_until_still()


def moves(browser, address, _):
    player = at_a_table(browser, address)
    player.root.evaluate(TIME_DROPS)
    for name in ("", " beside the analysis"):
        player.page.evaluate("drops = []")
        for variant in UNLIMITED:
            deal, line = winning_line(variant)
            sit(player, sw.Game(variant, deal))
            if name:
                player.board.press("e")
                player.root.get_by_role("button", name="Play it").wait_for()
                player.wait_until_still()
            for move in line[:90]:
                player.play(move)
        drops = player.page.evaluate("drops")
        yield Figure(f"Move confirmed{name}, p95 of {len(drops)}", percentile(drops, 95), 150, "ms")
    player.page.close()


def review(browser, address, _):
    player = at_a_table(browser, address)
    for variant in ALL_VARIANTS:
        times = []
        for game in islice(lost_games(variant, FIRST_DEAL), REVIEWS):
            sit(player, game)
            start = perf_counter()
            player.board.press("r")
            player.page.wait_for_selector("[data-solitaire=replay]")
            times.append(perf_counter() - start)
            site.printed(player.page, "table.game = sw.Game()")
        yield Figure(f"Whole review, {variant}, p90 of {REVIEWS}", percentile(times, 90), 30, "s")
    player.page.close()


def search(browser, address, _):
    page = at_a_table(browser, address).page
    for variant in ALL_VARIANTS:
        code, said = f"variant = {variant!r}\n{SEARCH}", []
        exec(code, {"print": said.append})
        (here, seconds), (there, longer) = map(json.loads, [*said, site.printed(page, code)])
        same = sum(one == other for one, other in zip(here, there, strict=True))
        yield Figure(f"{variant}: same verdict and states as Numba", same, DEALS, at_least=True)
        states = sum(count for _, count in here)
        yield Figure(f"{variant}: million states a second", states / longer / 10**6, None)
        yield Figure(f"{variant}: share of Numba's speed", seconds / longer, 0.333, at_least=True)
    page.close()


def figures(names):
    with tempfile.TemporaryDirectory() as root, chromium() as browser:
        site.build(Path(root))
        with site.serving(root) as (address, sent):
            for part in (opening, moves, review, search):
                if part.__name__ in names or not names:
                    yield from part(browser, address, sent)


if __name__ == "__main__":
    sys.exit(report(figures(sys.argv[1:])))
