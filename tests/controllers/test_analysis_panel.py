"""The analysis panel at a table and in a replay, on made-up plans."""

import threading
from base64 import b64encode

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.chances import Change
from solitaire_widget.analysis.coach import mistake_in
from solitaire_widget.analysis.plans import Analysis, Plan
from solitaire_widget.controllers import analysis_panel
from solitaire_widget.controllers.coach import is_excused
from solitaire_widget.controllers.reviewer import swing
from solitaire_widget.engine.moves import DRAW, read_moves
from solitaire_widget.store.circumstances import aids_of
from solitaire_widget.views.plan_steps import plan_steps, plan_title
from solitaire_widget.views.worth import percent
from tests.controllers.student import Student, StudentAtTable
from tests.store.support import played, sql
from tests.support import AtTable, eager_game, klondike, won_game
from tests.widgets.waiting import in_steps, until

QUIET = ("Kh", "Kd", "Kc", "Ks", "3h")


class Expert:
    """Offers `lines` where they can be played, and otherwise the last legal move."""

    def __init__(self):
        self.lines, self.efforts, self.may_answer = {}, [], threading.Event()
        self.may_answer.set()

    def __call__(self, position, effort):
        while not self.may_answer.wait(0.002):
            yield
        self.efforts.append(effort)
        lines = [(read_moves(line), tied) for line, tied in self.lines.items()]
        lines = [each for each in lines if each[0][0] in position.moves]
        plans = [
            Plan(tuple(moves), 0.5 if tied else 0.2, 0.16 / effort, tied, "Because.")
            for moves, tied in lines or [(position.moves[-1:], True)]
        ]
        return Analysis(0.5, tuple(plans), position)


@pytest.fixture(autouse=True)
def expert(monkeypatch):
    monkeypatch.setattr(analysis_panel, "once_loaded", in_steps(lambda *_: None))
    monkeypatch.setattr(analysis_panel, "analysing", made_up := Expert())
    return made_up


def settled(read):
    return until(lambda: (view := read("_analysis")).get("working") is False and view)


def analysing(game):
    player = AtTable(game)
    assert player.shown["_analysis"] == {}
    player.gesture("analyse")
    return player


def test_it_refines_and_shows_what_cannot_be_parted_as_equal(expert):
    expert.lines = {"7s-8h": True, "7c-8h": True, "d": False}
    player = analysing(klondike(*QUIET[:4], "7c", "8h", "7s"))
    plans = settled(player.shown.get)["plans"]
    assert expert.efforts == [1, 4, 16]
    shown = [(plan["rank"], plan["chance"], plan["margin"]) for plan in plans]
    assert shown == [("equal", "50%", 1), ("equal", "50%", 1), ("worse", "20%", 1)]
    assert "expert" in aids_of(player.table.tree)


def test_it_follows_the_game_and_keeps_no_answer_for_another_position(expert):
    player = analysing(sw.Game(deal=42))
    first = settled(player.shown.get)
    expert.may_answer.clear()
    player.gesture("move")
    waiting = player.shown["_analysis"]
    assert (waiting["place"], "plans" in waiting) == (str(player.view["version"]), False)
    assert player.gesture("play-plan", plan="d", moves=1)["stale"]
    player.gesture("undo")
    assert player.shown["_analysis"]["plans"] == first["plans"]
    player.gesture("move")
    player.gesture("stop")  # which is for the solver or the review
    expert.may_answer.set()
    assert settled(player.shown.get)["plans"]


def test_a_plan_is_played_in_part_or_whole_and_one_undo_takes_it_back(expert):
    expert.lines = {"7s-8h d d": True}
    player = analysing(game := klondike(*QUIET, "8h", "7s"))
    key = settled(player.shown.get)["plans"][0]["key"]
    assert "no such step" in player.gesture("play-plan", plan=key, moves=4)["refusal"]
    assert player.gesture("play-plan", plan="7s-8h", moves=1)["stale"]
    for count in (1, 3):
        player.gesture("play-plan", plan=key, moves=count)
        assert len(game.history) == count
        player.gesture("undo")
        assert game.history == ()


