"""A game is one thing through its life, whoever writes to it and however it comes back."""

from base64 import b64encode

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.moves import read_moves
from solitaire_widget.store import rows
from solitaire_widget.store.saved_games import saved_games
from tests.support import AtTable

DEAL = 98


def win(game):
    with game.tree.changing():
        while game.outcome != "won":
            game.play(sw.strategies.guide(game.position))


def figures():
    rates = sw.statistics().rates
    return {r.player: (r.wins, r.games) for r in rates if r.player not in ("guide", "expert")}


def moves_of(game):
    return " ".join(sw.dumps(game).partition("\n\n")[2].split())


def listed(player):
    return player.gesture("history", first=0)["result"]["entries"]


def reopen(player, text):
    answer = player.gesture("open", base64=b64encode(text.encode()).decode())
    assert "refusal" not in answer


CLEAN_WIN = dict.fromkeys(("all", "without-help", "without-help-or-undo"), (1, 1))


@pytest.mark.parametrize("after", ["restart", "undo"])
def test_a_win_stays_whatever_is_done_with_its_cards(after):
    player = AtTable(game := sw.Game(deal=DEAL))
    win(game)
    won = game.history
    player.gesture(after)
    player.gesture("hint")
    player.gesture("move")
    assert AtTable().table.game.history == game.history  # it resumes as it was left
    player.gesture("deal", variant="klondike-1")
    assert figures() == CLEAN_WIN
    assert [(e["result"], e["moves"]) for e in listed(player)] == [("Won", str(len(won)))]
    (kept,) = sw.history()
    assert kept.history == sw.loads(sw.dumps(kept)).history == won


@pytest.mark.parametrize("added", ["", " {As a review writes.}", " (d {A better line.})"])
def test_a_downloaded_game_that_is_opened_and_won_is_one_win_with_its_time(added):
    player = AtTable(game := sw.Game(deal=DEAL))
    game.tree.clock.seconds = 100
    win(whole := sw.Game(deal=DEAL))
    game.play(whole.history[:30])
    text = player.gesture("download")["result"]["text"]
    player.gesture("deal", variant="klondike-1")
    later = AtTable()
    reopen(later, text + added)
    if added:
        assert not later.shown["_advice"]["offer"]  # it would be spoken over the replay
        later.gesture("close-replay")
        assert later.shown["_advice"]["text"] == "The record that you opened stops at move 30."
        later.gesture(later.shown["_advice"]["offer"]["action"])
    win(later.table.game)
    (kept,) = sw.history()
    assert figures() == CLEAN_WIN
    assert kept.tree.clock.seconds >= 100


def test_going_back_through_a_download_counts_as_undo():
    player = AtTable(game := sw.Game(deal=DEAL))
    game.play("d")
    text = sw.dumps(game)
    game.play("d")
    player.gesture("deal", variant="klondike-1")
    reopen(later := AtTable(), text)
    later.gesture("play-record")
    assert later.shown["move_count"] == 1
    later.gesture("deal", variant="klondike-1")
    assert figures() == {"all": (0, 1), "without-help": (0, 1)}


def test_a_record_with_other_moves_is_played_on_apart_and_only_once():
    player = AtTable(sw.loads("Game: klondike-1\nDeal: 5\n\nd {Mine.}"))
    player.gesture("move")
    for _ in range(2):
        reopen(player, "Game: klondike-1\nDeal: 5\n\nd d d {Theirs.}")
        player.gesture("close-replay")
        player.gesture("play-record")
        assert "Open the record again" in player.gesture("play-record")["refusal"]
        player.gesture("move")
    assert [*map(moves_of, sw.history())] == ["d*2 d {Theirs.} d", "d {Mine.} d"]


@pytest.mark.parametrize("is_won", [False, True])
def test_reading_a_record_abandons_no_game(is_won):
    theirs = sw.Game(deal=DEAL)
    win(theirs) if is_won else theirs.play("d")
    player = AtTable(game := sw.Game(deal=2))
    game.play("d")
    before = listed(player)
    reopen(player, sw.dumps(theirs))
    assert player.shown["_replay"]
    player.gesture("close-replay")
    assert bool(player.shown["_advice"]["offer"]) != is_won
    assert (player.table.game, listed(player), figures()) == (game, before, {})
    assert not player.shown["_advice"]["offer"]
    assert AtTable().table.game.deal.number == 2


