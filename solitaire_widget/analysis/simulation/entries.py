"""Checks what `simulate` is given, before any game is played."""

from __future__ import annotations

import numbers
import random
from collections.abc import Iterable, Mapping, Set
from itertools import islice

from ...engine.deals import Deal, read_deal
from ...engine.errors import DealError, quoted
from ...engine.game import Game
from .playing import DealName, Strategy

MOST_DEALS = 100_000
_LAST_DRAWN = 999_999  # the ready-made strategies were tuned on deals above this


def named(strategies: Mapping[str, Strategy] | Strategy) -> dict[str, Strategy]:
    if callable(strategies):
        return {getattr(strategies, "__name__", "strategy").strip("<>"): strategies}
    if not isinstance(strategies, Mapping):
        raise TypeError(
            "strategies must be a function, or a dict such as {'mine': my_strategy}, "
            f"not {type(strategies).__name__}."
        )
    for name, strategy in strategies.items():
        if not (isinstance(name, str) and name.strip() and name.isprintable()):
            raise ValueError(f"A strategy's name is one line of text, not {name!r}.")
        if not callable(strategy):
            raise TypeError(
                f"The strategy {quoted(name)} must be a function of a position, not "
                f"{type(strategy).__name__}. Give the function's name without brackets."
            )
    return dict(strategies)


def is_whole(value: object) -> bool:
    return isinstance(value, numbers.Integral) and not isinstance(value, bool)


def deal_name(variant: str, deal: Deal | DealName) -> DealName:
    """The deal's number or, if it has none, its line."""
    if deal is None:
        raise DealError("A deal is a whole number or a line of 52 cards, not None.")
    read = Game(variant, deal).deal if isinstance(deal, str | Deal) else read_deal(deal)
    return read.number or str(read)


def chosen_deals(
    variant: str, deals: int | Iterable[Deal | DealName], seed: int | None
) -> list[DealName]:
    if isinstance(deals, Iterable) and not isinstance(deals, str | bytes):
        given = list(islice(deals, MOST_DEALS + 1))
        _check_count(len(given))
        names: dict[DealName, None] = {}
        for deal in sorted(given, key=str) if isinstance(deals, Set) else given:
            if (name := deal_name(variant, deal)) in names:
                raise DealError(f"Deal {quoted(name)} is listed twice; each can count only once.")
            names[name] = None
        return list(names)
    if not is_whole(deals):
        raise TypeError(f"deals must be a count, or a list of deals such as [42], not {deals!r}.")
    count = int(deals)
    _check_count(count)
    if seed is None:
        return list(range(1, count + 1))
    chance, names = random.Random(f"deals {seed}"), {}
    while len(names) < count:  # only random() is promised never to change
        names[1 + int(chance.random() * _LAST_DRAWN)] = None
    return list(names)


def _check_count(count: int) -> None:
    if not 1 <= count <= MOST_DEALS:
        raise ValueError(f"A simulation takes from 1 to {MOST_DEALS:,} deals.")
