"""Play and learn Klondike and Beehive solitaire in JupyterLab."""

import lazy_loader

from . import moved as moved

__version__ = "0.1.0"
# Each name in __init__.pyi loads on first use, so a script need not wait for the widget libraries.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
