"""Positions and moves as plain text, for screen readers, captions and terminals."""

import re
import sys
from collections.abc import Sequence
from itertools import zip_longest

from ..engine.cards import PACK, Card, Pile, plain_suits, symbol, the
from ..engine.errors import listed
from ..engine.moves import DRAW, Move, card_in
from ..engine.position import Position, cards_up, place_of
from ..engine.referee import locate
from ..engine.rules import STOCK, WASTE, Place
from ..engine.tree import Node


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def signed(number: int) -> str:
    return f"{number:,}".replace("-", "−")


def cards_and_score(node: Node) -> str:
    cards = counted(cards_up(node.position), "card")
    return f"You have {cards} up, for a score of {signed(node.score or 0)}."


def pile_name(place: Place) -> str:
    return capitalised(place.label.removeprefix("the "))


def pile_label(place: Place, pile: Pile) -> str:
    """'Column 3: 2 face down, 9 of spades to 7 of clubs'."""
    return f"{pile_name(place)}: {_contents(place, pile)}"


def _contents(place: Place, pile: Pile) -> str:
    if not pile:
        return "empty"
    if place.counted_in > 1:
        return str(len(pile) // place.counted_in)
    if not (place.shows and all(card.seen for card in pile[-place.shows :])):
        # Looking ahead turns a card without seeing it, and a real deck's waits to be named.
        return f"{counted(len(pile), 'card')}, face down"
    if place.spread == "down" and not place.counted_in:
        run = [card for card in pile if card.seen]
        face_down = f"{len(pile) - len(run)} face down, " if len(run) < len(pile) else ""
        return face_down + (f"{run[0].name} to {run[-1].name}" if run[1:] else run[0].name)
    if len(pile) == 1 or place.alias:
        return pile[-1].name
    return f"{counted(len(pile), 'card')}, {_showing(place, pile)}"


def _showing(place: Place, pile: Pile) -> str:
    *under, top = pile[-place.shows :]
    beneath = f", over {listed([card.name for card in reversed(under)])}" if under else ""
    return f"{top.name} on top{beneath}"


def position_label(position: Position) -> str:
    rules = position.rules
    piles = map(pile_label, rules.board.places, position.piles)
    return f"{rules.title}. {'. '.join(piles)}."


def move_sentence(node: Node) -> str:
    """The move that led to `node`, with every card that it turned up."""
    if node.parent is None or node.move is None:
        return "The cards are dealt."
    places = node.position.rules.board.places
    before, after = node.parent.position.piles, node.position.piles
    card, to = node.move.card, node.move.to
    if card is not None:
        if isinstance(to, Card):
            where = f"onto the {to.name}"
        else:
            where = f"to {places[locate(after, card)[0]].label}"
        sentences = [f"{card.name} {where}"]
    elif node.move == DRAW:
        sentences = [f"Turned {counted(len(before[STOCK]) - len(after[STOCK]), 'card')}"]
    else:
        limit = node.position.rules.passes
        return (
            f"Turned {places[WASTE].label} over.{f' Pass {node.passes} of {limit}.' * bool(limit)}"
        )
    for number, (place, old, new) in enumerate(zip(places, before, after, strict=True)):
        if number == STOCK or old[-1:] == new[-1:]:
            continue
        if place.counted_in > 1:
            sentences.append(f"That completes set {len(new) // place.counted_in}")
        elif not new:
            sentences.append(f"{place.label} is now empty")
        elif not new[-1].seen:
            continue  # the table is about to ask which it is
        elif place.shows > 1 and card is None:
            sentences.append(f"{place.label} has the {_showing(place, new)}")
        elif card not in new:
            sentences.append(f"{place.label} now shows the {new[-1].name}")
    return " ".join(f"{capitalised(sentence)}." for sentence in sentences)


_NAMES = {symbol(card): card.name for card in PACK}
_SYMBOL = re.compile("|".join(_NAMES))


def in_words(position: Position, move: Move) -> str:
    """'move the 7♠ onto the 8♥', 'draw from the stock'."""
    places = position.rules.board.places
    if move == DRAW:
        return f"{position.rules.draw_verb} from {places[STOCK].label}"
    if move.card is None:
        return f"turn {places[WASTE].label} over"
    if isinstance(move.to, Card):
        return f"move {the(move.card)} onto {the(move.to)}"
    labels = (place.label for place in places if place.name == move.to)
    return f"move {the(move.card)} to {next(labels, 'its foundation')}"


def doing(move: Move) -> str:
    """'move the 7♠ onto the 8♥', 'send the A♥ up'."""
    card = the(card_in(move))
    if isinstance(move.to, Card):
        return f"move {card} onto {the(move.to)}"
    return f"send {card} up" if move.to == "f" else f"move {card} to an empty column"


def act(position: Position, move: Move) -> str:
    """'moving the 7♠ onto the 8♥', 'drawing past the 5♦'."""
    rules, waste = position.rules, position.piles[WASTE]
    if move == DRAW:
        return f"{rules.draw_verb}ing" + (f" past {the(waste[-1])}" if waste else "")
    verb, rest = (doing(move) if move.card else in_words(position, move)).split(" ", 1)
    return f"{verb.removesuffix('e')}ing {rest}"


def whereabouts(position: Position, cards: Sequence[Card]) -> str:
    """'the 9♥ and the 8♣ in the stock, and the 7♦ on top of the waste'."""
    places: dict[str, list[str]] = {}
    for card in cards:
        on_top = "on top of" if card in position.piles[WASTE][-1:] else "in"
        places.setdefault(f"{on_top} {place_of(position, card).label}", []).append(the(card))
    return ", and ".join(f"{listed(names)} {place}" for place, names in places.items())


def face_down(count: int) -> str:
    return counted(count, "face-down card")


def aloud(text: str) -> str:
    """Screen readers skip the suit symbols, or call them 'black spade suit'."""
    return _SYMBOL.sub(lambda found: _NAMES[found[0]], text)


_FACE_DOWN, _EMPTY = "##", "--"


def diagram(position: Position) -> str:
    """Stacks on a line each, then the numbered piles side by side with their top cards last."""
    rules = position.rules
    stacks: dict[str, list[str]] = {}
    fans = []
    for place, pile in zip(rules.board.places, position.piles, strict=True):
        if place.spread == "down":
            fans.append([place.name, *(str(c) if c.seen else _FACE_DOWN for c in pile)])
            fans[-1] += [] if pile else [_EMPTY]
        else:
            label = f"{place.label.split()[-1]}s" if place.alias else place.label
            name = capitalised(label.removeprefix("the "))
            stacks.setdefault(name, []).append(_stack(place, pile))
    outcome = "" if position.outcome == "playing" else f" ({position.outcome})"
    lines = [rules.title + outcome, *(f"{name}: {' '.join(s)}" for name, s in stacks.items()), ""]
    lines += ["  ".join(f"{cell:>2}" for cell in row) for row in zip_longest(*fans, fillvalue="")]
    return "\n".join(line.rstrip() for line in lines)


def _stack(place: Place, pile: Pile) -> str:
    if not pile:
        return _EMPTY
    if place.counted_in > 1:
        return str(len(pile) // place.counted_in)
    top = " ".join(map(str, pile[-place.shows :])) if place.shows else _FACE_DOWN
    return top if place.alias else f"{top} ({counted(len(pile), 'card')})"


_PLAIN = str.maketrans({"→": "->", "−": "-", "–": "-", "“": '"', "”": '"', "…": "...", "×": "x"})


def printable(text: str) -> str:
    """With 7s for 7♠ and so on if standard output needs it, as a redirected one on Windows does."""
    encoding = getattr(sys.stdout, "encoding", None) or "utf-8"
    try:
        text.encode(encoding)
    except UnicodeEncodeError:
        plain = plain_suits(text).translate(_PLAIN)
        return plain.encode(encoding, "backslashreplace").decode(encoding)
    return text
