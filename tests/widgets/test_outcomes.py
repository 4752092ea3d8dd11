"""How the table tells of a game's end."""

from types import SimpleNamespace

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.solver import Solution
from solitaire_widget.controllers import can_win
from tests.analysis.review.games import BLUNDER
from tests.support import Page

TWO_LEFT = "Game: klondike-1\nFoundations: Kc Kd Kh Js\n1: Qs\n2: Ks\n"
WAYS = {
    "drops": lambda page: [page.gesture("move", card=card, to="f") for card in ("Qs", "Ks")],
    "taps or keys": lambda page: [page.gesture("move", card=card) for card in ("Qs", "Ks")],
    "python": lambda page: page.table.game.play("Qs-f Ks-f"),
    "auto-play": lambda page: page.gesture("move", card="Qs"),
    "finish": lambda page: page.gesture("finish"),
    "the coach": lambda page: [page.gesture(action) for action in ("watch", "play-on")],
}


@pytest.mark.parametrize("way", WAYS)
def test_a_win_is_seen_however_the_last_card_goes_up(way):
    page = Page(sw.loads(TWO_LEFT), auto_play=way == "auto-play")
    WAYS[way](page)
    assert page.view["outcome"] == page.table.outcome == sw.history()[0].outcome == "won"


def test_stuck_unwinnable_and_undecided_each_have_their_own_words():
    page = Page(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh"))
    told = {"Stuck": page.view["notice"]}
    for word, verdict in (("Nothing wins", "unwinnable"), ("Undecided", "unknown")):
        jobs = {can_win.KIND: SimpleNamespace(error="", result=Solution(verdict, (), 1))}
        told[word] = can_win.advice(jobs, page.table.game.tree).text
    for word in told:
        assert [about for about, text in told.items() if word.lower() in text.lower()] == [word]


def test_hints_and_undo_add_nothing_to_the_moves_or_the_time(monkeypatch):
    monkeypatch.setattr("solitaire_widget.engine.tree.monotonic", lambda: 0)
    page = Page(sw.loads(TWO_LEFT))
    for action in ["hint", "finish", "undo"] * 5 + ["finish"]:
        assert "refusal" not in page.gesture(action)
    assert (page.view["outcome"], page.view["moves"]) == ("won", 2)
    assert page.view["seconds"] == 0
