"""The manual's examples run, and its links lead somewhere."""

import re
from pathlib import Path
from unittest import mock

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.solver import Solution
from solitaire_widget.engine.variants import VARIANTS
from solitaire_widget.widgets.replay import Report

ROOT = Path(__file__).resolve().parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(page):
    return re.findall(r"```python\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda p: p.name)
def test_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {"sw": sw}
    with mock.patch.dict(VARIANTS):  # one page adds a game
        for example in examples(page):
            exec(compile(example, page.name, "exec"), names)
    assert len(names) > 2


def test_links_lead_to_files():
    links = [
        (page, target)
        for page in PAGES
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not (link[0].parent / link[1]).exists()] == []


def test_the_api_page_names_everything_public():
    text = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    assert [name for name in sw.__all__ if f"sw.{name}" not in text] == []


def test_the_api_page_names_every_member_of_what_is_returned():
    text = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    game = sw.Game(deal=42, moves="Ac-f")
    move = game.history[0]
    values = [game, game.deal, game.position, move, move.card, sw.advise(game), sw.statistics()]
    kinds = [*values, sw.measured("beehive"), Solution("unknown", (), 0), Report]
    names = {name for kind in kinds for name in dir(kind) if not name.startswith("_")}
    names.update(sw.strategies.__all__)
    assert [name for name in names if not re.search(rf"[`.]{name}[`(\[]", text)] == []
