"""Hints, coach mode, watching the coach, the expert and the stock viewer, as a page gets them."""

import re

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.plans import Analysis, Plan
from solitaire_widget.controllers import analysis_panel, coach
from solitaire_widget.controllers.advice import arrow_for
from solitaire_widget.engine.moves import read_moves
from solitaire_widget.records.comments import TIPS
from tests.soak import sampled
from tests.store.support import sql
from tests.support import (
    ALL_VARIANTS,
    Page,
    eager_game,
    klondike,
    with_unseen_shuffled,
    won_game,
)
from tests.widgets.waiting import in_steps, until

QUIET = ("Kh", "Kd", "Kc", "Ks", "3h")  # no move among these


def latest(page, trait):
    return next(m["state"][trait] for m in page.received[::-1] if trait in m.get("state", ()))


def said(page):
    return latest(page, "_advice")


def remark_at(page):
    until(lambda: said(page)["text"])
    return said(page)


@pytest.fixture
def tips_upheld(monkeypatch):
    """In these bare positions, the expert would look through the stock first."""
    monkeypatch.setattr(coach, "is_overruled", in_steps(lambda *_: False))


def arrows(position, move):
    return [list(arrow) for arrow in arrow_for(position, move)]


def seven_on_eight(**options):
    return klondike(*QUIET, "8h", "7s", **options)


def aids():
    return [words for (words,) in sql("SELECT aids FROM games ORDER BY turn")]


def test_a_hint_comes_in_three_steps_and_goes_with_the_position():
    page = Page(seven_on_eight())
    hint, steps = sw.advise(page.table.game), []
    for _ in range(4):
        page.gesture("hint")
        steps.append(said(page))
    look, move, why, again = steps
    assert (look["piles"], look["arrows"], "♠" in look["text"]) == (["7"], [], False)
    assert move["spoken"] == "Move the 7 of spades onto the 8 of hearts."
    assert move["arrows"] == why["arrows"] == arrows(page.table.position, hint.move) != []
    assert why["text"] == f"{hint.reason} {TIPS[hint.tip].title}."
    assert (again, why["offer"], look["offer"]["action"]) == (why, None, "hint")
    page.gesture("move")
    assert (said(page)["text"], said(page)["arrows"]) == ("", [])
    page.gesture("undo")
    assert said(page)["text"] == ""
    page.gesture("hint")
    assert said(page) == look


@pytest.mark.parametrize("action", ["hint", "watch"])
def test_a_won_game_needs_no_advice(action):
    assert Page(won_game("beehive")).gesture(action)["refusal"] == "You have won already."


@pytest.mark.usefixtures("tips_upheld")
def test_the_coach_names_a_mistake_once_and_takes_it_back():
    page = Page(seven_on_eight(), coach=True)
    start = page.table.position
    page.gesture("move")
    remark = remark_at(page)
    assert remark["text"].startswith(TIPS["early-draw"].title)
    page.gesture(remark["offer"]["action"])
    assert page.table.position == start
    assert said(page)["text"] == "Instead, move the 7♠ onto the 8♥."
    assert said(page)["arrows"] == arrows(start, *read_moves("7s-8h"))
    page.gesture("move")
    assert remark_at(page) == remark
    for _ in range(30):  # through the stock and round again
        page.gesture("move")
        assert said(page)["text"] == ""
    assert "no move to take back" in page.gesture("take-back")["refusal"]
    assert aids() == ["coach undo"]


@pytest.mark.usefixtures("tips_upheld")
def test_taking_back_includes_the_automatic_moves():
    page = Page(seven_on_eight(stock="As"), coach=True, auto_play=True)
    page.gesture("move")
    assert page.table.move_count == 2
    remark_at(page)
    page.gesture("take-back")
    assert page.table.move_count == 0


@pytest.mark.usefixtures("tips_upheld")
def test_the_coach_does_not_blame_a_move_that_the_expert_advised(monkeypatch):
    plans = (Plan(tuple(read_moves("d")), 0.5, 0.04, True, ""),)
    monkeypatch.setattr(
        analysis_panel, "analysing", in_steps(lambda at, _: Analysis(0.5, plans, at))
    )
    page = Page(seven_on_eight(), coach=True)
    page.gesture("analyse")
    until(lambda: "plans" in latest(page, "_analysis"))
    page.gesture("move")
    assert page.table._controller.jobs.get("remark") is None


