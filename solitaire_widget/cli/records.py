"""`check` sums up records; `notebook` and `html` turn one into something to hand on."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .. import files
from ..engine.errors import DealError, RecordError
from ..engine.game import Game
from ..engine.variants import VARIANTS
from ..export import replay_page, save_notebook
from ..puzzles.checking import check_game
from ..puzzles.reading import is_puzzle
from ..records import load, records_in
from ..views.passage import Passage
from ..views.words import counted, printable
from .arguments import CommandError, Parser, check_output, path_named

_CARDS_NAMED = 4


def check(arguments: list[str]) -> int:
    """Check records and puzzles, and list each one's deal, moves and outcome."""
    parser = Parser(
        check, "The exit status is 0 if nothing was found, 1 if something was, and 2 on misuse."
    )
    parser.add_argument(
        "paths", nargs="+", metavar="FILE_OR_FOLDER", help="a record, or a folder of .sol files"
    )
    names = parser.parse_args(arguments).paths
    files = dict.fromkeys(file for name in names for file in _records_named(name))
    kinds: Counter[str] = Counter()
    findings = 0
    for file in files:
        kind, summary, found = _examine(file)
        kinds[kind] += 1
        findings += len(found)
        for line in filter(None, (summary, *found)):
            print(printable(_one_line(f"{file}: {line}")), flush=True)
    tally = ", ".join(
        counted(count, kind) if kind == "puzzle" else f"{count} {kind}"
        for kind, count in sorted(kinds.items())
    )
    result = counted(findings, "finding") if findings else "No findings"
    print(f"{counted(len(files), 'record')}: {tally}. {result}.")
    return 1 if findings else 0


def _records_named(name: str) -> list[Path]:
    path = path_named(name, "check")
    try:
        if not path.exists():
            raise CommandError(f"there is no file or folder {path}.")
        found = records_in(path) if path.is_dir() else [path]
    except OSError as error:
        raise CommandError(f"cannot read {path} ({error.strerror or error}).") from error
    if not found:
        raise CommandError(f"there is no .sol file in {path}.")
    return found


def _examine(file: Path) -> tuple[str, str, list[str]]:
    """What to count the record as, its summary, and its findings."""
    try:
        game = load(file)
    except (RecordError, DealError) as error:
        return "unreadable", "", [str(error)]
    findings = [*map(str, check_game(game))]
    if is_puzzle(game):
        return "puzzle", f"{game.variant}, {_deal(game)}, puzzle", findings
    outcome = "unfinished" if game.outcome == "playing" else game.outcome
    played = f"{outcome} after {counted(len(game.history), 'move')}"
    player = f", played by {name}" if (name := game.headers.get("Player")) else ""
    return outcome, f"{game.variant}, {_deal(game)}, {played}{player}", findings


def _deal(game: Game) -> str:
    if game.deal.number:
        return f"deal {game.deal.number}"
    if game.deal.piles:
        return "set-up"
    return f"deal line {' '.join(map(str, game.deal.cards[:_CARDS_NAMED]))} ..."


def _one_line(text: str) -> str:
    """A name or header in a handed-in file must not forge a line, or drive the terminal."""
    return "".join(each if each.isprintable() else " " for each in text)


def notebook(arguments: list[str]) -> int:
    """Turn a record into a notebook that walks through the game."""
    return _export(Parser(notebook), arguments, ".ipynb", partial(save_notebook, overwrite=True))


def html(arguments: list[str]) -> int:
    """Turn a record into a web page that steps through the game offline."""
    return _export(Parser(html), arguments, ".html", _save_page)


def _save_page(game: Game, path: Path) -> None:
    files.write(path, replay_page(Passage(game.tree)))


def _export(
    parser: Parser, arguments: list[str], suffix: str, write: Callable[[Game, Path], None]
) -> int:
    parser.add_argument("record", metavar="RECORD", help="a .sol record, or a file with a deal")
    parser.add_argument(
        "-o", "--output", metavar="FILE", help=f"default: beside the record, ending in {suffix}"
    )
    parser.add_argument(
        "--variant", metavar="V", help=f"for a deal that names no game: {', '.join(VARIANTS)}"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    options = parser.parse_args(arguments)
    record = path_named(options.record, "RECORD")
    game = load(record, variant=options.variant)
    named = options.output
    output = record.with_suffix(suffix) if named is None else path_named(named, "-o")
    try:
        check_output(output, record, force=options.force)
        write(game, output)
    except OSError as error:
        raise CommandError(f"cannot write {output} ({error.strerror or error}).") from error
    except ValueError as error:  # a game past the limits of a record or a replay
        raise CommandError(f"cannot write {output}: {error}") from error
    print(f"Wrote {output}")
    return 0
