"""`solve`: from a deal, a record, or a list or table of deals, to a verdict for each."""

import argparse
import os
import re
import sys
import warnings
from collections.abc import Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TextIO

from tqdm import tqdm

from ..analysis import solver
from ..engine.cards import plain_suits
from ..engine.deals import Deal, as_given, card_words, is_from_elsewhere, read_deal
from ..engine.errors import DealError, MoveError, RecordError, quoted
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.variants import DEFAULT_VARIANT, VARIANTS, rules_named
from ..files import read_bytes
from ..records import loads
from ..records.imports import drawn_as, game_on
from ..records.kpatience import XML_START
from ..records.names import plain, rules_for
from ..records.text import MOST_BYTES, plain_text
from ..views.words import counted
from .arguments import CommandError, Parser, check_output, path_named, positive, say
from .deal_lists import RESULT_COLUMNS, Row, is_cards, read_rows, why_not_one_number

_RECORD = re.compile(r'(?im)^[^\S\n]*(?:format|game|deal|talon|[1-7])[^\S\n]*:|["“]tableau\s+piles')
_DECK_IN_DIGITS = re.compile(r"(?m)^\s?[0-9]{156}")
_NUMBER = re.compile(r"#?[-+]?[0-9][0-9,_ ]*")
_MOST_NOTES = 10


class Question(NamedTuple):
    """A position to solve: far smaller to keep than its game."""

    variant: str
    deal: Deal
    moves: tuple[Move, ...]


@dataclass
class Asked:
    questions: list[Question]
    file: Path | None = None
    notes: list[str] = field(default_factory=list)
    """What the user should know about how the file was read."""


def read_questions(argument: str, variant: str | None) -> Asked:
    """Everything is read and checked here, before anything is solved."""
    path = path_named(argument, "DEALS")
    variant = None if variant is None else rules_named(variant).name
    is_file = os.path.exists(path)  # noqa: PTH110  # Path.exists raises on a long name
    if not is_file and is_from_elsewhere(argument.strip()):
        return Asked([_question(game_on(variant or drawn_as(argument).name, argument))])
    if _NUMBER.fullmatch(argument.strip()) or (not is_file and is_cards(argument)):
        if reason := why_not_one_number(argument):
            raise CommandError(f"{reason} Several deals go in a file, one a line.")
        return Asked([_question(Game(variant or DEFAULT_VARIANT, argument))])
    if not is_file:
        raise CommandError(f"there is no file {path}, and that is not a deal number.")
    return _read_file(path, variant)


def _question(game: Game) -> Question:
    return Question(game.variant, game.deal, game.history)


def _read_file(path: Path, variant: str | None) -> Asked:
    text = plain_suits(plain_text(data := read_bytes(path, MOST_BYTES)))
    if _RECORD.search(text) or XML_START.search(text):
        return _read_record(data, path, variant)
    if _DECK_IN_DIGITS.search(text):  # in such a list, even #42 is a comment
        text = re.sub(r"(?m)^[ \t]*#.*", "", text)
    asked = Asked([], path)
    try:
        rows = read_rows(text, asked.notes.append)
    except RecordError as error:
        raise CommandError(f"{path}: {error}") from error
    names_games = any(row.game or row.draw for row in rows)
    for row in rows:
        try:
            if names_games and not (row.game or row.draw or variant):
                raise DealError("Other rows name their game. Name this one's, or give --variant.")
            asked.questions.append(_read_row(row, variant, asked.notes))
        except (DealError, MoveError) as error:
            if not asked.questions and _is_one_wrapped_deal(data):
                return _read_record(data, path, variant)
            raise CommandError(f"{path}, line {row.line}: {error}") from error
    if not asked.questions:
        raise CommandError(
            f"{path} holds no deal. Write a number or 52 cards on each line, "
            "or head a table's column with the word Deal."
        )
    return asked


def _read_record(data: bytes, path: Path, variant: str | None) -> Asked:
    question = _question(loads(data, variant=variant))
    played = len(question.moves)
    notes = [f"Solving from where the record stands, after move {played}."] if played else []
    return Asked([question], path, notes)


