"""The turning point, and whether it was a mistake."""

import re
import threading
from itertools import islice

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.review import judging, turning_point
from solitaire_widget.analysis.review import report as headlines
from solitaire_widget.analysis.review.corrections import assess
from solitaire_widget.analysis.solver import Solution
from solitaire_widget.scheduler import complete, never
from tests.analysis.review import games
from tests.analysis.review.games import BLUNDER, COIN_TOSS, after, lost_games
from tests.support import ALL_VARIANTS, with_unseen_shuffled, won_game
from tests.widgets.waiting import in_steps

KLONDIKES = ["klondike-1", "klondike-3"]


@pytest.mark.parametrize("variant", KLONDIKES)
def test_a_plain_blunder_is_a_mistake(variant):
    report = sw.review(sw.Game(variant, BLUNDER, moves="Jc-Qh"))
    (note,) = report.notes
    assert (report.verdict, report.turning_point) == ("mistake", 1)
    assert (note.mark, str(note.better), note.tip) == ("?", "Js-Qh", "keep-column")
    assert "move the J♠ onto the Q♥ (Tip: Keep a column)" in report.headline


@pytest.mark.parametrize("variant", KLONDIKES)
def test_a_coin_toss_is_bad_luck(variant):
    report = sw.review(sw.Game(variant, COIN_TOSS, moves="Jc-Qh"))
    (note,) = report.notes
    assert (report.verdict, report.turning_point) == ("bad luck", 1)
    assert (note.mark, note.better) == ("", None)


def share_winnable(game, move):
    """After the move in place of the last one, over other ways that the unseen cards could lie."""
    before = after(game, -1)
    deals = (with_unseen_shuffled(before, seed) for seed in range(40))
    tries = (sw.Game(game.variant, deal, moves=[*before.history, move]) for deal in deals)
    return sum(sw.solve(each).verdict == "winnable" for each in tries) / 40


def test_in_beehive_the_exact_solver_agrees_about_blunder_and_luck():
    blunder, unlucky = games.beehive_blunder(), games.beehive_bad_luck()
    assert sw.review(blunder).verdict == "mistake"
    assert share_winnable(blunder, "d") > share_winnable(blunder, "2h-2c") + 0.25
    assert sw.review(unlucky).verdict == "bad luck"
    assert share_winnable(unlucky, "d") < share_winnable(unlucky, "Qd-Qh") + 0.15


def test_a_draw_past_a_needed_card():
    report = sw.review(games.drawn_past_the_queen())
    assert report.turning_point == 19
    assert "instead of drawing past the Q♦, move the Q♦ onto the K♣" in report.headline


def test_with_nothing_hidden_the_solver_judges_and_a_loss_is_never_luck():
    waste = "Kc 9s Qd 9c Jc Jh Kh Ks Ts Qh Td Js 9h Kd Th Qc 9d Tc"
    setup = f"Foundations: 8c 8d 8h 8s; 1: Qs | Jd; Waste: {waste}"
    game = sw.Game("klondike-3", setup, moves="Tc-Jd")
    report = sw.review(game)
    assert report.verdict == "mistake"
    assert complete(judging.judge(after(game, 0).position, report.notes[0].better)).kind == "sound"


