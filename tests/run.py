#!/usr/bin/env python3
"""Set up what the checks need, then run them: `python3 tests/run.py [check ...]`."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from start import PYTHON, ROOT, VENV, pip_install, prepare_venv, succeeds
from tests.chromium import find_chromium

OLDEST_NODE = 18
# A file stays with one worker, since its tests may share a page or a kernel.
PYTEST = "pytest -q -n logical --maxprocesses 4 --dist loadfile"
CHECKS = {
    "lint": "ruff check .",
    "format": "ruff format --check .",
    "types": "mypy",
    "typescript": "npm run --silent check",
    "page": "npm test --silent",
    "bundle": "npm run --silent check-bundle",
    "unit": f"{PYTEST} --ignore=tests/browser",
    "lessons": f"{PYTEST} -p tests.conftest --nbval --nbval-current-env lessons",
    "browser": f"{PYTEST} --durations=5 tests/browser",
    "soak": f"{PYTEST} -m 'soak or hypothesis' --hypothesis-profile=soak",
}
IN_CI = [name for name in CHECKS if name != "soak"]
TESTS = {name for name, line in CHECKS.items() if line.startswith(PYTEST)}
COMPILE = "from solitaire_widget.analysis.loading import fill_cache; fill_cache()"


def run(line):
    """Run npm in js/, or a Python module at the top of the checkout; say whether it worked."""
    tool, *arguments = shlex.split(line)
    if tool == "npm":
        return subprocess.call([shutil.which("npm"), *arguments], cwd=ROOT / "js") == 0
    return subprocess.call([PYTHON, "-m", tool, *arguments], cwd=ROOT) == 0


def check(name):
    print(f"\n== {name}: {CHECKS[name]}", flush=True)
    began = time.monotonic()
    return name, run(CHECKS[name]), time.monotonic() - began


def apt_install(*packages):
    """Install system packages, if that can be done without asking for a password."""
    if not shutil.which("apt-get"):
        return
    sudo = [] if os.geteuid() == 0 else ["sudo", "-n"]
    if succeeds(*sudo, "true"):
        print("Installing with apt-get:", *packages, flush=True)
        apt = [*sudo, "env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "-qq"]
        subprocess.call([*apt, "update"])
        install = [*apt, "install", "-y", "--no-install-recommends", *packages]
        subprocess.call(install, stdout=subprocess.DEVNULL)


def has_node():
    script = f"process.exitCode = parseInt(process.versions.node) >= {OLDEST_NODE} ? 0 : 1"
    return shutil.which("npm") and succeeds("node", "-e", script)


def prepare_node():
    private = VENV / "node"
    os.environ["PATH"] = f"{private / PYTHON.parent.name}{os.pathsep}{os.environ['PATH']}"
    if not shutil.which("npm"):
        apt_install("nodejs", "npm")
    if not has_node():
        pip_install("nodeenv")
        run(f"nodeenv --force --node=lts {private.relative_to(ROOT)}")
    if not has_node():
        sys.exit(f"Could not install Node. Put Node {OLDEST_NODE} or newer, with npm, on PATH.")
    if not run("npm ci --loglevel=error"):
        sys.exit("npm ci failed (see above).")


def has_chromium():
    try:
        found = find_chromium()
    except FileNotFoundError as error:
        sys.exit(str(error))
    # Ubuntu's package is a stub that fails without snap. On Windows, --version opens a window.
    return found and (os.name == "nt" or succeeds(found, "--version"))


def install_system_chromium():
    if not has_chromium():
        apt_install("chromium-headless-shell", "fonts-dejavu-core")


def prepare_chromium():
    if has_chromium():
        return
    if "CHROMIUM" in os.environ or not run("playwright install --no-shell chromium"):
        sys.exit("No working Chromium. Install it, or set $CHROMIUM to Chromium or Chrome.")
    script = (
        "from playwright.sync_api import sync_playwright\n"
        "with sync_playwright() as p: print(p.chromium.executable_path)"
    )
    os.environ["CHROMIUM"] = subprocess.check_output([PYTHON, "-c", script], text=True).strip()


def prepare_tools(names, needs_browser):
    if needs_browser or "unit" in names or any(CHECKS[name].startswith("npm") for name in names):
        prepare_node()  # the tests take axe-core and Pyodide from js/node_modules
    if needs_browser:
        prepare_chromium()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("check", nargs="*", help=f"{', '.join(CHECKS)} (default: all but soak)")
    names = parser.parse_args().check or IN_CI
    unknown = [name for name in names if name not in CHECKS]
    if unknown:
        parser.error(f"there is no check {unknown[0]!r}. Choose from {', '.join(CHECKS)}.")

    needs_browser = {"browser", "soak"} & set(names)
    with ThreadPoolExecutor() as beside:
        if needs_browser:
            beside.submit(install_system_chromium)
        prepare_venv(for_tests=True)
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python hundreds of times
    # Compile once, on the core that the first checks leave idle, and not in every test's worker.
    with subprocess.Popen([PYTHON, "-c", COMPILE if TESTS & set(names) else ""], cwd=ROOT):
        prepare_tools(names, needs_browser)
        results = [check(name) for name in names if name not in TESTS]
    results += [check(name) for name in names if name in TESTS]
    print()
    for name, passed, seconds in results:
        print(f"{name:<12}{'passed' if passed else 'FAILED'}{seconds:6.0f} s")
    return 0 if all(passed for _, passed, _ in results) else 1


if __name__ == "__main__":
    sys.exit(main())
