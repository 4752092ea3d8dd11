"""One constructed position for each tip and mistake."""

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.coach import mistake_in
from solitaire_widget.controllers import stock_viewer
from solitaire_widget.engine.moves import read_moves

from .checks import false_claims

ONE, THREE = "klondike-1", "klondike-3"
FULL = "3: x | Jc; 4: x | Js; 5: x | Jd; 6: x | Jh"
SEVENS = "1: 7c; 2: x | 8h; 3: x*5 | 7s; Stock: ..."
DEPTHS = "1: x | 7c; 2: x | 8h; 3: x*5 | 7s; Stock: ..."
EARLY_FIVE = "Foundations: 4h; 1: x | 6s 5h; 2: x | 9c; Stock: ..."
GARDEN = "1: Ac; 2: 2c; 3: 3c; 4: 4c; 5: 5c; 6: 6c"
BEES = f"{GARDEN}; Hive: x Ks"


@pytest.mark.parametrize(
    ("variant", "setup", "move", "tip"),
    [
        (ONE, "1: Ah; 2: x | 8h; 3: x | 7s; Stock: ...", "Ah-f", "aces-twos"),
        (ONE, "1: x | 8h; 2: x | 7s; Stock: ...", "7s-8h", "reveal"),
        (ONE, DEPTHS, "7s-8h", "deepest-column"),
        (ONE, SEVENS, "7s-8h", "choose-card"),
        (ONE, "1: x | 8h; 2: x | 7s; Waste: 6d; Stock: ...", "7s-8h", "table-first"),
        (ONE, "1: 7c; 2: x | 8h; Stock: ...", "d", "keep-column"),
        (ONE, f"1: 7c; 2: x | 8h; {FULL}; 7: x | Ks; Stock: ...", "7c-8h", "keep-column"),
        (ONE, "1: x | Qh; Waste: Kd; Stock: ... | Ks", "d", "choose-king"),
        (ONE, "1: x | Qh; Waste: Kd Ks; Stock: ...", "Ks-2", "choose-king"),
        (ONE, EARLY_FIVE, "d", "even-foundations"),
        (ONE, "Foundations: 2h As Ac; 1: x | 4s 3h; Stock: ...", "3h-f", "even-foundations"),
        # Taking the Ace would move the 8h off the top of its three.
        (THREE, "1: x | 9s; 2: ... | 7s; Waste: Ah; Stock: | Qc Qd Qh 8h Qs", "d", "shift-threes"),
        (THREE, "1: x | 9s; 2: ... | 7s; Waste: Qc Qd Ah; Stock: | 8h Qs Qh", "Ah-f", "aces-twos"),
        (
            THREE,
            "1: x | 9s; 2: x | 7s; 3: ... | 5c; Waste: Qc Qd 4h; Stock: | Jc Jd 8h Qs Qh Js",
            "4h-5c",
            "shift-threes",
        ),
        # The last resorts: take a card down, split a run, send an unsafe card up.
        (ONE, "Foundations: 5h; 1: x | 6s; 2: ... | 4c", "5h-6s", "reveal"),
        (ONE, "Foundations: 4h; 1: x | 5h 4s; 2: ... | 5d", "4s-5d", "reveal"),
        (ONE, "Foundations: 4h; 1: x | 6s 5h; 2: ... | 5d", "5h-f", "reveal"),
        ("beehive", f"{GARDEN}; Hive: x As; Stock: ...", "As-Ac", "garden-first"),
        ("beehive", f"{BEES}; Waste: x x 3h; Stock: ...", "d", "last-match-first"),
        ("beehive", f"{BEES}; Waste: ... 3h", "3h-3c", "last-match-first"),
        ("beehive", f"{BEES}; Waste: x 3h; Stock: ...", "3h-3c", "now-or-never"),
    ],
)
def test_advice(variant, setup, move, tip):
    game = sw.Game(variant, setup)
    advice = sw.advise(game)
    assert (str(advice.move), advice.tip) == (move, tip)
    assert false_claims(game.position, advice) == []


@pytest.mark.parametrize(
    ("setup", "move", "mistake", "better"),
    [
        (SEVENS, "d", "early-draw", "7s-8h"),
        ("1: x | 8h; 2: x | 7s; Waste: 7c; Stock: ...", "7c-8h", "early-draw", "7s-8h"),
        (SEVENS, "7c-8h", "empty-without-king", "7s-8h"),
        ("1: 7c; 2: x | 8h; Stock: ...", "7c-8h", "empty-without-king", "d"),
        (EARLY_FIVE, "5h-f", "rush-foundations", "d"),
        (DEPTHS, "7c-8h", "ignore-big-columns", "7s-8h"),
        (
            "1: x | 8d 7c; 2: x | 8h; 3: x | Qs; 4: x | Jh; Stock: ...",
            "7c-8h",
            "first-legal-move",
            "Jh-Qs",
        ),
    ],
)
def test_mistakes(setup, move, mistake, better):
    position = sw.Game(ONE, setup).position
    slip = mistake_in(position, *read_moves(move))
    assert (slip.mistake, str(slip.better)) == (mistake, better)
    assert false_claims(position, slip) == []


@pytest.mark.parametrize(
    ("setup", "move"),
    [
        ("1: x | 8h; 2: x | 7s; 3: Ah; 4: Ad; Stock: ...", "Ad-f"),
        ("1: x | 8h; 2: x | 7s; 3: Ah; Stock: ...", "7s-8h"),
        ("1: x | 8h; 2: x | 7s; 3: x | 7c; Stock: ...", "7c-8h"),
        ("1: x | 8h; 2: x | 8d; 3: x | 7s; Stock: ...", "7s-8d"),
        ("1: x | 8h; Waste: 7s; Stock: ...", "7s-8h"),
        ("1: x | 8h; Waste: Ah; Stock: ...", "d"),
        ("1: 7c; 2: x | 8h; Waste: Ks; Stock: ...", "7c-8h"),
        ("Foundations: 4h; 1: x | 6s 5h; 2: x | 5d; Stock: ...", "5h-f"),
    ],
)
def test_good_moves_and_merely_different_ones_pass(setup, move):
    assert mistake_in(sw.Game(ONE, setup).position, *read_moves(move)) is None


def test_the_stock_view_shows_what_a_play_would_change():
    game = sw.Game(THREE, "1: ... | 5c; Waste: Qc Qd 4h; Stock: x x | Jc 8h Qs Qh")
    now, _, if_played = stock_viewer.for_page(game.position)["rows"]
    assert now["groups"] == [["4♥"], ["Q♥", "Q♠", "8♥"], ["J♣", "", ""]]
    assert if_played["groups"] == [["Q♣", "Q♦", "Q♥"], ["Q♠", "8♥", "J♣"], ["", ""]]
    assert if_played["marks"] == {"Q♥": "gained", "J♣": "gained", "8♥": "lost"}
    assert not stock_viewer.for_page(sw.Game(THREE, 1).position)["rows"][2]["groups"]


def test_bad_input_is_named():
    with pytest.raises(TypeError, match="Expected a Position"):
        sw.advise("klondike-1")
    with pytest.raises(ValueError, match="Klondike mistake"):
        sw.strategies.mistakes["early-draw"](sw.Game("beehive", 1).position)
    with pytest.raises(ValueError, match="plays Beehive"):
        sw.strategies.take_every_match(sw.Game(ONE, 1).position)
    with pytest.raises(sw.MoveError):
        mistake_in(sw.Game(ONE, SEVENS).position, *read_moves("8h-7s"))
