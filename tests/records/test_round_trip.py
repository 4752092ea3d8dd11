"""Whatever is saved comes back, and whatever is damaged is read or refused."""

import re
import textwrap
import warnings
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.engine.tree import Note
from tests.records.samples import PYSOL, SOLVITAIRE
from tests.records.trees import AWKWARD, contents, games, texts

DATA = Path(__file__).parents[1] / "data"
SAMPLES = [
    *((DATA / name).read_text("utf-8") for name in ("format-1.sol", "format-1-setup.sol")),
    "Game: beehive\nSets: A 2 3\n1: 4c 4d\n2: 4h\n3: x\n4: x\n5: x\n6: x\nHive: ...\n\n4h-4d\n",
    PYSOL,
    SOLVITAIRE,
    str(sw.Game(deal=1).deal),
]
PIECES = [*AWKWARD, *'|x*@!?-"[],.09²', "...", "d*99", "Kh", "\nCursor: ", "\n3: ", "9" * 5000]


@settings(max_examples=2 * settings().max_examples)
@given(games())
def test_any_game_comes_back_exactly(game):
    text = sw.dumps(game)
    again = sw.loads(text.encode("utf-8"))
    assert contents(again) == contents(game)
    assert sw.dumps(again) == text


@given(games(), st.sampled_from(["\xa0", "\t", "  "]), st.sampled_from(["\r\n", "\r", "\n\n"]))
def test_other_spaces_and_line_ends_change_nothing(game, space, line_end):
    text = sw.dumps(game).replace(" ", space).replace("\n", line_end)
    assert contents(sw.loads(text.encode("utf-16"))) == contents(game)


@given(games(), st.integers(20, 78))
def test_a_record_survives_being_wrapped_again(game, width):
    game.headers.clear()
    game.headers["Title"] = "The long way round to a King " * 4 + "at last"
    head, _, moves = sw.dumps(game).partition("\nCursor")
    cursor, _, moves = moves.partition("\n")
    options = {"width": width, "break_long_words": False, "break_on_hyphens": False}
    lines = [textwrap.fill(line, **options) for line in head.split("\n")]
    text = "\n".join([*lines, "Cursor" + cursor, textwrap.fill(moves, **options)])
    assert contents(sw.loads(text)) == contents(game)


@given(texts | st.text("aZ 7s-8h:d*3", max_size=8))
def test_any_key_is_kept_or_refused(key):
    game = sw.Game(deal=1)
    game.headers[key] = "value"
    try:
        text = sw.dumps(game)
    except sw.RecordError:
        return
    assert {k.lower(): v for k, v in sw.loads(text).headers.items()} == {key.lower(): "value"}


@settings(max_examples=20 * settings().max_examples)
@given(st.sampled_from(SAMPLES), st.randoms(use_true_random=False), st.integers(1, 3))
def test_a_mutated_record_loads_or_raises_record_error(text, chance, count):
    for _ in range(count):
        at, other = chance.randrange(len(text) + 1), chance.randrange(len(text) + 1)
        piece = chance.choice(["", text[other : other + 20], chance.choice(PIECES)])
        text = text[:at] + piece + text[at + chance.choice([0, 1, 3, 30]) :]
    check_loads_or_refuses(text)


@given(st.binary() | st.builds(lambda b: b"Game: beehive\nDeal: 1\n" + b, st.binary()))
def test_any_bytes_load_or_raise_record_error(data):
    check_loads_or_refuses(data)


def check_loads_or_refuses(record):
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", ".*these cards are not those of deal")
            game = sw.loads(record)
    except sw.RecordError:
        return
    assert contents(sw.loads(sw.dumps(game))) == contents(game)


def test_the_format_1_record_keeps_its_meaning():
    game = sw.load(DATA / "format-1.sol")
    assert (game.variant, game.deal.number) == ("klondike-1", 42)
    assert [*game.headers.items()] == [
        ("Title", "Café opening"),
        ("Goal", "reveal 2 in 4"),
        ("Opened with", "an Ace"),
    ]
    assert [str(move) for move in game.history] == ["Ac-f", "9s-Td", "8d-9s"]
    nodes = [*game.tree.root.descendants()]
    assert " ".join(f"{node.depth}:{node.move}{node.note.mark}" for node in nodes[1:]) == (
        "1:Ac-f! 2:9c-Td!! 3:8d-9c 4:d 5:d 6:d 2:9s-Td?! 3:8d-9s 4:d 3:d? 2:d 3:d"
    )
    assert nodes[0].note == Note("Look at the table first. #table-first", "", "start")
    assert nodes[1].note == Note("[Ac] goes up.\nBraces { } and  a \\ survive.", "!", "first-ace")
    assert nodes[6].note == Note(name="end")


def test_the_format_1_set_up_keeps_its_meaning():
    game = sw.load(DATA / "format-1-setup.sol")
    assert str(game.deal) == (
        "Foundations: Ah; 1: 7c; 2: 4h | 8h; 3: Ac 4d | Qd; 4: 3s Td Th | 4s; "
        "5: 2c Jh 7d 6d | Jd; 6: 8s 8d Qs 6c 3d | 4c; 7: 8c Tc 6s 9c 6h 2h | 7s; "
        "Stock: Qh 7h Ts 5d 9s 5c Jc Kc Kh 9h Kd Qc Ks 3c 2d 5h Ad 2s 5s 3h 9d Js As"
    )
    assert [str(move) for move in game.history] == ["7s-8h", "2h-f"]
    game.go_to(1)
    assert (game.mark, [*map(str, game.alternatives)]) == ("!", ["7c-8h"])


def test_what_is_written_is_laid_out_for_reading():
    game = sw.Game(deal=42, moves="Ac-f 9c-Td")
    game.annotate("word " * 30 + "end", mark="!")
    game.add_alternative("d d", mark="?")
    game.add_alternative("9s-Td")
    game.play("d d d")
    game.headers["title"] = "Nines"
    assert sw.dumps(game) == (
        f"Format: 1\nGame: klondike-1\nTitle: Nines\nDeal: 42 {game.deal}\nCursor: 5\n\n"
        f"Ac-f 9c-Td! {{{'word ' * 11}word\n{'word ' * 13}word\n{'word ' * 4}end}}\n"
        "  (d? d)\n  (9s-Td)\nd*3\n"
    )


@pytest.mark.parametrize(
    ("headers", "reason"),
    [
        ({"deal": "1"}, "belongs to the format"),
        ({"3": "x"}, "belongs to the format"),
        ({"a: b": "x"}, "cannot be a header's key"),
        ({"Title\n": "x"}, "cannot be a header's key"),
        ({7: "x"}, "cannot be a header's key"),
        ({"Title": 7}, "must be text, not int"),
        ({"Who": "a", "WHO": "b"}, "Two headers are named"),
    ],
)
def test_a_header_that_cannot_be_written_touches_nothing(headers, reason, tmp_path):
    game = sw.Game(deal=1)
    game.headers.update(headers)
    with pytest.raises(sw.RecordError, match=re.escape(reason)):
        sw.save(game, tmp_path / "game.sol")
    assert [*tmp_path.iterdir()] == []
