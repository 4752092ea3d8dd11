"""The back of a card: a gold bee on a blue honeycomb."""

from .svg import GOLD, element, group, line, shape, use

_NAVY = "#1d3a78"
_FIELD = {"x": 4, "y": 4, "width": 92, "height": 132, "rx": 5}

DEFINITIONS = [
    element(
        "pattern",
        shape("M0 0h12v21H0z", _NAVY),
        line("M0 0v3.500L6 7l6-3.500V0M6 7v7l-6 3.500V21m6-7 6 3.500V21".replace("500", "5"), GOLD),
        id="comb",
        x=2,
        y=7,
        width=12,
        height=21,
        patternUnits="userSpaceOnUse",
    ),
    group(use("paper"), element("rect", **_FIELD, fill="url(#sw-comb)"), id="back"),
]
