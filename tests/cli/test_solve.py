import csv
import io
from pathlib import Path

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis import solver
from solitaire_widget.cli import main
from solitaire_widget.cli.solve import read_questions
from tests.analysis.support import hard_game, known_deals, wins

DATA = Path(__file__).parents[1] / "data"
ONE, TWO = (str(sw.Game(deal=number).deal) for number in (1, 2))


def table(text):
    return list(csv.DictReader(io.StringIO(text), delimiter="\t"))


def run(capsys, *arguments):
    assert main(["solve", *map(str, arguments)]) == 0
    printed = capsys.readouterr()
    return table(printed.out), printed.err


def file_of(content):
    Path("deals.txt").write_bytes(content if isinstance(content, bytes) else content.encode())
    return "deals.txt"


@pytest.fixture
def no_solving(monkeypatch):
    monkeypatch.setattr(solver, "solve", lambda *_: pytest.fail("solved too soon"))


def test_a_number_gives_the_row_that_python_would(capsys):
    (row,), said = run(capsys, 42, "--variant", "Klondike 3")
    game = sw.Game("klondike-3", 42)
    solution = sw.solve(game)
    assert row == {
        "number": "42",
        "variant": "klondike-3",
        "verdict": "winnable",
        "states": str(solution.states),
        "length": str(len(solution.moves)),
        "cards": str(game.deal),
        "moves_played": "",
        "winning_line": " ".join(map(str, solution.moves)),
    }
    assert "0/1" in said
    assert said.endswith("1 winnable, 0 unwinnable, 0 unknown.\n")


def test_a_table_of_deals_gets_its_known_verdicts(capsys):
    known = known_deals("beehive")[:20]
    text = "".join(
        (DATA / "beehive.tsv").read_text(encoding="utf-8").splitlines(keepends=True)[:21]
    )
    rows, _ = run(capsys, file_of(text), "--variant", "beehive")
    assert [(row["cards"], row["verdict"]) for row in rows] == [each[:2] for each in known]
    assert {row["length"] for row in rows if row["verdict"] == "unwinnable"} == {""}


def test_a_record_is_solved_from_its_cursor_and_the_results_read_back(capsys):
    game = sw.Game("klondike-3", 42, moves="Ac-f d d")
    game.undo()
    sw.save(game, "game.sol")
    _, said = run(capsys, "game.sol", "-o", "out.tsv")
    (row,) = table(Path("out.tsv").read_text(encoding="utf-8"))
    assert "after move 2" in said
    assert row["moves_played"] == "Ac-f d"
    assert wins(game, row["winning_line"].split())
    assert run(capsys, "out.tsv")[0] == [row]


def test_a_set_up_reads_back_from_the_results(capsys):
    run(capsys, DATA / "format-1-setup.sol", "--states", 1000, "-o", "out.tsv")
    assert run(capsys, "out.tsv", "--states", 1000)[0] == table(
        Path("out.tsv").read_text(encoding="utf-8")
    )


def test_budgets_reach_the_solver(capsys, monkeypatch):
    (row,), _ = run(capsys, hard_game(states=50_000).deal, "--variant=klondike-3", "--states=777")
    assert (row["verdict"], row["states"], row["winning_line"]) == ("unknown", "777", "")
    asked, solve = [], solver.solve
    monkeypatch.setattr(solver, "solve", lambda game, *rest: asked.append(rest) or solve(game, 0))
    for flags in ("", "--seconds 2.5", "--states 9", "--states 9 --seconds 1"):
        run(capsys, 1, *flags.split())
    assert asked == [(10, None), (2.5, None), (None, 9), (1, 9)]


@pytest.mark.parametrize(
    "content",
    [
        "1\n2",
        f"1\r\n\r\n{TWO.upper()}\r\n",
        f"{ONE.replace(' ', ', ')}\n{TWO.replace(' ', chr(9))}\n",
        "My deals\n========\n# easy ones\n#1  # won on Monday\n 2 \n",
        "1\r\n2\r\n".encode("utf-16"),
        '\ufeff"1",,\n,,\n2.0,,\n',
        f"verdict\tcards\nwinnable\t{ONE}\n\t{TWO}\n",
        f'Class 3;;\n;;\nName; Cards \n"a;b";"{ONE}"\nc;{TWO}\n',
        f"| Note | Deal |\n|---|---|\n| x | 1 |\n| y | {TWO} |\n",
        f"number,cards\n1,\nnumber,cards\n7,{TWO}\n",
        f"note,cards\nsee #one,{ONE}\ntwo,{TWO}\n",
        f'note,cards\n"on two\nlines",{ONE}\nb,{TWO}\n',
        f"cards\n{ONE.replace(' ', ',')}\n2\n",
    ],
)
def test_lists_as_people_save_them(content):
    questions = read_questions(file_of(content), None).questions
    assert [str(question.deal) for question in questions] == [ONE, TWO]


