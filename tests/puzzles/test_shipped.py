"""The records under lessons/."""

import re
from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.puzzles.checking import check_game
from solitaire_widget.puzzles.puzzle import Exercise
from solitaire_widget.puzzles.reading import LEVELS, read_puzzle
from solitaire_widget.puzzles.verdicts import BAD, SOUND, lacks_a_reason
from solitaire_widget.records import records_in
from solitaire_widget.records.comments import TIPS
from tests.puzzles.records import LESSONS
from tests.soak import sampled

ABOUT_A_MOVE = TIPS.keys() - {"use-undo", "some-deals-lose"}
PUZZLES = [
    file for theme in sorted(ABOUT_A_MOVE) for file in LESSONS.glob(f"puzzles/{theme}/*.sol")
]


def name_of(file):
    return file.relative_to(LESSONS).as_posix()


@pytest.mark.parametrize("file", sampled(records_in(LESSONS), 4), ids=name_of)
def test_every_record_passes_check(file):
    assert [str(finding) for finding in check_game(sw.load(file))] == []


def test_every_theme_level_and_goal_has_puzzles():
    games = [sw.load(file) for file in PUZZLES]
    themes = Counter(game.headers["Theme"] for game in games)
    assert len({(game.variant, game.position) for game in games}) == len(games) >= 60
    assert themes.keys() == ABOUT_A_MOVE
    assert [theme for theme in ABOUT_A_MOVE if themes[theme] < 3] == []
    assert sum(game.variant == "beehive" for game in games) >= 10
    kinds = Counter(game.headers[key].split()[0] for game in games for key in ("Level", "Goal"))
    assert min(kinds[kind] for kind in (*LEVELS, "marked", "reveal", "play", "win")) >= 3


@pytest.mark.parametrize("file", sorted(PUZZLES), ids=name_of)
def test_a_puzzle_explains_the_right_move_and_a_tempting_one(file):
    game = sw.load(file)
    puzzle = read_puzzle(game)
    assert isinstance(puzzle, Exercise)
    assert (puzzle.theme, game.position) == (file.parent.name, puzzle.start)
    assert all((puzzle.title, puzzle.level, game.headers["Prompt"], puzzle.written_hints[1:]))
    assert "Author" not in game.headers
    solution, start = puzzle.solution(), puzzle.goal.start
    told = [puzzle.judge(solution[: end + 1]).status for end in range(len(solution))]
    assert told == ["go on"] * (len(solution) - 1) + ["solved"]
    assert any("#" in comment for _, comment in puzzle.walkthrough())
    tempting = [n for n in start.descendants() if n.note.mark in (*BAD, SOUND) and n.note.comment]
    assert tempting
    for node in tempting:
        attempt = tuple(node.moves()[start.depth :])
        verdict = puzzle.judge(attempt)
        assert verdict.status in ("wrong", "again")
        assert verdict.why.startswith(node.note.comment.partition(" #")[0])
        puzzle.new_game().play([*attempt, *verdict.line])
        answer = next(move for move in solution if move.card)
        assert answer not in verdict.line


EXERCISES = [
    file
    for file in records_in(LESSONS / "puzzles")
    if not re.search("(?m)^Goal: (tap|choose)", file.read_text("utf-8"))
]


@pytest.mark.parametrize("file", sampled(EXERCISES, 4), ids=name_of)
def test_every_legal_first_move_is_judged_fairly(file):
    puzzle = read_puzzle(sw.load(file))
    start = puzzle.start
    advised = [sw.advise(start).move, *sw.strategies.expert(start)[:1]]
    for move in start.moves:
        verdict = puzzle.judge([move], search=True)
        assert verdict.status != "wrong" or move not in advised
        assert verdict.status == "go on" or (verdict.why and not lacks_a_reason(verdict))
        if re.search("harm|changes nothing", verdict.why):
            game = puzzle.new_game()
            before = sw.solve(game).verdict
            game.play(move)
            assert sw.solve(game).verdict == before


def test_the_examples_in_the_manual_pass_check():
    manual = (LESSONS.parent / "docs" / "puzzles.md").read_text(encoding="utf-8")
    games = [*map(sw.loads, re.findall(r"```text\n(.*?)```", manual, re.DOTALL))]
    verbs = [game.headers["Goal"].split()[0] for game in games]
    assert verbs == ["marked", "play", "plan", "reveal", "tap", "choose"]
    assert [str(finding) for game in games for finding in check_game(game)] == []
