"""Proves states lost by playing a much easier game, in which only the digging counts.

In the easier game every card but the bases and the face-down ones may be wherever it suits: in the
stock if it came from there, at home unless a lower card of its suit is still to be dug out, or in
a column. A base may leave if those cards can be arranged so that each loose one has a host.

Each real move of a base gives such an arrangement, so a real win is a win of the easier game too.
If the easier game is lost, then so is the real one. It has at most 40,320 states for a dealt game,
one for each value of `State.dug`, and their verdicts are remembered.
"""

from ...search.compiler import Words, count, helper, lowest
from .state import ALL, COLUMN_COUNT, RANK, Cards, dig, successors

UNDECIDED, OPEN, KNOTTED = range(3)
_FRAME = 3  # bases, dug, the bases not yet tried
PATH_WORDS = _FRAME * 54
_VERDICTS_A_WORD = 16


def memo_words(dug_values: int) -> int:
    return dug_values // _VERDICTS_A_WORD + 1


@helper
def verdict(memo: Words, dug: int) -> int:
    return memo[dug >> 4] >> 2 * (dug & 15) & 3


@helper
def _remember(memo: Words, dug: int, value: int) -> None:
    memo[dug >> 4] |= value << 2 * (dug & 15)


@helper
def _can_leave(cards: Cards, bases: int, card: int) -> bool:
    staying = bases & ~(1 << card)
    undug = staying
    while bases:
        undug |= cards.buried[lowest(bases)]
        bases &= bases - 1
    barred = undug  # from going home
    while successors(barred) & ~barred:
        barred |= successors(barred)
    movable, needing_hosts = ALL & ~undug, barred & ~undug & ~cards.stock
    columns = count(staying) + (cards.beneath[card] != 0)
    for side in (0, 2):  # the two chains of alternating colours, from Ace up to King
        loose = 0
        for shift in range(side, 13 * RANK, RANK):
            unhoused = loose - count(staying >> shift & 3)
            loose = max(count(needing_hosts >> shift & 3), unhoused)
            if loose > count(movable >> shift & 3):
                return False
        columns += loose
    return columns <= COLUMN_COUNT


@helper
def decide(cards: Cards, memo: Words, path: Words, bases: int, dug: int, allowance: int) -> int:
    """Work on this state's verdict, deciding at most `allowance` states; return how many."""
    path[0], path[1], path[2] = bases, dug, bases
    top, decided, escaped = 0, 0, False
    while top >= 0 and decided < allowance:
        bases, dug, untried = path[top], path[top + 1], path[top + 2]
        escaped = escaped or not bases
        if escaped or not untried:
            _remember(memo, dug, OPEN if escaped else KNOTTED)
            top, decided = top - _FRAME, decided + 1
            continue
        card, path[top + 2] = lowest(untried), untried & (untried - 1)
        next_bases, next_dug = dig(cards, bases, dug, card)
        known = verdict(memo, next_dug)
        if known != KNOTTED and _can_leave(cards, bases, card):
            escaped = known == OPEN
            if not escaped:
                top += _FRAME
                path[top], path[top + 1], path[top + 2] = next_bases, next_dug, next_bases
    return decided
