"""From page load to live cards, with no click or key: `python -m tests.benchmarks.opening`."""

import statistics
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.measure import Figure, report
from tests.browser.lab import PATIENCE, Server, chromium, free_port

ROUNDS = 5
TARGET = 5  # seconds
# Notes the first frame in which each thing is on top at the middle of its own box.
WATCH = """
const wanted = {
    picture: ".sw-still img",
    cards: "[data-solitaire] .sw-card",
    dealt: "[data-solitaire] [data-pile='7'] [data-card]",
};
window.seen = {};
(function look() {
    for (const [name, selector] of Object.entries(wanted)) {
        const inView = [...document.querySelectorAll(selector)].some((node) => {
            const {x, y, width, height} = node.getBoundingClientRect();
            const top = document.elementFromPoint(x + width / 2, y + height / 2);
            return node.contains(top) && !node.closest(".sw-lesson-held + *");
        });
        if (inView) seen[name] ??= performance.now() / 1000;
    }
    if (!seen.dealt) requestAnimationFrame(look);
})();
"""


def open_lessons(page, port):
    """Run the command in an empty home folder. Gives the seconds until each thing showed."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        home = {"HOME": folder, "USERPROFILE": folder}
        command = [sys.executable, "-m", "solitaire_widget"]
        with Server(command, Path(folder), home, port=port) as server:
            page.goto(f"{server.url}/?token={server.token}", wait_until="commit")
            page.wait_for_function("window.seen?.dealt", polling=250, timeout=PATIENCE * 1000)
            seen = page.evaluate("seen")
            page.goto("about:blank")
    return seen


def figures():
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 650})
        page.add_init_script(WATCH)
        port = free_port()  # a browser's cache goes by the address
        cold = open_lessons(page, port)
        yield Figure("Page load to live cards, empty browser cache", cold["cards"], None, "s")
        rounds = [open_lessons(page, port) for _ in range(ROUNDS)]
    for name, what, limit in [
        ("picture", "the picture", None),
        ("cards", "live cards", TARGET),
        ("dealt", "the last card dealt", None),
    ]:
        median = statistics.median(seen.get(name, seen["cards"]) for seen in rounds)
        yield Figure(f"Page load to {what}, warm, median", median, limit, "s")


if __name__ == "__main__":
    sys.exit(report(figures()))
