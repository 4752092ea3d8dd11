"""How right and how fast the solver is: `python -m tests.benchmarks.solver [section ...]`."""

import argparse
import os
import subprocess
import sys
import tempfile
import threading
from collections import Counter
from functools import cache
from importlib.util import find_spec
from statistics import median
from time import perf_counter, process_time, sleep

import solitaire_widget as sw
from solitaire_widget.analysis.intervals import wilson
from tests.analysis.positions import compare
from tests.analysis.support import (
    KLONDIKES,
    bare_search,
    contradicts,
    hard_game,
    known_deals,
    tricky_games,
)
from tests.benchmarks.baseline import FIRST_RELEASE, median_solves, pyksolve_answer
from tests.benchmarks.measure import Figure, report
from tests.support import ALL_VARIANTS, UNLIMITED, VEGAS

WITHIN_STATES = {"klondike-1": 95, "klondike-3": 92}
WITHIN_A_SECOND = {"klondike-1": 99, "klondike-3": 99.8, "beehive": 100}
LINE_LENGTH = {"klondike-1": 160, "klondike-3": 130, "beehive": None}
PUBLISHED = {"klondike-1": 90.480, "klondike-3": 81.945}  # by Blake and Gent
PUBLISHED_DEALS = {"klondike-1": 200_000, "klondike-3": 10_000}
FEW_STATES, MANY_STATES = 100_000, 2_000_000
LONG_DEAL = 100_569


def scaled(size, scale):
    return max(round(size * scale), 1)


def percent(flags):
    flags = list(flags)
    return 100 * sum(flags) / len(flags)


@cache
def timed_solve(variant, cards):
    """A warm `sw.solve` with one second to search, and how long its verdict took."""
    game, start = sw.Game(variant, cards), perf_counter()
    solution = sw.solve(game, 1)
    return solution, perf_counter() - start


def in_time(verdict, seconds):
    return verdict != "unknown" and seconds <= 1


def known(scale):
    """`sw.solve` on the deals with known answers."""
    for variant in UNLIMITED:
        deals = known_deals(variant)[: scaled(1000, scale)]
        results = [timed_solve(variant, cards) for cards, _, _ in deals]
        pairs = zip(results, deals, strict=True)
        wrong = sum(contradicts(found.verdict, truth) for (found, _), (_, truth, _) in pairs)
        yield Figure(f"Contradictions in {len(deals):,} deals, {variant}", wrong, 0)
        share = percent(in_time(found.verdict, time) for found, time in results)
        yield Figure(f"Decided within 1 s, {variant}", share, WITHIN_A_SECOND[variant], "%", True)
        typical = median(time for _, time in results) * 1000
        yield Figure(f"Warm sw.solve, median, {variant}", typical, 50, "ms")
        if lengths := [len(found.moves) for found, _ in results if found.moves]:
            name = f"Moves in a winning line, median of {len(lengths)}, {variant}"
            yield Figure(name, median(lengths), LINE_LENGTH[variant])
    tricky = [sw.solve(game).verdict != truth for game, truth in tricky_games()]
    yield Figure(f"Misjudged among {len(tricky)} tricky positions", sum(tricky), 0)


def quicker(scale):
    """Side by side with the first release, which shortened every line before it answered."""
    for variant in KLONDIKES:
        deals = [cards for cards, _, _ in known_deals(variant)[: scaled(1000, scale)]]
        then, now = median_solves(variant, deals)
        yield Figure(f"sw.solve up to its verdict, median, {variant}", now * 1000, None, "ms")
        yield Figure(f"  at {FIRST_RELEASE}", then * 1000, None, "ms")
        yield Figure("  times faster", then / now, 3, at_least=True)


def states(scale):
    """The search alone, timed by the processor: first briefly, then on the deals left over."""
    for variant in KLONDIKES:
        deals = known_deals(variant)[: scaled(1000, scale)]
        games = [sw.Game(variant, cards) for cards, _, _ in deals]
        found, _ = searched(games, FEW_STATES)
        share = percent(verdict != "unknown" for verdict in found)
        name = f"Decided within {FEW_STATES:,} states, {variant}"
        yield Figure(name, share, WITHIN_STATES[variant], "%", True)
        reference = percent(t != "unknown" and count <= FEW_STATES for _, t, count in deals)
        yield Figure("  by lonelybot", reference, None, "%")
        hard = [game for game, verdict in zip(games, found, strict=True) if verdict == "unknown"]
        hard = hard or [hard_game(variant, FEW_STATES)]
        for most in (FEW_STATES, 2 * MANY_STATES):
            name = f"States a second, up to {most:,} on {len(hard)} hard deals, {variant}"
            yield Figure(name, searched(hard, most)[1], 4, "M", True)


def searched(games, most_states):
    """The verdicts, and millions of states a second."""
    start = process_time()
    verdicts, counts = zip(*(bare_search(game, most_states) for game in games), strict=True)
    return verdicts, sum(counts) / (process_time() - start) / 1e6


