"""`check_game`: is what a record says true, and is its puzzle fair?

Budgets are counted in samples and states, so a record gets the same findings every time.
"""

import re
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from typing import NamedTuple

from ..analysis.chances import weigh_moves
from ..analysis.expert import expert
from ..analysis.review.judging import is_experts_move, judge, tolerance, verdict_after
from ..engine.cards import Card
from ..engine.deals import Deal
from ..engine.errors import MoveError, RecordError, UnsupportedError, listed, quoted
from ..engine.game import Game
from ..engine.moves import Move, write_moves
from ..engine.position import (
    Position,
    blind,
    distinct_moves,
    imagined_deal,
    nothing_hidden,
    sense,
    turnings,
)
from ..engine.tree import GameTree, Node, step_of
from ..records.comments import TIPS, cited
from ..scheduler import complete
from . import goals
from .feedback_check import (
    EXPERT_PLAYS_IT,
    GIVE_A_REASON,
    answers_without_a_reason,
    faults_of_exercise,
)
from .goals import Attempt, Counted, Marked, Win, answers, is_right, option_for
from .plan_goal import EFFORT, Plan
from .puzzle import Exercise, Question
from .reading import RULES, THEMES, is_puzzle, read_puzzle, slug
from .verdicts import BAD, GOOD, SOUND, is_harmless

_CITATION = re.compile(r"(?<![\w&/])#([A-Za-z]+(?:-[A-Za-z]+)*)\b")
_PLACED = re.compile(
    r"((?:\[\w+\](?:, | and )?)+)(?:, which)? (?:is|are|lies?)(?: both| all| still)? "
    r"(?:in|(on top of)|on) (the (?:stock|waste|pack|working pile|beehive)|column \d)\b"
)
_TIE = 0.01
_PUZZLE_HEADERS = ("Goal", "Title", "Prompt", "Theme", "Level", "Hint", "Choice")
_TO_ACCEPT = "Mark it ! to accept it, or !? if it only puts the question off."
_STATES = 20_000
_RESHUFFLES, _WINS_NEEDED = 8, 7
_NO_WRONG_MOVE = "No move along the solution is wrong, so there is nothing to solve."


class Finding(NamedTuple):
    text: str
    number: int = 0
    """The move's number, from 1; 0 if the finding is about the whole record."""
    move: str = ""
    """With its mark, and with any turns of the stock that the record lacks before it."""

    @property
    def is_no_miss(self) -> bool:
        """Whether marking the move !? would settle it."""
        return self.text.endswith((_TO_ACCEPT, EXPERT_PLAYS_IT))

    @property
    def lacks_a_reason(self) -> bool:
        return self.text == GIVE_A_REASON

    def __str__(self) -> str:
        return f"move {self.number} ({self.move}): {self.text}" if self.number else self.text


def at(node: Node, text: str) -> Finding:
    move: Move | str = node.move or ""
    return Finding(text, node.depth, f"{move}{node.note.mark}")


def check_game(game: Game) -> list[Finding]:
    """Everything that is wrong with a record. Marks and most goals load Numba."""
    findings = [
        at(node, f"The comment {fault}")
        for node in game.tree.root.descendants()
        if node.note.comment
        for fault in _faults(node.note.comment, node.position)
    ]
    findings += _misspelt_headers(game)
    try:
        puzzle = read_puzzle(game) if is_puzzle(game) else None
    except RecordError as error:
        return [*findings, Finding(str(error))]
    if puzzle:
        findings += check_wording(puzzle, game.headers)
        findings += _misspelt_theme(puzzle.theme)
    try:
        findings += _check_play(game, puzzle)
    except UnsupportedError as error:
        findings.append(Finding(f"{error} So the marks cannot be checked."))
    return [*dict.fromkeys(findings)]


def _misspelt_theme(theme: str) -> Iterator[Finding]:
    if theme not in THEMES and (close := get_close_matches(slug(theme), THEMES, 1, 0.8)):
        yield Finding(f"The theme {quoted(theme)} is not one of ours. Did you mean {close[0]}?")


def _misspelt_headers(game: Game) -> Iterator[Finding]:
    """Any other header is its writer's own, so such a slip would otherwise pass unseen."""
    for key in game.headers:
        word = key.rstrip("0123456789 -").capitalize()
        near = (
            name
            for name in (_PUZZLE_HEADERS if is_puzzle(game) else ["Goal"])
            if sorted(name) == sorted(word) or get_close_matches(word, [name], cutoff=0.8)
        )
        if word not in _PUZZLE_HEADERS and (meant := next(near, "")):
            yield Finding(f"{key}: is no header of a puzzle, and does nothing. Is it {meant}:?")


