"""Vegas at a table, in the statistics and in a review."""

import pytest

import solitaire_widget as sw
from solitaire_widget.views.words import signed
from tests.controllers.maker import Maker
from tests.puzzles.records import LESSONS
from tests.soak import sized
from tests.support import (
    VEGAS,
    eager_game,
)


def test_the_table_shows_the_passes_and_the_score():
    table = Maker(sw.Game("vegas-3", 1, moves="d*8 r d*8 r d*8"))
    assert (table.view["passes"], table.view["score"]) == ("3 of 3", "−52")
    assert table.view["piles"][0]["spent"]
    table = Maker(sw.Game(deal=42, moves="Ac-f"))
    assert (table.view["passes"], table.view["score"]) == ("1", "")
    table.do("option", name="_scoring", choice="Standard")
    assert table.view["score"] == "15"


def test_statistics_give_the_mean_score_at_vegas():
    scores = []
    for number in range(1, 5):
        ended = eager_game("vegas-3", number)
        Maker(sw.Game("vegas-3", number)).table.game.play(ended.history)
        scores.append(ended.score)
    Maker(variant="vegas-3").do("deal", variant="vegas-3")
    assert Maker().do("history", first=0)["entries"][0]["result"].endswith(signed(scores[-1]))
    figures = sw.statistics()
    mine, *_, coach, expert = (row for row in figures.scores if row.variant == "vegas-3")
    assert (mine.player, mine.games, mine.mean) == ("all", 4, sum(scores) / 4)
    assert -52 <= mine.low < mine.mean < mine.high
    assert 0 < coach.mean < expert.low
    assert "Mean score" in repr(figures)


@pytest.mark.parametrize("variant", VEGAS)
@pytest.mark.parametrize("player", ["guide", "random"])
@sized("count", 1, 40)
def test_a_vegas_review_opens_and_never_counts_more_than_the_pack(variant, player, count):
    deals = range(5041, 5041 + count)
    race = sw.simulate(variant, {player: getattr(sw.strategies, player)}, deals)
    for game in (race.game(player, deal) for deal in deals):
        report = sw.review(game)
        assert report._repr_mimebundle_()
        assert 0 <= min(report.chances) <= max(report.chances) <= 1, repr(game)
        assert report.chances[0] + report.luck - report.given_up == pytest.approx(
            report.chances[-1]
        )
        if game.outcome != "playing":
            assert 5 * 52 * report.chances[-1] - 52 == pytest.approx(game.score), repr(game)


def test_vegas_is_analysed_and_reviewed_in_cards():
    game = sw.load(LESSONS / "puzzles/take-what-fits/02.sol")
    assert str(sw.analyse(game)).startswith("From here the expert ends with")
    game.play("d")
    report = sw.review(game)
    assert "instead of drawing past the Q♦, move the Q♦ onto the K♣" in report.headline
    assert "point" not in str(report)
    assert "%" not in str(report)
    assert report.chances[0] + report.luck - report.given_up == pytest.approx(report.chances[-1])
