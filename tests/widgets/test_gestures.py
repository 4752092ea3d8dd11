"""Messages from the page, and their answers."""

import pytest

import solitaire_widget as sw
from tests.support import ALL_VARIANTS, VEGAS, Page, eager_game, klondike, pile, won_game


def played(page):
    return " ".join(map(str, page.table.game.history))


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_a_whole_game_is_won_by_gestures_that_the_view_offers(variant):
    won = won_game(variant)
    page = Page(sw.Game(variant, won.deal))
    for move in won.history:
        cards = [card for pile in page.view["piles"] for card in pile["cards"]]
        assert move.card is None or str(move.card) in [c["face"] for c in cards if "to" in c]
        answer = page.play(move)
        assert "refusal" not in answer
        assert answer["version"] == page.view["version"]
    assert page.table.game.history == won.history
    assert page.view["outcome"] == page.table.outcome == "won"


def test_a_refused_drop_is_answered_with_the_reason():
    page = Page(klondike("6d", "7h"))
    answer = page.gesture("move", card="6d", to="2")
    assert answer["refusal"] == "A red 6 needs a black 7; that is the 7 of hearts."
    assert (played(page), len(page.views)) == ("", 1)


def test_a_double_click_prefers_the_foundation_and_never_shuffles_a_king_about():
    page = Page(klondike("Ah", "Kd Ad", "2s"))
    page.gesture("move", card="Ah")
    page.gesture("move", card="Ad")
    assert "gains nothing" in page.gesture("move", card="Kd")["refusal"]
    assert played(page) == "Ah-f Ad-f"


def test_a_gesture_on_an_old_position_is_refused():
    page = Page(game := sw.Game(deal=42))
    old = page.view["version"]
    game.play("d")
    for action in ("move", "undo", "redo", "restart", "finish"):
        assert page.gesture(action, version=old)["stale"]
    assert played(page) == "d"


def test_a_gesture_on_the_previous_deal_is_refused():
    page = Page(sw.Game(deal=42))
    old = page.view["version"]
    page.table.game = sw.Game(deal=43)
    assert page.gesture("move", version=old)["stale"]


@pytest.mark.parametrize("action", ["move", "undo", "deal", "option"])
def test_a_repeated_gesture_is_played_once_and_answered_again(action):
    page = Page(sw.Game(deal=1, moves="d d"))
    message = {"id": "a", "action": action, "variant": "beehive", "version": page.view["version"]}
    message |= {"name": "auto_play", "choice": "On"}
    answer, views = page.send(message), page.views
    assert "refusal" not in answer
    assert page.send(message) == answer
    assert page.views == views


def test_a_deal_is_chosen_by_a_number_too_large_for_javascript():
    page = Page()
    page.gesture("deal", variant="klondike-3", number="12345678901234567890")
    assert (page.table.variant, page.view["number"]) == ("klondike-3", "12345678901234567890")


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"action": None}, "'action'"),
        ({"action": "fly"}, "'fly'"),
        ({"action": "move", "card": 7}, "'card'"),
        ({"action": "move", "card": "zz"}, "'zz' is not a card"),
        ({"action": "move", "card": "Ac", "to": ["f"]}, "'to'"),
        ({"action": "move", "card": "Ac", "to": "{card}"}, "no pile {card}"),
        ({"action": "move", "card": "Ac", "to": "stock"}, "never go back"),
        ({"action": "move", "card": "Ac", "to": "f-h"}, "one suit"),
        ({"action": "move", "version": None}, "not played"),
        ({"action": "deal"}, "'variant'"),
        ({"action": "deal", "variant": "spider"}, "'spider'"),
        ({"action": "deal", "variant": "beehive", "number": "0"}, "from 1"),
        ({"action": "deal", "variant": "beehive", "number": "abc"}, "'abc'"),
        ({"action": "deal", "variant": "beehive", "number": 5}, "'number'"),
        ({"action": "undo"}, "no move to undo"),
        ({"action": "redo"}, "no move to redo"),
        ({"action": "finish"}, "still something to decide"),
    ],
    ids=str,
)
def test_a_gesture_that_cannot_be_played_is_answered_and_changes_nothing(fields, cause):
    page = Page(game := sw.Game(deal=42))
    assert cause in page.gesture(**fields)["refusal"]
    assert page.table.game is game
    assert (played(page), len(page.views)) == ("", 1)


@pytest.mark.parametrize("content", [None, 7, "move", [], {}, {"id": ["a"]}], ids=str)
def test_a_malformed_message_is_answered_and_changes_nothing(content):
    page = Page(sw.Game(deal=42))
    assert "refusal" in page.send(content)
    assert (played(page), len(page.views)) == ("", 1)


@pytest.mark.parametrize("name", ["_view", "_games", "_deck", "_esm"])
def test_a_trait_written_by_the_page_is_put_right(name):
    page = Page(sw.Game(deal=42))
    (reply,) = page.post({"method": "update", "state": {name: {}}})
    assert reply["state"] == {name: page.received[0]["state"][name]}
    assert getattr(page.table, name)


def test_the_page_cannot_write_pythons_own_traits():
    page = Page(game := sw.Game(deal=42))
    page.post({"method": "update", "state": {"variant": "beehive", "outcome": "won", "game": 1}})
    assert (page.table.game, page.table.variant) == (game, "klondike-1")
    assert page.table.outcome == "playing"


def test_auto_play_sends_only_safe_cards_and_undo_and_redo_take_the_group():
    page = Page(klondike("Ah", "2h", "3h"), auto_play=True)
    page.gesture("move")
    assert pile(page.table.game, "f-h") == "Ah 2h"  # a black 2 may yet need the 3
    group = played(page)
    page.gesture("undo")
    assert played(page) == ""
    page.gesture("redo")
    assert played(page) == group


@pytest.mark.parametrize(("draw", "waste"), [(1, ""), (3, "Qc Qd As")])
def test_auto_play_never_takes_from_the_draw_three_waste(draw, waste):
    page = Page(klondike("Kc", stock="As" if draw == 1 else waste, draw=draw), auto_play=True)
    page.gesture("move")
    assert pile(page.table.game, "waste") == waste


def test_auto_play_is_off_at_first_and_leaves_pythons_moves_alone():
    page = Page(game := klondike("Ah"))
    page.gesture("move")
    page.gesture("option", name="auto_play", choice="On")
    game.play("d")
    assert (played(page), page.table.auto_play) == ("d d", True)


def test_a_card_taken_down_does_not_bounce_straight_back():
    page = Page(klondike("Ah", "2s", moves="Ah-f"), auto_play=True)
    page.gesture("move", card="Ah", to="2")
    assert played(page) == "Ah-f Ah-2s"


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_finish_wins_in_one_update_and_one_undo_takes_it_back(variant):
    won = won_game(variant)
    page, moves = Page(game := sw.Game(variant, won.deal)), iter(won.history)
    while not page.view["canFinish"]:
        page.play(next(moves))
    before, updates = game.history, len(page.views)
    page.gesture("finish")
    assert (page.view["outcome"], len(page.views)) == ("won", updates + 1)
    page.gesture("undo")
    assert game.history == before


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_a_stuck_table_says_what_to_do(variant):
    games = (eager_game(variant, number) for number in range(1, 41))
    notice = Page(next(game for game in games if game.outcome == "stuck")).view["notice"]
    assert notice.startswith("The game is over. You have" if variant in VEGAS else "Stuck.")
    assert "Undo" in notice
