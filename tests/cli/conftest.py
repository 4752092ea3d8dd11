import os
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from solitaire_widget.cli import launch, server

PRIVATE_FOLDERS = (
    "JUPYTER_CONFIG_DIR",
    "JUPYTER_CONFIG_PATH",
    "JUPYTER_DATA_DIR",
    "JUPYTER_PATH",
    "JUPYTER_RUNTIME_DIR",
    "XDG_CACHE_HOME",
)


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    """A small set of lessons in place of the real ones."""
    folder = tmp_path / "shipped"
    (folder / "games").mkdir(parents=True)
    (folder / "games" / "first.sol").write_bytes(b"Deal: 1\n")
    notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell("table")])
    nbformat.write(notebook, folder / "play.ipynb")
    monkeypatch.setattr(launch, "shipped_lessons", lambda: folder)
    return folder


@pytest.fixture
def folder(tmp_path):
    """Where the lessons go by default."""
    return tmp_path / "solitaire-lessons"


@pytest.fixture(autouse=True)
def launches(tmp_path, monkeypatch):
    """The folder and flags of each JupyterLab that would have started. Home is `tmp_path`."""
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path))
    for variable in PRIVATE_FOLDERS:
        monkeypatch.setenv(variable, str(tmp_path / variable))
    monkeypatch.chdir(tmp_path)
    started = []

    def serve(folder, flags, sign):
        data = Path(os.environ["JUPYTER_DATA_DIR"])
        data.mkdir(exist_ok=True)
        notary = NotebookNotary(data_dir=str(data))
        with closing(notary.store):
            sign(SimpleNamespace(notary=notary))
        started.append([folder, *flags])

    monkeypatch.setattr(server, "serve", serve)
    return started
