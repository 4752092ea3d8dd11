"""How fast and how light a replay is: `python -m tests.benchmarks.replay`."""

import gc
import json
import sys
from itertools import chain
from statistics import median

import solitaire_widget as sw
from solitaire_widget.views.art import deck
from solitaire_widget.views.picture import bundled
from tests.benchmarks.measure import Figure, milliseconds, percentile, report
from tests.browser.lab import Lab
from tests.browser.viewer import NOTEBOOK, Viewer
from tests.support import wander

MOVES, STEPS, ROUNDS = 300, 100, 9
PAUSE_MS = 200  # between one painted step and the next key: brisk stepping by hand

# A message posted from an animation frame arrives once that frame has been painted.
TIME_STEPS = """(root) => {
    window.steps = [];
    root.addEventListener("keydown", ({timeStamp}) => {
        window.painted = new Promise((resolve) => requestAnimationFrame(() => {
            const {port1, port2} = new MessageChannel();
            port1.onmessage = () => resolve(steps.push(performance.now() - timeStamp));
            port2.postMessage(0);
        }));
    }, {capture: true});
}"""


def annotated_game(length):
    """Random play, with a comment and its arrow on every tenth move."""
    game = sw.Game("klondike-1", 80)
    for seed in range(length // 10):
        wander(game, 10, seed)
        game.annotate(f"Look at [{game.history[-1]}] again.")
    assert len(game.history) == length
    return game


def building():
    """The two lengths take turns, so that a busy machine slows both alike."""
    games = [annotated_game(MOVES), annotated_game(10 * MOVES)]
    times = [[], []]
    for _ in range(ROUNDS):
        for game, samples in zip(games, times, strict=True):
            gc.collect()
            samples.append(milliseconds(lambda shown: sw.Replay(shown).close(), game))
    short, long = map(median, times)
    name = f"Building {10 * MOVES:,} moves ({long:.0f} ms) over {MOVES} ({short:.0f} ms)"
    yield Figure(name, long / short, 12, "x")


def weight():
    parts = [bundled("replay.js"), bundled("replay.css"), json.dumps(deck())]
    yield Figure("Script, style and art", len("".join(parts).encode()) / 1000, 100, "kB")


def stepping():
    with Lab() as lab:
        page = lab.open(NOTEBOOK)
        viewer = Viewer(page).watch(sw.dumps(annotated_game(MOVES)), f"step={MOVES - STEPS}")
        viewer.root.evaluate(TIME_STEPS)
        brisk, held = (time_steps(viewer, pause) for pause in (PAUSE_MS, 0))
        assert lab.take_problems() == []
    name = f"Key to painted frame, p95 of {len(brisk)} (median {median(brisk):.0f} ms)"
    yield Figure(name, percentile(brisk, 95), 50, "ms")
    yield Figure(
        f"The same with no pause (median {median(held):.0f} ms)", percentile(held, 95), None, "ms"
    )


def time_steps(viewer, pause):
    for key, end in [("ArrowRight", MOVES), ("ArrowLeft", MOVES - STEPS)]:
        for _ in range(STEPS):
            viewer.press(key)
            viewer.page.evaluate("painted")
            viewer.page.wait_for_timeout(pause)
        viewer.expect_step(end)
    return viewer.page.evaluate("steps.splice(0)")


if __name__ == "__main__":
    sys.exit(report(chain(weight(), building(), stepping())))
