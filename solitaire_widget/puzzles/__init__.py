"""Puzzles: a record with a `Goal:` header, read once and then asked about attempts.

`read_puzzle(game)` gives an `Exercise`, which is answered with moves, or a `Question`, which is
answered with a tap or a choice. Both are a `Puzzle`, hold no state, and never change the game.

    puzzle = read_puzzle(game)           # raises RecordError, naming the header at fault
    puzzle.title, .prompt, .task, .theme, .level, .start    # none gives the answer away
    board = puzzle.new_game()            # at the start, with no notes; `puzzle.opening` is played

    exercise.judge(moves)                # every move since the start -> Verdict
    exercise.hints(moves)                # texts, vaguest first; never empty while unsolved
    exercise.solution(moves)             # the moves that finish from there; () if none is known
    exercise.walkthrough()               # the whole solution as (move, comment) pairs

    question.choices                     # texts to offer, or () if the table is to be tapped
    question.answer("2")                 # a choice by its number from 1 -> Verdict
    question.answer("waste", card="7s")  # a tapped pile, and the card if one was hit
    question.hints(), .answers, .explanation

Every text may hold `[7s]`, `[7s-8h]` and `#reveal`, as comments do: see `records.comments`.
Nothing loads Numba but `judge(..., search=True)` and a `win` that has left the recorded line; see
`Exercise`. The format is in docs/puzzles.md, and `checking.check_game` verifies a record.
"""

from .goals import Status, Verdict
from .puzzle import Exercise, Puzzle, Question
from .reading import LEVELS, THEMES, is_puzzle, read_puzzle

__all__ = [
    "LEVELS",
    "THEMES",
    "Exercise",
    "Puzzle",
    "Question",
    "Status",
    "Verdict",
    "is_puzzle",
    "read_puzzle",
]
