"""Users' words stay words in every piece of HTML."""

import html
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

import solitaire_widget as sw
from solitaire_widget.views.markup import render

WORDS = r"<i>$a$ & \(b\) 'c' {{ 1 }}"


@given(st.text(st.characters(exclude_categories=["Cc", "Cs"]) | st.sampled_from("<&$\\`\n;#")))
def test_text_is_one_line_that_reads_back(text):
    inner = render("stills.heading", text).removeprefix("<h1>").removesuffix("</h1>")
    bare = re.sub(r"<span>(&#\d+;)</span>", r"\1", inner)
    assert not set(bare) & set("<>$\\`\n")
    assert html.unescape(bare) == " ".join(text.split())


def titled(**headers):
    game = sw.Game(deal=42)
    game.headers.update(Title=WORDS, **headers)
    game.annotate(WORDS)
    game.play("Ac-f 9c-Td")
    game.annotate(WORDS)
    game.add_alternative("9s-Td", WORDS)
    return game


def shown(widget):
    bundle = widget._repr_mimebundle_()
    return (bundle[0] if isinstance(bundle, tuple) else bundle)["text/html"]


def history(_folder):
    sw.Table(titled()).game.play("d")
    return sw.history()._repr_html_()


def course(folder):
    words = f"'''{WORDS}'''"
    lesson = f"[[lesson]]\nfile = 'a.ipynb'\ntitle = {words}\nsummary = {words}\n"
    (folder / "course.toml").write_text(f"title = {words}\n{lesson}", encoding="utf-8")
    return shown(sw.Course(folder))


def notebook(folder):
    import nbformat

    sw.save_notebook(titled(), folder / "a.ipynb")
    cells = nbformat.read(folder / "a.ipynb", as_version=4).cells
    return "".join(cell.source for cell in cells if cell.cell_type == "markdown")


def puzzle(_folder):
    question = sw.Game(deal=42)
    question.headers.update(Title=WORDS, Goal="tap stock", Prompt=WORDS)
    return shown(sw.Puzzle(question))


def replay(_folder):
    return shown(sw.Replay(titled()))


def side_by_side(_folder):
    return shown(sw.SideBySide(titled()))


def standings(_folder):
    return shown(sw.simulate("beehive", {WORDS: lambda _: None, "other": lambda _: None}, 1))


@pytest.mark.parametrize(
    "page", [history, course, notebook, puzzle, replay, side_by_side, standings]
)
def test_words_are_neither_markup_nor_a_formula(page, tmp_path):
    stretches = [html.unescape(text) for text in re.split("<[^>]*>", page(tmp_path))]
    assert WORDS in "".join(stretches)
    # MathJax pairs up signs only within one element.
    assert {text for text in stretches if "$" in text or "\\" in text} == {"$", "\\"}
