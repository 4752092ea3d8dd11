"""A folder of hand-ins becomes a ranking."""

import csv
import json
import random
from html.parser import HTMLParser

import pytest

import solitaire_widget as sw
from solitaire_widget.cli import main
from solitaire_widget.controllers.syllabus import read_course
from tests.classroom.school import computer, guided, write_course

DEALS = 1, 2, 3
LINES = {deal: guided("beehive", deal).history for deal in DEALS}
ODD_NAMES = ["=1+1", "<img src=x onerror=alert(1)>", "007", "a;@b", "Zoë $x$ 李", "-Al"]


def table(file):
    with file.open(encoding="utf-8-sig", newline="") as text:
        return list(csv.DictReader(text))


@pytest.fixture(scope="module")
def thirty(tmp_path_factory):
    """The folder, and what each learner really did: wins, cards up and puzzles solved."""
    root, chance, truth = tmp_path_factory.mktemp("class"), random.Random(1), {}
    course = write_course(root / "course", deals=DEALS, terms="help = false")
    (folder := course / "handed-in").mkdir()
    puzzles = read_course(course).lessons[0].puzzles
    for number, name in enumerate([*ODD_NAMES, *(f"Learner {n}" for n in range(6, 30))]):
        with computer(course, root / f"home-{number}") as learner:
            won = up = 0
            for deal, line in LINES.items():
                moves = line[: len(line) * chance.choice([0, 1, 2, 2]) // 2]
                learner.play("beehive", deal, moves)
                end = sw.Game("beehive", deal, moves=moves)
                won, up = won + (end.outcome == "won"), up + len(end.position.pile("sets"))
                if number == 7 and deal == DEALS[0]:
                    learner.solve(puzzles[0], "missed")
                    (folder / "early.json").write_text(learner.hand_in(name), "utf-8")
            learner.solve(puzzles[0], "missed", "helped") if number % 3 == 0 else None
            learner.solve(puzzles[1], "first-try" if number else "missed")
            truth[name] = won, up, (number % 3 == 0) + bool(number)
            text = learner.hand_in(name)
        (folder / f"{number}.solitaire.json").write_text(text, "utf-16" if number == 8 else "utf-8")
    (folder / "9.solitaire (1).json").write_bytes((folder / "9.solitaire.json").read_bytes())
    (folder / "cut.solitaire.json").write_bytes((folder / "10.solitaire.json").read_bytes()[:300])
    (folder / "empty.solitaire.json").touch()
    (folder / "essay.docx").write_bytes(b"PK\x03\x04")
    (folder / ".DS_Store").touch()
    forged = json.loads((folder / "11.solitaire.json").read_bytes())
    claim = "Game: beehive\nDeal: 1\n\n" + " ".join(map(str, LINES[2]))
    forged["games"].append({**forged["games"][0], "id": 1, "record": claim})
    (folder / "11.solitaire.json").write_text(json.dumps(forged), "utf-8")
    return folder, truth


def test_a_class_of_thirty_is_ranked_by_what_each_really_did(thirty):
    folder, truth = thirty
    ranking = sw.rank(folder)
    assert {row.name: (row.won, row.cards_up, row.solved) for row in ranking.standings} == truth
    merits = [
        (r.won, r.cards_up, r.played, -r.unfinished, -r.given_up, r.solved, r.first_try)
        for r in ranking.standings
    ]
    assert merits == sorted(merits, reverse=True)
    assert len(set(merits)) > 10
    assert [row.place for row in ranking.standings] == [merits.index(m) + 1 for m in merits]
    assert sum(row.games for row in ranking.progress) == sum(bool(r.moves) for r in ranking.results)
    assert [(row.missed_puzzle, row.tried_puzzle) for row in ranking.ideas] == [(11, 11), (1, 30)]


def test_points_given_up_are_the_reviews(thirty):
    ranking = sw.rank(thirty[0])
    for kind in ("won", "unfinished"):
        row = next(row for row in ranking.results if row.result == kind)
        report = sw.review(ranking.game(row.name, row.deal))
        assert row.given_up == pytest.approx(report.given_up)
    with pytest.raises(ValueError, match=r"The class is .*'Learner 12'"):
        ranking.game("learner 12", 1)


def test_each_bad_or_doubled_file_is_listed_with_its_cause(thirty):
    causes = dict(sw.rank(thirty[0]).files)
    expected = {
        "11.solitaire.json": "is left out. Line 4",
        "9.solitaire (1).json": "A copy of 9.solitaire.json",
        "cut.solitaire.json": "cut short",
        "early.json": "An earlier hand-in than 7.solitaire.json",
        "empty.solitaire.json": "not a file that Hand in made",
        "essay.docx": "not a plain text file",
    }
    assert causes.keys() == expected.keys()
    assert [file for file, says in expected.items() if says not in causes[file]] == []


def test_the_command_writes_a_page_and_tables_in_which_names_stay_text(thirty, capsys):
    folder, _ = thirty
    for _ in range(2):  # its own results are not taken for hand-ins
        assert main(["rank", str(folder)]) == 0
        assert len(table(folder / "results" / "files.csv")) == 6
    assert "Nothing here is proof against cheating" in " ".join(capsys.readouterr().out.split())
    names = {row["name"] for row in table(folder / "results" / "ranking.csv")}
    assert {"'=1+1", "'007", "a;'@b", "'-Al", "Zoë $x$ 李", "Learner 6"} <= names
    parser, texts, tags = HTMLParser(), [], set()
    parser.handle_data, parser.handle_starttag = texts.append, lambda tag, _: tags.add(tag)
    parser.feed((folder / "results" / "ranking.html").read_text("utf-8"))
    assert all(name in "".join(texts) for name in ODD_NAMES)
    assert not tags & {"img", "script"}


@pytest.fixture
def course(tmp_path):
    (tmp_path / "course" / "in").mkdir(parents=True)
    return write_course(tmp_path / "course", deals=[1])


def hands_in(course, file, name, moves, *, hint=False, restore=None):
    with computer(course, course.parent / file) as learner:
        learner.restore(restore) if restore else learner.play("beehive", 1, moves)
        if hint:
            learner.player.gesture("hint")
        (course / "in" / file).write_text(text := learner.hand_in(name), "utf-8")
        return text, learner.player.gesture("download")["result"]["text"]


def test_a_game_that_broke_the_terms_does_not_count(course):
    hands_in(course, "a", "Ada", LINES[1][:-1], hint=True)
    write_course(course, deals=[1], terms="help = false")
    (row,) = sw.rank(course / "in").results
    assert (row.result, row.cards_up) == ("does not count: played with help", 0)


def test_namesakes_are_ranked_apart_and_a_borrowed_game_is_pointed_out(course):
    file, _ = hands_in(course, "a", "Sam", LINES[1][:2])
    hands_in(course, "b", "sam", LINES[1][:4])
    hands_in(course, "c", "Cy", (), restore=file)
    ranking = sw.rank(course / "in")
    assert [row.name for row in ranking.progress] == ["Cy", "Sam (a)", "sam (b)"]
    assert sum("1 of its games also came in" in cause for _, cause in ranking.files) == 1
    assert sum("ranked apart" in cause for _, cause in ranking.files) == 2


def test_single_games_are_ranked_too_and_need_no_course(course, tmp_path):
    _, record = hands_in(course, "a", "Ada", LINES[1][:5], hint=True)
    (folder := tmp_path / "alone").mkdir()
    (folder / "beehive-1.sol").write_text(record, "utf-8")
    sw.save(sw.Game("beehive", 1, moves=LINES[1][:2]), folder / "bob.sol.txt")
    sw.save(sw.Game("beehive", 1, moves=LINES[1][:9]), folder / "bob (1).sol")
    ranking = sw.rank(folder)
    assert [(r.name, r.moves, r.aids) for r in ranking.results] == [
        ("Ada", 5, "hint"),
        ("bob", 9, "unknown"),
    ]
    (course / "in" / "game.sol").write_text(record, "utf-8")
    assert [row.games for row in sw.rank(course / "in").progress] == [1]


def test_a_puzzle_missed_on_one_computer_is_no_first_try_on_another(course):
    puzzle = read_course(course).lessons[0].puzzles[0]
    with computer(course, course.parent / "phone") as ada:
        ada.solve(puzzle, "missed")
        file = ada.hand_in("Ada")
    with computer(course, course.parent / "laptop") as ada:
        ada.solve(puzzle, "first-try")
        ada.restore(file)
        (course / "in" / "ada").write_text(ada.hand_in("Ada"), "utf-8")
    (row,) = sw.rank(course / "in").standings
    assert (row.solved, row.first_try) == (1, 0)


def test_a_mistake_in_a_game_that_was_set_is_an_idea_missed(course):
    write_course(course, "klondike-1", [42])
    with computer(course, course.parent / "home") as ada:
        ada.play("klondike-1", 42, ["Ac-f", "9s-Td"])
        (course / "in" / "ada").write_text(ada.hand_in("Ada"), "utf-8")
    (idea,) = sw.rank(course / "in").ideas
    assert (idea.learners, idea.slipped_in_game) == (1, 1)


@pytest.mark.parametrize(("name", "says"), [("in", "no hand-in or record"), ("gone", "no folder")])
def test_a_folder_with_nothing_to_rank_is_one_line(course, capsys, name, says):
    assert main(["rank", str(course / name)]) == 2
    assert says in capsys.readouterr().err
