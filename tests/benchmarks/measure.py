"""What the benchmarks share: timing, percentiles and the printed table."""

import math
import os
import platform
from dataclasses import dataclass
from time import perf_counter


@dataclass(frozen=True)
class Figure:
    """A measurement and the most that it may be, or with `at_least` the least. None: no target."""

    name: str
    value: float
    limit: float | None
    unit: str = ""
    at_least: bool = False

    @property
    def met(self):
        if self.limit is None:
            return True
        return self.value >= self.limit if self.at_least else self.value <= self.limit

    def __str__(self):
        measured = f"{self.name:<64}{self.value:>9.2f} {self.unit:<6}"
        if self.limit is None:
            return measured
        target = f"{'at least' if self.at_least else 'at most'} {self.limit:g} {self.unit}"
        return f"{measured}{target:<20}{'met' if self.met else 'MISSED'}"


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
    missed = False
    for figure in figures:
        missed |= not figure.met
        print(figure, flush=True)
    return int(missed)
