"""Stuck, Finish and auto-play, checked against plain searches that use no short cut."""

from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.engine import referee
from solitaire_widget.engine.position import Position, blind
from solitaire_widget.engine.referee import stock_move
from solitaire_widget.engine.rules import WASTE
from tests.soak import sized
from tests.support import (
    ALL_VARIANTS,
    COLUMNS,
    FOUNDATIONS,
    GARDEN,
    eager_game,
    klondike,
    piles,
    positions,
    unseen_cards,
    wander,
    with_unseen_shuffled,
    won_game,
)


def after(position, move):
    """The next position, in which a card that comes up stays unknown."""
    return blind(position, move)


def stock_cycle(position):
    """Every position that only turning the stock reaches."""
    found = {}
    while (key := len(position.pile("waste"))) not in found:
        found[key] = position
        if move := stock_move(position):
            position = after(position, move)
    return list(found.values())


def cards_up(position):
    return sum(len(position.pile(name)) for name in FOUNDATIONS)


def klondike_can_progress(start, *, take_downs=True):
    """Try every table move. Those commute with turning the stock, so that is done apart."""
    if not all(card.seen for card in start.pile("stock")):
        return True
    rules, found, waiting = start.rules, set(), [start]
    wastes = [turned.piles[: WASTE + 1] for turned in stock_cycle(start)]
    while waiting:
        position = waiting.pop()
        columns = frozenset(map(position.pile, COLUMNS))
        if columns in found:
            continue
        found.add(columns)
        if cards_up(position) > cards_up(start) or any(c and not c[-1].seen for c in columns):
            return True
        for stock, waste in wastes:
            turned = (stock, waste, *position.piles[WASTE + 1 :])
            if waste and referee.transfers_from(rules, turned, WASTE, len(waste) - 1):
                return True
        waiting.extend(
            after(position, move)
            for move in position.moves
            if move.card and (take_downs or any(move.card in column for column in columns))
        )
    return False


def beehive_can_progress(game):
    """Deal on, trying each unseen card in each unseen place that comes to the top."""
    if not all(map(game.position.pile, GARDEN)):
        return True
    for position in stock_cycle(game.position):
        stock, waste, *rest = position.piles
        guesses = [waste]
        if waste and not waste[-1].seen:
            guesses = [(*waste[:-1], card) for card in unseen_cards(game)]
        for guess in guesses:
            if any(move.card for move in Position(position.rules, (stock, guess, *rest)).moves):
                return True
    return False


def endings(variant, deals):
    """Games at their end, a little before it, and after aimless moves from there."""
    for number in deals:
        game = eager_game(variant, number)
        if game.outcome == "won":
            continue
        yield game
        yield wander(game, 12, number)
        for _ in range(4):
            for _ in range(8):
                game.undo()
            yield game


@pytest.mark.parametrize("variant", ["klondike-1", "klondike-3"])
@sized("left_out", (14, 16, 25), ())  # these three take longer than all the rest
def test_klondike_is_stuck_exactly_when_a_full_search_finds_no_progress(variant, left_out):
    kinds = Counter()
    for game in endings(variant, [deal for deal in range(1, 41) if deal not in left_out]):
        hopeful = klondike_can_progress(game.position)
        assert game.outcome == ("playing" if hopeful else "stuck"), repr(game)
        kinds[game.outcome] += 1
        if hopeful and not klondike_can_progress(game.position, take_downs=False):
            kinds["only by a take-down"] += 1
    assert min(kinds["stuck"], kinds["playing"]) > 20
    assert kinds["only by a take-down"] > 0


def test_beehive_is_stuck_exactly_when_no_card_that_dealing_could_offer_fits():
    kinds = Counter()
    for game in endings("beehive", range(1, 91)):
        assert game.outcome == ("playing" if beehive_can_progress(game) else "stuck"), repr(game)
        kinds[game.outcome] += 1
    assert min(kinds["stuck"], kinds["playing"]) > 40


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_no_position_of_a_winning_line_is_stuck(variant):
    for nth in range(5):
        *earlier, last = (position.outcome for position in positions(won_game(variant, nth)))
        assert (set(earlier), last) == ({"playing"}, "won")


