"""What is added in a replay is there the next time, wherever the game came from."""

import shutil
from base64 import b64encode
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.store.database import Database, StoreError
from solitaire_widget.store.saved_games import saved_games
from tests.analysis.review.games import BLUNDER
from tests.controllers.student import Student, StudentAtTable, reviewing
from tests.store.support import lines, played, sql

NINES = "Game: klondike-1\nDeal: 42\n\nAc-f {Which Nine?} 9c-Td"
TITLED = f"Title: Nines\n{NINES}"
KEPT = "A♣→up (9♠→10♦ draw) 9♣→10♦"


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "nines.sol").write_text(NINES)
    return path


def annotated(source):
    return Student(source).writes("Mine", at=2, mark="!").keeps("9s-Td d", at=1)


def test_a_files_notes_come_back_and_are_put_in_it_only_when_asked(file):
    assert Student(file).view["whereabouts"] == ""
    annotated(file)
    again = Student(file)
    assert (again.listed(), again.comments()) == (KEPT, ["Which Nine?", "Mine"])
    assert (file.read_text(), again.view["file"]) == (NINES, "nines.sol")
    assert again.view["whereabouts"].endswith("with your saved games, not in nines.sol.")
    again.does("save-in-file")
    assert sw.dumps(sw.load(file)) == sw.dumps(again.replay.game)
    assert (again.view["file"], sql("SELECT * FROM edits")) == ("", [])
    last = Student(file).does("remove", at=3)
    assert last.listed() == Student(file).listed() == "A♣→up 9♣→10♦"


def test_a_changed_file_and_the_notes_are_both_kept(file):
    student = annotated(file).writes("First try", at=1).writes("Second try", at=1)
    file.write_text(NINES.replace("Which Nine?", "Theirs").replace("9c-Td", "d {New}"))
    expected = ["Theirs\n\nSecond try", "New", "Mine"]
    assert Student(file).comments() == expected
    student.does("save-in-file")  # it was opened before the change
    assert Student(sw.load(file)).comments() == expected
    assert Student(file).listed() == "A♣→up (9♣→10♦) (9♠→10♦ draw) draw"


def test_a_mark_alone_does_not_bring_back_a_comment_that_the_file_has_changed(file):
    Student(file).writes("Which Nine?", at=1, mark="!")
    file.write_text(NINES.replace("Which Nine?", "Theirs"))
    assert Student(file).comments() == ["Theirs"]


def test_a_file_replaced_by_its_download_has_each_note_once(file):
    student = annotated(file).writes("Better", at=2, mark="!")
    sw.save(student.replay.game, file)
    assert sw.dumps(Student(file).replay.game) == file.read_text(encoding="utf-8")


def test_notes_on_a_game_that_its_file_no_longer_holds_become_a_record(file, data_home):
    student = annotated(file)
    file.write_text(other := "Game: klondike-1\nDeal: 7\n\nd")
    assert "now holds another game" in student.tries("save-in-file")
    again = Student(file)
    (record,) = data_home.glob("notes-*.sol")
    assert (again.listed(), file.read_text()) == ("draw", other)
    assert str(record) in again.view["whereabouts"]
    assert "9c-Td! {Mine}" in record.read_text(encoding="utf-8")


def test_saving_in_a_file_that_is_damaged_or_gone(file):
    student = annotated(file)
    file.write_text("Game: chess")
    assert "chess" in student.tries("save-in-file")
    assert file.read_text() == "Game: chess"
    file.unlink()
    student.does("save-in-file")
    assert sw.load(file).comment == "Mine"


def test_two_files_with_one_game_have_their_own_notes(file):
    annotated(file)
    assert Student(Path(shutil.copy(file, file.with_stem("other")))).comments() == ["Which Nine?"]


@pytest.mark.parametrize(("first", "later"), [(NINES, NINES), (TITLED, f"{TITLED} d")])
def test_a_game_from_a_cell_gets_its_notes_back_once_and_is_not_in_the_history(first, later):
    annotated(sw.loads(first))
    game = sw.loads(later)
    Student(game)
    game.go_to(2)
    assert (game.comment, game.mark) == ("Mine", "!")
    game.annotate("From Python")
    assert Student(game).comments() == ["Which Nine?", "From Python"]
    assert Student(sw.Game(deal=42, moves="Ac-f d")).comments() == []
    assert (lines(), sw.statistics().rates) == ([], ())


