"""Leads a newcomer through the first moves.

Each step is worked out from the moves on the table, so it holds after any move, Undo or restart.
"""

from dataclasses import replace

from ..analysis.claims import Advice as Hint
from ..analysis.coach import advise
from ..engine import referee
from ..engine.cards import Card, the
from ..engine.game import Game
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.tree import GameTree
from ..store.circumstances import TOUR, aids_of
from .advice import Advice, arrow_for

END = "end-tour"
_DEAL = 98
_TO_TEACH = {"up", "onto", "draw"}
_MOST_LED_MOVES, _CLOSING_MOVES = 12, 3
_HINT = Advice(
    "Not sure what is next? Press Hint. Press it again for the move, and again for the reason.",
    keys="H is the key for Hint.",
)
_CLOSING = Advice(
    "That is how it goes, and Undo is always free. Play on, or scroll down: the course is below.",
    "good",
    ("Got it", END),
    follows_move=True,
)


def first_game() -> Game:
    """A deal that opens with one move of each kind, and that following the hints wins."""
    game = Game("klondike-1", _DEAL)
    aids_of(game.tree).add(TOUR)
    return game


def advice(tree: GameTree) -> Advice | None:
    """The step to show, or None if this game has no tour or has gone past it."""
    position = tree.cursor.position
    if TOUR not in aids_of(tree) or (hint := advise(position)) is None:
        return None
    made = [_kind(node.move) for node in tree.cursor.path() if node.move]
    taught = (n for n in range(_MOST_LED_MOVES) if set(made[:n]) >= _TO_TEACH)
    since_taught = len(made) - next(taught, _MOST_LED_MOVES)
    if since_taught > 0:
        return _CLOSING if since_taught <= _CLOSING_MOVES else None
    step = _HINT if since_taught == 0 else _lead(position, hint, made)
    return replace(step, tone="hint", offer=("Skip", END), follows_move=True)


def end(tree: GameTree) -> None:
    aids_of(tree).discard(TOUR)


def _kind(move: Move) -> str:
    if move.card is None:
        return "draw"
    if isinstance(move.to, Card):
        return "onto"
    return "up" if move.to == "f" else "king"


def _lead(position: Position, hint: Hint, made: list[str]) -> Advice:
    """The coach's move, with its rule if it is the first of its kind."""
    move, kind = hint.move, _kind(hint.move)
    if move.card is None:
        text = "When you need a new card, click or tap the stock to draw one."
        return Advice(text, piles=("stock",), keys="D is the key to draw.")
    card = the(move.card)
    if kind in made:
        text = f"A double-click or a tap sends {card} up too." if kind == "up" else hint.reason
    elif kind == "up":
        text = f"To win, move every card up to the foundations, Aces first. Drag {card} there."
    elif isinstance(move.to, Card):
        text = f"Columns go down by one, red and black in turn. Drag {card} onto {the(move.to)}."
    else:
        text = f"Only a King can fill an empty column. Drag {card} there."
    return Advice(
        text if made else f"Welcome! {text}",
        arrows=arrow_for(position, move),
        keys=_keys(position, move.card, move.to),
    )


def _keys(position: Position, card: Card, to: Card | str | None) -> str:
    piles, places = position.piles, position.rules.board.places
    pile, index = referee.locate(piles, card)
    keys = [places[pile].name[0].upper(), *["Up"] * len(piles[pile][index + 1 :])]
    if isinstance(to, Card):
        to = places[referee.locate(piles, to)[0]].name
    keys += ["F"] if to == "f" else ["Enter", str(to)]
    return f"The keys are {', '.join(keys)}."
