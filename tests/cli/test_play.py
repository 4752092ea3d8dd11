"""`play`, with a stand-in for Voila. The real one is tried in tests/hosts."""

import os
import queue
import sys
import tomllib
import webbrowser
from pathlib import Path
from types import SimpleNamespace
from urllib.parse import urlsplit
from urllib.request import url2pathname

import nbformat
import psutil
import pytest

from solitaire_widget.cli import main, precompile


class Voila:
    port = 8867  # the first was taken
    flags = None

    def initialize(self, arguments):
        self.path = Path(arguments[0])
        self.flags = dict(flag.split("=", 1) for flag in arguments[1:])
        self.config = {"FileContentsManager": {"root_dir": "work", "allow_hidden": True}}
        self.voila_configuration = SimpleNamespace()

    def start(self):
        (cell,) = nbformat.read(self.path, as_version=4).cells
        exec(cell.source, {"display": self.display})
        for callback in self.callbacks:
            callback()
        self.while_serving()

    def display(self, table, **_):
        self.table = table
        table.close()

    def while_serving(self):
        pass


@pytest.fixture
def voila(monkeypatch):
    server = Voila()
    server.callbacks, server.opened = [], queue.SimpleQueue()
    loop = SimpleNamespace(add_callback=server.callbacks.append)
    monkeypatch.setitem(sys.modules, "voila.app", SimpleNamespace(Voila=lambda: server))
    monkeypatch.setattr("tornado.ioloop.IOLoop", SimpleNamespace(current=lambda: loop))
    monkeypatch.setattr(webbrowser, "open", server.opened.put)
    return server


def test_it_opens_a_table_on_this_computer_alone_and_leaves_no_file(voila, capsys):
    def read_the_redirect():
        voila.given = voila.opened.get(timeout=30)
        voila.file = Path(url2pathname(urlsplit(voila.given).path))
        voila.redirect, voila.mode = voila.file.read_text("utf-8"), voila.file.stat().st_mode

    voila.while_serving = read_the_redirect
    assert main(["play"]) == 0
    token = voila.flags["--Voila.token"]
    address = f"http://127.0.0.1:8867/?token={token}"
    assert token not in voila.given
    assert f'content="0;url={address}"' in voila.redirect
    assert os.name == "nt" or voila.mode & 0o077 == 0
    assert not voila.file.exists()
    assert address in capsys.readouterr().out
    assert voila.config == {"FileContentsManager": {"allow_hidden": True}}
    assert voila.flags["--Voila.ip"] == "127.0.0.1"
    assert voila.tornado_settings["allow_remote_access"] is False
    assert voila.table.variant == "klondike-1"
    assert not voila.path.parent.exists()


def test_a_browser_that_cannot_read_files_is_given_the_address(voila, tmp_path):
    settings = tmp_path / "JUPYTER_CONFIG_PATH" / "jupyter_server_config.py"
    settings.parent.mkdir()
    settings.write_bytes(b"c.ServerApp.use_redirect_file = False")
    assert main(["play"]) == 0
    assert voila.opened.get(timeout=30).startswith("http://127.0.0.1:8867/?token=")


def test_with_nowhere_for_the_redirect_it_still_serves(voila, tmp_path, capsys):
    (tmp_path / "JUPYTER_RUNTIME_DIR").touch()
    assert main(["play"]) == 0
    assert "Open that address yourself" in capsys.readouterr().err
    assert voila.opened.empty()


def test_a_table_that_cannot_open_says_why(voila, monkeypatch, capsys):
    monkeypatch.setattr("solitaire_widget.Table", lambda: 1 / 0)
    assert main(["play", "--no-browser"]) == 0
    assert "The table could not be opened: ZeroDivisionError" in capsys.readouterr().out


def test_the_solver_is_compiled_meanwhile(voila, monkeypatch):
    monkeypatch.delenv(precompile.SWITCH)
    before, started = set(psutil.Process().children()), []
    voila.while_serving = lambda: started.extend(set(psutil.Process().children()) - before)
    assert main(["play", "--no-browser"]) == 0
    assert [process.is_running() for process in started] == [False]


def test_the_game_and_port_can_be_chosen(voila):
    assert main(["play", "--variant", "Beehive", "--port", "9000", "--no-browser"]) == 0
    assert voila.table.variant == "beehive"
    assert voila.flags["--Voila.port"] == "9000"
    assert voila.opened.empty()


def test_games_are_not_saved_in_the_pages_temporary_folder(voila, tmp_path, monkeypatch):
    monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", "mine")
    assert main(["play", "--no-browser"]) == 0
    assert Path(os.environ["SOLITAIRE_WIDGET_HOME"]) == tmp_path / "mine"


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["--variant", "spider"], "klondike-1"),
        (["--variant", "'); print('"], "klondike-1"),
        (["--port", "65536"], "from 1 to 65535"),
        (["--port", "x"], "from 1 to 65535"),
        (["--ip", "x"], "unrecognized arguments"),
    ],
)
def test_a_mistake_is_named_and_nothing_starts(arguments, says, voila, capsys):
    assert main(["play", *arguments]) == 2
    assert says in capsys.readouterr().err
    assert voila.flags is None


def test_without_voila_it_says_how_to_install_the_extra(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "voila.app", None)
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text("utf-8"))
    (requirement,) = project["project"]["optional-dependencies"]["play"]
    assert main(["play"]) == 2
    message = capsys.readouterr().err
    assert sys.executable in message
    assert f'-m pip install "{requirement}"' in message
