"""A made-up judge, so that tests of plans depend on none of the real one's figures.

Only a move that turns a card at once is a plan, and each card hidden in its column is worth 10%.
"""

from functools import lru_cache

from solitaire_widget.analysis.chances import Change, Estimate
from solitaire_widget.engine.position import distinct_moves, place_of, shows_a_card
from tests.widgets.waiting import in_steps

MARGIN = 0.01


@lru_cache(maxsize=1000)
def worth(position, move):
    if not (move.card and shows_a_card(position, move)):
        return 0.0
    return 0.1 * sum(not card.seen for card in position.pile(place_of(position, move.card).name))


def _weigh_moves(position, moves, _effort=1):
    best = max(worth(position, move) for move in position.moves)
    chances = {move: worth(position, move) for move in moves}
    return {move: Estimate((move,), each, MARGIN, each == best) for move, each in chances.items()}


def _best_plans(position, _effort=1):
    plans = _weigh_moves(position, distinct_moves(position)).values()
    return sorted((plan for plan in plans if plan.chance), key=lambda plan: -plan.chance)


def _follow(positions, moves):
    """It starts at 90%, and a card's move costs what it is behind the best."""
    chance, changes = 0.9, []
    for position, move in zip(positions, moves, strict=False):
        best = max(worth(position, each) for each in position.moves)
        cost = min(best - worth(position, move), chance) if move.card else 0
        changes.append(Change(chance, chance - cost, chance - cost, cost > 0, ()))
        chance -= cost
    return 0.9, changes


def install(monkeypatch):
    for name, function in {
        "puzzles.plan_goal.weigh_moves": _weigh_moves,
        "puzzles.plan_goal.best_plans": _best_plans,
        "puzzles.plan_goal.follow": _follow,
        "puzzles.mining.weigh_moves": _weigh_moves,
        "puzzles.mining.best_plans": _best_plans,
        "controllers.analyst.follow": _follow,
    }.items():
        monkeypatch.setattr(f"solitaire_widget.{name}", in_steps(function))
