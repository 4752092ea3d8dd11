"""What a strategy can ask of a position and its moves."""

import copy
import pickle

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.position import awaits_a_card
from tests.engine.test_contract import some_game
from tests.support import ALL_VARIANTS, piles, positions, with_unseen_shuffled, won_game

each_variant = pytest.mark.parametrize("variant", ALL_VARIANTS)


def seen(position):
    return {card for pile in piles(position).values() for card in pile if card.seen}


def some_games(variant):
    return [some_game(variant, number, 7 * number) for number in range(1, 13)]


@each_variant
def test_a_move_knows_its_source_and_whether_it_turns_a_card(variant):
    turned = set()
    for game in some_games(variant):
        before = game.position
        for move in before.moves:
            game.play(str(move))
            assert move.card in before.pile(move.source) if move.card else move.source == "stock"
            assert move.turns_card is bool(move.card and seen(game.position) - seen(before))
            played = game.history[-1]
            assert (played.source, played.turns_card) == (move.source, move.turns_card)
            turned.add(move.turns_card)
            game.undo()
    assert turned == {True, False}


def test_a_move_is_still_only_its_card_and_where_it_goes():
    offered = sw.Game(deal=42).position.moves[3]
    made = sw.Move(offered.card, "f")
    assert (offered.source, offered.turns_card) == ("5", True)
    assert (made.source, made.turns_card) == (None, None)
    assert {offered} == {made}
    assert pickle.loads(pickle.dumps(offered)).source == "5"


@each_variant
def test_after_shows_no_new_card_and_offers_only_moves_that_are_sure_to_be_legal(variant):
    for game in some_games(variant):
        before = game.position
        for move in before.moves:
            after = before.after(move)
            game.play(move)
            assert seen(after) == seen(before)
            assert set(after.moves) <= set(game.position.moves)
            assert after.outcome == ("playing" if awaits_a_card(after) else game.outcome)
            assert (after == game.position) == (seen(game.position) == seen(before))
            assert after._repr_mimebundle_()["text/plain"] == str(after)
            game.undo()


def test_after_reads_text_and_refuses_as_play_does():
    position = sw.Game(deal=42).position
    assert position.after("Ac-f 9c-Td").pile(2)[-1].name == "9 of clubs"
    with pytest.raises(sw.MoveError, match="Ace"):
        position.after("8d-f")


@pytest.mark.parametrize("player", ["guide", "planner", "expert", "random"])
def test_a_player_says_why_it_cannot_play_on_from_an_unseen_card(player):
    with pytest.raises(ValueError, match=r"position\.sample"):
        getattr(sw.strategies, player)(sw.Game(deal=42).position.after("Ac-f"))


@each_variant
def test_a_sample_is_a_whole_game_at_the_position(variant):
    for position in [*positions(won_game(variant))][::-9]:
        game = position.sample(1)
        assert (game.position, game.history) == (position, ())
        assert copy.copy(game).position == position
        game.play(sw.strategies.guide(game) or ())
        assert sw.loads(sw.dumps(game)).history == game.history


@each_variant
def test_a_sample_depends_on_the_seed_and_not_on_the_real_cards(variant):
    game = sw.Game(variant, 5, moves="d d")
    twin = sw.Game(variant, with_unseen_shuffled(game, 1), moves=game.history)
    assert twin.deal != game.deal
    assert game.position.sample(3).deal == twin.position.sample(3).deal
    assert len({game.position.sample(seed).deal for seed in range(10)}) == 10


@each_variant
def test_a_sample_gives_a_face_to_what_after_turned(variant):
    for game in some_games(variant):
        for move in game.position.moves:
            after = game.position.after(move)
            sampled = after.sample(0).position
            assert not awaits_a_card(sampled)
            assert seen(after) <= seen(sampled)
    twice = sw.Game(variant, 1).position.after("d d")
    assert len(twice.sample(0).position.pile("waste")) == len(twice.pile("waste"))


def test_a_seed_is_a_whole_number():
    with pytest.raises(TypeError, match="whole number"):
        sw.Game().position.sample("one")
