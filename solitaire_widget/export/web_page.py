"""A replay that needs no kernel: inside the table, or as a web page of its own."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from ..engine.game import Game
from ..engine.moves import Move
from ..engine.notes import NO_NOTE
from ..engine.tree import GameTree
from ..views.art import deck
from ..views.frames import film, number_nodes, picture_of, title_of
from ..views.markup import render
from ..views.passage import Passage
from ..views.picture import bundled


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
    package = passage_package(passage, more_state, xray=xray)
    picture = picture_of(passage, passage.line[0])
    return render("pages.replay", title_of(passage.tree), picture, package)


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
