"""Spots, cheaply, a position in which a theme may matter. `drafts` finds out whether it does."""

from typing import NamedTuple

from solitaire_widget.analysis.beehive.guide import Garden
from solitaire_widget.analysis.coach import advise, decide, mistake_in
from solitaire_widget.analysis.klondike.survey import Survey, fits
from solitaire_widget.engine.cards import KING
from solitaire_widget.engine.klondike import FOUNDATIONS
from solitaire_widget.engine.moves import Move
from solitaire_widget.engine.position import blind, can_be_reversed, distinct_moves
from solitaire_widget.puzzles.goals import OutOfStatesError, Play, Reveal, Win
from solitaire_widget.puzzles.lines import covered
from solitaire_widget.scheduler import complete

REVEALS = ((3, 5), (3, 4), (2, 4), (2, 3), (1, 3), (1, 2))
STATES, ENDING_CARDS_UP, ENDING_HIDDEN, ENDING_MOVES = 60, 14, 5, 55


class Idea(NamedTuple):
    theme: str
    goal: str
    right: tuple[Move, ...]
    wrong: tuple[Move, ...]
    """The tempting play: any turns of the stock, and then one move."""


def best_moves(tree, node):
    """The coach's play against a tempting one, once the whole stock has been seen."""
    position = node.position
    table, plan = Survey(position), decide(position)
    if not plan or not plan.line or not all(card.seen for card in table.stock.cards):
        return
    right = (*plan.turns, plan.line[0])
    for theme, wrong in _temptations(position, table, plan):
        if wrong[-1].card is not right[-1].card:
            yield Idea(theme, "marked", right, wrong)


def _temptations(position, table, plan):
    move, stock = plan.line[0], table.stock
    plays = [(*stock.turns_to(place), each) for place, each in table.stock_plays]
    for other in distinct_moves(position)[:-1]:
        # If the coach's move can still follow, only a lasting change can make the other worse.
        keeps = move in blind(position, other).moves
        lasts = other.to == "f" or other in [each for _, each in table.emptyings()]
        if (keeps and not lasts) or can_be_reversed(position, other):
            continue
        if slip := mistake_in(position, other):
            shares_a_spot = other.to == move.to and slip.mistake == "empty-without-king"
            yield "choose-card" if shares_a_spot else slip.mistake, (other,)
        elif other.card.rank == KING == move.card.rank and other.card.red != move.card.red:
            yield "choose-king", (other,)
    for play in plays:
        card = play[-1].card
        if card.rank == KING == move.card.rank and card.red != move.card.red:
            yield "choose-king", play
        elif plan.why == "shift":
            yield "shift-threes", play
    top = table.waste_top
    if top and top.rank <= 2 and move == table.up(top) and not stock.comes_back(stock.turned - 1):
        yield "aces-twos", position.moves[-1:]


def costly_aces(tree, node):
    """An Ace or a Two on the draw-3 waste that would bury a better card if it were played."""
    table = Survey(node.position)
    top, stock = table.waste_top, table.stock
    if not top or top.rank > 2 or not (up := table.up(top)):
        return
    plays = table.stock_plays if all(card.seen for card in stock.cards) else ()
    kept = stock.without(stock.turned - 1).reachable_cards()
    for place, move in plays:
        if move.card is not top and move.card not in kept:
            yield Idea("aces-twos", "marked", (*stock.turns_to(place), move), (up,))


def hosts(tree, node):
    """A card that could go up, but that a card with face-down ones beneath it needs."""
    table = Survey(node.position)
    for card in (*(run.end for run in table.runs), table.waste_top):
        up = table.up(card) if card and card.rank > 2 else None
        if not up or not any(fits(guest, card) for guest in table.waiting):
            continue
        for cards, limit in ((3, 4), (3, 3), (2, 3), (2, 2), (1, 2)):
            line = _fair_line(Reveal(tree, node, cards, limit))
            if len(line) == limit and any(move.to is card for move in line):
                yield Idea("rush-foundations", f"reveal {cards} in {limit}", line, (up,))
                break


def short_plans(tree, node):
    """A few moves, not all of which turn a card, that turn cards whatever is hidden."""
    position, table = node.position, Survey(node.position)
    if sum(move.card is not None for move in distinct_moves(position)) < 3:
        return
    for cards, limit in REVEALS:
        line = _fair_line(Reveal(tree, node, cards, limit))
        if len(line) == limit and all(move.card for move in line):
            break
    else:
        return
    turning = [move for _, move in table.reveals()]
    others = [m for m in distinct_moves(position)[:-1] if m not in line or m in turning]
    for wrong in sorted(others, key=lambda move: move not in turning):
        after = tree.scratch(node)
        attempt = after.grow(after.root, [wrong])
        if wrong == line[0] or _fair_line(Reveal(tree, node, cards, limit), attempt):
            continue
        if line[0].card.rank <= 2 and line[0].to == "f" and line[0] not in turning:
            theme = "aces-twos"
        elif line[0] in [move for _, move in table.emptyings()] and not table.gap:
            theme = "keep-column"
        else:
            theme = "reveal"
        yield Idea(theme, f"reveal {cards} in {limit}", line, (wrong,))
        return


def _fair_line(goal, attempt=()):
    try:
        return goal.shortest(attempt, fair=True, states=STATES)
    except OutOfStatesError:
        return ()


def endings(tree, node):
    """A short win that one move throws away."""
    position, goal = node.position, Win(tree, node)
    cards_up = sum(len(position.piles[pile]) for pile in FOUNDATIONS)
    if cards_up < ENDING_CARDS_UP or covered(position) > ENDING_HIDDEN:
        return
    if tree.rules.can_finish(position) or not (line := complete(goal.solved(position)).moves):
        return
    for move in distinct_moves(position)[:-1] if len(line) <= ENDING_MOVES else ():
        if complete(goal.solved(tree.after(position, move)[1])).verdict == "unwinnable":
            slip = mistake_in(position, move)
            yield Idea(slip.mistake if slip else "shift-threes", "win", line, (move,))
            return


def matches(tree, node):
    """In Beehive: a match to take or to leave, or one that the garden must prepare."""
    position, garden = node.position, Garden(node.position)
    plan, top = decide(position), position.pile("waste")[-1:]
    if not plan or not top or garden.cannot_lose:
        return
    match, deal = garden.match(top[0]), position.moves[-1]
    if plan.why in ("join", "hive"):
        for limit in () if match else (2, 3):
            goal = Play(tree, node, [Move(top[0], None)], limit)
            if len(line := _fair_line(goal)) == limit:
                yield Idea("garden-first", f"play {top[0]} in {limit}", line, (deal,))
                return
    elif match and plan.first == match:
        if advise(position).tip == "now-or-never":
            yield Idea("now-or-never", "marked", (match,), (deal,))
    elif match and plan.line:
        yield Idea("last-match-first", "marked", (*plan.turns, plan.line[0]), (match,))