def test_the_deal_of_the_day_goes_back_to_the_first_try():
    player = AtTable()
    player.gesture("daily")
    player.gesture("move")
    player.gesture("deal", variant="klondike-1")
    later = AtTable()
    later.gesture("daily")
    assert (later.shown["move_count"], len(sw.history()), figures()) == (1, 1, {})
    assert later.view["remark"].endswith("Resumed your game at move 1.")


def test_each_kind_of_game_resumes_its_own():
    player = AtTable(first := sw.Game(deal=1, moves="d"))
    player.gesture("move")
    player.gesture("switch", variant="beehive")
    player.gesture("move")
    for table in (player, AtTable()):
        for variant, moves in [("klondike-3", 0), ("klondike-1", 2), ("beehive", 1)]:
            table.gesture("switch", variant=variant)
            assert (table.shown["variant"], table.shown["move_count"]) == (variant, moves)
    assert (len(sw.history()), figures()) == (2, {})
    player.gesture("switch", variant="klondike-1")
    assert player.table.game.history == first.history


def test_the_clock_of_a_waiting_or_won_game_stands_still(monkeypatch):
    now = [0]
    monkeypatch.setattr("solitaire_widget.engine.tree.monotonic", lambda: now[0])
    player = AtTable(waiting := sw.Game(deal=1))
    player.gesture("move")
    player.gesture("switch", variant="beehive")
    win(won := sw.Game(deal=DEAL))
    now[0] = 60
    player.gesture("switch", variant="klondike-1")
    player.gesture("move")
    now[0] = 65
    assert (waiting.tree.clock.reading()[0], won.tree.clock.reading()[0]) == (5, 0)


def test_a_record_that_was_played_on_is_still_read_first():
    player, text = AtTable(), "Game: klondike-1\nDeal: 5\n\nd"
    reopen(player, text)
    for action in ("play-record", "move", "undo"):
        player.gesture(action)
    player.gesture("deal", variant="klondike-1", number="6")
    reopen(player, text)
    assert (player.table.game.deal.number, bool(player.shown["_replay"])) == (6, True)


def test_looking_at_an_old_game_changes_no_date_and_abandons_no_game(monkeypatch):
    monkeypatch.setattr(rows, "_now", lambda: "2020-01-01T00:00:00+00:00")
    player = AtTable(sw.Game(deal=DEAL))
    win(player.table.game)
    monkeypatch.setattr(rows, "_now", lambda: "2021-01-01T00:00:00+00:00")
    player.table.set("game", sw.Game(deal=2))
    player.table.game.play("d")
    before = listed(player)
    player.gesture("resume", row=before[1]["row"])
    assert player.view["remark"] == "Opened your finished game."
    assert AtTable().table.game.deal.number == 2
    player.gesture("undo")
    assert listed(player) == before


def notes_on(game, line, comment):
    tree = game.tree
    *_, last = tree.add_line(tree.cursor, read_moves(line))
    tree.annotate(last, last.note.changed(comment, None))
    saved_games().save_notes(tree)
    return last


def test_notes_made_elsewhere_join_a_game_that_is_still_being_played():
    player = AtTable(game := sw.Game(deal=42))
    player.gesture("move")
    studied = sw.history()[0]
    notes_on(studied, "d d", "Too fast.")
    game.play("Ac-f")
    notes_on(studied, "d", "Shared.")
    game.undo()
    game.play("d")
    (kept,) = sw.history()
    assert kept.history == game.history
    assert moves_of(kept) == "d d {Shared.} (Ac-f) d {Too fast.}"


def test_a_removed_line_stays_removed_unless_somebody_is_playing_in_it():
    player = AtTable(game := sw.Game(deal=42))
    game.play("d d d")
    studied = sw.history()[0]
    kept = notes_on(studied, "Ac-f", "Gone.")
    for node in (kept, studied.tree.find(2)):
        node.parent.children.remove(node)
        studied.tree.touched.add(node)
        saved_games().save_notes(studied.tree)
    player.gesture("move")
    assert moves_of(sw.history()[0]) == "d*4"
