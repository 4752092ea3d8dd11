"""Settings for every test: repeatable properties, and no touching the user's own data."""

import os
import tempfile

import pytest
from hypothesis import HealthCheck, settings

HOME_VARIABLE = "SOLITAIRE_WIDGET_HOME"
SESSION_HOME = pytest.StashKey()

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=50,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("quick")


def pytest_configure(config):
    """Cover what runs outside a test: imports and wide fixtures."""
    patch = pytest.MonkeyPatch()
    home = tempfile.TemporaryDirectory(prefix="solitaire-home-", ignore_cleanup_errors=True)
    patch.setenv(HOME_VARIABLE, home.name)
    patch.setenv("SOLITAIRE_WIDGET_PRECOMPILE", "0")  # or every launch would compile the solver
    config.add_cleanup(home.cleanup)
    config.add_cleanup(patch.undo)
    config.stash[SESSION_HOME] = home.name


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_setup(item):
    """Notebook cells take no fixtures, and nbval starts each kernel just after this."""
    if item.path.suffix == ".ipynb":
        os.environ[HOME_VARIABLE] = tempfile.mkdtemp(dir=item.config.stash[SESSION_HOME])


@pytest.fixture(autouse=True)
def data_home(tmp_path_factory, monkeypatch):
    """An empty data folder for this test alone."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv(HOME_VARIABLE, str(home))
    return home
