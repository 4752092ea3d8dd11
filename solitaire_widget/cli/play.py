"""`play`: a table as a plain page, served by Voila."""

import argparse
import logging
import secrets
import shlex
import subprocess
import sys
import threading
import webbrowser
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from tornado.ioloop import IOLoop

from solitaire_widget.cli.arguments import Parser
from solitaire_widget.cli.environment import server_environment
from solitaire_widget.cli.errors import PROGRAM, CommandError
from solitaire_widget.engine.errors import DealError
from solitaire_widget.engine.variants import VARIANTS, rules_named

HOST = "127.0.0.1"
VOILA = "voila>=0.5.8"  # the extra named "play"
_LAST_PORT = 65535


def play(arguments: list[str]) -> int:
    """Open a table as a plain page, with no code in sight."""
    options = _parser().parse_args(arguments)
    try:
        variant = None if options.variant is None else rules_named(options.variant).name
    except DealError as error:
        raise CommandError(str(error)) from error
    server = _new_server()
    with (
        server_environment(),
        TemporaryDirectory(prefix="solitaire-", ignore_cleanup_errors=True) as folder,
    ):
        notebook = Path(folder, "Solitaire.ipynb")
        nbformat.write(_notebook(variant), notebook)
        token = secrets.token_hex(16)
        server.initialize([str(notebook), *_flags(options.port, token)])
        server.tornado_settings = {"allow_remote_access": False}  # answer to no other name

        def announce() -> None:  # only a listening server knows its port
            _announce(f"http://{HOST}:{server.port}/?token={token}", browse=not options.no_browser)

        IOLoop.current().add_callback(announce)
        server.start()
    return 0


def _parser() -> Parser:
    parser = Parser(prog=f"{PROGRAM} play", description=play.__doc__, allow_abbrev=False)
    parser.add_argument(
        "--variant", metavar="V", help=f"{', '.join(VARIANTS)} (default: your last game)"
    )
    parser.add_argument(
        "--port", metavar="N", type=_port, default=8866, help="the first to try (default: 8866)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    return parser


def _port(text: str) -> int:
    try:
        if 0 < (port := int(text)) <= _LAST_PORT:
            return port
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"needs a number from 1 to {_LAST_PORT}, not {text!r}")


def _new_server() -> Any:
    try:
        return import_module("voila.app").Voila()
    except ImportError as error:
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        raise CommandError(
            f"play needs Voila, which could not be loaded ({error}). Install it with:\n"
            f'  {join([sys.executable])} -m pip install "{VOILA}"'
        ) from error


def _notebook(variant: str | None) -> Any:
    choice = "" if variant is None else f"variant={variant!r}"
    return nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(f"import solitaire_widget as sw\nsw.Table({choice})")],
        metadata={
            "title": "Solitaire",
            "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        },
    )


def _flags(port: int, token: str) -> list[str]:
    """These outrank any Voila settings that the user has."""
    return [
        f"--Voila.ip={HOST}",
        f"--Voila.port={port}",
        f"--Voila.token={token}",
        "--Voila.open_browser=False",  # Voila would leave the token out
        f"--Voila.log_level={logging.ERROR}",
        "--VoilaConfiguration.template=solitaire",
        "--VoilaConfiguration.strip_sources=True",
    ]


def _announce(address: str, *, browse: bool) -> None:
    print(f"Your table is at {address}")
    print("Every move is saved. Leave this window open; press Ctrl+C to stop.", flush=True)
    if browse:  # some browsers do not return until they are closed
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
