import subprocess
import sys

import nbformat
import pytest
from nbclient import NotebookClient

CELL = """
import time
import solitaire_widget as sw

def mine(position):
    time.sleep(0.3)

print("before")
sw.simulate("beehive", {"mine": mine, "guide": sw.strategies.guide}, 4, workers=2)
"""


class Watched(NotebookClient):
    heard = ""

    def process_message(self, msg, cell, cell_index):
        self.heard += str(msg["content"].get("data"))
        return super().process_message(msg, cell, cell_index)


@pytest.fixture(scope="module")
def client():
    client = Watched(nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(CELL)]))
    client.execute()
    return client


def test_the_bar_shows_and_then_leaves_nothing(client):
    notebook = client.nb
    assert " games/s" in client.heard or "s/ games" in client.heard
    before, bar, result = notebook.cells[0].outputs
    assert (before.text, bar.data) == ("before\n", {})
    assert set(result.data) == {"text/html", "text/plain"}
    assert "widgets" not in notebook.metadata


@pytest.mark.soak  # in CI, the strategy lab's lesson goes through nbval
def test_strict_nbval_does_not_mind_the_bar(client, tmp_path):
    nbformat.write(client.nb, tmp_path / "race.ipynb")
    command = [sys.executable, "-m", "pytest", "--nbval", "--nbval-current-env", "race.ipynb"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout
