"""Every use of a private name of ipywidgets. Losing one costs a tidy-up, and breaks nothing."""

from collections.abc import Mapping

from ipywidgets import Widget, widgets  # type: ignore[import-untyped]


def open_widgets() -> Mapping[str, Widget] | None:
    """Each widget that has a comm, by its id. None if ipywidgets no longer tells."""
    return getattr(getattr(widgets, "widget", None), "_instances", None)


def disconnect(widget: Widget) -> None:
    """Close its comm, in such a way that `open` makes a new one."""
    Widget.close(widget)
    vars(widget).pop("_repr_mimebundle_", None)
    widget._model_id = None
