"""With no subcommand: copy the lessons and open JupyterLab on them."""

import argparse
import sqlite3
import sys
from difflib import get_close_matches
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from .. import __version__
from .arguments import PROGRAM, CommandError
from .environment import ROOT_SETTINGS, server_environment
from .lessons import Copied, copy_lessons, prepare, shipped_lessons
from .precompile import compiling_in_background

if TYPE_CHECKING:
    from jupyter_server.services.contents.manager import ContentsManager

OWN_FLAGS = ("--folder", "--version")


def run(arguments: list[str], more_help: str = "") -> int:
    options, jupyter_flags = _parser(more_help).parse_known_args(arguments)
    _check_flags(jupyter_flags)
    folder = _resolve(options.folder)
    copied = copy_lessons(shipped_lessons(), folder)
    for path in copied.held_back:
        print(f"Kept your own {path.relative_to(folder)}. Rename it to get the latest lesson too.")
    print(f"Your lessons are in {folder}")
    print("Opening JupyterLab. Leave this window open; press Ctrl+C twice to stop.", flush=True)
    with server_environment(), compiling_in_background():
        from .server import serve  # slow, and --help does not need it

        serve(folder, jupyter_flags, partial(_sign, copied))
    return 0


def _parser(more_help: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog=PROGRAM,
        usage="%(prog)s [--folder DIR] [Jupyter's flags ...]\n       %(prog)s COMMAND ...",
        description="Play and learn solitaire in JupyterLab.\n"
        "Copies the lessons to a folder of yours, never over your edits, and opens them.",
        epilog="Any other flag goes to JupyterLab, such as --no-browser or --port 9999.\n\n"
        + more_help,
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    parser.add_argument(
        "--folder",
        metavar="DIR",
        default="~/solitaire-lessons",
        help="where to keep the lessons (default: %(default)s)",
    )
    parser.add_argument("--version", action="version", version=f"{PROGRAM} {__version__}")
    return parser


def _check_flags(words: list[str]) -> None:
    """Refuse what Jupyter would take quietly, only to open the wrong folder."""
    may_be_value = False
    for word in words:
        flag, equals, _ = word.partition("=")
        if not word.startswith("-"):
            if not may_be_value:
                raise CommandError(f"{word!r} was not understood. See {PROGRAM} --help.")
        elif flag == "--notebook-dir" or flag.rpartition(".")[2] in ROOT_SETTINGS:
            raise CommandError(f"choose the lessons' folder with --folder, not {flag}.")
        elif close := get_close_matches(flag.lower(), OWN_FLAGS, n=1, cutoff=0.8):
            raise CommandError(f"there is no flag {flag}. Did you mean {close[0]}?")
        may_be_value = word.startswith("-") and not equals


def _resolve(folder: str) -> Path:
    if not folder.strip():
        raise CommandError("--folder needs the name of a folder.")
    try:
        return Path(folder).expanduser().resolve()
    except (OSError, RuntimeError) as error:
        raise CommandError(f"cannot find {folder} ({error}). Choose another --folder.") from error


def _sign(copied: Copied, contents: "ContentsManager") -> None:
    """Use the server's own notary, which has the user's key, database and algorithm."""
    try:
        prepare(contents.notary, copied)
    except (OSError, sqlite3.Error) as error:
        print(f"The lessons may show no pictures until you run them: {error}", file=sys.stderr)
