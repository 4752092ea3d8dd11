"""Make the user's copies of the lessons look right before any cell is run."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.sign import NotebookNotary

from solitaire_widget.cli.lessons import Copied, write_whole
from solitaire_widget.views.picture import still_html

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"
_MARK = "solitaire_widget"  # in a notebook's metadata, for the JupyterLab extension
_SHOW_CODE = "show-code"
_OLD_NOT_LIVE = (
    "<p><em>This is only a picture. In JupyterLab, choose Run ▸ Run All Cells "
    "to bring it to life.</em></p>"
)


def prepare(notary: NotebookNotary, copied: Copied) -> None:
    """Trust the notebooks that are exactly ours. Mend the others, but never a cell's text."""
    for path in copied.pristine:
        if notebook := _read(path):
            notary.sign(notebook)
    for path in copied.only_run:
        _mend(notary, path, _drop_dead_widgets)
    for path, shipped in copied.edited.items():
        if latest := _read(shipped):
            _mend(notary, path, partial(_mark_as_lesson, latest))


def _mend(notary: NotebookNotary, path: Path, change: Callable[[NotebookNode], bool]) -> None:
    """Trust stays as it was. `change` says whether it did anything."""
    if notebook := _read(path):
        was_trusted = notary.check_signature(notebook)
        if change(notebook):
            write_whole(path, f"{nbformat.writes(notebook)}\n".encode())
            if was_trusted:
                notary.sign(notebook)


def _read(path: Path) -> NotebookNode | None:
    if path.suffix != ".ipynb":
        return None
    try:
        notebook: NotebookNode = nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        return None  # Jupyter explains what is wrong if it is opened
    return notebook


def _drop_dead_widgets(notebook: NotebookNode) -> bool:
    """Yesterday's table would reopen as "model not found"; what was saved with it can show."""
    if "widgets" in notebook.metadata:
        return False
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    dead = [output for output in outputs if WIDGET_VIEW in output.get("data", {})]
    for output in dead:
        del output["data"][WIDGET_VIEW]
    return bool(dead)


def _mark_as_lesson(latest: NotebookNode, notebook: NotebookNode) -> bool:
    """For a lesson that was edited before lessons were marked. The user's own cells will show."""
    if _MARK in notebook.metadata or _MARK not in latest.metadata:
        return False
    notebook.metadata[_MARK] = latest.metadata[_MARK]
    tags = {cell.get("id"): cell.metadata.get("tags", []) for cell in latest.cells}
    for cell in notebook.cells:
        if cell.cell_type != "code":
            continue
        wanted = [*cell.metadata.get("tags", []), *tags.get(cell.get("id"), [_SHOW_CODE])]
        if wanted:
            cell.metadata.tags = list(dict.fromkeys(wanted))
        for data in (output.get("data", {}) for output in cell.get("outputs", [])):
            if data.get("text/html", "").startswith(_OLD_NOT_LIVE):
                data["text/html"] = still_html(data["text/html"].removeprefix(_OLD_NOT_LIVE))
    _drop_dead_widgets(notebook)
    return True
