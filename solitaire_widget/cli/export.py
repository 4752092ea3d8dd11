"""`notebook` and `html`: turn a record into something to read or hand on."""

import argparse
from collections.abc import Callable
from pathlib import Path

from solitaire_widget.cli.arguments import PROGRAM, CommandError, Parser, check_output, path_named
from solitaire_widget.engine.errors import DealError, RecordError
from solitaire_widget.engine.game import Game
from solitaire_widget.engine.variants import VARIANTS
from solitaire_widget.export.notebook import save_notebook
from solitaire_widget.records import load
from solitaire_widget.widgets.replay import Replay


def notebook(arguments: list[str]) -> int:
    """Turn a record into a notebook that walks through the game."""
    options = _parser("notebook", notebook.__doc__, ".ipynb").parse_args(arguments)
    return _export(options, ".ipynb", lambda game, path: save_notebook(game, path, overwrite=True))


def html(arguments: list[str]) -> int:
    """Turn a record into a web page that steps through the game offline."""
    options = _parser("html", html.__doc__, ".html").parse_args(arguments)
    return _export(options, ".html", lambda game, path: Replay(game).save_html(path))


def _parser(name: str, description: str | None, suffix: str) -> Parser:
    parser = Parser(prog=f"{PROGRAM} {name}", description=description, allow_abbrev=False)
    parser.add_argument("record", metavar="RECORD", help="a .sol record, or a file with a deal")
    parser.add_argument(
        "-o", "--output", metavar="FILE", help=f"default: beside the record, ending in {suffix}"
    )
    parser.add_argument(
        "--variant", metavar="V", help=f"for a deal that names no game: {', '.join(VARIANTS)}"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    return parser


def _export(options: argparse.Namespace, suffix: str, write: Callable[[Game, Path], object]) -> int:
    record = path_named(options.record, "RECORD")
    game = _read(record, options.variant)
    output = (
        record.with_suffix(suffix) if options.output is None else path_named(options.output, "-o")
    )
    try:
        check_output(output, record, force=options.force)
        write(game, output)
    except OSError as error:
        raise CommandError(f"cannot write {output} ({error.strerror or error}).") from error
    except ValueError as error:  # a game past the limits of a record or a replay
        raise CommandError(f"cannot write {output}: {error}") from error
    print(f"Wrote {output}")
    return 0


def _read(record: Path, variant: str | None) -> Game:
    try:
        return load(record, variant=variant)
    except (RecordError, DealError) as error:
        raise CommandError(" ".join(str(error).splitlines())) from error
