"""Guess the move, in every passage of the lessons and the annotated games."""

import re
from functools import cache
from types import SimpleNamespace

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.engine.moves import read_moves
from solitaire_widget.puzzles.guesses import judge_guess
from solitaire_widget.puzzles.verdicts import lacks_a_reason
from solitaire_widget.views.passage import Passage
from tests.lessons.test_reading_order import NOTEBOOKS as READING
from tests.refresh_lessons import LESSONS
from tests.soak import sampled

NOTEBOOKS = [*READING, *sorted(LESSONS.glob("games/*.ipynb"))]


@cache
def passages(file):
    def load(source):
        return sw.load(file.parent / source) if isinstance(source, str) else source

    def replay(source, start=None, end=None, **_):
        return Passage(load(source).tree, start, end)

    names, found = {"sw": SimpleNamespace(load=load, loads=sw.loads, Replay=replay)}, []
    for cell in nbformat.read(file, 4).cells:
        for statement in re.findall(r"(?ms)^\w+ = sw\.loads?\((?:\n.*?^\)|[^\n]*)", cell.source):
            exec(statement, names)
        found += [eval(call, names) for call in re.findall(r"(?m)^sw\.Replay.*", cell.source)]
    return found


@pytest.mark.parametrize("file", sampled(NOTEBOOKS, 3), ids=lambda file: file.stem)
def test_every_legal_guess_is_judged_fairly(file):
    for passage in passages(file):
        for node, answers in passage.questions().items():
            position = node.position
            for move in position.moves:
                verdict, _ = judge_guess(node, answers, move)
                assert verdict.why
                assert not lacks_a_reason(verdict), (position, move, verdict)
                if verdict.status == "wrong":
                    experts = sw.strategies.expert(position)[:1]
                    assert move not in (sw.advise(position).move, *experts)
                if re.search("harm|changes nothing", verdict.why):
                    game = sw.Game(position.variant, passage.tree.deal, moves=node.moves())
                    before = sw.solve(game).verdict
                    game.play(move)
                    assert sw.solve(game).verdict == before, verdict


def test_a_passage_asks_something_unless_no_card_moves_or_the_game_is_as_good_as_won():
    every = [passage for file in NOTEBOOKS for passage in passages(file)]
    assert len(every) > 60
    for passage in every:
        rules = passage.tree.rules
        choices = [
            node
            for node in passage.line[1:]
            if node.move.card and "?" not in node.note.mark
            if not rules.can_finish(node.parent.position)
        ]
        asked = passage.questions()
        assert asked or not choices
        assert all(a[0].note.mark or not rules.can_finish(n.position) for n, a in asked.items())


@pytest.mark.parametrize(
    ("name", "move"), [("under-the-top-card", "Ts-Jd"), ("the-other-jack", "Jd-Qs")]
)
def test_a_move_that_the_comment_speaks_well_of_is_accepted_and_shown(name, move):
    (move,) = read_moves(move)
    asked = (each.questions().items() for each in passages(LESSONS / "games" / f"{name}.ipynb"))
    node, answers = next((n, a) for each in asked for n, a in each if n.child(move))
    verdict, shown = judge_guess(node, answers, move)
    assert (verdict.status, shown.move) == ("solved", move)
