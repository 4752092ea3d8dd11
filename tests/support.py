"""Shared by the tests: made-to-order deals, simple players and a stand-in for the page."""

import csv
import json
import random
from functools import cache
from itertools import count
from pathlib import Path
from unittest import mock

import pytest
from comm.base_comm import BaseComm

import solitaire_widget as sw
from solitaire_widget.controllers.reviewer import review_replay
from solitaire_widget.controllers.table import TableController
from solitaire_widget.engine.position import awaited
from solitaire_widget.engine.variants import VARIANTS
from solitaire_widget.widgets.replay import ReplayOfCopy

ALL_VARIANTS = tuple(VARIANTS)
VEGAS = ("vegas-1", "vegas-3")
UNLIMITED = tuple(variant for variant in VARIANTS if variant not in VEGAS)
RANKS = "A23456789TJQK"
CODES = tuple(rank + suit for rank in RANKS for suit in "cdhs")
COLUMNS = tuple("1234567")
FOUNDATIONS = ("f-c", "f-d", "f-h", "f-s")
GARDEN = tuple("123456")


def rows(name):
    """The rows of a file in tests/data."""
    with (Path(__file__).parent / "data" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def _deal_line(*parts):
    """Each part is (cards, size, side); cards left over pad it on that side, as does an x."""
    words = [
        word
        for cards, size, side in parts
        for padding in [["x"] * (size - len(cards.split()))]
        for word in (padding + cards.split() if side == "before" else cards.split() + padding)
    ]
    spare = (code for code in CODES if code not in words)
    return " ".join(next(spare) if word == "x" else word for word in words)


def klondike(*columns, stock="", draw=1, moves=""):
    """A game whose columns end in these cards, and whose stock begins with these."""
    ends = [*columns, *[""] * (7 - len(columns))]
    parts = [(cards, size, "before") for size, cards in enumerate(ends, 1)]
    return sw.Game(f"klondike-{draw}", _deal_line(*parts, (stock, 24, "after")), moves=moves)


def beehive(garden, *, hive="", pack="", moves=""):
    """A game whose beehive ends in these cards, and whose pack begins with these."""
    line = _deal_line((hive, 10, "before"), (garden, 6, "after"), (pack, 36, "after"))
    return sw.Game("beehive", line, moves=moves)


def tallest_column():
    """Column 7 holds 6 face-down cards under a run from King to Ace."""
    run = [rank + "sh"[i % 2] for i, rank in enumerate(reversed(RANKS))]
    moves = [f"d {card}-7" for card in run[1:]]
    return klondike(*[""] * 6, run[0], stock=" ".join(run[1:]), moves=moves)


def pile(game, name):
    """A pile as text, from the bottom up, with x for a card not seen."""
    return " ".join(map(str, game.position.pile(name)))


def piles(position):
    """Every pile of a position, by name."""
    return {at.name: position.pile(at.name) for at in VARIANTS[position.variant].board.places}


def unseen_cards(game):
    seen = {card for cards in piles(game.position).values() for card in cards}
    return [card for card in game.deal.cards if card not in seen]


def with_unseen_shuffled(game, seed):
    """A deal line that differs from the game's only in cards that have not been seen."""
    unseen = unseen_cards(game)
    swap = dict(zip(unseen, random.Random(seed).sample(unseen, len(unseen)), strict=True))
    return " ".join(str(swap.get(card, card)) for card in game.deal.cards)


def refusal(game, moves):
    """Why these moves are refused. Checks that the game is left as it was."""
    before = game.position, game.history
    with pytest.raises(sw.MoveError) as caught:
        game.play(moves)
    assert (game.position, game.history) == before
    return str(caught.value)


def positions(game):
    """Each position from the start to the current one."""
    again = sw.Game(game.variant, game.deal)
    yield again.position
    for move in game.history:
        again.play(move)
        yield again.position


def _is_forward(position, move):
    """Whether a card's move can never be undone by a later move of this kind."""
    if "f-h" not in piles(position) or move.to == "f" or move.card in position.pile("waste"):
        return True
    for column in map(position.pile, COLUMNS):
        if move.card in column:
            index = column.index(move.card)
            return not column[index - 1].seen if index else move.card.rank != 13
    return False


@cache
def _eager_line(variant, number):
    game, chance, idle_passes = sw.Game(variant, number), random.Random(number), 0
    while game.outcome != "won" and idle_passes < 2:
        position = game.position
        forward = [move for move in position.moves if move.card and _is_forward(position, move)]
        if forward:
            game.play(chance.choice(forward))
            idle_passes = 0
        elif position.moves and position.moves[-1].card is None:
            game.play(position.moves[-1])
            idle_passes += not position.pile("stock")
        else:
            break
    return game.history


def eager_game(variant, number):
    """A deal played to its end by someone who takes every move that looks like progress."""
    return sw.Game(variant, number, moves=_eager_line(variant, number))


@cache
def _winning_number(variant, nth):
    first = _winning_number(variant, nth - 1) + 1 if nth else 1
    return next(n for n in range(first, first + 500) if eager_game(variant, n).outcome == "won")


def won_game(variant, nth=0):
    return eager_game(variant, _winning_number(variant, nth))


def turned_up(real, position):
    """What the real game's cards are, where this position waits for some to be named."""
    return [str(real.deal.cards[card.slot]) for card in awaited(position)]


def follow(real):
    """The same game, played on a deck whose cards are named as they turn."""
    game = sw.Game(real.variant, "?")
    for move in (*real.history, None):
        while cards := turned_up(real, game.position):
            game.name_cards(cards[0])
        game.play(move or ())
    return game


def wander(game, steps, seed):
    """Play up to this many random legal moves."""
    chance = random.Random(seed)
    for _ in range(steps):
        if game.position.moves:
            game.play(chance.choice(game.position.moves))
    return game


class _RecordingComm(BaseComm):
    def __init__(self, *args, **options):
        self.sent = []
        super().__init__(*args, **options)

    def publish_msg(self, msg_type, data=None, metadata=None, buffers=None, **keys):
        assert not buffers
        self.sent.append({"type": msg_type, **json.loads(json.dumps(data or {}))})


class AtTable:
    """A player at a table's controller, with no widget between them."""

    def __init__(self, *args, **options):
        self.table = TableController(*args, **options)
        self.shown = self.table.shown

    @property
    def view(self):
        return self.shown["_view"]

    def gesture(self, action, **fields):
        return self.table.answer({"action": action, "version": self.table.version, **fields})


def review_widget(report):
    return ReplayOfCopy(review_replay(report, report._replay_notes))


class Page:
    """A Table with the other end of its comm: all that a browser would receive and send."""

    def __init__(self, *args, widget=sw.Table, **traits):
        with mock.patch("comm.create_comm", _RecordingComm):
            self.table = widget(*args, **traits)
        self._comm, self._ids = self.table.comm, count()
        self.received = self._comm.sent

    @property
    def views(self):
        """Each view that has arrived."""
        return [m["state"]["_view"] for m in self.received if "_view" in m.get("state", ())]

    @property
    def view(self):
        return next(
            m["state"]["_view"] for m in self.received[::-1] if "_view" in m.get("state", ())
        )

    def post(self, data):
        """Deliver one comm message, and return those that come back."""
        already = len(self.received)
        self._comm.handle_msg({"content": {"data": data}, "buffers": []})
        return self.received[already:]

    def send(self, content):
        """Send a custom message, and return its one answer."""
        replies = self.post({"method": "custom", "content": content})
        (answer,) = (reply["content"] for reply in replies if reply.get("method") == "custom")
        return answer

    def gesture(self, action, **fields):
        identity = f"gesture {next(self._ids)}"
        return self.send(
            {"id": identity, "action": action, "version": self.view["version"], **fields}
        )

    def play(self, move):
        """Make a legal Move as the player would: a drop on a pile, or a click on the stock."""
        if move.card is None:
            return self.gesture("move")
        holding = (name for name, cards in piles(self.table.position).items() if move.to in cards)
        return self.gesture("move", card=str(move.card), to=next(holding, move.to))
