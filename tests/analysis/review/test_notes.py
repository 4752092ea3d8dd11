"""The moves that a review remarks on, and the record that it makes."""

from itertools import islice

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.chances import Estimate
from solitaire_widget.analysis.review import decisions
from solitaire_widget.analysis.review.corrections import lesson
from solitaire_widget.analysis.review.judging import judge
from solitaire_widget.records.comments import cited
from solitaire_widget.scheduler import complete
from tests.analysis.review import games
from tests.analysis.review.games import BLUNDER, after, lost_games
from tests.soak import sampled, sized
from tests.support import ALL_VARIANTS, wander, with_unseen_shuffled
from tests.widgets.waiting import in_steps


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
    before, note = after(game, -1), sw.review(game).notes[-1]
    for seed in range(3):
        twin = sw.Game(game.variant, with_unseen_shuffled(before, seed), moves=before.history)
        taught = lesson(twin.position, (note.move,), note._line)
        assert taught.why in note.text
        assert taught.remedy in note.text
        twin.play(taught.line)


@pytest.fixture
def review_of(monkeypatch):
    """Of deal 42, in which either black Nine fits the 10♦, with made-up costs and no praise."""

    def review(moves, costs):
        games.made_up_costs(monkeypatch, 0.9, costs)
        monkeypatch.setattr(decisions, "MOST_GOOD", 0)
        return sw.review(sw.Game("klondike-1", 42, moves=moves))

    return review


def test_a_mistake_that_went_unpunished_has_its_cost_and_the_better_plan(review_of):
    report = review_of("Ac-f 9s-Td", {2: (0.12, True, "9c-Td")})
    (note,) = report.notes
    assert (report.verdict, note.mark, note.tip) == ("still winnable", "?", "deepest-column")
    assert "cost 12 points, though you got away with it" in note.text
    assert "It was better to move the 9♣ onto the 10♦ to turn a card in column 7" in note.text
    assert report.game.comment.count(report.account) == 1


def test_draws_past_one_move_are_one_decision_and_a_habit_has_its_count(review_of):
    costs = dict.fromkeys((1, 2, 3), (0.02, False, "9c-Td"))
    (note,) = review_of("d*3 9c-Td d*2", costs).notes
    assert (note.number, note.mark, note.cost) == (1, "?!", pytest.approx(0.06))
    assert "6 points over moves 1 to 3" in note.text
    assert "This habit came up 2 times." in note.text


def test_a_big_mistake_is_not_hidden_behind_a_small_one(review_of):
    report = review_of("d*3", {1: (0.01, False, "9c-Td"), 2: (0.3, True, "9c-Td")})
    assert (report.notes[-1].number, report.notes[-1].cost) == (2, pytest.approx(0.3))


def test_only_the_costliest_mistakes_are_listed(review_of):
    costs = {n: (0.05 + n / 1000, True, ("9c-Td", "9s-Td")[n % 2]) for n in range(1, 9)}
    assert [note.number for note in review_of("d*8", costs).notes] == [4, 5, 6, 7, 8]


def test_with_no_clear_mistake_it_says_where_the_most_went_or_that_nothing_did(review_of):
    (note,) = review_of("Ac-f 9c-Td", {1: (0.01, False, "d"), 2: (0.03, False, "d")}).notes
    assert (note.number, note.kind) == (2, "doubtful")
    assert "seems to have cost 3 points, and no decision cost more" in note.text
    flawless = review_of("Ac-f 9c-Td", {})
    assert (flawless.notes, "your choices cost nothing" in flawless.account) == ((), True)


def test_a_good_move_names_the_temptation(monkeypatch):
    def weigh_moves(_position, moves):
        chances = zip(moves, (0.6, 0.4), strict=True)
        return {move: Estimate((move,), chance, 0.01, chance > 0.5) for move, chance in chances}

    games.made_up_costs(monkeypatch, 0.6, {})
    monkeypatch.setattr(decisions, "weigh_moves", in_steps(weigh_moves))
    (note,) = sw.review(sw.Game("klondike-1", BLUNDER, moves="Js-Qh")).notes
    assert (note.mark, note.cost, note.better) == ("!", 0, None)
    assert "Moving the J♣ onto the Q♥ takes the place that the J♠ needs" in note.text
    assert "would have cost 20 points" in note.text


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
        assert len(report.chances) == len(game.history) + 1
        assert report.chances[0] + report.luck - report.given_up == pytest.approx(
            report.chances[-1], abs=1e-9
        )
        for note in report.notes:
            assert note.kind != "mistake" or report.changes[note.number - 1].cost >= 0.01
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
