"""The view model: one description of a position for the table, the replay and the picture.

It is built from a Position, so it holds no unseen card unless it is handed `dealt`, the deal's
cards, for an x-ray.
"""

from collections.abc import Iterable, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from ..engine import referee
from ..engine.cards import Card, Pile, Unseen, symbol
from ..engine.moves import DRAW, Move
from ..engine.position import Position, awaits_a_card
from ..engine.rules import STOCK, UNDO_OR_DEAL, WASTE, Board, Place, Rules
from ..engine.tree import GameTree, Node
from .messages import Arrangement, Arrow, CardView, GameInfo, Layout, PileView, PlayView, Spot
from .words import cards_and_score, counted, move_sentence, pile_label, pile_name, signed

INDEX_HEIGHT, INDEX_WIDTH = 27, 52
"""The strips along a card's top and left edges that show its rank and suit."""
_FACE_UP_STEP, _FACE_DOWN_STEP = 31, 13
_CARDS_PER_EDGE = 4


def layout(rules: Rules) -> Layout:
    board = rules.board
    return {
        "title": rules.title,
        "places": [
            {
                "name": place.name,
                "mark": place.mark,
                "key": place.key,
                "alias": place.alias,
                "turns": number == STOCK,
                "fansAcross": (place.shows - 1) * INDEX_WIDTH if place.spread == "across" else 0,
                "fansDown": place.spread == "down"
                and not place.counted_in
                and not any(_is_below(other, place) for other in board.places),
            }
            for number, place in enumerate(board.places)
        ],
        "arrangements": [_arrangement(each) for each in (board, board.wide) if each],
    }


def game_infos(games: Iterable[Rules]) -> dict[str, GameInfo]:
    return {rules.name: {"layout": layout(rules), "help": [*rules.help]} for rules in games}


def _arrangement(board: Board) -> Arrangement:
    return {
        "columns": board.columns,
        "height": board.height,
        "spots": [(round(place.column, 2), place.y) for place in board.places],
        "captions": [(c.text, round(c.column, 2), c.y) for c in board.captions],
    }


def offsets(place: Place, pile: Pile, *, xray: bool = False) -> list[tuple[int, int]]:
    """How far each card of a pile lies from its place."""
    if place.spread == "down":
        down = 0 if xray else sum(not card.seen for card in pile)
        steps = [_FACE_DOWN_STEP] * down + [_FACE_UP_STEP] * (len(pile) - down)
        return [(0, sum(steps[:i])) for i in range(len(pile))]
    if place.spread == "across":
        first_fanned = max(0, len(pile) - place.shows)
        return [(max(0, i - first_fanned) * INDEX_WIDTH, 0) for i in range(len(pile))]
    if not place.counted_in:
        return [(0, 0)] * len(pile)
    # The top card stays put and the rest peep out below it, so that a pile shows its thickness.
    edges = (ceil(above / _CARDS_PER_EDGE) for above in reversed(range(len(pile))))
    return [(0, min(edge, 8)) for edge in edges]


def _is_below(other: Place, place: Place) -> bool:
    return abs(other.column - place.column) < 1 and other.y > place.y


Dealt = Sequence[Card] | None


def pile_view(place: Place, pile: Pile, slots: Mapping[Card, int], dealt: Dealt = None) -> PileView:
    first_showing = 0 if place.spread == "down" else len(pile) - place.shows
    cards: list[CardView] = []
    for index, (x, y) in enumerate(offsets(place, pile, xray=dealt is not None)):
        card = pile[index]
        slot = card.slot if isinstance(card, Unseen) else slots[card]
        view: CardView = {"id": slot, "x": x, "y": y}
        if card.seen and place.shows:
            view["face"] = str(card)
        elif dealt and dealt[slot].seen:
            view["face"], view["xrayed"] = str(dealt[slot]), True
        if "face" in view and index < min(first_showing, len(pile) - 1):
            view["covered"] = True
        cards.append(view)
    result: PileView = {"label": pile_label(place, pile), "cards": cards}
    if place.counted_in and pile:
        result["count"] = len(pile) // place.counted_in
    if dealt and not place.alias and place.counted_in <= 1:  # finished piles hide nothing
        covered = (c for c in cards[::-1] if "xrayed" in c or "covered" in c or "face" not in c)
        hidden = [symbol(card) if (card := dealt[c["id"]]).seen else "?" for c in covered]
        result["hidden"] = f"{pile_name(place)}: {' '.join(hidden)}" if hidden else ""
    return result


def scene(position: Position, slots: Mapping[Card, int], dealt: Dealt = None) -> list[PileView]:
    """The piles, in the order of the layout's places."""
    piles = zip(position.rules.board.places, position.piles, strict=True)
    views = [pile_view(place, pile, slots, dealt) for place, pile in piles]
    if position.redeals == 0 and not position.piles[STOCK]:
        views[STOCK] |= {"spent": True, "label": f"{views[STOCK]['label']}, with no pass left"}
    return views


