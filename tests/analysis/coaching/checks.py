"""Checks of the coach that use the engine alone, for the tests and the benchmark."""

from itertools import pairwise

import solitaire_widget as sw
from solitaire_widget.engine.moves import DRAW
from solitaire_widget.engine.position import blind
from solitaire_widget.engine.referee import stock_move
from tests.support import COLUMNS, FOUNDATIONS, GARDEN

LONGEST_GAME = 2000


def hints(game):
    """Follow hints one move at a time, yielding each position and its advice. Fails on a loop."""
    for _ in range(LONGEST_GAME):
        advice = sw.advise(game.position)
        if advice is None:
            return
        yield game.position, advice
        game.play(advice.move)
    raise AssertionError(f"The hints do not end on {game.variant} deal {game.deal}.")


def hints_end(variant, deal):
    """Whether following the hints comes to an end."""
    try:
        return sum(1 for _ in hints(sw.Game(variant, deal))) < LONGEST_GAME
    except AssertionError:
        return False


def false_claims_in_game(variant, deal):
    """Each (position, claim) that is untrue while following the hints."""
    steps = hints(sw.Game(variant, deal))
    return [(at, claim) for at, advice in steps for claim in false_claims(at, advice)]


def false_claims(position, said):
    """The claims of an Advice or a Slip that are untrue of the position."""
    assert said._claims
    return [claim for claim in said._claims if not is_true(position, claim)]


def is_true(position, claim):
    numbers = [claim.number] if claim.kind == "hides" else []
    try:
        return bool(TRUTH[claim.kind](position, *claim.cards, *claim.line, *numbers))
    except sw.MoveError:
        return False


def after(position, move):
    """The next position, with cards that were unseen left so."""
    return blind(position, move)


def top(position, name="waste"):
    return next(reversed(position.pile(name)), None)


def stock(position):
    return position.pile("waste") + position.pile("stock")[::-1]


def rest_of_pass(position):
    while position.pile("stock"):
        position = after(position, DRAW)
        yield position


def next_pass(position):
    end = [position, *rest_of_pass(position)][-1]
    return rest_of_pass(after(end, stock_move(end))) if stock_move(end) else []


def turnings(position):
    return [position, *rest_of_pass(position), *next_pass(position)]


def reachable(position):
    return {top(each) for each in turnings(position)} - {None}


def with_on_top(position, card):
    return next(each for each in turnings(position) if top(each) is card)


def without(position, card):
    """The position once that stock card has been played, wherever to."""
    on_top = with_on_top(position, card)
    stock, waste, *rest = on_top.piles
    return sw.Position(position.rules, (stock, waste[:-1], *rest), on_top.redeals)


def played(position, *line):
    for move in line:
        if move.card and move.card in stock(position):
            position = with_on_top(position, move.card)
        position = after(position, move)
    return position


def columns(position):
    return [position.pile(name) for name in COLUMNS]


def turns(position, *line):
    return any(pile and not pile[-1].seen for pile in columns(played(position, *line)))


def hidden_under(position):
    """For the highest card of each run, how many face-down cards it lies on."""
    depths = ((pile, sum(not card.seen for card in pile)) for pile in columns(position) if pile)
    return {pile[depth]: depth for pile, depth in depths}


def waiting(position):
    return [card for card, depth in hidden_under(position).items() if depth]


def turning_moves(position):
    return [move for move in position.moves if move.card and turns(position, move)]


def is_next(position, card):
    return len(position.pile(f"f-{card.suit}")) == card.rank - 1


def is_level(position, card):
    return all(
        card.rank - len(position.pile(name)) <= (3 if (name[-1] in "dh") == card.red else 2)
        for name in FOUNDATIONS
    )


def builds(_, *cards):
    return all(a.rank - b.rank == 1 and a.red != b.red for a, b in pairwise(cards))


def kings_ready(position):
    return [card for card in (*waiting(position), *reachable(position)) if card.rank == 13]


def matches(position, card):
    tops = (top(position, name) for name in GARDEN)
    return any(other and other is not card and other.rank == card.rank for other in tops)


def later(position):
    return [top(each) for each in rest_of_pass(position)]


def comes_back(position, card):
    return card in map(top, next_pass(position))


def keys(position):
    playable = (each for each in next_pass(position) if any(stock_moves(each)))
    return [top(each) for each in playable][:2]


def stock_moves(position):
    return (move for move in position.moves if move.source == "waste")


def turns_within(position, count):
    """Whether so many moves of cards, with any turns of the stock between, turn a card."""
    if count == 1 or turning_moves(position):
        return bool(turning_moves(position))
    moves = [(position, move) for move in position.moves if move.source not in ("stock", "waste")]
    moves += [(each, move) for each in set(turnings(position)) for move in stock_moves(each)]
    return any(turns_within(after(*step), count - 1) for step in moves)


def leaves_keys(position, *cards_and_line):
    line = [each for each in cards_and_line if isinstance(each, sw.Move)]
    return keys(played(position, *line)) == [*cards_and_line[: -len(line)]]


TRUTH = {
    "turns": turns,
    "turns-nothing": lambda p, move: not turns(p, move),
    "empties": lambda p, move: columns(after(p, move)).count(()) > columns(p).count(()),
    "legal": played,
    "hides": lambda p, card, number: hidden_under(p).get(card) == number > 0,
    "deepest": lambda p, card: (
        hidden_under(p)[card] == max(hidden_under(p)[move.card] for move in turning_moves(p))
    ),
    "no-turn": lambda p: not turning_moves(p),
    "safe": lambda p, card: is_next(p, card) and is_level(p, card),
    "unsafe": lambda p, card: is_next(p, card) and not is_level(p, card),
    "builds": builds,
    "follows": lambda p, a, b: is_next(p, a) and (b.suit, b.rank) == (a.suit, a.rank + 1),
    "homeless": lambda p, card: card in stock(p) or card in hidden_under(p),
    "in-stock": lambda p, *cards: set(cards) <= set(stock(p)),
    "reachable": lambda p, card: card in reachable(p),
    "unseen-ahead": lambda p: not all(card.seen for card in reachable(p)),
    "stock-seen": lambda p: all(card.seen for card in stock(p)),
    "brings-up": lambda p, a, b: b in reachable(without(p, a)) - reachable(p),
    "buries": lambda p, a, b: b in reachable(p) - reachable(without(p, a)) - {a},
    "regroups": lambda p, card: card in stock(p)[:-1],
    "keys": leaves_keys,
    "no-plan": lambda p: waiting(p) and not turns_within(p, 3),
    "clears-stock": lambda p, *line: not waiting(p) and not stock(played(p, *line)),
    "king-ready": lambda p, king: king in kings_ready(p),
    "no-king-ready": lambda p: not kings_ready(p),
    "no-queen": lambda p, king: not any(builds(p, king, card) for card in waiting(p)),
    "gap": lambda p: not all(map(p.pile, GARDEN if p.variant == "beehive" else COLUMNS)),
    "no-table-match": lambda p: all(move.card in (None, top(p)) for move in p.moves),
    "matches": matches,
    "finishes": lambda p, move: len(after(p, move).pile("sets")) > len(p.pile("sets")),
    "comes-back": comes_back,
    "gone": lambda p, card: card is top(p) and not comes_back(p, card),
    "later": lambda p, card: card in later(p),
    "unseen-later": lambda p: not all(card.seen for card in later(p)),
    "last-match": lambda p: all(card.seen and not matches(p, card) for card in later(p)),
    "cannot-lose": lambda p: 13 - len(p.pile("sets")) // 4 <= len(GARDEN),
}
