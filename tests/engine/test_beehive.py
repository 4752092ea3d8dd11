"""Beehive's rules, its decisions and its refusals."""

import pytest

import solitaire_widget as sw
from tests.support import CODES, GARDEN, beehive, pile, piles, refusal, rows, won_game

DISTINCT = "7c 8c 9c Tc Jc Qc"


def tops(game):
    return [pile(game, bed)[-2:] for bed in GARDEN]


def test_ten_cards_make_the_beehive_six_the_garden_and_36_the_pack():
    game = sw.Game("beehive", " ".join(CODES))
    assert pile(game, "hive").split() == ["x"] * 9 + [CODES[9]]
    assert [pile(game, bed) for bed in GARDEN] == list(CODES[10:16])
    assert pile(game, "stock").split() == ["x"] * 36
    assert pile(game, "waste") == pile(game, "sets") == ""


def test_the_beehives_top_card_goes_on_a_garden_pile_of_its_rank_whatever_the_suit():
    game = beehive(DISTINCT, hive="Kd 7s 7h", moves="7h-7c 7s-7h")
    assert (pile(game, 1), pile(game, "hive")) == ("7c 7h 7s", "x " * 7 + "Kd")


def test_the_working_piles_top_card_goes_on_a_garden_pile_of_its_rank():
    game = beehive(DISTINCT, pack="Kd Ks 8d", moves="d 8d-8c")
    assert (pile(game, 2), pile(game, "waste")) == ("8c 8d", "x Ks")


def test_two_garden_piles_of_one_rank_join_whole():
    game = beehive("7c 7d 9c Tc Jc Qc", hive="Kd 7h", moves="7h-7d")
    assert {str(move) for move in game.position.moves} == {"7h-7c", "7c-7h", "d"}
    game.play("7h-7c")
    assert (pile(game, 1), pile(game, 2)) == ("7c 7d 7h", "Kd")


def test_a_pile_of_four_is_put_aside_at_once():
    game = beehive(DISTINCT, hive="Kd 7d 7s 7h", moves="7h-1 7s-1")
    assert pile(game, "sets") == ""
    game.play("7d-1")
    assert (pile(game, "sets"), pile(game, 1)) == ("7c 7h 7s 7d", "Kd")


def test_a_space_is_filled_from_the_beehive_before_the_working_pile():
    game = beehive("7c 7d 9c Tc Jc Qc", hive="Ks Kd", pack="x x 8h", moves="d 7d-7c")
    assert (pile(game, 2), pile(game, "hive")[-2:], pile(game, "waste")) == ("Kd", "Ks", "x x 8h")


def test_decided_spaces_fill_in_reading_order():
    game = beehive("9c 7c Tc Jc 7d Qc", hive="Ks Kd 7h 7s", moves="7s-2 7h-5 7s-7h")
    assert tops(game) == ["9c", "Kd", "Tc", "Jc", "Ks", "Qc"]


def empty_hive(moves=""):
    """The beehive is used up, and the garden holds three 9s, three 10s and three Jacks."""
    return beehive(
        "7c 9c Tc Jc Qc Qd",
        hive="Js Jd Ts Td 9s 9d Kc 7s 7h 7d",
        pack="2c 3c 4c 5c 6c 8c",
        moves=f"7d-1 7h-1 7s-1 9d-2 9s-2 Td-3 Ts-3 Jd-4 Js-4 {moves}",
    )


def test_once_the_beehive_is_empty_a_space_is_filled_from_the_working_pile():
    game = empty_hive("d Qd-Qc")
    assert [pile(game, name) for name in ("hive", 6, "waste")] == ["", "4c", "x 3c"]


def test_decided_with_nothing_to_fill_it_a_space_waits_for_the_next_deal():
    game = empty_hive("Qd-Qc")
    assert (pile(game, 6), game.outcome) == ("", "playing")
    game.play("d")
    assert (pile(game, 6), pile(game, "waste")) == ("4c", "x 3c")


def test_three_cards_are_dealt_with_the_third_on_top_and_alone_visible():
    assert (
        pile(beehive(DISTINCT, pack="Ah 2h 3h 4h 5h 6h", moves="d d"), "waste") == "x x 3h x x 6h"
    )


def test_the_pack_is_remade_any_number_of_times():
    game = sw.Game("beehive", " ".join(CODES))
    for _ in range(12):
        for third in CODES[18::3]:
            game.play("d")
            assert pile(game, "waste")[-2:] == third
        game.play("r")


def test_decided_the_last_group_of_a_pass_may_be_short():
    game = beehive(DISTINCT, pack="x x 7d " + "x " * 32 + "Ah", moves="d 7d-1 d*11 r d*11")
    assert len(game.position.pile("stock")) == 2
    game.play("d")
    assert (pile(game, "stock"), pile(game, "waste")[-2:]) == ("", "Ah")