def _check_play(game: Game, puzzle: Exercise | Question | None) -> Iterator[Finding]:
    if not isinstance(puzzle, Exercise):
        yield from check_marks(game.tree, game.tree.root.descendants())
        return
    goal = puzzle.goal
    if isinstance(goal, Plan):
        yield from (at(node, text) for node, text in complete(goal.faults()))
        return
    weighed: set[Node] = set()  # the moves whose marks are checked against the puzzle's own goal
    if isinstance(goal, Marked):
        yield from check_answers(goal, weighed)
    elif isinstance(goal, Counted):
        try:
            yield from check_counted(puzzle, goal, weighed)
        except goals.OutOfStatesError:
            yield Finding("The search ran out before it could check the goal. Allow fewer moves.")
    elif isinstance(goal, Win):
        yield from check_win(puzzle, goal)
    for attempt, fault in faults_of_exercise(puzzle):
        yield Finding(fault, goal.start.depth + 1, write_moves(attempt))
    yield from check_marks(goal.tree, (n for n in goal.tree.root.descendants() if n not in weighed))


def check_wording(puzzle: Exercise | Question, headers: Mapping[str, str]) -> Iterator[Finding]:
    for key, text in headers.items():
        if re.fullmatch(r"prompt|hint[ -]?[0-9]*|if .*", key, re.IGNORECASE):
            yield from (Finding(f"{key}: {fault}") for fault in _faults(text, puzzle.start))
    if isinstance(puzzle, Question):
        for number in puzzle.answers if puzzle.choices else ():
            faults = _faults(puzzle.choices[int(number) - 1], puzzle.start)
            yield from (Finding(f"The right choice {fault}") for fault in faults)
        if bare := answers_without_a_reason(puzzle):
            yield Finding(f"No reason is given for {listed(bare)}. Add one, as If {bare[0]}: …")
    elif isinstance(puzzle.goal, Marked):
        arrows = cited(f"{puzzle.title} {puzzle.prompt}")
        right = {answer.move for answer in answers(puzzle.goal.start)}
        if (shown := {move for move in arrows if move.to}) and shown <= right:
            yield Finding("The title or prompt shows the answer, and no other move beside it.")


def _faults(text: str, position: Position) -> Iterator[str]:
    for name in _CITATION.findall(text):
        if name.lower() not in TIPS:
            close = get_close_matches(name.lower(), TIPS, n=1)
            yield f"cites #{name}, which is no tip." + "".join(f" Is it #{c}?" for c in close)
    labels = {place.label: place.name for place in position.rules.board.places}
    for names, on_top, label in _PLACED.findall(text):
        pile = position.pile(labels[label]) if label in labels else ()
        for move in cited(names):
            if move.card not in (pile[-1:] if on_top else pile):
                yield f"puts [{move.card}] {on_top or 'in'} {label}, where it is not."
    seen = {card for pile in position.piles for card in pile}
    for move in cited(text):
        for card in (move.card, move.to):
            if isinstance(card, Card) and card not in seen:
                yield f"shows [{card}], which has not been seen at that point."


class Scores:
    """Some moves' chances on the same samples."""

    def __init__(self, tree: GameTree, position: Position, moves: Sequence[Move]) -> None:
        self._weighed = complete(weigh_moves(position, moves, EFFORT))
        # The expert gives up an ending that it cannot count out, but that proves nothing.
        self._unknown = {
            move
            for move in moves
            if nothing_hidden(position) and not self.of(move)
            if complete(verdict_after(tree, position, move)) == "unknown"
        }

    def of(self, move: Move) -> float:
        return self._weighed[move].chance

    def beats(self, one: Move, other: Move) -> bool:
        """Whether the samples show that `one` is better."""
        margin = max(self._weighed[one].margin, self._weighed[other].margin)
        return other not in self._unknown and self.of(one) - self.of(other) > margin

    def far_ahead(self, one: Move, other: Move) -> bool:
        """Whether it is better by so much that a review would call `other` a mistake."""
        return self.beats(one, other) and self.of(one) - self.of(other) > tolerance(self.of(one))


def check_marks(tree: GameTree, nodes: Iterable[Node]) -> Iterator[Finding]:
    for node in nodes:
        if node.note.mark in BAD and complete(is_experts_move(*step_of(node))):
            yield at(node, "The expert plays this, so it is no mistake on the cards seen.")
        elif node.note.mark in BAD and _is_as_good_as_any(tree, node):
            yield at(node, "This is about as good as any move here. Mark a bad habit ?! instead.")
        if node.note.mark in GOOD and (better := complete(judge(*step_of(node))).better):
            yield at(node, f"On the cards seen, {better} is clearly better.")


def _is_as_good_as_any(tree: GameTree, node: Node) -> bool:
    position, move = step_of(node)
    if (kind := complete(judge(position, move)).kind) != "unclear":
        return kind == "sound"
    # A close call is left to the author, unless no move even scores higher.
    moves = [*dict.fromkeys([move, *distinct_moves(position)])]
    scores = Scores(tree, position, moves)
    return max(map(scores.of, moves)) - scores.of(move) < _TIE


