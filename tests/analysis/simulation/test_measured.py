import pytest

import solitaire_widget as sw
from solitaire_widget.analysis import measured
from tests.benchmarks import strategies as benchmark
from tests.soak import sized
from tests.support import ALL_VARIANTS

CHEAP = {name: getattr(sw.strategies, name) for name in ("guide", "random", "take_every_match")}
CHEAP |= sw.strategies.mistakes


def stale(variant, count):
    """The names whose stored outcomes are not what the strategy does today."""
    stored = measured.stored(variant)
    return [
        name
        for name in stored.keys() & CHEAP.keys()
        if tuple(row["won"] for row in sw.simulate(variant, CHEAP[name], count).deal_rows)
        != stored[name][:count]
    ]


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("count", 8, 24)
def test_stored_results_are_fresh(variant, count):
    assert measured.stored(variant)
    assert stale(variant, count) == [], "run python -m tests.benchmarks.strategies --store"


@pytest.fixture
def empty_store(tmp_path, monkeypatch):
    monkeypatch.setattr(measured, "FILE", tmp_path / "measured.json")
    measured.FILE.write_text("{}")


@pytest.mark.usefixtures("empty_store")
def test_stored_results_read_as_the_simulation_did_and_a_changed_deal_is_noticed(monkeypatch):
    assert measured.stored("beehive") == {}
    monkeypatch.setattr(benchmark, "deals", lambda *_: range(1, 9))
    benchmark.main(["matches", "--store"])
    assert list(measured.stored("beehive")) == ["take_every_match"]
    benchmark.main(["guide", "--store"])
    live = sw.simulate("beehive", {name: CHEAP[name] for name in ("guide", "take_every_match")}, 8)
    assert sw.measured("beehive").rows == live.rows
    assert measured.stored("beehive")["guide"].count(True) == live.rows[0]["wins"]
    assert stale("beehive", 8) == []
    *rest, last = measured.stored("beehive")["guide"]
    benchmark.store("beehive", "guide", [*rest, not last])
    assert stale("beehive", 8) == ["guide"]


@pytest.mark.usefixtures("empty_store")
def test_samples_of_two_sizes_meet_on_their_common_deals_and_undecided_ones_show():
    benchmark.store("beehive", "guide", [True, False, False, False, True, True])
    benchmark.store("beehive", "solver", [True, True, None, False])
    result = sw.measured("beehive", "solver", "guide")
    solver, guide = result.rows
    assert (guide["games"], guide["wins"], solver["wins"], solver["undecided"]) == (4, 1, 2, 1)
    assert solver["high"] == pytest.approx(0.9544, abs=1e-4)  # that of three wins in four
    assert "2 deals winnable and 1 unwinnable, and left 1 undecided" in str(result)
    with pytest.raises(ValueError, match=r"'gide' at beehive\. Try 'guide' or 'solver'"):
        sw.measured("beehive", "gide")
    with pytest.raises(ValueError, match="keep no moves"):
        result.game("guide", 1)


@pytest.mark.usefixtures("empty_store")
def test_a_reduced_scale_is_not_stored():
    with pytest.raises(SystemExit):
        benchmark.main(["guide", "--store", "--scale", "0.001"])
    assert measured.stored("beehive") == {}
