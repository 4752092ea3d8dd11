"""`solve`: from a deal, a record, or a list or table of deals, to a verdict for each."""

import argparse
import csv
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TextIO

from tqdm import tqdm

from ..analysis import solver
from ..engine.cards import plain_suits, read_card
from ..engine.deals import Deal, as_given, card_words, read_deal
from ..engine.errors import DealError, MoveError, RecordError
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.variants import DEFAULT_VARIANT, VARIANTS, rules_named
from ..files import read_bytes
from ..records import loads
from ..records.text import MOST_BYTES, plain_text
from ..views.words import counted
from .arguments import CommandError, Parser, check_output, path_named, positive

MOST_LINES = 100_000
_DEAL_COLUMNS = ("cards", "deal", "number", "deal_number")  # the first that is filled counts
_SEPARATORS = "\t;,|"
_RECORD = re.compile(r'(?im)^\s*(?:format|game|deal|talon|[1-7])\s*:|["“]tableau\s+piles')
_NUMBER = re.compile(r"#?[-+]?[0-9][0-9,_ ]*")
_COMMENT = re.compile(r"(?:^|\s)#(?!\S|\s*[0-9]).*")  # neither deal #42 nor a spreadsheet's #N/A
_SPREADSHEET_NUMBER = re.compile(r"\A'?([0-9]+)(?:\.0)?\Z")
_AROUND_CELL = '"“”‘’,;|'
_RULE = re.compile(r"[-=_:|+`\s,;\"]*")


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
    if _NUMBER.fullmatch(argument.strip()) or (not is_file and _is_cards(argument)):
        return Asked([_question(Game(variant or DEFAULT_VARIANT, argument))])
    if not is_file:
        raise CommandError(f"there is no file {path}, and that is not a deal number.")
    return _read_file(path, variant)


def _question(game: Game) -> Question:
    return Question(game.variant, game.deal, game.history)


def _is_cards(text: str) -> bool:
    words = card_words(text)
    return 2 * sum(read_card(word) is not None for word in words) > len(words)


def _read_file(path: Path, variant: str | None) -> Asked:
    text = plain_suits(plain_text(data := read_bytes(path, MOST_BYTES)))
    if _RECORD.search(text):
        return _read_record(data, path, variant)
    asked = Asked([], path)
    for line, cells in _deal_rows(text, asked):
        try:
            asked.questions.append(_read_row(cells, variant))
        except (DealError, MoveError) as error:
            if not asked.questions and _is_one_wrapped_deal(data):
                return _read_record(data, path, variant)
            raise CommandError(f"{path}, line {line}: {error}") from error
    if not asked.questions:
        raise CommandError(
            f"{path} holds no deal. Write a number or 52 cards on each line, "
            "or head a table's column with the word cards."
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


def _deal_rows(text: str, asked: Asked) -> Iterator[tuple[int, dict[str, str]]]:
    """Each deal's line number, and its cells by column. A plain list has one column."""
    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise CommandError(f"{asked.file} has over {MOST_LINES:,} lines. Split it up.")
    bare = ((at, _COMMENT.sub("", line)) for at, line in enumerate(lines, 1))
    filled = [(at, line) for at, line in bare if not _RULE.fullmatch(line)]
    for index, (at, line) in enumerate(filled):
        if separator := _heading_separator(lines[at - 1]):
            if separator in lines[at - 1]:
                return _table(lines, at, separator)
            return ((at, {"cards": line}) for at, line in filled[index + 1 :])
        if _is_cards(line) or re.match(r"\W*[0-9]|#N/A|#[A-Z/0]+[!?]", line):
            return ((at, {"cards": line}) for at, line in filled[index:])
        asked.notes = [f"No deal comes before line {at + 1}, so that part is taken as a title."]
    return iter(())


def _name(heading: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", heading.lower()))


def _heading_separator(line: str) -> str | None:
    for separator in _SEPARATORS:
        if any(_name(cell) in _DEAL_COLUMNS for cell in line.split(separator)):
            return separator
    return None


def _table(lines: list[str], first: int, separator: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows under the heading on line `first`. A quoted cell may run over several lines."""
    heading, at = lines[first - 1], first
    rest = (f"{line}\n" for line in lines[first - 1 :])
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True)
    try:
        names = [_name(cell) for cell in next(reader)]
        at = first + reader.line_num
        for cells in reader:
            line = lines[at - 1]
            if cells and cells[-1].endswith(f"{lines[-1]}\n"):  # it swallowed the rest of the file
                raise csv.Error
            if line != heading and not _RULE.fullmatch(_COMMENT.sub("", line)):
                yield at, dict(zip(names, cells, strict=False))
            at = first + reader.line_num
    except csv.Error:
        raise RecordError("A cell is too long, or its quotation mark is not closed.", at) from None


def _read_row(row: dict[str, str], asked_variant: str | None) -> Question:
    cells = {name: cell.strip().strip(_AROUND_CELL + "\t ") for name, cell in row.items()}
    variant = rules_named(cells.get("variant") or asked_variant or DEFAULT_VARIANT).name
    if asked_variant not in (None, variant):
        raise DealError(f"This deal is of {variant}, but the variant given is {asked_variant}.")
    texts = [
        _SPREADSHEET_NUMBER.sub(r"\1", cells[name]) for name in _DEAL_COLUMNS if cells.get(name)
    ]
    if not texts:
        raise DealError("This row has no deal.")
    question = _question(Game(variant, texts[0], moves=cells.get("moves_played", "")))
    for number in (text for text in texts[1:] if re.fullmatch("[1-9][0-9]{0,19}", text)):
        if (numbered := read_deal(number)) == question.deal:
            return question._replace(deal=numbered)
    return question


_SECONDS = positive(float, "a number above 0, such as 2.5")
_STATES = positive(int, "a whole number above 0, such as 100000")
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
    parser = Parser(solve)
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
    _write(stream, [*_HEADING.split(), *["note"] * has_notes])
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


def _write(stream: TextIO, cells: list[str]) -> None:
    with tqdm.external_write_mode(stream) if stream.isatty() else nullcontext():
        stream.write("\t".join(cells) + "\n")
        stream.flush()
