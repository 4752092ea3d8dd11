"""Lost games to review."""

from itertools import count, cycle

import solitaire_widget as sw
from solitaire_widget.analysis.chances import Change
from solitaire_widget.analysis.review import account
from solitaire_widget.engine.moves import read_moves
from tests.support import VEGAS

HOME = "Foundations: 9c 9d 9h 9s"
# Both black Jacks fit the Queen. After Jc-Qh nothing can move, however the hidden cards lie.
BLUNDER = f"{HOME}; 1: Qd Jd Kc Qs Jh Td Kh | Qh; 2: Jc; 3: Ks Th Tc Qc Kd Ts | Js"
# Swapping clubs with spades swaps the two moves, so neither can be the better. Only Js-Qh wins.
COIN_TOSS = f"{HOME}; 1: Qs | Qh; 2: Qc Ks Tc Kh Kd Jd | Jc; 3: Th Qd Ts Td Jh Kc | Js"


def drawn_past_the_queen():
    return sw.Game("klondike-3", 25, moves="Ac-f As-f d*5 2c-f d*2 Td-Js d r d*3 Jd-Qs Ad-f d")


def beehive_blunder():
    moves = (
        "2c-2s 8s-8h 8c-8s 5h-5d d*3 Kh-Kd d Ac-Ah d*5 8d-8c 6d-6c d*3 5c-5h r d*2 Jh-Jd As-Ac "
        "d*2 6h-6d Jc-Jh d*2 Ks-Kh 2h-2c"
    )
    return sw.Game("beehive", 17, moves=moves)


def beehive_bad_luck():
    return sw.Game("beehive", 8, moves="5h-5s d*2 4c-4s Qd-Qh")


def played(variant, number, strategy):
    game = sw.Game(variant, number)
    while game.outcome == "playing" and (moves := strategy(game.position)):
        game.play(moves)
    return game


def lost_games(variant, first=1):
    """Without end: lost by the guide, and by players with a bad habit, in turn."""
    strategies, numbers = sw.strategies, count(first)
    habits = [strategies.take_every_match] if variant == "beehive" else strategies.mistakes.values()
    habits = [strategies.random] if variant in VEGAS else habits
    for strategy in cycle([each for habit in habits for each in (strategies.guide, habit)]):
        games = (played(variant, number, strategy) for number in numbers)
        yield next(game for game in games if game.outcome != "won")


def after(game, moves):
    """A new game of the first so many moves."""
    return sw.Game(game.variant, game.deal, moves=game.history[:moves])


def made_up_costs(monkeypatch, first, costs):
    """Reviews will find these: (cost, clear, better plan) by move number. Other moves are free."""

    def follow(_positions, moves):
        chance, changes = first, []
        for number in range(1, len(moves) + 1):
            cost, clear, better = costs.get(number, (0, False, ""))
            left = chance - cost
            changes.append(Change(chance, left, left, clear, tuple(read_moves(better))))
            chance = left
            yield None
        return first, changes

    monkeypatch.setattr(account, "follow", follow)