@pytest.mark.parametrize(
    ("before", "cost", "clear", "verdict"),
    [
        (0.6, 0.2, True, "mistake"),
        (0.6, 0.2, False, "unclear"),  # never bad luck, at such a price
        (0.6, 0.02, True, "bad luck"),  # and never a mistake, at next to none
        (0.6, 0, False, "bad luck"),
        (0.05, 0.03, True, "mistake"),
        (0, 0, False, "unclear"),
    ],
)
def test_the_headline_and_its_note_agree_with_the_graph(monkeypatch, before, cost, clear, verdict):
    games.made_up_costs(monkeypatch, before, {1: (cost, clear, "Js-Qh" if cost else "")})
    report = sw.review(sw.Game("klondike-1", BLUNDER, moves="Jc-Qh"))
    (note,) = report.notes
    assert (report.verdict, note.kind, report.turning_point) == (verdict, verdict, 1)
    assert (note.cost, report.given_up) == pytest.approx((cost, cost))


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_the_solver_confirms_each_verdict(monkeypatch, variant):
    games.made_up_costs(monkeypatch, 0.5, {})
    turning_points = 0
    for game in islice(lost_games(variant, 20), 6):
        report = sw.review(game)
        if turn := report.turning_point:
            turning_points += 1
            assert sw.solve(after(game, turn - 1)).verdict == "winnable"
            assert sw.solve(after(game, turn)).verdict == "unwinnable"
        elif report.verdict == "still winnable":
            assert sw.solve(game).verdict == "winnable"
        else:
            solved = sw.solve(after(game, 0)).verdict
            assert (report.verdict, solved) == ("lost from the deal", "unwinnable")
    assert turning_points


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_games_that_were_not_lost(variant):
    game = won_game(variant)
    for each, verdict in [(game, "won"), (after(game, 9), "still winnable")]:
        report = sw.review(each)
        assert (report.verdict, report.turning_point) == (verdict, None)
    assert "No move has been played" in str(sw.review(after(game, 0)))


@pytest.mark.parametrize(
    ("known", "words"),
    [
        ("wwwwllll", None),
        ("ww??llll", "between moves 2 and 4"),
        ("w?w?l?ll", "between moves 3 and 4"),
        ("??wl????", None),
        ("????llll", "lost by move 4"),
        ("www?????", "though it could after move 2"),
        ("????????", "whether the game can still be won."),
    ],
)
def test_an_unknown_is_never_a_verdict(monkeypatch, known, words):
    verdicts = {"w": "winnable", "l": "unwinnable", "?": "unknown"}
    monkeypatch.setattr(
        turning_point,
        "solve_position",
        in_steps(lambda _tree, at, *_, **__: Solution(verdicts[at], (), 1)),
    )
    found = complete(turning_point.trace(None, known, never))
    assert (found.last_winnable, found.first_lost) == (known.rfind("w"), f"{known}l".find("l"))
    if words:
        assert found.turning_point is None
        assert words in headlines.undecided(found)
    else:
        assert found.turning_point == known.index("l")


def test_a_cancelled_review_claims_nothing():
    cancel = threading.Event()
    cancel.set()
    report = sw.review(games.drawn_past_the_queen(), cancel=cancel)
    assert (report.verdict, report.turning_point, report.notes) == ("undecided", None, ())
    assert (report.chances, report.luck, report.given_up) == ((), None, None)
    assert "cut short" in report.account
    assert "stood out" not in str(report)


def test_cancelling_once_the_turning_point_is_found_blames_no_one():
    cancel = threading.Event()

    def progress(stage):
        if "move 19" in stage:
            cancel.set()

    report = sw.review(games.drawn_past_the_queen(), progress=progress, cancel=cancel)
    assert (report.verdict, report.turning_point) == ("unclear", 19)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [({"game": 42}, "Game"), ({"cancel": True}, "cancel"), ({"progress": True}, "progress")],
)
def test_bad_arguments_are_named(arguments, named):
    with pytest.raises(TypeError, match=named):
        sw.review(**{"game": sw.Game(), **arguments})


def test_a_retry_blames_a_move_only_for_what_the_best_play_after_it_loses():
    opening = "d*2 Ad-f 2d-f d*6 r d*2 Ks-1 d 8s-9h 7d-8s As-f 9h-Tc d"
    game = sw.Game("klondike-3", 409, moves=f"{opening} Qh-Ks")
    text = complete(assess(game.tree, game.tree.cursor)).text
    assert "Q♦" in text
    assert "A♣" not in text  # the stock still brings it up
    assert re.search(r"It costs \d\d points", text)


def test_the_headline_owns_up_to_a_mistake_that_the_coach_would_have_made():
    game = sw.Game("beehive", 605)
    while moves := sw.strategies.guide(game):
        game.play(moves)
    report = sw.review(game)
    assert (report.verdict, "The coach" in report.headline) == ("mistake", True)
    assert "coach" not in sw.review(sw.Game("klondike-3", BLUNDER, moves="Jc-Qh")).headline
