"""Read from the top, the lessons with no Python give away no answer and use no word unexplained."""

import re
from contextlib import chdir
from types import SimpleNamespace

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.records.comments import cited
from solitaire_widget.views.scene import pointers_at
from tests.refresh_lessons import LESSONS

NOTEBOOKS = [f for f in sorted(LESSONS.glob("[0-9]*.ipynb")) if f.name[:2] not in ("11", "12")]
each_lesson = pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)


def cells(file):
    return nbformat.read(file, 4).cells


def prose(*files):
    return "\n".join(c.source for file in files for c in cells(file) if c.cell_type == "markdown")


def replays(file):
    names = {"sw": SimpleNamespace(load=sw.load, Replay=sw.Replay)}
    code = "\n".join(cell.source for cell in cells(file) if cell.cell_type == "code")
    with chdir(LESSONS):
        exec("\n".join(re.findall(r"(?m)^game = .*", code)), names)
        return [eval(call, names) for call in re.findall(r"(?m)^sw\.Replay.*", code)]


def test_every_replay_hides_the_moves_to_come_and_names_no_answer():
    found = [replay for file in NOTEBOOKS for replay in replays(file)]
    assert len(found) > 30
    for replay in found:
        passage, title = replay._controller.passage, replay._film["title"]
        assert replay.guess, title
        assert passage.questions(), title
        for node, answers in passage.questions().items():
            assert not {each.move for each in answers} & {*cited(node.note.comment)}, title
            assert all(each.note.mark == "!" for each in answers), title


@each_lesson
def test_no_question_stands_over_an_output_that_shows_its_answer_at_once(file):
    last_paragraph = ""
    for cell in cells(file):
        if cell.cell_type == "markdown":
            last_paragraph = cell.source.split("\n\n")[-1]
        elif re.search(r"sw\.(SideBySide|measured)", cell.source):
            assert not re.search(r"\?|Predict|Decide", last_paragraph)


@pytest.mark.parametrize("word", ["coach", "tips", "solver"])
def test_a_word_is_introduced_where_it_is_first_used(word):
    assert re.search(rf"(\*\*)?\b{word}\b", prose(*NOTEBOOKS), re.IGNORECASE)[1]


@each_lesson
def test_the_guide_is_only_the_name_of_the_coachs_row(file):
    before = ""
    for cell in cells(file):
        if cell.cell_type == "markdown":
            before += cell.source
        elif '"guide"' in cell.source:
            assert re.search(r"row named \*\*guide\*\*,? is the coach", before)
    assert not re.search(r"the \**guide|the expert", before, re.IGNORECASE)


def test_nobody_draws_in_beehive():
    records = [*LESSONS.glob("examples/09-*"), *LESSONS.glob("examples/10-*")]
    records += LESSONS.glob("puzzles/beehive-*/*")
    texts = [prose(*NOTEBOOKS[8:10]), *(file.read_text(encoding="utf-8") for file in records)]
    assert re.findall(r"(?i)\bdr[ae]w", "\n".join(texts)) == []


def test_a_comment_cites_only_cards_that_show():
    for file in LESSONS.glob("examples/*.sol"):
        for node in sw.load(file).tree.root.descendants():
            for move in cited(node.note.comment):
                assert any(pointers_at(node, [move])), (file.name, node.depth, str(move))
