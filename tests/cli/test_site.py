"""`site` and `preview`, short of a browser."""

import io
import json
import shutil
import subprocess
import sys
import tarfile
import zipfile
from importlib.metadata import version
from urllib.request import ProxyHandler, build_opener

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.search.wasm import FILE
from solitaire_widget.cli import main
from solitaire_widget.site import packages
from solitaire_widget.site.contents import contents_of
from tests import build_wasm
from tests.browser.lab import free_port
from tests.browser.site import PYODIDE
from tests.classroom.school import computer, write_course
from tests.refresh_lessons import LESSONS


@pytest.fixture
def course(tmp_path):
    return write_course(tmp_path / "course")


def test_the_webassembly_was_built_from_the_search_as_it_is():
    assert FILE.read_bytes().endswith(build_wasm.stamp()), "Run: python -m tests.build_wasm"


def test_the_pyodide_that_we_fetch_is_the_one_that_the_kernel_is_made_for():
    from jupyterlite_pyodide_kernel.constants import PYODIDE_VERSION

    assert packages.PYODIDE == PYODIDE_VERSION, version("jupyterlite-pyodide-kernel")


def test_learners_work_and_names_are_never_published(course, tmp_path):
    with computer(course, tmp_path / "home") as ada:
        ada.play("beehive", 1, ["d"])
        work, game = ada.hand_in("Lovelace"), ada.player.gesture("download")["result"]["text"]
    for name, text in {
        "7C/in/a.txt": work,
        "7C/in/Lovelace.docx": "",
        "a.json": work,
        "b.sol": game,
    }.items():
        (course / name).parent.mkdir(parents=True, exist_ok=True)
        (course / name).write_text(text, "utf-8")
    ranking = sw.rank(course / "7C" / "in")
    for where in (None, course, course / "marks"):
        ranking.save(where)
    shown = nbformat.v4.new_output("execute_result", {"text/html": ranking._repr_html_()})
    for name, code in {
        "marking": "sw.rank(folder)",
        "talk": "sw.review('7C/in/Lovelace.sol')",
        "12-for-teachers": "sw.review(sw.rank(folder).game('Lovelace', 1))",
    }.items():
        cell = nbformat.v4.new_code_cell(code, outputs=[shown])
        nbformat.write(nbformat.v4.new_notebook(cells=[cell]), course / f"{name}.ipynb")
    sw.Puzzle(course / "puzzles").save_html(course / "sheet.html")
    contents = contents_of(course, LESSONS)
    assert [n for n, data in contents.files.items() if b"Lovelace" in n.encode() + data] == []
    kept = {"12-for-teachers.ipynb", "course.toml", "play.ipynb"}
    assert {name for name in contents.files if not name.startswith("puzzles/")} == kept
    assert all(name in "".join(contents.notes) for name in ("7C/in", "b.sol", "talk", "sheet"))
    assert contents_of(LESSONS, LESSONS).notes == []  # our samples are made up


def test_a_site_inside_its_course_is_replaced_whole_and_can_be_previewed(course):
    out, port = course / "www", free_port()
    arguments = ["site", str(out), "--folder", str(course), "--pyodide", str(PYODIDE)]
    (course / "old.txt").touch()
    assert main(arguments) == 0
    (out / ".git").mkdir()
    (course / "old.txt").unlink()
    assert main(arguments) == 0
    assert (out / ".git").is_dir()
    assert sorted(p.name for p in (out / "files").iterdir()) == [
        "course.toml",
        "play.ipynb",
        "puzzles",
    ]
    with zipfile.ZipFile(out / "python" / "packages.zip") as archive:
        assert not any(str(LESSONS.parent).encode() in archive.read(n) for n in archive.namelist())

    command = [sys.executable, "-m", "solitaire_widget", "preview", out, "--no-browser"]
    with subprocess.Popen(
        [*command, "--port", str(port)], stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            address = server.stdout.readline().split()[-1]
            with build_opener(ProxyHandler({})).open(address, timeout=30) as page:
                assert b"<title>Tuesday club</title>" in page.read()
            assert main(["preview", str(out), "--port", str(port)]) == 2
        finally:
            server.terminate()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["site", "course"], "holds other files"),
        (["site", "course/course.toml"], "cannot write"),
        (["site", "out", "--folder", "course/puzzles"], "has no course.toml"),
        (["site", "out", "--folder", "broken"], "play.ipynb is not a notebook"),
        (["site", "out", "--folder", "lacking"], "names 'puzzles', which is missing"),
        (["site", "out", "--pyodide", "course"], "is not Pyodide"),
        (["site", "out", "--pyodide", "older"], "another version of Pyodide"),
        (["preview", "course"], "is not a site"),
    ],
)
def test_a_mistake_is_one_line(course, monkeypatch, capsys, arguments, says):
    monkeypatch.chdir(course.parent)
    (shutil.copytree(course, course.with_name("broken")) / "play.ipynb").write_text("{", "utf-8")
    shutil.rmtree(shutil.copytree(course, course.with_name("lacking")) / "puzzles")
    course.with_name("older").mkdir()
    for name in (*packages.SCRIPTS, *packages.DATA):
        (course.with_name("older") / name).write_text('"0.29.0"', "utf-8")
    local = ["--pyodide", str(PYODIDE)] * (arguments[0] == "site")
    assert main([arguments[0], *local, *arguments[1:]]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert says in line
    assert not course.with_name("out").exists()


def test_the_release_is_fetched_once_and_half_of_one_is_not_kept(tmp_path, monkeypatch):
    with tarfile.open(fileobj=(whole := io.BytesIO()), mode="w:bz2") as archive:
        for name in (*packages.SCRIPTS, *packages.DATA, "../../other"):
            member = tarfile.TarInfo(f"pyodide/{name}")
            member.size = len(data := json.dumps(packages.PYODIDE).encode())
            archive.addfile(member, io.BytesIO(data))
    release = tmp_path / "release.tar.bz2"
    monkeypatch.setattr(packages, "RELEASE", release.as_uri())
    monkeypatch.setattr("platformdirs.user_cache_path", lambda *_: tmp_path / "cache")
    release.write_bytes(whole.getvalue()[:100])
    with pytest.raises(packages.SiteError, match="npm install pyodide"):
        packages.runtime(None)
    release.write_bytes(whole.getvalue())
    folder = packages.runtime(None)
    release.unlink()
    assert packages.runtime(None) == folder
    assert len([*(tmp_path / "cache").rglob("*")]) == 6
