"""Learners who each have a computer of their own, and use only the course page and a table."""

import base64
import os
import zlib
from contextlib import chdir, contextmanager
from unittest import mock

import solitaire_widget as sw
from solitaire_widget.controllers.course import CourseController
from solitaire_widget.store.progress import Try, progress
from tests.refresh_lessons import LESSONS
from tests.support import AtTable

COURSE = """title = "Tuesday club"

[[lesson]]
file = "play.ipynb"
title = "Digging"
puzzles = ["puzzles"]

[[assignment]]
title = "Week 1"
game = "{game}"
deals = {deals}
puzzles = ["puzzles"]
{terms}
"""


def write_course(folder, game="beehive", deals=(1, 2), terms=""):
    (folder / "puzzles").mkdir(parents=True, exist_ok=True)
    (folder / "play.ipynb").write_bytes((LESSONS / "play.ipynb").read_bytes())
    for name in ("reveal", "keep-column"):
        record = (LESSONS / "puzzles" / name / "01.sol").read_bytes()
        (folder / "puzzles" / f"{name}.sol").write_bytes(record)
    text = COURSE.format(game=game, deals=list(deals), terms=terms)
    (folder / "course.toml").write_text(text, encoding="utf-8")
    return folder


def guided(variant, deal):
    game = sw.Game(variant, deal)
    while game.outcome == "playing" and (moves := sw.strategies.guide(game)):
        game.play(moves)
    return game


class Computer:
    def __init__(self, course):
        self.course = course
        self.page, self.player = CourseController(course), AtTable()

    @property
    def view(self):
        self.page.refresh()
        return self.page.shown["_view"]

    def ask(self, action, **fields):
        return self.page.answer({"action": action, **fields})

    def play(self, variant, deal, moves=()):
        assert "refusal" not in self.player.gesture("link", variant=variant, number=str(deal))
        for move in moves:
            assert "refusal" not in self.player.gesture("move", text=str(move))

    def solve(self, puzzle, *results):
        for result in results:
            progress().note(Try(puzzle.key, puzzle.puzzle.theme, result))

    def hand_in(self, name):
        return self.ask("hand-in", name=name)["result"]["file"]["text"]

    def restore(self, text, name=""):
        data = text if isinstance(text, bytes) else text.encode()
        answer = self.ask(
            "restore", name=name, base64=base64.b64encode(zlib.compress(data)).decode()
        )
        return answer.get("refusal") or answer["result"][1]


@contextmanager
def computer(course, home):
    with mock.patch.dict(os.environ, SOLITAIRE_WIDGET_HOME=str(home)), chdir(course):
        opened = Computer(course)
        yield opened
        opened.page.close()
        opened.player.table.close()
