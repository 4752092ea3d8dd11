"""Which code may run by itself."""

import nbformat
import pytest

from solitaire_widget.controllers.approval import approve, approve_edit, may_run, shipped_folder


def code_of(lesson):
    cells = nbformat.read(shipped_folder() / lesson, as_version=4).cells
    return [cell.source for cell in cells if cell.cell_type == "code"]


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def plant(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.touch()


@pytest.mark.parametrize("lesson", ["04-what-to-do-first.ipynb", "games/dig-deep.ipynb"])
def test_only_a_whole_lesson_of_ours_needs_no_approval(lesson):
    code = code_of(lesson)
    assert may_run(code)
    for other in ([*code, "1"], code[1:], code[::-1], [f"{code[0]}\n1", *code[1:]]):
        assert not may_run(other)


def test_an_approval_holds_for_that_code_in_that_folder(folder, monkeypatch):
    approve(["mine"])
    assert may_run(["mine"])
    assert not may_run(["mine", "more"])
    (folder / "other").mkdir()
    monkeypatch.chdir(folder / "other")
    assert not may_run(["mine"])


@pytest.mark.parametrize("module", ["solitaire_widget.py", "numba.pyc", "lz4/frame.py"])
def test_a_module_in_the_folder_needs_a_new_approval(module, folder):
    ours = code_of("play.ipynb")
    approve(["mine"])
    plant(folder / module)
    assert not may_run(ours)
    assert not may_run(["mine"])
    approve(ours)
    assert may_run(ours)


def test_files_that_python_cannot_import_change_nothing(folder):
    for name in ("notes.txt", ".venv/six.py", "my class/marks.py"):
        plant(folder / name)
    assert may_run(code_of("play.ipynb"))


def test_no_shipped_folder_holds_a_module(monkeypatch):
    monkeypatch.chdir(shipped_folder())
    assert may_run(code_of("play.ipynb"))


def test_an_edit_is_approved_only_if_what_was_edited_still_may_run(folder):
    ours = code_of("play.ipynb")
    approve_edit(["theirs"], ["theirs, edited"])
    approve_edit(ours, ["mine"])
    assert (may_run(["theirs, edited"]), may_run(["mine"])) == (False, True)
    plant(folder / "random.py")
    approve_edit(ours, ["mine again"])
    assert not may_run(["mine again"])