def _is_one_wrapped_deal(data: bytes) -> bool:
    try:
        loads(data)
    except RecordError:
        return False
    return not any(len(card_words(line)) >= 52 for line in plain_text(data).split("\n"))


def _read_row(row: Row, asked: str | None, notes: list[str]) -> Question:
    if not row.deal:
        raise DealError("This row has no deal. Fill it in, or delete the row.")
    game = row.game or asked or ("" if row.draw else drawn_as(row.deal).name)
    if asked and plain(game) == plain(asked).partition(" ")[0]:  # the name without its draw
        game = asked
    variant = rules_for(game, row.draw).name
    if asked not in (None, variant):
        raise DealError(f"This deal is of {variant}, but the variant given is {asked}.")
    question = _question(Game(variant, row.deal, moves=row.moves))
    if row.number:
        with suppress(DealError):
            if (numbered := read_deal(row.number)) == question.deal:
                return question._replace(deal=numbered)
        notes.append(f"Line {row.line}: the cards are used, and {quoted(row.number)} is dropped.")
    return question


_SECONDS = positive(float, "a number above 0, such as 2.5")
_STATES = positive(int, "a whole number above 0, such as 100000")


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
            for note in asked.notes[:_MOST_NOTES]:
                say(note, sys.stderr)
            if more := len(asked.notes[_MOST_NOTES:]):
                say(f"And {counted(more, 'such remark')} more.", sys.stderr)
            _answer(asked.questions, options, stream)
    except BrokenPipeError:  # the reader, such as `head`, has all that it wants
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except OSError as error:
        where = output or "the results"
        raise CommandError(f"cannot write {where} ({error.strerror or error}).") from error
    return 0


def _parser() -> Parser:
    parser = Parser(solve)
    parser.add_argument(
        "deals",
        metavar="DEALS",
        help="a deal number or line; a record, solved from where it stands; or a file with a deal "
        "on each line or in a 'deal' or 'cards' column",
    )
    parser.add_argument(
        "--variant",
        metavar="V",
        help=f"for deals that name no game: {', '.join(VARIANTS)} (default: {DEFAULT_VARIANT})",
    )
    parser.add_argument(
        "--seconds",
        metavar="S",
        type=_SECONDS,
        help=f"the most for each deal (default: {solver.DEFAULT_SECONDS}; none with --states)",
    )
    parser.add_argument(
        "--states", metavar="N", type=_STATES, help="the most for each deal; repeats exactly"
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="default: print the results")
    parser.add_argument("--force", action="store_true", help="replace FILE if it exists")
    return parser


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
    has_notes, on_filler = any(question.deal._invented for question in questions), 0
    _write(stream, RESULT_COLUMNS[: None if has_notes else -1])
    try:
        with tqdm(total=len(questions), unit="deal", leave=False, file=sys.stderr) as bar:
            for question in questions:
                game = Game(question.variant, question.deal, moves=question.moves)
                solution = solver.solve(game, options.seconds, options.states)
                note = solver.FILLER if solution.rests_on_filler else ""
                _write(stream, [*_row(question, solution), *[note] * has_notes])
                on_filler += solution.rests_on_filler
                tally[solution.verdict] += 1
                bar.update()
    finally:
        done = sum(tally.values())
        stopped = f"Stopped after {done:,} of {len(questions):,}: " if done < len(questions) else ""
        counts = ", ".join(f"{count:,} {verdict}" for verdict, count in tally.items())
        print(f"{stopped}{counts}.", file=sys.stderr)
        if on_filler:
            print(f"For {counted(on_filler, 'verdict')}: {solver.FILLER}", file=sys.stderr)


def _row(question: Question, solution: solver.Solution) -> list[str]:
    return [
        str(question.deal.number or ""),
        question.variant,
        solution.verdict,
        str(solution.states),
        str(len(solution.moves)) if solution.verdict == "winnable" else "",
        as_given(question.deal),
        " ".join(map(str, question.moves)),
        " ".join(map(str, solution.moves)),
    ]


def _write(stream: TextIO, cells: Sequence[str]) -> None:
    with tqdm.external_write_mode(stream) if stream.isatty() else nullcontext():
        stream.write("\t".join(cells) + "\n")
        stream.flush()
