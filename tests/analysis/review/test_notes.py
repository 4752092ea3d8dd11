"""The moves that a review remarks on, and the record that it makes."""

from itertools import islice

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.review.corrections import lesson
from solitaire_widget.analysis.review.judging import judge
from solitaire_widget.records.comments import cited
from solitaire_widget.scheduler import complete
from tests.analysis.review import games
from tests.analysis.review.games import after, lost_games
from tests.soak import sampled, sized
from tests.support import ALL_VARIANTS, wander, with_unseen_shuffled


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("seeds", [1], range(3))
def test_a_judgement_is_the_same_however_the_unseen_cards_lie(variant, seeds):
    for seed in seeds:
        game = wander(sw.Game(variant, seed + 1), 15 + 20 * seed, seed)
        twin = sw.Game(variant, with_unseen_shuffled(game, seed), moves=game.history)
        assert str(twin.deal) != str(game.deal)
        move = game.position.moves[0]
        assert complete(judge(twin.position, move)) == complete(judge(game.position, move))


@pytest.mark.parametrize("lost", [games.drawn_past_the_queen, games.beehive_blunder])
def test_a_mistake_is_explained_without_the_unseen_cards(lost):
    game = lost()
    before, move, note = after(game, -1), game.history[-1], sw.review(game).notes[-1]
    for seed in range(3):
        twin = sw.Game(game.variant, with_unseen_shuffled(before, seed), moves=before.history)
        assert complete(judge(twin.position, move)).better == note.better
        taught = complete(lesson(twin.position, move, note.better))
        assert taught.why in note.text
        twin.play(taught.line)


def test_a_mistake_that_went_unpunished():
    game = games.played("klondike-1", 5, sw.strategies.mistakes["first-legal-move"])
    report = sw.review(game)
    note = next(note for note in report.notes if str(note.move) == "Qs-Kd")
    assert (report.verdict, note.mark, note.tip) == ("won", "?", "reveal")
    assert "got away with it" in note.text


def test_a_habit_is_mentioned_once_with_its_count():
    game = sw.Game("klondike-1", 42, moves="d*3 9c-Td d*2")
    note = sw.review(game).notes[0]
    assert (note.number, note.mark, note.tip) == (1, "?!", "table-first")
    assert "2 times" in note.text  # as in the statistics, draws past one better move count once


def test_a_good_move_names_the_temptation():
    notes = sw.review(games.played("klondike-1", 20, sw.strategies.guide)).notes
    good = next(note for note in notes if note.kind == "good")
    assert (good.number, str(good.move), good.mark) == (69, "Qd-Kc", "!")
    assert "moving the Q♥ onto the K♣ is tempting" in good.text


@pytest.mark.parametrize("variant", sampled(["klondike-3", "klondike-1", "beehive"], 2))
@sized("count", 1, 2)
def test_the_annotated_game_is_an_ordinary_record(variant, count, tmp_path):
    for game in islice(lost_games(variant, 24), count):
        before = sw.dumps(game)
        report = sw.review(game)
        sw.save(report.game, tmp_path / "review.sol")
        saved = sw.load(tmp_path / "review.sol")
        assert sw.dumps(game) == before
        assert sw.dumps(saved) == sw.dumps(report.game) == sw.dumps(sw.review(saved).game)
        assert saved.history == game.history
        assert len(report.notes) <= 8
        for note in report.notes:
            saved.go_to(note.number)
            assert (saved.history[-1], saved.mark) == (note.move, note.mark)
            assert note.better is None or saved.alternatives == (note.better,)
            saved.go_to(note.number - 1)
            assert note.move in cited(saved.comment)
            assert note.tip is None or f"#{note.tip}" in saved.comment
        saved.go_to(0)
        assert saved.comment.startswith(report.headline)


def test_it_reviews_the_line_to_the_cursor_and_keeps_the_players_words():
    game = games.drawn_past_the_queen()
    game.annotate("Was this it?", name="doubt")
    game.headers["Title"] = "Tuesday"
    game.play("d d")
    game.undo()
    copy = sw.review(game).game
    assert (len(copy.history), copy.redo(), copy.headers["Title"]) == (20, False, "Tuesday")
    copy.go_to("doubt")
    assert copy.comment.startswith("Was this it?\n\nThis was a mistake")
    game.go_to(18)
    assert sw.review(game).verdict == "still winnable"
