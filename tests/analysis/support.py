"""Deals with known answers, and ways to ask the solver about them."""

from functools import cache
from itertools import islice

import solitaire_widget as sw
from solitaire_widget.analysis.loading import search_maker
from solitaire_widget.analysis.solver import DEFAULT_MEGABYTES
from solitaire_widget.scheduler import complete
from tests.support import VEGAS, rows

KLONDIKES = ("klondike-1", "klondike-3")
HARD = 5_000_000
_COLUMNS = {
    "klondike-1": ("klondike.tsv", "draw1", "draw1_states"),
    "klondike-3": ("klondike.tsv", "draw3", "draw3_states"),
    "beehive": ("beehive.tsv", "verdict", "states"),
}


@cache
def known_deals(variant):
    """Each deal line, its verdict, and how many states the reference needed."""
    file, verdict, states = _COLUMNS[variant]
    return [(row["cards"], row[verdict], int(row[states])) for row in rows(file)]


def quick_games(variant, verdict, count):
    if variant in VEGAS:  # no other solver's verdicts are at hand
        games = (sw.Game(variant, cards) for cards, _, _ in known_deals("klondike-1"))
        return [*islice((game for game in games if bare_search(game, 5000)[0] == verdict), count)]
    known = known_deals(variant)
    lines = [cards for cards, truth, states in known if truth == verdict and states < 5000]
    return [sw.Game(variant, cards) for cards in lines[:count]]


def tricky_games():
    return [
        (sw.Game(row["variant"], row["cards"], moves=row["moves_played"]), row["verdict"])
        for row in rows("tricky-positions.tsv")
    ]


def contradicts(verdict, truth):
    return {verdict, truth} == {"winnable", "unwinnable"}


def bare_search(game, states):
    """The verdict and state count of `sw.solve`, without the time that making a line takes."""
    from solitaire_widget.analysis.search.driver import LOST, WON

    if game.outcome == "won":
        return "winnable", 0
    tree = game.tree
    make_search = complete(search_maker(tree.rules))
    search = make_search(game.position, tree.deal.cards, DEFAULT_MEGABYTES * 10**6)
    status = complete(search.run(states))
    return {WON: "winnable", LOST: "unwinnable"}.get(status, "unknown"), search.states


@cache
def _hard_line(variant, states):
    hardest = sorted(known_deals(variant), key=lambda known: -known[2])
    lines = (cards for cards, _, _ in hardest)
    return next(c for c in lines if bare_search(sw.Game(variant, c), states)[0] == "unknown")


def hard_game(variant="klondike-3", states=HARD):
    """A deal that this many states do not decide."""
    return sw.Game(variant, _hard_line(variant, states))


def after(game, moves):
    return sw.Game(game.variant, game.deal, moves=[*game.history, *moves])


def wins(game, moves):
    try:
        return after(game, moves).outcome == "won"
    except sw.MoveError:
        return False
