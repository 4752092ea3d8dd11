"""`solve`: a verdict for each deal, as tab-separated text."""

import argparse
import os
import sys
import warnings
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TextIO

from tqdm import tqdm

from solitaire_widget.analysis import solver
from solitaire_widget.cli.arguments import Parser, check_output, path_named
from solitaire_widget.cli.deal_files import Question, read_questions
from solitaire_widget.cli.errors import PROGRAM, CommandError
from solitaire_widget.engine.variants import DEFAULT_VARIANT, VARIANTS

_HEADING = "number variant verdict states length cards moves_played winning_line"


def solve(arguments: list[str]) -> int:
    """Say whether a deal, a record or each deal in a file can be won."""
    options = _parser().parse_args(arguments)
    if options.seconds is None and options.states is None:
        options.seconds = solver.DEFAULT_SECONDS
    asked = read_questions(options.deals, options.variant)
    output = None if options.output is None else path_named(options.output, "-o")
    try:
        with _opened(output, asked.file, force=options.force) as stream, warnings.catch_warnings():
            warnings.showwarning = lambda message, *_: tqdm.write(str(message), sys.stderr)
            for note in asked.notes:
                print(note, file=sys.stderr)
            _answer(asked.questions, options, stream)
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        where = output or "the results"
        raise CommandError(f"cannot write {where} ({error.strerror or error}).") from error
    return 0


def _parser() -> Parser:
    parser = Parser(prog=f"{PROGRAM} solve", description=solve.__doc__, allow_abbrev=False)
    parser.add_argument(
        "deals",
        metavar="DEALS",
        help="a deal number or line; a record, solved from where it stands; or a file with a deal "
        "on each line or in a 'cards' column",
    )
    parser.add_argument(
        "--variant",
        metavar="V",
        help=f"for deals that name no game: {', '.join(VARIANTS)} (default: {DEFAULT_VARIANT})",
    )
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=_seconds,
        help=f"the most for each deal (default: {solver.DEFAULT_SECONDS}; none with --states)",
    )
    parser.add_argument(
        "--states", metavar="N", type=_states, help="the most for each deal; repeats exactly"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="default: print the results")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    return parser


def _seconds(text: str) -> float:
    try:
        if (seconds := float(text)) > 0:
            return seconds
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"needs a number above 0, such as 2.5, not {text!r}")


def _states(text: str) -> int:
    try:
        if (states := int(text)) > 0:
            return states
    except ValueError:
        pass
    raise argparse.ArgumentTypeError(f"needs a whole number above 0, such as 100000, not {text!r}")


def _opened(
    output: Path | None, source: Path | None, *, force: bool
) -> AbstractContextManager[TextIO]:
    if output is None:
        return nullcontext(sys.stdout)
    check_output(output, source, force=force)
    return output.open("w" if force else "x", encoding="utf-8", newline="")


def _answer(questions: list[Question], options: argparse.Namespace, stream: TextIO) -> None:
    """Write each row as it comes, so that stopping loses none."""
    tally = dict.fromkeys(("winnable", "unwinnable", "unknown"), 0)
    _write(stream, _HEADING.split())
    try:
        with tqdm(total=len(questions), unit="deal", leave=False, file=sys.stderr) as bar:
            for question in questions:
                solution = solver.solve(question.game(), options.seconds, options.states)
                _write(stream, _row(question, solution))
                tally[solution.verdict] += 1
                bar.update()
    finally:
        done = sum(tally.values())
        stopped = f"Stopped after {done:,} of {len(questions):,}: " if done < len(questions) else ""
        counts = ", ".join(f"{count:,} {verdict}" for verdict, count in tally.items())
        print(f"{stopped}{counts}.", file=sys.stderr)


def _row(question: Question, solution: solver.Solution) -> list[str]:
    return [
        str(question.deal.number or ""),
        question.variant,
        solution.verdict,
        str(solution.states),
        str(len(solution.moves)) if solution.verdict == "winnable" else "",
        str(question.deal),
        " ".join(map(str, question.moves)),
        " ".join(map(str, solution.moves)),
    ]


def _write(stream: TextIO, cells: list[str]) -> None:
    with tqdm.external_write_mode(stream) if stream.isatty() else nullcontext():
        stream.write("\t".join(cells) + "\n")
        stream.flush()
