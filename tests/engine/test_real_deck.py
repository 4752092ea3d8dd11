"""A deal whose cards are named as they turn."""

import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.engine.cards import card_named
from solitaire_widget.engine.position import awaited
from tests.support import ALL_VARIANTS, follow, refusal, wander, won_game

TOPS = "7s 8h 9c 2d Kd 4s Jh"


def started(moves="", variant="klondike-1"):
    game = sw.Game(variant, "?")
    game.name_cards(TOPS)
    game.play(moves)
    return game


def change(game, wrong, right):
    return game.tree.change_cards({card_named(wrong): card_named(right)})


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@settings(max_examples=settings().max_examples // 10)
@given(deal=st.integers(1, 10**6), length=st.integers(0, 60))
def test_it_is_the_game_that_the_real_cards_make(variant, deal, length):
    real = wander(sw.Game(variant, deal), length, deal)
    game = follow(real)
    assert (game.position, game.score, sw.advise(game)) == (
        real.position,
        real.score,
        sw.advise(real),
    )
    for copy in (sw.loads(sw.dumps(game)), pickle.loads(pickle.dumps(game))):
        assert (copy.deal, copy.history, copy.position) == (game.deal, game.history, game.position)
    assert sw.dumps(game).startswith("Format: 2\n")


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_with_every_card_named_it_is_an_ordinary_record(variant):
    game = follow(won := won_game(variant))
    assert (game.outcome, game.deal) == ("won", won.deal)
    assert sw.dumps(game).startswith("Format: 1\n")


def test_nothing_is_played_or_advised_until_the_card_is_named():
    game = started("7s-8h d")
    assert "has not been named" in refusal(game, "d")
    for ask in (sw.advise, sw.analyse, sw.strategies.expert):
        with pytest.raises(ValueError, match="name_cards"):
            ask(game)
    for cards, cause in (
        ("7s", "named already"),
        ("2c 3c", "1 card is waiting"),
        ("zz", "not a card"),
    ):
        with pytest.raises(sw.DealError, match=cause):
            game.name_cards(cards)
    assert len(awaited(sw.loads(sw.dumps(game)).position)) == 1
    assert sw.review(game).game.history == game.history[:1]


def test_a_card_stays_named_after_undo():
    game = started("d")
    game.name_cards("Ac")
    game.undo()
    assert not game.position.pile("stock")[-1].seen
    game.play("d Ac-f")


def test_the_solver_says_that_it_cannot_know_and_the_review_goes_by_chances():
    game = follow(wander(sw.Game("klondike-3", 25), 12, 1))
    solution, report = sw.solve(game), sw.review(game)
    assert (solution.verdict, report.verdict) == ("unknown", "undecided")
    assert f"{game.tree.unnamed} have not been named" in str(solution)
    assert "cannot know" in report.headline
    assert report.chances == sw.review(wander(sw.Game("klondike-3", 25), 12, 1)).chances


def test_a_correction_changes_the_moves_too_and_drops_only_lines_that_were_undone():
    game = started("7s-8h")
    assert (change(game, "7s", "7c"), str(game.history[0])) == (0, "7c-8h")
    with pytest.raises(sw.DealError, match="move 1 could not have been played"):
        change(game, "7c", "7d")
    assert str(game.deal).startswith("7c ? 8h")
    game.undo()
    assert (change(game, "7c", "7d"), game.redo()) == (1, False)


def test_a_set_up_with_a_question_mark_asks_and_one_with_x_invents():
    asking, inventing = (
        sw.Game(deal=f"1: {x} | 7s; 2: 8h; Stock: ...", moves="7s-8h") for x in "?x"
    )
    assert (asking.tree.unnamed, inventing.tree.unnamed) == (50, 0)
    assert "Stock: ?*49" in sw.dumps(asking)
    assert sw.loads(sw.dumps(asking)).position == asking.position != inventing.position


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        ("1: ? | 7s; 2: x | 8h; Stock: ...", "has no x"),
        ("1: ?; Stock: ...", "would lie face up"),
        ("7s ? ?", "this has 3"),
        ("7s 7s " + "? " * 50, "7s is doubled"),
    ],
)
def test_a_bad_deal_names_the_cause(deal, cause):
    with pytest.raises(sw.DealError, match=cause):
        sw.Game(deal=deal)


def test_mail_may_wrap_the_deal_and_a_header_may_be_a_question_mark():
    game = started("7s-8h")
    assert (
        sw.loads(sw.dumps(game).replace("? ? ? ? ? ? ? ? ", "? ? ? ? ? ? ? ?\n")).deal == game.deal
    )
    assert sw.loads("Game: klondike-1\nResult: ?\nStock: ...").headers == {"Result": "?"}
