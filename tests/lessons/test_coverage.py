"""Every rule, word, tip and mistake is taught in a lesson, and shown there on real cards."""

import re
import tomllib
from functools import cache
from pathlib import Path

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.records.comments import TIPS, comment_parts

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
NOTEBOOKS = sorted([*LESSONS.glob("*.ipynb"), *LESSONS.glob("games/*.ipynb")])
WORDS = ("tableau", "stock", "waste", "foundations", "run")
TAUGHT = {
    **{word: (2, f"**{word}") for word in WORDS},
    **{f"rule-{n}": (3, f"**Rule {n}.**") for n in range(1, 8)},
    **{f"beehive-rule-{n}": (9, f"**Rule {n}.**") for n in range(1, 7)},
    "aces-twos": (4, "Can an Ace or a Two go up?"),
    "reveal": (4, "Can I turn a face-down card?"),
    "deepest-column": (4, "Dig where most cards are hidden"),
    "table-first": (4, "Only now, draw"),
    "keep-column": (5, "Empty a column only when a King is ready"),
    "choose-king": (5, "Choose the King for the Queen"),
    "even-foundations": (5, "Keep the foundations level"),
    "choose-card": (5, "When twins fit one place"),
    "early-draw": (6, "Stock or waste first"),
    "empty-without-king": (6, "Emptying a column with no King ready"),
    "rush-foundations": (6, "Rushing cards up"),
    "ignore-big-columns": (6, "Neglecting the deep columns"),
    "first-legal-move": (6, "Taking the first move you see"),
    "shift-threes": (7, "Shift on purpose"),
    "use-undo": (8, "Use undo"),
    "some-deals-lose": (8, "Some deals cannot be won"),
    "garden-first": (9, "make every match on the table, then deal"),
    "last-match-first": (10, "Last match first"),
    "now-or-never": (10, "Now or never"),
    "make-a-plan": (13, "Look, then work back"),
    "keep-keys": (13, "Keep your keys"),
    "count-out": (14, "Count it out"),
    "take-what-fits": (16, "Take what fits"),
    "count-the-passes": (16, "Count the passes"),
    "cash-in": (16, "Cash in"),
}
"""The lesson that teaches each, and words in which it does."""


@cache
def source(number, kind):
    (file,) = LESSONS.glob(f"{number:02}-*.ipynb")
    return "\n".join(c.source for c in nbformat.read(file, 4).cells if c.cell_type == kind)


def records_under(names):
    paths = [LESSONS / name for name in names]
    return {file for path in paths for file in ([path] if path.is_file() else path.glob("*.sol"))}


def topics_of(file):
    """What a record shows: its theme or its folder's, and the tips that its comments cite."""
    game = sw.load(file)
    comments = (node.note.comment for node in game.tree.root.descendants())
    cited = {part.tip for comment in comments for part in comment_parts(comment)}
    return {game.headers.get("Theme", file.parent.name), *cited}


@cache
def shown_in(number):
    names = re.findall(r'"((?:examples|puzzles)/[\w./-]+)"', source(number, "code"))
    return {topic for file in records_under(names) for topic in topics_of(file)}


def test_no_tip_is_left_off_the_map():
    assert TIPS.keys() <= TAUGHT.keys()


@pytest.mark.parametrize("topic", TAUGHT)
def test_it_is_taught_and_shown(topic):
    number, words = TAUGHT[topic]
    assert words in source(number, "markdown")
    assert topic in shown_in(number)


def test_the_course_lists_every_lesson_and_puzzle():
    course = tomllib.loads((LESSONS / "course.toml").read_text(encoding="utf-8"))["lesson"]
    assert [each["file"] for each in course] == sorted(f.name for f in LESSONS.glob("[0-9]*.ipynb"))
    listed = records_under(name for each in course for name in each["puzzles"])
    assert listed == set(LESSONS.glob("puzzles/*/*.sol"))


def test_every_link_between_notebooks_leads_somewhere():
    links = [
        file.parent / target
        for file in NOTEBOOKS
        for cell in nbformat.read(file, 4).cells
        for target in re.findall(r"\]\((?!https?:)([^)#]+)\)", cell.source)
    ]
    assert len(links) > 10
    assert [link for link in links if not link.exists()] == []


@pytest.mark.parametrize("file", NOTEBOOKS, ids=lambda file: file.stem)
def test_a_notebook_is_fit_to_run_by_itself(file):
    notebook = nbformat.read(file, 4)
    assert notebook.metadata.solitaire_widget == {"lesson": True}
    for cell in notebook.cells:
        assert not re.search("Run All|grey box|run the (cell|box)", cell.source, re.IGNORECASE)
        if re.search(r"sw\.Table\((?!\)|welcome)", cell.source):
            assert "resume=True" in cell.source  # or its game would displace the player's own
    if file.stem != "play":
        assert notebook.cells[-1].source == f'sw.Course("{file.name}")'
