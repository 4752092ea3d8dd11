"""Open an address that holds a token. Other users can read a command line, so it goes in a file."""

import html
import os
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from jupyter_core.application import JupyterApp
from jupyter_core.paths import jupyter_runtime_dir, secure_write

_REDIRECT = """\
<!DOCTYPE html>
<meta charset="utf-8">
<meta http-equiv="refresh" content="0;url={address}">
<title>Solitaire</title>
<a href="{address}">Go to your table</a>
"""


@contextmanager
def opened_in_browser(address: str) -> Iterator[None]:
    if not _browser_reads_files():
        _open(address)
        yield
        return
    page = Path(jupyter_runtime_dir(), f"solitaire-{os.getpid()}-open.html").absolute()
    try:
        page.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with secure_write(str(page)) as file:
            file.write(_REDIRECT.format(address=html.escape(address)))
    except (OSError, RuntimeError) as error:  # the second, on a disk that cannot keep it private
        print(f"Open that address yourself, as {page} cannot be written: {error}", file=sys.stderr)
        yield
        return
    try:
        _open(page.as_uri())
        yield
    finally:
        page.unlink(missing_ok=True)


def _browser_reads_files() -> bool:
    """Jupyter has a setting for browsers that cannot, such as those in a snap or outside WSL."""
    jupyter = JupyterApp(config_file_name="jupyter_server_config")
    jupyter.load_config_file()
    return bool(jupyter.config.ServerApp.get("use_redirect_file", True))


def _open(address: str) -> None:
    """Some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
