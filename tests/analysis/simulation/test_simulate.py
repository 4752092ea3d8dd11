import itertools
import random
import re
import subprocess
import sys
import threading
from base64 import b64decode
from xml.etree import ElementTree

import joblib
import pytest

import solitaire_widget as sw

GUIDE = sw.strategies.guide


def pasted(report):
    return eval(str(report).splitlines()[-1], {"sw": sw})


def test_it_plays_the_games_that_a_plain_loop_does():
    players = {"random": sw.strategies.random, "guide": GUIDE}
    result = sw.simulate("klondike-1", players, 6)
    for row in result.deal_rows:
        game = sw.Game("klondike-1", row["deal"])
        while moves := players[row["strategy"]](game.position):
            game.play(moves)
        assert result.game(row["strategy"], row["deal"]).history == game.history
        assert row["won"] == (game.outcome == "won")
        assert [row[key] for key in COUNTS] == counts_of(game)
    row, guide = result.rows
    assert (row["against"], guide["against"]) == ("guide", None)
    assert row["dropped"] == len(result.deals_won("guide", not_by="random")) > 0
    assert row["difference"] == pytest.approx(row["rate"] - guide["rate"])


COUNTS = ("moves", "passes", "cards_up")


def counts_of(game):
    homes = ["sets"] if game.variant == "beehive" else [f"f-{suit}" for suit in "cdhs"]
    passes = 1 + [str(move) for move in game.history].count("r")
    return [len(game.history), passes, sum(len(game.position.pile(name)) for name in homes)]


@pytest.mark.parametrize("variant", ["klondike-3", "beehive"])
def test_the_counts_are_those_of_the_game_that_is_kept_even_if_it_looped(variant):
    result = sw.simulate(variant, lambda position: position.moves[0], 8)
    for row in result.deal_rows:
        assert [row[key] for key in COUNTS] == counts_of(result.game("lambda", row["deal"]))


def test_counts_are_none_where_no_moves_are_kept():
    rows = sw.simulate("beehive", {}, 12, solver=True).deal_rows
    assert {row["cards_up"] for row in rows} == {52, None}
    stored = sw.measured("beehive", "guide").deal_rows[0]
    assert [stored[key] for key in COUNTS] == [None] * 3


def test_deals_can_be_listed_or_picked_by_a_seed():
    def played(deals, **options):
        given = []
        result = sw.simulate("beehive", given.append, deals, **options)
        assert {type(each) for each in given} == {sw.Position}
        return [row["deal"] for row in result.deal_rows]

    line = str(sw.Game(deal=9).deal)
    assert played([7, "#8", line]) == [7, 8, line]
    assert played(3) == [1, 2, 3] != played(3, seed=1) == played(3, seed=1) != played(3, seed=2)


def games_of_chance(choice=random.choice, **options):
    def tossing(position):  # local, so it travels by value like a notebook's
        import numpy

        return choice(position.moves) if numpy.random.random() < 0.97 else None

    result = sw.simulate("klondike-1", tossing, range(1, 9), **{"seed": 5, **options})
    return [result.game("tossing", deal).history for deal in range(1, 9)]


def test_it_repeats_whatever_the_workers_and_leaves_the_generators_alone():
    numpy = pytest.importorskip("numpy")
    random.seed(1), numpy.random.seed(1)
    expected = random.random(), numpy.random.random()
    random.seed(1), numpy.random.seed(1)
    alone = games_of_chance()
    assert (random.random(), numpy.random.random()) == expected
    assert alone == games_of_chance(workers=2) != games_of_chance(seed=6)
    with joblib.parallel_config(backend="threading", n_jobs=3):
        assert games_of_chance() == alone


def test_functions_imported_from_the_random_modules_repeat_in_workers_too():
    choice, toss = random.choice, pytest.importorskip("numpy.random").random

    def mine(position):
        return choice(position.moves) if toss() < 0.9 else None

    one, two = (sw.simulate("beehive", mine, 6, workers=workers) for workers in (1, 2))
    for deal in range(1, 7):
        assert one.game("mine", deal).history == two.game("mine", deal).history


