"""How fast and how light the table is: `python -m tests.benchmarks.table`."""

import json
import os
import sys
import tempfile
from statistics import median

import solitaire_widget as sw
from solitaire_widget.views.art import deck
from solitaire_widget.views.picture import bundled
from tests.benchmarks.measure import Figure, milliseconds, percentile, report
from tests.browser.lab import Lab, kernel_eval
from tests.browser.player import NOTEBOOK, Player, Wire, before_finish, destination, winning_line
from tests.support import UNLIMITED, Page, eager_game, rows, tallest_column

DEALS = range(1, 21)
EARLY, LATE, STRETCH = 10, 10_000, 300
NOISE = 1.1  # the allowance for timing noise
HARD_ROW = 121  # of klondike.tsv, at draw 3

# A move would cancel "Can I still win?", so the same solver is kept busy beside the table.
KEEP_SOLVING = """
import threading
sw.solve(hard, states=1)
stop, solves = threading.Event(), []
def keep_solving():
    while not stop.is_set():
        solves.append(sw.solve(hard, None, cancel=stop))
solver = threading.Thread(target=keep_solving)
solver.start()
"""

# From letting go of a card to the first frame that shows Python's answer.
TIME_DROPS = """(root) => {
    window.drops = [];
    let dropped;
    root.addEventListener("pointerup", (event) => {
        dropped = root.querySelector(".sw-carried") ? event.timeStamp : undefined;
    }, {capture: true});
    new MutationObserver(() => {
        const start = dropped;
        dropped = undefined;
        if (start) requestAnimationFrame(() => drops.push(performance.now() - start));
    }).observe(root.querySelector("[data-figure=moves]"), {childList: true});
}"""


def timed_move(page, move):
    """The time from a gesture's arrival until its view and answer are encoded."""
    page.received[:] = [{"state": {"_view": page.view}}]  # so that the record does not grow
    before = page.table.move_count
    time = milliseconds(page.play, move)
    assert page.table.move_count == before + 1, f"{move} was refused"
    return time


def whole_games(variant):
    lines = [(deal, eager_game(variant, deal).history) for deal in DEALS]
    times = []
    for deal, moves in [*lines, winning_line(variant)]:
        page = Page(sw.Game(variant, deal))
        times += [timed_move(page, move) for move in moves]
    return Figure(f"Move in Python, {variant}, p95 of {len(times)}", percentile(times, 95), 5, "ms")


def long_game(variant):
    """Two tables take turns at the stock, so that a busy machine slows both alike."""
    times = {}
    for length in (EARLY, LATE):
        game = sw.Game(variant, 1)
        for _ in range(length - 1):
            game.play(game.position.moves[-1])
        times[Page(game)] = []
    for _ in range(STRETCH):
        for page, samples in times.items():
            samples.append(timed_move(page, page.table.position.moves[-1]))
    early, late = map(median, times.values())
    return Figure(f"Time at move {LATE:,} over move {EARLY}, {variant}", late / early, NOISE, "x")


class Traffic:
    """Plays by dragging, and counts what crosses the websocket."""

    def __init__(self, player, wire):
        self.player, self.wire = player, wire
        self.sizes, self.sent_in_drags = [], 0

    def weigh(self, action, *arguments):
        self._drain()
        self.wire.sent.clear()
        self.wire.received.clear()
        action(*arguments)
        self._drain()
        frames = [*self.wire.sent, *self.wire.received]
        self.sizes.append(sum(len(frame) for frame in frames if b"execute_request" not in frame))

    def _drain(self):
        kernel_eval(self.player.page)  # its reply follows everything sent before it

    def play(self, move):
        player = self.player
        if move.card is None:
            player.play(move)
            return
        already = len(self.wire.sent)
        target = player.landing(destination(player.game.position, move))
        player.carry(move.card, target, steps=5)
        self.sent_in_drags += len(self.wire.sent) - already
        player.page.mouse.up()
        player.game.play(move)
        player.wait_for_moves(len(player.game.history))

    def finish(self):
        self.player.button("Finish").click()
        self.player.button("Play again").wait_for()


def in_jupyterlab():
    wire = Wire()
    with Lab() as lab:
        page = lab.open(NOTEBOOK, before=wire.attach)
        player = Player(page)
        player.root.evaluate(TIME_DROPS)
        traffic = Traffic(player, wire)
        for variant in UNLIMITED:
            deal, moves = winning_line(variant)
            player.sit(sw.Game(variant, deal))
            for move in moves:
                traffic.weigh(traffic.play, move)
            player.sit(before_finish(variant))
            traffic.weigh(traffic.finish)
        player.sit(tallest_column())
        for _ in range(13):
            traffic.weigh(traffic.play, player.game.position.moves[-1])
        drops = page.evaluate("drops")
        assert lab.take_problems() == []
    sizes = traffic.sizes
    yield Figure(f"Drop to confirmed, p95 of {len(drops)}", percentile(drops, 95), 100, "ms")
    yield Figure(f"Messages to Python during {len(drops)} drags", traffic.sent_in_drags, 0)
    yield Figure(f"Sent for a move, both ways, worst of {len(sizes)}", max(sizes) / 1000, 10, "kB")


def drop_while_solving(variants=UNLIMITED):
    """Win a game of each variant by dragging, while the kernel searches a hard deal."""
    hard = sw.Game("klondike-3", rows("klondike.tsv")[HARD_ROW - 1]["cards"])
    with Lab() as lab:
        page = lab.open(NOTEBOOK)
        player = Player(page)
        player.root.evaluate(TIME_DROPS)
        kernel_eval(page, code=f"hard = sw.{hard!r}{KEEP_SOLVING}")
        for variant in variants:
            deal, moves = winning_line(variant)
            player.sit(sw.Game(variant, deal))
            for move in moves:
                player.play(move)
        drops = page.evaluate("drops")
        assert kernel_eval(page, "solver.is_alive()"), "The solver stopped early"
        states = kernel_eval(page, "[s.states for s in solves]", "stop.set(); solver.join()")
        assert max(states) > 4_000_000, f"That deal is not hard: {states}"
        assert lab.take_problems() == []
    name = f"Drop to confirmed during a hard solve, p95 of {len(drops)}"
    return Figure(name, percentile(drops, 95), 100, "ms")


def drop_while_analysing():
    """Win a game of each variant by dragging, with the analysis on and so always at work."""
    with Lab() as lab:
        page = lab.open(NOTEBOOK)
        player = Player(page)
        player.root.evaluate(TIME_DROPS)
        for variant in UNLIMITED:
            deal, moves = winning_line(variant)
            player.sit(sw.Game(variant, deal))
            player.root.press("e")
            player.root.get_by_text("±").first.wait_for(timeout=120_000)
            for move in moves:
                player.play(move)
        drops = page.evaluate("drops")
        assert lab.take_problems() == []
    name = f"Drop to confirmed during an analysis, p95 of {len(drops)}"
    return Figure(name, percentile(drops, 95), 100, "ms")


def widget_size():
    """Encoded as they are sent."""
    parts = json.dumps([bundled("table.js"), bundled("table.css"), deck()], ensure_ascii=False)
    return Figure("Script, style and art of a table", len(parts.encode()) / 1000, 120, "kB")


def figures():
    for measure in (whole_games, long_game):
        for variant in UNLIMITED:
            yield measure(variant)
    yield from in_jupyterlab()
    yield drop_while_solving()
    yield drop_while_analysing()
    yield widget_size()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["SOLITAIRE_WIDGET_HOME"] = home  # games are saved, but not among the user's
        sys.exit(report(figures()))
