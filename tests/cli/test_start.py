"""When start.py installs. The environments are real; pip is replaced, so no network is needed."""

import runpy
import shutil
import sys
import sysconfig
from pathlib import Path

import pytest

START = Path(__file__).resolve().parents[2] / "start.py"


@pytest.fixture
def checkout(tmp_path):
    folder = tmp_path / "checkout"
    folder.mkdir()
    shutil.copy(START, folder)
    (folder / "pyproject.toml").write_bytes(b"first")
    return folder


def site_packages(checkout):
    return Path(sysconfig.get_path("purelib", "venv", vars={"base": checkout / ".venv"}))


def prepare(checkout, **options):
    """Prepare the environment; return what pip was asked to install, if anything."""
    start = runpy.run_path(str(checkout / "start.py"))["prepare_venv"].__globals__
    requests, succeeds = [], start["succeeds"]

    def install(*arguments):
        requests.append(arguments[-1])
        for name in ("pip", *start["NEEDED_MODULES"]):
            (site_packages(checkout) / f"{name}.py").touch()

    start["pip_install"] = install
    start["succeeds"] = lambda *command: "ensurepip" in command or succeeds(*command)
    start["prepare_venv"](**options)
    return requests


def test_it_installs_only_when_more_is_wanted_or_pyproject_changes(checkout):
    assert prepare(checkout) == ["."]
    assert prepare(checkout) == []
    assert prepare(checkout, for_tests=True) == [".[test]"]
    assert prepare(checkout) == []
    (site_packages(checkout) / "added_by_the_user.py").touch()
    (checkout / "pyproject.toml").write_bytes(b"second")
    assert prepare(checkout) == [".[test]"]
    assert (site_packages(checkout) / "added_by_the_user.py").exists()


def test_a_moved_environment_is_made_again(checkout):
    prepare(checkout)
    moved = checkout.rename(checkout.with_name("moved"))
    assert prepare(moved) == ["."]
    assert prepare(moved) == []


@pytest.mark.parametrize("lost", ["jupyterlab.py", "pyvenv.cfg"])
def test_a_broken_environment_is_made_again(lost, checkout):
    prepare(checkout)
    next((checkout / ".venv").rglob(lost)).unlink()
    assert prepare(checkout) == ["."]
    assert prepare(checkout) == []


def test_a_folder_that_is_no_environment_is_not_emptied(checkout):
    (checkout / ".venv").mkdir()
    (checkout / ".venv" / "notes.txt").touch()
    with pytest.raises(SystemExit, match="not a Python environment"):
        prepare(checkout)
    assert (checkout / ".venv" / "notes.txt").exists()


def test_an_old_python_is_told_what_it_needs(checkout, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 0))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer"):
        prepare(checkout)
