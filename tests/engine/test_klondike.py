"""Klondike's rules, its decisions and its refusals."""

import pytest

import solitaire_widget as sw
from tests.support import CODES, COLUMNS, FOUNDATIONS, klondike, pile, refusal, rows, won_game


def test_seven_columns_of_one_to_seven_cards_show_only_their_top_cards():
    game = sw.Game("klondike-1", " ".join(CODES))
    for size, top in enumerate((0, 2, 5, 9, 14, 20, 27), 1):
        assert pile(game, size).split() == ["x"] * (size - 1) + [CODES[top]]
    assert pile(game, "stock").split() == ["x"] * 24
    assert [pile(game, name) for name in ("waste", *FOUNDATIONS)] == [""] * 5


def test_a_foundation_grows_by_suit_from_the_ace():
    game = klondike("Ah", "2h", "3h", "As", moves="Ah-f 2h-f As-f 3h-f")
    assert [pile(game, name) for name in FOUNDATIONS] == ["", "", "Ah 2h 3h", "As"]


def test_a_tableau_card_takes_only_the_next_rank_down_of_the_other_colour():
    def fits(card, host):
        return f"{card}-{host}" in map(str, klondike(card, host).position.moves)

    assert [card for card in CODES if card != "7s" and fits(card, "7s")] == ["6d", "6h"]
    assert [card for card in CODES if card != "2d" and fits(card, "2d")] == ["Ac", "As"]
    assert [card for card in CODES if card != "Ah" and fits(card, "Ah")] == []


def test_a_run_moves_as_a_unit():
    game = klondike("8h", "7s", "6d", "9c", moves="7s-8h 6d-7s 8h-9c")
    assert (pile(game, 1), pile(game, 4)) == ("", "x x x 9c 8h 7s 6d")


def test_the_lower_part_of_a_run_moves_as_a_unit():
    game = klondike("8h", "7s", "6d", "8d", moves="7s-8h 6d-7s 7s-8d")
    assert (pile(game, 1), pile(game, 4)) == ("8h", "x x x 8d 7s 6d")


def test_a_face_down_card_turns_as_soon_as_it_is_uncovered():
    game = klondike("8h", "", "Qd Jc 7s", moves="7s-8h")
    assert pile(game, 3) == "x Jc"


@pytest.mark.parametrize(("moves", "column"), [("Ks-1", "Ks"), ("Qh-Ks Ks-1", "Ks Qh")])
def test_an_empty_column_takes_a_king_alone_or_with_its_run(moves, column):
    assert pile(klondike("Ah", "Ks", "Qh", moves=f"Ah-f {moves}"), 1) == column


def test_the_top_waste_card_goes_to_the_tableau_or_a_foundation():
    game = klondike("8h", stock="7s Ad", moves="d d Ad-f 7s-8h")
    assert [pile(game, name) for name in ("waste", "f-d", 1)] == ["", "Ad", "8h 7s"]


@pytest.mark.parametrize("draw", [1, 3])
def test_the_stock_is_remade_in_the_same_order_any_number_of_times(draw):
    game = sw.Game(f"klondike-{draw}", " ".join(CODES))
    for _ in range(12):
        for turned in range(draw, 25, draw):
            game.play("d")
            assert pile(game, "waste").split() == list(CODES[28 : 28 + turned])
        game.play("r")


@pytest.mark.parametrize("variant", ["klondike-1", "klondike-3"])
def test_all_52_cards_on_the_foundations_wins(variant):
    game = won_game(variant)
    for suit in "cdhs":
        assert pile(game, f"f-{suit}").split() == [code for code in CODES if code[1] == suit]
    game.undo()
    assert game.outcome == "playing"


def test_undo_is_unlimited():
    game = sw.Game("klondike-1", 1, moves="d*24 r " * 60)
    assert sum(iter(game.undo, False)) == 1500
    assert game.position == sw.Game("klondike-1", 1).position


def test_draw_three_offers_only_the_top_card_of_three():
    game = klondike(stock="Ah Ad As", draw=3, moves="d")
    offered = {str(move) for move in game.position.moves}
    assert offered & {"Ah-f", "Ad-f", "As-f"} == {"As-f"}
    game.play("As-f Ad-f Ah-f")
    assert pile(game, "waste") == ""


def test_decided_a_foundations_top_card_may_come_back():
    game = klondike("Ah", "2h", "3s", moves="Ah-f 2h-f 2h-3s")
    assert (pile(game, "f-h"), pile(game, 3)) == ("Ah", "x x 3s 2h")


def test_decided_all_three_turned_cards_are_visible():
    assert pile(klondike(stock="Kd 9s 4h", draw=3, moves="d"), "waste") == "Kd 9s 4h"


def test_decided_the_last_group_may_be_short_and_a_played_card_shifts_the_groups():
    game = klondike(stock="Kd 9s Ah Qc", draw=3, moves="d Ah-f d*7 r d")
    assert pile(game, "waste") == "Kd 9s Qc"
    game.play("d*6")
    assert len(game.position.pile("stock")) == 2
    game.play("d")
    assert (len(game.position.pile("stock")), len(game.position.pile("waste"))) == (0, 23)


def dead_end(draw, moves=""):
    """Nothing in the stock goes on these columns, and the Aces are face down."""
    columns = ("3c", "3d", "3h", "3s", "5c", "5d", "Ac Ad Ah As 5h")
    stock = " ".join(rank + suit for rank in "6789TJ" for suit in "cdhs")
    return klondike(*columns, stock=stock, draw=draw, moves=moves)


