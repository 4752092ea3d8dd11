from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_widget.analysis.intervals import paired, wilson


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (1, 29, (0.0061, 0.1718))],
)
def test_wilson_matches_newcombes_worked_examples(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=5e-5)


@settings(derandomize=True, max_examples=60)
@given(st.integers(0, 300), st.integers(0, 300), st.integers(1, 3000))
def test_a_paired_interval_has_width_holds_its_estimate_and_mirrors(gained, lost, same):
    games = gained + lost + same
    low, high = paired(gained, lost, games)
    assert -1 <= low < (gained - lost) / games < high <= 1
    assert paired(lost, gained, games) == (-high, -low)


def test_with_few_deals_apart_it_claims_no_more_than_the_exact_sign_test():
    for gained in range(16):
        for lost in range(gained + 1):
            chance = 2 * sum(comb(gained + lost, k) for k in range(lost + 1)) / 2 ** (gained + lost)
            assert paired(gained, lost, 1000)[0] <= 0 or chance < 0.05
    assert paired(6, 0, 1000)[0] > 0


@pytest.mark.parametrize(("up", "down"), [(0.02, 0), (0.05, 0.05), (0.3, 0.1)])
def test_a_paired_interval_covers_the_truth(up, down):
    def chance(g, d):
        return comb(30, g) * comb(30 - g, d) * up**g * down**d * (1 - up - down) ** (30 - g - d)

    cases = [(g, d, *paired(g, d, 30)) for g in range(31) for d in range(31 - g)]
    assert sum(chance(g, d) for g, d, low, high in cases if low <= up - down <= high) >= 0.95
