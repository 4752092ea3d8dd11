"""The deal of the day, which must never change from one release to the next.

Each day of a four-year cycle owns ten deal numbers. daily.json holds, for each game, a digit a day:
the last digit of one that the solver has won. It is stored since a later solver may decide others.
"""

from __future__ import annotations

import json
from datetime import date, datetime
from pathlib import Path

FILE = Path(__file__).with_name("daily.json")
FIRST_DAY, DAYS = date(2026, 1, 1), 1461
_FIRST_NUMBER = 700_000


def today() -> date:
    return datetime.now().astimezone().date()


def daily_number(variant: str, day: date) -> int | None:
    """None for a game that has no deal of the day."""
    digits = json.loads(FILE.read_bytes()).get(variant)
    index = (day - FIRST_DAY).days % DAYS
    return _FIRST_NUMBER + 10 * index + int(digits[index]) if digits else None
