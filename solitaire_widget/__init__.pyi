from . import strategies as strategies
from .analysis.coach import advise as advise
from .analysis.plans import analyse as analyse
from .analysis.simulation.playing import StrategyError as StrategyError
from .analysis.simulation.running import measured as measured
from .analysis.simulation.running import simulate as simulate
from .analysis.solver import solve as solve
from .controllers.history import history as history
from .controllers.statistics import statistics as statistics
from .engine.errors import DealError as DealError
from .engine.errors import MoveError as MoveError
from .engine.errors import RecordError as RecordError
from .engine.game import Game as Game
from .engine.moves import Move as Move
from .engine.position import Position as Position
from .export import save_notebook as save_notebook
from .records import dumps as dumps
from .records import load as load
from .records import loads as loads
from .records import save as save
from .widgets.course import Course as Course
from .widgets.puzzle import Puzzle as Puzzle
from .widgets.replay import Replay as Replay
from .widgets.replay import SideBySide as SideBySide
from .widgets.replay import review as review
from .widgets.table import Table as Table

__version__: str
