"""What the subcommands have in common: their arguments, and how they report a problem."""

import argparse
import math
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NoReturn, TextIO

from ..engine.errors import one_line
from ..files import path_of

PROGRAM = "solitaire-widget"


class CommandError(Exception):
    """Something the user can put right. It is printed as one line, with no traceback."""


class Parser(argparse.ArgumentParser):
    def __init__(self, command: Callable[[list[str]], int], epilog: str | None = None) -> None:
        name = f"{PROGRAM} {command.__name__}"
        super().__init__(name, description=command.__doc__, epilog=epilog, allow_abbrev=False)

    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message}. See {self.prog} --help.")


def say(text: str, stream: TextIO | None = None) -> None:
    """Print a line that may hold a file's name or words."""
    print(one_line(text), file=stream, flush=True)


def positive(kind: type[float], wanted: str, most: float = math.inf) -> Callable[[str], float]:
    """The `type` of an argument that is an int or float above 0."""

    def read(text: str) -> float:
        with suppress(ValueError):
            if 0 < (number := kind(text)) <= most:
                return number
        raise argparse.ArgumentTypeError(f"needs {wanted}, not {text!r}")

    return read


PORT = positive(int, "a number from 1 to 65535", most=65535)


def path_named(name: str, argument: str) -> Path:
    if not name.strip():
        raise CommandError(f"{argument} needs the name of a file.")
    return path_of(name)


def check_output(output: Path, source: Path | None, *, force: bool) -> None:
    if output.is_dir():
        raise CommandError(f"{output} is a folder. Name a file with -o.")
    if not output.parent.is_dir():
        raise CommandError(f"cannot write {output}: there is no folder {output.parent}.")
    if source and output.exists() and output.samefile(source):
        raise CommandError(f"{output} is the input itself. Name another file with -o.")
    if os.path.lexists(output) and not force:
        raise CommandError(f"{output} exists. Replace it with --force, or name another with -o.")
