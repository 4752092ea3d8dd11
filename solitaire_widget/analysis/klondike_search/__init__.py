"""An exact search for Klondike.

The twin abstraction and the treatment of the stock follow lonelybot; the safe-card rule is proved
by Blake and Gent for Solvitaire. `state` holds the model, `choices` every rule that prunes a
move, and `knots` the rule that prunes a state.
"""

from .search import KlondikeSearch as GameSearch

__all__ = ["GameSearch"]
