"""A replay that needs no kernel: inside the table, or as a web page of its own."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from html import escape

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.notes import NO_NOTE
from ..engine.tree import GameTree
from ..views.deck import deck
from ..views.frames import film, number_nodes, picture_of, title_of
from ..views.passage import Passage
from ..views.picture import bundled

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' blob:;
  style-src 'unsafe-inline'; img-src data:">
<title>{title}</title>
<style>body {{ max-width: 1300px; margin: 0 auto; padding: 12px; font-family: sans-serif }}</style>
<main id="replay">{picture}</main>
<script id="package" type="application/json">{package}</script>
<script type="module">
const pack = JSON.parse(document.getElementById("package").textContent);
const script = URL.createObjectURL(new Blob([pack.script], {{ type: "text/javascript" }}));
(await import(script)).mount(document.getElementById("replay"), pack);
</script>
</html>
"""


def replay_package(game: Game) -> dict[str, object]:
    """Script, style and state: all that a page needs to step through a game by itself."""
    return passage_package(Passage(game.tree), xray=False)


def line_package(
    tree: GameTree, moves: Sequence[Move], title: str, comment: str
) -> dict[str, object]:
    """A replay of moves from the game's current position. The game is not changed."""
    here = tree.cursor
    # The copy takes in the last move played, so that it counts and speaks as the game does.
    before, last = here.parent or here, [here.move] if here.move else []
    line = tree.scratch(before)
    line.root.depth, line.headers["Title"] = before.depth, title
    line.grow(line.root, [*last, *moves])
    passage = Passage(line, start=len(last) + 1)
    passage.line[0].note = NO_NOTE.changed(comment, None, None)
    return passage_package(passage, xray=False)


def replay_page(
    passage: Passage, more_state: Mapping[str, object] | None = None, *, xray: bool
) -> str:
    """One self-contained HTML file."""
    pack = passage_package(passage, more_state, xray=xray)
    # With every "<" escaped, no comment or title can end the script element.
    package = json.dumps(pack, separators=(",", ":")).replace("<", "\\u003c")
    picture = picture_of(passage, passage.line[0])
    return _PAGE.format(title=escape(title_of(passage.tree)), picture=picture, package=package)


def passage_package(
    passage: Passage, more_state: Mapping[str, object] | None = None, *, xray: bool
) -> dict[str, object]:
    state = {
        "_deck": deck(),
        "_film": film(passage, number_nodes(passage, {}), xray=xray),
        "step": passage.line[0].depth,
        **(more_state or {}),
    }
    return {"script": bundled("replay.js"), "style": bundled("replay.css"), "state": state}
