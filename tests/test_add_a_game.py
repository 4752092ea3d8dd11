"""A game is one module: the manual's Golf works everywhere, or is told what it lacks."""

import pytest

import solitaire_widget as sw
from solitaire_widget.cli import main
from solitaire_widget.engine.variants import VARIANTS
from solitaire_widget.views.picture import picture_svg
from tests import golf
from tests.engine import test_contract as contract
from tests.support import ALL_VARIANTS, Page, eager_game, pile, refusal, won_game

SET_UP = "1: 9c 8h; 2: Kd; Waste: Qs 7s; Stock: ..."


@pytest.fixture(autouse=True)
def _golf():
    with golf.registered():
        yield
    assert tuple(VARIANTS) == ALL_VARIANTS


@pytest.mark.parametrize("check", contract.CHECKS)
@pytest.mark.parametrize(("deal", "seed"), [(1, 7), (40_000, 59), (36, 9), (999, 32)])
def test_the_contract(check, deal, seed):
    check("golf", deal, seed)


def test_the_rest_of_the_contract():
    contract.test_a_won_game_accepts_what_it_lists_which_is_nothing("golf")
    contract.test_the_record_of_what_is_sent_does_notice_a_card_that_turns_up("golf")


def test_its_rules():
    game = sw.Game("golf", SET_UP)
    assert [str(move) for move in game.position.moves] == ["8h-7s", "d"]
    assert refusal(game, "9c") == "The 9 of clubs is under the 8 of hearts."
    assert refusal(game, "Kd-7s") == "The King of diamonds is not next in rank to the 7 of spades."
    assert refusal(game, "r") == "In Golf, the waste is never turned over."
    assert sw.Game("golf", "1: Kd; Waste: As; Stock: ...", moves="Kd").outcome == "won"
    stuck = eager_game("golf", 1)
    assert stuck.outcome == "stuck"
    assert refusal(stuck, "d").startswith("Nothing is left in the stock. In Golf,")


@pytest.mark.parametrize("deal", [7, SET_UP])
def test_a_record_round_trips(deal):
    game = sw.Game("golf", deal, moves="d d")
    game.annotate("Nothing better.", mark="!?")
    again = sw.loads(sw.dumps(game))
    assert (again.position, again.history, again.mark) == (game.position, game.history, "!?")
    assert sw.dumps(again) == sw.dumps(game)


def test_the_picture_and_the_diagram_show_it():
    game = sw.Game("golf", SET_UP)
    assert "Column 1: 2 cards, 8 of hearts on top, over 9 of clubs" in str(game._repr_mimebundle_())
    assert str(game).splitlines()[-2:] == ["9c  Kd  --  --  --  --  --", "8h"]
    before = picture_svg(game.position)
    game.play("8h")
    assert picture_svg(game.position) != before


def test_it_is_won_at_a_table_saved_resumed_and_counted():
    won = won_game("golf")
    page = Page(sw.Game("golf", won.deal))
    for move in won.history[:-1]:
        assert "refusal" not in page.play(move)
    page.table.close()
    page = Page()
    assert page.table.game.history == won.history[:-1]
    page.play(won.history[-1])
    assert page.view["outcome"] == "won"
    assert sw.history()[0].history == won.history
    assert sw.statistics().rates[0][:4] == ("golf", "all", 1, 1)
    assert sw.Replay(page.table.game).last_step == len(won.history)


@pytest.mark.parametrize(
    ("action", "sentence"),
    [
        ("hint", "There is no coach for Golf."),
        ("watch", "There is no coach for Golf."),
        ("analyse", "There is no analysis for Golf."),
        ("can-win", "There is no solver for Golf."),
        ("review", "There is no review for Golf."),
        ("daily", "This game has no deal of the day."),
    ],
)
def test_the_table_says_what_it_lacks(action, sentence):
    page = Page(sw.Game("golf", 1, moves="d"))
    assert page.gesture(action)["refusal"] == sentence


def test_options_that_need_a_study_are_left_out_and_do_no_harm():
    page = Page(variant="golf", deals="hard", coach=True, auto_play=True, stock_viewer=True)
    applying = {option["name"] for option in page.table._options if option["applies"]}
    assert not applying & {"deals", "coach", "auto_play", "stock_viewer"}
    assert "refusal" not in page.gesture("deal", variant="golf")
    assert (page.view["variant"], page.view["level"]) == ("golf", "")
    page.table.game = sw.Game("golf", 1)
    for move in eager_game("golf", 1).history:
        assert "refusal" not in page.play(move)
    assert page.view["outcome"] == "stuck"
    assert (page.table._advice["text"], page.table._advice["offer"]) == ("", None)


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (sw.advise, "no coach for Golf"),
        (sw.solve, "no solver for Golf"),
        (sw.review, "no review for Golf"),
        (sw.strategies.guide, "no coach for Golf"),
        (sw.strategies.expert, "no expert for Golf"),
        (sw.strategies.random, "no random strategy for Golf"),
        (sw.strategies.take_every_match, "plays Beehive, not golf"),
        (sw.strategies.mistakes["early-draw"], "is a Klondike mistake"),
        (lambda _: sw.measured("golf"), "No results are stored for golf"),
        (lambda _: sw.simulate("golf", sw.strategies.guide, 1), "no coach for Golf"),
        (lambda _: sw.simulate("golf", {}, 1, solver=True), "no solver for Golf"),
    ],
)
def test_a_call_says_what_it_lacks(call, sentence):
    with pytest.raises(ValueError, match=sentence):
        call(sw.Game("golf", 1))


def test_a_strategy_of_ones_own_is_simulated():
    won = won_game("golf")
    game = sw.Game("golf", won.deal)
    line = {node.position: node.children[0].move for node in won.tree.cursor.path()[:-1]}
    result = sw.simulate("golf", {"mine": line.get}, [1, game.deal])
    assert result.deals_won("mine") == [game.deal.number]


def test_a_question_can_be_set_but_moves_cannot_be_judged():
    game = sw.Game("golf", SET_UP)
    game.headers.update(Goal="tap 8h", Prompt="Which card can be played?")
    page = Page(game, widget=sw.Puzzle)
    page.gesture("answer", name="1", card="8h")
    assert page.table.solved == 1
    game.headers["Goal"] = "win"
    with pytest.raises(sw.RecordError, match="no coach for Golf to judge moves"):
        sw.Puzzle(game)


def test_the_command_says_what_it_lacks(tmp_path, capsys):
    game = sw.Game("golf", SET_UP, moves="8h")
    assert pile(game, "waste") == "Qs 7s 8h"
    game.annotate(mark="!")
    sw.save(game, path := tmp_path / "golf.sol")
    assert main(["check", str(path)]) == 1
    assert "no expert for Golf. So the marks cannot be checked." in capsys.readouterr().out
    assert main(["solve", str(path)]) == 2
    assert "There is no solver for Golf." in capsys.readouterr().err
