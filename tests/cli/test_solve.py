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


def read(content, variant=None):
    asked = read_questions(file_of(content), variant)
    games = (sw.Game(q.variant, q.deal, moves=q.moves) for q in asked.questions)
    said = [" ".join(map(str, (g.variant, g.deal.number, *g.history))) for g in games]
    return ", ".join(said).replace("klondike-1 ", ""), " ".join(asked.notes)


@pytest.mark.parametrize(
    ("content", "deals", "note"),
    [
        ("game,deal\nbeehive,7", "beehive 7", ""),
        ("Spiel;Deal\nBeehive;7\nDraw three;8", "beehive 7, klondike-3 8", ""),
        ("Game,Deal\n1,101\n2,102", "101, 102", "Not read: 'Game'"),
        ("Game #,Name\n101,Ann", "101", "Not read: 'Name'"),
        ("deal,draw\n7,3.0\n8,one", "klondike-3 7, 8", ""),
        ("Game,Turn,Deal\nKlondike,3,7\nBeehive,,8", "klondike-3 7, beehive 8", ""),
        ("deal,moves\n42,Ac-f d\n7,", "42 Ac-f d, 7", ""),
        ("deal,moves\n42,87", "42", "Not read: 'moves'"),
        ("deal,best line\n42,Ac-f", "42", "Not read: 'best line'"),
        ("Number,Name,Deal no.\n1,Ann,4242", "4242", "Not read: 'Number' and 'Name'"),
        ("Number,Assigned deal\n1,4242", "4242", "Columns read: 'Assigned deal'"),
        ("#\tDeal\n1\t101", "101", "Not read: '#'"),
        ("# deal,game\n7,beehive", "beehive 7", ""),
        ("2026 deals,\nDeals,\nName,Deal\nAnn,7", "7", "before line 3"),
        ("Class 3, deals for Monday\n7\n8", "7, 8", "before line 2"),
        ("Name,Deal\nAnn,7\nBob,8\nTotal,15", "7, 8", "Line 4 is taken as a row of totals"),
        ("Name,Deal\nAnn,7\nBob,8\nSumme,15", "7, 8, 15", "the sum of those above"),
        ("Deal,Level\n7,easy\n8,average", "7, 8", "Not read"),
        ('Deal,Name\n"1,101",Ann', "1101", "Not read"),
        (f'number,cards\n"1,101",{sw.Game(deal=1101).deal}', "1101", ""),
        ("Deal;Name\n42,00;Ann", "42", "Not read"),
        (f"number,cards\n7,\n1,{ONE}", "7, 1", "Line 2 has no cards"),
        ("# 2026 deals\n42 # 1st\n43 #2nd\n#hard\n42.00\n1,000", "42, 43, 42, 1000", ""),
        ("7\n# 8", "7", "Line 2 is taken as a comment"),
        ("Deal 7\nDeal #8\n3. 9\n- 10", "7, 8, 9, 10", ""),
        ("Beehive\n7", "beehive 7", "title"),
        ("# Beehive deals for Monday\n7", "7", "does not choose the game"),
        pytest.param("\n" * 99_000 + "7", "7", "", id="blank lines"),
    ],
)
def test_a_list_is_read_as_it_was_meant(content, deals, note):
    found, notes = read(content)
    assert found == deals
    assert note in notes if note else not notes


@pytest.mark.parametrize(
    ("content", "says"),
    [
        ("1,101\n2,102", "Line 1: '1,101' may be one number or several"),
        ("1\t101\n2\t102", "Line 1: '1\\t101' may be"),
        ("101 102 103", "Line 1: '101 102 103' may be"),
        ("#1 #2", "Line 1: '#1 #2' may be"),
        ("Deal\n1,101", "Line 2: '1,101' may be"),
        ("Name,Deal\nAnn,101 102", "Line 2: '101 102' may be"),
        ("1.000", "Line 1: '1.000' is not a deal's number"),
        ("variant,deal\n3,7", "line 2: There is no game called '3'"),
        ("Number,Deal\n1,101\n2,", "line 3: This row has no deal"),
        ("Deal,Name\n1,101,Ann", "Line 2, at '1,101,Ann': This row has more cells"),
        ("Number,Name,Shuffle\n1,Ann,4242", "could be under 'Number' or 'Shuffle'"),
        ("Deal 1,Deal 2\n7,8", "could be under 'Deal 1' or 'Deal 2'"),
        ("Name,Deal\nAnn,7\nBob,8\n,15", "Line 4, at '15': This row seems to sum up"),
        ("Name,Deal\nAnn,7\nBob,9\nAverage,8", "Line 4, at '8': This row seems to sum up"),
        ("game,deal\nbeehive,7\n,8", "line 3: Other rows name their game"),
        ("game,deal\nKlondike,7", "line 2: There is no game called 'Klondike'"),
        ("game,draw,deal\nklondike-1,3,7", "line 2: klondike-1 draws 1, not 3"),
        ("draw,deal\n2,7", "line 2: A draw is of 1 or 3 cards, not '2'"),
    ],
)
def test_a_list_that_could_mean_two_things_is_refused(content, says, capsys):
    assert main(["solve", file_of(content)]) == 2
    assert says in capsys.readouterr().err


def test_the_variant_given_fills_in_what_a_row_leaves_open():
    assert read("game,deal\nKlondike,7\n,8", "klondike-3")[0] == "klondike-3 7, klondike-3 8"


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
        ("number\n1\n1.23457E+19\n", "Line 3"),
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
        ("101,102", "may be one number or several"),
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
