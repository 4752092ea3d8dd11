import os
from contextlib import closing
from pathlib import Path

import nbformat
import pytest
from nbformat.sign import NotebookNotary

from solitaire_widget.cli import main
from solitaire_widget.cli.lessons import LEDGER, WIDGET_VIEW
from solitaire_widget.views.picture import still_html

PICTURE = {"text/html": "<img>"}
TABLE = {**PICTURE, WIDGET_VIEW: {"model_id": "1"}}


@pytest.fixture(autouse=True)
def first_start(shipped, launches):
    assert main([]) == 0


def read(path):
    return nbformat.read(path, as_version=4)


def change(path, *, source=None, shows=None):
    notebook = read(path)
    if source:
        notebook.cells[0].source = source
    if shows:
        notebook.cells[0].outputs = [nbformat.v4.new_output("display_data", dict(shows))]
    nbformat.write(notebook, path)
    return path.read_bytes()


def with_notary(action, path):
    notary = NotebookNotary(data_dir=os.environ["JUPYTER_DATA_DIR"])
    with closing(notary.store):
        return action(notary, read(path))


def is_trusted(path):
    return with_notary(NotebookNotary.check_signature, path)


def test_lessons_are_copied_trusted_and_without_checkpoints(shipped, folder):
    (shipped / ".ipynb_checkpoints").mkdir()
    (shipped / ".ipynb_checkpoints" / "old.ipynb").write_bytes(b"{}")
    main([])
    names = {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
    assert names == {LEDGER, "play.ipynb", "games", "games/first.sol"}
    assert is_trusted(folder / "play.ipynb")


@pytest.mark.parametrize("shows", [None, TABLE], ids=["never opened", "run and saved"])
def test_a_new_release_renews_what_was_not_edited(shows, shipped, folder):
    change(folder / "play.ipynb", shows=shows)
    for release in ("2", "3"):
        latest = change(shipped / "play.ipynb", source=release)
        (shipped / "games" / "first.sol").write_bytes(release.encode())
        main([])
        assert (folder / "play.ipynb").read_bytes() == latest
        assert (folder / "games" / "first.sol").read_bytes() == release.encode()
        assert is_trusted(folder / "play.ipynb")


def test_edits_survive_every_release_and_are_not_signed(shipped, folder, capsys):
    mine = change(folder / "play.ipynb", source="mine", shows=TABLE)
    (folder / "games" / "first.sol").write_bytes(b"\xff mine")
    main([])
    assert "Kept" not in capsys.readouterr().out
    for release in ("2", "3"):
        change(shipped / "play.ipynb", source=release)
        (shipped / "games" / "first.sol").write_bytes(release.encode())
        main([])
        assert "Kept your own play.ipynb" in capsys.readouterr().out
    assert (folder / "play.ipynb").read_bytes() == mine
    assert (folder / "games" / "first.sol").read_bytes() == b"\xff mine"
    assert not is_trusted(folder / "play.ipynb")


@pytest.mark.parametrize("trusted", [True, False])
def test_a_lesson_edited_before_lessons_were_marked_becomes_one(trusted, shipped, folder):
    lesson = folder / "play.ipynb"
    old_picture = "<p><em>This is only a picture. In JupyterLab, choose Run ▸ Run All Cells "
    old_picture += "to bring it to life.</em></p><img>"
    change(lesson, source="edited", shows={**TABLE, "text/html": old_picture})
    mine = read(lesson)
    mine.cells.append(nbformat.v4.new_code_cell("added"))
    nbformat.write(mine, lesson)
    if trusted:
        with_notary(NotebookNotary.sign, lesson)
    latest = read(shipped / "play.ipynb")
    latest.metadata.solitaire_widget = {"lesson": True}
    nbformat.write(latest, shipped / "play.ipynb")

    main([])
    mended = read(lesson)
    assert mended.metadata.solitaire_widget == {"lesson": True}
    cells = [(cell.source, cell.metadata.get("tags")) for cell in mended.cells]
    assert cells == [("edited", None), ("added", ["show-code"])]
    assert mended.cells[0].outputs[0].data == {"text/html": still_html("<img>")}
    assert is_trusted(lesson) == trusted
    main([])
    assert read(lesson) == mended


@pytest.mark.parametrize("ledger", [b"", b"[]", b"\xff", b'{"play.ipynb": 1}', b"{}"])
def test_without_a_sound_ledger_a_different_file_is_the_users(ledger, folder):
    (folder / LEDGER).write_bytes(ledger)
    (folder / "play.ipynb").write_bytes(b"not even a notebook")
    assert main([]) == 0
    assert (folder / "play.ipynb").read_bytes() == b"not even a notebook"


def test_a_deleted_lesson_comes_back(shipped, folder):
    (folder / "play.ipynb").unlink()
    main([])
    assert (folder / "play.ipynb").read_bytes() == (shipped / "play.ipynb").read_bytes()


def test_a_folder_with_a_lessons_name_is_left_alone(folder):
    (folder / "play.ipynb").unlink()
    (folder / "play.ipynb").mkdir()
    assert main([]) == 0
    assert (folder / "play.ipynb").is_dir()


def test_a_read_only_lesson_is_the_users_own(shipped, folder, monkeypatch, capsys):
    mine = change(folder / "play.ipynb", shows=TABLE)
    change(shipped / "play.ipynb", source="newer")
    # An administrator may write anything.
    monkeypatch.setattr(os, "access", lambda path, _: Path(path).name != "play.ipynb")
    assert main([]) == 0
    assert (folder / "play.ipynb").read_bytes() == mine
    assert "Kept your own play.ipynb" in capsys.readouterr().out


def test_saved_outputs_are_kept(folder):
    saved = change(folder / "play.ipynb", shows=PICTURE)
    main([])
    assert (folder / "play.ipynb").read_bytes() == saved


@pytest.mark.parametrize("trusted", [True, False])
def test_a_dead_table_gives_way_to_its_picture_and_trust_stays_as_it_was(trusted, folder):
    lesson = folder / "play.ipynb"
    change(lesson, shows=TABLE)
    if trusted:
        with_notary(NotebookNotary.sign, lesson)
    main([])
    assert read(lesson).cells[0].outputs[0].data == PICTURE
    assert is_trusted(lesson) == trusted


def test_jupyter_starts_even_if_lessons_cannot_be_signed(launches, capsys):
    secret = Path(os.environ["JUPYTER_DATA_DIR"], "notebook_secret")
    secret.unlink()
    secret.mkdir()
    assert main([]) == 0
    assert len(launches) == 2
    assert "until you run them" in capsys.readouterr().err
