import pytest

import solitaire_widget as sw
from solitaire_widget.cli import main
from solitaire_widget.records import records_in
from tests.support import won_game


def run(capsys, *arguments):
    status = main(["check", *map(str, arguments)])
    captured = capsys.readouterr()
    return status, (captured.out + captured.err).splitlines()


def test_a_folder_of_handed_in_games_is_summed_up(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    won, begun = won_game("klondike-1"), sw.Game("beehive", 7, moves="d")
    won.headers["Player"] = "Seat 1\nb.sol: won"
    sw.save(won, "a.sol")
    sw.save(begun, "b.SOL")
    (tmp_path / ".ipynb_checkpoints").mkdir()
    (tmp_path / ".ipynb_checkpoints" / "a-checkpoint.sol").write_text("stale")
    assert run(capsys, ".", "a.sol") == (
        0,
        [
            (
                f"a.sol: klondike-1, deal {won.deal.number}, won after {len(won.history)} moves, "
                "played by Seat 1 b.sol: won"
            ),
            "b.SOL: beehive, deal 7, unfinished after 1 move",
            "2 records: 1 unfinished, 1 won. No findings.",
        ],
    )


def test_findings_name_the_file_and_move_and_a_bad_file_stops_nothing(tmp_path, capsys):
    (tmp_path / "a.sol").write_text("Game: klondike-1\nDeal: 42\n\n8d-Td")
    (tmp_path / "b.sol").write_text("Game: klondike-1\nDeal: 42\n\nAc-f {#aces}")
    status, lines = run(capsys, tmp_path)
    assert status == 1
    assert lines[0].startswith(f"{tmp_path / 'a.sol'}: Line 4, at '8d-Td'")
    assert lines[2].startswith(f"{tmp_path / 'b.sol'}: move 1 (Ac-f): The comment cites #aces")
    assert lines[3] == "2 records: 1 unfinished, 1 unreadable. 2 findings."


def test_every_file_in_a_folder_is_read_or_listed_with_the_cause(tmp_path, monkeypatch, capsys):
    folder = tmp_path / "in"
    folder.mkdir()
    monkeypatch.chdir(folder)
    records = ["Ann.SOL", "bo", "cy.sol.txt", "di.txt", "eve.sol (1)"]
    for name in [*records, "fay.sol~", "gus.html", "._Ann.SOL"]:
        sw.save(sw.Game(deal=7), name)
    (folder / "hal.docx").write_bytes(b"PK\x03\x04")
    (folder / "ivy.txt").write_text("Game: beehive\nDeal: 7\n\nr")
    status, lines = run(capsys, ".")
    assert lines[:5] == [f"{n}: klondike-1, deal 7, unfinished after 0 moves" for n in records]
    causes = ["fay.sol~: not read. It is named as", "gus.html: not read. It is a web page"]
    causes += ["hal.docx: not read. This is not a plain text", "ivy.txt: not read. Line 4"]
    assert [line[: len(cause)] for line, cause in zip(lines[5:-1], causes, strict=True)] == causes
    assert (status, lines[-1]) == (
        0,
        "5 records: 5 unfinished. 4 other files not read. No findings.",
    )
    assert [file.name for file in records_in(folder)] == ["Ann.SOL", "cy.sol.txt", "eve.sol (1)"]


@pytest.mark.parametrize(
    ("name", "cause"), [("", "no .sol file"), ("gone.sol", "no file or folder"), ("x" * 999, "xxx")]
)
def test_nothing_to_check_is_an_error(tmp_path, capsys, name, cause):
    status, (line,) = run(capsys, tmp_path / name)
    assert status == 2
    assert cause in line
