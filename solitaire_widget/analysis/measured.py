"""Stored results of the ready-made strategies, written by tests/benchmarks/strategies.py.

The file holds, for each variant and name, a count of games on the deals numbered from 1, and
which of them were won: a hexadecimal number whose lowest bit is deal 1. For Vegas it also has each
game's cards up, as two digits.
"""

import json
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_name("measured.json")

Outcomes = tuple[bool | None, ...]
"""Whether each deal was won. None is a deal that the solver left undecided."""


def stored(variant: str) -> dict[str, Outcomes]:
    """Everything measured for a variant, by name."""
    entries = json.loads(FILE.read_bytes()).get(variant, {})
    return {name: _unpacked(entry) for name, entry in entries.items()}


def stored_cards(variant: str, name: str) -> list[int]:
    """Each game's cards up, if they were kept."""
    digits = json.loads(FILE.read_bytes()).get(variant, {}).get(name, {}).get("cards", "")
    return [int(digits[at : at + 2]) for at in range(0, len(digits), 2)]


def _unpacked(entry: dict[str, Any]) -> Outcomes:
    won, undecided = int(entry["won"], 16), int(entry.get("undecided", "0"), 16)
    return tuple(
        None if undecided >> at & 1 else bool(won >> at & 1) for at in range(entry["games"])
    )