def finishes(game):
    rules = game.position.rules
    for _ in range(400):
        game.play(rules.finishing_move(game.position))
        if game.outcome == "won":
            return True
    return False


@pytest.mark.parametrize("variant", ALL_VARIANTS)
def test_finish_wins_wherever_it_is_offered_whatever_is_unseen(variant):
    for nth in range(3):
        game = won_game(variant, nth)
        rules = game.position.rules
        assert not rules.can_finish(game.position)
        offered = [n for n, position in enumerate(positions(game)) if rules.can_finish(position)]
        assert offered[0] > 0
        for played in offered[::4]:
            here = wander(sw.Game(variant, game.deal, moves=game.history[:played]), nth, played)
            other = sw.Game(variant, with_unseen_shuffled(here, played), moves=here.history)
            assert rules.can_finish(other.position) == rules.can_finish(here.position)
            if rules.can_finish(here.position):
                assert finishes(here)
                assert finishes(other)


def cleared_tableau(draw, stock):
    """Every column is played up, which leaves the 8s to Kings in an unseen stock."""
    low = iter(rank + suit for rank in "A234567" for suit in "cdhs")
    columns = [[next(low) for _ in range(size)] for size in range(1, 8)]
    moves = [f"{card}-f" for column in columns for card in column]
    return klondike(*(" ".join(c[::-1]) for c in columns), stock=stock, draw=draw, moves=moves)


HIGH = [rank + suit for rank in "89TJQK" for suit in "cdhs"]


def test_draw_one_can_finish_once_the_columns_are_face_up_even_with_the_worst_stock():
    game = cleared_tableau(1, " ".join(reversed(HIGH)))
    assert game.position.rules.can_finish(game.position)
    assert finishes(game)


IN_ORDER = " ".join(card for i in range(0, 24, 3) for card in HIGH[i : i + 3][::-1])


@pytest.mark.parametrize(("stock", "offered"), [(IN_ORDER, True), ("8c 8d Kc 8h 8s Kd", False)])
def test_draw_three_can_finish_only_when_the_stock_is_known_to_come_out(stock, offered):
    game = cleared_tableau(3, stock)
    rules = game.position.rules
    assert not rules.can_finish(game.position)
    game.play("d*8")
    assert rules.can_finish(game.position) == finishes(game) == offered


def safe_cards(position):
    """Next for its foundation, with the other colour within 2 and its own colour within 3."""
    height = {name[-1]: len(position.pile(name)) for name in FOUNDATIONS}
    sibling = {"c": "s", "s": "c", "d": "h", "h": "d"}
    sources = (*COLUMNS, "waste") if position.variant == "klondike-1" else COLUMNS
    return {
        card
        for name in sources
        for card in piles(position)[name][-1:]
        if card.rank == height[card.suit] + 1
        and height[sibling[card.suit]] >= card.rank - 3
        and min(height[suit] for suit in ("cs" if card.red else "dh")) >= card.rank - 2
    }


@pytest.mark.parametrize("variant", ["klondike-1", "klondike-3"])
def test_auto_play_offers_a_card_exactly_when_it_is_safe(variant):
    kinds = Counter()
    for nth in range(5):
        for position in positions(won_game(variant, nth)):
            move, safe = position.rules.safe_move(position), safe_cards(position)
            assert move in ([sw.Move(card, "f") for card in safe] or [None])
            kinds["sent" if move else "held"] += any(m.to == "f" for m in position.moves)
    assert min(kinds["sent"], kinds["held"]) > 20


def test_beehive_has_no_auto_play():
    for position in positions(won_game("beehive")):
        assert position.rules.safe_move(position) is None
