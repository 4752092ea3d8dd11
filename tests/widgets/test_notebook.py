import ast
import re
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st
from IPython.core.inputtransformer2 import TransformerManager

import solitaire_widget as sw
from solitaire_widget.export import MOST_PASSAGES, passages
from solitaire_widget.records.comments import comment_parts

FIRST_WIN = Path(__file__).resolve().parents[2] / "lessons" / "examples" / "03-first-win.sol"
SET_UP = "Game: klondike-1\nFoundations: Ah\n1: 7c\n2: x | 8h\nStock: ...\n\n{Only [7c] can move.}"
AWKWARD = '\'\'\'"""\n>>> 1\n%time\n!ls\n# NBVAL_SKIP\n\\N{x}\x0c\u2028") or 1/0 #\\'


def drawing(moves, names=(), comments=()):
    """A game that only goes through the stock, with notes after these moves."""
    game = sw.Game("klondike-1", 1)
    for number in range(1, moves + 1):
        game.play("d" if number % 25 else "r")
        if number in names:
            game.annotate(name=f"at-{number}")
        if number in comments:
            game.annotate(f"Comment {number}.")
    return game


def awkward():
    game = sw.Game("beehive", 3, moves="d")
    game.headers["Title"] = "\"\"\" ''' \\"
    game.annotate(AWKWARD)
    return game


def named_at_the_ends():
    game = drawing(60, names=[60])
    game.restart()
    game.annotate(name="été")
    return game


GAMES = {
    "named": lambda: sw.load(FIRST_WIN),
    "named at the ends": named_at_the_ends,
    "names side by side": lambda: drawing(5, names=[1, 2, 4]),
    "commented": lambda: drawing(20, comments=[6, 7, 12]),
    "one move": lambda: drawing(1),
    "no moves": lambda: sw.Game("klondike-3", 5),
    "set-up": lambda: sw.loads(SET_UP),
    "awkward": awkward,
}


def notebook_of(game, folder):
    sw.save_notebook(game, folder / "game.ipynb", overwrite=True)
    return nbformat.read(folder / "game.ipynb", as_version=4)


def code_cells(notebook):
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def ends(game):
    return [passage[-1].depth for passage in passages(game.tree.root.main_line())]


@pytest.mark.parametrize(
    ("moves", "names", "comments", "expected"),
    [
        (0, [], [], [0]),
        (25, [], [], [25]),
        (60, [], [], [20, 40, 60]),
        (60, [3, 60], [20], [3, 60]),
        (20, [], [2, 6, 7, 12, 18], [6, 12, 20]),
        (65, [], [5], [5, 25, 45, 65]),
        (12_000, [3], [], list(range(500, 12_001, 500))),
    ],
)
def test_where_passages_end(moves, names, comments, expected):
    assert ends(drawing(moves, names, comments)) == expected


@given(st.integers(1, 700), st.sets(st.integers(1, 700)), st.integers(1, 40))
def test_a_bounded_number_of_passages_covers_every_move_once(moves, names, comment_every):
    found = ends(drawing(moves, names, range(0, moves, comment_every)))
    assert len(found) <= MOST_PASSAGES
    assert found[-1] == moves
    assert all(a < b for a, b in pairwise([0, *found]))


@pytest.mark.parametrize("note", ["names", "comments"])
def test_a_long_record_gives_few_cells_and_keeps_every_comment(note, tmp_path):
    every = range(1, 601)
    notebook = notebook_of(drawing(600, **{"comments": every, note: every}), tmp_path)
    assert len(notebook.cells) == 2 + 3 * MOST_PASSAGES
    prose = "".join(cell.source for cell in notebook.cells if cell.cell_type == "markdown")
    assert re.findall(r"Comment (\d+)\.", prose) == [str(number) for number in every]


def test_it_reads_as_a_walk_through_the_game(tmp_path):
    title, set_up, heading, replay, prose, *rest = notebook_of(sw.load(FIRST_WIN), tmp_path).cells
    assert title.source.startswith("<h1>A first win</h1>")
    assert "deal 2449. The game has 98 moves and is won." in title.source
    assert set_up.metadata.jupyter.source_hidden
    assert heading.source.startswith("## First king (moves 1 to 11)\n\n<p>Three cards can move")
    assert "Move 2: Queen of diamonds onto the King of spades (good move)." in prose.source
    assert "Alternative to move 11: King of spades to column 1 (doubtful move)." in prose.source
    assert "Alternative to move 3: Draw (doubtful move)." in prose.source
    assert "9♦→10♠. (Tip: Turn a card)" in prose.source
    assert [cell.source for cell in [replay, *rest[1::3]]] == [
        'sw.Replay(game, end="first-king")',
        'sw.Replay(game, "first-king", "second-king")',
        'sw.Replay(game, "second-king", "all-face-up")',
        'sw.Replay(game, "all-face-up", "won")',
    ]


