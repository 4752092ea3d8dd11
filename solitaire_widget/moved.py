"""A pickle names the module of each class and function, so those of 0.1.0 stay importable."""

import sys
from importlib import import_module
from types import ModuleType

_MOVED = {
    "analysis.coaching": "analysis",
    "analysis.coaching.advice": "analysis.coach",
    "analysis.coaching.claims": "analysis.claims",
    "analysis.coaching.deciding": "analysis.coach",
    "analysis.coaching.habits": "analysis.klondike.mistakes",
    "engine.board": "engine.rules",
    "engine.notes": "engine.tree",
    "records.files": "records",
    "store.history": "controllers.history",
    "store.statistics": "controllers.statistics",
    "widgets.notebook": "export",
    "widgets.review": "widgets.replay",
}


class _Moved(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):  # tools ask every module for these, which must import nothing
            raise AttributeError(name)
        new = _MOVED[self.__name__.removeprefix(f"{__package__}.")]
        return getattr(import_module(f"{__package__}.{new}"), name)


sys.modules.update({f"{__package__}.{old}": _Moved(f"{__package__}.{old}") for old in _MOVED})
