"""Says what a plan is for, and how it differs from a rival. It never peeks."""

from collections.abc import Sequence

from ..engine.beehive import HIVE, SETS
from ..engine.cards import Card, rank_name, symbol, the
from ..engine.errors import listed
from ..engine.moves import card_in
from ..engine.position import Position, from_waste, place_of
from ..engine.rules import STOCK, WASTE
from ..views.words import act, capitalised, counted
from .chances import Estimate
from .claims import Line
from .costs import can_regroup, drawback, out_of_reach, spoiled_by, spoils, tip_against
from .klondike.survey import fits
from .registry import study_of
from .shortfalls import (
    Outline,
    Shortfall,
    covering,
    difference,
    does,
    has_a_place,
    is_bare,
    shortfalls,
)

_FIRST_OF_AN_ENDING = 4
BETTER = "the better plan"


def reasons_for(position: Position, plans: Sequence[Estimate]) -> list[str]:
    """One for each plan. The first is set against the second, and the rest against the first."""
    lines = [Outline(position, plan.moves) for plan in plans]
    reasons = []
    for line in lines:
        if line is not lines[0]:
            contrast = f"But it {_worst(line, lines[0], 'the first plan').words}."
        elif _is_a_free_look(line):
            contrast = (
                f"Looking costs nothing{', and the other moves will keep' * bool(lines[1:])}."
            )
        elif lines[1:]:
            contrast = f"The second plan {_worst(lines[1], line, 'this one').words}."
        else:
            contrast = ""
        said = purpose(line), _passing(line, contrast), contrast
        reasons.append(" ".join(filter(None, said)))
    return reasons


def why_better(position: Position, played: Line, better: Line) -> tuple[str, str]:
    """A tip's id, and a sentence on what the line played loses beside a better one.

    Each line has at least one move, and counts as far as its first new card.
    """
    return faults(position, played, better)[0]


def faults(
    position: Position, played: Line, better: Line, other: str = BETTER
) -> list[tuple[str, str]]:
    """As `why_better`, and then whatever else can be said. `other` names the better line."""
    mine, best = Outline(position, played), Outline(position, better)
    found = [*shortfalls(mine, best, other)]
    subject = capitalised(act(position, played[0]))
    if first := _rules_out(mine, best, other):
        said = f"{subject} {first.words}."
    elif not found and (plain := drawback(position, played[0], best.moves)):
        return [(_fitting_tip(plain.tip, best), plain.reason)]
    else:
        first = found[0] if found else difference(mine, best, other)
        alone = Outline(position, played[:1])
        blamed = [card for card in mine.moved if the(card) in first.words]
        is_at_once = blamed == [played[0].card] or first in shortfalls(alone, best, other)
        if is_at_once or not mine.moves[1:]:
            said = f"{subject} {first.briefly or first.words}."
        else:
            said = f"{subject} starts a line that {first.words}."
    # That a line turns no card, or plays before looking, goes without saying twice.
    more = (each for each in found if not best.only_looks and each.tip not in (first.tip, "reveal"))
    return [
        (_fitting_tip(first.tip, best), said),
        *((each.tip, f"Your line also {each.words}.") for each in more),
    ]


def _fitting_tip(tip: str, best: Outline) -> str:
    """Choosing the card is for two that fit now, and not for one that takes looking ahead."""
    looks_ahead = best.moves[0].card is None or best.only_looks or len(best.plays) > 2
    is_planned = tip == "choose-card" and looks_ahead and not best.start.rules.passes
    return "make-a-plan" if is_planned else tip


def _worst(worse: Outline, better: Outline, other: str) -> Shortfall:
    found = next(shortfalls(worse, better, other), None) or _rules_out(worse, better, other)
    return found or difference(worse, better, other)


def _rules_out(mine: Outline, best: Outline, other: str) -> Shortfall | None:
    """What the first move alone does to the better line."""
    position, move = mine.steps[0]
    spoiled = spoiled_by(position, move, best.moves)
    if spoiled is None or spoiled.card is move.card:
        return None  # that a card cannot go two ways explains nothing
    if words := spoils(position, move, spoiled):
        return Shortfall(tip_against(position, words.cost), words.in_full)
    if spoiled.card in best.from_stock and from_waste(position, move) and can_regroup(position):
        lost = f"regroups the threes, so {the(card_in(spoiled))} no longer comes up for {other}"
        return Shortfall(tip_against(position, "regroups"), lost)
    return None


