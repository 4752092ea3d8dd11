import threading

from solitaire_widget import scheduler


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
