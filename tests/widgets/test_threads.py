"""With comm subshells, gestures come on another thread while a cell runs."""

import threading
from concurrent.futures import ThreadPoolExecutor

import solitaire_widget as sw
from solitaire_widget.controllers import gestures
from tests.support import Page

LONG_ENOUGH_TO_OVERTAKE = 0.2


def overtaken(monkeypatch, owner, name, by):
    """When `owner.name` is first called, `by` gets its chance on another thread."""
    original, rival = getattr(owner, name), threading.Thread(target=by)

    def slow(*arguments, **options):
        if rival.ident is None:
            rival.start()
            rival.join(LONG_ENOUGH_TO_OVERTAKE)
        return original(*arguments, **options)

    monkeypatch.setattr(owner, name, slow)
    return rival


def test_a_gesture_never_lands_on_a_game_that_a_cell_has_just_dealt(monkeypatch):
    page, new = Page(old := sw.Game(deal=1)), sw.Game(deal=2)
    rival = overtaken(monkeypatch, gestures, "perform", lambda: setattr(page.table, "game", new))
    page.gesture("move")
    rival.join()
    assert (len(old.history), len(new.history), page.view["moves"]) == (1, 0, 0)
    assert [game.deal.number for game in sw.history()] == [1]


def test_a_repeat_that_arrives_during_its_original_gets_the_same_answer(monkeypatch):
    page = Page(sw.Game(deal=1))
    gesture = {"id": "a", "action": "move", "version": page.view["version"]}
    message = {"method": "custom", "content": gesture}
    rival = overtaken(monkeypatch, gestures, "perform", lambda: page.post(message))
    page.post(message)
    rival.join()
    first, second = (m["content"] for m in page.received if m.get("method") == "custom")
    assert first == second
    assert ("refusal" in first, page.table.move_count) == (False, 1)


def test_gestures_and_a_cell_share_a_game_and_each_move_counts_once():
    page = Page(game := sw.Game(deal=1))

    def cell():
        for _ in range(200):
            with page.table._controller.locked():
                game.play(game.position.moves[-1])

    with ThreadPoolExecutor() as pool:
        running = pool.submit(cell)
        answers = [page.gesture("move") for _ in range(200)]
        running.result()
    assert all(answer.get("stale") for answer in answers if "refusal" in answer)
    played = 200 + sum("refusal" not in answer for answer in answers)
    assert page.table.move_count == played == len(sw.history()[0].history)
