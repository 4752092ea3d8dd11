"""How often the ready-made strategies win, and how fast they and the hints are.

Run with `python -m tests.benchmarks.strategies`. Deals are numbered from 1; the strategies were
tuned only on deals above 1,000,000. `--store` keeps the outcomes for `sw.measured`.
"""

import argparse
import json
import sys
from functools import cache
from time import perf_counter, process_time

from joblib import Parallel, delayed, parallel_config

import solitaire_widget as sw
from solitaire_widget import files
from solitaire_widget.analysis import measured
from solitaire_widget.analysis.intervals import paired, wilson
from solitaire_widget.analysis.loading import sampler_class, search_maker
from solitaire_widget.analysis.simulation.playing import Fault, Parcel, play_batch
from solitaire_widget.engine.variants import rules_named
from solitaire_widget.scheduler import complete
from tests.analysis.coaching import checks
from tests.benchmarks.measure import Figure, milliseconds, percentile, report
from tests.support import ALL_VARIANTS

GUIDE_TARGETS = {"klondike-1": 52, "klondike-3": 17, "beehive": 62}
EXPERT_TARGETS = {"klondike-1": 72, "klondike-3": 48, "beehive": 80}
OUTCOMES = {"won": True, "lost": False, "undecided": None}  # none of ours may loop


def deals(count, options):
    return range(1, max(round(count * options.scale), 1) + 1)


@cache
def outcomes(variant, strategy, numbers):
    """Cached, so that a run plays the guide's baseline once. With no strategy, the solver's."""
    players = {"player": strategy} if strategy else {}
    result = sw.simulate(variant, players, numbers, solver=not strategy)
    return [OUTCOMES[row["outcome"]] for row in result.deal_rows]


def store(variant, name, outcomes):
    """Replace one entry and keep the rest."""
    entry = {"games": len(outcomes), "won": _bits(outcomes, True)}
    if None in outcomes:
        entry["undecided"] = _bits(outcomes, None)
    results = json.loads(measured.FILE.read_bytes())
    results.setdefault(variant, {})[name] = entry
    files.write(measured.FILE, json.dumps(results, indent=1, sort_keys=True) + "\n")


def _bits(outcomes, wanted):
    return f"{sum(1 << at for at, outcome in enumerate(outcomes) if outcome is wanted):x}"


def rate(variant, name, won, options, target=None):
    if options.store:
        store(variant, name, won)
    low, high = wilson(won.count(True), len(won))
    label = f"{variant}, {name}, {len(won):,} deals ({low:.1%} to {high:.1%})"
    return Figure(label, 100 * won.count(True) / len(won), target, "%", at_least=True)


def against_guide(variant, name, strategy, options):
    numbers = deals(10_000, options)
    won = outcomes(variant, strategy, numbers)
    yield rate(variant, name, won, options)
    pairs = list(zip(outcomes(variant, sw.strategies.guide, numbers), won, strict=True))
    dropped, gained = pairs.count((True, False)), pairs.count((False, True))
    low, high = paired(dropped, gained, len(pairs))
    cost = 100 * (dropped - gained) / len(pairs)
    yield Figure(
        f"  cost against the guide ({low * 100:.2f} to {high * 100:.2f})", cost, None, "pts"
    )


def guide(options):
    for variant, target in GUIDE_TARGETS.items():
        won = outcomes(variant, sw.strategies.guide, deals(10_000, options))
        yield rate(variant, "guide", won, options, target)


def mistakes(options):
    for variant in ("klondike-1", "klondike-3"):
        for name, strategy in sw.strategies.mistakes.items():
            yield from against_guide(variant, name, strategy, options)


def matches(options):
    return against_guide("beehive", "take_every_match", sw.strategies.take_every_match, options)


def random(options):
    for variant in ALL_VARIANTS:
        won = outcomes(variant, sw.strategies.random, deals(2000, options))
        yield rate(variant, "random", won, options)


