"""Finds the processes that a test has started, among others that come and go."""

from contextlib import suppress

import psutil


def started_with(word):
    """The live descendants of this process with `word` in their command line."""
    found = []
    for each in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):  # a zombie too
            found += [each] * (word in " ".join(each.cmdline()))
    return found
