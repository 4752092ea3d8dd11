"""A review in a notebook: its timeline, and Retry."""

import json
import re
from base64 import b64decode

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.review.report import Review
from solitaire_widget.analysis.review.turning_point import in_words
from solitaire_widget.analysis.solver import FILLER
from solitaire_widget.controllers import reviewer
from solitaire_widget.scheduler import complete
from solitaire_widget.store.circumstances import aids_of
from tests.analysis.review.games import BLUNDER, COIN_TOSS, drawn_past_the_queen
from tests.controllers.student import Student, StudentAtTable, reviewing
from tests.store.support import played
from tests.support import Page
from tests.widgets.waiting import never_answering, until


def answer_to(student, **move):
    student.does("move", **move)
    until(lambda: student.shown("_feedback")["tone"] != "working")
    return student.shown("_feedback")["tone"], student.shown("_feedback")["text"]


def test_a_report_shows_as_a_replay_with_a_picture_and_text_to_fall_back_on():
    report = sw.review(drawn_past_the_queen())
    shown, _ = report._repr_mimebundle_()
    assert "application/vnd.jupyter.widget-view+json" in shown
    assert report.headline in shown["text/html"]
    assert "Played next: draw (dashed arrow)" in shown["text/html"]
    picture = b64decode(shown["text/html"].split("base64,")[1].split('"')[0]).decode()
    assert "stroke-dasharray" in picture
    assert shown["text/plain"] == str(report)
    assert "Move 19 (?): Drawing past the Q♦" in str(report)


def test_the_timeline_covers_the_game_and_goes_into_a_saved_page():
    student = reviewing(drawn_past_the_queen())
    timeline = student.shown("_film")["review"]
    assert student.shown("step") == 18
    assert [tuple(each.values()) for each in timeline["stretches"]] == [
        ("winnable", 19),
        ("lost", 1),
    ]
    mark, swings = timeline["marks"][-1], timeline["swings"]
    assert mark.items() >= {"step": 19, "sign": "?", "kind": "mistake", "turning": True}.items()
    assert (mark["cost"] > 0, mark["better"][0]["move"]) == (True, "Q♦→K♣")
    assert (len(swings), swings[19]["words"][:16]) == (20, "your choice cost")
    assert json.dumps(timeline["headline"]) in student.replay.web_page()


def test_an_unknown_stretch_is_put_in_words():
    stretches = [("winnable", 0, 3), ("unknown", 4, 6), ("lost", 7, 9)]
    assert (
        in_words(stretches) == "Winnable up to move 3; unknown from move 4 to 6; lost from move 7."
    )


def test_a_very_long_game_shows_the_moves_around_its_turning_point(monkeypatch):
    monkeypatch.setattr(reviewer, "_REACH", 5)
    game = drawn_past_the_queen()
    for _ in range(600):
        game.play(game.position.moves[-1])
    student = reviewing(game)
    line, shown = student.replay.passage.line, student.shown("_film")["review"]
    assert (line[0].depth, student.shown("step"), line[-1].depth) == (13, 18, 23)
    assert [each["length"] for each in shown["stretches"]] == [6, 5]
    assert ["choice" in swing["words"] for swing in shown["swings"]].index(True, 6) == 6


