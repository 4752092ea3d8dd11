"""The deck: what each card shows, and that it is small and self-contained."""

import re
from collections import Counter
from xml.etree import ElementTree

import pytest

from solitaire_widget.views import art

RANKS = "A23456789TJQK"
DECK = [rank + suit for suit in "cdhs" for rank in RANKS]
DRAWINGS = {
    **{code: art.face(code) for code in DECK},
    **{f"mark-{name}": art.mark(name) for name in art.MARKS},
    "back": art.back(),
}
EVERYTHING = art.definitions() + "".join(DRAWINGS.values())


def parse(markup):
    return ElementTree.fromstring(f"<svg>{markup}</svg>")


def ids(markup):
    return [node.get("id") for node in parse(markup).iter() if node.get("id")]


def references(markup):
    return set(re.findall(r"(?:href='|url\()#([^')]+)", markup))


DEFINED = {node.get("id"): node for node in parse(art.definitions()).iter()}


def drawn(node, turned=False):
    """Each (id, whether upside down) that a node draws, following references."""
    turned ^= node.get("transform", "").startswith("rotate(180")
    if node.get("id"):
        yield node.get("id"), turned
    for child in [DEFINED[node.get("href")[1:]]] if node.tag == "use" else node:
        yield from drawn(child, turned)


def test_only_plain_shapes_are_used():
    assert {node.tag for node in parse(EVERYTHING).iter()} == {"svg", "g", "use", "path", "rect"}
    assert '"' not in EVERYTHING
    assert EVERYTHING.isascii()


def test_ids_are_unique_prefixed_and_all_used():
    names = ids(EVERYTHING)
    assert len(names) == len(set(names))
    assert all(name.startswith("sw-") for name in names)
    assert references(EVERYTHING) == set(names)


def test_the_whole_deck_fits_its_budget():
    assert len(EVERYTHING.encode()) <= 27_000


def test_every_drawing_is_different():
    assert len(set(DRAWINGS.values())) == 52 + 9 + 1


@pytest.mark.parametrize("name", DRAWINGS)
def test_a_subset_holds_exactly_what_the_drawing_needs(name):
    markup = DRAWINGS[name]
    needed = {identifier for identifier, _ in drawn(parse(markup))}
    assert sorted(ids(art.definitions(markup))) == sorted(needed)


def test_a_subset_ignores_references_that_are_not_the_decks():
    assert art.definitions("") == ""
    assert art.definitions("<use href='#sw-arrow'/><use href='#other'/>") == ""


@pytest.mark.parametrize("suit", "cdhs")
@pytest.mark.parametrize(
    ("rank", "upright", "upside_down"),
    list(
        zip(
            "A23456789T",
            [1, 1, 2, 2, 3, 4, 5, 5, 5, 5],
            [0, 1, 1, 2, 2, 2, 2, 3, 4, 5],
            strict=True,
        )
    ),
)
def test_pips_count_the_rank(rank, suit, upright, upside_down):
    shown = Counter(drawn(parse(art.face(rank + suit))))
    in_the_index = 1
    assert shown[f"sw-{suit}", False] == upright + in_the_index
    assert shown[f"sw-{suit}", True] == upside_down


@pytest.mark.parametrize("code", DECK)
def test_a_face_shows_its_own_rank_and_suit_and_no_other(code):
    shown = {name.removeprefix("sw-") for name, _ in drawn(parse(art.face(code)))}
    assert shown & set(RANKS + "cdhs") == set(code)


@pytest.mark.parametrize("code", DECK)
def test_a_suits_colour_is_set_once_on_the_outer_group(code):
    (outer,) = parse(art.face(code))
    assert outer.get("class") == f"sw-suit-{code[1]}"
    assert outer.get("color") == parse(art.face("Ah" if code[1] in "dh" else "As"))[0].get("color")
    assert (art.face(code) + art.definitions()).count(" color=") == 1


def luminance(code):
    digits = parse(art.face(code))[0].get("color")[1:]
    red, green, blue = (((int(digit, 16) / 15 + 0.055) / 1.055) ** 2.4 for digit in digits)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def test_red_stands_out_from_both_black_and_paper_in_greyscale():
    red, black, paper = luminance("Ah") + 0.05, luminance("As") + 0.05, 1.05
    assert red / black >= 3
    assert paper / red >= 4.5


@pytest.mark.parametrize("name", art.MARKS)
def test_a_mark_has_no_colour_of_its_own(name):
    markup = art.mark(name) + art.definitions(art.mark(name))
    assert set(re.findall(r"(?:fill|stroke)='([^']+)'", markup)) - {"none"} == {"currentColor"}
