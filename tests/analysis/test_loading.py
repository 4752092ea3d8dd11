"""What happens in a fresh Python: with Numba, without it, and with nowhere to keep its work."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import solitaire_widget as sw
from tests.analysis.support import hard_game, quick_games, tricky_games, wins
from tests.soak import sampled
from tests.support import ALL_VARIANTS

PACKAGE = Path(sw.__file__).parent
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="knows Linux's folders and units")


def python(script, folder=PACKAGE.parent, **variables):
    """Run a script beside the package, and return the JSON that it prints."""
    environment = {name: value for name, value in os.environ.items() if "NUMBA" not in name}
    done = subprocess.run(
        [sys.executable, "-c", f"import json, sys\n{script}"],
        cwd=folder,
        env=environment | variables,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def test_numba_is_imported_by_solving_and_not_before():
    script = """
import solitaire_widget as sw, solitaire_widget.cli
game = sw.Game("beehive", 1)
before = "numba" in sys.modules or "nbformat" in sys.modules
sw.solve(game)
print(json.dumps([before, "numba" in sys.modules]))"""
    assert python(script) == [False, True]


def test_without_numba_the_same_search_runs_and_says_that_it_is_slower():
    games = [game for game, _ in tricky_games()[:1]]
    for variant in ALL_VARIANTS:
        games += quick_games(variant, "winnable", 1) + quick_games(variant, "unwinnable", 3)
    script = f"""
import warnings
sys.modules["numba"] = sys.modules["numpy"] = None
from solitaire_widget import Game, solve
with warnings.catch_warnings(record=True) as caught:
    warnings.simplefilter("default")
    found = [solve(game, None) for game in {games!r}]
answers = [(each.verdict, each.states, [*map(str, each.moves)]) for each in found]
print(json.dumps([answers, [str(each.message) for each in caught]]))"""
    answers, warned = python(script)
    assert sum("slower" in message for message in warned) == 1
    for game, (verdict, states, moves) in zip(games, answers, strict=True):
        compiled = sw.solve(game, None)
        assert (verdict, states) == (compiled.verdict, compiled.states)
        assert wins(game, moves) == (verdict == "winnable")


def test_filling_the_cache_leaves_nothing_for_the_solver_or_the_expert_to_compile():
    script = f"""
from solitaire_widget import Game, solve, strategies
from solitaire_widget.analysis.loading import fill_cache
from solitaire_widget.analysis.search.compiler import ENTRIES
kinds = sorted({{file.suffix for file in fill_cache()}})
filled = [len(entry.signatures) for entry in ENTRIES]
for game in {[quick_games(variant, "winnable", 1)[0] for variant in ALL_VARIANTS]!r}:
    solve(game)
    for _ in range(12):  # past the look through the stock
        game.play(strategies.expert(game) or ())
print(json.dumps([kinds, filled, [len(entry.signatures) for entry in ENTRIES]]))"""
    kinds, filled, used = python(script)
    entries = sum(path.read_text("utf-8").count("\n@entry\n") for path in PACKAGE.rglob("*.py"))
    assert (filled, len(used), max(used)) == (used, entries, 1)  # 0 if only compiled code calls it
    assert kinds == [".nbc", ".nbi", ".py"]


@on_linux
@pytest.mark.parametrize("has_own_cache", sampled([False, True], 2))
def test_it_compiles_when_the_install_folder_cannot_be_written(has_own_cache, tmp_path):
    """Permissions do not stop root, but a file where a cache folder would go stops anyone."""
    copy, cache = tmp_path / "install" / PACKAGE.name, tmp_path / "cache"
    shutil.copytree(PACKAGE, copy, ignore=shutil.ignore_patterns("__pycache__"))
    for folder in {source.parent for source in copy.rglob("*.py")}:
        (folder / "__pycache__").touch()
    if not has_own_cache:
        cache.touch()
    before = set(copy.rglob("*"))
    (game,) = quick_games("beehive", "winnable", 1)
    script = f"""
import warnings
from solitaire_widget import Game, __file__ as file, solve
from solitaire_widget.analysis.loading import fill_cache
warnings.simplefilter("error", RuntimeWarning)
assert {has_own_cache} or fill_cache() == []
print(json.dumps([file, solve({game!r}).verdict]))"""
    found = python(script, copy.parent, XDG_CACHE_HOME=str(cache))
    assert found == [str(copy / "__init__.py"), "winnable"]
    assert set(copy.rglob("*")) == before
    assert any(tmp_path.glob("cache/**/*.nbc")) == has_own_cache


def cached_function(folder):
    """A module with one small compiled function, and a script that says how it was got."""
    source = "from solitaire_widget.analysis.search.compiler import entry\n"
    (folder / "small.py").write_text(f"{source}@entry\ndef double(x): return 2 * x\n")
    return f"""
sys.path.append({str(folder)!r})
import importlib, pathlib, small
def again():
    double = importlib.reload(small).double
    assert double(21) == 42
    return "loaded" if double.stats.cache_hits else "compiled"
def files(pattern):
    return [*pathlib.Path(small.double.stats.cache_path).glob(pattern)]
said = [again(), again()]"""


def test_a_damaged_cache_is_compiled_afresh_and_mended(tmp_path):
    script = f"""{cached_function(tmp_path)}
for pattern in ("*.nbi", "*.nbc"):
    for share in (0, 0.5):
        (file,) = files(pattern)
        file.write_bytes(file.read_bytes()[: int(file.stat().st_size * share)])
        said += [again(), again()]
print(json.dumps(said))"""
    assert python(script) == ["compiled", "loaded"] * 5


@on_linux
def test_a_cache_that_cannot_be_written_costs_only_time(tmp_path):
    script = f"""{cached_function(tmp_path)}
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))  # like a full disk
files("*.nbi")[0].write_bytes(b"")
said += [again(), again()]
files("*.nbi")[0].unlink()
print(json.dumps([*said, again()]))"""
    assert python(script) == ["compiled", "loaded", "compiled", "compiled", "compiled"]


@on_linux
def test_a_search_stays_within_its_memory():
    script = f"""
import re, pathlib
from solitaire_widget import Game, solve
def megabytes(name):
    status = pathlib.Path("/proc/self/status").read_text()
    return int(re.search(name + r":\\s*(\\d+)", status)[1]) * 1024 / 1e6
game = {hard_game()!r}
solve(game, None, 1)
before = megabytes("VmRSS")
verdict = solve(game, None, megabytes=30).verdict
print(json.dumps([verdict, megabytes("VmHWM") - before]))"""
    verdict, grown = python(script)
    assert verdict == "unknown"
    assert 10 < grown < 33
