"""Makes a puzzle from a set-up on which its answer has been played."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ..analysis.coach import advise
from ..analysis.loading import sampler_class, search_maker
from ..engine.game import Game
from ..engine.moves import read_moves
from ..engine.tree import GameTree, Node
from ..records.comments import move_symbols
from ..scheduler import Steps
from ..views.words import counted
from .checking import Finding, check_game
from .feedback_check import can_be_missed
from .lines import covered
from .puzzle import Exercise
from .reading import MOST_MOVES, read_puzzle

TEXTS = ("Title", "Prompt", "Answer")
"""The headers in which the author's words wait. The answer becomes the last move's comment."""
_AS_GOOD = "That is about as good, but there is another move to find."
_MOST_NAMED = 4
_MOVE = re.compile(r"\b(?:[2-9TJQKA][cdhs]-\w+|d|r)\b")


class Made(NamedTuple):
    puzzle: Game
    is_fair: bool
    remarks: list[str]


def goals_for(end: Node) -> dict[str, tuple[str, str]]:
    """By kind, the likeliest first: each goal that these moves meet, and how it is offered."""
    goals, moves = {}, counted(end.depth, "move")
    if end.position.outcome == "won":
        goals["win"] = "win", "Win the game"
    if 0 < end.depth <= MOST_MOVES:
        goals["marked"] = "marked", "Find the best play"
        if turned := covered(end.path()[0].position) - covered(end.position):
            offer = f"Turn {counted(turned, 'card')} in {moves}"
            goals["reveal"] = f"reveal {turned} in {end.depth}", offer
        if last := next((move for move in reversed(end.moves()) if move.card), None):
            goals["play"] = f"play {last} in {end.depth}", f"Play {move_symbols(last)} in {moves}"
    return goals


def making(tree: GameTree, end: Node, goal: str) -> Steps[Made]:
    """A move that is as good as the answer is marked as no miss, and the rest is checked."""
    puzzle = Game(tree.rules.name, tree.deal, moves=end.moves())
    puzzle.headers["Goal"] = goal
    advice = advise(puzzle.tree.root.position)
    if advice and advice.move == end.moves()[0]:  # the opposite habit is then a miss
        puzzle.headers["Theme"] = advice.tip
    puzzle.annotate(mark="!" * (goal == "marked"))
    yield from sampler_class(tree.rules)
    yield from search_maker(tree.rules)
    findings, line = check_game(puzzle), puzzle.tree.cursor.path()
    if excused := [finding for finding in findings if finding.is_no_miss]:
        for finding in excused:
            last = puzzle.tree.add_line(line[finding.number - 1], read_moves(finding.move))[-1]
            if last in line:
                continue
            last.note = last.note.changed(_AS_GOOD, "!?")
        yield None
        findings = check_game(puzzle)
    unexplained = [finding for finding in findings if finding.lacks_a_reason]
    faults = [_in_words(finding, puzzle) for finding in findings if finding not in unexplained]
    exercise = read_puzzle(puzzle)
    if excused and not faults and isinstance(exercise, Exercise) and not can_be_missed(exercise):
        faults = ["Every other move is about as good, so there is nothing to solve."]
    if faults:
        return Made(puzzle, False, faults)
    remarks = ["Checked: a learner can find the answer from the cards seen."]
    if excused:
        remarks.append(f"About as good, so not counted as wrong: {_named(excused, puzzle)}.")
    if unexplained:
        remarks.append(f"Refused with no reason given: {_named(unexplained, puzzle)}.")
    return Made(puzzle, True, remarks)


def worded(puzzle: Game, texts: Mapping[str, str]) -> Game:
    title, prompt, answer = (texts.get(key, "").strip() for key in TEXTS)
    made = {key: puzzle.headers.get(key, "") for key in ("Goal", "Theme")}
    headers = {"Title": title, **made, "Prompt": prompt}
    puzzle.tree.headers = {key: text for key, text in headers.items() if text}
    puzzle.annotate(answer)
    return puzzle


def _move_in(finding: Finding, puzzle: Game) -> str:
    return move_symbols(read_moves(finding.move.rstrip("!?"))[-1], puzzle.tree.rules.draw_verb)


def _named(findings: list[Finding], puzzle: Game) -> str:
    moves = [*dict.fromkeys(_move_in(finding, puzzle) for finding in findings)]
    return ", ".join(moves[:_MOST_NAMED]) + " and more" * bool(moves[_MOST_NAMED:])


def _in_words(finding: Finding, puzzle: Game) -> str:
    """Without the advice on marks, which only a file has."""
    text, verb = finding.text.partition(" Mark ")[0], puzzle.tree.rules.draw_verb
    text = _MOVE.sub(lambda found: move_symbols(read_moves(found[0])[0], verb), text)
    at = f"Move {finding.number}, {_move_in(finding, puzzle)}: " if finding.number else ""
    return at + text
