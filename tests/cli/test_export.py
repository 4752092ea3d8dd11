import os
import runpy
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.cli import main

RECORD = b"Game: klondike-1\nTitle: Mine\nDeal: 2449\n\nAc-f {An Ace.} Qd-Ks\n"
START = Path(__file__).resolve().parents[2] / "start.py"
both = pytest.mark.parametrize(("command", "suffix"), [("notebook", ".ipynb"), ("html", ".html")])


@pytest.fixture(autouse=True)
def record(tmp_path):
    (tmp_path / "games").mkdir()
    path = tmp_path / "games" / "mine.sol"
    path.write_bytes(RECORD)
    return path


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@both
def test_it_writes_beside_the_record_what_python_would(command, suffix, record, tmp_path, capsys):
    assert main([command, "games/mine.sol"]) == 0
    assert capsys.readouterr().out == f"Wrote {Path('games', 'mine' + suffix)}\n"
    sw.save_notebook(sw.load(record), tmp_path / "expected.ipynb")
    sw.Replay(record).save_html(tmp_path / "expected.html")
    assert record.with_suffix(suffix).read_bytes() == (tmp_path / f"expected{suffix}").read_bytes()


@both
def test_only_force_replaces_a_file(command, suffix, tmp_path, capsys):
    output = tmp_path / f"my ♠{suffix}"
    output.write_bytes(b"my work")
    arguments = [command, "~/games/mine.sol", "-o", output.name]
    assert main(arguments) == 2
    assert "--force" in capsys.readouterr().err
    assert output.read_bytes() == b"my work"
    assert main([*arguments, "--force"]) == 0
    assert b"An Ace." in output.read_bytes()


def test_a_bare_deal_takes_its_variant_from_the_flag(tmp_path):
    (tmp_path / "deal.txt").write_text(str(sw.Game(deal=7).deal), encoding="utf-8")
    assert main(["notebook", "deal.txt", "--variant", "beehive"]) == 0
    assert "<h1>Beehive</h1>" in nbformat.read(tmp_path / "deal.ipynb", 4).cells[0].source


@pytest.mark.parametrize("command", ["notebook", "html"])
@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ([], "required: RECORD"),
        ([""], "RECORD needs the name of a file"),
        (["lost.sol"], "lost.sol"),
        (["games"], " folder"),
        (["bad.sol"], "Qd-Qs"),
        (["games/mine.sol", "--forse"], "--forse"),
        (["games/mine.sol", "--variant", "spider"], "spider"),
        (["games/mine.sol", "-o", ""], "-o needs the name of a file"),
        (["games/mine.sol", "-o", "games", "--force"], "games is a folder"),
        (["games/mine.sol", "-o", "nowhere/out"], "no folder nowhere"),
        (["games/mine.sol", "-o", "x" * 300], "cannot write"),
        (["games/mine.sol", "-o", "games/../games/mine.sol", "--force"], "the input itself"),
        (["games/mine.sol", "-o", "same.sol", "--force"], "the input itself"),
    ],
)
def test_a_mistake_is_one_line_and_changes_nothing(command, arguments, says, record, capsys):
    Path("bad.sol").write_bytes(RECORD.replace(b"Qd-Ks", b"Qd-Qs"))
    os.link(record, "same.sol")
    before = files(Path())
    assert main([command, *arguments]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert says in line
    assert files(Path()) == before


@both
def test_a_record_with_the_outputs_own_name_is_kept(command, suffix, record, capsys):
    record = record.rename(record.with_suffix(suffix))
    assert main([command, str(record), "--force"]) == 2
    assert "the input itself" in capsys.readouterr().err
    assert record.read_bytes() == RECORD


def test_relative_paths_work_through_start_py(tmp_path, monkeypatch):
    start = runpy.run_path(str(START))["main"].__globals__
    start.update(prepare_venv=lambda: None, PYTHON=sys.executable)
    monkeypatch.setattr(os, "execv", lambda _, command: sys.exit(subprocess.call(command)))
    monkeypatch.setattr(sys, "argv", ["start.py", "notebook", "games/mine.sol", "-o", "out.ipynb"])
    with pytest.raises(SystemExit, match=r"^0$"):
        sys.exit(start["main"]())
    assert "<h1>Mine</h1>" in nbformat.read(tmp_path / "out.ipynb", 4).cells[0].source
