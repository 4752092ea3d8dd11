"""An assignment in course.toml: on the course page, and at the table."""

import pytest

import solitaire_widget as sw
from solitaire_widget.controllers.syllabus import read_course
from solitaire_widget.store.circumstances import aids_used
from tests.classroom.school import computer, guided, write_course
from tests.support import AtTable
from tests.widgets.waiting import until

LOST = next(game for deal in range(1, 99) if (game := guided("beehive", deal)).outcome == "stuck")
WON = next(game for deal in range(1, 99) if (game := guided("beehive", deal)).outcome == "won")
DEALS = WON.deal.number, LOST.deal.number


@pytest.fixture
def learner(request, tmp_path, data_home):
    course = write_course(tmp_path, deals=DEALS, terms=getattr(request, "param", ""))
    with computer(course, data_home) as opened:
        yield opened


def with_terms(terms):
    return pytest.mark.parametrize("learner", [terms], indirect=True)


def states(learner):
    return [deal["state"] for deal in learner.view["assignments"][0]["deals"]]


def test_the_course_page_links_to_each_deal_and_says_how_it_stands(learner):
    (assignment,) = learner.view["assignments"]
    assert assignment["terms"] == "The deals are Beehive. Help and Undo are allowed."
    assert assignment["deals"][0]["link"] == f"play.ipynb#game=beehive&deal={DEALS[0]}"
    assert states(learner) == ["Not begun", "Not begun"]
    learner.play("beehive", DEALS[0], WON.history[:1])
    learner.play("beehive", DEALS[1], LOST.history)
    up = len(LOST.position.pile("sets"))
    assert states(learner) == ["Begun, 0 cards up", f"Ended, {up} cards up"]
    learner.play("beehive", DEALS[0], WON.history[1:])  # the link goes on with the same game
    assert (states(learner)[0], len(sw.history())) == ("Won", 2)


def test_its_puzzles_open_under_the_page_and_count(learner):
    learner.ask("puzzles", assignment=0)
    puzzles = learner.page.shown["practice"]
    for move in puzzles.puzzles[0].puzzle.solution():
        puzzles.answer({"action": "move", "text": str(move), "version": puzzles.version})
    assert learner.view["assignments"][0]["puzzles"] == "1 of 2 solved"
    assert learner.view["practice"]["title"] == "Puzzles: Week 1"
    learner.ask("close")
    assert (learner.view["practice"]["title"], learner.page.shown["practice"]) == ("Training", None)
    assert "no puzzles" in learner.ask("puzzles", assignment=1)["refusal"]


@with_terms("help = false\nundo = false")
def test_what_it_bars_is_refused_however_the_deal_was_reached(learner):
    learner.play("beehive", DEALS[1], LOST.history[:3])
    row = learner.player.gesture("history", first=0)["result"]["current"]
    learner.player.gesture("deal", variant="beehive", number=str(DEALS[1]))  # no second try
    for player in (learner.player, AtTable()):
        assert (player.view["moves"], player.view["level"]) == (3, "Assigned")
        for action in (
            "hint",
            "watch",
            "can-win",
            "analyse",
            "review",
            "replay",
            "undo",
            "restart",
        ):
            assert "“Week 1” sets this deal without" in player.gesture(action, row=row)["refusal"]
            assert action in player.view["barred"]
    assert aids_used(sw.history()[0].tree) == []
    learner.player.gesture("deal", variant="beehive", number="999")
    assert learner.player.view["barred"] == []
    assert "without help" in learner.player.gesture("replay", row=row)["refusal"]


@with_terms("undo = false")
def test_a_lost_game_is_not_told_to_undo_where_it_cannot(learner):
    learner.play("beehive", DEALS[1], LOST.history)
    assert learner.player.shown["_advice"]["text"].endswith(
        "lost. That ends your try at this deal."
    )


@with_terms("help = false")
def test_a_review_ends_a_try_without_help_and_the_game_still_counts(learner):
    learner.play("beehive", DEALS[1], LOST.history)
    player, ended = learner.player, states(learner)
    assert player.shown["_advice"]["text"].endswith(
        "A review or replay ends your try at this deal."
    )
    player.gesture("review")
    until(lambda: player.shown["_advice"]["offer"]["action"] == "show-review")
    learner.play("beehive", DEALS[1])
    assert "your try has ended" in player.gesture("undo")["refusal"]
    assert (states(learner), aids_used(sw.history()[0].tree)) == (ended, [])


@with_terms("help = false\nundo = false")
def test_a_win_lifts_the_bars(learner):
    learner.play("beehive", DEALS[0], WON.history)
    assert "refusal" not in learner.player.gesture("undo")
    assert states(learner)[0] == "Won"


def test_a_game_with_hints_from_before_it_was_set_gives_way_to_a_fresh_one(learner):
    learner.play("beehive", DEALS[0], WON.history[:2])
    learner.player.gesture("hint")
    write_course(learner.course, deals=DEALS, terms="help = false")
    learner.play("beehive", DEALS[0])
    assert learner.player.view["moves"] == 0
    assert (
        learner.player.view["remark"]
        == "This deal is for “Week 1”. Undo is allowed, but help is not."
    )


@with_terms("undo = false")
def test_a_second_tab_neither_doubles_a_game_nor_takes_a_move_back(learner):
    learner.play("beehive", DEALS[0], WON.history[:2])
    assert "refusal" not in AtTable().gesture("move", text=str(WON.history[2]))
    assert learner.player.gesture("move")["stale"]
    assert learner.player.view["remark"].startswith("This game has changed at another table.")
    learner.player.gesture("move", text=str(WON.history[3]))
    assert [game.history for game in sw.history()] == [WON.history[:4]]


def test_a_link_to_any_other_deal_or_game_opens_it_or_says_why_not():
    player = AtTable()
    player.gesture("link", variant="klondike-3", number="11")
    player.gesture("move")
    player.gesture("link", variant="beehive", number="")
    assert player.view["variant"] == "beehive"
    player.gesture("link", variant="klondike-3", number="11")
    assert (player.view["number"], player.view["moves"]) == ("11", 1)
    assert "no game called" in player.gesture("link", variant="spider", number="1")["refusal"]


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("[[assignment]]", "[assignment]", "double brackets"),
        ("[1, 2]", '"1, 2"', r"needs a list such as \[11, 14\] for deals"),
        ("[1, 2]", "[1, -2]", "Assignment 1: "),
        ("[1, 2]", str([*range(1, 52)]), "more than 50 deals"),
        ('game = "beehive"', "", "needs the game of its deals"),
        ('game = "beehive"', 'game = "spider"', "no game called"),
        ('title = "Week 1"', "", "needs a title"),
        ("undo = true", 'undo = "no"', "true or false"),
        ("undo = true", "undo = False", "It reads 'undo = False'. .* in small letters"),
        ("undo = true", "hints = false", "has 'hints'"),
        (
            "undo = true",
            '[[assignment]]\ntitle = "2"\ngame = "Beehive"\ndeals = [2]',
            "deal 2 again",
        ),
    ],
)
def test_a_fault_in_an_assignment_is_named(tmp_path, old, new, says):
    file = write_course(tmp_path, terms="undo = true") / "course.toml"
    file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(sw.RecordError, match=says):
        read_course(tmp_path)