def test_retry_says_why_not_and_accepts_the_good_move(monkeypatch):
    student = reviewing(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh"))
    student.does("retry", at=0)
    tone, text = answer_to(student, card="Jc", to="1")
    assert tone == "bad"
    assert "empties a column" in text
    assert "now lost" in text
    with monkeypatch.context() as patch:  # the real answer can come before the test looks
        patch.setattr("solitaire_widget.controllers.practice.assess", never_answering)
        student.does("undo")
        assert student.shown("_feedback")["tone"] == "asking"
    tone, text = answer_to(student, card="Js", to="1")
    assert tone == "good"
    assert re.fullmatch(r"Good move. .* best plan, which wins \d+% .* can still be won.", text)
    student.does("return")
    assert student.shown("_feedback")["text"] == ""


@pytest.mark.parametrize(("card", "prospect"), [("Jc", "now lost"), ("Js", "can still be won")])
def test_retry_faults_neither_side_of_a_coin_toss(card, prospect):
    student = reviewing(sw.Game("klondike-1", COIN_TOSS, moves="Jc-Qh"))
    student.does("retry", at=0)
    tone, text = answer_to(student, card=card, to="1")
    assert tone != "bad"
    assert prospect in text


def test_plain_trying_is_not_judged_and_a_bad_retry_is_refused():
    student = reviewing(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh"))
    assert "no such position" in student.tries("retry", at=-1)
    student.does("try", at=0)
    assert answer_to(student, card="Jc", to="1") == ("plain", "")


@pytest.mark.parametrize("leave", ["return", "step", "nothing"])
def test_a_retry_is_kept_however_it_is_left(leave):
    game = played(deal=42, moves="Ac-f 9c-Td")
    student = Student(game).does("retry", at=1).plays("9s-Td d").does("undo").does("undo")
    student.plays("d " * 22).does("undo")
    if leave == "return":
        assert student.does("return").shown("step") == 22
    elif leave == "step":
        student.replay.set("step", 0)
    student.replay.close()
    assert ("retry of 21 moves is kept" in student.view["remark"]) == (leave != "nothing")
    assert Student(sw.history()[0]).listed() == f"A♣→up ({' '.join(['draw'] * 21)}) 9♣→10♦"


def test_a_stuck_table_offers_a_review_and_gives_the_headline_first():
    page = Page(sw.Game("klondike-1", BLUNDER))
    assert "nothing to review" in page.gesture("review")["refusal"]
    page.gesture("move", card="Jc", to="1")
    assert page.table._advice["offer"] == {"label": "Review", "action": "review"}
    page.gesture("review")
    until(lambda: page.table._advice["offer"]["action"] == "show-review")
    assert page.table._advice["text"].startswith("A mistake at move 1")
    page.gesture("show-review")
    assert page.table._replay_film["review"]["headline"] == page.table._advice["text"]
    page.gesture("close-replay")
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


def test_a_table_shows_each_review_with_its_own_headline():
    student = StudentAtTable(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh")).reviews()
    assert student.shown("_film")["review"]["headline"].startswith("A mistake at move 1")
    student.asks("close-replay")
    student.asks("undo")
    student.asks("move", card="Js", to="1")
    assert "could still be won" in student.reviews().shown("_film")["review"]["headline"]
    assert not any("mistake" in comment for comment in student.comments())


def test_a_note_in_the_review_of_a_review_brings_no_old_words_back():
    game = sw.review(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh")).game
    game.undo()
    game.play("Js-Qh")
    student = reviewing(game).writes("First", at=0).writes("Second", at=0)
    assert student.frames[0]["comment"]["source"] == "Second"
    assert not any(old in student.comments()[0] for old in ("First", "mistake"))


def test_a_verdict_on_invented_cards_says_so():
    assert sw.review(sw.Game("klondike-1", "1: Ac; 2: x | 2c; Stock: ...")).headline.endswith(
        FILLER
    )
    assert FILLER not in sw.review(sw.Game("klondike-1", BLUNDER)).headline


def test_only_the_findings_hold_the_headline_and_a_decision_is_held_back_from_a_guess():
    student = reviewing(drawn_past_the_queen())
    assert not any(
        "A subtle" in comment or "at move 19" in comment for comment in student.comments()
    )
    assert not any("gave you" in comment for comment in student.comments())
    assert student.frames[student.here]["spoils"]
    student.replay.set("guess", True)
    assert "Better" not in student.replay.picture()


@pytest.mark.parametrize(
    ("moves", "step", "remark"),
    [
        ("Ac-f Qd-Ks! d", 0, "Step on. The replay will stop"),
        ("Ac-f Qd-Ks! d", 2, "There is no move to guess from here on."),
        ("d d", 0, "There is no move to guess in this replay."),
    ],
)
def test_guessing_says_where_its_next_question_is(moves, step, remark):
    student = Student(sw.loads(f"Game: klondike-1\nDeal: 2449\n\n{moves}"))
    student.replay.set("step", step)
    student.replay.set("guess", True)
    assert student.view["remark"].startswith(remark)
    student.replay.set("guess", False)
    assert student.view["remark"] == ""
