"""`play`: a table as a plain page, served by Voila.

Jupyter is imported late, since the other subcommands also run on the site, which lacks it.
"""

import logging
import os
import secrets
import shlex
import subprocess
import sys
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ..engine.variants import VARIANTS, rules_named
from ..views.markup import render
from .arguments import PORT, CommandError, Parser
from .environment import KERNEL, confine, server_environment
from .precompile import compiling_in_background

HOST = "127.0.0.1"
VOILA = "voila>=0.5.8"  # the extra named "play"
_ABANDONED_SECONDS = 600
# Left to itself, Voila would show notebook words, and hide the cause of an error.
_SOURCE = """\
try:
    import solitaire_widget as sw
    display(sw.Table({choice}), exclude=["text/html", "image/svg+xml"])
except Exception as error:
    print(f"The table could not be opened: {{error!r}}")
"""


def play(arguments: list[str]) -> int:
    """Open a table as a plain page, with no code in sight."""
    parser = Parser(play)
    parser.add_argument(
        "--variant", metavar="V", help=f"{', '.join(VARIANTS)} (default: your last game)"
    )
    parser.add_argument(
        "--port", metavar="N", type=PORT, default=8866, help="the first to try (default: 8866)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    options = parser.parse_args(arguments)
    variant = None if options.variant is None else rules_named(options.variant).name
    with server_environment(), compiling_in_background(), ExitStack() as stack:
        server = _new_server()
        scratch = TemporaryDirectory(prefix="solitaire-", ignore_cleanup_errors=True)
        notebook = Path(stack.enter_context(scratch), "Solitaire.ipynb")
        _write_notebook(notebook, variant)
        token = secrets.token_hex(16)
        server.initialize([str(notebook), *_flags(options.port, token)])
        confine(server.config, notebook.parent)
        server.notebook_path, server.root_dir = str(notebook), str(notebook.parent)
        server.tornado_settings = {"allow_remote_access": False}  # answer to no other name
        server.voila_configuration.prelaunch_hook = _set_xsrf_cookie

        def announce() -> None:  # only a listening server knows its port
            address = f"http://{HOST}:{server.port}/?token={token}"
            print(f"Your table is at {address}")
            print("Every move is saved. Leave this window open; press Ctrl+C to stop.", flush=True)
            if not options.no_browser:
                stack.enter_context(opened_in_browser(address))

        from tornado.ioloop import IOLoop

        IOLoop.current().add_callback(announce)
        server.start()
    return 0


def _new_server() -> Any:
    try:
        return import_module("voila.app").Voila()
    except ImportError as error:
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        raise CommandError(
            f"play needs Voila, which could not be loaded ({error}). Install it with:\n"
            f'  {join([sys.executable])} -m pip install "{VOILA}"'
        ) from error


def _write_notebook(path: Path, variant: str | None) -> None:
    import nbformat  # slow, and the other commands do not need it

    choice = "" if variant is None else f"variant={variant!r}"
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(_SOURCE.format(choice=choice))],
        metadata={
            "title": "Solitaire",
            "kernelspec": {"name": KERNEL, "display_name": "Python 3", "language": "python"},
        },
    )
    nbformat.write(notebook, path)


def _flags(port: int, token: str) -> list[str]:
    """These outrank any Voila settings that the user has."""
    return [
        f"--Voila.ip={HOST}",
        f"--Voila.port={port}",
        f"--Voila.token={token}",
        "--Voila.base_url=/",
        "--Voila.server_url=/",
        "--Voila.open_browser=False",  # Voila would leave the token out
        f"--Voila.log_level={logging.ERROR}",
        "--VoilaConfiguration.template=solitaire",
        "--VoilaConfiguration.strip_sources=True",
        "--VoilaConfiguration.preheat_kernel=False",
        "--VoilaConfiguration.progressive_rendering=False",
        # A page that crashed, or was left while it loaded, does not stop its kernel.
        f"--MappingKernelManager.cull_idle_timeout={_ABANDONED_SECONDS}",
        "--MappingKernelManager.cull_connected=False",
    ]


def _set_xsrf_cookie(handler: Any, **_page: Any) -> None:
    """Voila's page sends this back to stop its kernel as it closes, but Voila never sets it."""
    _ = handler.xsrf_token


@contextmanager
def opened_in_browser(address: str) -> Iterator[None]:
    """The address holds a token. Other users can read a command line, so it goes in a file."""
    if not _browser_reads_files():
        _open(address)
        yield
        return
    from jupyter_core.paths import jupyter_runtime_dir, secure_write

    page = Path(jupyter_runtime_dir(), f"solitaire-{os.getpid()}-open.html").absolute()
    try:
        page.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with secure_write(str(page)) as file:
            file.write(render("pages.redirect", address))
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
    from jupyter_core.application import JupyterApp

    jupyter = JupyterApp(config_file_name="jupyter_server_config")
    jupyter.load_config_file()
    return bool(jupyter.config.ServerApp.get("use_redirect_file", True))


def _open(address: str) -> None:
    """Some browsers do not return until they are closed."""
    threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
