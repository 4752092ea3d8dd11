"""Background work, with threads and without."""

import asyncio
import gc
import threading

import pytest

import solitaire_widget as sw
from solitaire_widget import scheduler
from solitaire_widget.analysis import loading
from solitaire_widget.controllers import can_win
from solitaire_widget.scheduler import Jobs, Throttle
from tests.analysis.review.games import drawn_past_the_queen
from tests.analysis.support import hard_game
from tests.support import Page
from tests.widgets.waiting import PATIENCE, Endless, in_steps, until


class Owner:
    def __init__(self):
        self.heard = []
        self.jobs = Jobs(self.listen)

    def listen(self):
        job = self.jobs.get("kind")
        self.heard.append(job and (job.progress, job.result, job.error))


def halves():
    yield from ("half", None, "half")
    return 42


def start_endless(jobs, kind="kind", **options):
    work = Endless()
    jobs.start(kind, work(), **options)
    until(lambda: work.running)
    return work


def test_progress_and_the_result_are_told_once_each():
    owner = Owner()
    owner.jobs.start("kind", halves())
    until(lambda: len(owner.heard) == 2)
    assert owner.heard == [("half", None, ""), ("half", 42, "")]


def test_an_error_is_told():
    owner = Owner()
    owner.jobs.start("kind", in_steps(lambda: 1 / 0)())
    assert until(lambda: owner.heard) == [
        ("", None, "Python raised ZeroDivisionError: division by zero")
    ]


@pytest.mark.parametrize(
    "end",
    [
        lambda jobs: jobs.drop("kind"),
        lambda jobs: jobs.drop_all(),
        lambda jobs: jobs.move_to("elsewhere"),
        start_endless,
    ],
)
def test_a_dropped_job_is_stopped_and_never_heard_from(end):
    owner = Owner()
    work = start_endless(owner.jobs, about="here")
    job = owner.jobs.get("kind")
    end(owner.jobs)
    until(lambda: job.done)
    assert (work.running, owner.heard) == (0, [])
    assert owner.jobs.get("kind") is not job


def test_only_jobs_about_another_position_are_dropped():
    owner, here = Owner(), object()
    for kind, about in enumerate([here, None, object()]):
        start_endless(owner.jobs, kind, about=about)
    owner.jobs.move_to(here)
    assert [bool(owner.jobs.get(kind)) for kind in range(3)] == [True, True, False]


def test_jobs_stop_with_their_owner():
    owner = Owner()
    work = start_endless(owner.jobs)
    del owner
    gc.collect()
    until(lambda: not work.running)


def test_a_flush_does_not_leave_it_to_a_timer_that_has_fired_but_is_kept_waiting(monkeypatch):
    monkeypatch.setattr(scheduler, "monotonic", lambda: 0)
    lock, fired, runs = threading.RLock(), threading.Event(), []

    def action():
        if threading.current_thread() is not threading.main_thread():
            fired.set()
        with lock:
            runs.append(threading.current_thread())

    publisher = scheduler.Throttle(action)
    with lock:
        for _ in range(30):
            publisher.request()
        assert fired.wait(30)
        before = len(runs)
        publisher.flush()
        assert runs[before:] == [threading.main_thread()]


@pytest.fixture
def no_threads(monkeypatch):
    """As in a browser, where the search has to be loaded without one too."""

    def refuse(_thread):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    monkeypatch.setattr(loading, "_loads", {})


async def turns_until(condition):
    async with asyncio.timeout(PATIENCE):
        while not condition():
            await asyncio.sleep(0)


@pytest.mark.usefixtures("no_threads")
@pytest.mark.filterwarnings("error")
class TestWithoutThreads:
    def test_the_blocking_calls_work(self):
        game = sw.Game("beehive", 1)
        game.play(sw.strategies.expert(game))
        assert sw.solve(sw.Game(deal=42)).verdict == "winnable"
        report = sw.review(drawn_past_the_queen())
        assert (report.verdict, report.turning_point) == ("mistake", 19)
        assert 19 in [note.number for note in report.notes]

    @pytest.mark.parametrize("workers", [None, 2])
    def test_a_simulation_works(self, workers):
        result = sw.simulate("beehive", sw.strategies.guide, 8, workers=workers, solver=True)
        stored = sw.measured("beehive", "guide", "solver")
        for name in ("guide", "solver"):
            assert result.deals_won(name) == [deal for deal in stored.deals_won(name) if deal <= 8]

    @pytest.mark.parametrize(
        ("action", "words"),
        [("can-win", "No. Nothing wins"), ("review", "A mistake")],
    )
    def test_the_table_answers_on_the_event_loop(self, action, words):
        async def ask():
            game = drawn_past_the_queen()
            game.go_to(19)
            page = Page(game)
            page.gesture(action)
            assert page.table._advice["tone"] == "working"
            await turns_until(lambda: page.table._advice["tone"] != "working")
            return page.table._advice["text"]

        assert asyncio.run(ask()).startswith(words)

    def test_the_analysis_arrives_on_the_event_loop(self):
        async def ask():
            page = Page(sw.Game("beehive", 1))
            page.gesture("analyse")
            assert "plans" not in page.table._analysis
            await turns_until(lambda: "plans" in page.table._analysis)
            page.table.close()

        asyncio.run(ask())

    def test_a_winnable_deal_is_found(self):
        async def deal():
            page = Page(variant="beehive", deals="winnable")
            await turns_until(lambda: page.view["level"] == "Winnable")
            return page.table.game

        assert sw.solve(asyncio.run(deal())).verdict == "winnable"

    def test_a_move_is_answered_during_a_long_search(self, monkeypatch):
        solve, steps = can_win.solve_position, []

        def counted(*arguments):
            try:
                for news in solve(*arguments):
                    yield steps.append(news)
            finally:
                steps.append("ended")

        async def play():
            page = Page(hard_game())
            page.gesture("can-win")
            await turns_until(lambda: len(steps) > 3)
            assert "ended" not in steps
            assert "refusal" not in page.gesture("move")
            taken = len(steps)
            await turns_until(lambda: "ended" in steps)
            assert (page.view["moves"], len(steps)) == (1, taken + 1)

        monkeypatch.setattr(can_win, "solve_position", counted)
        asyncio.run(play())

    def test_the_last_move_of_a_loop_is_shown(self, monkeypatch):
        async def play():
            page = Page(game := sw.Game(deal=1))
            for move in (["d"] * 24 + ["r"]) * 4:
                game.play(move)
            await turns_until(lambda: page.view["moves"] == 100)
            return len(page.views)

        monkeypatch.setattr(scheduler, "monotonic", lambda: 0)
        assert asyncio.run(play()) < 50

    def test_with_no_event_loop_either_all_is_done_at_once(self):
        owner, runs = Owner(), []
        owner.jobs.start("kind", halves())
        assert owner.heard[-1] == ("half", 42, "")
        throttle = Throttle(lambda: runs.append(1))
        for _ in range(50):
            throttle.request()
        assert len(runs) == 50
