"""Lets games and positions draw themselves: the one place where the engine calls on views."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .position import Position


class Showable(ABC):
    """Prints as a text diagram and shows in a notebook as a picture."""

    @abstractmethod
    def _position(self) -> Position: ...

    def __str__(self) -> str:
        from ..views.words import diagram

        return diagram(self._position())

    def _repr_mimebundle_(self, **_options: object) -> dict[str, str]:
        from ..views.picture import picture_html

        return {"text/html": picture_html(self._position()), "text/plain": str(self)}
