"""How loading and saving grow with a record's length: python -m tests.benchmarks.records"""

import gc
import sys
import tracemalloc
from contextlib import suppress
from itertools import pairwise
from time import process_time

import solitaire_widget as sw
from tests.benchmarks.measure import Figure, milliseconds, percentile, report

HEAD = "Game: klondike-1\n1: 7c\n2: 8h\n3: 8d\nStock: ...\n\n7c-8h\n"
SIZES = (100, 1_000, 10_000, 100_000)
ROUNDS = 3


def record(moves):
    """Each block of ten moves has a mark, a comment, a name and an alternative."""
    words, stock = [], 49
    for number in range(1, moves - moves // 10):
        block, step = divmod(number, 9)
        if step == 1:
            words.append(f"7c-8d! @m{block} {{[7c] may go to either red 8. #choose-card}}")
        elif step == 2:
            words.append(f"7c-8h ({'d' if stock else 'r'}?)\n")
        else:
            words.append("d" if stock else "r")
            stock = stock - 1 if stock else 49
    return HEAD + " ".join(words)


def cost(action, argument, calls):
    """Processor milliseconds a call. Results are kept, so that every size fills the same memory."""
    gc.collect()
    start = process_time()
    results = [action(argument) for _ in range(calls)]
    return (process_time() - start) * 1000 / len(results)


def growth(name, action, arguments):
    """Sizes take turns, and the quickest round counts: other programs only ever add time."""
    rounds = [
        [cost(action, each, SIZES[-1] // size) for size, each in zip(SIZES, arguments, strict=True)]
        for _ in range(ROUNDS)
    ]
    yield from ratios(f"{name} time", [min(times) for times in zip(*rounds, strict=True)])


def ratios(name, costs):
    for size, (small, large) in zip(SIZES[1:], pairwise(costs), strict=True):
        yield Figure(f"{name}, {size:,} moves against {size // 10:,}", large / small, 12, "x")


def peak_memory(text):
    gc.collect()
    tracemalloc.start()
    sw.loads(text)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def refuse(text):
    with suppress(sw.RecordError):
        sw.loads(text)
        sys.exit("A record past the limits was loaded.")


def figures():
    text = record(300)
    times = [milliseconds(sw.loads, text) for _ in range(100)]
    yield Figure("Load a 300-move record, p95", percentile(times, 95), 50, "ms")
    texts = [record(size) for size in SIZES]
    yield from growth("Load", sw.loads, texts)
    yield from ratios("Load memory", [peak_memory(text) for text in texts])
    yield from growth("Save", sw.dumps, [sw.loads(text) for text in texts])
    yield Figure("Refuse 2,000,000 moves", cost(refuse, HEAD + "d " * 2_000_000, 1), 1000, "ms")


if __name__ == "__main__":
    sys.exit(report(figures()))
