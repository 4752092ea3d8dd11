"""The planner: its rules one by one, its hints in whole games, and the coach that follows it."""

import re
from functools import cache

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.coach import mistake_in, planned_advice
from solitaire_widget.controllers import coach
from solitaire_widget.controllers.options import PLAN_STOCK
from solitaire_widget.engine.cards import symbol
from solitaire_widget.engine.moves import read_moves, write_moves
from tests.soak import sized
from tests.support import AtTable, wander
from tests.widgets.waiting import in_steps

from . import checks
from .test_whole_games import KLONDIKES, PLANNERS_OWN, play_out

PLANNER = sw.strategies.planner


@pytest.mark.parametrize(
    ("stock", "plan"),
    [
        pytest.param("x*3 | Kd Kh 8h", "", id="it looks first"),
        pytest.param("| Kd Kh 8h", "8h-9c 7c-8h", id="a plan"),
        pytest.param("| Kd Kh 3s 8h Ks Kc", "3s-4d 8h-9c 7c-8h", id="a shift"),
        pytest.param("| Kd Kh 3s Ks Kc 8h Td Th As", "As-f", id="an Ace behind the keys"),
        pytest.param("| Kd Kh As Ks Kc 8h", "8h-9c 7c-8h", id="an Ace that is a key"),
        pytest.param("| Kd Kh 8d Ks Kc 3s Td Th 8h", "8h-9c 7c-8h", id="the later twin"),
        pytest.param("| Kd Kh 3c Ks Kc 3s Td Th Ts", "3s-4d", id="no plan"),
        pytest.param("| Kd Kh Ks", "", id="nothing"),
    ],
)
def test_what_it_takes_from_the_stock(stock, plan):
    unseen, _, cards = stock.partition("|")  # the cards are given in the order they are drawn
    stock = f"{unseen} | {' '.join(reversed(cards.split()))}"
    columns = "1: ... | 7c; 2: 9c; 3: 4d; 4: Qc; 5: Qd; 6: Qh; 7: Qs"
    moves = read_moves(PLANNER(sw.Game("klondike-3", f"{columns}; Stock: {stock}")) or ())
    assert write_moves(move for move in moves if move.card) == plan


@pytest.mark.parametrize(
    ("columns", "move"),
    [("1: x | 7c; 2: ... | 7s; 3: 8h", "7s-8h"), ("1: ... | 7c; 2: 8h; 3: As", "As-f")],
)
def test_the_table_comes_first(columns, move):
    assert str(PLANNER(sw.Game("klondike-3", f"{columns}; Stock: x*3"))) == move


@cache
def hinted(variant, count):
    """Games that follow the hints, some after a careless start, and each hint given."""
    games = [wander(sw.Game(variant, n), n % 3 * 25, n) for n in range(1, count + 1)]
    starts, steps = [game.history for game in games], []
    for game in games:
        while plan := planned_advice(game.position):
            for position, advice in plan.items():
                assert position == game.position
                steps.append((position, advice))
                game.play(advice.move)
    return games, starts, steps


@pytest.mark.parametrize("variant", KLONDIKES)
@sized("count", 5, 200)
def test_each_reason_is_true_and_names_its_card(variant, count):
    for position, advice in hinted(variant, count)[2][:: 1 if count > 5 else 3]:
        assert checks.false_claims(position, advice) == [], (position, advice)
        assert advice.move in position.moves
        assert not re.search("[♣♦♥♠]", advice.look)
        assert not advice.move.card or symbol(advice.move.card) in advice.reason


def test_its_own_tips_are_all_given():
    assert {advice.tip for _, advice in hinted("klondike-3", 5)[2]} >= PLANNERS_OWN


@pytest.mark.parametrize("variant", KLONDIKES)
@sized("count", 5, 200)
def test_it_plays_as_its_hints_do_and_gives_up_only_on_a_lost_game(variant, count):
    games, starts, _ = hinted(variant, count)
    for game, start in zip(games, starts, strict=True):
        assert play_out(sw.Game(variant, game.deal, moves=start), PLANNER).history == game.history
        if game.outcome != "won":
            assert sw.solve(game, seconds=None, states=10**6).verdict == "unwinnable"


@pytest.mark.soak
@pytest.mark.parametrize("variant", KLONDIKES)
def test_it_beats_the_guide(variant):
    race = sw.simulate(variant, {"planner": PLANNER, "guide": sw.strategies.guide}, 1000)
    assert race.rows[0]["difference_low"] > 0


def test_in_beehive_it_is_the_guide():
    game = sw.Game("beehive", 19)
    assert PLANNER(game) == sw.strategies.guide(game)
    assert planned_advice(game.position) == {game.position: sw.advise(game)}


def test_hints_see_a_plan_through_and_coach_mode_does_not_scold_it(monkeypatch):
    monkeypatch.setattr(coach, "is_overruled", in_steps(lambda *_: False))
    position, hint = next(
        (at, hint)
        for at, hint in hinted("klondike-3", 5)[2]
        if mistake_in(at, hint.move) and hint.move == planned_advice(at)[at].move
    )
    player = AtTable(position.sample(0))
    player.table.set("coach", True)
    player.table.set(PLAN_STOCK, True)
    for at, step in planned_advice(position).items():
        assert player.table.game.position == at
        for _ in range(3):
            player.gesture("hint")
        assert player.shown["_advice"]["text"].startswith(step.reason)
        player.gesture("move", text=str(step.move))
        assert not player.table.jobs.get("remark")
    assert coach.is_excused(player.table.tree, mistake_in(position, hint.move))


def test_the_coach_is_watched_playing_the_planners_game():
    game = sw.Game("klondike-3", 2)
    player = AtTable(game)
    player.table.set(PLAN_STOCK, True)
    player.gesture("watch")
    for _ in range(40):
        player.gesture("play-on")
    assert game.history == play_out(sw.Game("klondike-3", 2), PLANNER).history[:40]
    assert game.history != play_out(sw.Game("klondike-3", 2), sw.strategies.guide).history[:40]
