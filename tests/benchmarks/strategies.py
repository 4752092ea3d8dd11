"""How often the ready-made strategies win, and how fast they and the hints are.

Run with `python -m tests.benchmarks.strategies`. Deals are numbered from 1; the strategies were
tuned only on deals above 1,000,000. `--store` keeps the outcomes for `sw.measured`.
"""

import argparse
import json
import sys
from functools import cache
from statistics import fmean
from time import perf_counter, process_time

from joblib import Parallel, delayed, parallel_config

import solitaire_widget as sw
from solitaire_widget import files
from solitaire_widget.analysis import measured
from solitaire_widget.analysis.intervals import mean_within, paired, wilson
from solitaire_widget.analysis.loading import sampler_class, search_maker
from solitaire_widget.analysis.simulation.playing import Fault, Parcel, play_batch
from solitaire_widget.engine.variants import rules_named
from solitaire_widget.scheduler import complete
from tests.analysis.coaching import checks
from tests.benchmarks.measure import Figure, milliseconds, percentile, report
from tests.support import ALL_VARIANTS, UNLIMITED, VEGAS

GUIDE_TARGETS = {"klondike-1": 52, "klondike-3": 17, "beehive": 62}
PLANNER_TARGETS = {"klondike-1": 68, "klondike-3": 38}
CARD_TARGETS = {("vegas-3", "guide"): 10, ("vegas-3", "expert"): 12}
VEGAS_WIN_TARGETS = {("vegas-3", "expert"): 12}
OUTCOMES = {"won": True, "lost": False, "undecided": None}  # none of ours may loop


def deals(count, options):
    return range(1, max(round(count * options.scale), 1) + 1)


def klondikes(options):
    return [variant for variant in options.variants if variant in PLANNER_TARGETS]


@cache
def outcomes(variant, strategy, numbers):
    """Cached, so that a run plays the guide's baseline once. With no strategy, the solver's."""
    players = {"player": strategy} if strategy else {}
    result = sw.simulate(variant, players, numbers, solver=not strategy)
    return [OUTCOMES[row["outcome"]] for row in result.deal_rows]


def store(variant, name, outcomes, cards=()):
    """Replace one entry and keep the rest."""
    entry = {"games": len(outcomes), "won": _bits(outcomes, True)}
    if cards:
        entry["cards"] = "".join(f"{count:02}" for count in cards)
    if None in outcomes:
        entry["undecided"] = _bits(outcomes, None)
    results = json.loads(measured.FILE.read_bytes())
    results.setdefault(variant, {})[name] = entry
    files.write(measured.FILE, json.dumps(results, indent=1, sort_keys=True) + "\n")


def _bits(outcomes, wanted):
    return f"{sum(1 << at for at, outcome in enumerate(outcomes) if outcome is wanted):x}"


def rate(variant, name, won, options, target=None, cards=()):
    if options.store:
        store(variant, name, won, cards)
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


def vegas(options):
    """Cards up as well as wins. A published program gets 8.6 and 2.4% at draw 1; 10.1 and 6.3%."""
    for variant in (variant for variant in options.variants if variant in VEGAS):
        for name in ("guide", "expert", "random"):
            rows = sw.simulate(
                variant, getattr(sw.strategies, name), deals(2000, options)
            ).deal_rows
            won, cards = [OUTCOMES[row["outcome"]] for row in rows], [r["cards_up"] for r in rows]
            yield rate(variant, name, won, options, VEGAS_WIN_TARGETS.get((variant, name)), cards)
            mean, low, high = mean_within(cards)
            label, target = (
                f"  cards up ({low:.1f} to {high:.1f})",
                CARD_TARGETS.get((variant, name)),
            )
            yield Figure(label, mean, target, at_least=True)


def unlimited(options):
    return [variant for variant in options.variants if variant in UNLIMITED]


def guide(options):
    for variant in unlimited(options):
        won = outcomes(variant, sw.strategies.guide, deals(10_000, options))
        yield rate(variant, "guide", won, options, GUIDE_TARGETS[variant])


