"""A small neural network that scores a position from its features, in whole numbers.

Each feature that holds adds its row to WIDTH sums. These pass through one narrow layer to the log
odds of winning. A word holds four of a row's weights, so that one addition serves four sums.
"""

import math
import zlib
from array import array
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from .compiler import Words, helper, words_of
from .sampler import CERTAIN

WIDTH, NARROW = 32, 16
LANES, LANE_BITS = 4, 16
ROW = WIDTH // LANES
SCALE_BITS = 9
"""A weight of 1 is stored as 1 shifted left by this."""
_HALF_LANE = 1 << LANE_BITS - 1
_STEP_BITS, _STEPS = 5, 256
"""The table of chances has 32 entries to a unit of log odds, and reaches 8 units each way."""


class Network(NamedTuple):
    rows: Words
    middle: Words
    """For each sum and then for a constant 1, its weight in each narrow unit."""
    last: Words
    """The weight of each narrow unit, and then of a constant 1."""
    chances: Words


def network_of(numbers: Iterable[int]) -> Network:
    """From the three sets of weights, one after another."""
    flat, middle, last = [*numbers], (WIDTH + 1) * NARROW, NARROW + 1
    odds = (math.exp(step / (1 << _STEP_BITS)) for step in range(-_STEPS, _STEPS + 1))
    chances = [round(CERTAIN * each / (1 + each)) for each in odds]
    parts = flat[: -middle - last], flat[-middle - last : -last], flat[-last:], chances
    return Network(*map(words_of, parts))


@cache
def stored_network(file: Path) -> Network:
    return network_of(array("q", zlib.decompress(file.read_bytes())))


@helper
def log_odds(network: Network, features: Words, found: int, units: Words) -> int:
    """Scaled as a weight is. `units` is room to work in."""
    for unit in range(NARROW):
        units[unit] = network.middle[WIDTH * NARROW + unit] << SCALE_BITS
    for word in range(ROW):
        sums = 0
        for index in range(found):
            sums += network.rows[features[index] * ROW + word]
        for lane in range(LANES):
            total = ((sums + _HALF_LANE) & (2 * _HALF_LANE - 1)) - _HALF_LANE
            sums = (sums - total) >> LANE_BITS
            if total > 0:
                for unit in range(NARROW):
                    units[unit] += total * network.middle[(word * LANES + lane) * NARROW + unit]
    odds = network.last[NARROW] << 2 * SCALE_BITS
    for unit in range(NARROW):
        odds += max(units[unit], 0) * network.last[unit]
    return odds >> 2 * SCALE_BITS


@helper
def chance(network: Network, odds: int) -> int:
    step = (odds + (1 << SCALE_BITS - _STEP_BITS - 1)) >> SCALE_BITS - _STEP_BITS
    return network.chances[min(max(step, -_STEPS), _STEPS) + _STEPS]
