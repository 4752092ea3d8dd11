"""`rank` turns a folder of hand-ins into a ranking."""

from ..views.words import printable
from .arguments import CommandError, Parser, path_named, say


def rank(arguments: list[str]) -> int:
    """Rank a class from the files that it handed in, as a web page and as CSV."""
    from ..classroom import ranking  # slow, and --help does not need it

    parser = Parser(rank)
    parser.add_argument("handed_in", metavar="HANDED_IN", help="the folder of hand-ins")
    parser.add_argument(
        "--folder",
        metavar="COURSE",
        help="the folder whose course.toml sets the assignments (default: the nearest)",
    )
    parser.add_argument(
        "-o", "--output", metavar="DIR", help="where to write (default: HANDED_IN/results)"
    )
    options = parser.parse_args(arguments)
    course = None if options.folder is None else path_named(options.folder, "--folder")
    output = None if options.output is None else path_named(options.output, "-o")
    ranked = ranking.rank(path_named(options.handed_in, "HANDED_IN"), course)
    try:
        page = ranked.save(output)
    except OSError as error:
        where = error.filename or "the results"
        raise CommandError(f"cannot write {where} ({error.strerror or error}).") from error
    print(printable(repr(ranked)))
    say(f"Wrote {page}, and each table beside it as CSV.")
    return 0
