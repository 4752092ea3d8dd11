#!/usr/bin/env python3
"""Open solitaire-widget from this folder: `python3 start.py [flags]`.

The first run installs everything into .venv. The flags are those of `solitaire-widget`.
"""

import sys

# The file keeps to old syntax so that an old Python gets as far as this message.
if sys.version_info < (3, 11):  # noqa: UP036
    sys.exit(
        "solitaire-widget needs Python 3.11 or newer, and this is Python "
        + sys.version.split()[0]
        + ". Get a newer one from https://www.python.org/downloads/"
    )

import hashlib
import json
import os
import signal
import subprocess
import tempfile
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "solitaire-widget.json"
NEEDED_MODULES = ("solitaire_widget", "anywidget", "ipykernel", "ipywidgets", "jupyterlab")


def succeeds(*command: str | Path, cwd: str | None = None) -> bool:
    """Run a command quietly and say whether it worked."""
    try:
        return subprocess.run(command, cwd=cwd, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def prepare_venv(*, for_tests: bool = False) -> None:
    """Leave this checkout installed in .venv, doing nothing if it already is."""
    stamp = _read_stamp()
    wanted = {
        "root": str(ROOT),
        "pyproject": hashlib.sha256((ROOT / "pyproject.toml").read_bytes()).hexdigest(),
        "for_tests": for_tests or bool(stamp.get("for_tests")),
    }
    sound = stamp.get("root") == str(ROOT) and _has_modules(*NEEDED_MODULES)
    if sound and stamp == wanted:
        return
    print(f"Installing into {VENV}. This needs the internet and a minute or two.", flush=True)
    try:
        if (stamp and not sound) or not _has_modules("pip"):
            _create_venv()
        pip_install("--editable", ".[test]" if wanted["for_tests"] else ".")
        STAMP.write_text(json.dumps(wanted), encoding="utf-8")
    except OSError as error:
        sys.exit(f"Cannot set up {VENV}: {error}\nMove this folder somewhere you can write.")


def pip_install(*arguments: str) -> None:
    command = [str(PYTHON), "-I", "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*command, *arguments], cwd=ROOT) != 0:
        sys.exit("The installation failed (see above). Check your connection and try again.")


def _read_stamp() -> dict[str, object]:
    try:
        return dict(json.loads(STAMP.read_bytes()))
    except (OSError, ValueError, TypeError):
        return {}


def _has_modules(*names: str) -> bool:
    script = (
        "import importlib.util, sys; sys.exit(sys.version_info < (3, 11)"
        " or sys.prefix == sys.base_prefix or not all(map(importlib.util.find_spec, sys.argv[1:])))"
    )
    return succeeds(PYTHON, "-I", "-c", script, *names)


def _create_venv() -> None:
    replaceable = STAMP.exists() or (VENV / "pyvenv.cfg").exists()
    if VENV.exists() and not replaceable and (VENV.is_file() or any(VENV.iterdir())):
        sys.exit(f"{VENV} is not a Python environment. Move it out of the way and try again.")
    venv.create(VENV, clear=True, symlinks=os.name != "nt")
    # Debian and Ubuntu ship Python without ensurepip, and often without pip.
    if not (
        succeeds(PYTHON, "-I", "-m", "ensurepip", "--default-pip")
        or succeeds(sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip")
        or _install_debians_pip()
    ):
        sys.exit(
            "This Python has no pip. On Debian or Ubuntu, run\n"
            f"    sudo apt update && sudo apt install python3.{sys.version_info.minor}-venv\n"
            "and try again."
        )


def _install_debians_pip() -> bool:
    """Unpack the distribution's pip into .venv alone, which needs no administrator."""
    with tempfile.TemporaryDirectory() as scratch:
        succeeds("apt-get", "download", "python3-pip-whl", cwd=scratch)
        for package in Path(scratch).glob("*.deb"):
            succeeds("dpkg-deb", "--extract", package, scratch)
        return any(
            succeeds(PYTHON, wheel / "pip", "install", "--no-index", wheel)
            for wheel in Path(scratch).rglob("pip-*.whl")
        )


def main() -> int:
    try:
        prepare_venv()
        if sys.argv[1:2] == ["site"] and not _has_modules("jupyterlite_pyodide_kernel"):
            pip_install("--editable", ".[site]")
    except KeyboardInterrupt:
        return 130
    command = [str(PYTHON), "-P", "-m", "solitaire_widget", *sys.argv[1:]]
    if os.name != "nt":
        os.execv(PYTHON, command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl+C is for Jupyter to answer
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main())
