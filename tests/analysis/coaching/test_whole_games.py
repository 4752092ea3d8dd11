"""What must hold in every position: the guide's own, and those a careless player reaches."""

import pickle
import random
import re
from functools import cache
from typing import get_args

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.claims import Kind
from solitaire_widget.analysis.coach import mistake_in
from solitaire_widget.controllers import stock_viewer
from solitaire_widget.engine.cards import UNSEEN, symbol
from solitaire_widget.engine.moves import read_moves
from solitaire_widget.engine.position import Stock
from solitaire_widget.records.comments import TIPS
from tests.support import ALL_VARIANTS, VEGAS, positions, wander, with_unseen_shuffled

from . import checks

KLONDIKES = ("klondike-1", "klondike-3")
MISTAKES = sw.strategies.mistakes
NOT_ABOUT_A_MOVE = {"use-undo", "some-deals-lose"}
PLANNERS_OWN = {"make-a-plan", "keep-keys", "count-out"}


def play_out(game, strategy):
    for _ in range(checks.LONGEST_GAME):
        moves = strategy(game.position)
        if moves is None:
            return game
        game.play(moves)
    raise AssertionError(f"{strategy} does not end on {game!r}")


def careless_game(variant, number):
    """Some hints and then some random moves, three times over."""
    game, chance = sw.Game(variant, number), random.Random(number)
    for _ in range(3):
        for _ in zip(range(chance.randrange(40)), checks.hints(game), strict=False):
            pass
        wander(game, chance.randrange(12), number)
    return game


@cache
def hinted(variant):
    games = [sw.Game(variant, number) for number in range(1, 11)]
    games += [careless_game(variant, number) for number in range(11, 41)]
    return games, [step for game in games for step in checks.hints(game)]


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_each_reason_is_true_of_its_position(variant):
    for position, advice in hinted(variant)[1]:
        assert checks.false_claims(position, advice) == [], (position, advice)
        assert advice.move in position.moves
        assert advice.move == read_moves(sw.strategies.guide(position))[0]
        assert not re.search("[♣♦♥♠]", advice.look)
        assert all(position.pile(name) is not None for name in advice.piles)
        if card := advice.move.card:
            assert symbol(card) in advice.reason
            assert card in position.pile(advice.piles[0])


def test_every_tip_about_a_move_is_given():
    given = {advice.tip for variant in ALL_VARIANTS for _, advice in hinted(variant)[1]}
    assert given == set(TIPS) - set(MISTAKES) - NOT_ABOUT_A_MOVE - PLANNERS_OWN


def test_every_kind_of_claim_has_a_check_and_false_ones_are_caught():
    assert set(checks.TRUTH) == set(get_args(Kind))
    start, *_, end = positions(sw.Game(deal=42, moves="Ac-f 9c-Td"))
    assert checks.false_claims(end, sw.advise(start))


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_advice_runs_out_only_when_the_game_is_won_or_cannot_be(variant):
    lost = [game for game in hinted(variant)[0] if game.outcome != "won"]
    assert lost
    assert {sw.solve(game, seconds=None, states=10**6).verdict for game in lost} == {"unwinnable"}


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_the_guide_plays_the_game_that_the_hints_do(variant):
    for game in hinted(variant)[0][:10]:
        assert play_out(sw.Game(variant, game.deal), sw.strategies.guide).history == game.history


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_the_checks_for_the_benchmark_pass(variant):
    assert checks.hints_end(variant, 50)
    assert checks.false_claims_in_game(variant, 50) == []


def strategies_for(variant):
    others = [sw.strategies.take_every_match] if variant == "beehive" else MISTAKES.values()
    others = [] if variant in VEGAS else others
    return [sw.strategies.guide, sw.strategies.planner, sw.strategies.random, *others]


def answers(position):
    return (
        sw.advise(position),
        stock_viewer.for_page(position),
        [strategy(position) for strategy in strategies_for(position.variant)],
        [mistake_in(position, move) for move in position.moves],
    )


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_unseen_cards_and_their_slots_change_no_answer(variant):
    for number in range(30):
        whole = hinted(variant)[0][number]
        game = sw.Game(variant, whole.deal, moves=whole.history[: 2 * number])
        twin = sw.Game(variant, with_unseen_shuffled(game, number), moves=game.history)
        slots = iter(random.Random(number).sample(UNSEEN, len(UNSEEN)))
        piles = (tuple(c if c.seen else next(slots) for c in p) for p in game.position.piles)
        relabelled = sw.Position(game.position.rules, tuple(piles), game.position.redeals)
        assert answers(game.position) == answers(twin.position) == answers(relabelled)


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_every_strategy_ends_and_plays_the_same_after_pickling(variant):
    for strategy in strategies_for(variant):
        copy = pickle.loads(pickle.dumps(strategy))
        for number in range(1, 6):
            first, second = (play_out(sw.Game(variant, number), s) for s in (strategy, copy))
            assert first.history == second.history != ()


@pytest.mark.parametrize("variant", KLONDIKES)
@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_habit_is_caught_with_a_true_reason(variant, mistake):
    caught = set()
    for number in range(1, 9):
        game = play_out(sw.Game(variant, number), MISTAKES[mistake])
        for position, move in zip(positions(game), game.history, strict=False):
            if slip := mistake_in(position, move):
                assert checks.false_claims(position, slip) == [], (position, slip)
                assert slip.better in position.moves
                assert mistake_in(position, slip.better) is None
                caught.add(slip.mistake)
    assert mistake in caught


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_any_move_can_be_judged_and_the_guides_is_never_a_mistake(variant):
    for position, advice in hinted(variant)[1][::7]:
        for move in position.moves:
            if slip := mistake_in(position, move):
                assert move != advice.move
                assert checks.false_claims(position, slip) == [], (position, slip)


@pytest.mark.parametrize("variant", ["klondike-3", "beehive"])
def test_the_stock_view_matches_turning_the_stock(variant):
    for position, _ in hinted(variant)[1][::11]:
        if not position.pile("waste") or not all(map(position.pile, "123456")):
            continue
        stock, played = Stock.of(position), checks.without(position, checks.top(position))
        for draws, passing in [
            (stock.draws(), checks.rest_of_pass(position)),
            (stock.draws(next_pass=True), checks.next_pass(position)),
            (stock.without(stock.turned - 1).draws(next_pass=True), checks.next_pass(played)),
        ]:
            assert [group[-1] for group in draws] == [*map(checks.top, passing)]
        assert set(stock.reachable_cards()) == set(checks.reachable(position))
