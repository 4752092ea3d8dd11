"""Small puzzles for the tests."""

from pathlib import Path

import solitaire_widget as sw
from solitaire_widget.puzzles.reading import read_puzzle

LESSONS = Path(__file__).resolve().parents[2] / "lessons"
SEVENS = "Foundations: Ah\n1: 7c\n2: x | 8h\n3: x | 8d\n7: x*5 2h | 7s\nStock: ..."


def game(goal, moves="", *, headers="", piles=SEVENS, variant="klondike-1"):
    return sw.loads(f"Game: {variant}\nGoal: {goal}\n{headers}\n{piles}\n\n{moves}")


def puzzle(*args, **options):
    return read_puzzle(game(*args, **options))


def shipped(name, moves=None, **headers):
    """A shipped puzzle; with `moves`, its position with only those moves after the start."""
    found = sw.load(LESSONS / "puzzles" / f"{name}.sol")
    if moves is not None:
        opening = " ".join(map(str, read_puzzle(found).opening))
        start = f"Game: {found.variant}\nDeal: {found.deal.number}\n\n{opening} @start"
        goal, found = found.headers["Goal"], sw.loads(f"{start} {moves}")
        found.headers["Goal"] = goal
    found.headers.update(headers)
    return found