def test_thirteen_sets_win():
    game = won_game("beehive")
    assert sorted(pile(game, "sets").split()) == sorted(CODES)
    game.undo()
    assert game.outcome == "playing"


def every_third(cards):
    return " ".join(f"x x {card}" for card in cards)


def test_a_whole_pass_with_no_usable_card_loses():
    game = beehive(DISTINCT, hive="Kd", pack=every_third(CODES[:12]))
    for _ in range(12):
        assert game.outcome == "playing"
        game.play("d")
    assert game.outcome == "stuck"


def test_decided_a_match_may_be_declined_and_that_is_not_a_loss():
    game = beehive(DISTINCT, hive="Kd", pack=every_third(["7d", *CODES[:11]]))
    for move in ["d"] * 12 + ["r"] + ["d"] * 12:
        game.play(move)
        assert game.outcome == "playing"
    game.play("r d 7d-7c")
    assert pile(game, 1) == "7c 7d"


def test_decided_a_declined_match_on_the_table_is_not_a_loss():
    game = beehive(DISTINCT, hive="7d", pack=every_third(CODES[:12]), moves="d*12 r d*12")
    assert game.outcome == "playing"


REFUSALS = [
    ("", "8d-7c", "An 8 goes only on another 8; that is the 7 of clubs."),
    ("", "Qc-2", "A Queen goes only on another Queen; that is the 8 of clubs."),
    ("", "8c-8d", "Nothing ever goes on the beehive. Cards go only to the garden."),
    ("d", "9c-9h", "Cards go only to the garden, onto a pile of their own rank."),
    (
        "d d",
        "9h-9c",
        (
            "Only the working pile's top card can be played; "
            "the 9 of hearts is under the King of spades."
        ),
    ),
    (
        "d*12 r",
        "9h-9c",
        "The 9 of hearts is in the pack. It can be played only from the top of the working pile.",
    ),
    ("8d-2 8h-2 8s-2", "8s-1", "The 8 of spades is in a finished set, which stays put aside."),
    (
        "8d-2 8h-2 8s-2",
        "7c-8s",
        "A set is put aside by itself once all four 7s are in one garden pile.",
    ),
    ("8d-2", "8h-8c", "The 8 of clubs is covered by the 8 of diamonds."),
    ("", "Qc", "The Queen of clubs has nowhere to go yet. It needs another garden pile of Queens."),
    ("", "7c-1", "The 7 of clubs is already in garden pile 1."),
    ("", "8d-f", "Beehive has no foundations; its piles are numbered 1 to 6."),
    ("", "8d-7", "Beehive has no pile 7; its piles are numbered 1 to 6."),
    ("", "r", "Deal (d) until the pack is empty; only then is the working pile turned over."),
    ("", "8h-8c", "You have not seen the 8 of hearts yet, so it cannot be used."),
    ("d", "Kh-8c", "You have not seen the King of hearts yet, so it cannot be used."),
]


@pytest.mark.parametrize(("setup", "move", "reason"), REFUSALS, ids=[r[2][:40] for r in REFUSALS])
def test_a_refusal_says_what_is_needed_and_changes_nothing(setup, move, reason):
    game = beehive(DISTINCT, hive="8s 8h 8d", pack="x Kh 9h x x Ks", moves=setup)
    assert refusal(game, move) == reason


def test_a_space_cannot_be_filled_by_hand():
    assert refusal(empty_hive("Qd-Qc"), "Kc-6").startswith("A space fills by itself")


def can_be_won(game, tried):
    """Try everything. Only ranks matter, and the garden's order does not."""
    dealt = game.deal.cards
    ranks = {
        name: tuple((card if card.seen else dealt[card.slot]).rank for card in cards)
        for name, cards in piles(game.position).items()
    }
    key = (ranks["stock"], ranks["waste"], ranks["hive"], *sorted(ranks[bed] for bed in GARDEN))
    if key in tried:
        return False
    tried.add(key)
    for move in game.position.moves:
        game.play(move)
        if game.outcome == "won" or can_be_won(game, tried):
            return True
        game.undo()
    return False


def quick_deals(verdict):
    deals = (row for row in rows("beehive.tsv") if row["verdict"] == verdict)
    return [row for row in deals if int(row["states"]) < 1000][:10]


@pytest.mark.parametrize(
    "row", quick_deals("winnable") + quick_deals("unwinnable"), ids=lambda row: row["cards"][:8]
)
def test_the_rules_give_the_verdicts_of_a_separate_program(row):
    assert can_be_won(sw.Game("beehive", row["cards"]), set()) == (row["verdict"] == "winnable")
