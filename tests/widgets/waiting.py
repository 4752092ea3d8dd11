"""Waiting for what happens in another thread."""

import time

PATIENCE = 120  # the solver may have to be compiled first


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.005)
    return value


def in_steps(function):
    """A stand-in for long work, which takes one step."""

    def steps(*arguments, **options):
        yield
        return function(*arguments, **options)

    return steps


class Endless:
    """A stand-in for work that goes on until it is dropped."""

    def __init__(self):
        self.started = self.running = 0

    def __call__(self, *_, **__):
        self.started, self.running = self.started + 1, self.running + 1
        try:
            while True:
                time.sleep(0.001)
                yield
        finally:
            self.running -= 1


def never_answering(*_):
    while True:
        yield None
