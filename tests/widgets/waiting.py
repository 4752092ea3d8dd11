"""Waiting for what happens in another thread."""

import time

PATIENCE = 120  # the solver may have to be compiled first


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, "It never happened"
        time.sleep(0.005)
    return value