def test_joblibs_multiprocessing_backend_works():
    script = """
import threading, joblib, solitaire_widget as sw
from tests.analysis.simulation.test_simulate import games_of_chance
alone, lock = games_of_chance(), threading.Lock()
with joblib.parallel_config(backend="multiprocessing", n_jobs=2):
    assert games_of_chance() == alone
    for strategy in (lambda _: 7, lambda _: lock):
        try:
            sw.simulate("beehive", strategy, 3)
        except ValueError as error:
            print(error)"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert re.search("(?s)returned 7.*cannot be sent to a worker", said)


def test_the_random_module_is_an_ordinary_module_in_a_workers_thread():
    kinds = set()
    with joblib.parallel_config(backend="threading", n_jobs=2):
        sw.simulate("beehive", lambda _: kinds.add(type(random)), 3)
    assert kinds == {type(sys)}


@pytest.mark.soak  # threads and other processes are each tested above
def test_a_dask_cluster_needs_only_joblibs_setting():
    from distributed import Client, get_worker

    def choice(moves):  # Dask itself draws from `random`, but not from NumPy
        import numpy

        return moves[numpy.random.randint(len(moves))]

    alone = games_of_chance(choice)
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with Client(n_workers=1, threads_per_worker=2, **local), joblib.parallel_config(backend="dask"):
        assert games_of_chance(choice) == alone
        with pytest.raises(sw.StrategyError, match="returned 'Worker'"):
            sw.simulate("beehive", lambda _: type(get_worker()).__name__, 3)


def spin():
    while True:
        try:
            sum(range(100))
        except Exception:
            continue


@pytest.mark.parametrize(
    ("misbehave", "said"),
    [
        (lambda: 1 / 0, r"raised ZeroDivisionError: division by zero\n(?s:.*)1 / 0"),
        (sys.exit, "raised SystemExit"),
        (lambda: "r", "illegal move, r: "),
        (lambda: "d r", "illegal move, r, in 'd r'"),
        (lambda: itertools.repeat("d"), "illegal move, d"),
        (lambda: "banana", "'banana' is not a move"),
        (lambda: 7, "returned 7"),
        (lambda: False, "returned False"),
        (lambda: [None], r"returned \[None\]"),
        (lambda: {"d"}, "no order"),
        (spin, r"not finished this game after 0.3 s(?s:.*)in spin"),
    ],
)
def test_a_fault_comes_with_the_game_that_shows_it(misbehave, said):
    trap = sw.Game("klondike-1", 2, moves="d*3")

    def mine(position):
        if position == trap.position:
            return misbehave()
        return None if len(position.pile("waste")) > 3 else "d"

    with pytest.raises(sw.StrategyError, match=said) as caught:
        sw.simulate("klondike-1", mine, [2, 3], seconds=0.3 if misbehave is spin else 30)
    assert "'mine'" in str(caught.value)
    assert pasted(caught.value).position == caught.value.game.position == trap.position


def test_faults_in_workers_are_reported_too():
    with pytest.raises(sw.StrategyError, match=r"(?s)in spin.*deal=1\)"):
        sw.simulate("beehive", lambda _: spin(), 20, workers=2, seconds=0.2)
    lock = threading.Lock()
    with pytest.raises(ValueError, match="cannot be sent to a worker"):
        sw.simulate("beehive", lambda _: lock and None, 2, workers=2)


def test_going_in_circles_loses_and_is_reported_unless_the_game_is_stuck():
    result = sw.simulate("klondike-1", lambda position: position.moves[-1], [42])
    assert (result.rows[0]["looped"], result.rows[0]["wins"]) == (1, 0)
    assert "went round in circles on 1 deal" in str(result)
    assert pasted(result).position == sw.Game(deal=42, moves="d*24").position
    stubborn = sw.simulate("beehive", lambda at: GUIDE(at) or at.moves[-1:], 10)
    assert {row["outcome"] for row in stubborn.deal_rows} == {"won", "lost"}


def test_a_strategy_that_forgets_to_return_is_told_so():
    def forgets_the_stock(position):
        return position.moves[0] if str(position.moves[0]).endswith("-f") else None

    for strategy in (lambda _: None, forgets_the_stock):
        result = sw.simulate("klondike-3", strategy, 10)
        assert "Is a return missing?" in str(result)
        assert strategy(pasted(result).position) is None
    tries = sw.simulate("klondike-3", GUIDE, 10)
    lost = [deal for deal in range(1, 11) if deal not in tries.deals_won(tries.rows[0]["strategy"])]
    assert "return" not in str(sw.simulate("klondike-3", GUIDE, lost))


def test_the_solver_stands_beside_the_strategies():
    result = sw.simulate("beehive", sw.strategies.random, 12, solver=True)
    assert result.deals_won("random", not_by="solver") == []
    assert result.game("solver", result.deals_won("solver", not_by="random")[0]).outcome == "won"


@pytest.mark.parametrize(
    ("other", "deals", "verdict"),
    [
        (GUIDE, 2, "same result on every deal"),
        (lambda _: None, 4, "could be chance"),
        (lambda _: None, 20, "wins less often than “guide”, and the gap is more than chance"),
    ],
)
def test_the_verdict_is_plain(other, deals, verdict):
    assert verdict in str(sw.simulate("beehive", {"mine": other, "guide": GUIDE}, deals))


def test_names_stay_text():
    name = "<b>$a$ & \"{c}'"
    shown = sw.simulate("beehive", {name: GUIDE, "b": GUIDE}, 1)._repr_mimebundle_()
    page = ElementTree.fromstring(re.sub("<(br|img[^>]*)>", r"<\1/>", shown["text/html"]))
    assert "".join(page.find(".//tbody/tr/th").itertext()) == name
    image = page.find(".//img")
    assert name in image.get("alt")
    assert name in ElementTree.fromstring(b64decode(image.get("src").split(",")[1])).itertext()


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"strategies": {}}, "at least one"),
        ({"strategies": [GUIDE]}, "or a dict"),
        ({"strategies": {"a": None}}, "must be a function"),
        ({"strategies": {"a\nb": GUIDE}}, "one line of text"),
        ({"strategies": {"solver": GUIDE}, "solver": True}, "is taken"),
        ({"deals": 0}, "from 1 to"),
        ({"deals": itertools.count(1)}, "100,000"),
        ({"deals": "12"}, "a count, or a list"),
        ({"deals": [3, "3"]}, "twice"),
        ({"deals": [None]}, "not None"),
        ({"workers": 0}, "workers"),
        ({"seed": 1.5}, "seed"),
        ({"seconds": 0}, "seconds"),
    ],
)
def test_bad_input_is_named(options, said):
    with pytest.raises((TypeError, ValueError), match=said):
        sw.simulate("beehive", **{"strategies": GUIDE, "deals": 1, **options})


def test_joblib_is_not_imported_with_the_package():
    script = "import sys, solitaire_widget; sys.exit('joblib' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
