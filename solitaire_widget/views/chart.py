"""Estimates and their intervals as a picture. It brings its own felt, so it suits any theme."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

_WIDTH, _LEFT, _RIGHT = 440, 28, 412
_HEADING, _ROW, _AXIS = 40, 40, 24
_FELT, _INK, _FAINT, _MARK = "#124f34", "#fff", "#c5e6d3", "#ffc247"
_REACHES = (0.02, 0.04, 0.1, 0.2, 0.4, 0.6, 1.0)
_LONGEST_NAME = 28


class Estimate(NamedTuple):
    name: str
    value: float
    low: float
    high: float
    label: str


def chart_html(
    rates: Sequence[Estimate], gaps: Sequence[Estimate], baseline: str | None, description: str
) -> str:
    """An <img>, since untrusted notebooks hide SVG output and strip inline SVG."""
    source = b64encode(chart_svg(rates, gaps, baseline).encode()).decode()
    alt = escape(description)
    return f'<img src="data:image/svg+xml;base64,{source}" alt="{alt}" style="max-width:100%">'


def chart_svg(rates: Sequence[Estimate], gaps: Sequence[Estimate], baseline: str | None) -> str:
    body = _panel("Win rate, with its 95% interval", rates, {n / 4: f"{n * 25}%" for n in range(5)})
    height = _height(rates)
    if gaps and baseline:
        widest = max(max(-gap.low, gap.high) for gap in gaps)
        reach = next((each for each in _REACHES if each >= widest), 1.0)
        steps = [reach * n / 2 for n in range(-2, 3)]
        ticks = {at: f"{at * 100:+.0f}".replace("-", "−") if at else "level" for at in steps}
        panel = _panel(f"Points behind or ahead of {_short(baseline, 18)}", gaps, ticks)
        body += f"<g transform='translate(0 {height})'>{panel}</g>"
        height += _height(gaps)
    height += 8
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {_WIDTH} {height}' "
        f"width='{_WIDTH}' height='{height}' font-family='system-ui,sans-serif' font-size='14' "
        f"fill='{_INK}'>"
        f"<rect width='{_WIDTH}' height='{height}' rx='10' fill='{_FELT}'/>{body}</svg>"
    )


def _height(estimates: Sequence[Estimate]) -> int:
    return _HEADING + _ROW * len(estimates) + _AXIS


def _short(name: str, most: int = _LONGEST_NAME) -> str:
    return name if len(name) <= most else name[: most - 1] + "…"


def _panel(heading: str, estimates: Sequence[Estimate], ticks: dict[float, str]) -> str:
    least, most = min(ticks), max(ticks)

    def x(value: float) -> str:
        return f"{_LEFT + (value - least) / (most - least) * (_RIGHT - _LEFT):.1f}"

    parts = [f"<text x='{_LEFT}' y='28' font-size='15' font-weight='600'>{escape(heading)}</text>"]
    for number, each in enumerate(estimates):
        y = _HEADING + _ROW * number + 28
        grid = "".join(f"M{x(at)} {y - 4}v8" for at in ticks)
        level = f"<path d='M{x(0)} {y - 10}v20' stroke='{_INK}' stroke-width='2'/>" * (least < 0)
        parts.append(
            f"<text x='{_LEFT}' y='{y - 14}'>{escape(_short(each.name))}</text>"
            f"<text x='{_RIGHT}' y='{y - 14}' text-anchor='end'>{each.label}</text>"
            f"<path d='M{_LEFT} {y}H{_RIGHT}{grid}' stroke='{_FAINT}' opacity='.45'/>{level}"
            f"<path d='M{x(each.low)} {y - 6}v12m0-6H{x(each.high)}m0-6v12' fill='none' "
            f"stroke='{_MARK}' stroke-width='2.5'/>"
            f"<circle cx='{x(each.value)}' cy='{y}' r='4' stroke='{_FELT}'/>"
        )
    parts += [
        f"<text x='{x(at)}' y='{_height(estimates) - 8}' text-anchor='middle' font-size='13' "
        f"fill='{_FAINT}'>{label}</text>"
        for at, label in ticks.items()
    ]
    return "".join(parts)
