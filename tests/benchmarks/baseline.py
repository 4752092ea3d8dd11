"""pyksolve as a speed baseline. It cannot be stopped, so it runs in a process that can."""

import json
import subprocess
import sys
from time import perf_counter

_STARTUP_SECONDS = 0.2  # allowed on top of the limit, and never counted
_VERDICTS = {
    "SolvedMinimal": "winnable",
    "SolvedMayNotBeMinimal": "winnable",
    "Impossible": "unwinnable",
    "CouldNotComplete": "unknown",
}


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
