"""Intervals for a win rate, a mean, and the difference of two players on the same deals."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

Z = 1.959963984540054  # 95% of a normal distribution lies within this many standard deviations
_STUDENT = 12.71, 4.30, 3.18, 2.78
"""The same for a mean, by degrees of freedom. A series does the rest."""


def wilson(wins: int, games: int) -> tuple[float, float]:
    """Wilson's score interval, as shares from 0 to 1. With no games, anything is possible."""
    if not 0 <= wins <= games:
        raise ValueError(f"There cannot be {wins} wins in {games} games.")
    if games == 0:
        return 0.0, 1.0
    middle = (wins + Z * Z / 2) / (games + Z * Z)
    reach = Z * sqrt(wins * (games - wins) / games + Z * Z / 4) / (games + Z * Z)
    return (middle - reach if wins else 0.0), (middle + reach if wins < games else 1.0)


def mean_within(values: Sequence[float]) -> tuple[float, float, float]:
    """The mean of two or more values, and Student's 95% interval round it."""
    freedom, mean = len(values) - 1, fmean(values)
    t = _STUDENT[freedom - 1] if freedom <= len(_STUDENT) else Z + 2.4 / freedom + 3 / freedom**2
    reach = t * stdev(values) / sqrt(len(values))
    return mean, mean - reach, mean + reach


def paired(gained: int, lost: int, games: int) -> tuple[float, float]:
    """Tango's score interval (1998) for (gained - lost) / games, corrected for continuity.

    `gained` deals were won by the first player alone, and `lost` by the second alone. Unlike
    the mean plus or minus two standard errors, it keeps its width when there are few or none.
    Without the correction, four deals to none would pass for more than chance.
    """
    if min(gained, lost) < 0 or gained + lost > games:
        raise ValueError(f"{gained} and {lost} deals cannot be among {games}.")
    if games == 0:
        return -1.0, 1.0
    return -_highest(lost, gained, games), _highest(gained, lost, games)


def _highest(gained: int, lost: int, games: int) -> float:
    """The largest difference that the score test does not reject, by bisection."""
    low, high = (gained - lost) / games, 1.0
    for _ in range(50):
        trial = (low + high) / 2
        # The likeliest share of lost deals, were `trial` the true difference, solves a quadratic.
        b = (2 * games - gained + lost) * trial - gained - lost
        c = -lost * trial * (1 - trial)
        share = (sqrt(max(b * b - 8 * games * c, 0)) - b) / (4 * games)
        spread = sqrt(max(games * (2 * share + trial * (1 - trial)), 0))
        if games * trial - (gained - lost) - 1 > Z * spread:
            high = trial
        else:
            low = trial
    return low
