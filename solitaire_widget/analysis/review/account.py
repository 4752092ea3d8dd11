"""The chance of winning all through a game, split into the player's choices and the cards."""

from collections.abc import Sequence
from typing import NamedTuple

from ...engine.position import Position
from ...engine.rules import Rules
from ...engine.tree import Node, step_of
from ...scheduler import Steps
from ...views.words import capitalised
from ...views.worth import figure, in_units, luck_name, prospect_at, unit
from ..chances import Change, follow

MOST_MOVES = 1000
"""Not counting those that only went round in a circle."""
NO_ACCOUNT = "The chances of winning were not worked out: the review was cut short."
TOO_LONG = "The chances of winning were not worked out: the game is too long."


class Account(NamedTuple):
    first: float
    changes: tuple[Change, ...]
    """One for each move."""

    @property
    def chances(self) -> tuple[float, ...]:
        return self.first, *(change.after for change in self.changes)

    @property
    def luck(self) -> float:
        return sum((change.luck for change in self.changes), 0.0)

    @property
    def given_up(self) -> float:
        return sum((change.cost for change in self.changes), 0.0)


def without_circles(line: Sequence[Node]) -> list[Node]:
    """The moves that remain when each return to an earlier position is cut out."""
    kept: dict[Position, Node] = {}
    for node in line:
        kept.setdefault(node.position, node)
        while next(reversed(kept)) != node.position:
            kept.popitem()
    return [*kept.values()][1:]


def accounting(line: Sequence[Node], direct: Sequence[Node]) -> Steps[Account]:
    """Only the `direct` moves need weighing: a circle shows no card and gives nothing up."""
    positions = [line[0].position, *(node.position for node in direct)]
    first, found = yield from follow(positions, [step_of(node)[1] for node in direct])
    weighed, chance, changes = dict(zip(direct, found, strict=True)), first, []
    for node in line[1:]:
        changes.append(weighed.get(node) or Change(chance, chance, chance, False, ()))
        chance = changes[-1].after
    return Account(first, tuple(changes))


def sum_in_words(account: Account, end: Node, *, is_set_up: bool, was_lost: bool = False) -> str:
    """'The deal gave you 46%. The cards took 9 points and your choices 37.'

    `was_lost` is for a deal that the solver could not win, whatever it seemed to give.
    """
    rules = end.position.rules
    first, last = figure(rules, account.first), figure(rules, account.chances[-1])
    luck, choices = figure(rules, account.luck), -figure(rules, account.given_up)
    # The larger part takes up what rounding leaves over, so that a true zero stays one.
    if abs(account.luck) > abs(account.given_up):
        luck = round(last - first - choices, 1)
    else:
        choices = round(last - first - luck, 1)
    given = prospect_at(end.path()[-1 - len(account.changes)].position, account.first)
    given += " on average" * rules.aims_at_cards
    opening = f"{'On what you could see, the' if was_lost else 'The'} "
    opening += f"{'set-up' if is_set_up else 'deal'} gave you {given}."
    if not account.changes:
        return opening
    if luck * choices > 0:
        parts = f"{_effect(rules, luck)} and your choices {abs(choices):g}"
    else:
        parts = f"{_effect(rules, luck, 'broke even')} and your choices "
        parts += _effect(rules, choices, "cost nothing").removesuffix(
            f" {unit(rules)}s" * bool(luck)
        )
    left = prospect_at(end.position, account.chances[-1])
    endings = {"won": ", and you won", "playing": f", which leaves {left}"}
    ending = endings.get(end.position.outcome, f", which left {left}" * rules.aims_at_cards)
    return f"{opening} {capitalised(luck_name(rules))} {parts}{ending}."


def _effect(rules: Rules, change: float, if_none: str = "") -> str:
    verb = "added" if change > 0 else "took"
    return f"{verb} {in_units(rules, abs(change))}" if change else if_none