def planner(options):
    for variant in klondikes(options):
        won = outcomes(variant, sw.strategies.planner, deals(10_000, options))
        yield rate(variant, "planner", won, options, PLANNER_TARGETS[variant])


def mistakes(options):
    for variant in klondikes(options):
        for name, strategy in sw.strategies.mistakes.items():
            yield from against_guide(variant, name, strategy, options)


def matches(options):
    if "beehive" in options.variants:
        player = sw.strategies.take_every_match
        yield from against_guide("beehive", "take_every_match", player, options)


def random(options):
    for variant in unlimited(options):
        won = outcomes(variant, sw.strategies.random, deals(2000, options))
        yield rate(variant, "random", won, options)


def expert_seconds(variant, number):
    """Processor time, compiling aside."""
    for load in (sampler_class, search_maker):
        complete(load(rules_named(variant)))
    start = process_time()
    [game] = play_batch(variant, Parcel(sw.strategies.expert), [number], None, None)
    assert not isinstance(game, Fault), (variant, number, game)
    return process_time() - start


def expert(options):
    """Its time. `tests.benchmarks.chances` counts its wins."""
    for variant in options.variants:
        seconds = Parallel()(delayed(expert_seconds)(variant, n) for n in deals(200, options))
        yield Figure(f"{variant}, the expert's time a game", fmean(seconds), 2, "s")
        yield Figure(f"  slowest (deal {seconds.index(max(seconds)) + 1})", max(seconds), 2, "s")


def solver(options):
    for variant in options.variants:
        won = outcomes(variant, None, deals(1000, options))
        yield rate(variant, "solver", won, options)
        yield Figure("  undecided, counted as not won", won.count(None), None)


def hints(options):
    """Each hint is the first asked of its position."""
    for variant in options.variants:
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
    for variant in options.variants:
        get_reusable_executor().shutdown()
        one, cold, warm = (seconds(variant, workers) for workers in (1, 2, 2))
        yield Figure(f"{variant}, {len(numbers):,} guide games on one core", one, 30, "s")
        yield Figure("  speed-up on two, starting the workers", one / cold, 1.7, "x", at_least=True)
        yield Figure("  speed-up on two, already started", one / warm, 1.7, "x", at_least=True)


def followed(variant, number):
    ends = checks.hints_end(variant, number)
    return ends, len(checks.false_claims_in_game(variant, number)) if ends else 0


def claims(options):
    for variant in options.variants:
        games = Parallel()(delayed(followed)(variant, n) for n in deals(2000, options))
        ended, untrue = map(sum, zip(*games, strict=True))
        label = f"{variant}, deals of {len(games):,} where the hints never end"
        yield Figure(label, len(games) - ended, 0)
        yield Figure("  claims that are untrue", untrue, 0)


def run(description, functions, arguments=None):
    sections = {section.__name__: section for section in functions}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--variants", nargs="+", choices=ALL_VARIANTS, default=ALL_VARIANTS)
    parser.add_argument("section", nargs="*", help=f"{', '.join(sections)} (default: all)")
    parser.add_argument(
        "--scale", type=float, default=1, help="times each sample's size; targets are meant for 1"
    )
    parser.add_argument("--store", action="store_true", help="update these sections' results")
    parser.add_argument("--workers", type=int, default=1, help="processes, except to time speed")
    options = parser.parse_args(arguments)
    if unknown := set(options.section) - set(sections):
        parser.error(f"there is no section {min(unknown)!r}. Choose from {', '.join(sections)}.")
    if options.store and not options.scale >= 1:
        parser.error("--store needs the full scale: lessons quote the stored results.")
    with parallel_config(n_jobs=options.workers):
        names = options.section or sections
        return report(figure for name in names for figure in sections[name](options))


def main(arguments=None):
    every = guide, planner, mistakes, matches, random, vegas, expert, solver, hints, speed, claims
    return run(__doc__, every, arguments)


if __name__ == "__main__":
    sys.exit(main())
