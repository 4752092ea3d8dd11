"""Fit `calibration.json`: what a score is worth in games that the expert goes on to play."""

import json
import random
from collections import defaultdict
from statistics import fmean

import numpy as np
from joblib import Parallel, delayed

import solitaire_widget as sw
from solitaire_widget.analysis.estimator import (
    CALIBRATION,
    Estimator,
    calibrated,
    terms,
    worth_at_the_end,
)
from solitaire_widget.analysis.klondike.search.sampler import KlondikeSampler
from solitaire_widget.analysis.klondike.search.state import index_of
from solitaire_widget.analysis.loading import sampler_class
from solitaire_widget.analysis.search.compiler import words_of
from solitaire_widget.engine.position import Stock, unseen_cards
from solitaire_widget.engine.tree import step_of
from solitaire_widget.scheduler import complete

FIRST_DEAL = 2_000_001
LONGEST_OPENING = 60
TRACE = 0.75
"""TD's lambda. A score is fitted chiefly to the next few, which are less noisy than the result."""
AS_IT_IS = (0, 1, 0, 0, 0, 0)


def known_luck(game):
    """What Klondike's network makes of the card just turned, less its mean over all such cards.

    That is 0 on average, so taking it from a result removes only noise.
    """
    position, move = step_of(game.tree.cursor)
    if "klondike" not in game.variant or not all(card.seen for card in Stock.of(position).cards):
        return 0
    (card,) = set(unseen_cards(position)) - set(unseen_cards(game.position))
    every, one = KlondikeSampler(position, move), KlondikeSampler(position, move)
    one._bench = one._bench._replace(unseen=words_of([index_of(card)]))
    return one._next_chance(0) - every._next_chance(0)


def scores_through(variant, deal):
    """[stage, score, unseen cards, the luck that followed] as each card shows, and the result.

    A weaker player opens half of the games, so that they pass through positions that people reach.
    """
    game, dice, seen = sw.Game(variant, deal), random.Random(deal), {}
    other = sw.strategies.take_every_match if variant == "beehive" else sw.strategies.planner
    opener = other if deal % 4 == 1 else sw.strategies.guide
    opening = dice.randrange(LONGEST_OPENING) if deal % 2 else 0
    while len(game.history) < opening and (moves := opener(game)):
        game.play(moves)
    kind = complete(sampler_class(game.position.rules))
    while game.outcome == "playing":
        position, unseen = game.position, len(unseen_cards(game.position))
        sampler = kind(position) if unseen > 1 else None
        if sampler and len(sampler.plans) == 1 and seen and dice.random() < 0.75:
            moves = sampler.line(sampler.plans[0])  # a sample of the forced moves is enough
        else:
            moves, chance, scores, *_ = complete(Estimator().best(position))
            if scores:
                seen.setdefault(unseen, [sampler.stage, fmean(scores), unseen, 0])
            elif not position.rules.aims_at_cards:
                return [*seen.values()], chance
        if not moves:
            break
        game.play(moves)
        if luck := known_luck(game):
            seen[min(seen)][-1] += luck
    return [*seen.values()], worth_at_the_end(game.position)


def fit(games):
    weights = defaultdict(lambda: AS_IT_IS)
    for _ in range(25):
        rows = defaultdict(list)
        for steps, target in games:
            for stage, score, unseen, luck in reversed(steps):
                target -= luck  # noqa: PLW2901
                rows[stage] += [(*terms(score, unseen), target)] * (score > 0)
                chance = calibrated(score, unseen, weights[stage])
                target = TRACE * target + (1 - TRACE) * chance  # noqa: PLW2901
        weights |= {stage: logistic(np.array(each)) for stage, each in rows.items()}
    return weights


def logistic(rows):
    """Newton's method, with a slight pull towards taking a score as it is."""
    inputs, targets, weights, pull = rows[:, :-1], rows[:, -1], np.array(AS_IT_IS, float), 1
    for _ in range(15):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        slope = inputs.T @ (chances - targets) + pull * (weights - AS_IT_IS)
        curve = (inputs.T * (chances * (1 - chances))) @ inputs + pull * np.eye(len(weights))
        weights -= np.linalg.solve(curve, slope)
    return [round(float(weight), 4) for weight in weights]


def calibrate(variant, deals, workers):
    numbers = range(FIRST_DEAL, FIRST_DEAL + deals)
    games = Parallel(workers)(delayed(scores_through)(variant, deal) for deal in numbers)
    stored = json.loads(CALIBRATION.read_text()) | fit(games)
    lines = (f"  {json.dumps(stage)}: {json.dumps(each)}" for stage, each in sorted(stored.items()))
    CALIBRATION.write_text("{\n" + ",\n".join(lines) + "\n}\n")
    return games
