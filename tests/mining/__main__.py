"""Play numbered deals, and write a checked draft for each puzzle found on the way."""

import argparse
from collections import Counter
from pathlib import Path

import solitaire_widget as sw
from tests.mining import ideas
from tests.mining.drafts import draft

FINDERS = {
    "marked": ideas.best_moves,
    "reveal": ideas.short_plans,
    "aces": ideas.costly_aces,
    "hosts": ideas.hosts,
    "win": ideas.endings,
    "beehive": ideas.matches,
}
LONGEST_GAME = 150


def positions(variant, deal, player):
    """The game, at each moment at which its player stops to think."""
    game = sw.Game(variant, deal)
    while len(game.history) < LONGEST_GAME and (moves := player(game.position)):
        yield game
        game.play(moves)


def mine(kind, variant, deals, each, themes=()):
    """Yield (theme, deal, text): one puzzle a deal at most, and `each` for a theme."""
    # A player who rushes cards up reaches uneven foundations and the sharpest endings.
    rushes = kind in ("win", "hosts")
    player = sw.strategies.mistakes["rush-foundations"] if rushes else sw.strategies.guide
    found = Counter()
    for deal in deals:
        tried = set()
        for game, idea in _ideas(kind, variant, deal, player):
            wanted = found[idea.theme] < each and (not themes or idea.theme in themes)
            if not wanted or (idea.theme, idea.wrong[-1]) in tried:
                continue
            tried.add((idea.theme, idea.wrong[-1]))
            if text := draft(game, idea):
                found[idea.theme] += 1
                yield idea.theme, deal, text
                break
        if themes and all(found[theme] == each for theme in themes):
            return


def _ideas(kind, variant, deal, player):
    for game in positions(variant, deal, player):
        yield from ((game, idea) for idea in FINDERS[kind](game.tree, game.tree.cursor))


def main(argv=None):
    parser = argparse.ArgumentParser(prog="python -m tests.mining", description=__doc__)
    parser.add_argument("kind", choices=FINDERS)
    parser.add_argument("folder", type=Path, help="where the drafts go")
    parser.add_argument("--draw", type=int, choices=(1, 3), default=1, help="for Klondike")
    parser.add_argument("--deals", type=int, nargs=2, default=(1, 200), metavar=("FIRST", "LAST"))
    parser.add_argument("--each", type=int, default=5, help="the most drafts for one theme")
    parser.add_argument("--themes", nargs="+", default=(), metavar="THEME")
    options = parser.parse_args(argv)
    variant = "beehive" if options.kind == "beehive" else f"klondike-{options.draw}"
    deals = range(options.deals[0], options.deals[1] + 1)
    for theme, deal, text in mine(options.kind, variant, deals, options.each, options.themes):
        file = options.folder / theme / f"{options.kind}-{variant}-{deal}.sol"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")
        print(file, flush=True)


if __name__ == "__main__":
    main()
