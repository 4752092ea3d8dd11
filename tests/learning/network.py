"""Learn Klondike's networks by self-play, as TD-Gammon did for backgammon."""

import zlib

import numpy as np
from numba import njit

from solitaire_widget.analysis.klondike.search import choices, playout
from solitaire_widget.analysis.klondike.search import state as model
from solitaire_widget.analysis.klondike.search.features import FEATURES
from solitaire_widget.analysis.klondike.search.sampler import QUICK, network_file
from solitaire_widget.analysis.klondike.search.state import CARD, HOME, KINGS, Cards, State, play
from solitaire_widget.analysis.klondike.search.trial import TRIAL_STATES, Bench, trial
from solitaire_widget.analysis.search import network as net
from solitaire_widget.analysis.search.compiler import count, helper, lowest, words
from solitaire_widget.analysis.search.network import NARROW, WIDTH
from solitaire_widget.analysis.search.sampler import CERTAIN

MOST_FEATURES = 368
EXPLORING, BLUNDERING, TRACE = 0.08, 0.04, 0.6
"""How often a plan is picked at random, how often a move is, and TD's lambda."""
ROUND, ROUNDS_KEPT = 50_000, 20
FIRST_RATE, LAST_RATE = 0.003, 0.00005


@helper
def deal(draw, pack, tables):
    """A game's start. The cards to be turned are the first 21 of the pack."""
    beneath, buried, weight, slot, in_slot = tables
    for place in range(52):
        other = np.random.randint(place + 1)
        pack[place] = pack[other]
        pack[other], slot[place] = place, 0
    up = stock = 0
    scale = 1
    for column, card in enumerate(pack[21:28]):
        up, buried[card], weight[card] = up | 1 << card, (1 << column) - 1, scale
        scale *= column + 2
    for place, card in enumerate(pack[28:]):
        stock, slot[card], in_slot[place] = stock | 1 << card, 1 << place, 1 << card
    floor = 1 << pack[21]
    cards = Cards(draw, stock, floor, beneath, buried, weight, slot, in_slot)
    return cards, State(up, up & ~(floor & KINGS), 0, (1 << 24) - 1, 0, 0, 0, 0)


@helper
def blunder(cards, state):
    """A few moves at random that turn no card, since people's positions must be judged too."""
    for _ in range(np.random.randint(1, 6)):
        reach = model.drawable(cards, state, model.ALL)
        bare = state.up & model.bare(state) & ~(state.bases & ~cards.floor)
        rising = model.next_home(state.home) & (reach | bare)
        moving = (reach | state.bases & cards.floor) & model.fitting(state)
        if rising | moving:
            cards_left = rising | moving
            for _ in range(np.random.randint(count(cards_left))):
                cards_left &= cards_left - 1
            card = lowest(cards_left)
            move = card | HOME * (rising >> card & 1)
            up, bases, home, stock, turned, dug, heights, _ = play(cards, state, move)
            state = State(up, bases, home, stock, turned, dug, heights, 0)
    return state


@njit(_nrt=False)
def self_play(draw, tree, network, room, features, targets, seed):
    """Fill `features` and `targets` with whole games. Returns the rows, games and wins."""
    np.random.seed(seed)
    rows = games = wins = 0
    pack, tables, bench, best_chances, strayed = room
    while rows + 21 <= len(targets):
        cards, state = deal(draw, pack, tables)
        turned, result, cut = 0, 0.0, False
        while turned < 21:
            found, best = playout.judge_plans(cards, tree, network, state)
            if not found:
                break
            if not cut:
                best_chances[turned] = net.chance(network, tree.odds[best]) / CERTAIN
                strayed[turned] = False
                if np.random.random() < BLUNDERING:
                    state, cut, strayed[turned] = blunder(cards, state), True, True
                    continue
            if np.random.random() < EXPLORING:
                other = np.random.randint(found)
                best, strayed[turned] = other, strayed[turned] or other != best
            at = tree.plans[best]
            size = playout.describe_plan(cards, tree, at)
            features[rows + turned, 0] = size
            for index in range(size):
                features[rows + turned, index + 1] = tree.features[index]
            base = tree.frames[at + choices.MOVE] & CARD
            cards, state = playout.turn_up(
                cards, choices.state_at(tree.frames, at), base, pack[turned]
            )
            turned, cut = turned + 1, False
        if turned == 21:
            result = trial(cards, bench, state) / CERTAIN
        games, wins = games + 1, wins + (result > 0)
        target = best_chances[turned] if cut else result
        for step in range(turned - 1, -1, -1):
            targets[rows + step] = target
            kept = 0.0 if strayed[step] else TRACE
            target = kept * target + (1 - kept) * best_chances[step]
        rows += turned
    return rows, games, wins


