"""Reviews of lost games: are the turning points right, and how long do they take?

Run `python -m tests.benchmarks.review`.
"""

import argparse
import sys
from collections import Counter
from itertools import islice
from time import perf_counter

import solitaire_widget as sw
from tests.analysis.review.games import after, lost_games
from tests.benchmarks.measure import Figure, percentile, report
from tests.support import ALL_VARIANTS

GAMES, FIRST_DEAL, CHECKING_SECONDS = 100, 700_001, 60
VERDICTS = ("lost from the deal", "bad luck", "mistake", "unclear", "still winnable", "undecided")


def confirmed(game, turning_point):
    """By fresh searches, with the win played out."""
    before = after(game, turning_point - 1)
    before.play(sw.solve(before, CHECKING_SECONDS).moves)
    lost = sw.solve(after(game, turning_point), CHECKING_SECONDS).verdict == "unwinnable"
    return before.outcome == "won" and lost


def figures(variant, games):
    headlines, wholes, checks, verdicts, notes = [], [], [], Counter(), 0
    for game in islice(lost_games(variant, FIRST_DEAL), games):
        start = perf_counter()
        review = sw.review(game)
        headlines.append(perf_counter() - start)
        sw.dumps(review.game)
        wholes.append(perf_counter() - start)
        verdicts[review.verdict] += 1
        notes += len(review.notes)
        if review.turning_point:
            checks.append(confirmed(game, review.turning_point))
    for verdict in VERDICTS:
        yield Figure(f"{variant}: {verdict}, of {games} lost games", verdicts[verdict], None)
    name = f"{variant}: turning points confirmed on both sides"
    yield Figure(name, sum(checks), max(len(checks), 1), at_least=True)
    yield Figure(f"{variant}: moves remarked on, mean", notes / games, None)
    yield Figure(f"{variant}: headline, p90", percentile(headlines, 90), 3, "s")
    yield Figure(f"{variant}: whole review, p90", percentile(wholes, 90), 10, "s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--scale", type=float, default=1, help="times the number of games; targets are meant for 1"
    )
    games = max(round(GAMES * parser.parse_args().scale), 1)
    for variant in ALL_VARIANTS:
        str(sw.review(next(lost_games(variant))))  # compile
    return report(figure for variant in ALL_VARIANTS for figure in figures(variant, games))


if __name__ == "__main__":
    sys.exit(main())
