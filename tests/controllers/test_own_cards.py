"""At a table: setting up a position, making a puzzle, following a real deck, and Vegas."""

import json
import random
from base64 import b64encode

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
from solitaire_widget.views.words import signed
from tests.puzzles.records import LESSONS
from tests.records.test_imports import as_kpatience
from tests.soak import sized
from tests.support import (
    ALL_VARIANTS,
    VEGAS,
    AtTable,
    Page,
    eager_game,
    piles,
    turned_up,
    wander,
    with_unseen_shuffled,
    won_game,
)
from tests.widgets.waiting import until

QUEENS = {"1": "Ks", "2": "x*3 Qh", "3": "x Qd"}
TOPS = "7s 8h 9c 2d Kd 4s Jh"


class Maker(AtTable):
    def do(self, action, **fields):
        answer = self.gesture(action, **fields)
        assert "refusal" not in answer, answer
        return answer.get("result")

    def put(self, name, text):
        return self.gesture("draft-cards", pile=self.number(name), text=text).get("refusal")

    def number(self, name):
        places = self.shown["_games"][self.view["variant"]]["layout"]["places"]
        return [place["name"] for place in places].index(name)

    def holds(self, name):
        return self.pack["piles"][self.number(name)]["contents"]

    @property
    def pack(self):
        return self.shown["_pack"]

    @property
    def said(self):
        return self.shown["_advice"]["text"]


def setting_up(variant="klondike-1", cards=QUEENS):
    table = Maker(variant=variant)
    table.do("edit")
    table.do("draft-clear")
    assert not any(table.put(*pile) for pile in cards.items())
    return table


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


@pytest.mark.parametrize("variant", ["klondike-3", "beehive"])
def test_a_real_deck_is_followed_to_a_win_through_restarts(variant):
    real, table = won_game(variant), Maker(variant=variant)
    table.do("follow")
    for number, move in enumerate(real.history):
        if number % 20 == 1:
            table = Maker()
        while cards := turned_up(real, table.table.game.position):
            assert (table.pack["mode"], table.said.rpartition("Which card is")[1]) == (
                "naming",
                "Which card is",
            )
            table.do("name", text=cards[0])
        table.do("move", text=str(move))
    assert (table.view["outcome"], sw.history()[0].deal, len(sw.history())) == ("won", real.deal, 1)


def test_a_real_game_is_joined_part_of_the_way_through():
    table = setting_up("vegas-3")
    table.do("draft-terms", passes=2, isReal=True)
    assert "Ask me" in table.gesture("draft-puzzle")["refusal"]
    table.do("draft-play")
    table.do("move", text="Qh-Ks")
    assert (table.view["passes"], table.said) == ("2 of 3", "Which card is face up in column 2?")
    table.do("name", text="Ac")
    assert str(sw.advise(Maker().table.game).move) == "Ac-f"


def following():
    table = Maker(variant="klondike-1")
    table.do("follow")
    table.do("name", text=TOPS)
    return table


def test_while_a_card_is_asked_for_the_rest_waits():
    table = following()
    table.do("analyse")
    table.do("option", name="auto_play", choice="On")
    table.do("move", text="8h-9c")
    assert table.said == "Which card is face up in column 2?"
    for action in ("move", "hint", "watch", "can-win", "review", "finish"):
        assert "First name the card" in table.gesture(action)["refusal"]
    assert "named the 7♠ already" in table.gesture("name", text="7s")["refusal"]
    table.do("name", text="Ac")
    until(lambda: table.shown["_analysis"].get("plans"))
    table.do("watch")
    table.do("play-on")
    assert str(table.table.game.history[1]) == "Ac-f"


@pytest.mark.parametrize("variant", ["klondike-3", "vegas-3", "beehive"])
def test_the_viewer_and_a_replay_wait_for_a_card_too(variant):
    real, table = sw.Game(variant, 42), Maker(variant=variant)
    table.do("option", name="stock_viewer", choice="Shown")
    table.do("follow")
    table.do("name", text=" ".join(turned_up(real, table.table.game.position)))
    table.do("move")
    assert table.said.startswith("Which card is")
    assert table.shown["_stock"]["rows"][0]["marks"] == {}
    assert (
        "none was named"
        in table.gesture("name", text=" ".join(map(str, real.deal.cards[-4:])))["refusal"]
    )
    replay = Page(table.table.game, widget=sw.Replay)
    replay.gesture("try", at=0)
    assert "have not named" in replay.gesture("move")["refusal"]


