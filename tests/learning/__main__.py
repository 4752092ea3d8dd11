"""Learn afresh how a game's positions are judged: Klondike's network, then the calibration."""

import argparse

from solitaire_widget.engine.variants import VARIANTS

from .calibration import calibrate
from .network import learn

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m tests.learning", description=__doc__)
    parser.add_argument("variant", choices=VARIANTS)
    parser.add_argument("--rounds", type=int, default=400, help="of self-play; 0 keeps the network")
    parser.add_argument("--deals", type=int, default=1000, help="for the calibration")
    parser.add_argument("--workers", type=int, default=-1)
    options = parser.parse_args()
    if options.rounds and options.variant.startswith("klondike"):
        learn(VARIANTS[options.variant].draw, options.rounds)
    calibrate(options.variant, options.deals, options.workers)
