"""Where the deals are in a list or a table, as people and spreadsheets write them."""

import csv
import re
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from ..engine.cards import read_card
from ..engine.deals import card_words, is_from_elsewhere
from ..engine.errors import RecordError, listed, quoted
from ..records import names

MOST_LINES = 100_000
_RESULTS = "number variant verdict states length cards moves_played winning_line note"
RESULT_COLUMNS = tuple(_RESULTS.split())
_MOST_COLUMNS = 200
_SEPARATORS = "\t;,|"
_AROUND_CELL = '"“”‘’,;| \t\xa0\u202f'
_RULE = re.compile(r"[-=_:|+`\s,;\"]*")
_SHEET_ERROR = r"#(?:N/A|[A-Z/0]+[!?]|#+$)"
# Neither deal #42, nor the second deal of "#1 #2", nor a spreadsheet's #N/A.
_COMMENT = re.compile(rf"^[ \t\"]*(?!{_SHEET_ERROR})#(?![0-9]).*|(?<=\s)#(?![0-9]+\b).*")
_LABEL = re.compile(r"(?i)^(?:[0-9]+[.)]\s+|[-*•]\s+|')?(?:deal\s*(?:no\.?|number)?\s*(?=[#0-9]))?")
_DECIMAL_ZEROS = re.compile(r"(?<=[0-9])(?:\.(?:0{1,2}|0{4,})|,00?)$")
_NUMBERS = re.compile(r"[#0-9][#0-9.,;|\"\s]*")
_TOTAL = re.compile(r"(?:grand |sub ?)?totals?|sum")
_STATISTIC = re.compile(r"total .*|average|avg|mean|median|count|min(?:imum)?|max(?:imum)?")

Note = Callable[[str], None]
Line = tuple[int, str]


class Row(NamedTuple):
    line: int
    deal: str
    number: str = ""
    """What the row gives as the number of its cards."""
    game: str = ""
    draw: str = ""
    moves: str = ""


def is_cards(text: str) -> bool:
    words = card_words(text)
    return 2 * sum(read_card(word) is not None for word in words) > len(words)


def why_not_one_number(text: str, *, in_cell: bool = False) -> str:
    """Commas and spaces may part thousands or deals. A comma inside a cell parts no columns."""
    if re.fullmatch(r"[0-9]+[.,][0-9.]+[eE]\+?[0-9]+|[0-9]+(?:\.[0-9]+)+", text):
        return f"{quoted(text)} is not a deal's number. Write all its digits and nothing else."
    gap = r"[ \t]+" if in_cell else r"[ \t,;|\"]+"
    groups = re.split(gap, text.strip())
    if len(groups) < 2 or not _NUMBERS.fullmatch(text) or ("000" in groups and "\t" not in text):
        return ""
    return f"{quoted(text)} may be one number or several. Write a deal with no commas or spaces."


def read_rows(text: str, note: Note) -> list[Row]:
    """Raises RecordError. `note` is told of whatever is passed over or in doubt."""
    lines = text.split("\n")
    if len(lines) > MOST_LINES:
        raise RecordError(f"This file has over {MOST_LINES:,} lines. Split it up.")
    filled = [(at, line) for at, line in enumerate(lines, 1) if not _RULE.fullmatch(line)]
    start, separator = _heading(filled) or (_first_deal(filled), "")
    title = [line for at, line in filled if at < start]
    if any(map(_bare, title)):
        note(f"What comes before line {start} is taken as a title.")
    if separator and separator in lines[start - 1]:
        rows = _table(lines, start, separator, note)
    else:
        rows = list(_list(filled[len(title) + bool(separator) :], note))
        title += lines[start - 1 : start] if separator else []
    if game := names.game_in_title(title):
        return [row if row.game else row._replace(game=game.name) for row in rows]
    if re.search(r"beehive|(?:draw|turn|klondike) 3", names.plain(" ".join(title))):
        note("A title does not choose the game: --variant or a 'game' column does.")
    return rows


def _bare(line: str) -> str:
    return _COMMENT.sub("", line).strip(_AROUND_CELL)


def _deal_in(cell: str) -> str:
    """Without a comment, a label such as 'Deal' or '1.', or a spreadsheet's decimals."""
    return _DECIMAL_ZEROS.sub("", _LABEL.sub("", _bare(cell)))


