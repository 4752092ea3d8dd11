"""Deal levels, and the deal of the day."""

import hashlib
import subprocess
import sys
from datetime import date, timedelta

import pytest
from traitlets import TraitError

import solitaire_widget as sw
from solitaire_widget.controllers import dealer
from tests.soak import sized
from tests.support import ALL_VARIANTS, UNLIMITED, VEGAS, Page
from tests.widgets.waiting import until

CYCLE = [dealer.FIRST_DAY + timedelta(days) for days in range(dealer.DAYS)]


def wins(strategy, game):
    trial = sw.Game(game.variant, game.deal)
    while moves := strategy(trial.position):
        trial.play(moves)
    return trial.outcome == "won"


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_the_hints_win_an_easy_deal_and_its_level_is_resumed(variant):
    page = Page(variant=variant, deals="easy")
    assert (page.view["level"], page.view["remark"]) == ("Easy", dealer.EASY.remark)
    page.table.game.play(sw.advise(page.table.game).move)
    assert Page().view["level"] == "Easy"
    while advice := sw.advise(page.table.game):
        page.table.game.play(advice.move)
    assert page.table.outcome == "won"
    page.gesture("deal", variant=variant, number="7")
    assert (page.table.game.deal.number, page.view["level"]) == (7, "")


def test_easy_and_daily_deals_need_no_numba():
    code = (
        "import sys, solitaire_widget as sw; from solitaire_widget.controllers import dealer;"
        "dealer.deal_of_the_day(sw.Table(deals='easy').variant); assert 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(("choice", "expert_wins"), [("medium", True), ("hard", False)])
def test_medium_and_hard_deals_are_told_apart_by_the_expert(monkeypatch, choice, expert_wins):
    numbers = iter(range(1, 200))
    monkeypatch.setattr(
        dealer, "Game", lambda name, deal=None: sw.Game(name, deal or next(numbers))
    )
    page = Page(variant="beehive", deals=choice)
    until(lambda: page.view["level"] == choice.title())
    game = page.table.game
    assert (game.history, sw.solve(game).verdict) == ((), "winnable")
    assert not wins(sw.strategies.guide, game)
    assert wins(sw.strategies.expert, game) == expert_wins


def test_an_unknown_level_is_refused_with_the_choices():
    with pytest.raises(TraitError, match=r"'easy', 'medium', 'hard'.*'simple'"):
        sw.Table(deals="simple")


def test_the_deal_of_the_day_follows_the_date_and_keeps_your_place(monkeypatch):
    monkeypatch.setattr(dealer, "today", lambda: date(2027, 3, 1))
    page = Page(variant="klondike-3")
    page.gesture("daily")
    game = page.table.game
    assert (game.variant, game.deal.number // 10) == ("klondike-3", 70424)
    assert (page.view["level"], page.view["remark"]) == ("Daily", dealer.DAILY.remark)
    game.play("d")
    page.gesture("daily")
    assert page.table.move_count == 1
    monkeypatch.setattr(dealer, "today", lambda: date(2027, 3, 2))
    page.gesture("daily")
    assert page.table.game.deal.number // 10 == 70425


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("step", 200, 40)
def test_deals_of_the_day_are_winnable(variant, step):
    for day in [date.min, *CYCLE[::step], date.max]:
        game = sw.Game(variant, dealer.daily_number(variant, day))
        assert sw.solve(game, megabytes=16).verdict == "winnable"


@pytest.mark.parametrize(
    ("variants", "digest"), [(UNLIMITED, "715159bd29703354"), (VEGAS, "eccaf8cff204e8d7")]
)
def test_no_deal_of_the_day_ever_changes(variants, digest):
    numbers = [dealer.daily_number(variant, day) for variant in sorted(variants) for day in CYCLE]
    assert hashlib.sha256(repr(numbers).encode()).hexdigest()[:16] == digest