def check_answers(goal: Marked, weighed: set[Node]) -> Iterator[Finding]:
    waiting, can_fail = [goal.start], False
    while waiting:
        node = waiting.pop()
        waiting += filter(answers, answers(node))
        for turns, position, moves in decisions(goal.tree, node):
            options = {move: option_for(node, position, move) for move in moves}
            weighed.update(filter(None, options.values()))
            can_fail |= not all(each and is_right(each) for each in options.values())
            yield from _check_decisions(goal, node, turns, position, options)
    if not can_fail:
        yield Finding("No move is wrong here, so there is nothing to solve.")


def decisions(
    tree: GameTree, node: Node
) -> Iterator[tuple[tuple[Move, ...], Position, list[Move]]]:
    """Where free turns of the stock lead, and the moves that first become possible there."""
    met: set[Hashable] = set()
    for turns, position in turnings(node.position, tree.deal.cards):
        moves, goes_on = [], False
        for move in distinct_moves(position):
            option = option_for(node, position, move)
            if option is None and goals.is_free(node, position, move):
                goes_on = True
            elif (meant := option or sense(position, move)) not in met:
                met.add(meant)
                moves += [move] if option or not is_harmless(position, move) else []
        if moves:
            yield turns, position, moves
        if not goes_on:
            return


def _is_accepted(option: Node) -> bool:
    return is_right(option) or option.note.mark == SOUND


def _check_decisions(
    goal: Marked,
    node: Node,
    turns: tuple[Move, ...],
    position: Position,
    options: dict[Move, Node | None],
) -> Iterator[Finding]:
    here = ((move, option_for(node, position, move)) for move in distinct_moves(position))
    # If no answer can be played yet, turning on towards one stands for it.
    right = [move for move, each in here if each and is_right(each)] or [position.moves[-1]]
    rivals = [*options, *(move for move in position.moves[-1:] if not move.card)]
    scores = Scores(goal.tree, position, [*dict.fromkeys([*right, *rivals])])
    answer = max(right, key=scores.of)
    wanted = step_of(answers(node)[0])[1]
    for move, option in options.items():
        if option and _is_accepted(option):
            if better := next((m for m in (answer, *rivals) if scores.far_ahead(m, move)), None):
                yield at(option, f"On the cards seen, {better} is clearly better.")
        elif not option and goal.teaches_against(position, move):
            continue  # a miss for the habit, whatever it costs here
        elif not scores.beats(answer, move):
            text = f"On the cards seen, this is not clearly worse than {wanted}."
            if option and option.note.mark in BAD:
                yield at(option, text)
            else:
                line = write_moves([*turns, move])
                yield Finding(f"{text} {_TO_ACCEPT}", node.depth + 1, line)


def check_counted(puzzle: Exercise, goal: Counted, weighed: set[Node]) -> Iterator[Finding]:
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
        weighed.add(node)
        works = not goal.owed_after(attempt) or _can_finish_fairly(goal, attempt)
        if works != (node.note.mark in GOOD):
            yield at(node, f"The goal can {'still' if works else 'no longer'} be met after this.")
    if not _can_go_wrong(puzzle, puzzle.solution()):
        yield Finding(_NO_WRONG_MOVE)


def _can_finish_fairly(goal: Counted, attempt: Attempt) -> bool:
    line = goal.by_the_record(attempt)
    if line and _is_fair(goal.reached(attempt), line):
        return True
    return bool(goal.shortest(attempt, fair=True, states=_STATES))


def _is_fair(position: Position, line: tuple[Move, ...]) -> bool:
    """Whether the line can be played however the unseen cards lie."""
    try:
        blind(position, *line)
    except MoveError:
        return False
    return True


def _can_go_wrong(puzzle: Exercise, solution: tuple[Move, ...]) -> bool:
    attempt = puzzle.attempt(solution)
    return any(
        puzzle.judge([*solution[:length], move], search=True).status in ("wrong", "again")
        for length, node in enumerate(attempt)
        for move in distinct_moves(step_of(node)[0])
    )


def check_win(puzzle: Exercise, goal: Win) -> Iterator[Finding]:
    start = goal.start.position
    if not (solution := puzzle.solution()):
        lost = complete(goal.solved(start)).verdict == "unwinnable"
        unknown = "The solver found no win in time. Put a winning line in the record."
        yield Finding("The game cannot be won from the start." if lost else unknown)
        return
    for node in goal.start.descendants():
        is_bad = node is not goal.start and node.note.mark in BAD
        if is_bad and complete(goal.solved(node.position)).verdict != "unwinnable":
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
        yield Finding(_NO_WRONG_MOVE)


def _fair_play_wins(goal: Win, seed: int) -> bool:
    position = goal.start.position
    tree = GameTree(goal.tree.rules, Deal(tuple(imagined_deal(position, seed))))
    met = set()
    while position not in met and (moves := expert(position)):
        met.add(position)
        for move in moves:
            position = tree.after(position, move)[1]
    return position.outcome == "won"
