"""What the benchmarks share: timing, percentiles and the printed table."""

import math
import os
import platform
from dataclasses import dataclass
from time import perf_counter


@dataclass(frozen=True)
class Figure:
    """A measurement, and the most that it may be."""

    name: str
    value: float
    limit: float
    unit: str = ""

    @property
    def met(self):
        return self.value <= self.limit


def milliseconds(action, *arguments):
    """How long one call takes."""
    start = perf_counter()
    action(*arguments)
    return (perf_counter() - start) * 1000


def percentile(samples, percent):
    """The nearest-rank percentile: a value that was really measured."""
    ordered = sorted(samples)
    return ordered[max(math.ceil(len(ordered) * percent / 100), 1) - 1]


def report(figures):
    """Print each figure beside its target as it comes; return an exit code, 1 if any is missed."""
    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    print(f"{system}, Python {platform.python_version()}")
    print(f"{'':<64}{'measured':>9}{'at most':>12}")
    missed = False
    for figure in figures:
        missed |= not figure.met
        numbers = f"{figure.value:>9.2f} {figure.unit:<3}{figure.limit:>8g} {figure.unit:<3}"
        print(f"{figure.name:<64}{numbers} {'met' if figure.met else 'MISSED'}", flush=True)
    return int(missed)
