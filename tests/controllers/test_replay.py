"""Trying, keeping and guessing in a replay, and the same replay inside a table."""

from base64 import b64encode
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.controllers.replay import both_ways
from solitaire_widget.store.notes import Notes
from tests.controllers.student import Student, StudentAtTable
from tests.store.support import played
from tests.support import unseen_cards, won_game
from tests.widgets.waiting import never_answering, until

RECORD = Path(__file__).parents[1] / "data" / "annotated.sol"


@pytest.fixture
def student():
    return Student(RECORD)


def short_game():
    return sw.Game(deal=42, moves="Ac-f 9c-Td")


@pytest.mark.parametrize(
    "fields",
    [
        {"action": "try", "at": 999},
        {"action": "try", "at": True},
        {"action": "retry", "at": -1},
        {"action": "move"},
        {"action": "keep"},
        {"action": "remove", "at": 2},
        {"action": "remove", "at": 3},
        {"action": "put-back"},
        {"action": "show-move", "at": 0},
        {"action": "annotate", "at": 1, "tried": "d", "comment": "x", "mark": "!!!"},
        {"action": "annotate", "at": 0, "tried": "", "comment": "x", "mark": "!"},
        {"action": "annotate", "at": 1, "tried": "", "comment": 3, "mark": ""},
        {"action": "annotate", "at": 1, "tried": "d Ks-f", "comment": "x", "mark": ""},
    ],
)
def test_bad_gestures_are_refused_and_change_nothing(student, fields):
    assert "Python raised" not in student.tries(**fields)
    assert sw.dumps(student.replay.game) == sw.dumps(sw.load(RECORD))
    assert sw.dumps(Notes(RECORD).game) == sw.dumps(sw.load(RECORD))


def test_trying_a_line_leaves_the_record_alone(student):
    student.does("try", at=0).does("move", card="Jd", to="1")
    assert "needs a black Queen" in student.tries("move", card="Jd", to="4")
    practice = student.view["practice"]
    assert (practice["mode"], practice["tried"], practice["name"]) == ("try", "Jd-Qs", "1. J♦→Q♠")
    assert student.does("return").view["practice"] is None
    assert sw.dumps(student.replay.game) == sw.dumps(sw.load(RECORD))


def test_the_place_alone_decides_whether_practice_goes_on_or_a_question_is_asked(student):
    def practice_after(name, value):
        student.replay.set(name, value)
        return student.view["practice"] and student.view["practice"]["mode"]

    student.does("try", at=0)
    assert practice_after("step", 0) == "try"
    assert practice_after("step", 1) is None
    assert practice_after("guess", True) == "guess"
    assert practice_after("step", 0) is None
    assert practice_after("step", 1) == "guess"
    student.does("show-move", at=1)
    assert (student.shown("step"), student.view["answered"]) == (2, [1])
    assert practice_after("step", 1) is None
    assert (practice_after("guess", False), practice_after("guess", True)) == (None, "guess")


def test_guessing_accepts_the_key_move_and_explains_a_known_mistake(student):
    assert [frame["step"] for frame in student.frames if frame.get("asks")] == [1, 9]
    student.replay.set("guess", True)
    student.replay.set("step", 1)
    assert "shallower column" in student.does("move", card="Jd", to="1").view["remark"]
    assert student.does("move").view["remark"].startswith("Drawing turns no card")
    assert student.view["practice"]["mode"] == "guess"
    student.does("move", card="Qd", to="4")
    assert (student.frames[student.here]["mark"], student.shown("step")) == ("!", 2)
    assert student.view["remark"] == "Yes, that is the move."


def test_a_guess_may_join_two_garden_piles_either_way_round():
    game = sw.Game("beehive", 7, moves="Qs-Qc")
    game.annotate(mark="!")
    student = Student(game)
    student.replay.set("guess", True)
    assert student.does("move", card="Qc").shown("step") == 1


def test_a_game_without_marks_asks_at_each_real_choice():
    frames = Student(sw.Game(deal=2449, moves="Ac-f Qd-Ks d")).frames
    assert [frame["step"] for frame in frames if frame.get("asks")] == [0, 1]


def test_a_kept_line_is_an_alternative_that_can_be_removed_and_put_back():
    student = Student(game := short_game()).keeps("9s-Td d", at=1).writes("Mine", at=4)
    assert (student.listed(), student.here) == ("A♣→up (9♠→10♦ draw) 9♣→10♦", 4)
    assert ([str(move) for move in game.alternatives], len(game.history)) == (["9s-Td"], 2)
    record = sw.dumps(game)
    student.does("remove", at=4)
    assert (student.listed(), student.here) == ("A♣→up 9♣→10♦", 1)
    assert sw.dumps(game) == sw.dumps(short_game()) == sw.dumps(Notes(short_game()).game)
    assert "no such position" in student.tries("try", at=4)
    student.does("put-back")
    assert sw.dumps(game) == record == sw.dumps(Notes(short_game()).game)


def test_a_replay_leaves_a_line_that_another_removes():
    one, other = Student(game := short_game()), Student(game)
    one.keeps("d d", at=0)
    other.does("try", at=4)
    one.does("remove", at=3)
    assert (other.shown("step"), other.shown("_line"), other.view["practice"]) == (0, 0, None)


def test_a_line_kept_at_the_end_does_not_lengthen_the_game():
    student = Student(game := short_game()).keeps("d d", at=2).keeps("8d-9c", at=2)
    assert student.listed() == "A♣→up 9♣→10♦ (draw draw) (8♦→9♣)"
    assert not game.redo()
    text = sw.dumps(game)
    for again in (sw.loads(text), sw.loads(text.replace("Cursor: 2\n", ""))):
        assert (len(again.history), sw.Replay(again).last_step) == (2, 2)
    assert student.does("remove", at=4).listed() == "A♣→up 9♣→10♦ (8♦→9♣)"


