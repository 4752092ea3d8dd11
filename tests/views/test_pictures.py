"""Layout, still pictures and text diagrams."""

import os
import re
import subprocess
import sys
from base64 import b64decode
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest

import solitaire_widget as sw
from solitaire_widget.views import art
from solitaire_widget.views.messages import CARD_HEIGHT, CARD_WIDTH
from solitaire_widget.views.picture import picture_svg
from solitaire_widget.views.scene import INDEX_HEIGHT, INDEX_WIDTH, layout, scene
from tests.support import (
    ALL_VARIANTS,
    CODES,
    beehive,
    klondike,
    positions,
    tallest_column,
    wander,
    won_game,
)

TIGHTEST_PITCH = 104  # the least that the page leaves from column to column


def placed(game, position=None, arrangement=0):
    """The cards of each pile, with x and y as the board's own top left coordinates."""
    plan = layout(game.position.rules)
    piles = scene(position or game.position, game.tree.slots)
    spots = plan["arrangements"][arrangement]["spots"]
    return {
        at["name"]: [
            {**card, "x": column * TIGHTEST_PITCH + card["x"], "y": y + card["y"]}
            for card in pile["cards"]
        ]
        for at, (column, y), pile in zip(plan["places"], spots, piles, strict=True)
    }


def test_six_face_down_and_thirteen_face_up_cards_have_every_index_uncovered():
    column = placed(tallest_column())["7"]
    assert ["face" in card for card in column] == [False] * 6 + [True] * 13
    steps = [lower["y"] - upper["y"] for upper, lower in pairwise(column)]
    assert min(steps[:6]) > 0
    assert min(steps[6:]) >= INDEX_HEIGHT


@pytest.mark.parametrize("arrangement", [0, 1])
@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_piles_stay_on_the_board_and_never_overlap(variant, arrangement):
    game = won_game(variant)
    plan = layout(game.position.rules)
    size = plan["arrangements"][arrangement]
    fitted_by_the_page = {place["name"] for place in plan["places"] if place["fansDown"]}
    for position in positions(game):
        piles = {name: pile for name, pile in placed(game, position, arrangement).items() if pile}
        for name, pile in piles.items():
            assert 0 <= pile[0]["x"] <= pile[-1]["x"] <= (size["columns"] - 1) * TIGHTEST_PITCH + 1
            lowest = pile[0] if name in fitted_by_the_page else pile[-1]
            assert 0 <= lowest["y"] <= size["height"] - CARD_HEIGHT
        for one, other in combinations([(pile[0], pile[-1]) for pile in piles.values()], 2):
            assert all(
                abs(a["x"] - b["x"]) >= CARD_WIDTH or abs(a["y"] - b["y"]) >= CARD_HEIGHT
                for a in one
                for b in other
            )


@pytest.mark.parametrize(("moves", "fan"), [("d d", "9c 9d Ah"), ("d d Ah-f", "8h 9c 9d")])
def test_the_draw_three_waste_always_fans_its_top_three_cards(moves, fan):
    waste = placed(klondike(stock="8c 8d 8h 9c 9d Ah", draw=3, moves=moves))["waste"]
    showing = [card for card in waste if "covered" not in card]
    assert [card["face"] for card in showing] == fan.split()
    assert all(right["x"] - left["x"] >= INDEX_WIDTH for left, right in pairwise(showing))


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_a_picture_is_well_formed_and_self_contained_svg_in_an_img(variant):
    for game in (sw.Game(variant, 1), wander(sw.Game(variant, 2), 50, 1), won_game(variant)):
        bundle = game._repr_mimebundle_()
        image = ElementTree.fromstring(bundle["text/html"] + "</img>")
        kind, data = image.get("src").split(",")
        assert (image.tag, kind) == ("img", "data:image/svg+xml;base64")
        assert image.get("alt").startswith(game.position.rules.title)
        text = b64decode(data).decode()
        svg = ElementTree.fromstring(text)
        assert svg.tag == "{http://www.w3.org/2000/svg}svg"
        ids = [element.get("id") for element in svg.iter() if element.get("id")]
        assert len(ids) == len(set(ids))
        assert set(re.findall(r"(?:href=['\"]|url\()#([^'\")]+)", text)) <= set(ids)
        assert bundle["text/plain"] == str(game)


def test_a_picture_draws_just_the_faces_that_show():
    svg = picture_svg(beehive("7c 8c 9c Tc Jc Qc", hive="Kd", pack="2h 3h 4h", moves="d").position)
    drawn = {code for code in CODES if art.face(code) in svg}
    assert drawn == {"7c", "8c", "9c", "Tc", "Jc", "Qc", "Kd", "4h"}


def test_a_picture_is_the_same_in_another_process():
    script = "import solitaire_widget as sw; print(ascii(sw.Game(deal=42)._repr_mimebundle_()))"
    environment = {**os.environ, "PYTHONHASHSEED": "7"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    is_same = printed.strip() == ascii(sw.Game(deal=42)._repr_mimebundle_())
    assert is_same


def test_klondikes_diagram():
    assert str(sw.Game("klondike-3", 42, moves="d")).splitlines() == [
        "Klondike, draw 3",
        "Stock: ## (21 cards)",
        "Waste: Kh Qd Tc (3 cards)",
        "Foundations: -- -- -- --",
        "",
        " 1   2   3   4   5   6   7",
        "8d  ##  ##  ##  ##  ##  ##",
        "    Td  ##  ##  ##  ##  ##",
        "        9s  ##  ##  ##  ##",
        "            Jh  ##  ##  ##",
        "                Ac  ##  ##",
        "                    5c  ##",
        "                        9c",
    ]


def test_beehives_diagram():
    game = beehive("7c 8c 9c Tc Jc Qc", hive="Kd 7h", pack="2h 3h 4h", moves="7h-1 d")
    assert str(game).splitlines() == [
        "Beehive",
        "Pack: ## (33 cards)",
        "Working pile: 4h (3 cards)",
        "Beehive: Kd (9 cards)",
        "Finished sets: --",
        "",
        " 1   2   3   4   5   6",
        "7c  8c  9c  Tc  Jc  Qc",
        "7h",
    ]


def test_a_diagram_says_when_the_game_is_won():
    assert str(won_game("beehive")).startswith("Beehive (won)\n")
    assert "Finished sets: 13" in str(won_game("beehive"))
