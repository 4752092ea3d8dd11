"""Run lessons and save their outputs as pictures: `python -m tests.refresh_lessons [NOTEBOOK...]`.

A saved widget reopens as "model not found", so only its picture is kept.
"""

import os
import sys
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

LESSONS = Path(__file__).resolve().parents[1] / "lessons"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(notebook, store_widget_state=False, record_timing=False)
    with tempfile.TemporaryDirectory() as home:
        client.execute(cwd=path.parent, env={**os.environ, "SOLITAIRE_WIDGET_HOME": home})
    notebook.metadata.pop("language_info", None)
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            output.get("data", {}).pop(WIDGET_VIEW, None)
    nbformat.write(notebook, path)


if __name__ == "__main__":
    found = (path for path in LESSONS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts)
    for lesson in [Path(name) for name in sys.argv[1:]] or sorted(found):
        refresh(lesson)
        print(lesson.name)
