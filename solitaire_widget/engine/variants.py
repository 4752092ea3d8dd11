"""The registry of games."""

import re

from .beehive import Beehive
from .errors import DealError, listed, quoted
from .klondike import Klondike
from .rules import Rules

_GAMES = Klondike(1), Klondike(3), Klondike(1, passes=1), Klondike(3, passes=3), Beehive()
VARIANTS: dict[str, Rules] = {rules.name: rules for rules in _GAMES}
DEFAULT_VARIANT = "klondike-1"


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()


def rules_named(variant: str) -> Rules:
    """The rules for a name such as 'klondike-3', or a title such as 'Klondike, draw 3'."""
    if isinstance(variant, str):
        for rules in VARIANTS.values():
            names = rules.name, rules.title
            if variant in names or _letters(variant) in map(_letters, names):
                return rules
    choices = listed([repr(name) for name in VARIANTS], "or")
    raise DealError(f"There is no game called {quoted(variant)}. Choose {choices}.")
