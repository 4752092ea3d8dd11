"""The history, from Python and from the table's Games sheet."""

from base64 import b64encode

import pytest

import solitaire_widget as sw
from solitaire_widget.store import rows
from tests.store.support import contents, lines, played
from tests.support import Page, won_game

RECORD = "Game: beehive\nDeal: 7\nTitle: Café\n\nd {Très bien} d"


def opened(page, data):
    return page.gesture("open", base64=b64encode(data).decode())


def first_row(page, first=0):
    return page.gesture("history", first=first)["result"]["entries"][0]["row"]


def test_the_history_is_a_sequence_newest_first():
    for deal in (1, 2, 3):
        played(deal=deal)
    history = sw.history()
    assert [game.deal.number for game in history] == [3, 2, 1]
    assert [game.deal.number for game in reversed(history[1:])] == [1, 2]
    assert history[-1].deal.number == 1
    with pytest.raises(IndexError, match="holds 3"):
        history[3]


def test_the_history_shows_as_a_table_without_loading_a_game(monkeypatch):
    assert repr(sw.history()) == "No games have been saved."
    won = won_game("beehive")
    played("beehive", won.deal, won.history)
    game = played(deal=77)
    game.headers["Title"] = "<script>$1 or $2"
    game.play("d")
    monkeypatch.setattr(rows, "rebuild", lambda _: pytest.fail("loaded"))
    heading, newest, oldest = (line.split("  ") for line in repr(sw.history()).splitlines())
    assert {"Game", "Deal", "When", "Moves", "Result"} < {cell.strip() for cell in heading}
    assert {"Klondike, draw 1", "77", "2", "Unfinished"} < {cell.strip() for cell in newest}
    assert {"Beehive", "Won", str(len(won.history))} < {cell.strip() for cell in oldest}
    assert "&lt;script&gt;<span>&#36;</span>1 or <span>&#36;</span>2" in sw.history()._repr_html_()


def test_the_sheet_is_paged():
    for deal in range(1, 22):
        game = played(deal=deal)
    page = Page(game)
    top, last = (page.gesture("history", first=first)["result"] for first in (0, 16))
    assert (len(top["entries"]), top["total"], top["current"]) == (8, 21, top["entries"][0]["row"])
    assert [entry["deal"] for entry in last["entries"]] == ["5", "4", "3", "2", "1"]
    assert "The first 20 of 21 games" in repr(sw.history())


def test_resuming_from_the_sheet_goes_on_with_the_same_entry():
    played(deal=1, moves="d d")
    page = Page(current := played(deal=2))
    page.gesture("resume", row=first_row(page))
    assert page.table.game is current
    page.gesture("resume", row=first_row(page, 1))
    assert (page.view["number"], page.view["remark"]) == ("1", "Resumed your game at move 2.")
    assert sw.Table().game.deal.number == 1
    page.gesture("move")
    assert lines() == ["d d d", "d"]


def test_a_replay_is_sent_on_demand_and_changes_nothing():
    page = Page(played())
    page.gesture("replay", row=first_row(page))
    assert page.received[-2]["state"] == {"_replay": 1}  # only once the page has all the rest
    assert [frame["move"] for frame in page.table._replay_film["frames"]] == ["", "draw"]
    assert (len(page.views), lines()) == (1, ["d"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_opened_record_is_in_play_and_downloads_again(encoding):
    page = Page()
    assert "refusal" not in opened(page, RECORD.encode(encoding))
    page.gesture("play-record")
    assert contents(sw.Table().game) == contents(sw.loads(RECORD))
    assert page.view["remark"] == "Opened the record at move 2."
    file = page.gesture("download")["result"]
    assert file["name"].endswith(".sol")
    assert contents(sw.loads(file["text"])) == contents(page.table.game)


def test_a_bare_deal_takes_the_tables_variant():
    page, deal = Page(variant="klondike-3"), sw.Game(deal=5).deal
    opened(page, str(deal).encode())
    assert (page.table.variant, page.table.game.deal) == ("klondike-3", deal)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"action": "open", "base64": b64encode(b"Game: beehive\nDeal: 7\nzz").decode()}, "zz"),
        ({"action": "open", "base64": "é"}, "did not arrive whole"),
        ({"action": "resume", "row": 5}, "no longer"),
        ({"action": "replay", "row": "5"}, "'row'"),
        ({"action": "history", "first": -1}, "'first'"),
    ],
    ids=str,
)
def test_a_refusal_gives_the_reason_and_keeps_the_game(fields, cause):
    page = Page(game := played())
    assert cause in page.gesture(**fields)["refusal"]
    assert page.table.game is game
    assert contents(sw.Table().game) == contents(game)
