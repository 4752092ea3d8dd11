"""Small random mid-game positions, cramped enough that a wrong pruning rule would lose wins."""

import random
from collections import Counter

import solitaire_widget as sw
from solitaire_widget.analysis.solver import solve_position
from solitaire_widget.engine.cards import PACK, SUITS, card_of
from solitaire_widget.engine.position import Position
from solitaire_widget.engine.tree import GameTree
from solitaire_widget.engine.variants import VARIANTS
from solitaire_widget.scheduler import complete
from tests.analysis.unpruned import takes_back, unpruned_verdict
from tests.support import RANKS

MOST_POSITIONS = 600
NEEDS_TAKING_BACK, TAKEN_BACK = "won only by taking a card back", "with a card already taken back"
LOST_TO_THE_LIMIT = "lost only for want of passes"
UNALIGNED, TOO_LARGE = "with an unaligned waste", "too large for the unpruned search"


def _words(cards):
    return " ".join(map(str, cards))


def _klondike_set_up(chance, talons=(0, 2, 4, 5, 7)):
    """Few gaps, uneven foundations, and the low cards mostly underneath."""
    level = chance.randint(3, 8)
    heights = {suit: level + chance.choice([-3, -2, -1, 0, 1, 2, 3]) for suit in SUITS}
    cards = [card for card in PACK if card.rank > heights[card.suit]]
    disorder = chance.choice([1, 2, 4])
    cards.sort(key=lambda card: card.rank + chance.gauss(0, disorder))
    waited_for = [card for card in cards if card.rank == heights[card.suit] + 1]
    spare = [card for card in cards if card not in waited_for[1:]]
    talon = chance.sample(spare, min(chance.choice(talons), max(len(cards) - 10, 0)))
    cards = [card for card in cards if card not in talon]
    columns = [[] for _ in range(chance.choice([6, 7, 7, 7, 7]))]
    for column in chance.sample(columns, len(columns)):
        column.append(cards.pop(chance.randrange(len(cards) // 2, len(cards))))
    deep = columns[: chance.randint(2, len(columns))]
    for card in reversed(cards):
        chance.choice(deep).insert(0, card)
    tops = (card_of(height, suit) for suit, height in heights.items() if height)
    piles = {"Foundations": _words(tops)}
    for number, column in enumerate(columns, 1):
        piles[number] = f"{_words(column[:-1])} | {column[-1]}"
    turned = chance.randint(0, len(talon))
    return piles | {"Waste": _words(talon[:turned]), "Stock": _words(talon[turned:])}


def _vegas_set_up(chance, passes):
    """A larger stock, so that its order matters, in any of the passes."""
    return _klondike_set_up(chance, (3, 5, 7, 8, 10)) | {"Pass": str(chance.randint(1, passes))}


def _beehive_set_up(chance):
    """With six ranks or fewer every game is won, so more are left."""
    ranks = chance.sample(RANKS, len(RANKS))
    left = chance.randint(10, 13)
    cards = [rank + suit for rank in ranks[:left] for suit in SUITS]
    chance.shuffle(cards)
    piles = {"Sets": _words(ranks[left:])}
    for bed in range(1, 7):
        bottom = cards.pop()
        alike = [card for card in cards if card[0] == bottom[0]][: chance.choice([0, 0, 1, 2])]
        cards = [card for card in cards if card not in alike]
        piles[bed] = _words([bottom, *alike])
    hive = chance.choice([0, 4, 10, 16, 22])
    turned = chance.randint(hive, max(hive, len(cards)))
    parts = {"Hive": cards[:hive], "Waste": cards[hive:turned], "Stock": cards[turned:]}
    return piles | {name: _words(part) for name, part in parts.items()}


def small_position(variant, seed):
    """A set-up and a few random moves, and whether one of them left a card taken back."""
    chance = random.Random(f"{variant} {seed}")
    if passes := VARIANTS[variant].passes:
        piles = _vegas_set_up(chance, passes)
    else:
        piles = (_beehive_set_up if variant == "beehive" else _klondike_set_up)(chance)
    game = sw.Game(variant, "; ".join(f"{name}: {cards}" for name, cards in piles.items() if cards))
    down = set()
    for _ in range(chance.choice([0, 0, 2, 5, 9])):
        if game.position.moves:
            move = chance.choice(game.position.moves)
            down = down | {move.card} if takes_back(game.position, move) else down
            down = down - {move.card} if move.to == "f" else down
            game.play(move)
    return game, bool(down)


def compare(variant, wanted):
    """Judge this many positions. Return those that the solver gets wrong, and counts by kind."""
    wrong, kinds, seed = [], Counter(), 0
    while kinds["winnable"] + kinds["unwinnable"] < wanted:
        seed += 1
        game, taken_back = small_position(variant, seed)
        truth = unpruned_verdict(game, MOST_POSITIONS)
        if truth == "unknown":
            kinds[TOO_LARGE] += 1
            continue
        if (verdict := sw.solve(game, None).verdict) != truth:
            wrong.append(f"{game!r} is {truth}, not {verdict}")
        kinds[truth] += 1
        kinds[TAKEN_BACK] += taken_back
        if game.position.redeals is not None:
            kinds[f"{truth} in pass {game.tree.cursor.passes}"] += 1
            unlimited = GameTree(VARIANTS[f"klondike-{variant[-1]}"], game.deal)
            freed = Position(unlimited.rules, game.position.piles)
            is_freed = complete(solve_position(unlimited, freed, None)).verdict == "winnable"
            kinds[LOST_TO_THE_LIMIT] += truth == "unwinnable" and is_freed
        if variant.endswith("-3") and game.position.pile("stock"):
            kinds[UNALIGNED] += len(game.position.pile("waste")) % 3 > 0
        if variant != "beehive" and truth == "winnable":
            without = unpruned_verdict(game, MOST_POSITIONS, taking_back=False)
            kinds[NEEDS_TAKING_BACK] += without == "unwinnable"
    return wrong, kinds
