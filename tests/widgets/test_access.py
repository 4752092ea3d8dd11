"""Typed moves, the look of the cards, and the options that are remembered."""

import json
import re
from itertools import product

import pytest

import solitaire_widget as sw
from solitaire_widget.store import preferences
from solitaire_widget.store.saved_games import saved_games
from solitaire_widget.views.art import deck
from solitaire_widget.views.picture import bundled
from tests.support import Page, klondike
from tests.widgets.puzzle_samples import write_puzzles

EVERY_LOOK = {"four_colour": "Four colours", "large_indices": "Large", "left_handed": "Left-handed"}


def new_kernel():
    saved_games().database.close()
    preferences._preferences_in.cache_clear()


@pytest.mark.parametrize("text", ["7s-8h", " 7S 8H ", "7♠→8♥", "7s – 8h", "7s-2", "7s 2", "7s"])
@pytest.mark.parametrize("coach", [False, True])
def test_a_move_is_read_as_people_type_it(text, coach):
    page = Page(klondike("7s", "Kd 8h"), coach=coach)
    assert "refusal" not in page.gesture("move", text=text)
    assert [str(move) for move in page.table.game.history] == ["7s-8h"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("8h-7s", "A red 8 needs a black 9"),
        ("Kd-1", "You have not seen the King of diamonds"),
        ("r", "until the stock is empty"),
        ("hello", "is not a move. Write 7s-8h"),
        *((text, "one move at a time") for text in ("", "d d", "d*3", "7s d", "7s-8h d")),
        ("d " * 100_000, "too long"),
        (7, "no text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refused_text_says_why_and_plays_nothing(text, reason):
    page = Page(klondike("7s", "Kd 8h"))
    assert reason in page.gesture("move", text=text)["refusal"]
    assert not page.table.game.history


def test_a_look_reaches_every_widget_and_the_next_kernel_but_no_picture(tmp_path):
    game, puzzles = sw.Game("klondike-3", 1, moves="d"), write_puzzles(tmp_path)

    def widgets():
        return [sw.Table(game), sw.Replay(game), sw.Puzzle(puzzles)]

    def stills(shown):
        bundles = [widget._repr_mimebundle_()[0] for widget in shown]
        return [(bundle["text/html"], bundle["text/plain"]) for bundle in bundles]

    live, page = widgets(), Page(game, widget=sw.Replay)
    before = stills(live)
    for name, choice in EVERY_LOOK.items():
        assert "refusal" not in page.gesture("appearance", name=name, choice=choice)
    new_kernel()
    later = widgets()
    for widget in live + later:
        assert widget._deck == deck(**dict.fromkeys(EVERY_LOOK, True)) != deck()
    assert stills(live) == stills(later) == before
    assert "no option" in page.gesture("appearance", name="coach", choice="On")["refusal"]


def test_only_a_plain_table_remembers_its_options_and_arguments_win():
    def options(table):
        return table.auto_play, table.coach, table.stock_viewer

    plain, lesson = Page(), Page(sw.Game(deal=1))
    for name, choice in [("auto_play", "On"), ("coach", "On"), ("stock_viewer", "Shown")]:
        plain.gesture("option", name=name, choice=choice)
    lesson.gesture("option", name="coach", choice="Off")
    new_kernel()
    assert options(sw.Table(coach=False)) == (True, False, True)
    assert options(sw.Table()) == (True, True, True)
    assert options(sw.Table(sw.Game(deal=1))) == (False, False, False)


def test_a_choice_that_cannot_be_kept_still_holds_and_says_so(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("SOLITAIRE_WIDGET_HOME", str(tmp_path / "file"))
    page = Page(sw.Game(deal=1), widget=sw.Replay)
    answer = page.gesture("appearance", name="left_handed", choice="Left-handed")
    assert "options are not being kept" in answer["refusal"]
    assert page.table._deck["mirrored"]
    assert sw.Replay(sw.Game(deal=2))._deck["mirrored"]


@pytest.mark.parametrize(("four_colour", "large"), list(product([False, True], repeat=2)))
def test_each_look_has_52_faces_and_fits_in_every_widget(four_colour, large):
    art = deck(four_colour=four_colour, large_indices=large)
    assert len(set(art["faces"].values())) == 52
    for name in ("table", "replay", "puzzle"):
        code = bundled(f"{name}.js") + bundled(f"{name}.css")
        assert len((code + json.dumps(art)).encode()) < 125_000


def test_four_colours_keep_two_families_that_differ_in_more_than_hue():
    faces = deck(four_colour=True)["faces"]
    inks = {suit: re.search(r"color='(#\w+)'", faces[f"7{suit}"])[1] for suit in "cdhs"}
    assert len(set(inks.values())) == 4
    warm = {suit for suit, ink in inks.items() if int(ink[1], 16) > 8}
    assert warm == {"d", "h"}
    plain = deck()["faces"]
    banded = {code for code, face in faces.items() if face.count("<") > plain[code].count("<")}
    assert banded == {code for code in faces if code[1] in "cs"}
