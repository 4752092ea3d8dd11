"""A chance in words. Where the aim is cards up, it is a share of the pack, and is said in cards."""

from ..engine.cards import PACK
from ..engine.position import Position, nothing_hidden
from ..engine.rules import Rules


def measure(rules: Rules) -> str:
    return "Cards up" if rules.aims_at_cards else "Chance"


def luck_name(rules: Rules) -> str:
    """'The cards took 2 cards' would not do."""
    return "luck" if rules.aims_at_cards else "the cards"


def unit(rules: Rules) -> str:
    return "card" if rules.aims_at_cards else "point"


def figure(rules: Rules, share: float) -> float:
    """In whole points, or in tenths of a card."""
    return round(len(PACK) * share, 1) if rules.aims_at_cards else round(100 * share)


def in_units(rules: Rules, number: float) -> str:
    """'12 points', '1.4 cards'."""
    return f"{number:g} {unit(rules)}{'s' * (number != 1)}"


def amount(rules: Rules, share: float) -> str:
    """What a choice cost, or the cards gave."""
    return in_units(rules, figure(rules, share))


def percent(chance: float, *, exact: bool) -> str:
    """Only a certainty is 0% or 100%."""
    points = round(100 * chance)
    if points in (0, 100) and not (exact and chance in (0, 1)):
        return ">99%" if points else "<1%"
    return f"{points}%"


def prospect(rules: Rules, chance: float, *, exact: bool) -> str:
    """'46%', '14.2 cards'."""
    return amount(rules, chance) if rules.aims_at_cards else percent(chance, exact=exact)


def prospect_at(position: Position, chance: float) -> str:
    """A chance is exact once the game is over, or nothing is hidden."""
    is_exact = position.outcome != "playing" or nothing_hidden(position)
    return prospect(position.rules, chance, exact=is_exact)
