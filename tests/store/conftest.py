import subprocess
import sys

import pytest

from solitaire_widget.store import saved_games
from solitaire_widget.store.database import database_path


@pytest.fixture
def path():
    return database_path()


@pytest.fixture(autouse=True)
def _no_retries_afterwards():
    yield
    for games in [*saved_games._opened.values()]:
        games._waiting.clear()


@pytest.fixture
def kernel():
    """Start a second Python that runs this code, with `sw` imported, on the same data folder."""
    started = []

    def start(code):
        command = [sys.executable, "-u", "-c", f"import solitaire_widget as sw\n{code}"]
        pipe = subprocess.PIPE
        started.append(subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.wait()
        process.stdin.close()
        process.stdout.close()
