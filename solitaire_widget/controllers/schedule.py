"""When each idea is due, worked out from the log of attempts by the FSRS scheduler."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import UTC, date, datetime, time
from typing import NamedTuple

import fsrs

from ..puzzles.mining import idea_of
from ..store.progress import RESULTS, Result, Try

# It deals in whole days, and gives the same dates every time.
_SCHEDULER = fsrs.Scheduler(
    learning_steps=(), relearning_steps=(), maximum_interval=180, enable_fuzzing=False
)
_RATINGS = {"missed": fsrs.Rating.Again, "helped": fsrs.Rating.Hard, "first-try": fsrs.Rating.Good}


class Memory(NamedTuple):
    """How well one idea is known."""

    owed: bool
    """It was missed, and has not been solved at first try in training since."""
    due: date
    strength: float
    """The days that it takes for the odds of recalling it to fall to 9 in 10."""


def idea_in(key: str, theme: str) -> str:
    """A puzzle with no theme is an idea by itself."""
    return idea_of(theme) or key


def memories(log: Iterable[Try], today: date) -> dict[str, Memory]:
    """For each idea that has been tried. A day's worst result is that day's one review.

    Tries dated after today, by a clock that is or was wrong, cannot put an idea off.
    """
    owed: dict[str, bool] = {}
    days: dict[str, dict[date, Result]] = defaultdict(dict)
    for each in log:
        idea = idea_in(each.key, each.theme)
        settles = each.practice and each.result == "first-try"
        owed[idea] = each.result == "missed" or (owed.get(idea, False) and not settles)
        if each.day <= today:
            so_far = days[idea].get(each.day, each.result)
            days[idea][each.day] = min(so_far, each.result, key=RESULTS.index)
    found = {}
    for idea, is_owed in owed.items():
        card = fsrs.Card(card_id=0, due=_noon(today))
        for day, result in sorted(days[idea].items()):
            card, _ = _SCHEDULER.review_card(card, _RATINGS[result], _noon(day))
        found[idea] = Memory(is_owed, today if is_owed else card.due.date(), card.stability or 0)
    return found


def _noon(day: date) -> datetime:
    """The scheduler counts whole spans of 24 hours, and a player counts dates."""
    return datetime.combine(day, time(12), UTC)