def _first_deal(filled: list[Line]) -> int:
    """Or what may be a mistyped one."""
    for at, line in filled:
        is_deal = is_cards(deal := _deal_in(line)) or is_from_elsewhere(deal)
        if is_deal or re.match(rf"\W*[0-9]|{_SHEET_ERROR}", deal):
            return at
    return MOST_LINES + 1


def _list(filled: list[Line], note: Note) -> Iterator[Row]:
    for at, line in filled:
        if reason := why_not_one_number(deal := _deal_in(line)):
            raise RecordError(f"{reason} A list has one a line; a table needs headings.", at)
        if deal:
            yield Row(at, deal)
        elif re.fullmatch(r"#\s+[0-9]+", line.strip()):
            note(f"Line {at} is taken as a comment. For a deal, leave out the #.")


def _rank(name: str) -> int:
    """How surely a column of this name holds the deals; 0 if it does not."""
    if names.DEAL.fullmatch(name) and not name.startswith("game"):
        return 2 if name.startswith("seed") else 4
    if re.search(r"\bdeals?\b", name):
        return 3
    return int(name in ("number", "game") or bool(names.DEAL.fullmatch(name)))


def _heading(filled: list[Line]) -> tuple[int, str] | None:
    """The line and separator of the likeliest row of headings above the first bare deal."""
    found = []
    for (at, line), (_, below) in islice(pairwise([*filled, (0, "")]), names.MOST_TITLE_LINES):
        if _NUMBERS.fullmatch(deal := _deal_in(line)) or is_cards(deal):
            break
        for separator in _SEPARATORS:
            cells = [name for cell in line.split(separator) if (name := names.plain(cell))]
            is_sure = any(names.CARDS.fullmatch(name) or _rank(name) in (1, 2, 4) for name in cells)
            has_rows = separator in line and separator in below
            if (is_sure and _bare(line)) or (has_rows and any(map(_rank, cells))):
                has_data = any(name.isdecimal() or is_cards(name) for name in cells)
                score = not has_data, len(cells) > 1, is_sure, len(cells), separator in line
                found.append((score, -at, separator))
    best = max(found, key=lambda each: each[:2], default=None)
    return (-best[1], best[2]) if best else None


def _cells(lines: list[str], first: int, separator: str) -> Iterator[tuple[int, list[str]]]:
    """From line `first` on. A quoted cell may run over several lines."""
    rest, at = (f"{line}\n" for line in lines[first - 1 :]), first
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True)
    try:
        for cells in reader:
            if cells and cells[-1].endswith(f"{lines[-1]}\n"):  # it swallowed the rest of the file
                raise csv.Error
            if not _RULE.fullmatch(lines[at - 1]):
                yield at, [cell.strip().strip(_AROUND_CELL) for cell in cells]
            at = first + reader.line_num
    except csv.Error:
        raise RecordError("A cell is too long, or its quotation mark is not closed.", at) from None


def _table(lines: list[str], first: int, separator: str, note: Note) -> list[Row]:
    (_, headings), *below = _cells(lines, first, separator)
    while not headings[-1]:
        headings.pop()
    if len(headings) > _MOST_COLUMNS:
        raise RecordError(f"This table has over {_MOST_COLUMNS} columns.", first)
    body: dict[int, list[str]] = {}
    for at, cells in below:
        if re.match(r"\s*#(?: |$)", lines[at - 1]):
            note(f"Line {at} is taken as a comment.")
        elif any(_TOTAL.fullmatch(names.plain(cell)) for cell in cells):
            note(f"Line {at} is taken as a row of totals.")
        elif any(cells[len(headings) :]):
            reason = "This row has more cells than there are headings. Head every column"
            raise RecordError(f"{reason}, and quote a cell that holds a comma.", at, lines[at - 1])
        elif cells[: len(headings)] != headings:
            body[at] = cells + [""] * (len(headings) - len(cells))
    if not body:
        return []
    columns = _Columns(headings, [*body.values()], first)
    columns.tell(note)
    rows = [columns.row(at, cells, note) for at, cells in body.items()]
    _refuse_summary(rows, [*body.values()], note)
    return rows


