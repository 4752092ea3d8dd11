"""A limit on passes, tried on a Klondike that has one."""

import pickle

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.klondike import Klondike
from solitaire_widget.engine.position import Stock
from solitaire_widget.engine.referee import stock_move
from solitaire_widget.engine.variants import VARIANTS
from tests.support import refusal

PASS = "d*8 r "


@pytest.fixture
def limited(monkeypatch):
    def game(passes, draw=3, deal=1, moves=""):
        rules = Klondike(draw, passes)
        rules.name = "limited"
        monkeypatch.setitem(VARIANTS, "limited", rules)
        return sw.Game("limited", deal, moves=moves)

    return game


@pytest.mark.parametrize(("passes", "positions"), [(None, 1), (3, 2)])
def test_passes_tell_positions_apart_only_under_a_limit(limited, passes, positions):
    game = limited(passes, moves=PASS)
    second = game.position
    game.play(PASS)
    assert len({second, game.position}) == len({repr(second), repr(game.position)}) == positions
    assert pickle.loads(pickle.dumps(second)) == second


def test_the_last_pass_ends_the_turning_until_it_is_undone(limited):
    game = limited(2, moves=f"{PASS} d*8")
    assert all(move.card for move in game.position.moves)
    with pytest.raises(sw.MoveError, match="never turned over after pass 2"):
        game.play("r")
    game.go_to(8)
    assert str(game.position.moves[-1]) == "r"


@pytest.mark.parametrize("draw", [1, 3])
@pytest.mark.parametrize("passes", [1, 2, 3])
def test_what_is_said_to_be_in_reach_is_what_turning_brings_up(limited, passes, draw):
    game = limited(passes, draw, "Waste: 2c 3c 4c 5c; Stock: | 6c 7c 8c 9c Tc; 1: ... | Kd")
    start, tops = game.position, [game.position.pile("waste")[-1]]
    while move := stock_move(game.position):
        game.play(move)
        tops += game.position.pile("waste")[-1:]
    assert Stock.of(start).reachable_cards() == [*dict.fromkeys(tops)]
    assert bool(Stock.of(start).draws(next_pass=True)) == (passes > 1)


@pytest.mark.parametrize(("passes", "outcome"), [(1, "stuck"), (2, "playing")])
def test_a_card_that_cannot_come_round_again_neither_saves_nor_finishes(limited, passes, outcome):
    columns = "1: Ks; 2: Qs; 3: Js; 4: Ts; 5: 9s; 6: 8s; 7: 7s"
    game = limited(passes, 1, f"Foundations: Kc Kd Kh As; {columns}; Waste: 2s 3s 4s 5s 6s")
    assert game.position.rules.can_finish(game.position) == (passes == 2)
    assert game.outcome == outcome


def test_a_sample_has_only_the_passes_that_are_left(limited):
    position = limited(2, moves=PASS).position
    assert position.sample(1).position == position
    assert "never turned over" in refusal(position.sample(1), PASS)
