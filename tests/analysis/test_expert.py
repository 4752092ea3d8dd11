"""The expert and its chances: fair, repeatable, and better than not thinking."""

from itertools import count, islice, pairwise

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis import chances
from solitaire_widget.analysis.chances import best_plans, follow, weigh_moves
from solitaire_widget.analysis.estimator import Estimator, Worth
from solitaire_widget.analysis.klondike.search import sampler
from solitaire_widget.analysis.klondike.search.features import FEATURES
from solitaire_widget.analysis.klondike.search.sampler import network_file
from solitaire_widget.analysis.search.network import ROW, stored_network
from solitaire_widget.engine.moves import DRAW, read_moves
from solitaire_widget.engine.position import can_be_reversed, shows_a_card, turnings
from solitaire_widget.scheduler import complete
from tests.soak import sampled, sized
from tests.support import ALL_VARIANTS, UNLIMITED, VEGAS, wander, with_unseen_shuffled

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
        for _ in range(number * 6):
            game.play(expert(game.position) or ())
        yield game


def followed(game):
    positions = [node.position for node in game.tree.cursor.path()]
    first, changes = complete(follow(positions, game.history))
    return first, list(zip(positions, game.history, changes, strict=False))


@every_variant
@sized("deals", (2, 5), range(1, 40))
def test_shuffling_the_unseen_cards_changes_no_answer(variant, deals):
    for seed, game in enumerate(games_under_way(variant, deals)):
        other = sw.Game(variant, with_unseen_shuffled(game, seed), moves=game.history)
        assert sw.analyse(other) == sw.analyse(game)
        assert expert(other) == expert(game)
        moves = game.position.moves[-2:]
        weighed = (complete(weigh_moves(each.position, moves)) for each in (game, other))
        assert next(weighed) == next(weighed)


@every_variant
@sized("deals", (1, 4), range(1, 40))
def test_the_expert_plays_the_first_plan_and_each_ends_at_its_first_new_card(variant, deals):
    for game in games_under_way(variant, deals):
        plans = complete(best_plans(game.position))
        assert (expert(game) or []) == [move for plan in plans[:1] for move in plan.moves]
        assert all(one.chance >= other.chance for one, other in pairwise(plans))
        for plan in (plan for plan in plans if plan.margin):
            position = game.position
            for move in plan.moves[:-1]:
                assert not shows_a_card(position, move), repr(game)
                position = position.after(move)
            assert plan.moves[-1] in position.moves


@pytest.mark.parametrize("variant", sampled(UNLIMITED, 2))
def test_it_wins_deals_that_a_random_player_loses_and_stops_only_when_lost(variant):
    by_chance = (played_out(sw.Game(variant, n), sw.strategies.random) for n in count(1))
    lost = islice((game.deal for game in by_chance if game.outcome != "won"), 4)
    games = [played_out(sw.Game(variant, deal), expert) for deal in lost]
    assert sum(game.outcome == "won" for game in games) >= 2
    for game in games:
        assert game.outcome == "won" or sw.solve(game).verdict == "unwinnable", repr(game)


@pytest.mark.parametrize(
    ("deal", "moves", "turning"),
    [
        (409, "d*2 Ad-f 2d-f d*6 r d*2 Ks-1 d 8s-9h", "7d-8s"),
        (
            3001002,
            (
                "Ah-f 5s-6d 3c-4d As-f 4d-5s 7h-8s 6d-7s 5d-6s 6s-7h 7s-8d d*8 r d*5 Ac-f 2s-f "
                "d*3 r d*5 2h-f 3h-f Qs-Kd Kd-1"
            ),
            "2c-f",
        ),
    ],
)
def test_a_card_turned_first_is_worth_what_the_cards_under_it_are_worth(deal, moves, turning):
    position = sw.Game("klondike-3", deal, moves=moves).position
    (move,) = (move for move in position.moves if str(move) == turning)
    games = [position.sample(seed) for seed in range(12)]
    for game in games:
        game.play(move)
    after = sum(sw.analyse(game).chance for game in games) / len(games)
    assert complete(Estimator().after(position, move)).chance == pytest.approx(after, abs=0.08)


def test_a_plan_of_one_move_is_forgiven_most_of_a_small_gap_and_little_of_a_large_one():
    def cost(moves, chance):
        return 0.6 - Worth(moves, chance, doubt=0.02).behind(Worth((), 0.6)).chance

    costs = [cost([DRAW], chance) for chance in (0.7, 0.59, 0.2, 0)]
    assert costs == pytest.approx([-0.1, 0.003, 0.381, 0.6], abs=0.001)
    assert cost([DRAW, DRAW], 0.59) == pytest.approx(0.01)


