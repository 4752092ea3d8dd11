"""Background jobs."""

import gc
import threading
from queue import Queue

import pytest

from solitaire_widget.scheduler import Jobs
from tests.widgets.waiting import PATIENCE, until


class Owner:
    def __init__(self):
        self.heard = []
        self.jobs = Jobs(self.listen)

    def listen(self):
        job = self.jobs.get("kind")
        self.heard.append(job and (job.progress, job.result, job.error))


def start_endless(jobs, kind="kind", **options):
    started = Queue()

    def work(job):
        started.put(threading.current_thread())
        job.cancel.wait(PATIENCE)
        job.report("too late")
        return "too late"

    jobs.start(kind, work, **options)
    return jobs.get(kind), started.get(timeout=PATIENCE)


def test_progress_and_the_result_are_told_once_each():
    owner = Owner()
    owner.jobs.start("kind", lambda job: job.report("half") or job.report("half") or 42)
    until(lambda: len(owner.heard) == 2)
    assert owner.heard == [("half", None, ""), ("half", 42, "")]


def test_an_error_is_told():
    owner = Owner()
    owner.jobs.start("kind", lambda job: 1 / 0)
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
    job, thread = start_endless(owner.jobs, about="here")
    end(owner.jobs)
    assert job.cancel.is_set()
    thread.join()
    assert owner.heard == []
    assert owner.jobs.get("kind") is not job


def test_only_jobs_about_another_position_are_dropped():
    owner, here = Owner(), object()
    jobs = [start_endless(owner.jobs, str(at), about=at)[0] for at in (here, None, object())]
    owner.jobs.move_to(here)
    assert [job.cancel.is_set() for job in jobs] == [False, False, True]


def test_jobs_stop_with_their_owner():
    owner = Owner()
    job, _ = start_endless(owner.jobs)
    del owner
    gc.collect()
    assert job.cancel.is_set()
