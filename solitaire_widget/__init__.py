"""Play and learn Klondike and Beehive solitaire in JupyterLab."""

from importlib import import_module
from typing import TYPE_CHECKING

from . import moved as moved
from . import strategies
from .analysis.coach import advise
from .analysis.simulation.playing import StrategyError
from .analysis.simulation.running import measured, simulate
from .analysis.solver import solve
from .engine.errors import DealError, MoveError, RecordError
from .engine.game import Game
from .engine.moves import Move
from .engine.position import Position
from .records import dumps, load, loads, save

_LOADED_ON_USE = {
    "history": ".controllers.history",
    "statistics": ".controllers.statistics",
    "save_notebook": ".export.notebook",
    "Course": ".widgets.course",
    "Puzzle": ".widgets.puzzle",
    "Replay": ".widgets.replay",
    "review": ".widgets.replay",
    "SideBySide": ".widgets.replay",
    "Table": ".widgets.table",
}
"""A script that only plays or solves need not wait for the widget libraries or the database."""

if TYPE_CHECKING:
    from .controllers.history import history
    from .controllers.statistics import statistics
    from .export.notebook import save_notebook
    from .widgets.course import Course
    from .widgets.puzzle import Puzzle
    from .widgets.replay import Replay, SideBySide, review
    from .widgets.table import Table
else:

    def __getattr__(name: str) -> object:
        if name not in _LOADED_ON_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(_LOADED_ON_USE[name], __name__), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})


__version__ = "0.1.0"
__all__ = [
    "Course",
    "DealError",
    "Game",
    "Move",
    "MoveError",
    "Position",
    "Puzzle",
    "RecordError",
    "Replay",
    "SideBySide",
    "StrategyError",
    "Table",
    "advise",
    "dumps",
    "history",
    "load",
    "loads",
    "measured",
    "review",
    "save",
    "save_notebook",
    "simulate",
    "solve",
    "statistics",
    "strategies",
]
