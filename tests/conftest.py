"""Settings for every test: repeatable properties, and no touching the user's own data."""

import gc
import os
import tempfile
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

HOME_VARIABLE = "SOLITAIRE_WIDGET_HOME"
SESSION_HOME = pytest.StashKey()

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=20,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("soak", settings.get_profile("quick"), max_examples=100)
settings.load_profile("quick")


def pytest_configure(config):
    """Cover what runs outside a test: imports and wide fixtures."""
    patch = pytest.MonkeyPatch()
    home = tempfile.TemporaryDirectory(prefix="solitaire-home-", ignore_cleanup_errors=True)
    patch.setenv(HOME_VARIABLE, home.name)
    patch.setenv("SOLITAIRE_WIDGET_PRECOMPILE", "0")  # or every launch would compile the solver
    gc.set_threshold(50_000)
    config.add_cleanup(home.cleanup)
    config.add_cleanup(patch.undo)
    config.stash[SESSION_HOME] = home.name


@pytest.fixture(autouse=True, scope="module")
def _settled_heap():
    """Libraries and unclosed widgets stay to the end, so spare the collector from them."""
    gc.collect()
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Notebook cells take no fixtures, and nbval starts each kernel just after this."""
    if item.path.suffix == ".ipynb":
        os.environ[HOME_VARIABLE] = tempfile.mkdtemp(dir=item.config.stash[SESSION_HOME])


@pytest.fixture(autouse=True)
def data_home(request, monkeypatch):
    """An empty data folder for this test alone."""
    home = Path(tempfile.mkdtemp(dir=request.config.stash[SESSION_HOME])).resolve()
    monkeypatch.setenv(HOME_VARIABLE, str(home))
    return home


@pytest.fixture(autouse=True)
def _no_unasked_analysis(monkeypatch):
    """It would outlast its test, and slow the next."""
    monkeypatch.setattr("solitaire_widget.controllers.analyst.later", lambda *_: None)
