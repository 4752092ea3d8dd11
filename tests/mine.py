"""Write a draft for each puzzle that the miner finds in some numbered deals."""

import argparse
from pathlib import Path

import solitaire_widget as sw
from solitaire_widget.engine.variants import VARIANTS
from solitaire_widget.puzzles.mining import from_deal, idea_of
from solitaire_widget.records.comments import TIPS
from solitaire_widget.scheduler import complete


def main(argv=None):
    parser = argparse.ArgumentParser(prog="python -m tests.mine", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the drafts go")
    parser.add_argument("--variant", choices=VARIANTS, default="klondike-1")
    parser.add_argument("--deals", type=int, nargs=2, default=(1, 50), metavar=("FIRST", "LAST"))
    parser.add_argument("--theme", choices=TIPS, metavar="THEME", help="a tip to look for")
    options = parser.parse_args(argv)
    for deal in range(options.deals[0], options.deals[1] + 1):
        if puzzle := complete(from_deal(options.variant, deal, idea_of(options.theme or ""))):
            file = options.folder / puzzle.headers["Theme"] / f"{options.variant}-{deal}.sol"
            file.parent.mkdir(parents=True, exist_ok=True)
            sw.save(puzzle, file)
            print(file, flush=True)


if __name__ == "__main__":
    main()
