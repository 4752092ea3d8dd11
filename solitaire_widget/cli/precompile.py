"""Fill Numba's cache while the command runs, so that a first review need not wait for it."""

import json
import os
import subprocess
import sys
import threading
import zlib
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from importlib.util import find_spec
from pathlib import Path

from platformdirs import user_cache_path

from .. import files
from ..analysis.loading import fill_cache

SWITCH = "SOLITAIRE_WIDGET_PRECOMPILE"
# Low priority does not hold against a browser on every system, so the first page gets a head start.
HEAD_START_SECONDS = 6
_LARGEST_RECEIPT = 1_000_000


@contextmanager
def compiling_in_background() -> Iterator[subprocess.Popen[bytes] | None]:
    """Gives the process that compiles, if one is needed. It ends with the block."""
    process = None
    with ExitStack() as stack:
        if os.environ.get(SWITCH) != "0" and find_spec("numba") and not _is_done():
            with suppress(OSError):  # a kernel can still compile for itself
                process = stack.enter_context(_start())
                stack.callback(process.kill)
                if sys.platform != "win32":
                    os.setpriority(os.PRIO_PROCESS, process.pid, 19)
        yield process


def _start() -> subprocess.Popen[bytes]:
    script = f"import time; time.sleep({HEAD_START_SECONDS}); import {__name__} as p; p.work()"
    # Its own group spares it a Ctrl+C that the user then takes back.
    windows = ("IDLE_PRIORITY_CLASS", "CREATE_NEW_PROCESS_GROUP")
    return subprocess.Popen(
        [sys.executable, "-P", "-c", script],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
        creationflags=sum(getattr(subprocess, flag, 0) for flag in windows),
    )


def work() -> None:
    """The other process. Numba replaces each file whole, so a kernel may compile at once too."""
    threading.Thread(target=_end_with_the_command, daemon=True).start()
    if cached := fill_cache():
        _receipt().parent.mkdir(parents=True, exist_ok=True)
        files.write(_receipt(), json.dumps(_times_changed(map(str, cached))))


def _end_with_the_command() -> None:
    os.read(sys.stdin.fileno(), 1)  # returns when the command ends, even if it is killed
    os._exit(0)


def _receipt() -> Path:
    """Lists the files of a full cache. Asking Numba instead would take seconds at each launch."""
    settings = sorted(item for item in os.environ.items() if item[0].startswith("NUMBA_"))
    install = repr([sys.prefix, sys.version, __file__, settings]).encode()
    return user_cache_path("solitaire-widget") / f"compiled-{zlib.crc32(install):08x}.json"


def _is_done() -> bool:
    try:
        noted = json.loads(files.read_bytes(_receipt(), _LARGEST_RECEIPT))
        return bool(noted and noted == _times_changed(noted))
    except (OSError, ValueError, TypeError):
        return False


def _times_changed(paths: Iterable[str]) -> dict[str, int]:
    return {path: Path(path).stat().st_mtime_ns for path in paths}
