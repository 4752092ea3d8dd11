"""What every game in the registry must do. Each check takes a variant, a deal and a seed."""

import json
import pickle
import re
from unittest import mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.engine.cards import PACK
from solitaire_widget.views.picture import picture_svg
from tests.support import (
    ALL_VARIANTS,
    Page,
    piles,
    positions,
    unseen_cards,
    wander,
    with_unseen_shuffled,
    won_game,
)


def some_game(variant, deal, seed):
    """A few random moves or many, from the start or from somewhere on a winning line."""
    if seed % 3:
        return wander(sw.Game(variant, deal), seed % 60, seed)
    won = won_game(variant)
    start = sw.Game(variant, won.deal, moves=won.history[: deal % len(won.history)])
    return wander(start, seed % 10, seed)


def check_cards_are_conserved(variant, deal, seed):
    game = some_game(variant, deal, seed)
    for position in positions(game):
        cards = [card for pile in piles(position).values() for card in pile]
        assert len(cards) == 52
        assert {c if c.seen else game.deal.cards[c.slot] for c in cards} == set(PACK)


def accepted_moves(game):
    """The canonical name of whatever is accepted, out of every card with every target."""
    accepted = set()
    names = ["f", *(name for name in piles(game.position) if name.isdigit())]
    tries = [sw.Move(card, to) for card in PACK for to in (*PACK, *names, None)]
    for move in (*tries, "d", "r"):
        try:
            game.play(move)
        except sw.MoveError:
            continue
        accepted.add(game.history[-1])
        game.undo()
    return accepted


def check_a_move_is_accepted_exactly_when_listed(variant, deal, seed):
    game = some_game(variant, deal, seed)
    before = game.position
    assert len(set(before.moves)) == len(before.moves)
    assert accepted_moves(game) == set(before.moves)
    assert game.position == before


def check_notation_round_trips(variant, deal, seed):
    game = some_game(variant, deal, seed)
    assert sw.Game(variant, str(game.deal), moves=map(str, game.history)).history == game.history
    for move in game.position.moves:
        game.play(str(move))
        assert game.history[-1] == move
        game.undo()


def check_undo_and_redo_are_exact(variant, deal, seed):
    def state():
        return game.position, game.outcome, str(game), picture_svg(game.position)

    game = some_game(variant, deal, seed)
    for step in range(14):  # mostly the stock, to pass a short group and a turn-over
        if moves := game.position.moves:
            before = state()
            game.play(moves[seed % len(moves) if step == 0 else -1])
            after = state()
            assert game.undo()
            assert state() == before
            assert game.redo()
            assert state() == after


def check_a_position_holds_no_unseen_card(variant, deal, seed):
    game = some_game(variant, deal, seed)
    other = sw.Game(variant, with_unseen_shuffled(game, seed), moves=game.history)
    assert pickle.dumps(other.position) == pickle.dumps(game.position)
    assert (other.position.moves, other.outcome) == (game.position.moves, game.outcome)
    drawn = set()
    for position in positions(game):
        drawn.update(re.findall(r"\b[2-9TJQKA][cdhs]\b", str(position)))
    known = {str(card) for pile in piles(game.position).values() for card in pile if card.seen}
    assert known == drawn


def check_positions_are_values(variant, deal, seed):
    game = some_game(variant, deal, seed)
    position, text = game.position, repr(game.position)
    twin = sw.Game(variant, game.deal, moves=game.history).position
    copies = [twin, pickle.loads(pickle.dumps(position))]
    assert {position, *copies} == {position}
    assert all(copy is not position and copy.moves == position.moves for copy in copies)
    for name in ("moves", "outcome", "variant", "anything"):
        with pytest.raises(AttributeError):
            setattr(position, name, None)
    for move in position.moves[:1]:
        game.play(move)
        assert game.position != position
    assert repr(position) == text


def everything_sent(variant, line, moves, hidden):
    """All that reaches the browser in a game played through the page."""
    with mock.patch("solitaire_widget.engine.tree.monotonic", return_value=0):
        game = sw.Game(variant, line, moves=moves[:-15])
        page = Page(game)
        game.play(moves[-15:][:1])
        for move in moves[-15:][1:]:
            assert "refusal" not in page.play(move)
        for card in hidden[:6]:
            assert "refusal" in page.gesture("move", card=str(card))
            assert "refusal" in page.gesture("move", card=str(card), to="1")
        for action in ("undo", "redo", "restart"):
            page.gesture(action)
        page.post({"method": "request_state"})
        shown = [page.table._repr_mimebundle_(), game._repr_mimebundle_()]
        page.table.close()
    return re.sub(r"[0-9a-f]{32}", "model id", json.dumps([page.received, shown]))


def check_the_page_learns_nothing_of_unseen_cards(variant, deal, seed):
    game = some_game(variant, deal, seed)
    real, shuffled = (
        everything_sent(variant, line, game.history, unseen_cards(game))
        for line in (str(game.deal), with_unseen_shuffled(game, seed))
    )
    is_same = real == shuffled  # too long for pytest to compare quickly
    assert is_same


CHECKS = [
    check_cards_are_conserved,
    check_a_move_is_accepted_exactly_when_listed,
    check_notation_round_trips,
    check_undo_and_redo_are_exact,
    check_a_position_holds_no_unseen_card,
    check_positions_are_values,
    check_the_page_learns_nothing_of_unseen_cards,
]


@pytest.mark.parametrize("check", CHECKS)
@pytest.mark.parametrize("variant", ALL_VARIANTS)
@settings(max_examples=settings().max_examples // 5)
@given(chance=st.randoms(use_true_random=True))
def test_contract(variant, check, chance):
    check(variant, chance.randint(1, 10**6), chance.randrange(10**6))


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_a_won_game_accepts_what_it_lists_which_is_nothing(variant):
    game = won_game(variant)
    assert accepted_moves(game) == set(game.position.moves) == set()


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_the_record_of_what_is_sent_does_notice_a_card_that_turns_up(variant):
    start = sw.Game(variant, 1)
    lines = (str(start.deal), with_unseen_shuffled(start, seed=1))
    moves = sw.Game(variant, 1, moves="d d").history
    assert len({everything_sent(variant, line, moves, []) for line in lines}) == 2