def purpose(line: Outline, subject: str = "It") -> str:
    """What a line is for, and the stock cards that it takes."""
    if line.end.rules.is_won(line.end.piles):
        return _ending(line, subject)
    if not line.plays:
        return _looking(line, subject)
    last, cards = line.plays[-1], line.from_stock
    said = f"{subject} {does(last)}{gain(line)}."
    if cards == [last.card] and not line.moved[1:]:
        source = line.start.rules.board.places[WASTE if line.moves[0] == last else STOCK].label
        lifted = the(cards[0]) + " up" * (last.to == "f")
        return said.replace(lifted, f"{lifted} from {source}", 1)
    return f"{said} {means(line)}".strip()


def means(line: Outline, subject: str = "It") -> str:
    """What a line needs before its last card can move, if anything."""
    homes = line.start.rules.goal_piles
    down = [card for card in dict.fromkeys(line.moved) if place_of(line.start, card).name in homes]
    needs = [f"brings {listed([*map(the, down)])} back down"] if down else []
    needs += [f"takes {_in_order(line, line.from_stock)}"] if line.from_stock else []
    if needs:
        return f"{subject} {', and '.join(needs)}."
    first = [the(card) for card in dict.fromkeys(line.moved[:-1])]
    return f"{subject} first moves {listed(first)}." if first else ""


def _in_order(line: Outline, cards: Sequence[Card]) -> str:
    stock = line.start.rules.board.places[STOCK].label
    if not cards[1:]:
        return f"{the(cards[0])} from {stock}"
    return f"the {listed([*map(symbol, cards)])} from {stock}, in that order"


def gain(line: Outline) -> str:
    """What comes of the last card's move, as the end of its sentence."""
    start, end, last = line.start, line.end, line.plays[-1]
    card = card_in(last)
    if line.moves[-1] != last and line.shown is not None:
        return f" on the way to a new card in {start.rules.board.places[STOCK].label}"
    if line.depth:
        return f" to turn a card in {line.column}, which hides {line.depth}"
    if start.rules.suits_matter:
        heads = [head for head in covering(end) if last.to != "f" and fits(head, card)]
        if heads and is_bare(end, card):
            return f", where {the(heads[0])} can follow to turn a card"
        return ""
    gains = []
    if card in end.piles[SETS]:
        gains.append(f"finishes the {rank_name(card.rank)}s")
    if len(end.piles[HIVE]) < len(line.steps[-1][0].piles[HIVE]):
        left = len(end.piles[HIVE])
        gains.append(
            f"leaves {counted(left, 'card')} in the beehive" if left else "empties the beehive"
        )
    elif line.shown is not None:
        gains.append("shows a new card")
    return f", which {listed(gains)}" if gains else ""


def _looking(line: Outline, subject: str) -> str:
    rules = line.start.rules
    if line.shown is None:
        return f"{subject} only turns {rules.board.places[STOCK].label}."
    return f"{subject} {rules.draw_verb}s on to a new card."


def _is_a_free_look(line: Outline) -> bool:
    """Whether it only draws to a new card, and every card in reach now will come round again."""
    if line.plays or line.shown is None or not study_of(line.start.rules).looking_is_free:
        return False
    return line.buried <= out_of_reach(line.start)


def _passing(line: Outline, said: str) -> str:
    """What becomes of the first card that a line which plays nothing could have played."""
    tops = [card for at, _ in line.steps for card in at.piles[WASTE][-1:] if not line.plays]
    card = next((top for top in tops if has_a_place(line.start, top)), None)
    if card is None or card not in line.left or f"{the(card)} out of reach" in said:
        return ""
    fate = "goes out of reach" if card in line.buried else "stays in reach"
    return f"{capitalised(the(card))} could be played, and {fate}."


def _ending(line: Outline, subject: str) -> str:
    said = f"{subject} wins in {counted(len(line.steps), 'move')}, counted out to the end."
    cards = line.from_stock
    if not cards:
        return f"{said} It starts by {act(line.start, line.moves[0])}."
    verb = "starts with" if cards[_FIRST_OF_AN_ENDING:] else "takes"
    return f"{said} It {verb} {_in_order(line, cards[:_FIRST_OF_AN_ENDING])}."