def playable_scene(
    position: Position, slots: Mapping[Card, int], dealt: Dealt = None
) -> list[PileView]:
    """The scene, with what can be picked up and where it may go."""
    rules, piles, views = position.rules, position.piles, scene(position, slots, dealt)
    if position.outcome == "won" or awaits_a_card(position):
        return views
    for source, start in referee.handles(rules, piles):
        options = referee.transfers_from(rules, piles, source, start)
        targets = [rules.board.places[option.target].name for option in options]
        for index, card in enumerate(views[source]["cards"][start:], start):
            if rules.lift(piles, source, index) == start:
                card["lift"] = start
                if targets:
                    card["to"] = targets
    return views


class Pointers(NamedTuple):
    lit: list[Spot]
    arrows: list[Arrow]


def pointers(moves: Iterable[Move], position: Position) -> Pointers:
    """Only a card that shows is pointed at. A move that cannot be drawn lights its card."""
    lit, arrows = [], []
    for move in moves:
        start, end = _ends(position, move)
        if start and end and start[0] != end[0]:
            arrows.append((*start, *end))
        elif start:
            lit.append(start)
    return Pointers([*dict.fromkeys(lit)], [*dict.fromkeys(arrows)])


def pointers_at(node: Node, moves: Iterable[Move]) -> Pointers:
    return pointers(moves, node.position)


def _ends(position: Position, move: Move) -> tuple[Spot | None, Spot | None]:
    if move.card is None:
        source, target = (STOCK, WASTE) if move == DRAW else (WASTE, STOCK)
        return top_of(position, source), top_of(position, target)
    if isinstance(move.to, str):
        pile = position.rules.pile_named(move.to, move.card)
        return spot_of(position, move.card), None if pile is None else top_of(position, pile)
    return spot_of(position, move.card), spot_of(position, move.to) if move.to else None


def top_of(position: Position, pile: int) -> Spot:
    return pile, len(position.piles[pile]) - 1


def spot_of(position: Position, card: Card) -> Spot | None:
    """Where the card is, if it shows."""
    places = position.rules.board.places
    for number, (place, pile) in enumerate(zip(places, position.piles, strict=True)):
        if card in pile:
            index = pile.index(card)
            shows = place.spread == "down" or index >= len(pile) - place.shows
            return (number, index) if shows else None
    return None


_MOST_MOVES_FOLLOWED = 400  # more than the longest automatic finish
_MOST_MOVES_SPOKEN = 4


def table_view(tree: GameTree, previous: Node | None, *, xray: bool = False) -> PlayView:
    """`previous` is the node that the page shows now, if it shows this game."""
    node, rules = tree.cursor, tree.rules
    position = node.position
    seconds, clock_stops = tree.clock.reading()
    if position.outcome == "won":
        seconds = clock_stops = int(tree.clock.seconds)
    played = _line_between(previous, node)
    return {
        "variant": rules.name,
        "number": str(tree.deal.number or ""),  # text: it may be too large for JavaScript
        "piles": playable_scene(position, tree.slots, tree.deal.cards if xray else None),
        "order": [tree.slots[step.move.card] for step in played if step.move and step.move.card],
        "outcome": position.outcome,
        "notice": _notice(tree),
        "spoken": _spoken(tree, previous, played),
        "moves": node.depth,
        "passes": f"{node.passes}{f' of {rules.passes}' * bool(rules.passes)}",
        "score": "" if node.score is None else signed(node.score),
        "seconds": seconds,
        "clockStops": clock_stops,
        "canRedo": tree.next_node() is not None,
        "canFinish": tree.can_finish(),
    }


def _line_between(earlier: Node | None, later: Node) -> list[Node]:
    """The moves after `earlier` that lead to `later`, if there are a few such."""
    if earlier is None or not 0 < later.depth - earlier.depth <= _MOST_MOVES_FOLLOWED:
        return []
    line = [later]
    while (parent := line[-1].parent) and parent.depth > earlier.depth:
        line.append(parent)
    return line[::-1] if parent is earlier else []


def _notice(tree: GameTree) -> str:
    outcome = tree.cursor.position.outcome
    if outcome == "stuck" and tree.rules.aims_at_cards:
        return f"The game is over. {cards_and_score(tree.cursor)} {UNDO_OR_DEAL}"
    if outcome == "won":
        return f"You won in {counted(tree.cursor.depth, 'move')}."
    return f"Stuck. {tree.rules.stuck_advice}" if outcome == "stuck" else ""


def _spoken(tree: GameTree, previous: Node | None, played: list[Node]) -> str:
    """The one announcement for this change."""
    node = tree.cursor
    if previous is None:
        if tree.deal.piles:
            return f"{tree.rules.title}, from a set-up."
        other = "from a real deck" if tree.unnamed else "from a list of cards"
        return f"{tree.rules.title}, deal {tree.deal.number or other}."
    if len(played) > _MOST_MOVES_SPOKEN:
        return f"Played {len(played)} moves. {move_sentence(node)}"
    if played:
        return " ".join(map(move_sentence, played))
    if node is previous:
        return ""
    if undone := _line_between(node, previous)[:1]:
        first = move_sentence(undone[0]).partition(".")[0]
        return f"Undone: {first}." if node.depth else "Back at the start."
    return f"Now at move {node.depth}."
