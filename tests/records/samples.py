"""Klondike deal 42, as other programs write it."""

import json

import solitaire_widget as sw

LINE = str(sw.Game(deal=42).deal)
_CARDS = LINE.upper().split()
_COLUMNS = [_CARDS[n * (n - 1) // 2 : n * (n + 1) // 2] for n in range(1, 8)]
_STOCK = _CARDS[28:]

PYSOL = f"Talon: {' '.join(_STOCK)}\n" + "".join(
    "".join(f"<{card}> " for card in column[:-1]) + column[-1] + "\n" for column in _COLUMNS
)
SOLVITAIRE = json.dumps(
    {
        "tableau piles": [[*map(str.capitalize, column[:-1]), column[-1]] for column in _COLUMNS],
        "stock": _STOCK[::-1],
    },
    indent=1,
).replace('"T', '"10')
