"""A replay as a web page, which needs no kernel."""

from ..views.art import deck
from ..views.frames import film, number_nodes, picture_of, title_of
from ..views.markup import render
from ..views.messages import ReplayCode, ReviewView
from ..views.passage import Passage
from ..views.picture import bundled


def replay_code() -> ReplayCode:
    return {"script": bundled("replay.js"), "style": bundled("replay.css")}


def replay_page(passage: Passage, review: ReviewView | None = None, *, xray: bool = False) -> str:
    """One self-contained HTML file."""
    first, frames = passage.line[0], film(passage, number_nodes(passage, {}), review, xray=xray)
    state = {"_deck": deck(), "_film": frames, "step": review["opening"] if review else first.depth}
    package = {**replay_code(), "state": state}
    return render("pages.replay", title_of(passage.tree), picture_of(passage, first), package)
