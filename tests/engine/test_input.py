"""Variants, deals and moves as people type them, well or badly."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from tests.support import ALL_VARIANTS, CODES, klondike, pile, refusal, rows

LINE = " ".join(CODES)
SYMBOLS = str.maketrans("cdhs", "♣♦♥♠")
EMOJI = str.maketrans({"c": "♣\ufe0f", "d": "♦\ufe0f", "h": "♥\ufe0f", "s": "♠\ufe0e"})


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@pytest.mark.parametrize("row", rows("numbered-deals.tsv"), ids=lambda row: row["number"])
def test_a_numbered_deal_is_pysolfcs(row, variant):
    assert str(sw.Game(variant, int(row["number"])).deal) == row["cards"]
    assert str(sw.Game(variant, row["number"]).deal) == row["cards"]


@given(st.integers(1, 10**20 - 1) | st.sampled_from([31999, 32000, 10**20 - 1]))
def test_every_number_deals_a_whole_pack_whose_line_reads_back(number):
    deal = sw.Game(deal=number).deal
    assert sorted(str(deal).split()) == sorted(CODES)
    assert (deal.number, sw.Game(deal=str(deal)).deal) == (number, deal)


def test_the_default_is_draw_one_with_a_random_number():
    games = [sw.Game() for _ in range(5)]
    assert {game.variant for game in games} == {"klondike-1"}
    assert len({game.deal.number for game in games}) > 1
    assert sw.Game(deal=games[0].deal.number).deal == games[0].deal


@pytest.mark.parametrize(
    "text",
    [
        LINE.upper(),
        LINE.lower(),
        LINE.replace("T", "10"),
        LINE.translate(SYMBOLS),
        LINE.translate(EMOJI),
        LINE.replace(" ", ", "),
        LINE.replace(" ", ","),
        LINE.replace(" ", "\u00a0"),
        "\ufeff" + LINE.replace(" ", "\r\n") + "\r\n",
    ],
    ids=lambda text: ascii(text[:8]),
)
def test_a_deal_line_is_read_leniently_and_written_canonically(text):
    assert str(sw.Game(deal=text).deal) == LINE


@pytest.mark.parametrize("text", ["11982", " 11982\n", "#11982", "11,982", "11 982", "011982"])
def test_a_deal_number_is_read_leniently(text):
    assert sw.Game(deal=text).deal.number == 11982


@pytest.mark.parametrize(
    ("deal", "cause"),
    [
        (0, "run from 1 to .* smaller"),
        ("-3", "run from 1 to .* smaller"),
        (10**20, "run from 1 to .* larger"),
        ("9" * 5000, "too large"),
        ("7s " * 5000, "too long"),
        (4.5, "whole number .* not '4.5'"),
        (True, "whole number .* not 'True'"),
        ("", "whole number or a line of 52 cards"),
        ("forty", "not 'forty'"),
        (LINE.replace("7s", "7x"), "'7x' is not a card"),
        (LINE.replace("7s", "7h"), "7h is doubled; 7s is missing"),
        (LINE.replace(" Ks", ""), r"\(this has 51\): Ks is missing"),
        (LINE + " Ac 2d", r"\(this has 54\): Ac and 2d are doubled"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_a_bad_deal_names_its_cause(deal, cause):
    with pytest.raises(sw.DealError, match=cause):
        sw.Game(deal=deal)


@pytest.mark.parametrize("variant", ["spider", "klondike-2", "klondike", "", None, 42])
def test_a_bad_variant_is_named_with_the_choices(variant):
    with pytest.raises(sw.DealError, match=f"'{variant}'.*'klondike-1', .*'vegas-3' or 'beehive'"):
        sw.Game(variant)


@pytest.mark.parametrize("name", ["Klondike-3", "klondike 3", "klondike_3", "Klondike, draw 3"])
def test_a_variant_is_read_leniently(name):
    assert sw.Game(name).variant == "klondike-3"


@pytest.mark.parametrize(
    "text",
    [
        "d*2 Th-Js",
        "D D TH-JS",
        "d, d, 10h-js,",
        "d,d,10♥-J♠",
        "d d 10♥\ufe0f-J♠\ufe0f",
        "d d 10♥\ufe0f – J♠\ufe0f",
        "d\nd\r\n\tTh—Js\n",
        "d×2 Th->Js",
        "d * 2 Th → Js",
        "d d Th-2",
        "d d Th",
        ["d", "d Th-Js"],
        ["d*2", sw.Move("10h", "Js")],
        ["d*2", sw.Move("Th", 2)],
    ],
    ids=ascii,
)
def test_moves_are_read_leniently_and_written_canonically(text):
    game = klondike("Th", "Js", moves=text)
    assert [str(move) for move in game.history] == ["d", "d", "Th-Js"]


def test_a_foundation_and_an_empty_column_have_canonical_names():
    game = klondike("Ah", "2h", "Ks", moves="AH-F 2h-Ah Ks")
    assert [str(move) for move in game.history] == ["Ah-f", "2h-f", "Ks-1"]


@pytest.mark.parametrize(
    "word", ["draw", "7x-8h", "7s-", "7s-8h-9c", "d*0", "d*100", "1h-f", "{x}"]
)
def test_a_word_that_is_no_move_is_named(word):
    assert refusal(sw.Game(deal=1), f"d {word}").startswith(f"{word!r} is not a move")


@pytest.mark.parametrize(
    "thing", [7, None, b"d", ["d", 1.5], sw.Move("zz", "f"), sw.Move(None, "f")]
)
def test_a_value_that_is_no_move_is_refused(thing):
    assert "move" in refusal(sw.Game(deal=1), thing)


def test_a_long_word_is_not_quoted_in_full():
    assert len(refusal(sw.Game(deal=1), "z" * 100_000)) < 250


@given(st.text("dr*-f 0137AaKsh♥\ufe0f,{}", max_size=8) | st.text(max_size=8))
def test_any_text_is_played_or_refused_as_a_move(text):
    game = sw.Game(deal=1)
    try:
        game.play(text)
    except sw.MoveError:
        assert game.history == ()
    assert sw.Game(deal=1, moves=game.history).position == game.position


def test_play_is_all_or_nothing_and_says_which_move_failed():
    game = klondike("8h", "7s", "9d")
    assert "move 3 of 4 (8h-9d)" in refusal(game, "7s-8h d 8h-9d d")
    assert pile(game, 2) == "x 7s"
    assert not game.redo()


def test_a_pile_that_does_not_exist_is_named():
    with pytest.raises(ValueError, match="no pile 'hive'"):
        sw.Game().position.pile("hive")
