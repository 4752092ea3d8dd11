"""Cards that nobody gave are not facts."""

import copy
import pickle

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.solver import FILLER, rests_on_filler
from solitaire_widget.cli import main
from solitaire_widget.store.circumstances import seat_for
from solitaire_widget.store.notes import Edit, Notes
from tests.store.support import played, quit_kernel
from tests.support import Page
from tests.widgets.test_solving import answer, gesture

SET_UP = "1: x*3 | Jc; 2: x | Qh; Stock: ..."
LOST = "1: Ac Ad 2c x*3 | Qc; 2: ... | 2d; Stock: 5h"
STUCK = "; ".join(f"{n}: x*2 | {c}" for n, c in enumerate(["Kc", "Kd", "Kh", "Ks", "9c", "9d"], 1))
ALMOST = "Foundations: Kc Kd Kh Ts"


def rests(game):
    return rests_on_filler(game.tree, game.position)


def named(game):
    return sw.Game(game.variant, str(game.deal))


@pytest.mark.parametrize(
    ("variant", "deal", "moves", "expected"),
    [
        ("klondike-1", 42, "", False),
        ("klondike-3", SET_UP, "", True),
        ("klondike-1", f"{ALMOST}; 1: Ks; Stock: Qs x", "", False),
        ("klondike-1", f"{ALMOST}; 1: Ks; Stock: ...", "", True),
        ("klondike-1", f"{ALMOST}; 1: Ks; Stock: ...", "d d", True),
        ("klondike-1", f"{ALMOST}; 1: Ks; Waste: ...", "", True),
        ("klondike-1", f"{ALMOST}; 1: x; 2: x; 3: Ks", "Js-f", False),
        ("klondike-1", f"{STUCK}; 7: ... | 9h", "", False),
        ("beehive", "Sets: A 2 3 4 5 6 7 8 9 T J Q; 1: Kc; Stock: ...", "", False),
        ("beehive", "Sets: A 2 3 4 5 6 7 8 9 T J; 1: Kc; Stock: ...", "", True),
    ],
)
def test_which_verdicts_rest_on_invented_cards(variant, deal, moves, expected):
    assert rests(sw.Game(variant, deal, moves=moves)) is expected


def from_the_database(game):
    played(game.variant, game.deal)
    quit_kernel()
    return sw.history()[0]


@pytest.mark.parametrize(
    "again",
    [
        lambda game: sw.loads(sw.dumps(game)),
        lambda game: pickle.loads(pickle.dumps(game)),
        lambda game: sw.Game(game.variant, game.deal),
        lambda game: eval(repr(game), {"Game": sw.Game}),
        copy.copy,
        from_the_database,
    ],
)
def test_a_copy_has_the_same_cards_and_knows_which_were_given(again):
    game = sw.Game("klondike-3", SET_UP)
    assert again(game).deal == game.deal
    assert (rests(again(game)), rests(again(named(game)))) == (True, False)


def test_a_record_says_so_in_the_words_of_format_1():
    assert sw.dumps(sw.Game("klondike-3", SET_UP)) == (
        "Format: 1\nGame: klondike-3\n1: x*3 | Jc\n2: x | Qh\nStock: x*46\nCursor: 0\n"
    )


def test_what_was_stored_with_every_card_named_is_still_found():
    game = sw.Game("klondike-3", SET_UP)
    assert seat_for(game) == "565447dccd8b023eaeb95225567fb530"
    sw.Table(named(game), resume=True).game.play("d")
    resumed = sw.Table(game, resume=True).game
    assert (len(resumed.history), rests(resumed)) == (1, True)
    Notes(named(game)).edit(Edit("", comment="Mine"))
    assert Notes(sw.Game("klondike-3", SET_UP)).game.comment == "Mine"


@pytest.mark.parametrize(("deal", "verdict"), [(LOST, "unwinnable"), (SET_UP, "winnable")])
def test_every_verdict_says_so(deal, verdict, tmp_path, capsys):
    invented = sw.Game("klondike-1", deal)
    for game, says in ((invented, True), (named(invented), False)):
        solution = sw.solve(game)
        assert (solution.verdict, solution.rests_on_filler) == (verdict, says)
        sw.save(game, tmp_path / "game.sol")
        assert main(["solve", str(tmp_path / "game.sol")]) == 0
        page = Page(game)
        told = [str(solution), *capsys.readouterr(), answer(page)["text"]]
        if verdict == "winnable":
            heard = len(page.received)
            gesture(page, "show-win")
            told.append(str(page.received[heard:]))
        assert [FILLER in text for text in told] == [says] * len(told)
        assert ("invented" in repr(solution)) == says
        assert told[3].startswith(("Yes", "No.")) != says
