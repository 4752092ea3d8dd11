"""The map of a course and the foot of a lesson: for the page, as text, and as plain HTML."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal, NamedTuple
from urllib.parse import quote

from ..records.comments import showable
from . import messages
from .markup import render


class Stop(NamedTuple):
    """A lesson or an annotated game. `link` is a path from the notebook's folder."""

    title: str
    link: str
    summary: str = ""
    length: str = ""
    score: str = ""
    state: Literal["done", "next", ""] = ""

    @property
    def href(self) -> str:
        return quote(self.link, errors="replace")

    def for_page(self) -> messages.Stop:
        return {
            "title": showable(self.title),
            "link": self.href,
            "summary": showable(self.summary),
            "length": self.length,
            "score": self.score,
            "state": self.state,
        }


class CourseMap(NamedTuple):
    title: str
    headline: str
    share: float
    lessons: Sequence[Stop]
    games: Sequence[Stop]
    notes: Sequence[str]

    def for_page(self, practice: messages.PracticeOffer, warning: str) -> messages.MapView:
        return {
            "practice": practice,
            "warning": warning,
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
        return render("course.map", self)


class Foot(NamedTuple):
    """The end of a lesson. `home` is the lesson that has the map, unless this is it."""

    here: Stop
    about: str
    following: Stop | None
    home: Stop | None

    def for_page(self, warning: str) -> messages.FootView:
        return {
            "warning": warning,
            "here": self.here.for_page(),
            "about": showable(self.about),
            "following": self.following.for_page() if self.following else None,
            "home": self.home.href if self.home else None,
        }

    def as_text(self) -> str:
        return showable(f"Next: {self.following.title}" if self.following else "The end.")

    def as_html(self) -> str:
        return render("course.foot", self.following, self.home)
