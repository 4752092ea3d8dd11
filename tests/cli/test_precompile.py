"""Compiling in the background. Only the soak test really compiles."""

import os
import subprocess
import sys

import psutil
import pytest

from solitaire_widget.cli import main, precompile, server
from solitaire_widget.cli.precompile import compiling_in_background


@pytest.fixture(autouse=True)
def switched_on(monkeypatch):
    monkeypatch.delenv(precompile.SWITCH)
    monkeypatch.setattr(precompile, "HEAD_START_SECONDS", 3600)


def would_compile():
    with compiling_in_background() as process:
        return process is not None


def test_it_runs_at_the_lowest_priority_and_ends_with_the_command(shipped, monkeypatch):
    before, seen = set(psutil.Process().children()), {}

    def serve(*_):
        seen.update({each: each.nice() for each in set(psutil.Process().children()) - before})
        raise KeyboardInterrupt

    monkeypatch.setattr(server, "serve", serve)
    assert main([]) == 130
    ((process, priority),) = seen.items()
    assert priority == getattr(psutil, "IDLE_PRIORITY_CLASS", 19)
    assert not process.is_running()


def test_it_ends_when_the_command_is_killed():
    script = (
        "import threading, solitaire_widget.cli.precompile as p\n"
        "p.fill_cache = threading.Event().wait\n"
        "p.work()"
    )
    with subprocess.Popen([sys.executable, "-c", script], stdin=subprocess.PIPE) as process:
        process.stdin.close()  # as the system does for a process that is gone
        try:
            assert process.wait(120) == 0
        finally:
            process.kill()


@pytest.mark.parametrize("fault", ["switched off", "no Numba", "no process"])
def test_the_command_goes_on_without_it(fault, monkeypatch):
    if fault == "switched off":
        monkeypatch.setenv(precompile.SWITCH, "0")
    elif fault == "no Numba":
        monkeypatch.setitem(sys.modules, "numba", None)
    else:
        monkeypatch.setattr(sys, "executable", "no-such-python")
    assert not would_compile()


@pytest.mark.parametrize("change", ["edited", "deleted", "moved", "damaged"])
def test_nothing_starts_again_until_the_cache_or_its_sources_change(change, tmp_path, monkeypatch):
    file = tmp_path / "search.nbc"
    file.touch()
    monkeypatch.setattr(precompile, "fill_cache", lambda: [file])
    monkeypatch.setattr(precompile, "_end_with_the_command", lambda: None)
    precompile.work()
    assert not would_compile()
    if change == "edited":
        os.utime(file, (1, 1))
    elif change == "deleted":
        file.unlink()
    elif change == "moved":
        monkeypatch.setenv("NUMBA_CACHE_DIR", "elsewhere")
    else:
        precompile._receipt().write_bytes(b"[1")
    assert would_compile()


@pytest.mark.soak
def test_it_fills_an_empty_cache_while_a_kernel_does_the_same(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "numba"))
    script = """
from solitaire_widget import Game, solve
from solitaire_widget.analysis.loading import fill_cache
from solitaire_widget.analysis.search.compiler import ENTRIES
assert solve(Game("klondike-3", 5), None).verdict == "winnable"
fill_cache()
print(sum(len(entry.stats.cache_misses) for entry in ENTRIES))"""
    kernel = [sys.executable, "-c", script]
    monkeypatch.setattr(precompile, "HEAD_START_SECONDS", 0)
    with compiling_in_background() as process:
        assert int(subprocess.check_output(kernel)) > 0
        assert process.wait() == 0
    assert precompile._receipt().exists()
    assert int(subprocess.check_output(kernel)) == 0
