"""Nothing that is printed lets a file's words or name drive the terminal or run backwards."""

import sys

import pytest

import solitaire_widget as sw
from solitaire_widget.cli import main
from tests.store.support import played

HOSTILE = "a\x1b[2J\x9b\u202e\u2066z"


def is_inert(text):
    return "z" in text and set(text).isdisjoint("\x1b\x9b\u202e\u2066")


def test_the_history():
    game = played()
    game.headers["Title"] = HOSTILE
    game.play("d")
    assert is_inert(str(sw.history()))
    assert is_inert(sw.history()._repr_html_())


def test_an_error():
    with pytest.raises(sw.RecordError) as caught:
        sw.load(HOSTILE)
    assert is_inert(str(caught.value))


@pytest.mark.skipif(sys.platform == "win32", reason="no file can have such a name")
@pytest.mark.parametrize("command", ["check", "html", "solve"])
def test_the_commands(command, tmp_path, capsys):
    file = tmp_path / f"{HOSTILE}.sol"
    file.write_text("0" if command == "solve" else f"Game: beehive\nPlayer: {HOSTILE}\nDeal: 1")
    main([command, str(file)])
    assert is_inert("".join(capsys.readouterr()))