def test_a_deal_in_any_form_that_load_reads():
    cards = ONE.split()
    columns = [cards[n * (n - 1) // 2 : n * (n + 1) // 2] for n in range(1, 8)]
    lines = "\n".join(map(" ".join, columns))
    json = f'{{"tableau piles": {columns}, "stock": {cards[:27:-1]}}}'.replace("'", '"')
    stock = " ".join(cards[28:])
    for text in (f"Talon: {stock}\n{lines}", json, f"A title\n{lines}\n{stock}"):
        (question,) = read_questions(file_of(text), "klondike-3").questions
        assert (question.variant, str(question.deal)) == ("klondike-3", ONE)


@pytest.mark.usefixtures("no_solving")
@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("1\n\n2\nthree\n", "line 4: A deal is a whole number"),
        (f"1x\n{ONE}\n", "line 1: A deal is a whole number"),
        (f"{ONE[:-3]}\n{TWO}\n", "line 1: A deal has each of the 52 cards once"),
        (f"cards\tnote\n{ONE}\t\n\tlost\n", "line 3: This row has no deal"),
        ("number\n1\n1.23457E+19\n", "line 3"),
        ('deal,note\n1,"hard\n2,easy\n', "Line 2"),
        ("number,note\n#REF!,a\n2,b\n", "line 2: A deal is a whole number"),
        ("#N/A\n2\n", "line 1: A deal is a whole number"),
        ("1\n0\n", "line 2: Deal numbers run from 1"),
        ("deal,variant\n1,spider\n", "line 2: There is no game called 'spider'"),
        ("deal,variant\n1,beehive\n", "line 2: This deal is of beehive"),
        ("deal,moves_played\n1,r\n", "line 2: Draw (d) until"),
        ("Game: klondike-1\nDeal: 1\n\nr\n", "Line 4"),
        ("", "holds no deal"),
        (b"PK\x03\x04\x00", "not a plain text file"),
        pytest.param("1\n" * 100_002, "over 100,000", id="long"),
        pytest.param("1" * 5_000_001, "limit of 5 MB", id="large"),
    ],
)
def test_a_bad_file_is_refused_before_any_solving(content, says, capsys):
    assert main(["solve", file_of(content), "--variant", "klondike-1", "-o", "out.tsv"]) == 2
    assert says in capsys.readouterr().err
    assert not Path("out.tsv").exists()


@pytest.mark.usefixtures("no_solving")
@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ("", "DEALS"),
        ("0", "Deal numbers run from 1"),
        ("missing.txt", "there is no file missing.txt"),
        (".", "is a folder"),
        ("1 --variant spider", "no game called 'spider'"),
        ("1 --seconds nan", "--seconds: needs a number above 0"),
        ("1 --states 1.5", "--states: needs a whole number above 0"),
        ("1 -o nowhere/out.tsv", "there is no folder nowhere"),
        ("deals.txt -o deals.txt --force", "the input itself"),
        ("1 -o deals.txt", "--force"),
    ],
)
def test_bad_arguments_are_named_and_change_nothing(arguments, says, capsys):
    file_of("1\n")
    assert main(["solve", *arguments.split()]) == 2
    printed = capsys.readouterr()
    assert says in printed.err
    assert (printed.out, Path("deals.txt").read_text(encoding="utf-8")) == ("", "1\n")


def test_force_replaces_a_file(capsys):
    assert run(capsys, 42, "-o", file_of("old"), "--force")[0] == []
    assert [row["number"] for row in table(Path("deals.txt").read_text(encoding="utf-8"))] == ["42"]


def test_each_result_is_on_disk_at_once_and_survives_an_interrupt(capsys, monkeypatch):
    solve, on_disk = solver.solve, []

    def interrupted_at_the_third(game, *budgets):
        if game.deal.number == 3:
            on_disk.append(Path("out.tsv").read_text(encoding="utf-8"))
            raise KeyboardInterrupt
        return solve(game, *budgets)

    monkeypatch.setattr(solver, "solve", interrupted_at_the_third)
    assert main(["solve", file_of("1\n2\n3\n4\n"), "--states", "1000", "-o", "out.tsv"]) == 130
    assert "Stopped after 2 of 4" in capsys.readouterr().err
    assert on_disk == [Path("out.tsv").read_text(encoding="utf-8")]
    assert [row["number"] for row in table(on_disk[0])] == ["1", "2"]
