"""Win rates side by side: a table, a chart and a verdict, as HTML or as text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypedDict

from .markup import Block, Line, as_text, render
from .words import counted

_REACHES = (0.02, 0.04, 0.1, 0.2, 0.4, 0.6, 1.0)
_LONGEST_BASELINE = 18
_LOOPED = (
    "“{}” went round in circles on {}, counted as lost. A strategy should return None when it "
    "has nothing new to try. For example, it got no further than this:"
)
_GAVE_UP = (
    "“{}” won nothing. Is a return missing? A function that ends without one gives None, which "
    "gives up. For example, it gave up here, before it had been through the stock:"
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


class Estimate(NamedTuple):
    name: str
    value: float
    low: float
    high: float
    label: str


class Panel(NamedTuple):
    """A part of the chart. `ticks` labels its axis."""

    heading: str
    estimates: Sequence[Estimate]
    ticks: dict[float, str]


@dataclass(frozen=True)
class Standings:
    """`solver` names the row that saw every card; `loops` has a game for each that looped.

    `gave_up` has one for each that won nothing, and mostly stopped in its first pass.
    Where the aim is cards up, `cards` has each one's mean and its interval.
    """

    game: str
    rows: Sequence[Row]
    solver: str | None
    loops: Mapping[str, str]
    gave_up: Mapping[str, str] = field(default_factory=dict)
    cards: Mapping[str, tuple[float, float, float]] = field(default_factory=dict)

    def text(self) -> str:
        loops = [f"{note}\n  {game}" for note, game in self._loops()]
        return "\n".join([as_text([self._table()]), *self._verdicts(), *loops])

    def html(self) -> str:
        panels = self._panels()
        said = "; ".join(
            f"{rate.name} {rate.label}, likely between {rate.low:.1%} and {rate.high:.1%}"
            for rate in panels[0].estimates
        )
        chart = panels, f"Chart of win rates: {said}."
        return render("tables.standings", self._table(), self._loops(), *chart, self._verdicts())

    def _baseline(self) -> str | None:
        return next((row["against"] for row in self.rows if row["against"]), None)

    def _table(self) -> Block:
        headings = ["Strategy", "Won", "Win rate\n(95% interval)"]
        if baseline := self._baseline():
            headings.append(f"Gap to {baseline}\n(percentage points)")
        lines = []
        for row in self.rows:
            gap, undecided = _gap(row), row["undecided"]
            cells = [
                row["strategy"] + "\n(sees every card)" * (row["strategy"] == self.solver),
                f"{row['wins']:,}" + f"\n({undecided:,} undecided)" * bool(undecided),
                f"{row['rate']:.1%}\n({row['low'] * 100:.1f} to {row['high']:.1%})",
                f"{gap.label}\n({_points(gap.low)} to {_points(gap.high)})" if gap else "",
            ]
            cards = self.cards.get(row["strategy"])
            up = "{:.1f}\n({:.1f} to {:.1f})".format(*cards) if cards else ""
            lines.append(Line(cells[: len(headings)] + [up] * bool(self.cards)))
        headings += ["Cards up\n(95% interval)"] * bool(self.cards)
        games = self.rows[0]["games"]
        same = "the same " if len(self.rows) > 1 and games > 1 else ""
        return Block(
            f"{self.game}, on {same}{counted(games, 'deal')}", headings, lines, figures=False
        )

    def _panels(self) -> list[Panel]:
        rates = [
            Estimate(row["strategy"], row["rate"], row["low"], row["high"], f"{row['rate']:.1%}")
            for row in self.rows
        ]
        quarters = {n / 4: f"{n * 25}%" for n in range(5)}
        panels = [Panel("Win rate, with its 95% interval", rates, quarters)]
        gaps = [gap for row in self.rows if (gap := _gap(row))]
        if gaps and (name := self._baseline()):
            widest = max(max(-gap.low, gap.high) for gap in gaps)
            reach = next((each for each in _REACHES if each >= widest), 1.0)
            steps = [reach * n / 2 for n in range(-2, 3)]
            ticks = {at: f"{at * 100:+.0f}".replace("-", "−") if at else "level" for at in steps}
            if len(name) > _LONGEST_BASELINE:
                name = name[: _LONGEST_BASELINE - 1] + "…"
            panels.append(Panel(f"Points behind or ahead of {name}", gaps, ticks))
        return panels

    def _verdicts(self) -> list[str]:
        said = (
            _limit(row) if row["strategy"] == self.solver else _verdict(row) for row in self.rows
        )
        return [sentence for sentence in said if sentence]

    def _loops(self) -> list[tuple[str, str]]:
        looped = {row["strategy"]: counted(row["looped"], "deal") for row in self.rows}
        loops = [(_LOOPED.format(name, looped[name]), game) for name, game in self.loops.items()]
        return loops + [(_GAVE_UP.format(name), game) for name, game in self.gave_up.items()]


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
        f"It won {counted(row['gained'] or 0, 'deal')} that {other} lost, "
        f"and lost {row['dropped']:,} that {other} won."
    )
    if gap.low <= 0 <= gap.high:
        return f"{name} is too close to {other} to call: the gap could be chance. {counts}"
    how = "more" if gap.value > 0 else "less"
    return f"{name} wins {how} often than {other}, and the gap is more than chance. {counts}"


def _limit(row: Row) -> str:
    lost = row["games"] - row["wins"] - row["undecided"]
    return (
        f"Seeing every card, the solver found {counted(row['wins'], 'deal')} winnable and {lost:,} "
        f"unwinnable, and left {row['undecided'] or 'none'} undecided."
    )


def _points(share: float) -> str:
    return f"{share * 100:+.1f}".replace("-", "−") if share else "0.0"
