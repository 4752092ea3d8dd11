import json
import re
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree

import ipywidgets
import pytest

import solitaire_widget as sw
from solitaire_widget.records.comments import comment_parts
from solitaire_widget.views import frames
from tests.support import ALL_VARIANTS, Page, unseen_cards, wander, with_unseen_shuffled

RECORD = Path(__file__).parents[1] / "data" / "annotated.sol"
HOSTILE = "</script><img src=x onerror=alert(1)> **bold** $x^2$ &amp; <!--"


class ReplayPage(Page):
    def __init__(self, *args, **traits):
        super().__init__(*args, widget=sw.Replay, **traits)
        self.replay = self.table

    @property
    def frames(self):
        return self.replay._film["frames"]

    def at(self, move):
        return next(number for number, frame in enumerate(self.frames) if frame["move"] == move)


@pytest.fixture
def page():
    return ReplayPage(RECORD)


def steps(replay):
    return replay.first_step, replay.step, replay.last_step


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        (None, None, (0, 0, 32)),
        (5, 12, (4, 4, 12)),
        (5, 5, (4, 4, 5)),
        (0, 3, (0, 0, 3)),
        (30, None, (29, 29, 32)),
        ("run", "KING", (5, 5, 11)),
        (None, "run", (0, 0, 5)),
        ("king", "king", (11, 11, 11)),
    ],
)
def test_a_passage_runs_between_numbers_or_names(start, end, expected):
    assert steps(sw.Replay(RECORD, start, end)) == expected


@pytest.mark.parametrize(
    ("start", "end", "cause"),
    [
        (6, 5, "end must follow its start"),
        ("king", "run", "end must follow its start"),
        (1, 33, "ends at move 32"),
        (-1, 3, "no move -1"),
        ("queen", None, "no moment named 'queen'. This game has run and king"),
    ],
)
def test_a_bad_passage_names_its_cause(start, end, cause):
    with pytest.raises(ValueError, match=cause):
        sw.Replay(RECORD, start, end)


def test_a_passage_holds_only_its_own_moves_and_alternatives():
    assert [frame["step"] for frame in ReplayPage(RECORD, 3, 4).frames] == [2, 3, 4]
    assert sorted(frame["step"] for frame in ReplayPage(RECORD, 2, 2).frames) == [1, 2, 2, 3, 3, 4]


def test_too_long_a_game_is_refused_but_its_passages_are_not(monkeypatch):
    monkeypatch.setattr(frames, "MOST_MOVES", 10)
    with pytest.raises(ValueError, match="at most 10 moves"):
        sw.Replay(RECORD)
    assert sw.Replay(RECORD, 11, 20).last_step == 20


def test_step_links_to_a_slider_and_stays_within_the_game():
    replay, slider = sw.Replay(RECORD), ipywidgets.IntSlider()
    ipywidgets.link((slider, "value"), (replay, "step"))
    slider.value = 7
    assert replay.step == 7
    replay.step = 99
    assert (replay.step, slider.value) == (32, 32)


@pytest.mark.parametrize("state", [{"step": "3"}, {"step": None}, {"xray": 1}, {"_film": {}}])
def test_bad_values_from_the_page_change_nothing(page, state):
    before = page.replay.get_state()
    assert page.post({"method": "update", "state": state})
    assert page.replay.get_state() == before


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_unseen_cards_reach_the_page_only_under_xray(variant):
    game = wander(sw.Game(variant, str(sw.Game(deal=5).deal)), 6, seed=1)
    other = sw.Game(variant, with_unseen_shuffled(game, 1), moves=game.history)
    for each in (game, other):
        each.annotate(" ".join(f"[{card}] [{card}-1]" for card in unseen_cards(game)))
    pages = ReplayPage(game), ReplayPage(other)
    assert pages[0].replay._film == pages[1].replay._film
    assert pages[0].replay._controller.web_page() == pages[1].replay._controller.web_page()
    pages[0].replay.xray = True
    faces = {card["face"] for card in pages[0].replay._film["cards"]}
    assert faces == {str(card) for card in game.deal.cards}
    pages[0].replay.xray = False
    assert pages[0].replay._film == pages[1].replay._film


def test_a_gesture_moves_the_place_and_the_cards_in_one_message(page):
    page.gesture("try", at=0)
    page.gesture("move")
    already = len(page.received)
    page.gesture("keep")
    update, _answer = page.received[already:]
    assert {"step", "_line", "_film", "_view"} <= set(update["state"])
    assert page.replay.step == 1


def test_a_comment_points_at_cards(page):
    assert page.frames[0]["comment"]["lit"] == [(11, 5), (12, 6), (10, 4)]
    ((source, _, target, _),) = page.frames[page.at("2♦→3♣")]["comment"]["arrows"]
    places = page.replay._film["layout"]["places"]
    assert (places[source]["name"], places[target]["name"]) == ("1", "7")


def test_what_points_at_nothing_stays_text():
    parts = comment_parts("[7S] [10♥ - js] [sic] #reveal #1 #nope a#reveal")
    assert "".join(p.text for p in parts) == "7♠ 10♥→J♠ [sic] Tip: Turn a card #1 #nope a#reveal"


def test_hostile_text_stays_text_in_the_picture_and_the_page(tmp_path):
    game = sw.Game(deal=1)
    game.headers["Title"] = HOSTILE
    game.annotate(HOSTILE + "\ud800")
    replay = sw.Replay(game)
    html = replay._repr_mimebundle_()[0]["text/html"]
    assert html.count("<img") == 1
    assert html.count("&lt;/script&gt;") == 2
    ElementTree.fromstring(b64decode(re.search(r"base64,([^\"]+)", html)[1]))
    replay.save_html(tmp_path / "page.html")
    text = (tmp_path / "page.html").read_text(encoding="utf-8")
    assert (text.count("<img"), text.count("</script>"), text.count("<!--")) == (1, 2, 0)
    package = json.loads(re.search(r'application/json">(.*?)</script>', text)[1])
    assert package["state"]["_film"]["title"] == HOSTILE


def test_downloads_are_the_record_and_the_page(page):
    record = page.gesture("download", kind="record")["result"]
    assert record["name"].endswith(".sol")
    assert sw.loads(record["text"]).history == page.replay.game.history
    assert page.gesture("download", kind="page")["result"]["text"].startswith("<!doctype html>")
