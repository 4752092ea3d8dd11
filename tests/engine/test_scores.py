"""Standard scoring, and Vegas."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from tests.support import VEGAS, refusal, won_game

SCORED = ("klondike-1", "klondike-3", *VEGAS)
TABLE = "Foundations: 5h; Waste: 9c Ac 7d; 1: 8s; 2: x | 7h; 3: 8c; 4: 6s; 5: 6h; Stock: ..."


@pytest.mark.parametrize(
    ("moves", "score"),
    [
        ("", 0),
        ("7d-8s", 5),
        ("7d-8s Ac-f", 15),
        ("7h-8s", 5),
        ("6h-f", 10),
        ("6h-f 7h-f", 25),
        ("6s-7h", 0),
        ("7d-8s Ac-f 7h-8c 5h-6s", 5),
        ("5h-6s", 0),
        ("5h-6s 5h-f", 0),
        ("5h-6s 5h-f 6h-f", 5),
    ],
)
def test_standard_points(moves, score):
    assert sw.Game("klondike-1", TABLE, moves=moves).score == score


@pytest.mark.parametrize(
    ("variant", "scores"),
    [("klondike-1", [20, 0, 0, 0, 0]), ("klondike-3", [120, 120, 120, 100, 80])],
)
def test_what_turning_the_waste_over_costs(variant, scores):
    ups = [rank + suit for rank in "A23" for suit in "cdhs"]
    game = sw.Game(variant, f"Waste: Kc {' '.join(ups[::-1])}; 1: ... | Kd")
    game.play([f"{card}-f" for card in ups])
    found = []
    for _ in scores:
        game.play("r d")
        found.append(game.score)
    assert found == scores


@pytest.mark.parametrize("variant", SCORED)
@given(seed=st.integers(0, 10**6))
def test_no_cycle_of_moves_or_undo_gains_points(variant, seed):
    dice, won = random.Random(seed), won_game(variant)
    game = sw.Game(variant, won.deal, moves=won.history[: seed % len(won.history)])
    scores = {game.position: game.score}
    for _ in range(80):
        if moves := game.position.moves:
            before = game.score
            game.play(dice.choice([move for move in moves if move.card] * 3 + [moves[-1]]))
            after = game.score
            assert after <= scores.get(game.position, after)
            scores[game.position] = after
            assert (game.undo(), game.score, game.redo(), game.score) == (True, before, True, after)
    assert sw.loads(sw.dumps(game)).score == game.score


@pytest.mark.parametrize("variant", VEGAS)
def test_vegas_is_klondike_with_another_score(variant):
    game = won_game(variant)
    same = sw.Game(f"klondike-{variant[-1]}", game.deal.number, moves=game.history)
    assert (same.outcome, game.score, sw.Game(variant, 1).score) == ("won", 208, -52)
    assert sw.Game(variant, TABLE, moves="6h-f").score == -22
    assert sw.Game("beehive", 1).score is None


@pytest.mark.parametrize(
    ("variant", "moves"), [("vegas-1", "d*24"), ("vegas-3", "d*8 r d*8 r d*8")]
)
def test_the_passes_run_out(variant, moves):
    assert "never turned over" in refusal(sw.Game(variant, 1, moves=moves), "r")


def test_a_set_up_says_which_pass_it_is_in():
    position = sw.Game("vegas-3", 1, moves="d*8 r d*8 r d").position
    game = position.sample(1)
    assert (str(game.deal)[-7:], game.tree.cursor.passes) == ("Pass: 3", 3)
    assert (
        sw.loads(sw.dumps(game)).position == position == sw.Game("vegas-3", str(game.deal)).position
    )
    assert sw.loads("Game: vegas\nDraw: 3\npass: 2 of 3\nStock: ...").position.redeals == 1
    with pytest.raises(sw.RecordError, match=r"Line 3.*1, 2 or 3, not '4'"):
        sw.loads("Game: vegas-3\nStock: ...\nPass: 4")


def test_in_klondike_a_header_named_pass_is_still_the_writers_own():
    assert sw.loads("Game: klondike-3\nPass: 2\nStock: ...").headers == {"Pass": "2"}
