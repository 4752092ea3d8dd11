"""Nothing needs UTF-8, a network or a writable install folder."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

import solitaire_widget as sw
from tests.analysis.review.games import BLUNDER

SCRIPT = """
import os, sys

def forbid(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo"):
        os._exit(70)
    if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR) and HERE in str(arguments[0]):
        os._exit(71)

HERE, BLUNDER = sys.argv[1:]
sys.addaudithook(forbid)

import solitaire_widget as sw
from solitaire_widget.cli import main

game, lost = sw.Game("klondike-1", 42), sw.Game("klondike-1", BLUNDER, moves="Jc-Qh")
table = sw.Table(game)
game.headers["Player"] = "Zo\\xeb \\u674e"
game.play("Ac-f")
report = sw.review(lost)
print(game, game.position, sw.Game("beehive", 1), table, sw.advise(game), report, *report.notes)
print(sw.solve(lost), sw.history(), sw.statistics(), sw.measured("klondike-1"))
sw.save(game, "game.sol")
sw.save(report.game, "review.sol")
for line in ("check .", "notebook review.sol", "html review.sol", "solve review.sol -o out.tsv"):
    assert main(line.split()) == 0, line
"""
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
STRICT = {"PYTHONDONTWRITEBYTECODE": "1", "PYTHONWARNDEFAULTENCODING": "1"}


@pytest.mark.parametrize(
    ("stdout", "name"),
    [("", r"Zo\xeb \u674e"), pytest.param("cp1252", r"Zoë \u674e", marks=pytest.mark.soak)],
)
def test_printing_saving_and_the_commands_work_without_utf8(stdout, name, tmp_path):
    package = str(Path(sw.__file__).parent)
    settings = ASCII | STRICT | {"PYTHONIOENCODING": stdout, "NUMBA_DISABLE_JIT": "1"}
    command = [sys.executable, "-c", SCRIPT, package, BLUNDER]
    result = subprocess.run(command, env=os.environ | settings, capture_output=True, check=False)
    printed, complaints = result.stdout.decode("cp1252"), result.stderr.decode("cp1252")

    assert result.returncode == 0, complaints
    assert not [line for line in complaints.splitlines() if package in line and "Encoding" in line]
    assert "Winnable at the deal; lost from move 1." in printed
    assert "the 9c" in printed
    assert r"\u2" not in printed  # every symbol of ours has a plain spelling
    assert f"played by {name}" in printed
    assert sw.load(tmp_path / "game.sol").headers["Player"] == "Zoë 李"
    assert sw.history()[0].headers["Player"] == "Zoë 李"
    assert "♣" in (tmp_path / "review.sol").read_text(encoding="utf-8")
    assert "♣" in (tmp_path / "review.ipynb").read_text(encoding="utf-8")
    assert "unwinnable" in (tmp_path / "out.tsv").read_text(encoding="utf-8")
