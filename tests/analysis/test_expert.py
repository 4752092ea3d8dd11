"""The expert and `weigh`: fair, repeatable, and better than not thinking."""

from statistics import fmean

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.expert import opinion, weigh
from solitaire_widget.engine.moves import DRAW, read_moves
from solitaire_widget.engine.position import shows_a_card
from solitaire_widget.scheduler import complete
from tests.soak import sampled, sized
from tests.support import ALL_VARIANTS, wander, with_unseen_shuffled

expert = sw.strategies.expert
every_variant = pytest.mark.parametrize("variant", ALL_VARIANTS)
TWO_SEVENS = "1: 7c; 2: x | 8h; 3: x*2 | Qd; 4: x*3 | 4s; 5: x*4 | Jd; 6: x*5 | 4c; 7: x*6 | 7s"


def played_out(game, strategy):
    for _ in range(500):
        if not (moves := strategy(game.position)):
            return game
        game.play(moves)
    raise AssertionError(f"No end: {game!r}")


def games_under_way(variant, deals=range(1, 7)):
    """Some reached at random, and so mid-pass, and some by the expert itself."""
    for number in deals:
        yield wander(sw.Game(variant, number), number * 9, number)
        game = sw.Game(variant, number)
        for _ in range(number):
            game.play(expert(game.position) or ())
        yield game


@every_variant
@sized("deals", (2, 5), range(1, 7))
def test_shuffling_the_unseen_cards_changes_no_answer(variant, deals):
    for seed, game in enumerate(games_under_way(variant, deals)):
        other = sw.Game(variant, with_unseen_shuffled(game, seed), moves=game.history)
        assert other.deal != game.deal
        assert expert(other.position) == expert(game.position)
        assert complete(opinion(other.position)) == complete(opinion(game.position))
        moves = game.position.moves
        assert complete(weigh(other.position, moves[-2:], [0])) == complete(
            weigh(game.position, moves[-2:], [0])
        )


@every_variant
def test_only_the_last_card_move_of_a_line_can_show_a_card(variant):
    for game in games_under_way(variant):
        for move in (expert(game.position) or ())[:-1]:
            assert move.card is None or not shows_a_card(game.position, move), repr(game)
            game.play(move)


@pytest.mark.parametrize("variant", sampled(ALL_VARIANTS, 2))
def test_it_wins_deals_that_a_random_player_loses_and_stops_only_when_lost(variant):
    games = [played_out(sw.Game(variant, number), expert) for number in range(1, 9)]
    chance = [played_out(sw.Game(variant, n), sw.strategies.random) for n in range(1, 9)]
    wins, lucky = (sum(game.outcome == "won" for game in each) for each in (games, chance))
    assert wins >= max(3, lucky + 1)
    for game in games:
        assert game.outcome == "won" or sw.solve(game).verdict == "unwinnable", repr(game)


@pytest.mark.parametrize("variant", ["klondike-1", "klondike-3"])
def test_turning_a_card_outweighs_blocking_it(variant):
    position = sw.Game(variant, f"{TWO_SEVENS}; Stock: ...").position
    good, bad = read_moves("7s-8h 7c-8h")
    worth = complete(weigh(position, [good, bad], range(12)))
    assert fmean(worth[good]) > fmean(worth[bad]) + 0.03
    assert len(set(worth[good])) > 6, "The batches are not independent"
    assert complete(opinion(position)) in ([good], [DRAW])


def test_a_winning_move_scores_1_and_a_dead_end_0():
    last = sw.Game("klondike-1", "Foundations: Qc Kd Kh Ks; 1: Kc").position
    (home,) = read_moves("Kc-f")
    assert complete(weigh(last, [home], [0, 1])) == {home: [1, 1]}
    stuck = next(
        game
        for number in range(1, 50)
        if (game := played_out(sw.Game("beehive", number), sw.strategies.guide)).outcome == "stuck"
    )
    assert complete(weigh(stuck.position, stuck.position.moves, [0])) == {
        stuck.position.moves[0]: [0]
    }
    assert expert(stuck) is None


def test_a_set_up_with_nearly_every_card_in_the_stock():
    game = sw.Game("klondike-3", "1: x | Ah; 2: x*2 | Kd; Stock: ...")
    assert played_out(game, expert).outcome == "won"
