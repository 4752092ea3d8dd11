import pytest


@pytest.fixture(autouse=True)
def uncompiled(monkeypatch):
    """The reviewed game is so small that compiling the solver would take longer than solving."""
    monkeypatch.setenv("NUMBA_DISABLE_JIT", "1")
    monkeypatch.setenv("PYTHONWARNINGS", "ignore:Numba is not available")
