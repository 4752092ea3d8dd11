"""What a server that we start must find, whatever the user has set up for Jupyter."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..store.database import database_path

# Jupyter reads this folder ahead of the user's own, and the command line ahead of both.
# It opens lesson 1, turns the news off, and holds our extension and the page for `play`.
JUPYTER_DEFAULTS = Path(__file__).with_name("jupyter")
KERNEL = "python3"
ROOT_SETTINGS = ("root_dir", "notebook_dir")


@contextmanager
def server_environment() -> Iterator[None]:
    """Put our defaults first, and a kernel that is this Python: the one that has this package."""
    from ipykernel.kernelspec import write_kernel_spec  # slow, and --help does not need it

    if os.environ.get("SOLITAIRE_WIDGET_HOME"):  # kernels run in other folders
        os.environ["SOLITAIRE_WIDGET_HOME"] = str(database_path().parent)
    os.environ.pop("JUPYTER_GATEWAY_URL", None)  # kernels on another computer
    with TemporaryDirectory(prefix="solitaire-", ignore_cleanup_errors=True) as data:
        # Only the installed ipykernel can say what it supports, such as encryption.
        write_kernel_spec(Path(data, "kernels", KERNEL))
        _put_first("JUPYTER_PATH", data, str(JUPYTER_DEFAULTS))
        _put_first("JUPYTER_CONFIG_PATH", str(JUPYTER_DEFAULTS))
        yield


def _put_first(variable: str, *folders: str) -> None:
    os.environ[variable] = os.pathsep.join(filter(None, [*folders, os.environ.get(variable)]))


def confine(settings: dict[str, Any], folder: Path, section: str = "") -> None:
    """Take out the settings that lead away from `folder` or from our kernel.

    They go by name, since each can be set on a class, on its bases and on its older names.
    """
    for name, value in list(settings.items()):
        if name[:1].isupper() and isinstance(value, dict):
            confine(value, folder, name)
        elif _leads_away(section, name, value, folder):
            del settings[name]
        elif name in ("allowed_kernelspecs", "whitelist") and "KernelSpec" in section:
            lazy = hasattr(value, "merge_into")  # a .py file called .add() on it
            names = value.get_value(set()) if lazy else value
            settings[name] = {*names, KERNEL} if names else set()


def _leads_away(section: str, name: str, value: Any, folder: Path) -> bool:
    if name == "preferred_dir":
        return not (Path(str(value)).is_relative_to(folder) and Path(value).is_dir())
    if name in ROOT_SETTINGS:
        return "Checkpoints" not in section
    return name == "file_to_run" or (section, name) == ("GatewayClient", "url")
