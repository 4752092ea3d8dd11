"""Hint, expert, coach mode, review and statistics differ in depth, but never contradict."""

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.chances import Estimate
from solitaire_widget.analysis.coach import mistake_in
from solitaire_widget.analysis.review import judging
from solitaire_widget.analysis.review.corrections import assess, course_of_action
from solitaire_widget.engine.moves import DRAW, read_moves
from solitaire_widget.scheduler import complete
from tests.analysis.coaching.checks import hints
from tests.puzzles.records import LESSONS
from tests.soak import sized
from tests.support import ALL_VARIANTS, AtTable
from tests.widgets.waiting import in_steps, until


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("games", 1, 12)
def test_what_the_expert_plays_is_never_a_mistake(variant, games):
    for deal in range(1, games + 1):
        for position, _ in [*hints(sw.Game(variant, deal))][: 6 * games**2 : 3]:
            for move in (sw.strategies.expert(position) or ())[:1]:
                assert complete(judging.judge(position, move)).kind != "mistake"
                slip = mistake_in(position, move)
                only_looks = not move.card and judging.can_look_ahead(position)
                assert (
                    not slip or only_looks or complete(judging.is_overruled(position, move, slip))
                )


@pytest.mark.parametrize(("lead", "is_overruled"), [(0.02, False), (0.1, True)])
def test_a_look_through_the_stock_overrules_a_tip_only_if_it_is_plainly_better(
    monkeypatch, lead, is_overruled
):
    position = sw.Game("klondike-1", 42, moves="Ac-f").position
    slip = mistake_in(position, DRAW)
    weighed = {
        DRAW: Estimate((DRAW,), 0.6 + lead, 0.01, True),
        slip.better: Estimate((slip.better,), 0.6, 0.01, False),
    }
    monkeypatch.setattr(judging, "best_plans", in_steps(lambda _: [*weighed.values()]))
    monkeypatch.setattr(judging, "weigh_moves", in_steps(lambda *_: weighed))
    assert complete(judging.is_overruled(position, DRAW, slip)) == is_overruled


@pytest.mark.parametrize("way", ["expert", "coach", "alone"])
def test_statistics_leave_out_a_move_that_the_expert_spoke_for(way):
    moves = "2c-3h 8s-9d 7d-8s 4d-5s 6d-7c 5s-6d 4s-5h 3h-4s Ah-f"
    game = sw.Game("klondike-3", 38, moves=f"d*7 Ad-f d r d*5 {moves}")
    player = AtTable(game)
    player.table.set("coach", way == "coach")
    if way == "expert":
        player.gesture("analyse")
        until(lambda: "plans" in player.shown["_analysis"])
    player.gesture("move", text="d")
    until(lambda: way != "coach" or player.table.jobs.get("remark").done)
    assert "Mistake" not in player.shown["_advice"]["text"]
    assert len(sw.statistics().mistakes) == (way == "alone")


def test_the_coach_says_when_it_has_run_out_of_moves_and_offers_the_review():
    game = sw.Game("klondike-1", 11)
    assert [*hints(game)]
    assert game.outcome == "playing"
    player = AtTable(game)
    player.table.has_page = True
    for action in ("dismiss", "hint", "watch"):
        player.gesture(action)
        advice = player.shown["_advice"]
        assert "run out of moves. The game is not stuck" in advice["text"]
    player.gesture(advice["offer"]["action"])
    until(lambda: (player.shown["_advice"]["offer"] or {}).get("label") == "Show the review")


def test_a_remedy_names_the_move_that_matters():
    game = sw.load(LESSONS / "games" / "the-other-jack.sol")
    game.go_to("two-red-Jacks")
    played, *line = read_moves("Jh-Qs 3d-f Jd-Qs")
    assert course_of_action(game.position, played, tuple(line)) == "move the J♦ onto the Q♠"


def test_a_remedy_skips_no_move_on_the_way():
    game = sw.Game("klondike-3", "1: 9s; 2: 5s; Waste: 8h; Stock: | 8d Kc Kd 4h Ks Kh; 7: ... | 2c")
    played, *line = read_moves("8h-9s d 4h-5s d 8d-9s")
    assert course_of_action(game.position, played, tuple(line)) == (
        "leave the 8♥ where it is, draw on to the 4♥ and move it onto the 5♠, "
        "then draw on to the 8♦ and move it onto the 9♠"
    )


def test_the_solvers_way_draws_on_to_a_card_not_yet_seen():
    played, *line = read_moves("Tc-Jd d*3 3d-4c")
    way = course_of_action(sw.Game("klondike-3", 423).position, played, tuple(line))
    assert way == "leave the 10♣ where it is, draw on to the 3♦ and move it onto the 4♣"


def test_a_retry_says_at_its_start_whether_the_game_is_lost():
    game = sw.load(LESSONS / "games" / "the-other-jack.sol")
    told = []
    for moment in ("two-red-Jacks", "it-looks-fine"):
        tree = game.tree.scratch(game.tree.find(moment))
        told.append(complete(assess(tree, tree.root)).text)
    assert told == [
        "Your move again. The game can still be won.",
        "Your move again. As the cards lie, the game is already lost here, whatever you play.",
    ]