def test_a_fall_that_is_made_good_before_a_new_card_costs_nothing():
    levels = 0.5, 0.25, 0.75, 0.375, 0.375
    steps = [chances.Change(one, other, other, True, ("d",)) for one, other in pairwise(levels)]
    found = chances._only_falling(steps)
    assert [each.cost for each in found] == [0, 0, 0.125, 0]
    assert not any(each.clear for each in found)  # most of the last fall only undid a rise


def test_a_plan_may_send_a_stock_card_up_and_fetch_it_down_again(monkeypatch):
    monkeypatch.setitem(sampler.THOROUGH, 1, sampler.THOROUGH[3])
    game = sw.Game("klondike-1", 78, moves="d*11 Ad-f d Ac-f d*3 2c-f d*5 As-f d 2d-f d*3")
    plans = sampler.KlondikeSampler(game.position)
    lines = [plans.line(plan) for plan in plans.plans]
    assert any([str(move) for move in line].count("4d-f") > 1 for line in lines)
    for line in lines:
        assert shows_a_card(game.position.after(line[:-1]), line[-1])


@every_variant
@sized("deals", (6,), range(1, 30))
def test_only_a_new_card_is_luck_and_a_harmless_move_is_free(variant, deals):
    for number in deals:
        game = played_out(sw.Game(variant, number), sw.strategies.guide)
        chance, steps = followed(game)
        for position, move, change in steps:
            assert change.before == chance
            assert 0 <= change.chosen <= change.before
            assert change.luck == 0 or shows_a_card(position, move)
            if can_be_reversed(position, move) or move == position.rules.safe_move(position):
                assert not change.better, (game, move)
            chance = change.after
        if variant not in VEGAS:
            assert chance == (game.outcome == "won")
        elif game.outcome != "playing":
            assert 5 * 52 * chance - 52 == pytest.approx(game.score)


@pytest.mark.parametrize("variant", ["klondike-1", "klondike-3"])
def test_turning_a_card_outweighs_blocking_it_before_and_after_a_look_at_the_stock(variant):
    game = sw.Game(variant, f"{TWO_SEVENS}; Stock: ...")
    good, bad = read_moves("7s-8h 7c-8h")
    *_, (_, stock_seen) = turnings(game.position, game.deal.cards)
    for position in (game.position, stock_seen):
        weighed = complete(weigh_moves(position, [good, bad]))
        assert weighed[good].chance > weighed[bad].chance + 0.03
        assert not weighed[bad].tied


def test_at_draw_1_a_card_is_turned_before_safe_cards_are_fetched():
    game = sw.Game("klondike-1", f"{TWO_SEVENS}; Stock: Ah 2h ...")
    game.play([DRAW] * 24)
    assert any(plan.moves == (*read_moves("7s-8h"),) for plan in sw.analyse(game).plans)


def test_more_effort_narrows_the_margin():
    position = sw.Game("beehive", 1).position
    rough, fine = (complete(best_plans(position, effort))[0] for effort in (1, 8))
    assert 0 < fine.margin < rough.margin
    assert abs(fine.chance - rough.chance) < 2 * rough.margin


def test_a_winning_move_is_certain_and_a_dead_end_hopeless():
    last = sw.Game("klondike-1", "Foundations: Qc Kd Kh Ks; 1: Kc").position
    (home,) = read_moves("Kc-f")
    assert complete(weigh_moves(last, [home])) == {home: ((home,), 1, 0, True)}
    stuck = played_out(sw.Game("beehive", 19), sw.strategies.take_every_match).position
    assert [each.chance for each in complete(weigh_moves(stuck, stuck.moves)).values()] == [0]
    assert expert(stuck) is None


def test_a_set_up_with_nearly_every_card_in_the_stock():
    game = sw.Game("klondike-3", "1: x | Ah; 2: x*2 | Kd; Stock: ...")
    assert played_out(game, expert).outcome == "won"


@pytest.mark.parametrize("draw", [1, 3])
def test_a_network_has_a_row_for_each_feature(draw):
    """Compiled code would read beyond a shorter one, and say nothing."""
    assert len(stored_network(network_file(draw)).rows) == FEATURES * ROW