def test_notes_on_a_game_in_the_history_leave_its_date_its_place_and_its_table_alone():
    on_the_table = played(deal=42, moves="Ac-f 9c-Td")
    played(deal=2)
    sql("UPDATE games SET updated = '2001-01-01T00:00:00+00:00'")
    before = sql("SELECT * FROM games")
    annotated(sw.history()[1])
    again = Student(sw.history()[1])
    assert (again.listed(), again.comments()) == (KEPT, ["Mine"])
    again.does("remove", at=3)
    assert sql("SELECT * FROM games") == before
    sw.Table(on_the_table).game.play("d")
    assert lines() == ["Ac-f 9c-Td d", "d"]
    assert Student(sw.history()[0]).listed() == "A♣→up 9♣→10♦ draw"


def test_an_opened_record_keeps_its_notes_without_joining_the_history():
    for comments in (["Which Nine?"], ["Which Nine?", "Mine"]):
        student = StudentAtTable(sw.Game(deal=1))
        student.asks("open", base64=b64encode(NINES.encode()).decode())
        assert student.comments() == comments
        student.writes("Mine", at=2).asks("deal", variant="klondike-1")
    assert lines() == []


def test_annotating_the_game_of_a_lessons_table_does_not_make_it_played():
    table = sw.Table(game := sw.loads(NINES), resume=True)
    annotated(game)
    assert (lines(), table.move_count) == ([], 2)


def test_notes_in_the_tables_review_outlast_undo_and_redo():
    student = StudentAtTable(game := played(deal=BLUNDER, moves="Jc-Qh")).reviews()
    assert student.frames[1]["comment"]["source"] == ""
    student.writes("Too quick", at=1, mark="?").writes("Too hasty", at=1, mark="?")
    student.keeps("Js-Qh", at=0).writes("Of course", at=student.at("J♠→Q♥"), mark="!")
    before = student.listed()
    for action in ("close-replay", "undo", "redo"):
        student.asks(action)
    student.reviews()
    assert student.listed() == before
    assert "was a mistake" in student.comments()[1]
    sources = [frame["comment"]["source"] for frame in student.frames if "comment" in frame]
    assert sources[1:3] == ["Too hasty", "Of course"]
    assert (game.comment, game.mark, sw.history()[0].comment) == ("Too hasty", "", "Too hasty")


def test_a_review_says_where_the_notes_on_moves_taken_back_are():
    student = StudentAtTable(game := played(deal=BLUNDER, moves="Jc-Qh")).reviews()
    assert student.writes("Too hasty", at=1).view["whereabouts"] == ""
    student.asks("undo")
    game.play("Js-Qh")
    assert student.reviews().view["whereabouts"].endswith("in its Replay, under Games.")
    assert student.replays().comments() == ["Too hasty"]


def test_a_retry_along_the_reviews_own_line_is_kept_in_the_game():
    student = StudentAtTable(played(deal=BLUNDER, moves="Jc-Qh")).reviews()
    assert student.listed().startswith("(J♠→Q♥")
    student.does("retry", at=0).plays("Js-Qh").does("return")
    assert student.replays().listed() == "(J♠→Q♥) J♣→Q♥"


def test_notes_in_the_review_of_a_file_are_the_files(file):
    reviewing(file).writes("Mine", at=2).keeps("d d d", at=2)
    assert Student(file).listed() == "A♣→up 9♣→10♦ (draw draw draw)"
    assert "Mine" in [comment[:4] for comment in reviewing(file).comments()]


def test_notes_wait_while_the_database_cannot_be_written(file, monkeypatch):
    def fail(*_):
        raise StoreError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(Database, "write", fail)
        assert "not being saved: the disk is full" in annotated(file).view["whereabouts"]
    assert (Student(file).listed(), saved_games().fault) == (KEPT, "")


@pytest.mark.parametrize("damage", ["moves = 'Ks-f'", "moves = x'00'", "mark = 'x'"])
def test_a_damaged_note_spoils_no_other(file, damage):
    annotated(file)
    sql(f"UPDATE edits SET {damage} WHERE comment = 'Mine'")
    assert Student(file).listed() == KEPT
