"""Play and learn Klondike and Beehive solitaire in JupyterLab."""

from . import strategies
from .analysis.coach import advise
from .analysis.simulation.playing import StrategyError
from .analysis.simulation.running import measured, simulate
from .analysis.solver import solve
from .controllers.history import history
from .controllers.statistics import statistics
from .engine.errors import DealError, MoveError, RecordError
from .engine.game import Game
from .engine.moves import Move
from .engine.position import Position
from .export.notebook import save_notebook
from .records import dumps, load, loads, save
from .widgets.course import Course
from .widgets.puzzle import Puzzle
from .widgets.replay import Replay
from .widgets.review import review
from .widgets.side_by_side import SideBySide
from .widgets.table import Table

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
