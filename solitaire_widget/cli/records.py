"""`check` sums up records; `notebook` and `html` turn one into something to hand on."""

from argparse import Namespace
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

from .. import files
from ..engine.errors import DealError, RecordError, listed
from ..engine.game import Game
from ..engine.variants import VARIANTS
from ..export import replay_page, save_notebook
from ..puzzles.checking import check_game
from ..puzzles.reading import is_puzzle
from ..puzzles.sets import gather
from ..records import is_named_as_record, load, why_no_record
from ..store.hand_in import MOST_BYTES, is_hand_in
from ..views.passage import Passage
from ..views.words import counted, printable
from .arguments import PROGRAM, CommandError, Parser, check_output, path_named, say

_CARDS_NAMED = 4


def check(arguments: list[str]) -> int:
    """Check records and puzzles, and list each one's deal, moves and outcome."""
    parser = Parser(
        check, "The exit status is 0 if nothing was found, 1 if something was, and 2 on misuse."
    )
    parser.add_argument(
        "paths", nargs="+", metavar="FILE_OR_FOLDER", help="a record, or a folder of them"
    )
    names = parser.parse_args(arguments).paths
    given = dict.fromkeys(path_named(name, "check") for name in names)
    kinds: Counter[str] = Counter()
    findings = others = 0
    for file in dict.fromkeys(file for path in given for file in _files_at(path)):
        try:
            kind, summary, found = _examine(load(file) if file in given else _load_found(file))
        except (RecordError, DealError) as error:
            if file not in given and not is_named_as_record(file):
                others += 1
                say(f"{file}: not read. {error}")
                continue
            kind, summary, found = "unreadable", "", [str(error)]
        kinds[kind] += 1
        findings += len(found)
        for line in filter(None, (summary, *found)):
            say(printable(f"{file}: {line}"))
    if not kinds:
        raise CommandError(f"there is no .sol file in {listed([*map(str, given)], 'or')}.")
    tally = ", ".join(
        counted(count, kind) if kind == "puzzle" else f"{count} {kind}"
        for kind, count in sorted(kinds.items())
    )
    unread = f" {counted(others, 'other file')} not read." if others else ""
    result = counted(findings, "finding") if findings else "No findings"
    print(f"{counted(kinds.total(), 'record')}: {tally}.{unread} {result}.")
    return 1 if findings else 0


def _files_at(path: Path) -> list[Path]:
    try:
        if not path.exists():
            raise CommandError(f"there is no file or folder {path}.")
        if not path.is_dir():
            return [path]
    except OSError as error:
        raise CommandError(f"cannot read {path} ({error.strerror or error}).") from error
    return [file for file in files.entries_in(path) if not files.is_litter(file)]


def _load_found(file: Path) -> Game:
    if reason := why_no_record(file):
        raise RecordError(reason)
    if file.name.lower().endswith(".json") and is_hand_in(files.read_bytes(file, MOST_BYTES)):
        raise RecordError(f"It is a hand-in, which {PROGRAM} rank reads.")
    return load(file)


def _examine(game: Game) -> tuple[str, str, list[str]]:
    """What to count the record as, its summary, and its findings."""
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


def notebook(arguments: list[str]) -> int:
    """Turn a record into a notebook that walks through the game."""
    parser = Parser(notebook)
    parser.add_argument("record", metavar="RECORD", help="a .sol record, or a file with a deal")
    options = _export_options(parser, arguments, ".ipynb")
    record = path_named(options.record, "RECORD")
    game = load(record, variant=options.variant)
    return _export(options, record, ".ipynb", partial(save_notebook, game, overwrite=True))


def html(arguments: list[str]) -> int:
    """Turn a game into a web page that steps through it, or puzzles into a worksheet."""
    from ..classroom.worksheet import worksheet

    parser = Parser(html)
    parser.add_argument(
        "records",
        nargs="+",
        metavar="RECORD",
        help="a .sol record or a file with a deal; or any number of puzzles, and folders of them",
    )
    parser.add_argument("--title", default="", help="the heading of a worksheet")
    options = _export_options(parser, arguments, ".html")
    first, *others = paths = [path_named(name, "RECORD") for name in options.records]
    game = None if others or first.is_dir() else load(first, variant=options.variant)

    def write(output: Path) -> None:
        if game and not is_puzzle(game):
            files.write(output, replay_page(Passage(game.tree)))
        else:
            files.write(output, worksheet(gather([game] if game else paths), options.title))

    return _export(options, first if game else first.resolve(), ".html", write)


def _export_options(parser: Parser, arguments: list[str], suffix: str) -> Namespace:
    parser.add_argument(
        "-o", "--output", metavar="FILE", help=f"default: beside the record, ending in {suffix}"
    )
    parser.add_argument(
        "--variant", metavar="V", help=f"for a deal that names no game: {', '.join(VARIANTS)}"
    )
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    return parser.parse_args(arguments)


def _export(options: Namespace, record: Path, suffix: str, write: Callable[[Path], None]) -> int:
    named = options.output
    output = record.with_suffix(suffix) if named is None else path_named(named, "-o")
    try:
        check_output(output, record, force=options.force)
        write(output)
    except OSError as error:
        raise CommandError(f"cannot write {output} ({error.strerror or error}).") from error
    except ValueError as error:  # a bad puzzle, or a game past the limits of a record or a replay
        raise CommandError(f"cannot write {output}: {error}") from error
    say(f"Wrote {output}")
    return 0