@pytest.mark.parametrize("name", GAMES)
def test_cells_give_their_saved_outputs_in_any_order_and_twice(name, tmp_path):
    game = GAMES[name]()
    record = sw.dumps(game)
    notebook = notebook_of(game, tmp_path)
    nbformat.validate(notebook)
    assert list(notebook.metadata) == ["kernelspec", "solitaire_widget"]
    set_up, *replays = code_cells(notebook)
    names = {}
    exec(TransformerManager().transform_cell(set_up.source), names)
    assert replays
    for cell in [*reversed(replays), *replays]:
        replay = eval(cell.source, names)
        shown = replay._repr_mimebundle_()[0]
        assert cell.outputs[0].data == {kind: shown[kind] for kind in ("text/html", "text/plain")}
        replay.step += 1
        replay.close()
    assert sw.dumps(names["game"]) == sw.dumps(game) == record


@pytest.mark.parametrize("name", GAMES)
def test_the_passages_shown_are_those_headed_and_leave_no_move_out(name, tmp_path):
    game = GAMES[name]()
    cells = notebook_of(game, tmp_path).cells[2:]
    moves = []
    for prose, replay in (pair for pair in pairwise(cells) if pair[1].cell_type == "code"):
        shown = eval(replay.source, {"sw": sw, "game": game})
        if span := re.search(r"moves? (\d+)(?: to (\d+))?", repr(shown)):
            assert span[0] in prose.source.splitlines()[0].lower()
            moves += range(int(span[1]), int(span[2] or span[1]) + 1)
    assert moves == list(range(1, len(game.tree.root.main_line())))


@pytest.mark.soak  # in CI, the notebooks in lessons/games go through nbval
def test_it_passes_strict_nbval(tmp_path):
    for name in ("named", "awkward"):
        sw.save_notebook(GAMES[name](), tmp_path / f"{name}.ipynb")
    command = [sys.executable, "-m", "pytest", "-q", "--nbval", "--nbval-current-env"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert result.returncode == 0, result.stdout[-2000:]
    assert "7 passed" in result.stdout


@given(text=st.text())
def test_any_comment_stays_a_string_in_the_set_up_cell(text, tmp_path_factory):
    game = drawing(1)
    game.annotate(text)
    source = code_cells(notebook_of(game, tmp_path_factory.getbasetemp()))[0].source
    _, assignment = ast.parse(TransformerManager().transform_cell(source)).body
    assert [ast.literal_eval(argument) for argument in assignment.value.args] == [sw.dumps(game)]


def test_the_same_game_gives_the_same_bytes_and_nothing_is_replaced_unasked(tmp_path):
    mine, other = tmp_path / "mine.ipynb", tmp_path / "other.ipynb"
    mine.write_bytes(b"my work")
    with pytest.raises(FileExistsError, match="overwrite=True"):
        sw.save_notebook(sw.load(FIRST_WIN), mine)
    assert mine.read_bytes() == b"my work"
    sw.save_notebook(sw.load(FIRST_WIN), mine, overwrite=True)
    sw.save_notebook(sw.load(FIRST_WIN), str(other))
    assert mine.read_bytes() == other.read_bytes()


def test_the_lessons_record_points_only_at_seen_cards_and_legal_moves():
    arrows = 0
    for node in sw.load(FIRST_WIN).tree.root.descendants():
        parts = comment_parts(node.note.comment)
        assert not any("#" in part.text or "[" in part.text for part in parts)
        for move in (part.move for part in parts if part.move):
            assert str(move.card) in repr(node.position).replace(";", " ").rstrip(">").split()
            if move.to and node.note.mark != "?":  # a mistake points at the move that it missed
                assert move in node.position.moves
                arrows += 1
    assert arrows


def test_no_notebook_is_written_with_a_cell_that_would_raise(tmp_path, monkeypatch):
    monkeypatch.setattr("solitaire_widget.views.frames.MOST_MOVES", 20)
    game = sw.Game(deal=42, moves="Ac-f")
    game.add_alternative("d*21")
    with pytest.raises(ValueError, match="more in the alternatives to move 1"):
        sw.save_notebook(game, tmp_path / "long.ipynb")
    assert not (tmp_path / "long.ipynb").exists()
