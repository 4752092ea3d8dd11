"""The search itself: depth-first probes that share one visited set.

One early slip can send a depth-first search into a vast dead end. So after a few hundred states a
probe is parked, with its untried moves, and the next starts from a parked frame at another stage
of the game. Nothing is searched twice and nothing is dropped: the game is lost only when no frame
has a move left.
"""

from typing import NamedTuple

from ...search.compiler import Words, count, entry, helper, lowest
from ...search.driver import LOST, OUT_OF_MEMORY, PAUSED, WON, expect, visit
from . import choices
from .choices import FRAME, NEXT_PARKED, PARENT, ROOT, TO_COLUMN, TO_HOME
from .knots import KNOTTED, UNDECIDED, decide, verdict
from .state import HEIGHT_BITS, PASS, RANK, Cards, State, is_won, play, suit_number

# What a paused search remembers.
CURRENT, PARKED_END, PROBE_END, STAGE, STATES, PROGRESS_WORDS = range(6)
STAGES = 53
_PROBE_STATES, _PROBE_GROWTH = 300, 1000


class Memory(NamedTuple):
    frames: Words
    table: Words
    wide: int
    stock_scale: int
    """What the stock is multiplied by in a key; 0 if it needs the second word of a wide table."""
    knots: Words
    knot_path: Words
    parked: Words
    """For each stage, a list of frames linked through NEXT_PARKED."""
    progress: Words


@helper
def _key(memory: Memory, state: State) -> int:
    return state.stock * memory.stock_scale + (state.dug << HEIGHT_BITS | state.heights)


@helper
def _is_new(cards: Cards, memory: Memory, state: State) -> bool:
    key = _key(memory, state)
    if cards.limited:  # no waste is "in step" then: an earlier one only reaches the later ones
        passes = (state.turned & -PASS) << 48
        return visit(memory.table, 1, key, state.stock | passes, (state.turned & PASS - 1) + 1)
    return visit(memory.table, memory.wide, key, state.stock * memory.wide, state.turned)


@helper
def _look_ahead(cards: Cards, memory: Memory, state: State, at: int) -> None:
    """Expect the keys that a frame's untried moves would lead to from `state`.

    This is only a hint, so it ignores the rare moves that change more than one card.
    """
    key, to_home = _key(memory, state), memory.frames[at + TO_HOME]
    moving = to_home | memory.frames[at + TO_COLUMN]
    while moving:
        card, moving = lowest(moving), moving & (moving - 1)
        dug = (state.bases >> card & 1) * cards.weight[card] << HEIGHT_BITS
        risen = ((to_home >> card & 1) - (state.home >> card & 1)) << RANK * suit_number(card)
        drawn = (state.stock & cards.slot[card]) * memory.stock_scale
        expect(memory.table, key + dug + risen - drawn)


@helper
def _stage(cards: Cards, state: State) -> int:
    """How many cards have never moved."""
    unmoved, bases = count(state.stock) + count(state.bases), state.bases
    while bases:
        unmoved += count(cards.buried[lowest(bases)])
        bases &= bases - 1
    return unmoved


@helper
def _park(cards: Cards, memory: Memory, start: int, end: int) -> None:
    frames = memory.frames
    for at in range(start, end, FRAME):
        if choices.has_moves(frames, at):
            stage = _stage(cards, choices.state_at(frames, at))
            frames[at + NEXT_PARKED], memory.parked[stage] = memory.parked[stage], at


@helper
def _resume(memory: Memory) -> int:
    """A parked frame with a move left, taking the stages in turn; 0 if there is none."""
    frames, parked = memory.frames, memory.parked
    for _ in range(STAGES):
        stage = memory.progress[STAGE] = (memory.progress[STAGE] + 1) % STAGES
        while parked[stage] and not choices.has_moves(frames, parked[stage]):
            parked[stage] = frames[parked[stage] + NEXT_PARKED]
        if parked[stage]:
            return parked[stage]
    return 0


@helper
def _next_frame(cards: Cards, memory: Memory, at: int, states: int) -> int:
    """Where to go on from: back up the probe to a frame with a move left, or to another probe."""
    frames, progress = memory.frames, memory.progress
    while at >= progress[PARKED_END] and not choices.has_moves(frames, at):
        at = frames[at + PARENT]
    if at < progress[PARKED_END]:
        at = _resume(memory)
    elif states >= progress[PROBE_END] and 2 * at < len(frames):
        _park(cards, memory, progress[PARKED_END], at + FRAME)
        progress[PARKED_END] = at + FRAME
        at = _resume(memory)
    else:
        return at
    progress[PROBE_END] = states + _PROBE_STATES + states // _PROBE_GROWTH
    return at


@entry
def advance(cards: Cards, memory: Memory, start: State, allowance: int) -> int:
    """Search up to `allowance` more states. After a win, CURRENT is the winning frame."""
    frames, progress = memory.frames, memory.progress
    at, states = progress[CURRENT], progress[STATES]
    status, limit = PAUSED, states + allowance
    if not states:
        _is_new(cards, memory, start)
        choices.push(cards, frames, ROOT, start, 0, 0)
        progress[PARKED_END], progress[PROBE_END] = ROOT, _PROBE_STATES
        at, states = ROOT if choices.has_moves(frames, ROOT) else 0, 1
    while at and states < limit:
        state = choices.state_at(frames, at)
        move = choices.best_first(cards, state, frames[at + TO_HOME], frames[at + TO_COLUMN])
        after = play(cards, state, move)
        knot = verdict(memory.knots, after.dug)
        if knot == UNDECIDED:  # then come back to the same move
            path = memory.knot_path
            states += decide(cards, memory.knots, path, after.bases, after.dug, limit - states)
            continue
        choices.strike_out(frames, at, move)
        _look_ahead(cards, memory, after, at)  # most moves stay possible after another
        if knot != KNOTTED and (after.prepared != 0 or _is_new(cards, memory, after)):
            child = max(at + FRAME, progress[PARKED_END])
            if child + FRAME > len(frames):
                status = OUT_OF_MEMORY
                break
            choices.push(cards, frames, child, after, at, move)
            at, states = child, states + 1
            _look_ahead(cards, memory, after, at)
            if is_won(after):
                status = WON
                break
        at = _next_frame(cards, memory, at, states)
    progress[CURRENT], progress[STATES] = at, states
    return status if at else LOST
