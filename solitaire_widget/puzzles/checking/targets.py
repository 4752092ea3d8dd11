"""The goals that name a result: `reveal`, `play` and `win`."""

from __future__ import annotations

from collections.abc import Iterator

from ...analysis.expert import expert
from ...analysis.review.choices import nothing_hidden
from ...engine.deals import Deal
from ...engine.errors import MoveError
from ...engine.moves import Move
from ...engine.position import Position, blind
from ...engine.tree import GameTree, step_of
from ..counted import Counted, OutOfStatesError
from ..goals import Attempt, Win
from ..lines import BAD, GOOD, distinct_moves, moves_in
from ..puzzle import Exercise
from ..reading import RULES
from .findings import Finding, Judged, at

_STATES = 20_000
_RESHUFFLES, _WINS_NEEDED = 8, 7
_NO_WRONG_MOVE = Finding("No move along the solution is wrong, so there is nothing to solve.")


def check_counted(puzzle: Exercise, goal: Counted, judged: Judged) -> Iterator[Finding]:
    try:
        yield from _check_counted(puzzle, goal, judged)
    except OutOfStatesError:
        yield Finding("The search ran out before it could check the goal. Allow fewer moves.")


def _check_counted(puzzle: Exercise, goal: Counted, judged: Judged) -> Iterator[Finding]:
    if not _can_finish_fairly(goal, ()):
        lucky = goal.shortest((), fair=False, states=_STATES)
        how = "only with cards that have not been seen" if lucky else "by no line of play"
        yield Finding(f"The goal is met {how}.")
        return
    if (line := goal.by_the_record(())) and not _is_fair(goal.start.position, line):
        yield Finding("The recorded solution counts on a card that has not been seen.")
    for node in goal.start.descendants():
        attempt = node.path()[goal.start.depth + 1 :]
        if not attempt or node.note.mark not in GOOD + BAD or not goal.owed_after(attempt[:-1]):
            continue
        judged(node)
        works = not goal.owed_after(attempt) or _can_finish_fairly(goal, attempt)
        if works != (node.note.mark in GOOD):
            yield at(node, f"The goal can {'still' if works else 'no longer'} be met after this.")
    if not _can_go_wrong(puzzle, puzzle.solution()):
        yield _NO_WRONG_MOVE


def _can_finish_fairly(goal: Counted, attempt: Attempt) -> bool:
    line = goal.by_the_record(attempt)
    if line and _is_fair(goal.reached(attempt), line):
        return True
    return bool(goal.shortest(attempt, fair=True, states=_STATES))


def _is_fair(position: Position, line: tuple[Move, ...]) -> bool:
    """Whether the line can be played however the unseen cards lie."""
    try:
        for move in line:
            position = blind(position, move)
    except MoveError:
        return False
    return True


def _can_go_wrong(puzzle: Exercise, solution: tuple[Move, ...]) -> bool:
    attempt = puzzle.attempt(solution)
    return any(
        puzzle.judge([*moves_in(attempt[:length]), move], search=True).status == "wrong"
        for length, node in enumerate(attempt)
        for move in distinct_moves(step_of(node)[0])
    )


def check_win(puzzle: Exercise, goal: Win) -> Iterator[Finding]:
    start = goal.start.position
    if not (solution := puzzle.solution()):
        lost = goal.solved(start).verdict == "unwinnable"
        unknown = "The solver found no win in time. Put a winning line in the record."
        yield Finding("The game cannot be won from the start." if lost else unknown)
        return
    for node in goal.start.descendants():
        is_bad = node is not goal.start and node.note.mark in BAD
        if is_bad and goal.solved(node.position).verdict != "unwinnable":
            yield at(node, "This ends an attempt, but the game is not proved lost. Mark it ?!.")
    if not nothing_hidden(start):
        wins = sum(_fair_play_wins(goal, seed) for seed in range(_RESHUFFLES))
        if wins < _WINS_NEEDED:
            yield Finding(
                "The win depends on unseen cards: with them reshuffled, good play wins "
                f"{wins} times in {_RESHUFFLES}."
            )
    # An exercise on a rule may ask for a win that cannot be missed.
    if puzzle.theme not in RULES and not _can_go_wrong(puzzle, solution):
        yield _NO_WRONG_MOVE


def _fair_play_wins(goal: Win, seed: int) -> bool:
    from ...analysis.search.sampler import imagined_deal  # it loads Numba

    position = goal.start.position
    tree = GameTree(goal.tree.rules, Deal(tuple(imagined_deal(position, seed))))
    met = set()
    while position not in met and (moves := expert(position)):
        met.add(position)
        for move in moves:
            position = tree.after(position, move)[1]
    return position.outcome == "won"
