"""Make the user's unedited notebooks look right before any cell is run."""

from collections.abc import Iterable
from pathlib import Path

import nbformat
from nbformat.sign import NotebookNotary

from solitaire_widget.cli.lessons import write_whole

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"


def prepare(notary: NotebookNotary, pristine: Iterable[Path], only_run: Iterable[Path]) -> None:
    """Trust the notebooks that are exactly ours, and clear dead widgets from those only run."""
    for path in pristine:
        if notebook := _read(path):
            notary.sign(notebook)
    for path in only_run:
        if notebook := _read(path):
            was_trusted = notary.check_signature(notebook)
            if _drop_dead_widgets(notebook):
                write_whole(path, f"{nbformat.writes(notebook)}\n".encode())
                if was_trusted:
                    notary.sign(notebook)


def _read(path: Path) -> nbformat.NotebookNode | None:
    if path.suffix != ".ipynb":
        return None
    try:
        notebook: nbformat.NotebookNode = nbformat.read(path, as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError):
        return None  # Jupyter explains what is wrong if it is opened
    return notebook


def _drop_dead_widgets(notebook: nbformat.NotebookNode) -> bool:
    """Yesterday's table would reopen as "model not found"; what was saved with it can show."""
    if "widgets" in notebook.metadata:
        return False
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    dead = [output for output in outputs if WIDGET_VIEW in output.get("data", {})]
    for output in dead:
        del output["data"][WIDGET_VIEW]
    return bool(dead)
