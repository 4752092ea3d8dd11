"""An exact search for Klondike, and a sampler that plays without peeking.

The twin abstraction and the treatment of the stock follow lonelybot; the safe-card rule is proved
by Blake and Gent for Solvitaire. `state` holds the model, `choices` every rule that prunes a
move, and `knots` the rule that prunes a state.
"""

from .sampler import KlondikeSampler as GameSampler
from .solver import KlondikeSearch as GameSearch

__all__ = ["GameSampler", "GameSearch"]
