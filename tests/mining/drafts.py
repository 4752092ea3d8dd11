"""Turns an idea into a record that passes `check`, in the coach's words, or drops it."""

from statistics import fmean

import solitaire_widget as sw
from solitaire_widget.analysis.coach import coach_move
from solitaire_widget.analysis.expert import weigh
from solitaire_widget.engine.moves import read_moves
from solitaire_widget.engine.position import blind, shows_a_card, turnings
from solitaire_widget.puzzles.checking import check_game
from solitaire_widget.puzzles.verdicts import blame, hints_for, praise
from solitaire_widget.scheduler import complete

GLANCE, PROMISING, MOST_ASIDES = range(100, 103), 0.08, 2


def draft(game, idea):
    """The text of a checked puzzle that starts where `game` stands, or None."""
    if idea.goal == "marked" and _lead(game, idea) < PROMISING:
        return None
    findings = check_game(sw.loads(text := _record(game, idea, [])))
    if not findings:
        return text
    # A move as good as the answer is tolerated only if it decides nothing.
    unmarked = [each for each in findings if "Mark it !" in each.text]
    asides = [read_moves(each.move) for each in unmarked]
    if len(findings) > min(len(asides), MOST_ASIDES):
        return None
    if not all(_is_aside(game, line, idea.right[-1]) for line in asides):
        return None
    return None if check_game(sw.loads(text := _record(game, idea, asides))) else text


def _after(game, moves):
    position = game.position
    for move in moves:
        position = game.tree.after(position, move)[1]
    return position


def _lead(game, idea):
    position = _after(game, idea.wrong[:-1])
    right = idea.right[-1] if idea.right[-1] in position.moves else position.moves[-1]
    worth = complete(weigh(position, [right, idea.wrong[-1]], GLANCE))
    return fmean(worth[right]) - fmean(worth[idea.wrong[-1]])


def _is_aside(game, line, answer):
    position, move = _after(game, line[:-1]), line[-1]
    if not move.card or shows_a_card(position, move):
        return False
    return any(answer in each.moves for _, each in turnings(blind(position, move), game.deal.cards))


def _sequel(position):
    """The coach's next move, if it moves a card."""
    move = coach_move(position)
    return [move] if move and move.card else []


def _record(game, idea, asides):
    puzzle = sw.Game(game.variant, game.deal, moves=game.history)
    tree = puzzle.tree
    start = tree.cursor
    puzzle.annotate(name="start")
    is_marked = idea.goal == "marked"
    for line, mark in ((idea.right, "!"), (idea.wrong, "?")):
        nodes = tree.add_line(start, line)
        key = nodes[-1 if is_marked else 0]
        step = key.parent.position, key.move
        words = praise(*step) if mark == "!" else blame(*step, ())
        tree.annotate(key, key.note.changed(words, mark))
        if is_marked or mark == "?":
            tree.add_line(key, _sequel(key.position))
    for line in asides:
        aside = tree.add_line(start, line)[-1]
        tree.annotate(aside, aside.note.changed(None, "!?"))
    look, move = hints_for(game.position, idea.right[0])
    puzzle.headers.update({"Goal": idea.goal, "Theme": idea.theme, "Hint": look, "Hint 2": move})
    return sw.dumps(puzzle)
