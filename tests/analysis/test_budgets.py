import _thread
import math
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

import solitaire_widget as sw
from tests.analysis.support import HARD, hard_game, quick_games
from tests.support import UNLIMITED

every_variant = pytest.mark.parametrize("variant", UNLIMITED)


def assert_gave_up(solution):
    assert (solution.verdict, solution.moves) == ("unknown", ())


@every_variant
@pytest.mark.parametrize("states", [0, 1, 999, 45_678])
def test_a_state_budget_is_spent_exactly(variant, states):
    solution = sw.solve(hard_game(variant, 50_000), None, states)
    assert_gave_up(solution)
    assert solution.states == states


@every_variant
@pytest.mark.parametrize("verdict", ["winnable", "unwinnable"])
def test_a_state_budget_repeats_whatever_room_is_left_over(variant, verdict):
    for game in quick_games(variant, verdict, 4):
        first = sw.solve(game, None, 1_000_000)
        assert first.verdict == verdict
        assert sw.solve(game, None, 1_000_000) == first
        assert sw.solve(game, None, first.states + 1, megabytes=20) == first
        assert_gave_up(sw.solve(game, None, first.states // 2))


def test_searches_in_several_threads_do_not_disturb_each_other():
    games = [game for variant in UNLIMITED for game in quick_games(variant, "winnable", 3)]
    with ThreadPoolExecutor(3) as pool:
        together = list(pool.map(lambda game: sw.solve(game, None), games))
    assert together == [sw.solve(game, None) for game in games]


@pytest.mark.parametrize("seconds", [0, 0.02])
def test_running_out_of_time_is_unknown(seconds):
    solution = sw.solve(hard_game(), seconds, HARD)
    assert_gave_up(solution)
    assert solution.states < HARD


@every_variant
def test_running_out_of_memory_is_unknown(variant):
    solution = sw.solve(hard_game(variant, 300_000), None, 300_000, megabytes=1)
    assert_gave_up(solution)
    assert 0 < solution.states < 300_000


class CancelledLater(threading.Event):
    """Calls `action` on being asked for the nth time, so that no test depends on a clock."""

    def __init__(self, nth, action=threading.Event.set):
        super().__init__()
        self.left, self.action = nth, action

    def is_set(self):
        self.left -= 1
        if not self.left:
            self.action(self)
        return super().is_set()


def test_cancelling_stops_a_search_under_way():
    solution = sw.solve(hard_game(), None, HARD, cancel=CancelledLater(4))
    assert_gave_up(solution)
    assert 0 < solution.states <= 200_000


@every_variant
def test_cancelling_at_any_moment_gives_unknown_or_a_whole_win(variant):
    (game,) = quick_games(variant, "winnable", 1)
    sw.solve(game)
    solutions = [sw.solve(game, cancel=CancelledLater(nth)) for nth in (1, 2, 3, 5, 20)]
    assert_gave_up(solutions[0])
    assert solutions[-1].verdict == "winnable"
    for solution in solutions:
        outcome = sw.Game(variant, game.deal, moves=solution.moves).outcome
        assert (solution.verdict, outcome) in {("winnable", "won"), ("unknown", "playing")}


def test_an_interrupt_stops_a_search_and_the_next_one_works():
    game, (easy,) = hard_game(), quick_games("klondike-3", "winnable", 1)
    interrupting = CancelledLater(4, lambda _: _thread.interrupt_main())
    with pytest.raises(KeyboardInterrupt):
        sw.solve(game, None, HARD, cancel=interrupting)
    assert interrupting.left > -2
    assert sw.solve(easy).verdict == "winnable"


@pytest.mark.parametrize(
    ("name", "value", "error"),
    [
        ("seconds", -1, ValueError),
        ("seconds", math.nan, ValueError),
        ("seconds", "10", TypeError),
        ("seconds", True, TypeError),
        ("states", -1, ValueError),
        ("states", 2.5, TypeError),
        ("states", "many", TypeError),
        ("megabytes", 0, ValueError),
        ("megabytes", None, TypeError),
        ("cancel", True, TypeError),
        ("megabytes", -5, ValueError),
        ("megabytes", "512", TypeError),
    ],
)
def test_a_bad_budget_is_named(name, value, error):
    with pytest.raises(error, match=f"{name} must be"):
        sw.solve(sw.Game("beehive", 1), **{name: value})


@pytest.mark.parametrize("thing", [42, None, sw.Game("beehive", 1).position])
def test_only_a_game_can_be_solved(thing):
    with pytest.raises(TypeError, match="Expected a Game"):
        sw.solve(thing)


def test_endless_budgets_are_no_limit():
    (game,) = quick_games("beehive", "winnable", 1)
    assert sw.solve(game, math.inf, 10**30) == sw.solve(game, None)
