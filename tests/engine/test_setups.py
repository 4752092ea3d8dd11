"""Games that start from any position."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from tests.records.trees import set_up_from
from tests.support import ALL_VARIANTS, UNLIMITED, pile, piles, wander

GARDEN = "1: 4c; 2: 5c; 3: 6c; 4: 7c; 5: 8c"
variants = st.sampled_from(ALL_VARIANTS)


def test_what_a_klondike_set_up_shows():
    game = sw.Game(
        "klondike-3",
        "foundation: 2♥ ac; 1: X*2 Kd|9C 8d; Waste: 5s 6s 7s 8s; Stock: ... Jd | 2d 3d",
    )
    assert [pile(game, name) for name in (1, 2, "f-h", "f-c", "waste")] == [
        "x x x 9c 8d",
        "",
        "Ah 2h",
        "Ac",
        "5s 6s 7s 8s",
    ]
    assert pile(game, "stock") == "x " * 38 + "2d 3d"
    game.play("d")
    assert pile(game, "waste").endswith("8s 3d 2d Jd")


def test_what_a_beehive_set_up_shows():
    piles = f"Sets: a 10 Kh Kd; {GARDEN}; 6: 4d 4h; Hive: 9c 4s; Waste: 2c 3c; Stock: ..."
    game = sw.Game("beehive", piles)
    assert [pile(game, name) for name in ("hive", "waste", 6)] == ["x 4s", "x 3c", "4d 4h"]
    assert pile(game, "sets") == "Ac Ad Ah As Tc Td Th Ts Kc Kd Kh Ks"
    game.play("4s-4h 4s-4c")
    assert [pile(game, name) for name in ("hive", 1, 6)] == ["", "9c", "3c"]


def test_filling_does_not_depend_on_the_order_of_the_piles():
    one, other = "1: x | Ks; 2: x*3 | Kd; Stock: ...", "Stock: …; 2: x x x | Kd; 1: x | Ks"
    assert sw.Game(deal=one).deal == sw.Game(deal=other).deal


@pytest.mark.parametrize(
    ("variant", "set_up", "reason"),
    [
        ("klondike-1", "1: 8h 7d; Stock: ...", "'1:': Face-up cards form a run"),
        ("klondike-1", "1: 8h 6s; Stock: ...", "6 of spades does not go on the 8 of hearts"),
        ("klondike-1", "1: 8h |; Stock: ...", "top card is face up"),
        ("klondike-1", "1: x | x | Ks; Stock: ...", "one |"),
        ("klondike-1", "Waste: x | Ks; Stock: ...", "has been seen"),
        ("klondike-1", "Foundations: 3h; 1: 2h", "2h is doubled: it is already in 'Foundations:'"),
        ("klondike-1", "1: Ks; Stock: x*50", "is missing. Write ..."),
        ("klondike-1", "1: Ks; Stock: x*52", "more than 52 cards"),
        ("klondike-1", "Waste: ...; Stock: ...", "Only one ..."),
        ("klondike-1", "Hive: ...", "no such pile"),
        ("klondike-1", "1: Ks; 1: Kd", "listed twice"),
        ("klondike-1", "1: Kz", "'Kz' is not a card"),
        ("klondike-1", "Ks 1: Kd", "starts with a pile"),
        ("beehive", f"{GARDEN}; Hive: ...", "'6:': A space fills by itself"),
        ("beehive", f"{GARDEN}; 6: 9c Tc; Hive: ...", "of one rank"),
        ("beehive", f"{GARDEN}; 6: 9c 9d 9h 9s; Hive: ...", "put aside at once"),
        ("beehive", f"{GARDEN}; 6: 9c | 9d; Hive: ...", "is face up"),
        ("beehive", f"{GARDEN}; 6: 9c; Hive: ... | Kc Kd", "top card and no other"),
        ("beehive", "Sets: 11", "not a rank"),
    ],
)
def test_an_impossible_set_up_is_refused(variant, set_up, reason):
    with pytest.raises(sw.DealError, match=re.escape(reason)):
        sw.Game(variant, set_up)


def test_a_set_up_suits_only_its_own_game():
    deal = sw.Game("klondike-1", "1: Ks; Stock: ...").deal
    assert pile(sw.Game("klondike-3", deal), 1) == "Ks"
    with pytest.raises(sw.DealError, match="for another game"):
        sw.Game("beehive", deal)


@pytest.mark.parametrize(
    ("variant", "set_up", "outcome"),
    [
        ("klondike-1", "Foundations: Kc Kd Kh Ks", "won"),
        ("klondike-1", "1: ... | 5s", "stuck"),
        ("klondike-1", "1: ... | Ks", "playing"),
        ("klondike-1", "1: ... | 5s; Stock: 9d", "playing"),
        ("klondike-1", "1: ... | 5s; Stock: | 9d", "stuck"),
        ("beehive", "Sets: A 2 3 4 5 6 7 8 9 T J Q K", "won"),
        ("beehive", f"{GARDEN}; 6: 9c; Hive: ... Kc", "stuck"),
        ("beehive", f"{GARDEN}; Stock: ...", "playing"),
    ],
)
def test_the_outcome_of_a_set_up(variant, set_up, outcome):
    assert sw.Game(variant, set_up).outcome == outcome


@given(variants, st.integers(1, 9), st.floats(0, 1), st.integers())
def test_a_set_up_is_rebuilt_and_its_slots_hold_its_cards(variant, number, share, seed):
    game = wander(sw.Game(variant, set_up_from(variant, number, share)), 30, seed)
    for again in (
        eval(repr(game), {"Game": sw.Game}),
        sw.Game(variant, game.deal, moves=game.history),
    ):
        assert (again.deal, again.position) == (game.deal, game.position)
    cards = [card for cards in piles(game.position).values() for card in cards]
    slots = [game.tree.slots[card] if card.seen else card.slot for card in cards]
    assert sorted(slots) == [*range(52)]


@pytest.mark.parametrize("variant", UNLIMITED)
def test_a_set_up_that_can_finish_does(variant):
    set_ups = (set_up_from(variant, number, 0.9) for number in range(1, 25))
    games = [sw.Game(variant, set_up) for set_up in set_ups]
    rules = games[0].tree.rules
    finishing = [game for game in games if rules.can_finish(game.position)]
    assert finishing
    for game in finishing:
        while game.outcome == "playing" and len(game.history) < 1000:
            game.play(rules.finishing_move(game.position))
        assert game.outcome == "won"


def test_a_fault_in_a_set_up_names_no_invented_card():
    with pytest.raises(sw.DealError, match=r"^At '4:': An x or \.\.\. here would lie face up"):
        sw.Game("klondike-1", "4: x x Kd; Stock: ...")
