"""The `solitaire-widget` command."""

import io
import sys
from collections.abc import Callable, Sequence
from difflib import get_close_matches

from ..engine.errors import DealError, RecordError, UnsupportedError
from . import launch, play, rank, records, site, solve
from .arguments import PROGRAM, CommandError, say

__all__ = ["main"]

# Each takes the arguments and returns the exit status. Its docstring is its entry in --help.
_SUBCOMMANDS: dict[str, Callable[[list[str]], int]] = {
    "play": play.play,
    "notebook": records.notebook,
    "html": records.html,
    "solve": solve.solve,
    "check": records.check,
    "rank": rank.rank,
    "site": site.site,
    "preview": site.preview,
}


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    # jsonschema would take seconds to load this optional grammar, which Jupyter never uses.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # any folder name, in any locale
    try:
        return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except (CommandError, DealError, RecordError, UnsupportedError) as error:
        say(f"{PROGRAM}: {error}", sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def _dispatch(arguments: list[str]) -> int:
    if not arguments or arguments[0].startswith("-"):
        lines = (f"  {name:<14}{run.__doc__}" for name, run in _SUBCOMMANDS.items())
        return launch.run(arguments, more_help="\n".join(["commands:", *lines]))
    name, *rest = arguments
    if name in _SUBCOMMANDS:
        return _SUBCOMMANDS[name](rest)
    close = get_close_matches(name, [*_SUBCOMMANDS, "--folder", "--help", "--version"], n=1)
    advice = (
        f"Did you mean {close[0]}?" if close else f"Run {PROGRAM} alone to play, or see --help."
    )
    raise CommandError(f"there is no command {name!r}. {advice}")