@njit(fastmath=True)
def descend(rows, middle, last, steps, features, targets, order, rate):  # noqa: C901
    """Gradient descent on the log loss. Each row has its own step, as some are rarely met."""
    sums, back = np.empty(WIDTH, np.float32), np.empty(WIDTH, np.float32)
    units, errors = np.empty(NARROW, np.float32), np.empty(NARROW, np.float32)
    zero, loss, rate = np.float32(0), 0.0, np.float32(rate)
    width = rows.shape[1]  # not a constant, or the loops are unrolled and not vectorised
    for sample in order:
        size = features[sample, 0]
        sums[:] = 0
        for index in range(1, size + 1):
            row = features[sample, index]
            for j in range(width):
                sums[j] += rows[row, j]
        for k in range(NARROW):
            units[k] = middle[WIDTH, k]
        for j in range(WIDTH):
            for k in range(NARROW):
                units[k] += max(sums[j], zero) * middle[j, k]
        odds = last[NARROW]
        for k in range(NARROW):
            odds += max(units[k], zero) * last[k]
        error = np.float32(1 / (1 + np.exp(-odds)) - targets[sample])
        loss += error * error
        error *= rate
        for k in range(NARROW):
            errors[k] = error * last[k] * (units[k] > 0)
            last[k] -= error * max(units[k], zero) * np.float32(0.3)
            middle[WIDTH, k] -= errors[k]
        last[NARROW] -= error
        for j in range(WIDTH):
            total = zero
            if sums[j] > 0:
                for k in range(NARROW):
                    total += errors[k] * middle[j, k]
                    middle[j, k] -= errors[k] * sums[j]
            back[j] = total
        for index in range(1, size + 1):
            row = features[sample, index]
            step = steps[row]
            for j in range(width):
                rows[row, j] -= step * back[j]
    return loss / len(order)


def whole_numbers(rows, middle, last):
    rows, middle, last = (
        np.rint(each * (1 << net.SCALE_BITS)).astype(np.int64) for each in (rows, middle, last)
    )
    packed = rows.reshape(-1, net.LANES) << net.LANE_BITS * np.arange(net.LANES)
    return np.concatenate([packed.sum(axis=1), middle.ravel(), last])


def learn(draw, rounds, weights=None, rates=(FIRST_RATE, LAST_RATE)):
    """Each round plays some 3,000 games, then learns from those and from earlier ones."""
    random = np.random.default_rng(rounds)
    shapes = ((FEATURES, WIDTH), 0.03), ((WIDTH + 1, NARROW), 0.25), (NARROW + 1, 0.3)
    weights = weights or [
        random.normal(0, size, shape).astype(np.float32) for shape, size in shapes
    ]
    bench = Bench(
        words((TRIAL_STATES + 2) * choices.FRAME), words(TRIAL_STATES * 2), *[words(1)] * 2
    )
    tables, tree = tuple(words(52) for _ in range(5)), playout.tree_of(*QUICK[draw])
    room = words(52), tables, bench, np.zeros(22), np.zeros(22, np.bool_)
    features = np.zeros((ROUNDS_KEPT * ROUND, MOST_FEATURES), np.uint16)
    targets, filled = np.zeros(len(features), np.float32), {}
    for number, rate in enumerate(np.geomspace(*rates, rounds)):
        network, first = net.network_of(whole_numbers(*weights)), number % ROUNDS_KEPT * ROUND
        batch = features[first : first + ROUND], targets[first : first + ROUND]
        rows, games, wins = self_play(draw, tree, network, room, *batch, random.integers(2**31))
        filled[first] = np.arange(first, first + rows)
        if not number:
            met = np.concatenate([row[1 : row[0] + 1] for row in features[:rows]])
            shares = np.bincount(met, minlength=FEATURES) / rows
            steps = np.minimum(0.25 / np.sqrt(shares + 0.01), 2).astype(np.float32)
        earlier = random.choice(np.concatenate([*filled.values()]), 2 * ROUND)
        order = random.permutation(np.concatenate([filled[first], earlier]))
        loss = descend(*weights, steps, features, targets, order, rate)
        print(f"Round {number + 1}: won {wins / games:.1%} while exploring; error {loss:.4f}")
    store(draw, weights)
    return weights


def store(draw, weights):
    network_file(draw).write_bytes(zlib.compress(whole_numbers(*weights).tobytes(), 9))