def test_a_kept_move_that_is_then_played_is_the_games_own():
    student = Student(game := short_game()).keeps("d d", at=2)
    game.play("d")
    assert student.listed() == "A♣→up 9♣→10♦ draw (draw)"
    assert "Only a kept line" in student.tries("remove", at=3)


@pytest.mark.parametrize(
    ("moves", "listed"),
    [
        ("d d", "A♣→up (draw draw)"),
        ("Qd-Ks d", "A♣→up Q♦→K♠ (draw)"),
        ("Qd-Ks", "A♣→up Q♦→K♠"),
    ],
)
def test_a_line_kept_at_the_end_of_a_passage_is_shown(moves, listed):
    student = Student(sw.Game(deal=2449, moves="Ac-f Qd-Ks Jd-Qs"), 1, 1).keeps(moves, at=1)
    assert (student.listed(), student.shown("step")) == (listed, 1 + len(moves.split()))
    assert ("already" in student.view["remark"]) == ("(" not in listed)


def test_a_passage_shows_the_line_kept_at_its_end_but_not_the_answer_to_come():
    Student(RECORD, 1, 1).keeps("d", at=1)
    assert Student(RECORD, 1, 1).listed() == "A♣→up (draw)"


def test_a_note_during_a_try_goes_on_the_move_on_screen():
    student = Student(game := short_game()).does("try", at=1).plays("9s-Td d")
    student.writes("Here", at=1, mark="?", tried=student.view["practice"]["tried"])
    assert "(9s-Td @kept-1 d? {Here})" in sw.dumps(game)
    assert student.frames[student.here]["comment"]["source"] == "Here"


def test_notes_pass_between_the_page_and_python(student):
    game = student.writes("Mine", at=student.at("J♦→Q♠"), mark="?").replay.game
    assert "Jd-Qs? {Mine}" in sw.dumps(game)
    game.go_to(0)
    game.annotate("From Python")
    assert student.frames[0]["comment"]["source"] == "From Python"


def test_two_replays_side_by_side_keep_their_fork_and_save_their_notes():
    one, other = map(Student, both_ways(Notes(RECORD)))
    other.writes("Shallow", at=1, mark="?!")
    Student(RECORD).keeps("d", at=0)
    one, other = map(Student, both_ways(Notes(RECORD)))
    assert (one.frames[1]["move"], other.comments()[1]) == ("Q♦→K♠", "Shallow")


def opened(text):
    student = StudentAtTable(sw.Game(deal=1))
    student.asks("open", base64=b64encode(text.encode()).decode())
    return student


def winning_line():
    student = StudentAtTable(sw.Game(deal=2449, moves="Ac-f"))
    student.asks("can-win")
    until(lambda: student.table.jobs.get("can-win").done)
    student.asks("show-win")
    return student


def given_up():
    played(deal=2449, moves="Ac-f d")
    return StudentAtTable(played(deal=2)).replays(1)


@pytest.mark.parametrize(
    "opening",
    [
        given_up,
        winning_line,
        lambda: StudentAtTable(played(deal=2449, moves="Ac-f d")).reviews(),
        lambda: opened(RECORD.read_text(encoding="utf-8")),
    ],
    ids=["games", "winning line", "review", "record"],
)
def test_every_replay_in_a_table_is_the_full_one(opening, monkeypatch):
    monkeypatch.setattr("solitaire_widget.controllers.practice.assess", never_answering)
    student = opening()
    history = student.table.game.history
    student.writes("Mine", at=0).keeps("d d d", at=0).does("xray").does("retry", at=0)
    assert "Mine" in student.comments()[0]
    assert student.view["xray"]
    assert student.shown("_feedback")["tone"] == "asking"
    student.table.set("_replay_step", 2)
    assert (student.view["practice"], student.table.game.history) == (None, history)
    student.asks("close-replay")
    assert student.table.shown["_replay"] == 0
    assert "closed" in student.send({"action": "xray"})["refusal"]


def test_an_opened_record_shows_its_comments_and_a_bare_deal_is_dealt():
    assert opened(RECORD.read_text(encoding="utf-8")).comments()[0].startswith("Three cards")
    assert not opened("Game: klondike-1\nDeal: 42").table.shown.get("_replay")


@pytest.mark.parametrize("is_on_the_table", [True, False])
def test_a_game_in_play_gives_no_hidden_card_away(is_on_the_table):
    game = played(deal=42, moves="Ac-f d")
    hidden = [f"'{card}'" for card in unseen_cards(game)]
    game.undo()
    student = StudentAtTable(game if is_on_the_table else sw.Game("beehive", 1)).replays()
    assert "still in play" in student.tries("xray")
    assert "still in play" in student.tries("retry", at=0)
    assert "new card" in student.tries("annotate", at=1, tried="d d", comment="x", mark="")
    student.does("try", at=1).plays("d")  # that card was seen before the Undo
    for move in ("d", "9c-Td"):
        assert "new card" in student.tries("move", text=move)
    assert "no move to redo" in student.tries("redo")
    student.does("keep")
    sent = repr([student.view, student.shown("_film")])
    assert [card for card in hidden if card in sent] == []


def test_a_won_game_on_the_table_hides_nothing():
    won = won_game("klondike-1")
    game = played(deal=won.deal.number, moves=won.history)
    assert StudentAtTable(game).replays().does("xray").view["xray"]