def is_draw_excused(player):
    return is_excused(player.table.tree, mistake_in(player.table.game.position, DRAW))


@pytest.mark.parametrize("tied", [True, False])
def test_only_the_best_plans_are_excused(expert, tied):
    expert.lines = {"7s-8h": True, "d": tied}
    player = analysing(klondike(*QUIET, "8h", "7s"))
    settled(player.shown.get)
    assert is_draw_excused(player) == tied


def test_a_later_move_of_a_best_plan_is_excused_though_the_panel_is_closed(expert):
    expert.lines = {"Ah-f d": True}
    player = analysing(klondike("Ah", *QUIET[1:], "8h", "7s"))
    settled(player.shown.get)
    player.gesture("analyse")
    player.gesture("move", text="Ah-f")
    assert is_draw_excused(player)


def test_a_new_deal_closes_it_and_is_not_helped():
    player = analysing(sw.Game(deal=42))
    settled(player.shown.get)
    player.gesture("deal", variant="klondike-1")
    player.gesture("move")
    assert (player.shown["_analysis"], aids_of(player.table.tree)) == ({}, set())


def test_a_game_that_is_over_is_said_to_be_and_is_not_helped():
    games = (eager_game("beehive", deal) for deal in range(1, 50))
    stuck = next(game for game in games if game.outcome == "stuck")
    for game, chance in [(won_game("beehive"), "100%"), (stuck, "0%")]:
        view = analysing(game).shown["_analysis"]
        assert (view["chance"], game.outcome in view["words"]) == (chance, True)
        assert "expert" not in aids_of(game.tree)


@pytest.mark.parametrize(
    ("answer", "words"),
    [(lambda at, _: Analysis(0, (), at), "finds no plan"), (lambda *_: 1 / 0, "ZeroDivisionError")],
)
def test_no_plan_and_a_failure_give_no_figure(monkeypatch, answer, words):
    monkeypatch.setattr(analysis_panel, "analysing", in_steps(answer))
    view = settled(analysing(sw.Game(deal=42)).shown.get)
    assert (words in view["words"], "chance" in view) == (True, False)


def test_in_a_replay_it_follows_each_step_and_plays_a_plan_as_a_tried_line():
    student = Student(game := sw.Game(deal=42, moves="Ac-f 9c-Td")).does("analyse")
    student.replay.set("step", 1)
    assert settled(student.shown)["place"] == "1 "
    student.does("play-plan", plan="d", moves=1)
    assert (student.view["practice"]["mode"], settled(student.shown)["place"]) == ("try", "1 d")
    assert (len(game.history), len(student.frames)) == (2, 3)


def test_it_holds_back_any_plan_that_could_reach_a_move_to_guess():
    record = "Game: klondike-1\nDeal: 42\n\nd*24 r d Ac-f! 9c-Td"
    student = Student(sw.loads(record)).does("analyse")
    student.replay.set("guess", True)
    held = []
    for step in (23, 24, 26, 27):
        student.replay.set("step", step)
        held.append("plans" not in settled(student.shown))
    assert held == [False, True, True, False]


def test_a_replay_of_a_game_in_play_counts_as_help_and_turns_no_new_card(expert):
    expert.lines = {"Ac-f d": True}
    played(deal=42, moves="Ac-f")
    student = StudentAtTable().replays().does("analyse")
    student.does("play-plan", plan=settled(student.shown)["plans"][0]["key"], moves=2)
    assert student.view["practice"]["tried"] == "Ac-f"
    settled(student.shown)
    assert "would turn a new card" in student.tries("play-plan", plan="d", moves=1)
    assert sql("SELECT aids FROM games") == [("expert",)]


def test_any_other_replay_counts_as_help_only_if_the_game_goes_on():
    player = AtTable(game := sw.Game(deal=42, moves="Ac-f"))
    settled(Student(game).does("analyse").shown)
    assert aids_of(game.tree) == set()
    player.gesture("move")
    assert aids_of(game.tree) == {"expert"}


