"""Whatever the page sends, it gets an answer, and what is refused changes nothing."""

import json
import re
from functools import cache
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solitaire_widget as sw
from tests.store.support import contents
from tests.support import Page, review_widget
from tests.widgets.puzzle_samples import PUZZLES

WORDS = sorted(
    {
        word
        for folder in ("controllers", "widgets")
        for module in (files("solitaire_widget") / folder).iterdir()
        if module.name.endswith(".py")
        for word in re.findall(r'"([a-z][a-z-]{2,15})"', module.read_text(encoding="utf-8"))
    }
)
"""Every short word quoted in the widgets' source, so that no new action can be left out."""
FIELDS = ("card", "to", "variant", "number", "name", "choice", "at", "kind", "comment", "mark")
FIELDS += ("row", "first", "base64", "text", "tried")
HALF_A_CHARACTER = "\ud83d"
NONSENSE = (None, True, -1, 1.5, 10**30, "", "?" * 5000, "\0", HALF_A_CHARACTER, [], [[0]], {"": 0})
SENSE = (0, 1, "Ac", "9c", "1", "f", "stock", "klondike-3", "coach", "On", "page", "!")
values = st.sampled_from(NONSENSE + SENSE)


@cache
def report():
    return sw.review(sw.Game(deal=42, moves="Ac-f d"))


def practising(page, action):
    assert "refusal" not in page.gesture(action, at=0)
    return page


def replay():
    return Page(sw.Game(deal=42, moves="Ac-f d"), widget=sw.Replay)


PAGES = {
    "table": lambda: Page(sw.Game(deal=42, moves="d")),
    "replay": replay,
    "replay, trying": lambda: practising(replay(), "try"),
    "replay, guessing": lambda: Page(
        sw.Game(deal=42, moves="Ac-f d"), widget=sw.Replay, guess=True
    ),
    "exercise": lambda: Page(sw.loads(PUZZLES["reveal"]), widget=sw.Puzzle),
    "question": lambda: Page(sw.loads(PUZZLES["card"]), widget=sw.Puzzle),
    "review": lambda: practising(Page(report(), widget=review_widget), "retry"),
}
each_widget = pytest.mark.parametrize("kind", PAGES)


def state(page):
    widget = page.table
    game = getattr(widget, "game", None)
    return {key: getattr(widget, key) for key in widget.keys}, game and contents(game)[:3]


def check(page, message):
    """Return whether it was refused."""
    widget = page.table
    with widget._controller.locked():  # so that no background job changes anything meanwhile
        before, already = state(page), len(page.received)
        answer = page.send(message)
        json.dumps(page.received[already:], ensure_ascii=False).encode()  # as the kernel must
        assert "Python raised" not in answer.get("refusal", ""), message
        if "refusal" in answer:
            assert answer["refusal"]
            assert state(page) == before, message
    return "refusal" in answer


@each_widget
def test_every_action_takes_nonsense_in_every_field(kind):
    page = PAGES[kind]()

    def answer_to(word):
        message = {"action": word, "version": page.view["version"]}
        return page.send(message).get("refusal", "").replace(repr(word), "")

    unknown = answer_to("no-such-action")
    actions = [word for word in WORDS if answer_to(word) != unknown]
    assert len(actions) >= 6
    page.table.close()
    page = PAGES[kind]()
    for action in actions:
        for value in NONSENSE:
            message = {"action": action, "version": page.view["version"]}
            check(page, {**message, **dict.fromkeys(FIELDS, value)})
            if action == "move":  # a typed move would hide the other fields
                check(page, {**message, "card": value, "to": value})
    page.table.close()


@each_widget
@settings(max_examples=settings().max_examples // 10)
@given(st.lists(st.dictionaries(st.sampled_from((*FIELDS, "id")), values), min_size=3, max_size=3))
def test_any_mix_of_sense_and_nonsense_is_answered(kind, mixes):
    page = PAGES[kind]()
    for fields in mixes:
        for action in ("move", "answer", "deal", "option", "open", "resume", "try", "download"):
            check(page, {"action": action, "version": page.view["version"], **fields})
    page.table.close()


@each_widget
def test_nonsense_for_a_message_its_action_or_its_version_is_refused(kind):
    page = PAGES[kind]()
    for value in NONSENSE:
        assert check(page, value)
        assert check(page, {"id": value, "action": value})
        assert check(page, {"action": "move", "version": value})
    page.table.close()


@pytest.mark.parametrize("text", ["\0", HALF_A_CHARACTER], ids=ascii)
def test_a_comment_that_is_not_text_cannot_silence_a_replay(text):
    check(
        replay(),
        {"action": "annotate", "at": 1, "tried": "", "comment": f"Good {text}", "mark": ""},
    )


@each_widget
def test_nonsense_in_any_trait_is_put_right(kind):
    page = PAGES[kind]()
    with page.table._controller.locked():
        before = state(page)
        shown = page.table.get_state()
        for name in page.table.keys:
            for value in (None, 1.5, "?", [[0]], {"": 0}):
                (reply,) = page.post({"method": "update", "state": {name: value}})
                assert reply["state"] == json.loads(json.dumps({name: shown[name]}))
        for name in set(page.table.trait_names()) - set(page.table.keys):
            assert page.post({"method": "update", "state": {name: 1}}) == []
        assert state(page) == before
    page.table.close()
