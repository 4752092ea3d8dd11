"""Games as text: reading, writing and imported deals."""

from .files import file_name, game_from, load, save, write_atomically
from .reading import loads
from .writing import dumps

__all__ = ["dumps", "file_name", "game_from", "load", "loads", "save", "write_atomically"]
