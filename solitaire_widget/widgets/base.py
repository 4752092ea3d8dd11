"""What the card widgets share."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from importlib.resources import files
from typing import Any, ClassVar

import anywidget
import traitlets

from ..engine.position import Position
from ..views.deck import deck
from ..views.picture import picture_html

_NOT_LIVE = (
    "<p><em>This is only a picture. In JupyterLab, click the cell above it and press "
    "Shift+Enter to bring it to life.</em></p>"
)


@cache
def bundled(name: str) -> str:
    """A built script or style sheet."""
    return (files("solitaire_widget") / "static" / name).read_text(encoding="utf-8")


class CardWidget(anywidget.AnyWidget):
    """Carries the card art and a picture fallback, and does not let the page write its state."""

    _deck = traitlets.Dict().tag(sync=True)
    _page_may_set: ClassVar[dict[str, Callable[[object], bool]]] = {}
    """The traits that the page may write, each with a test of the value."""

    @traitlets.default("_deck")
    def _default_deck(self) -> dict[str, object]:
        return deck()

    def _pictured(self) -> Position:
        raise NotImplementedError

    def set_state(self, sync_data: dict[str, Any]) -> None:
        tests = self._page_may_set
        allowed = {key: v for key, v in sync_data.items() if key in tests and tests[key](v)}
        if allowed:
            super().set_state(allowed)
        if refused := [key for key in sync_data if key not in allowed and key in self.keys]:
            self.send_state(refused)

    def _repr_mimebundle_(self, **options: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        bundle = super()._repr_mimebundle_(**options)
        if bundle is not None:
            bundle[0]["text/html"] = _NOT_LIVE + picture_html(self._pictured())
            bundle[0]["text/plain"] = repr(self)
        return bundle
