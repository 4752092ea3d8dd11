"""What a screen reader is told."""

import re

import pytest

from solitaire_widget.views.scene import scene
from solitaire_widget.views.words import move_sentence, position_label
from tests.support import ALL_VARIANTS, beehive, klondike, piles, tallest_column, won_game

CARD_NAME = re.compile(r"\w+ of (?:clubs|diamonds|hearts|spades)")


def last_sentence(game):
    return move_sentence(game.tree.cursor)


def labels(game):
    return [pile["label"] for pile in scene(game.position, game.tree.slots)]


@pytest.mark.parametrize(
    ("moves", "sentence"),
    [
        ("", "The cards are dealt."),
        ("7s-8h", "7 of spades onto the 8 of hearts. Column 2 now shows the King of diamonds."),
        ("Ah-f", "Ace of hearts to the hearts foundation. Column 1 is now empty."),
        ("Ah-f 7s-8h Kd-1", "King of diamonds to column 1. Column 2 is now empty."),
        (
            "d",
            (
                "Turned 3 cards. "
                "The waste has the 7 of clubs on top, over 4 of diamonds and 10 of spades."
            ),
        ),
        ("d 7c-8h", "7 of clubs onto the 8 of hearts. The waste now shows the 4 of diamonds."),
        ("d*8 r", "Turned the waste over."),
    ],
)
def test_a_klondike_move_is_one_announcement(moves, sentence):
    game = klondike("Ah", "Kd 7s", "8h", stock="Ts 4d 7c", draw=3, moves=moves)
    assert last_sentence(game) == sentence


def test_a_finished_set_and_its_refill_are_announced():
    game = beehive("7c 8c 9c Tc Jc Qc", hive="Ks Kd 7d 7s 7h", moves="7h-1 7s-1 7d-1")
    assert last_sentence(game) == (
        "7 of diamonds onto the 7 of spades. The beehive now shows the King of spades. "
        "That completes set 1. Garden pile 1 now shows the King of diamonds."
    )


def test_face_down_cards_are_one_count_and_a_run_is_a_range():
    said = labels(tallest_column())
    assert said[:2] == ["Stock: 12 cards, face down", "Waste: empty"]
    assert said[-1] == "Column 7: 6 face down, King of spades to Ace of spades"


def test_beehives_piles_are_counted():
    game = beehive("7c 8c 9c Tc Jc Qc", hive="Kd 7h", pack="2h 3h 4h", moves="7h-1 d")
    assert labels(game)[:6] == [
        "Pack: 33 cards, face down",
        "Working pile: 3 cards, 4 of hearts on top",
        "Beehive: 9 cards, King of diamonds on top",
        "Finished sets: empty",
        "Garden pile 1: 2 cards, 7 of hearts on top",
        "Garden pile 2: 8 of clubs",
    ]


def seen_names(position):
    return {card.name for pile in piles(position).values() for card in pile if card.seen}


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_words_name_every_card_that_turns_up_and_none_that_is_hidden(variant):
    for node in won_game(variant).tree.cursor.path()[1:]:
        sentence, seen = move_sentence(node), seen_names(node.position)
        assert seen - seen_names(node.parent.position) <= set(CARD_NAME.findall(sentence)) <= seen
        label = position_label(node.position)
        in_stock = {card.name for card in node.position.pile("stock")}
        assert set(CARD_NAME.findall(label)) <= seen - in_stock
        assert "unseen" not in sentence + label
        for pile_name, card_name in re.findall(r"([\w ]+) now shows the ([\w ]+)", sentence):
            place = pile_name.strip().removeprefix("The ").capitalize()
            assert card_name in re.search(rf"\. {place}: [^.]*", label)[0]
