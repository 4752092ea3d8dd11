"""The tips and beginner mistakes that a comment can cite, as in '#reveal'."""

from typing import NamedTuple


class Tip(NamedTuple):
    title: str
    text: str


_ADVICE = {
    "aces-twos": (
        "Aces and Twos go up",
        "They are no use in a column. Think first only if one lies on the draw-3 waste.",
    ),
    "reveal": ("Turn a card", "Prefer a move that turns a face-down card. This matters most."),
    "deepest-column": ("Dig deepest", "Turn a card in the column that hides the most."),
    "table-first": ("Table first", "Look for a move in the columns before you draw."),
    "keep-column": ("Keep a column", "Empty a column only when a King is ready to fill it."),
    "choose-king": ("Choose the King", "Take the King that gives a waiting Queen a home."),
    "even-foundations": (
        "Level foundations",
        "A card sent up early may have been the only home for a lower one.",
    ),
    "choose-card": (
        "Choose the card",
        "When two cards fit, move the one that turns a card or frees the better column.",
    ),
    "shift-threes": (
        "Shift the threes",
        "Playing a waste card changes which later cards come up on the next pass.",
    ),
    "garden-first": (
        "Garden first",
        "In Beehive, join piles and play from the beehive before you deal.",
    ),
    "last-match-first": (
        "Last match first",
        "In Beehive, deal to the end of the pass and take its last match. Earlier ones come back.",
    ),
    "now-or-never": (
        "Now or never",
        "In Beehive, take a match at once if the next pass will bury it in its three.",
    ),
    "use-undo": ("Use undo", "Try a line, see what turns up, and back out if it leads nowhere."),
    "some-deals-lose": ("Some deals lose", "When a whole pass offers nothing, deal again."),
}
_MISTAKES = {
    "early-draw": ("Drawing too early", "Going to the stock before checking the columns."),
    "empty-without-king": ("No King ready", "Emptying a column that no King can fill."),
    "rush-foundations": ("Rushing up", "Sending every card to its foundation at once."),
    "ignore-big-columns": ("Shallow digging", "Neglecting the deep columns on the right."),
    "first-legal-move": ("First move seen", "Taking any legal move, not one that turns a card."),
}

TIPS = {
    name: Tip(f"{kind}: {title}", text)
    for kind, table in (("Tip", _ADVICE), ("Mistake", _MISTAKES))
    for name, (title, text) in table.items()
}
