"""A light or an arrow's end is on the very card named, or is absent."""

import pytest

import solitaire_widget as sw
from solitaire_widget.records.comments import cited
from solitaire_widget.views.scene import pointers_at
from tests.support import klondike


def pointed_at(game, comment):
    """The lit cards, and the card at each end of each arrow."""
    lit, arrows = pointers_at(game.tree.cursor, cited(comment))
    piles = game.position.piles
    ends = [f"{piles[a][i]}>{piles[b][j]}" for a, i, b, j in arrows]
    return " ".join([*(str(piles[pile][index]) for pile, index in lit), *ends])


@pytest.mark.parametrize(
    ("moves", "comment", "pointed"),
    [
        ("d", "[7s] [2h] [7s-8h]", "7s 2h 7s>8h"),
        ("d d", "[7s] [2h] [7s-8h]", ""),  # buried in the waste
        ("d*8 r", "[7s] [7s-8h]", ""),  # seen, but back in the stock
        ("d 7s-8h", "[7s-8h]", "7s"),  # an arrow would leave the 2h
        ("Ac-f 2c-f", "[Ac] [2c]", "2c"),
    ],
)
def test_no_card_stands_in_for_another(moves, comment, pointed):
    game = klondike("8h", "2c Ac", stock="Kd 2h 7s", draw=3, moves=moves)
    assert pointed_at(game, comment) == pointed


def test_a_covered_card_of_the_working_pile_is_not_lit():
    game = sw.Game("beehive", 224, moves="d d")
    assert pointed_at(game, "[3s] [Jh]") == "Jh"
