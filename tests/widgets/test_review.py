"""A review in a notebook: its timeline, and Retry."""

import json

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.review.report import Review
from solitaire_widget.controllers import reviewer
from solitaire_widget.scheduler import complete
from solitaire_widget.store.circumstances import aids_of
from solitaire_widget.views.timeline import in_words
from solitaire_widget.widgets import review
from tests.analysis.review.games import BLUNDER, COIN_TOSS, drawn_past_the_queen
from tests.support import Page
from tests.widgets.waiting import until


def reviewed(game):
    return Page(sw.review(game), widget=review.ReviewReplay)


def answer_to(page, **move):
    assert "refusal" not in page.gesture("move", **move)
    until(lambda: page.table._feedback["tone"] != "working")
    return page.table._feedback["tone"], page.table._feedback["text"]


def test_a_report_shows_as_a_replay_with_a_picture_and_text_to_fall_back_on():
    report = sw.review(drawn_past_the_queen())
    shown, _ = report._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in shown
    assert report.headline in shown["text/html"]
    assert "<img" in shown["text/html"]
    assert shown["text/plain"] == str(report)
    assert "Move 19 (?): Drawing past the Q♦" in str(report)


def test_the_timeline_covers_the_game_and_goes_into_a_saved_page():
    page = reviewed(drawn_past_the_queen())
    timeline = page.table._review
    assert page.table.step == 19
    assert [tuple(each.values()) for each in timeline["stretches"]] == [
        ("winnable", 19),
        ("lost", 1),
    ]
    assert timeline["marks"][-1] == {"step": 19, "sign": "?", "kind": "mistake", "turning": True}
    assert (
        json.dumps(timeline["headline"]) in page.gesture("download", kind="page")["result"]["text"]
    )


def test_an_unknown_stretch_is_put_in_words():
    stretches = [("winnable", 0, 3), ("unknown", 4, 6), ("lost", 7, 9)]
    assert (
        in_words(stretches) == "Winnable up to move 3; unknown from move 4 to 6; lost from move 7."
    )


def test_a_very_long_game_shows_the_moves_around_its_turning_point(monkeypatch):
    monkeypatch.setattr(review, "_REACH", 5)
    game = drawn_past_the_queen()
    for _ in range(600):
        game.play(game.position.moves[-1])
    replay = reviewed(game).table
    assert (replay.first_step, replay.step, replay.last_step) == (14, 19, 24)
    assert [each["length"] for each in replay._review["stretches"]] == [5, 6]


def test_retry_says_why_not_and_accepts_the_good_move():
    page = reviewed(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh"))
    record = sw.dumps(page.table.game)
    page.gesture("retry", at=0)
    tone, text = answer_to(page, card="Jc", to="1")
    assert tone == "bad"
    assert "emptied a column" in text
    assert "now lost" in text
    page.gesture("undo")
    assert page.table._feedback["tone"] == "asking"
    assert answer_to(page, card="Js", to="1") == ("good", "Good move. The game can still be won.")
    page.gesture("return")
    assert page.table._feedback["text"] == ""
    assert sw.dumps(page.table.game) == record


@pytest.mark.parametrize(("card", "prospect"), [("Jc", "now lost"), ("Js", "can still be won")])
def test_retry_faults_neither_side_of_a_coin_toss(card, prospect):
    page = reviewed(sw.Game("klondike-1", COIN_TOSS, moves="Jc-Qh"))
    page.gesture("retry", at=0)
    tone, text = answer_to(page, card=card, to="1")
    assert tone != "bad"
    assert prospect in text


def test_plain_trying_is_not_judged_and_a_bad_retry_is_refused():
    page = reviewed(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh"))
    assert "no such position" in page.gesture("retry", at=-1)["refusal"]
    page.gesture("try", at=0)
    assert answer_to(page, card="Jc", to="1") == ("plain", "")


def test_a_stuck_table_offers_a_review_and_gives_the_headline_first():
    page = Page(sw.Game("klondike-1", BLUNDER))
    assert "nothing to review" in page.gesture("review")["refusal"]
    page.gesture("move", card="Jc", to="1")
    assert page.table._advice["offer"] == {"label": "Review", "action": "review"}
    page.gesture("review")
    until(lambda: page.table._advice["offer"]["action"] == "show-review")
    assert page.table._advice["text"].startswith("A mistake at move 1")
    shown = page.gesture("show-review")["result"]
    assert shown == page.gesture("review")["result"]
    page.gesture("undo")
    assert page.table._advice["text"] == ""


def test_the_headline_is_reported_before_the_other_moves_are_weighed():
    stages = []
    report = complete(reviewer._review(Review(drawn_past_the_queen())), stages.append)
    assert stages[-1] == f"{report.headline} Looking at your other moves…"


def test_a_review_is_help_only_if_the_game_goes_on():
    game = sw.Game("klondike-1", BLUNDER, moves="Jc-Qh")
    page = Page(game)
    page.gesture("review")
    assert "solver" not in aids_of(game.tree)
    page.gesture("undo")
    assert "solver" in aids_of(game.tree)