def test_a_slip_is_corrected_and_the_correction_is_saved():
    table = following()
    table.do("move", text="7s-8h")
    table.do("correct", text="7s 7c")
    assert table.view["remark"] == "The 7♠ is now the 7♣."
    table.do("correct", text="2d Jh")
    assert "could not have been played" in table.gesture("correct", text="7c 7d")["refusal"]
    assert "have not named" in table.gesture("correct", text="As Ad")["refusal"]
    game = Maker().table.game
    assert (game.position, str(game.history[0])) == (table.table.game.position, "7c-8h")
    assert (str(game.position.pile("4")[-1]), len(sw.history())) == ("Jh", 1)


def test_the_solver_cannot_know_a_real_deck():
    table = following()
    table.do("can-win")
    until(lambda: "cannot know: it needs every card, and 45 have not been named" in table.said)


def test_a_save_from_kpatience_goes_onto_the_table_for_review_and_gives_up_no_game():
    table, real = Maker(variant="klondike-1"), won_game("klondike-1")
    table.do("move")
    table.do("open", base64=b64encode(as_kpatience(real).encode()).decode())
    assert (table.view["outcome"], table.shown.get("_replay", 0)) == ("won", 0)
    table.do("review")
    until(lambda: table.said.startswith("You won"))
    assert sw.statistics().rates == ()


@pytest.mark.parametrize("busy_with", ["follow", "edit"])
def test_an_opened_record_is_offered_whatever_the_table_was_asking(busy_with):
    table = Maker(variant="klondike-1")
    table.do(busy_with)
    table.do("open", base64=b64encode(b"Game: vegas-1\nDeal: 42\nAc-f {A start.}").decode())
    table.do("close-replay")
    table.do(table.shown["_advice"]["offer"]["action"])
    assert (table.view["score"], table.pack) == ("−47", {})


def test_the_table_shows_the_passes_and_the_score():
    table = Maker(sw.Game("vegas-3", 1, moves="d*8 r d*8 r d*8"))
    assert (table.view["passes"], table.view["score"]) == ("3 of 3", "−52")
    assert table.view["piles"][0]["spent"]
    table = Maker(sw.Game(deal=42, moves="Ac-f"))
    assert (table.view["passes"], table.view["score"]) == ("1", "")
    table.do("option", name="_scoring", choice="Standard")
    assert table.view["score"] == "15"


def test_statistics_give_the_mean_score_at_vegas():
    scores = []
    for number in range(1, 5):
        ended = eager_game("vegas-3", number)
        Maker(sw.Game("vegas-3", number)).table.game.play(ended.history)
        scores.append(ended.score)
    Maker(variant="vegas-3").do("deal", variant="vegas-3")
    assert Maker().do("history", first=0)["entries"][0]["result"].endswith(signed(scores[-1]))
    figures = sw.statistics()
    mine, *_, coach, expert = (row for row in figures.scores if row.variant == "vegas-3")
    assert (mine.player, mine.games, mine.mean) == ("all", 4, sum(scores) / 4)
    assert -52 <= mine.low < mine.mean < mine.high
    assert 0 < coach.mean < expert.low
    assert "Mean score" in repr(figures)


@pytest.mark.parametrize("variant", VEGAS)
@pytest.mark.parametrize("player", ["guide", "random"])
@sized("count", 1, 40)
def test_a_vegas_review_opens_and_never_counts_more_than_the_pack(variant, player, count):
    deals = range(5041, 5041 + count)
    race = sw.simulate(variant, {player: getattr(sw.strategies, player)}, deals)
    for game in (race.game(player, deal) for deal in deals):
        report = sw.review(game)
        assert report._repr_mimebundle_()
        assert 0 <= min(report.chances) <= max(report.chances) <= 1, repr(game)
        assert report.chances[0] + report.luck - report.given_up == pytest.approx(
            report.chances[-1]
        )
        if game.outcome != "playing":
            assert 5 * 52 * report.chances[-1] - 52 == pytest.approx(game.score), repr(game)


def test_vegas_is_analysed_and_reviewed_in_cards():
    game = sw.load(LESSONS / "puzzles/take-what-fits/02.sol")
    assert str(sw.analyse(game)).startswith("From here the expert ends with")
    game.play("d")
    report = sw.review(game)
    assert "instead of drawing past the Q♦, move the Q♦ onto the K♣" in report.headline
    assert "point" not in str(report)
    assert "%" not in str(report)
    assert report.chances[0] + report.luck - report.given_up == pytest.approx(report.chances[-1])
