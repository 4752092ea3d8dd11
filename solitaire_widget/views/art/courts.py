"""The Jack, Queen and King."""

from .svg import placed

RANKS = "JQK"
DEFINITIONS: list[str] = []


def court(rank: str, suit: str) -> str:
    return placed(suit, 50, 82, 1, fill="currentColor")
