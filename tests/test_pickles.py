"""What version 0.1.0 pickled still loads. released.pickle was written by that version."""

import pickle
import subprocess
import sys
from pathlib import Path

import solitaire_widget as sw

FILE = Path(__file__).with_name("released.pickle")


def test_games_and_results_load_whole():
    old = pickle.loads(FILE.read_bytes())
    game, new = old["game"], sw.Game("klondike-3", 42, moves="d d")
    assert (game.comment, game.mark, game.headers) == ("Second draw", "!", {"Title": "Kept"})
    assert game.position == old["position"] == new.position
    assert old["setup"].deal == sw.Game(deal="1: x*3 | Jc; 2: x | Qh; Stock: ...").deal
    assert old["advice"] == sw.advise(new)
    assert old["solution"] == sw.solve(sw.Game("beehive", 1))
    assert str(old["simulation"]) == str(sw.simulate("beehive", sw.strategies.guide, 3))
    assert (old["notes"][0].mark, old["notes"][0].tip) == ("?!", "table-first")
    assert "Beehive" in str(old["statistics"])
    assert old["error"].game.variant == "beehive"


def test_strategies_and_functions_are_todays():
    old = pickle.loads(FILE.read_bytes())
    *functions, mistakes = old["strategies"]
    assert mistakes == sw.strategies.mistakes
    assert all(each is getattr(sw.strategies, each.__name__) for each in functions)
    assert all(each is getattr(sw, each.__name__) for each in old["functions"])


def test_a_pickle_loads_before_the_package_is_imported():
    guide = b"csolitaire_widget.analysis.coaching.deciding\nguide\n."
    script = f"import pickle; pickle.loads({guide})"
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
