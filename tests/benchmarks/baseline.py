"""Speed baselines, each in its own process: our first release, and pyksolve, which cannot stop."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from shutil import unpack_archive
from time import perf_counter

FIRST_RELEASE = "83258bb"
_ROOT = Path(__file__).parents[2]
_TIME_SOLVES = """
import statistics, sys, time, solitaire_widget as sw
assert sw.__file__.startswith(sys.argv[2]), sw.__file__
times = []
for cards in sys.stdin:
    game, start = sw.Game(sys.argv[1], cards), time.perf_counter()
    sw.solve(game, 1).verdict
    times.append(time.perf_counter() - start)
print(statistics.median(times))
"""
_STARTUP_SECONDS = 0.2  # allowed on top of the limit, and never counted
_VERDICTS = {
    "SolvedMinimal": "winnable",
    "SolvedMayNotBeMinimal": "winnable",
    "Impossible": "unwinnable",
    "CouldNotComplete": "unknown",
}


def median_solves(variant, deals):
    """Seconds for the first release, which comes out of git's history, and for this checkout."""

    def timed(root):
        command = [sys.executable, "-c", _TIME_SOLVES, variant, str(root)]
        return float(subprocess.check_output(command, input="\n".join(deals), cwd=root, text=True))

    with tempfile.TemporaryDirectory() as folder:
        archive = Path(folder, "release.zip")
        subprocess.run(["git", "archive", "-o", archive, FIRST_RELEASE], cwd=_ROOT, check=True)
        unpack_archive(archive, folder)
        return timed(Path(folder).resolve()), timed(_ROOT)


def _digits(cards):
    """Its own format: two digits of rank and one of suit, with the columns dealt in rows."""
    rows = [cards[n * (n + 1) // 2 + row] for row in range(7) for n in range(row, 7)]
    return "".join(
        f"{'A23456789TJQK'.index(rank) + 1:02}{'CDHS'.index(suit) + 1}"
        for rank, suit in rows + cards[28:]
    )


def _solve(deal_line, draw):
    from pyksolve.solver import Solitaire

    game, cards = Solitaire(), deal_line.upper().split()
    game.draw_count = draw
    game.load_solitaire(_digits(cards))
    game.reset_game(draw)
    loaded = [word.strip("<>") for word in game.get_pysol().split()[1:]]
    assert loaded == cards[28:] + cards[:28], "pyksolve ignored the deal"
    assert game.draw_count == draw
    start = perf_counter()
    return _VERDICTS[game.solve_fast().name], perf_counter() - start


def pyksolve_answer(deal_line, draw, seconds):
    """A verdict by `solve_fast` and its time, or "unknown" if it takes over `seconds`."""
    command = [sys.executable, "-P", __file__, deal_line, str(draw)]
    try:
        printed = subprocess.check_output(command, timeout=seconds + _STARTUP_SECONDS)
    except subprocess.TimeoutExpired:
        return "unknown", seconds
    verdict, taken = json.loads(printed)
    return (verdict, taken) if taken <= seconds else ("unknown", seconds)


if __name__ == "__main__":
    print(json.dumps(_solve(sys.argv[1], int(sys.argv[2]))))