@pytest.mark.parametrize("draw", [1, 3])
def test_decided_stuck_waits_until_the_cards_seen_prove_it(draw):
    game = dead_end(draw)
    for _ in range(24 // draw):
        assert game.outcome == "playing"
        game.play("d")
    assert game.outcome == "stuck"


def test_decided_a_stuck_game_still_accepts_moves():
    game = dead_end(3, "d*8")
    game.play("r d")
    assert (game.outcome, len(game.history)) == ("stuck", 10)


@pytest.mark.parametrize("row", rows("tricky-positions.tsv"), ids=lambda row: row["cards"][:8])
def test_decided_stuck_is_never_said_of_a_winnable_game(row):
    game = sw.Game(row["variant"], row["cards"])
    for word in row["moves_played"].split():
        game.play(word)
        assert game.outcome == "playing"
    assert " ".join(map(str, game.history)) == row["moves_played"]


TABLE = ("Ah", "Jd 6h", "7h", "9s", "Ks", "Qd 2h", "3s")
REFUSALS = [
    ("", "6h-7h", "A red 6 needs a black 7; that is the 7 of hearts."),
    ("", "7h-9s", "A red 7 needs a black 8; that is the 9 of spades."),
    ("", "9s-3", "A black 9 needs a red 10; that is the 7 of hearts."),
    ("", "Ks-Ah", "A King goes on no other card; it needs an empty column."),
    ("Ah-f", "9s-1", "Only a King can fill an empty column; that is the 9 of spades."),
    (
        "",
        "2h-f",
        "A foundation starts with its Ace; the 2 of hearts must wait for the Ace of hearts.",
    ),
    (
        "Ah-f",
        "6h-f",
        (
            "A foundation grows one rank at a time: "
            "after the Ace of hearts comes the 2, not the 6 of hearts."
        ),
    ),
    ("Ah-f", "3s-Ah", "Each foundation holds one suit; the 3 of spades belongs with the spades."),
    (
        "Ah-f d As-2h",
        "2h-f",
        "Cards go to a foundation one at a time; the 2 of hearts is still covered.",
    ),
    (
        "Ah-f 2h-f",
        "Ah-7",
        "Only a foundation's top card can come back; the Ace of hearts is under the 2 of hearts.",
    ),
    (
        "d d",
        "As-f",
        "Only the top card of the waste can be played; the Ace of spades is under the 7 of clubs.",
    ),
    (
        "d*24 r",
        "As-f",
        "The Ace of spades is in the stock. It can be played only from the top of the waste.",
    ),
    (
        "d d",
        "6h-7c",
        "Cards never go back to the stock or the waste. Play to a column or a foundation.",
    ),
    ("2h-3s d*3", "2d-3s", "The 3 of spades is covered by the 2 of hearts."),
    ("", "9s-4", "The 9 of spades is already in column 4."),
    ("Ah-f", "Ah-f", "The Ace of hearts is already in the hearts foundation."),
    ("", "9s-8", "Klondike, draw 1 has no pile 8; its piles are numbered 1 to 7."),
    ("", "r", "Draw (d) until the stock is empty; only then is the waste turned over."),
    ("d*24", "d", "Nothing is left in the stock. Turn the waste over (r) to go through it again."),
    ("Ah-f", "2h", "The 2 of hearts fits more than one place. Play 2h-f or 2h-3s."),
    (
        "",
        "6h",
        (
            "The 6 of hearts has nowhere to go yet. "
            "It needs a black 7 at the end of a column, or the 5 of hearts on its foundation."
        ),
    ),
    (
        "",
        "Ks",
        (
            "The King of spades has nowhere to go yet. "
            "It needs an empty column, or the Queen of spades on its foundation."
        ),
    ),
    ("Ah-f", "Ah", "To come back down, the Ace of hearts needs a black 2 at the end of a column."),
    (
        "Ah-f 2h-3s d As-2h",
        "2h",
        "Cards go to a foundation one at a time; the 2 of hearts is still covered.",
    ),
]


@pytest.mark.parametrize(("setup", "move", "reason"), REFUSALS, ids=[r[2][:40] for r in REFUSALS])
def test_a_refusal_says_what_is_needed_and_changes_nothing(setup, move, reason):
    assert refusal(klondike(*TABLE, stock="As 7c 2d", moves=setup), move) == reason


@pytest.mark.parametrize("move", ["d", "r"])
def test_an_empty_stock_and_waste_cannot_be_turned(move):
    stock = CODES[:24]
    game = klondike(stock=" ".join(stock), moves=[f"d {card}-f" for card in stock])
    assert refusal(game, move) == "Nothing is left to turn: the stock and the waste are both empty."


def test_a_won_game_offers_and_accepts_no_move():
    game = won_game("klondike-1")
    assert game.position.moves == ()
    assert "already won" in refusal(game, "Ks-1")


@pytest.mark.parametrize("move", ["7s", "7s-8h", "7s-f", "7s-1", "6d-7s"])
def test_an_unseen_card_gives_the_same_error_wherever_it_lies(move):
    games = [
        klondike("8h", "6d", "7s Kd"),
        klondike("8h", "6d", "", "", "", "", "7s x x x x x Kd"),
        klondike("8h", "6d", stock="7s"),
        klondike("8h", "6d", stock="x " * 23 + "7s"),
    ]
    reasons = {refusal(game, move) for game in games}
    assert reasons == {"You have not seen the 7 of spades yet, so it cannot be used."}


def test_a_face_down_card_taken_from_a_position_can_neither_move_nor_be_moved_onto():
    game = klondike("Ah", "Kd")
    ace, face_down = game.position.pile(1)[0], game.position.pile(2)[0]
    for to in (ace, "f", None, *COLUMNS):
        assert "face-down" in refusal(game, sw.Move(face_down, to))
    assert "face-down" in refusal(game, sw.Move(ace, face_down))
