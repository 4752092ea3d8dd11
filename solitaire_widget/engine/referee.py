"""Applies a game's rules: finds what a move means, refuses it with a reason, or makes it."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import compress
from operator import is_not
from typing import TYPE_CHECKING

from .cards import Card
from .errors import AmbiguousMoveError, IllegalMoveError, MalformedMoveError, listed
from .moves import DRAW, TURN_OVER, Move
from .rules import STOCK, WASTE, Piles, Rules, Transfer

if TYPE_CHECKING:
    from .position import Position


def handles(rules: Rules, piles: Piles) -> Iterator[tuple[int, int]]:
    """Pile and index of the lowest card of each group that can be picked up."""
    for source, pile in enumerate(piles):
        index = len(pile) - 1
        while index >= 0 and pile[index].seen and rules.why_fixed(piles, source, index) is None:
            index = rules.lift(piles, source, index)
            yield source, index
            index -= 1


def transfers_from(rules: Rules, piles: Piles, source: int, index: int) -> list[Transfer]:
    return [
        Transfer(source, index, target)
        for target in rules.targets
        if target != source and rules.why_not(piles, source, index, target) is None
    ]


def transfers(rules: Rules, piles: Piles) -> Iterator[Transfer]:
    """Every legal move of a card."""
    for source, index in handles(rules, piles):
        yield from transfers_from(rules, piles, source, index)


def stock_move(position: Position) -> Move | None:
    """Draw if possible, or else turn the waste over if possible."""
    if position.piles[STOCK]:
        return DRAW
    return TURN_OVER if position.piles[WASTE] and position.redeals != 0 else None


def move_of(rules: Rules, piles: Piles, transfer: Transfer) -> Move:
    """The canonical name of a legal transfer."""
    return _made(rules, piles, transfer)[0]


def _made(rules: Rules, piles: Piles, transfer: Transfer) -> tuple[Move, Piles]:
    source, index, target = transfer
    pile, places, after = piles[source], rules.board.places, list(piles)
    after[source], after[target] = pile[:index], piles[target] + pile[index:]
    rules.settle(after)
    turns = any(new and not new[-1].seen for new in compress(after, map(is_not, after, piles)))
    # A pile that travels whole, whichever card is picked up, is named by its top card.
    card = pile[-1] if rules.lift(piles, source, len(pile) - 1) == index else pile[index]
    to = places[target].alias or (piles[target][-1] if piles[target] else places[target].name)
    return Move(card, to, source=places[source].name, turns_card=turns), tuple(after)


def locate(piles: Piles, card: Card) -> tuple[int, int]:
    if not card.seen:
        raise IllegalMoveError("A face-down card cannot be used until it has turned over.")
    for number, pile in enumerate(piles):
        if card in pile:
            return number, pile.index(card)
    raise IllegalMoveError(f"You have not seen the {card.name} yet, so it cannot be used.")


def obvious_move(rules: Rules, piles: Piles, card: Card) -> Move:
    """Where a double-click sends a card."""
    options = _options(rules, piles, card)
    best = max(options, key=lambda transfer: rules.obviousness(piles, transfer))
    if rules.obviousness(piles, best) < 0:
        raise IllegalMoveError(f"Moving the {card.name} to another empty place gains nothing.")
    return move_of(rules, piles, best)


def make(position: Position, move: Move) -> tuple[Move, Piles]:
    """The canonical name of a move and the piles after it. Raises MoveError with the reason."""
    rules, piles = position.rules, position.piles
    if rules.is_won(piles):
        raise IllegalMoveError("This game is already won. Undo, or start a new deal.")
    if move.card is not None:
        return _made(rules, piles, _resolve(rules, piles, move.card, move.to))
    _check_stock_move(position, move)
    stock, waste, after = piles[STOCK], piles[WASTE], list(piles)
    if stock:
        after[STOCK], after[WASTE] = stock[: -rules.draw], waste + stock[: -rules.draw - 1 : -1]
    else:
        after[STOCK], after[WASTE] = waste[::-1], ()
    rules.settle(after)
    return DRAW if stock else TURN_OVER, tuple(after)


def _check_stock_move(position: Position, move: Move) -> None:
    if move not in (DRAW, TURN_OVER):
        raise MalformedMoveError(f"A move to {move.to} needs a card.")
    rules, possible = position.rules, stock_move(position)
    if move == possible:
        return
    stock, waste = (rules.board.places[pile].label for pile in (STOCK, WASTE))
    if position.redeals == 0:
        empty = "" if possible else f"Nothing is left in {stock}. "
        again = "" if rules.passes == 1 else f" after pass {rules.passes}"
        reason = f"{empty}In {rules.title}, {waste} is never turned over{again}."
    elif possible is None:
        reason = f"Nothing is left to turn: {stock} and {waste} are both empty."
    elif possible == TURN_OVER:
        reason = f"Nothing is left in {stock}. Turn {waste} over (r) to go through it again."
    else:
        verb = position.rules.draw_verb.capitalize()
        reason = f"{verb} (d) until {stock} is empty; only then is {waste} turned over."
    raise IllegalMoveError(reason)


def _resolve(rules: Rules, piles: Piles, card: Card, to: Card | str | None) -> Transfer:
    if to is None:
        only, *others = options = _options(rules, piles, card)
        if others:
            choices = listed([str(move_of(rules, piles, each)) for each in options], "or")
            raise AmbiguousMoveError(f"The {card.name} fits more than one place. Play {choices}.")
        return only
    source, index = _pick_up(rules, piles, card)
    target = _target(rules, piles, card, to)
    if target == source:
        raise IllegalMoveError(f"The {card.name} is already in {rules.board.places[source].label}.")
    top = piles[target][-1] if piles[target] else None
    if isinstance(to, Card) and to is not top and target in rules.targets:
        raise _refusal(rules, f"The {to.name} is covered by the {{top}}.", card, top)
    if template := rules.why_not(piles, source, index, target):
        raise _refusal(rules, template, card, top)
    return Transfer(source, index, target)


def _pick_up(rules: Rules, piles: Piles, card: Card) -> tuple[int, int]:
    source, index = locate(piles, card)
    if template := rules.why_fixed(piles, source, index):
        raise _refusal(rules, template, card, piles[source][-1])
    return source, rules.lift(piles, source, index)


def _options(rules: Rules, piles: Piles, card: Card) -> list[Transfer]:
    source, index = _pick_up(rules, piles, card)
    options = transfers_from(rules, piles, source, index)
    if not options:
        raise _refusal(rules, rules.why_nowhere(piles, source, index), card, None)
    return options


def _target(rules: Rules, piles: Piles, card: Card, to: Card | str) -> int:
    if isinstance(to, Card):
        return locate(piles, to)[0]
    target = rules.pile_named(to, card)
    if target is None:
        numbers = [place.name for place in rules.board.places if place.name.isdigit()]
        missing = "foundations" if to == "f" else f"pile {to}"
        raise IllegalMoveError(
            f"{rules.title} has no {missing}; its piles are numbered 1 to {numbers[-1]}."
        )
    return target


def _refusal(rules: Rules, template: str, card: Card, top: Card | None) -> IllegalMoveError:
    reason = template.format(
        card=card.name, top=top.name if top else "", **rules.wording(card, top)
    )
    return IllegalMoveError(reason[0].upper() + reason[1:])
