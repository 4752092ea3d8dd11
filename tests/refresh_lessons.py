"""Run lessons and save their outputs as pictures: `python -m tests.refresh_lessons [NOTEBOOK...]`.

A saved widget reopens as "model not found", so only its picture is kept.
"""

import os
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

import nbformat
from nbclient import NotebookClient

import solitaire_widget as sw

LESSONS = Path(__file__).resolve().parents[1] / "lessons"
WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def write_game(record, path):
    """An annotated game's notebook is made from its record, pictures and all."""
    sw.save_notebook(sw.load(record), path, overwrite=True)
    notebook = nbformat.read(path, as_version=4)
    name = f"{record.stem}.ipynb"
    with chdir(record.parent):
        foot = sw.Course(name)
        data = {"text/html": foot._repr_html_(), "text/plain": repr(foot)}
    count = sum(cell.cell_type == "code" for cell in notebook.cells) + 1
    output = nbformat.v4.new_output("execute_result", data, execution_count=count)
    source = f'sw.Course("{name}")'
    cell = nbformat.v4.new_code_cell(source, id="foot", execution_count=count, outputs=[output])
    notebook.cells.append(cell)
    nbformat.write(notebook, path)


def refresh(path):
    if path.resolve().parent == LESSONS / "games":
        write_game(path.with_suffix(".sol"), path)
        return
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