def expert_game(variant, number):
    """Whether it won, and the processor time, compiling aside."""
    for load in (sampler_class, search_maker):
        complete(load(rules_named(variant)))
    start = process_time()
    [game] = play_batch(variant, Parcel(sw.strategies.expert), [number], None, None)
    assert not isinstance(game, Fault), (variant, number, game)
    return OUTCOMES[game.ending], process_time() - start


def expert(options):
    for variant, target in EXPERT_TARGETS.items():
        games = Parallel()(delayed(expert_game)(variant, n) for n in deals(1000, options))
        won, seconds = zip(*games, strict=True)
        yield rate(variant, "expert", won, options, target)
        yield Figure("  processor time a game, mean", sum(seconds) / len(seconds), 2, "s")
        yield Figure(f"  slowest (deal {seconds.index(max(seconds)) + 1})", max(seconds), 2, "s")


def solver(options):
    for variant in ALL_VARIANTS:
        won = outcomes(variant, None, deals(1000, options))
        yield rate(variant, "solver", won, options)
        yield Figure("  undecided, counted as not won", won.count(None), None)


def hints(options):
    """Each hint is the first asked of its position."""
    for variant in ALL_VARIANTS:
        times = []
        for number in deals(200, options):
            game = sw.Game(variant, number)
            for _ in range(checks.LONGEST_GAME):
                times.append(milliseconds(sw.advise, game.position))
                if not (advice := sw.advise(game.position)):
                    break
                game.play(advice.move)
        yield Figure(f"{variant}, a hint, p95 of {len(times):,}", percentile(times, 95), 20, "ms")


def speed(options):
    """By the clock. The first time on two cores includes starting the workers."""
    from joblib.externals.loky import get_reusable_executor

    def seconds(variant, workers):
        start = perf_counter()
        sw.simulate(variant, sw.strategies.guide, numbers, workers=workers)
        return perf_counter() - start

    numbers = deals(1000, options)
    for variant in ALL_VARIANTS:
        get_reusable_executor().shutdown()
        one, cold, warm = (seconds(variant, workers) for workers in (1, 2, 2))
        yield Figure(f"{variant}, {len(numbers):,} guide games on one core", one, 30, "s")
        yield Figure("  speed-up on two, starting the workers", one / cold, 1.7, "x", at_least=True)
        yield Figure("  speed-up on two, already started", one / warm, 1.7, "x", at_least=True)


def followed(variant, number):
    ends = checks.hints_end(variant, number)
    return ends, len(checks.false_claims_in_game(variant, number)) if ends else 0


def claims(options):
    for variant in ALL_VARIANTS:
        games = Parallel()(delayed(followed)(variant, n) for n in deals(2000, options))
        ended, untrue = map(sum, zip(*games, strict=True))
        label = f"{variant}, deals of {len(games):,} where the hints never end"
        yield Figure(label, len(games) - ended, 0)
        yield Figure("  claims that are untrue", untrue, 0)


SECTIONS = {
    section.__name__: section
    for section in (guide, mistakes, matches, random, expert, solver, hints, speed, claims)
}


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("section", nargs="*", help=f"{', '.join(SECTIONS)} (default: all)")
    parser.add_argument(
        "--scale", type=float, default=1, help="times each sample's size; targets are meant for 1"
    )
    parser.add_argument("--store", action="store_true", help="update these sections' results")
    parser.add_argument("--workers", type=int, default=1, help="processes, except to time speed")
    options = parser.parse_args(arguments)
    if unknown := set(options.section) - set(SECTIONS):
        parser.error(f"there is no section {min(unknown)!r}. Choose from {', '.join(SECTIONS)}.")
    if options.store and not options.scale >= 1:
        parser.error("--store needs the full scale: lessons quote the stored results.")
    with parallel_config(n_jobs=options.workers):
        names = options.section or SECTIONS
        return report(figure for name in names for figure in SECTIONS[name](options))


if __name__ == "__main__":
    sys.exit(main())
