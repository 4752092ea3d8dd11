"""Records on disk: nothing is lost, and faults are named."""

import errno
import os
import stat

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget import files
from solitaire_widget.records import file_name
from tests.records.trees import contents

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")


@pytest.fixture
def game():
    game = sw.Game(deal=42, moves="Ac-f")
    game.annotate("♣ é \ud800")
    return game


def test_save_replaces_a_file_and_load_reads_it(game, tmp_path):
    path = tmp_path / "partie é.sol"
    path.write_bytes(b"old")
    sw.save(game, str(path))
    assert contents(sw.load(path)) == contents(game)
    assert [*tmp_path.iterdir()] == [path]


@given(st.text(st.characters(categories="LMNPS"), min_size=1), st.integers(1, 3))
@example("蜂巢 蜂巢", 1)
@example("ŒuvreÉ.", 1)
@example("7♠→8♥", 300)
@example("So.\u200c\u200d\u200d\u200c\u200c\u200d\u200c\u200c", 40)  # as in a review's seals
def test_rare_letters_are_not_taken_for_another_encoding(word, times):
    game = sw.Game(deal=1, moves="d")
    game.annotate(word * times)
    assert sw.loads(sw.dumps(game).encode()).comment == word * times


@pytest.mark.parametrize("step", ["os.fsync", "pathlib.Path.replace"])
def test_a_failed_save_leaves_the_old_file_and_no_other(game, step, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "game.sol"
    path.write_bytes(b"old")
    monkeypatch.setattr(step, fail)
    with pytest.raises(sw.RecordError, match="cannot be written: No space left"):
        sw.save(game, path)
    assert [(file, file.read_bytes()) for file in tmp_path.iterdir()] == [(path, b"old")]


def test_a_read_only_file_is_not_replaced(game, tmp_path, monkeypatch):
    path = tmp_path / "game.sol"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "access", lambda *_: False)  # an administrator may write anything
    with pytest.raises(sw.RecordError, match="read-only"):
        sw.save(game, path)
    assert path.read_bytes() == b"old"


@posix
def test_permissions_and_links_are_kept(tmp_path):
    target, link, new, usual = (tmp_path / name for name in ("target", "link", "new", "usual"))
    target.touch()
    target.chmod(0o640)
    link.symlink_to(target)
    files.write(link, "é\n")
    assert link.is_symlink()
    assert (target.read_bytes(), stat.S_IMODE(target.stat().st_mode)) == ("é\n".encode(), 0o640)
    usual.touch()
    files.write(new, "")
    assert new.stat().st_mode == usual.stat().st_mode


def test_bad_paths_are_named(game, tmp_path):
    for path, reason in [
        (tmp_path / "gone.sol", "There is no file .*gone.sol"),
        (tmp_path, "is a folder"),
        ("~no-such-user.sol", "There is no file"),
        ("a\0b", "NUL"),
        (sw.dumps(game), "sw.loads"),
    ]:
        with pytest.raises(sw.RecordError, match=reason):
            sw.load(path)
    for path, reason in [(tmp_path / "gone" / "a.sol", "no folder .*gone"), (tmp_path, "a folder")]:
        with pytest.raises(sw.RecordError, match=reason):
            sw.save(game, path)
    with pytest.raises(TypeError, match="Expected a Game"):
        sw.save("game.sol", game)
    with pytest.raises(TypeError, match="text or bytes"):
        sw.loads(tmp_path)


@pytest.mark.parametrize(
    "save", [sw.save_notebook, lambda game, path: sw.Replay(game).save_html(path)]
)
def test_a_save_into_a_missing_folder_names_the_users_path(game, save, tmp_path):
    path = tmp_path / "gone" / "mine"
    with pytest.raises(FileNotFoundError, match=r"There is no folder .*gone'") as caught:
        save(game, path)
    assert (caught.value.filename, caught.value.filename2) == (str(path), None)


def test_a_path_serves_for_its_game(tmp_path):
    game, path = sw.Game("beehive", deal=7, moves="d d"), tmp_path / "game.sol"
    sw.save(game, path)
    assert sw.review(path).headline == sw.review(game).headline
    assert sw.solve(str(path)).moves == sw.solve(game).moves
    for name, source in [("a", game), ("b", path)]:
        sw.save_notebook(source, tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    with pytest.raises(sw.RecordError, match="There is no file"):
        sw.review(tmp_path / "gone.sol")
    with pytest.raises(TypeError, match="Expected a Game"):
        sw.review(42)


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("", "klondike-1-42.sol"),
        ("Two black sevens", "two-black-sevens.sol"),
        ("../../<Café>: a\\b?\n", "café-a-b.sol"),
        ("CON", "klondike-1-42.sol"),
        ("♠\ud800", "klondike-1-42.sol"),
        ("a" * 999, "a" * 60 + ".sol"),
    ],
)
def test_file_names_are_safe(game, title, name):
    game.headers["Title"] = title
    assert file_name(game, ".sol") == file_name(game, "sol") == name
