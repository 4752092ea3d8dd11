"""Do the chances come true, and does a review tell luck from choices?

Run with `python -m tests.benchmarks.chances`. Deals are numbered from 1; the networks learnt on
shuffles of their own, and the calibration on deals above 1,000,000. `--store` keeps the expert's
outcomes for `sw.measured`.
"""

import random
import sys
from itertools import pairwise
from math import sqrt
from statistics import fmean, stdev

from joblib import Parallel, delayed

import solitaire_widget as sw
from solitaire_widget.analysis import measured
from solitaire_widget.analysis.chances import follow
from solitaire_widget.analysis.estimator import Estimator
from solitaire_widget.analysis.intervals import Z
from solitaire_widget.analysis.loading import sampler_class
from solitaire_widget.engine.position import cards_up, nothing_hidden
from solitaire_widget.scheduler import complete
from tests.benchmarks.measure import Figure, milliseconds, percentile
from tests.benchmarks.strategies import deals, rate, run, unlimited
from tests.support import VEGAS

EXPERT_TARGETS = {"klondike-1": (2000, 77), "klondike-3": (3000, 54), "beehive": (2000, 82)}
FORCED_SHARE = 0.15
"""Of the positions with no choice, the share whose chance is tested."""
HABIT = "rush-foundations"


def forecasts(variant, number):
    """Whether the expert won, and the chances given on the way while cards were hidden."""
    game, luck, chances = sw.Game(variant, number), random.Random(number), []
    kind = complete(sampler_class(game.position.rules))
    while game.outcome == "playing":
        position = game.position
        is_open = not (nothing_hidden(position) or position.rules.can_finish(position))
        choices = len(kind(position).plans) if is_open else 0
        if choices > 1 or (choices and luck.random() < FORCED_SHARE):
            moves, chance, *_ = complete(Estimator().best(position))  # what the expert plays
            chances.append(chance)
        elif not (moves := sw.strategies.expert(position)):
            break
        game.play(moves)
    return game.outcome == "won", chances


def expert(options):
    for variant in unlimited(options):
        count, target = EXPERT_TARGETS[variant]
        games = Parallel()(delayed(forecasts)(variant, n) for n in deals(count, options))
        yield rate(variant, "expert", [won for won, _ in games], options, target)
        for fifth in range(5):
            yield _coming_true(games, fifth)
        pairs = [(chance, won) for won, chances in games for chance in chances]
        constant = fmean(won for _, won in pairs)
        brier = fmean((chance - won) ** 2 for chance, won in pairs)
        label = f"  Brier score {brier:.3f}, below a constant's {constant * (1 - constant):.3f} by"
        gain = 100 * (1 - brier / (constant * (1 - constant)))
        yield Figure(label, gain, 20 if variant == "klondike-3" else None, "%", at_least=True)


def _coming_true(games, fifth):
    """The interval goes by game, since one game's positions share its result."""
    inside = [
        (won, [chance for chance in chances if min(int(chance * 5), 4) == fifth])
        for won, chances in games
    ]
    size = sum(len(chances) for _, chances in inside)
    said = sum(sum(chances) for _, chances in inside) / size
    gap = sum(won * len(chances) for won, chances in inside) / size - said
    errors = (sum(won - chance - gap for chance in chances) for won, chances in inside)
    margin = Z * sqrt(sum(error**2 for error in errors)) / size
    label = f"  {size:,} chances near {said:.1%} won {said + gap:.1%} ±{margin:.1%}: off by"
    return Figure(label, 100 * abs(gap), 5, "pts")


def players(variant):
    ready = sw.strategies
    if variant == "beehive":
        names = "random", "take_every_match", "guide", "expert"
    elif variant in VEGAS:
        names = "random", "guide", "expert"
    else:
        names = "random", HABIT, "guide", "planner", "expert"
    return {name: ready.mistakes.get(name) or getattr(ready, name) for name in names}


def played(variant, name, number):
    game = sw.Game(variant, number)
    while moves := players(variant)[name](game.position):
        game.play(moves)
    return game


def account(variant, name, number):
    """Points of luck and points given up, as statistics have them: stopping gives up the rest."""
    game = played(variant, name, number)
    positions = [node.position for node in game.tree.cursor.path()]
    first, changes = complete(follow(positions, game.history))
    luck = sum(each.luck for each in changes)
    if variant in VEGAS:  # in cards
        return 52 * luck, 52 * (first + luck) - cards_up(game.position)
    return 100 * luck, 100 * (first + luck - (game.outcome == "won"))


def _mean_and_margin(values):
    return fmean(values), Z * stdev(values) / sqrt(len(values))


def reviews(options):
    for variant in options.variants:
        numbers, given_up = deals(300, options), {}
        unit = "cards" if variant in VEGAS else "pts"
        for name in players(variant):
            games = Parallel()(delayed(account)(variant, name, number) for number in numbers)
            (luck, noise), (cost, margin) = map(_mean_and_margin, zip(*games, strict=True))
            given_up[name] = cost
            yield Figure(f"{variant}, {name}, given up (±{margin:.1f})", cost, None, unit)
            yield Figure(f"  mean luck {luck:+.1f}, in size", abs(luck), round(noise, 1), unit)
        disorder = sum(one <= other for one, other in pairwise(given_up.values()))
        yield Figure("  players out of order", disorder, 0)
        if variant in VEGAS:
            continue
        rates = {name: fmean(map(bool, won)) for name, won in measured.stored(variant).items()}
        gap = 100 * (rates["expert"] - rates["guide"])
        label = f"  the guide's, against its real gap of {gap:.1f}: off by"
        yield Figure(label, abs(given_up["guide"] - gap), 8, "pts")


def speed(options):
    """By the clock, at every fifth position of the guide's games."""
    for variant in options.variants:
        games = [played(variant, "guide", number) for number in deals(30, options)]
        positions = [node.position for game in games for node in game.tree.cursor.path()[::5]]
        str(sw.review(games[0]))  # compile
        times = [milliseconds(sw.analyse, position) for position in positions]
        label = f"{variant}, a first analysis, p90 of {len(times):,}"
        yield Figure(label, percentile(times, 90), 300, "ms")


if __name__ == "__main__":
    sys.exit(run(__doc__, (expert, reviews, speed)))
