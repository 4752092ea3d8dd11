"""Win rates side by side: a table, a chart and a verdict, as HTML or as text."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple, TypedDict

_LOOPED = (
    "“{}” went round in circles on {}, counted as lost. A strategy should return None when it "
    "has nothing new to try. For example, it got no further than this:"
)


class Row(TypedDict):
    """Rates and differences are shares from 0 to 1. The baseline has None for a comparison."""

    strategy: str
    games: int
    wins: int
    rate: float
    low: float
    high: float
    against: str | None
    gained: int | None
    dropped: int | None
    difference: float | None
    difference_low: float | None
    difference_high: float | None
    looped: int
    undecided: int


@dataclass(frozen=True)
class Standings:
    """`solver` names the row that saw every card; `loops` has a game for each that looped."""

    game: str
    rows: Sequence[Row]
    solver: str | None
    loops: Mapping[str, str]

    def text(self) -> str:
        cells = [[" ".join(cell).strip() for cell in line] for line in self._cells()]
        widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
        table = ["  ".join(map(str.ljust, line, widths)).rstrip() for line in cells]
        loops = [f"{note}\n  {game}" for note, game in self._loops()]
        return "\n".join([self._title(), *table, *self._verdicts(), *loops])

    def html(self) -> str:
        heads, *lines = self._cells()
        head = "".join(_cell("th", cell, "col") for cell in heads)
        body = "".join(
            f"<tr>{_cell('th', name, 'row')}{''.join(_cell('td', cell) for cell in rest)}</tr>"
            for name, *rest in lines
        )
        loops = "".join(
            f"<p><strong>{_text(note)}</strong></p>"
            f'<pre style="white-space:pre-wrap">{escape(game)}</pre>'
            for note, game in self._loops()
        )
        verdicts = "".join(f"<p>{_text(verdict)}</p>" for verdict in self._verdicts())
        return (
            f'<div style="max-width:46em"><p><strong>{_text(self._title())}</strong></p>{loops}'
            f'<div style="overflow-x:auto"><table style="margin-left:0">'
            f"<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
            f"<p>{self._chart()}</p>{verdicts}</div>"
        )

    def _title(self) -> str:
        same = "the same " if len(self.rows) > 1 and self.rows[0]["games"] > 1 else ""
        return f"{self.game}, on {same}{_deals(self.rows[0]['games'])}"

    def _baseline(self) -> str | None:
        return next((row["against"] for row in self.rows if row["against"]), None)

    def _cells(self) -> list[list[tuple[str, str]]]:
        """Each cell is a figure and its small print."""
        heads = [("Strategy", ""), ("Won", ""), ("Win rate", "(95% interval)")]
        if baseline := self._baseline():
            heads.append((f"Gap to {baseline}", "(percentage points)"))
        lines = [heads]
        for row in self.rows:
            gap = _gap(row)
            line = [
                (row["strategy"], "(sees every card)" if row["strategy"] == self.solver else ""),
                (f"{row['wins']:,}", f"({row['undecided']:,} undecided)" * bool(row["undecided"])),
                (f"{row['rate']:.1%}", f"({row['low'] * 100:.1f} to {row['high']:.1%})"),
                (gap.label, f"({_points(gap.low)} to {_points(gap.high)})") if gap else ("", ""),
            ]
            lines.append(line[: len(heads)])
        return lines

    def _chart(self) -> str:
        rates = [
            Estimate(row["strategy"], row["rate"], row["low"], row["high"], f"{row['rate']:.1%}")
            for row in self.rows
        ]
        gaps = [gap for row in self.rows if (gap := _gap(row))]
        said = "; ".join(
            f"{rate.name} {rate.label}, likely between {rate.low:.1%} and {rate.high:.1%}"
            for rate in rates
        )
        return chart_html(rates, gaps, self._baseline(), f"Chart of win rates: {said}.")

    def _verdicts(self) -> list[str]:
        said = (
            _limit(row) if row["strategy"] == self.solver else _verdict(row) for row in self.rows
        )
        return [sentence for sentence in said if sentence]

    def _loops(self) -> list[tuple[str, str]]:
        return [
            (_LOOPED.format(row["strategy"], _deals(row["looped"])), self.loops[row["strategy"]])
            for row in self.rows
            if row["looped"]
        ]


def _gap(row: Row) -> Estimate | None:
    value, low, high = row["difference"], row["difference_low"], row["difference_high"]
    if value is None or low is None or high is None:
        return None
    return Estimate(row["strategy"], value, low, high, _points(value))


def _verdict(row: Row) -> str:
    gap, name, other = _gap(row), f"“{row['strategy']}”", f"“{row['against']}”"
    if gap is None:
        return ""
    if not row["gained"] and not row["dropped"]:
        return f"{name} and {other} had the same result on every deal."
    counts = (
        f"It won {_deals(row['gained'] or 0)} that {other} lost, "
        f"and lost {row['dropped']:,} that {other} won."
    )
    if gap.low <= 0 <= gap.high:
        return f"{name} is too close to {other} to call: the gap could be chance. {counts}"
    how = "more" if gap.value > 0 else "less"
    return f"{name} wins {how} often than {other}, and the gap is more than chance. {counts}"


def _limit(row: Row) -> str:
    lost = row["games"] - row["wins"] - row["undecided"]
    return (
        f"Seeing every card, the solver found {_deals(row['wins'])} winnable and {lost:,} "
        f"unwinnable, and left {row['undecided'] or 'none'} undecided."
    )


def _deals(count: int) -> str:
    return f"{count:,} deal{'s' * (count != 1)}"


def _points(share: float) -> str:
    return f"{share * 100:+.1f}".replace("-", "−") if share else "0.0"


def _text(words: str) -> str:
    """A dollar sign stands alone, or a notebook would read a pair of them as a formula."""
    return escape(words).replace("$", "<span>$</span>").replace("\\", "<span>\\</span>")


def _cell(tag: str, cell: tuple[str, str], scope: str = "") -> str:
    figure, detail = cell
    small = f'<br><span style="font-weight:normal">{_text(detail)}</span>' if detail else ""
    return f"<{tag}{f' scope={scope!r}' if scope else ''}>{_text(figure)}{small}</{tag}>"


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