def unpruned(scale):
    """Small positions, against a search of every legal move."""
    for variant in ALL_VARIANTS:
        count = scaled(2000 if variant in VEGAS else 1000, scale)
        wrong, kinds = compare(variant, count)
        for line in wrong:
            print(line, file=sys.stderr)
        yield Figure(f"Differences from an unpruned search in {count:,}, {variant}", len(wrong), 0)
        yield from (Figure(f"  {kind}", n, None) for kind, n in sorted(kinds.items()) if n)


def published(scale):
    """The interval runs from counting every undecided deal as lost to counting each as won."""
    for variant in KLONDIKES:
        count = scaled(PUBLISHED_DEALS[variant], scale)
        numbers = range(100_001, 100_001 + count)  # past the low numbers' weaker shuffle
        tally = Counter(bare_search(sw.Game(variant, n), MANY_STATES)[0] for n in numbers)
        won, undecided = tally["winnable"], tally["unknown"]
        yield Figure(f"Winnable among {count:,} deals, {variant}", 100 * won / count, None, "%")
        yield Figure(
            f"  undecided after {MANY_STATES:,} states", 100 * undecided / count, None, "%"
        )
        low, high = 100 * wilson(won, count)[0], 100 * wilson(won + undecided, count)[1]
        yield Figure("  95% interval from, with the undecided lost", low, PUBLISHED[variant], "%")
        yield Figure("  up to, with the undecided won", high, PUBLISHED[variant], "%", True)


def cancel_delay(game, wait):
    stop, ended = threading.Event(), []

    def solve():
        solution = sw.solve(game, None, cancel=stop)
        ended.append((solution.verdict, perf_counter()))

    thread = threading.Thread(target=solve)
    thread.start()
    sleep(wait)
    asked = perf_counter()
    stop.set()
    thread.join()
    ((verdict, time),) = ended
    assert verdict == "unknown", "That deal is not hard"
    return (time - asked) * 1000


def cancel(scale):
    """Cancelled at moments through a long search, so that some fall while the table grows."""
    game, count = sw.Game("klondike-3", LONG_DEAL), scaled(20, scale)
    start = process_time()
    sw.solve(game, 5)
    span = (process_time() - start) / 2  # so that no search ends by itself
    delays = [cancel_delay(game, span * (n / count) ** 2) for n in range(1, count + 1)]
    yield Figure(f"From cancelling to the answer, worst of {count}", max(delays), 100, "ms")


def baseline(scale):
    """pyksolve on the same deals, for speed only: some of its verdicts are wrong."""
    if not find_spec("pyksolve"):
        yield Figure("pyksolve is installed (pip install -e '.[benchmark]')", 0, 1, "", True)
        return
    for variant in KLONDIKES:
        deals = known_deals(variant)[: scaled(50, scale)]
        ours = [timed_solve(variant, cards) for cards, _, _ in deals]
        for name, answers in {
            "sw.solve": [(found.verdict, time) for found, time in ours],
            "pyksolve": [pyksolve_answer(cards, int(variant[-1]), 1) for cards, _, _ in deals],
        }.items():
            share = percent(in_time(*answer) for answer in answers)
            title = f"{name} answers within 1 s, of {len(deals)} deals, {variant}"
            yield Figure(title, share, None, "%")
            typical = median(min(time, 1) for _, time in answers) * 1000
            yield Figure("  median time, counting at most 1 s", typical, None, "ms")
            pairs = zip(answers, deals, strict=True)
            wrong = sum(contradicts(verdict, truth) for (verdict, _), (_, truth, _) in pairs)
            yield Figure("  verdicts that contradict klondike.tsv", wrong, None)


def table(scale):
    """Play in JupyterLab while the kernel solves."""
    from tests.benchmarks.table import drop_while_solving

    yield drop_while_solving(UNLIMITED[: scaled(len(UNLIMITED), scale)])


def lazy(_scale):
    """In a fresh Python."""
    script = "import sys, solitaire_widget; print(sum('numba' in name for name in sys.modules))"
    modules = int(subprocess.check_output([sys.executable, "-c", script]))
    yield Figure("Modules of Numba imported with the package", modules, 0)


SECTIONS = {
    section.__name__: section
    for section in (known, quicker, states, unpruned, published, cancel, baseline, table, lazy)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("section", nargs="*", help=f"{', '.join(SECTIONS)} (default: all)")
    parser.add_argument(
        "--scale", type=float, default=1, help="times each sample's size; targets are meant for 1"
    )
    options = parser.parse_args()
    if unknown := set(options.section) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)!r}. Choose from {', '.join(SECTIONS)}.")
    for variant in ALL_VARIANTS:
        sw.solve(sw.Game(variant, 1), 1)  # compile
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["SOLITAIRE_WIDGET_HOME"] = home  # games are saved, but not among the user's
        names = options.section or SECTIONS
        return report(figure for name in names for figure in SECTIONS[name](options.scale))


if __name__ == "__main__":
    sys.exit(main())
