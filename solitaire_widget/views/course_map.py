"""The map of a course and the foot of a lesson: for the page, as text, and as plain HTML.

The HTML is for code hosts. It keeps to the styles that an untrusted notebook allows, and to
the colours of its surroundings.
"""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import NamedTuple
from urllib.parse import quote

from ..records.comments import showable

_GREEN, _GOLD, _GREY = "#1f7a4d", "#ffd45e", "rgba(136,136,136,0.3)"
_ROW = '<tr style="background:none;color:inherit">'
_CELL = (
    f"padding:8px 6px;border-bottom:1px solid {_GREY};max-width:none;"
    "white-space:normal;vertical-align:middle"
)
_BADGE = (
    "display:inline-block;width:28px;line-height:28px;border-radius:14px;"
    "text-align:center;font-weight:600"
)
_BADGES = {
    "done": f"background-color:{_GREEN};color:#fff",
    "next": f"background-color:{_GOLD};color:#2b2100",
    "": f"background-color:{_GREY}",
}


class Stop(NamedTuple):
    """A lesson or an annotated game. `link` is a path from the notebook's folder."""

    title: str
    link: str
    summary: str = ""
    length: str = ""
    score: str = ""
    state: str = ""
    """One of "done", "next" or the empty text."""

    @property
    def href(self) -> str:
        return quote(self.link, errors="replace")

    def for_page(self) -> dict[str, str]:
        return {**{name: showable(v) for name, v in self._asdict().items()}, "link": self.href}


class CourseMap(NamedTuple):
    title: str
    headline: str
    share: float
    lessons: Sequence[Stop]
    games: Sequence[Stop]
    notes: Sequence[str]

    def for_page(self) -> dict[str, object]:
        return {
            "title": showable(self.title),
            "headline": self.headline,
            "share": self.share,
            "lessons": [stop.for_page() for stop in self.lessons],
            "games": [stop.for_page() for stop in self.games],
        }

    def as_text(self) -> str:
        lines = [self.title, self.headline]
        for number, stop in enumerate(self.lessons, 1):
            facts = ", ".join(filter(None, (stop.length, stop.score, stop.state)))
            lines.append(f"{number:>2}. {stop.title}" + (f" ({facts})" if facts else ""))
        lines += [f"Annotated game: {stop.title}" for stop in self.games]
        return showable("\n".join([*lines, *self.notes]))

    def as_html(self) -> str:
        rows = "".join(_row(number, stop) for number, stop in enumerate(self.lessons, 1))
        games = "".join(f'<div style="padding:3px 6px">{_link(stop)}</div>' for stop in self.games)
        if games:
            games = f'<div style="padding:14px 6px 4px"><b>Annotated games</b></div>{games}'
        notes = "".join(f'<div style="padding:10px 6px 0">{text(n)}</div>' for n in self.notes)
        return (
            f'<div style="max-width:820px;font-size:14px;line-height:1.4">{self._banner()}'
            '<table style="width:100%;margin:0;border-collapse:collapse;table-layout:auto;'
            f'font-size:14px"><tbody>{rows}</tbody></table>{games}{notes}</div>'
        )

    def _banner(self) -> str:
        onward = "".join(
            f'<div style="margin-top:14px"><a href="{stop.href}" '
            'style="display:inline-block;padding:6px 16px;border-radius:16px;font-weight:600;'
            f'{_BADGES["next"]};text-decoration:none">Next: {text(stop.title)}</a></div>'
            for stop in self.lessons
            if stop.state == "next"
        )
        return (
            f'<div style="padding:16px 18px;border-radius:12px;{_BADGES["done"]}">'
            f'<div style="font-size:20px;font-weight:600">{text(self.title)}</div>'
            f"<div>{text(self.headline)}</div>"
            '<div style="margin-top:10px;border-radius:4px;background-color:#0f4d31">'
            f'<div style="width:{self.share:.0%};height:8px;border-radius:4px;'
            f'background-color:{_GOLD}"></div></div>{onward}</div>'
        )


class Foot(NamedTuple):
    """The end of a lesson. `home` is the lesson that has the map, unless this is it."""

    here: Stop
    about: str
    following: Stop | None
    home: Stop | None

    def for_page(self) -> dict[str, object]:
        return {
            "here": self.here.for_page(),
            "about": showable(self.about),
            "following": self.following and self.following.for_page(),
            "home": self.home and self.home.href,
        }

    def as_text(self) -> str:
        return showable(f"Next: {self.following.title}" if self.following else "The end.")

    def as_html(self) -> str:
        links = [f"Next: {_link(self.following)}"] if self.following else []
        links += [f'<a href="{self.home.href}">Back to the course</a>'] if self.home else []
        return f"<p>{' · '.join(links)}</p>"


def text(words: str) -> str:
    """Jupyter typesets whatever lies between dollar signs, unless an element parts them."""
    return "".join(f"<span>{c}</span>" if c in "$\\" else c for c in escape(showable(words)))


def _link(stop: Stop) -> str:
    return f'<a href="{stop.href}"><b>{text(stop.title)}</b></a>'


def _row(number: int, stop: Stop) -> str:
    badge = f'<span style="{_BADGE};{_BADGES[stop.state]}">{number}</span>'
    state = {"done": "<b>✓ Done</b>", "next": "<b>Next</b>"}.get(stop.state, text(stop.length))
    facts = "<br>".join(filter(None, (state, text(stop.score))))
    return (
        f'{_ROW}<td style="{_CELL};width:28px">{badge}</td>'
        f'<td style="{_CELL};text-align:left">{_link(stop)}<br>{text(stop.summary)}</td>'
        f'<td style="{_CELL};text-align:right;font-size:13px;white-space:nowrap">{facts}</td></tr>'
    )
