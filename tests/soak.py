"""Run a sample of a long test in CI, and the whole of it under `python3 tests/run.py soak`."""

import pytest


def sized(name, quick, full):
    """Give the test's argument `name` the value `quick` in CI, and `full` in a soak."""
    sizes = [pytest.param(quick, id="quick"), pytest.param(full, id="full", marks=pytest.mark.soak)]
    return pytest.mark.parametrize(name, sizes)


def sampled(values, every):
    """For `parametrize`: CI takes one value in `every`, from the first, and a soak the rest."""
    return [
        pytest.param(value, marks=[pytest.mark.soak] if index % every else [])
        for index, value in enumerate(values)
    ]