def test_a_card_that_is_still_to_come_up_is_named_on_its_arrow():
    game = klondike(*QUIET, "9s", "7s", stock="2c 8h", moves="d*24 r")
    names = [place.name for place in game.tree.rules.board.places]
    steps = plan_steps(game.position, read_moves("d d 8h-9s 7s-8h"))
    assert [(s["turns"], s["move"], s["labelled"], s["played"]) for s in steps] == [
        ("draw ×2", "8♥→9♠", True, 3),
        ("", "7♠→8♥", False, 4),
    ]
    ends = [(names[a], at, names[b], on) for a, at, b, on in (s["arrow"] for s in steps)]
    assert ends == [("stock", 23, "6", 5), ("7", 6, "6", 5)]


def test_plans_that_end_alike_are_told_apart_by_their_own_cards():
    start = sw.Game("klondike-3", 409, moves="d*2 Ad-f 2d-f d*6 r d*2 Ks-1 d").position
    lines = "d Qh-Ks Js-Qh Td-Js d*4 r d*6 Ac-f 2c-f", "8s-9h 7d-8s", "d*5 r d*7 Ac-f 2c-f"
    plans = [*map(read_moves, lines)]
    assert [plan_title(start, plan, plans) for plan in plans] == [
        "2♣→up with Q♥ J♠ 10♦",
        "7♦→8♠ after 8♠",
        "2♣→up after A♣",
    ]


def test_a_whole_win_has_a_step_for_each_card_even_the_last_hidden_one():
    game = won_game("klondike-1")
    nodes = game.tree.cursor.path()
    start = next(n for n in nodes if sum(not c.seen for p in n.position.piles for c in p) == 1)
    moves = game.history[start.depth :]
    steps = plan_steps(start.position, moves)
    assert (len(steps), steps[-1]["played"]) == (sum(bool(m.card) for m in moves), len(moves))
    assert plan_title(start.position, moves) == f"Win in {len(moves)} moves"
    assert "Win" not in plan_title(start.position, moves[:-1])


def test_only_a_certainty_is_0_or_100_percent():
    chances = (0, 0.004, 0.46, 0.996, 1)
    assert [percent(c, exact=False) for c in chances] == ["<1%", "<1%", "46%", ">99%", ">99%"]
    assert [percent(c, exact=True) for c in chances] == ["0%", "<1%", "46%", ">99%", "100%"]


@pytest.mark.parametrize(
    ("chosen", "after", "words"),
    [
        (0.499, 0.502, ""),
        (0.38, 0.38, "your choice cost 12 points"),
        (0.5, 0.49, "the cards took 1 point"),
        (0.38, 0.41, "your choice cost 12 points, and the cards added 3 points"),
    ],
)
def test_the_graph_says_what_a_move_did(chosen, after, words):
    assert swing(Change(0.5, chosen, after, False, ()), sw.Game(deal=1).position)["words"] == words


def test_hints_can_follow_the_planner_and_that_is_remembered():
    player = AtTable()
    assert not player.table._coach.follows_planner
    player.gesture("option", name="_plan_stock", choice="On")
    player.gesture("deal", variant="klondike-3")
    assert player.table._coach.follows_planner
    assert sw.Table()._controller._coach.follows_planner
    assert not AtTable(sw.Game(deal=1)).table._coach.follows_planner


@pytest.mark.parametrize(("variant", "warns"), [("klondike-1", True), ("beehive", False)])
def test_playing_on_from_a_record_warns_of_the_game_that_it_ends(variant, warns):
    player = AtTable(played(variant, deal=1))
    player.gesture("open", base64=b64encode(b"Game: klondike-1\nDeal: 42\n\nAc-f").decode())
    player.gesture("close-replay")
    assert player.shown["_advice"]["offer"]["label"] == "Play on from there"
    assert ("counts as a loss" in player.shown["_advice"]["text"]) == warns


@pytest.mark.parametrize(
    ("opening", "foretells"),
    [("A mistake at move 1 lost the game: instead of drawing, play it.", True), ("Mine.", False)],
)
def test_a_saved_reviews_headline_is_kept_from_a_guesser(opening, foretells):
    student = Student(sw.loads(f"Game: klondike-1\nDeal: 42\n\n{{{opening}}} d"))
    assert ("foretells" in student.frames[0]) == foretells
