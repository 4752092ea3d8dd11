"""The part of `check` that plays a puzzle as a learner would, and reads what each move is told."""

import re
from collections.abc import Hashable, Iterator

from ..analysis.claims import Line
from ..analysis.expert import expert
from ..analysis.solver import solve_position
from ..engine.moves import Move
from ..engine.position import Position, alike, distinct_moves, sense
from ..engine.tree import GameTree
from ..scheduler import complete
from .goals import Marked, Win
from .puzzle import Exercise, Question, cards_to_tap
from .verdicts import lacks_a_reason

_HARMLESS = re.compile(r"\b(no harm|harmless|costs? (you )?nothing|loses nothing)\b", re.IGNORECASE)
_STATES = 200_000
EXPERT_PLAYS_IT = "The expert plays this, so it must not be a miss. Mark it !?."
GIVE_A_REASON = "This is refused with no reason. Give it a comment that says why."


def faults_of_exercise(puzzle: Exercise) -> Iterator[tuple[Line, str]]:
    """Each attempt whose last move is told something unfair, and what is wrong."""
    tree = puzzle.goal.tree
    for before, position, moves in _choices(puzzle):
        verdicts = {move: puzzle.judge([*before, move], search=True) for move in moves}
        can_miss = any(verdict.status == "wrong" for verdict in verdicts.values())
        # Further on, the expert would not know that the moves are counted.
        is_its_choice = not before or isinstance(puzzle.goal, Marked)
        advised = (expert(position) or [])[:1] if can_miss and is_its_choice else []
        for move, verdict in verdicts.items():
            attempt = (*before, move)
            if verdict.status == "wrong" and any(alike(position, move, it) for it in advised):
                yield attempt, EXPERT_PLAYS_IT
            if lacks_a_reason(verdict):
                yield attempt, GIVE_A_REASON
            if _HARMLESS.search(verdict.why) and _loses(tree, position, move):
                yield attempt, "This is called harmless, but it loses a game that could be won."


def can_be_missed(puzzle: Exercise) -> bool:
    return any(
        puzzle.judge([*before, move], search=True).status == "wrong"
        for before, _, moves in _choices(puzzle)
        for move in moves
    )


def _choices(puzzle: Exercise) -> Iterator[tuple[Line, Position, list[Move]]]:
    """The positions along the solution and after free turns of the stock, with their new moves.

    Of a whole game to win, only the first.
    """
    solution = () if isinstance(puzzle.goal, Win) else puzzle.solution()
    waiting = [solution[:length] for length in range(max(len(solution), 1))]
    met: set[Hashable] = set()
    while waiting:
        before = waiting.pop(0)
        position = puzzle.goal.reached(puzzle.attempt(before))
        played = tuple(move for move in before if move.card)
        moves = {
            (played, sense(position, move) if move.card else position): move
            for move in distinct_moves(position)
        }
        new = [move for key, move in moves.items() if key not in met]
        met.update(moves)
        yield before, position, new
        if isinstance(puzzle.goal, Marked):
            turns = ((*before, move) for move in new if not move.card)
            waiting += (turn for turn in turns if puzzle.judge(turn).status == "go on")


def _loses(tree: GameTree, position: Position, move: Move) -> bool:
    both = position, tree.after(position, move)[1]
    verdicts = [complete(solve_position(tree, each, None, _STATES)).verdict for each in both]
    return verdicts == ["winnable", "unwinnable"]


def answers_without_a_reason(question: Question) -> list[str]:
    """The wrong choices, or cards to tap, that are refused with no word of why."""
    given: list[tuple[str, str | None]] = [(str(n + 1), None) for n in range(len(question.choices))]
    if not given:
        given = [(place.name, str(card)) for place, card in cards_to_tap(question.start)]
    return [card or name for name, card in given if lacks_a_reason(question.answer(name, card))]
