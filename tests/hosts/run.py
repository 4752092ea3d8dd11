#!/usr/bin/env python3
"""Try the other hosts, browsers and Pythons: `python3 tests/hosts/run.py [check ...]`."""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2]))

from start import PYTHON, ROOT, VENV, pip_install, prepare_venv
from tests.run import apt_install, prepare_chromium, prepare_node

TOOLS = ["pytest>=9", "hypothesis>=6.150", "playwright>=1.50"]
HOSTS = ["notebook", "marimo", "marionette-driver", "--editable=.[site]"]
SOLVER, EXPERT = "tests/analysis/test_verdicts.py", "tests/analysis/test_expert.py"
SIMULATION = "tests/analysis/simulation/test_simulate.py"
SAMPLE = [
    "tests/engine/test_klondike.py",
    "tests/engine/test_beehive.py",
    "tests/records/test_files.py",
    "tests/records/test_reading.py",
    "tests/widgets/test_table.py",
    "tests/widgets/test_puzzle.py",
    f"{SOLVER}::test_no_verdict_contradicts_a_known_one",
    f"{EXPERT}::test_turning_a_card_outweighs_blocking_it",
    f"{SIMULATION}::test_it_plays_the_games_that_a_plain_loop_does",
    f"{SIMULATION}::test_it_repeats_whatever_the_workers_and_leaves_the_generators_alone",
]
LOWEST = ["--resolution=lowest-direct", "--requirements=pyproject.toml", "--extra=play"]
IN_CHROMIUM = "tests/hosts/test_chromium.py"
IN_LOWEST_LAB = [f"{IN_CHROMIUM}::test_lab", "tests/hosts/test_lessons.py::test_lab"]
# Each check's Python, what it installs beside the package, and its tests.
CHECKS = {
    "hosts": ("3.12", HOSTS, ["tests/hosts"]),
    "3.12": ("3.12", [], SAMPLE),
    "3.13": ("3.13", [], SAMPLE),
    "lowest": ("3.11", LOWEST, [*SAMPLE, *IN_LOWEST_LAB, f"{IN_CHROMIUM}::test_play"]),
}


def find_uv():
    if found := shutil.which("uv"):
        return [found]
    prepare_venv(for_tests=True)
    pip_install("uv")
    return [PYTHON, "-m", "uv"]


def find_python(version):
    """One of pyenv's, or else the bare version, which uv finds or downloads."""
    versions = Path(os.environ.get("PYENV_ROOT", "~/.pyenv")).expanduser() / "versions"
    return next(versions.glob(f"{version}.*/bin/python"), version)


def passes(name, uv, folder):
    version, packages, tests = CHECKS[name]
    python = folder / name / PYTHON.relative_to(VENV)
    steps = [
        [*uv, "venv", "-q", "--allow-existing", "--python", find_python(version), folder / name],
        [*uv, "pip", "install", "-q", "--python", python, "-e", ".[play]", *TOOLS, *packages],
        [python, "-m", "pytest", "-q", f"--basetemp={folder / name / 'results'}", *tests],
    ]
    # Two versions of Numba would keep replacing each other's cache in the checkout.
    environment = os.environ | {"NUMBA_CACHE_DIR": str(folder / name / "numba")}
    print(f"\n== {name}", flush=True)
    return all(subprocess.call(step, cwd=ROOT, env=environment) == 0 for step in steps)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", nargs="*", help=f"{', '.join(CHECKS)} (default: all)")
    parser.add_argument("--folder", type=Path, default=VENV / "hosts", help="for the environments")
    options = parser.parse_args()
    names = options.check or list(CHECKS)
    if unknown := [name for name in names if name not in CHECKS]:
        parser.error(f"there is no check {unknown[0]!r}. Choose from {', '.join(CHECKS)}.")

    uv = find_uv()
    if {"hosts", "lowest"} & set(names):
        prepare_chromium()
    if "hosts" in names:
        prepare_node()  # for Pyodide
    if "hosts" in names and not shutil.which("firefox-esr"):
        apt_install("firefox-esr")
    results = {name: passes(name, uv, options.folder.resolve()) for name in names}
    print()
    for name, passed in results.items():
        print(f"{name:<12}{'passed' if passed else 'FAILED'}")
    return 0 if all(results.values()) else 1


if __name__ == "__main__":
    sys.exit(main())
