import os
import subprocess
import sys
from pathlib import Path

import pytest

from solitaire_widget import __version__, cli
from solitaire_widget.cli import main


def test_alone_it_serves_the_real_lessons_from_the_home_folder(folder, launches):
    assert main([]) == 0
    assert launches == [[folder]]
    assert (folder / "play.ipynb").is_file()


@pytest.mark.parametrize("spelling", [["--folder", "a b/c"], ["--folder=~/a b/c"]])
def test_jupyters_flags_pass_through_in_order(spelling, shipped, tmp_path, launches):
    flags = ["--port", "9999", "--no-browser", "--IdentityProvider.token", "", "--ip=::1", "-y"]
    assert main([*flags[:3], *spelling, *flags[3:]]) == 0
    assert launches == [[tmp_path / "a b" / "c", *flags]]


@pytest.mark.parametrize(
    ("flag", "says"), [("--version", f"solitaire-widget {__version__}"), ("--help", "--folder DIR")]
)
def test_help_and_version_change_nothing(flag, says, folder):
    printed = subprocess.check_output([sys.executable, "-m", "solitaire_widget", flag], text=True)
    assert says in printed
    assert not folder.exists()


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["slove"], "no command 'slove'"),
        (["help"], "Did you mean --help?"),
        (["--fodler", "x"], "Did you mean --folder?"),
        (["--folder", "x", "play"], "'play' was not understood"),
        (["--port", "9999", "play"], "'play' was not understood"),
        (["--notebook-dir=x"], "with --folder"),
        (["--FileContentsManager.root_dir", "x"], "with --folder"),
        (["--folder", ""], "needs the name of a folder"),
        (["--folder", "notes.txt"], "notes.txt is a file, not a folder"),
        (["--folder", "notes.txt/below/that"], "notes.txt is a file, not a folder"),
    ],
)
@pytest.mark.usefixtures("shipped")
def test_a_mistake_is_named_and_nothing_starts(arguments, says, tmp_path, launches, capsys):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    assert main(arguments) == 2
    assert says in capsys.readouterr().err
    assert launches == []
    assert {path.name for path in tmp_path.iterdir()} == {"notes.txt", "shipped"}
    assert (tmp_path / "notes.txt").read_bytes() == b"mine"


def test_an_unwritable_folder_is_named(shipped, folder, monkeypatch, launches, capsys):
    def refuse(path, _):  # permissions would not stop root
        raise PermissionError(13, "Permission denied", path)

    monkeypatch.setattr(Path, "replace", refuse)
    assert main([]) == 2
    assert f"cannot write the lessons to {folder} (Permission denied)" in capsys.readouterr().err
    assert launches == []


def test_any_name_can_be_printed_in_an_ascii_terminal():
    command = [sys.executable, "-m", "solitaire_widget", "♠"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    result = subprocess.run(command, env=ascii_only, capture_output=True, check=False)
    assert result.returncode == 2
    assert rb"no command '\u2660'" in result.stderr


def test_a_registered_subcommand_is_run_listed_and_suggested(monkeypatch, capsys):
    def count(arguments):
        """Count the words."""
        return len(arguments)

    monkeypatch.setitem(cli._SUBCOMMANDS, "count", count)
    assert main(["count", "a", "--b", "c"]) == 3
    assert main(["cuont"]) == 2
    with pytest.raises(SystemExit):
        main(["--help"])
    printed = capsys.readouterr()
    assert "Did you mean count?" in printed.err
    assert "Count the words." in printed.out
