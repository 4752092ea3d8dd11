"""Winning lines are for people."""

from functools import cache
from itertools import combinations

import pytest

import solitaire_widget as sw
from tests.analysis.positions import small_position
from tests.analysis.support import quick_games, wins
from tests.support import ALL_VARIANTS, wander

every_variant = pytest.mark.parametrize("variant", ALL_VARIANTS)


@cache
def solved(variant):
    """Fresh deals, games under way and cramped endings, each with its line."""
    fresh = quick_games(variant, "winnable", 10)
    games = [*fresh[:5], *(wander(game, 20, 1) for game in fresh[5:])]
    games += [small_position(variant, seed)[0] for seed in range(20)]
    lines = [(game, sw.solve(game, None, 100_000).moves) for game in games]
    assert sum(bool(moves) for _, moves in lines) >= 12
    return [(game, moves) for game, moves in lines if moves]


def positions_along(game, moves):
    positions = [game.position]
    for move in moves:
        positions.append(game.tree.after(positions[-1], move)[1])
    return positions


def needless(game, moves, cuts):
    """Those of the cuts, each some moves' indices, without which the line still wins."""
    tree, positions = game.tree, positions_along(game, moves)

    def still_wins(cut):
        position = positions[cut[0]]
        try:
            for index in range(cut[0], len(moves)):
                if index not in cut:
                    _, position = tree.after(position, moves[index])
        except sw.MoveError:
            return False
        return position.outcome == "won"

    return [[f"{index + 1}. {moves[index]}" for index in cut] for cut in cuts if still_wins(cut)]


def idle_card_moves(game, moves):
    """One move of a card, or a move and that card's next."""
    cuts = []
    for index, move in enumerate(moves):
        if move.card:
            later = (at for at in range(index + 1, len(moves)) if moves[at].card == move.card)
            cuts += [(index,), *[(index, at) for at in later][:1]]
    return needless(game, moves, cuts)


def idle_turns(game, moves):
    """Any stretch of turns of the stock."""
    stretches = (range(*ends) for ends in combinations(range(len(moves) + 1), 2))
    return needless(game, moves, (s for s in stretches if not any(moves[at].card for at in s)))


@every_variant
def test_a_line_wins_and_never_comes_back_to_a_position(variant):
    for game, moves in solved(variant):
        assert wins(game, moves)
        assert wins(game, " ".join(map(str, moves)).split())
        assert len(set(positions_along(game, moves))) == len(moves) + 1, repr(game)


@every_variant
def test_no_move_is_made_or_undone_for_nothing(variant):
    for game, moves in solved(variant):
        assert idle_card_moves(game, moves) == [], repr(game)


@every_variant
def test_the_stock_is_never_turned_for_nothing(variant):
    for game, moves in solved(variant):
        assert idle_turns(game, moves) == [], repr(game)


def test_the_checks_notice_a_wandering_line():
    game = sw.Game("klondike-1", "Foundations: Qc Kd Qh Ks; 1: Kc; Stock: Kh")
    moves = sw.Game(game.variant, game.deal, moves="Qh-Kc d r d Qh-f Kc-f Kh-f").history
    assert idle_card_moves(game, moves) == [["1. Qh-Kc", "5. Qh-f"]]
    assert ["2. d", "3. r"] in idle_turns(game, moves)