class _Columns:
    """Which column holds what. Each is an index, or None."""

    def __init__(self, headings: list[str], body: list[list[str]], line: int) -> None:
        self._headings, self._line = headings, line
        named = dict(enumerate(map(names.plain, headings)))
        filled = {at: {cells[at] for cells in body} - {""} for at in named}
        named = {at: name for at, name in named.items() if filled[at] or _rank(name) > 1}
        counts = {at for at in named if all(_deal_in(cell).isdecimal() for cell in filled[at])}

        def called(pattern: re.Pattern[str]) -> list[int]:
            return [at for at, name in named.items() if pattern.fullmatch(name)]

        games = [at for at in named if filled[at] and all(map(names.game_named, filled[at]))]
        draws = called(names.DRAW)
        by_name = [at for at in called(names.GAME) if at not in counts or named[at] != "game"]
        self.game = self._one(by_name or [at for at in games if at not in draws], "game")
        self.draw = self._one(draws, "draw")
        played = [at for at in called(names.MOVES) if at not in counts]
        self.moves = self._one(
            [at for at in played if "move" in named[at] or any(map(names.has_moves, filled[at]))],
            "moves",
        )
        self.cards = self._one([at for at in called(names.CARDS) if at not in counts], "cards")
        ranks = {at: rank for at in named if at != self.game and (rank := _rank(named[at]))}
        ranks |= {at: 1 for at in called(names.CARDS) if at in counts and at not in ranks}
        best = [at for at, rank in ranks.items() if rank == max(ranks.values())]
        self.deal = self._one(best, "deal")
        if self.cards is None and self.deal is None:
            raise RecordError("No column holds the deals. Head one with the word Deal.", line)
        if self.cards is None and self.deal is not None and ranks[self.deal] == 1:
            # 'Number' may only count the rows.
            counted = [_deal_in(cells[self.deal]) for cells in body]
            if counted == [str(n) for n in range(1, len(body) + 1)]:
                known = self.draw, *called(names.MOVES)
                self._one([at for at in sorted(counts) if at not in known], "deal")

    def _one(self, found: list[int], what: str) -> int | None:
        if len(found) > 1:
            choices = listed([quoted(self._headings[at]) for at in found], "or")
            reason = f"The {what} could be under {choices}. Head only one column '{what.title()}'."
            raise RecordError(reason, self._line)
        return found[0] if found else None

    def tell(self, note: Note) -> None:
        used = self.game, self.draw, self.moves, self.cards, self.deal
        ours = ("", *RESULT_COLUMNS) if "winning_line" in self._headings else ("",)
        others = [h for at, h in enumerate(self._headings) if at not in used and h not in ours]
        if others:
            read = listed([quoted(h) for at, h in enumerate(self._headings) if at in used])
            note(f"Columns read: {read}. Not read: {listed([*map(quoted, others)])}.")

    def row(self, line: int, cells: list[str], note: Note) -> Row:
        game, draw, moves, cards, deal = (
            "" if at is None else cells[at]
            for at in (self.game, self.draw, self.moves, self.cards, self.deal)
        )
        given, number = _deal_in(cards), _deal_in(deal)
        if reason := why_not_one_number(given or number, in_cell=True):
            raise RecordError(reason, line)
        if self.cards is not None and number and not given:
            note(f"Line {line} has no cards, so its number is taken as the deal.")
        return Row(line, given or number, number if given else "", game, _deal_in(draw), moves)


def _refuse_summary(rows: list[Row], body: list[list[str]], note: Note) -> None:
    """A last row that sums the others up, without the word 'Total'."""
    *above, last = rows
    label = names.plain(next(filter(None, body[-1]), ""))
    is_number = all(re.fullmatch("[0-9]{1,30}", row.deal) for row in rows)
    is_sum = is_number and len(above) > 1 and sum(int(row.deal) for row in above) == int(last.deal)
    has_gap = any(all(column[:-1]) and not column[-1] for column in zip(*body, strict=False))
    if (above and _STATISTIC.fullmatch(label)) or (is_sum and has_gap):
        reason = "This row seems to sum up the others. Delete it or, if it is a deal, move it up."
        raise RecordError(reason, last.line, last.deal)
    if is_sum:
        note(f"Line {last.line} is taken as a deal, though it is the sum of those above.")