def test_the_coach_is_silent_when_off_and_about_good_moves():
    off = Page(seven_on_eight())
    off.gesture("move")
    assert said(off)["text"] == ""
    page = Page(sw.Game("klondike-3", 1), coach=True)
    while hint := sw.advise(page.table.game):
        page.play(hint.move)
        assert said(page)["text"] == ""
    assert aids() == ["", "won"]


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@pytest.mark.parametrize("deal", sampled([1, 2, 3], 3))
def test_the_watched_coach_plays_what_it_announced_until_the_end(variant, deal):
    page = Page(sw.Game(variant, deal))
    game, pace = page.table.game, page.gesture("watch")["result"]
    assert game.history == ()
    while pace["wait"]:
        before, count = game.position, len(game.history)
        announced = said(page)["arrows"]
        pace = page.gesture("play-on")["result"]
        assert announced == arrows(before, game.history[count]) or game.outcome == "won"
    if game.outcome != "won":
        assert re.search(
            "Nothing useful|run out of moves|no more cards to put up", said(page)["text"]
        )
        assert said(page)["offer"]["label"] == "Review"
    count = len(game.history)
    page.gesture("undo")
    assert 0 < len(game.history) < count


@pytest.mark.parametrize("action", ["move", "dismiss", "hint"])
def test_the_player_stops_the_watched_coach(action):
    page = Page(seven_on_eight())
    page.gesture("watch")
    page.gesture(action)
    history = page.table.game.history
    assert page.gesture("play-on")["result"]["wait"] == 0
    assert page.table.game.history == history


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_unseen_cards_change_nothing_that_is_sent(variant):
    def sent(deal, moves):
        page = Page(sw.Game(variant, deal), stock_viewer=True)
        for move in moves:
            page.play(move)
        for action in ("hint", "hint", "hint", "watch"):
            page.gesture(action)
        states = (message.get("state", {}) for message in page.received)
        return [state[name] for state in states for name in ("_advice", "_stock") if name in state]

    for length in (0, 4, 12, 25):
        moves = eager_game(variant, 5).history[:length]
        game = sw.Game(variant, 5, moves=moves)
        expected = sent(5, moves)
        assert len(expected) > 4
        assert sent(with_unseen_shuffled(game, length), moves) == expected


def test_the_stock_viewer_shows_how_the_threes_shift():
    page = Page(seven_on_eight(stock="2c 3c 4c 5c 6c Tc", draw=3, moves="d d"), stock_viewer=True)
    this, following, _ = latest(page, "_stock")["rows"]
    assert this["groups"] == [["10♣"], *[["", "", ""]] * 6]
    assert following["groups"][:3] == [["2♣", "3♣", "4♣"], ["5♣", "6♣", "10♣"], ["", "", ""]]
    assert latest(page, "_stock")["summary"].endswith(
        "you gain 6 unseen cards, but lose 5 unseen cards."
    )
    page.table.game.play("d d d d d d")
    page.gesture("move")
    page.gesture("move")
    viewer = latest(page, "_stock")
    _, following, shifted = viewer["rows"]
    assert shifted["groups"][0] == ["2♣", "3♣", "5♣"]
    assert (shifted["marks"]["5♣"], shifted["marks"]["10♣"]) == ("gained", "lost")
    assert "next pass you gain 5 of clubs" in viewer["spoken"]
    assert "lose 10 of clubs" in viewer["spoken"]


def test_the_stock_viewer_follows_its_trait_and_the_game():
    page = Page(sw.Game("beehive", 1))
    assert latest(page, "_stock") == {}
    page.gesture("option", name="stock_viewer", choice="Shown")
    assert page.table.stock_viewer
    assert len(latest(page, "_stock")["rows"][1]["groups"]) == 12
    page.table.variant = "klondike-1"
    assert latest(page, "_stock") == {}


def test_a_later_question_replaces_an_answer_but_leaves_the_analysis_open():
    page = Page(sw.Game("beehive", 1, moves="d"))
    page.gesture("analyse")
    page.gesture("hint")
    assert said(page)["text"] == sw.advise(page.table.game).look
    assert until(lambda: latest(page, "_analysis").get("plans"))[0]["steps"]
    page.gesture("can-win")
    until(lambda: said(page)["tone"] != "working")
    assert (said(page)["tone"], sw.solve(page.table.game).verdict) == ("good", "winnable")
    page.gesture("move")
    assert (said(page)["text"], aids()) == ("", ["expert hint solver"])
