"""What the hosts are given to show, and how they are started."""

import os
import re
import socket
import subprocess
import sys
import time
from contextlib import contextmanager

import nbformat

from tests.analysis.review.games import BLUNDER
from tests.browser.lab import HOST, PRIVATE_FOLDERS, QUIET_LAB, free_port

PATIENCE = 180  # seconds
PUZZLE = "Game: klondike-1\nDeal: 42\nGoal: play Ac-f\n\nAc-f\n"
CELLS = [
    "import solitaire_widget as sw",
    f"sw.Table(sw.Game('klondike-1', {BLUNDER!r}))",
    f"sw.Puzzle(sw.loads({PUZZLE!r}))",
]
HEADLINE = "A mistake at move 1 lost the game"
# Most of these edit a notebook, if they reach it. They leave the game as it was.
KEYS = ["ArrowDown", "ArrowUp", "b", "s", "d", "d", "a", "m", "Escape", "1", " ", "Escape"]


@contextmanager
def serving(folder, module, *arguments):
    """Run a module until the block ends. Gives the address that it prints."""
    port, log = free_port(), folder / "server.log"
    private = {*PRIVATE_FOLDERS, "XDG_CONFIG_HOME", "XDG_STATE_HOME"} - {"SOLITAIRE_WIDGET_HOME"}
    environment = os.environ | {name: str(folder / name) for name in private}
    command = [sys.executable, "-um", module, *arguments, f"--port={port}"]
    with log.open("wb") as output:
        process = subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
        )
    try:
        yield _address(process, log, port)
    finally:
        process.terminate()
        try:
            process.wait(30)
        except subprocess.TimeoutExpired:
            process.kill()


def write_notebook(folder):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(source) for source in CELLS]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, folder / "test.ipynb")


def jupyter(folder, module, *flags):
    write_notebook(folder)
    exposed = "--LabApp.expose_app_in_browser=True"
    return serving(folder, module, "--no-browser", f"--ip={HOST}", exposed, *QUIET_LAB, *flags)


def _address(process, log, port):
    deadline, printed = time.monotonic() + PATIENCE, ""
    while process.poll() is None and time.monotonic() < deadline:
        printed = log.read_text(encoding="utf-8", errors="replace")
        with socket.socket() as probe:
            found = re.search(rf"http://[\w.]+(:{port}[\w/?=.-]*)\s", printed)
            if found and probe.connect_ex((HOST, port)) == 0:
                return f"http://{HOST}{found[1]}"
        time.sleep(0.2)
    raise RuntimeError(f"The server did not start:\n{printed}")
