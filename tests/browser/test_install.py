"""Installed outside the checkout, the `solitaire-widget` command opens on live cards."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from jupyterlab.commands import get_app_dir
from playwright.sync_api import expect

from tests.browser.lab import Server, kernel_eval, wait_until_live
from tests.soak import sampled

ROOT = Path(__file__).resolve().parents[2]
PIP = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check"]
OFFLINE = ["--no-deps", "--no-index", "--no-build-isolation", "--no-cache-dir"]
SAMPLE = "lessons/folder/sample.sol"
CHECKPOINT = "lessons/.ipynb_checkpoints/play-checkpoint.ipynb"


@pytest.fixture(scope="module")
def without_node(tmp_path_factory):
    """Variables that leave only git on PATH, and the checkout off Python's path."""
    git = Path(shutil.which("git"))
    folder = git.parent
    if os.name != "nt":
        folder = tmp_path_factory.mktemp("programs")
        (folder / "git").symlink_to(git)
    assert shutil.which("node", path=folder) is None
    return {"PATH": str(folder), "PYTHONPATH": ""}


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a git repository of its own."""
    copy = tmp_path_factory.mktemp("source") / "solitaire-widget"
    clutter = shutil.ignore_patterns(".git", ".venv", ".*_cache", "node_modules", "__pycache__")
    shutil.copytree(ROOT, copy, ignore=clutter)
    for name in (SAMPLE, CHECKPOINT):
        (copy / name).parent.mkdir(exist_ok=True)
        (copy / name).write_bytes(b"{}")
    git = ["git", "-c", "user.name=test", "-c", "user.email=", "-c", "commit.gpgsign=false"]
    for step in (["init", "-q"], ["add", "."], ["commit", "-qm", "Copy"]):
        subprocess.run([*git, *step], cwd=copy, check=True)
    return copy


@pytest.fixture(scope="module")
def wheel(repository, without_node, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    command = [*PIP, "wheel", *OFFLINE, "--wheel-dir", folder, repository]
    subprocess.run(command, env=os.environ | without_node, check=True)
    (built,) = folder.glob("*.whl")
    return built


@pytest.fixture
def git_url(repository):
    return f"git+{repository.as_uri()}"


def install(requirement, prefix, variables):
    """Install into a new environment that borrows our dependencies; return the command."""
    venv.create(prefix, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": prefix, "platbase": prefix})
    # Python does not read the .pth files of a folder added this way, so the checkout stays unseen.
    borrowed = sysconfig.get_path("purelib")
    Path(paths["purelib"], "borrowed.pth").write_text(borrowed, encoding="utf-8")
    command = [*PIP, "--python", prefix, "install", *OFFLINE, "--ignore-installed", requirement]
    subprocess.run(command, env=os.environ | variables, check=True)
    return shutil.which("solitaire-widget", path=paths["scripts"])


def jupyter_with_another_kernel(folder):
    """Variables that lend our JupyterLab, behind a "python3" kernel that cannot start."""
    kernel = folder / "kernels" / "python3"
    kernel.mkdir(parents=True)
    spec = {"argv": ["another-python"], "display_name": "Another Python", "language": "python"}
    (kernel / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
    return {
        "JUPYTERLAB_DIR": get_app_dir(),
        "JUPYTER_PATH": os.pathsep.join([str(folder), str(Path(sys.prefix, "share", "jupyter"))]),
    }


def test_the_wheel_holds_the_package_the_bundle_the_extension_and_the_lessons(wheel):
    with zipfile.ZipFile(wheel) as archive:
        names = {name for name in archive.namelist() if ".dist-info/" not in name}
    extension = {name for name in names if "/data/share/jupyter/labextensions/" in name}
    assert {Path(name).name for name in extension} == {"package.json", "remoteEntry.js"}
    assert {name.split("/")[0] for name in names - extension} == {"solitaire_widget"}
    inside = {name.removeprefix("solitaire_widget/") for name in names}
    assert {"py.typed", "static/table.js", "lessons/play.ipynb", SAMPLE} <= inside
    assert {"static/puzzle.js", "static/puzzle.css", "lessons/course.toml"} <= inside
    templates = (ROOT / "solitaire_widget" / "views" / "templates").iterdir()
    assert {f"views/templates/{file.name}" for file in templates} <= inside
    assert CHECKPOINT not in inside


@pytest.mark.parametrize("source", sampled(["wheel", "git_url"], 2))
def test_the_installed_command_opens_a_playable_table(
    source, request, watched_lab, without_node, tmp_path
):
    prefix, folder = tmp_path / "environment", tmp_path / "my lessons"
    command = install(request.getfixturevalue(source), prefix, without_node)
    variables = without_node | jupyter_with_another_kernel(tmp_path / "theirs")
    with Server([command, "--folder", folder], tmp_path, variables) as server:
        page = watched_lab.new_page(viewport=(1366, 650))
        page.goto(f"{server.url}/?token={server.token}")
        wait_until_live(page)
        table = page.locator("[data-solitaire]").first
        expect(table.locator("[data-pile='7'] [data-card]").last).to_be_in_viewport(ratio=1)
        expect(page.locator("#filebrowser")).to_be_hidden()
        assert [session["path"] for session in server.api("sessions")] == ["01-start-here.ipynb"]

        drawn = table.locator("[data-pile=waste] [data-card]")
        expect(drawn).to_have_count(0)
        table.locator("[data-pile=stock]").click()
        expect(drawn.last).to_be_visible(timeout=30_000)

        expect(page.get_by_text(re.compile("Jupyter news"))).to_have_count(0)
        package = kernel_eval(page, "__import__('solitaire_widget').__file__")
        assert Path(package).resolve().is_relative_to(prefix.resolve())
        assert (folder / "folder" / "sample.sol").is_file()

        page.set_viewport_size({"width": 390, "height": 750})
        page.goto(f"{server.url}/?token={server.token}")
        wait_until_live(page)
        expect(page.locator(".jp-SideBar:visible")).to_have_count(0)
        page.context.close()
    assert (prefix / "share/jupyter/labextensions/solitaire-widget/package.json").is_file()
