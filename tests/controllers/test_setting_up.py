"""At a table: setting up a position, and making a puzzle of it."""

import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.controllers.assignments import Assignment
from solitaire_widget.engine.cards import PACK
from solitaire_widget.engine.draft import Draft, read_draft
from solitaire_widget.puzzles.checking import check_game
from solitaire_widget.puzzles.reading import read_puzzle
from solitaire_widget.store.circumstances import aids_of
from tests.controllers.maker import Maker, setting_up
from tests.support import (
    ALL_VARIANTS,
    piles,
    wander,
    with_unseen_shuffled,
)
from tests.widgets.waiting import until


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@settings(max_examples=settings().max_examples // 10)
@given(deal=st.integers(1, 10**6), length=st.integers(0, 90))
def test_any_position_opens_and_is_played_with_its_own_hidden_cards(variant, deal, length):
    game = wander(sw.Game(variant, deal), length, deal)
    draft = read_draft(Draft.of(game.tree, game.position).written())
    again = sw.Game(variant, draft.deal())
    assert (again.position.moves, again.position.redeals) == (
        game.position.moves,
        game.position.redeals,
    )
    assert (
        wander(again, 20, 1).history
        == wander(game, 20, 1).history[-len(again.history) or len(game.history) :]
    )


@pytest.mark.parametrize("variant", ["vegas-3", "beehive"])
@settings(max_examples=settings().max_examples // 10)
@given(seed=st.integers(1, 10**6))
def test_any_changes_keep_52_cards_and_show_nothing_of_the_hidden_ones(variant, seed):
    def shown(deal):
        table, dice, seen = Maker(sw.Game(variant, deal)), random.Random(seed), []
        table.do("edit")
        for _ in range(25):
            card, name = str(dice.choice(PACK)), dice.choice([*piles(table.table.game.position)])
            action = dice.choice(["draft-cards"] * 4 + ["draft-remove", "move", "undo"])
            fields = {"pile": table.number(name), "text": dice.choice([card, "x"]), "to": name}
            answer = table.gesture(action, card=card, **fields)
            assert "Python raised" not in answer.get("refusal", "")
            ids = [card["id"] for pile in table.view["piles"] for card in pile["cards"]]
            assert sorted(ids) == [*range(52)]
            seen.append(json.dumps([table.view["piles"], table.pack["placed"], table.said]))
        assert table.pack["isPossible"] == ("refusal" not in table.gesture("draft-play"))
        return seen

    game = sw.Game(variant, seed)
    assert shown(str(game.deal)) == shown(with_unseen_shuffled(game, seed))


@pytest.mark.parametrize(
    ("variant", "cards", "fault"),
    [
        (
            "klondike-1",
            {"2": "x"},
            "Column 2 is not possible yet. It needs a face-up card on top.",
        ),
        ("klondike-1", {"3": "9s 8c"}, "8 of clubs does not go on the 9 of spades."),
        ("klondike-1", {"f-h": "Kh Kc Kd Ks"}, "nothing is left to play."),
        ("beehive", {"1": "7s 7c 7d 7h"}, "A pile of four is put aside at once."),
        ("beehive", {"hive": "x 3c"}, "Put a card here."),
    ],
)
def test_what_is_impossible_is_said_at_once_and_cannot_be_played(variant, cards, fault):
    table = setting_up(variant, cards)
    assert table.said.endswith(fault)
    assert table.gesture("draft-play")["refusal"] == table.said
    table.do("undo")
    assert table.pack["isPossible"]


def test_a_foundation_fills_up_to_its_card_and_empties_from_the_one_taken():
    table = setting_up(cards={"f-c": "4h", "stock": "Kc 2s"})
    assert table.holds("f-h") == "A♥ 2♥ 3♥ 4♥"
    table.put("5", "3h")
    assert (table.holds("f-h"), table.holds("5")) == ("A♥ 2♥", "3♥")
    table.do("move", card="3h", to="stock")
    assert table.holds("stock") == "K♣ 2♠ in the order turned, and 48 cards not named"
    assert "All 52 cards are placed" in table.put("1", "x*49")
    assert "is not a card" in table.put("1", "7s zz")
    assert table.holds("1") == "Empty"


def test_a_set_up_survives_a_restart_and_gives_up_no_game():
    own = Maker(variant="klondike-1")
    own.do("move")
    setting_up()
    table = Maker()
    assert table.holds("2") == "3 face down, Q♥"
    assert "Press Play" in table.gesture("hint")["refusal"]
    record = sw.loads(table.do("draft-save")["text"])
    table.do("draft-analyse")
    assert (table.table.game.deal, table.pack) == (record.deal, {})
    until(lambda: table.shown["_analysis"].get("plans"))
    table.do("move")
    assert sw.statistics().rates == ()
    later = Maker()
    later.do("edit")
    later.do("draft-earlier")
    assert later.holds("stock") == "45 cards not named"


def test_a_closed_set_up_outlives_the_next_ones():
    table = setting_up()
    table.do("draft-close")
    assert "Your set-up is kept" in table.view["remark"]
    table.do("edit")
    table.put("stock", "Kd Kd")
    table.do("draft-close")
    table.do("edit")
    table.do("draft-earlier")
    assert table.holds("stock").startswith("K♦ in the order turned")
    table.do("draft-earlier")
    assert (table.holds("2"), table.pack["hasEarlier"]) == ("3 face down, Q♥", False)


def test_what_no_deal_leads_to_is_said_and_can_be_played():
    table = setting_up()
    assert "No deal has two cards face down in column 2, but" in table.said
    table.do("draft-clear")
    assert "No deal has over 24 cards in the stock, but" in table.said
    table.put("1", "Ks")
    table.do("switch", variant="beehive")
    table.do("undo")
    table.do("draft-play")
    assert table.do("history", first=0)["entries"] == []
    table.do("move")
    assert table.do("history", first=0)["entries"][0]["deal"] == "Set-up"


def test_going_on_from_a_game_in_play_is_help_to_it_and_an_assignment_bars_it():
    table = Maker(game := sw.Game(deal=42, moves="Ac-f"))
    table.do("edit")
    table.do("draft-close")
    assert (aids_of(game.tree), table.view["moves"]) == (set(), 1)
    table.do("edit")
    table.do("draft-play")
    assert aids_of(game.tree) == {"solver"}
    assert "edit" in Assignment("Test", help=False).refusals(game.tree)


def test_a_position_of_a_replay_is_set_up():
    table = Maker(sw.Game(deal=42))
    table.table.game.play("Ac-f 9c-Td 8d-9c")
    table.do("replay", row=table.do("history", first=0)["current"])
    table.do("edit", at=2, replay=1)
    assert (table.shown["_replay"], table.holds("2")) == (0, "1 face down, 10♦ 9♣")


def checked(table):
    table.do("puzzle-check")
    until(lambda: table.pack.get("check"))
    return table.pack["check"], " ".join(table.pack["remarks"])


@pytest.mark.parametrize("goal", ["marked", "reveal", "play"])
def test_a_puzzle_is_made_by_playing_its_answer_and_passes_check(goal):
    table = setting_up()
    table.do("draft-puzzle")
    assert "Play the answer" in table.gesture("puzzle-check")["refusal"]
    table.do("move", card="Qh", to="1")
    for key, text in {"Title": "Two {Queens}", "Answer": "It digs deepest.", "Goal": goal}.items():
        table.do("puzzle-text", key=key, text=text)
    assert Maker().pack["texts"]["Title"] == "Two {Queens}"
    assert "Check first" in table.gesture("puzzle-save")["refusal"]
    assert checked(table)[0] == "fair"
    file = table.do("puzzle-save")
    puzzle = read_puzzle(record := sw.loads(file["text"]))
    assert (file["name"], puzzle.title) == ("two-queens.sol", "Two {Queens}")
    assert puzzle.judge("Qh-Ks").why.startswith("It digs deepest.")
    assert [f for f in check_game(record) if not f.lacks_a_reason] == []


def test_a_puzzle_whose_answer_is_bad_is_told_so():
    home = {"f-c": "9c 9d 9h 9s", "1": "x*7 Qh", "2": "Jc", "3": "x*6 Js"}
    table = setting_up(cards=home)
    table.do("draft-puzzle")
    table.do("move", card="Jc", to="1")
    verdict, remarks = checked(table)
    assert verdict == "faulty"
    assert "J♠→Q♥ is clearly better" in remarks
    assert "About as good" not in remarks
    table.do("undo")
    assert "check" not in table.pack


@pytest.mark.parametrize("answer", ["9s-Td", "d"])
def test_a_position_with_no_wrong_move_is_no_puzzle_whatever_the_answer(answer):
    table = Maker(sw.Game(deal=141447, moves="d*4"))
    table.do("edit")
    table.put("2", "5h")
    table.do("draft-puzzle")
    table.do("move", text=answer)
    assert checked(table)[1].endswith("so there is nothing to solve.")
