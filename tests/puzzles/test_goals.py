import subprocess
import sys

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.moves import write_moves
from solitaire_widget.puzzles.reading import read_puzzle
from tests.puzzles.records import LESSONS, game, puzzle, shipped

CHOICE = "7s-8h! {Deep.} (7c-8h? {Empty.} d 7c-8d 7s-8h) 2h-f"


def statuses(exercise, *attempts):
    return [exercise.judge(moves).status for moves in attempts]


def test_a_marked_move_gets_its_comment_and_its_consequence():
    exercise = puzzle("marked", CHOICE)
    told = [exercise.judge(move) for move in ("7s-8h", "7c-8h")]
    assert [(each.status, each.why, write_moves(each.line)) for each in told] == [
        ("solved", "Deep.", "2h-f"),
        ("wrong", "Empty.", "d 7c-8d"),  # and not the answer, which the record plays next
    ]


def test_twin_hosts_and_empty_columns_are_one_move_but_twin_cards_are_not():
    assert statuses(puzzle("marked", CHOICE), "7s-8d", "7c-8d") == ["solved", "wrong"]
    king = puzzle("marked", "Ks-2!", piles="1: x | Ks\nStock: ...")
    assert statuses(king, "Ks-2", "Ks-6") == ["solved", "solved"]


def test_garden_piles_join_either_way_round():
    join = read_puzzle(shipped("garden-first/01", "Qc-Qd!", Goal="marked"))
    assert statuses(join, "Qc-Qd", "Qd-Qc") == ["solved", "solved"]


def test_a_marked_line_runs_to_its_last_good_move():
    exercise = puzzle("marked", "7s-8h 2h-f! d")
    assert statuses(exercise, "7s-8h", "7s-8d 2h-f", "7s-8h 7c-8d") == ["go on", "solved", "wrong"]
    assert write_moves(exercise.solution("7s-8d")) == "2h-f"


def test_turning_the_stock_is_free_unless_it_is_marked_or_loses_a_card():
    king = read_puzzle(shipped("choose-king/01", "Kd-1!"))
    assert statuses(king, "d", "d*3 r d") == ["go on", "go on"]
    assert statuses(read_puzzle(shipped("early-draw/01", "Ks-1! (d?)")), "d") == ["wrong"]
    assert statuses(read_puzzle(shipped("aces-twos/03", "Ad-f!")), "d") == ["wrong"]


def test_a_draw_that_the_coach_objects_to_is_not_free_and_is_a_miss_where_it_is_the_theme():
    taught, other = (read_puzzle(shipped(name)) for name in ("early-draw/01", "choose-card/01"))
    assert statuses(taught, "d", "d d Ks-1") == ["wrong", "wrong"]
    assert statuses(other, "d") == ["again"]
    assert "while another move would" in other.judge("d").why
    assert statuses(read_puzzle(shipped("empty-without-king/03")), "3c-4h") == ["wrong"]


@pytest.mark.parametrize(
    ("name", "move", "reason"),
    [
        ("aces-twos/06", "8d-9c", "The coach would play that too"),
        ("even-foundations/04", "Ts-f", "The coach would play that too"),
        ("aces-twos/01", "d", "A look through the stock is no miss"),
        ("aces-twos/03", "2h-3c", "the 2♥ can move straight back"),
    ],
)
def test_a_move_that_is_no_miss_gets_a_true_reason_and_no_mistakes_name(name, move, reason):
    status, why, _ = read_puzzle(shipped(name)).judge(move)
    assert (status, reason in why, "#" in why, "harm" in why) == ("again", True, False, False)


def test_a_move_marked_as_sound_with_no_comment_gets_the_coachs_reason():
    puzzle = read_puzzle(shipped("ignore-big-columns/03", "Jc-Qh! (9h-Tc!?)"))
    status, why, _ = puzzle.judge("9h-Tc")
    assert (status, "#" in why) == ("again", False)
    assert "puts the 5♣, the 3♠ and the 10♠ out of reach" in why


def test_a_waste_move_is_not_called_a_draw():
    why = read_puzzle(shipped("rule-4/01")).judge("6h-7c").why
    assert why.startswith("Moving the 6♥ onto the 7♣ turns no card")


def test_a_sound_or_reversible_move_is_no_failure():
    assert statuses(puzzle("marked", "7s-8h! (7c-8h!?)"), "7c-8h") == ["again"]
    piles = "1: 8h 7c\n2: 8d\n3: x | Ah\nStock: ..."
    assert statuses(puzzle("marked", "Ah-f!", piles=piles), "7c-8d") == ["again"]


def test_the_coach_speaks_where_the_author_did_not_and_keeps_the_answer_back():
    exercise = puzzle("marked", "7s-8h!")
    assert "#" in exercise.judge("7s-8h").why
    assert "#empty-without-king" in exercise.judge("7c-8h").why
    assert "7♠" not in exercise.judge("7c-8h").why
    assert exercise.hints() == (
        "Look at column 7. What can you do there?",
        "Move the 7♠ onto the 8♥.",
    )


def test_reveal_takes_any_line_and_fails_once_none_is_left():
    exercise = puzzle("reveal 2 in 3")
    attempts = "d", "d 7s-8d 2h-f", "7s-8h 2h-f", "7c-8d d", "d 7c-8d"
    assert statuses(exercise, *attempts) == ["go on", "solved", "solved", "again", "wrong"]


def test_play_wants_each_card_or_move_named():
    assert statuses(puzzle("play 7c"), "7c-8d", "7s-8d") == ["solved", "again"]
    assert statuses(puzzle("play 7c-8h"), "7c-8h", "7c-8d") == ["solved", "wrong"]
    assert statuses(puzzle("play 7c 7s in 2"), "7s-8h", "7s-8h 7c-8d") == ["go on", "solved"]


def test_a_win_is_failed_when_it_is_provably_lost():
    exercise = read_puzzle(shipped("rush-foundations/02", ""))
    assert [exercise.judge(m, search=True).status for m in ("Jc-f", "Td-Jc")] == ["wrong", "go on"]
    assert statuses(exercise, exercise.solution()) == ["solved"]
    deeper = read_puzzle(shipped("even-foundations/04", ""))
    assert [deeper.judge("Ts-f", search=s).status for s in (False, True)] == ["go on", "again"]


def test_an_illegal_attempt_is_refused_as_a_move():
    with pytest.raises(sw.MoveError, match="needs"):
        puzzle("marked", CHOICE).judge("7s-7c")


def test_a_tap_names_piles_or_cards():
    headers = "Prompt: Where?\nIf tableau: Columns.\nIf 7c: Bare.\nIf 7s: Yes."
    question = puzzle("tap 7s waste", headers=headers)
    taps = [("7", "7s"), ("waste",), ("1", "7c"), ("2", "8h"), ("stock",)]
    assert [question.answer(*tap)[:2] for tap in taps] == [
        ("solved", "Yes."),
        ("solved", "Yes."),
        ("wrong", "Bare."),
        ("wrong", "Columns."),
        ("wrong", "That is the stock."),
    ]


def test_a_choice_is_among_cards_or_texts():
    headers = "Prompt: Which?\nChoice 1: 7♣\nchoice2: Neither\nChoice 3: 7s\nIf 7c: Bare."
    question = puzzle("choose 7S", headers=headers)
    assert question.choices == ("[7c]", "Neither", "[7s]")
    assert [question.answer(n).status for n in (1, 2, 3)] == ["wrong", "wrong", "solved"]
    assert question.answer(1).why == "Bare."
    with pytest.raises(ValueError, match="1, 2 or 3"):
        question.answer(4)


def test_the_start_stays_put_wherever_the_game_was_saved():
    record = game("marked", "d d @start 7s-8h! 2h-f")
    start = read_puzzle(record).start
    for moment in (0, 3, 4):
        record.go_to(moment)
        again = read_puzzle(sw.loads(sw.dumps(record)))
        assert again.start == start == again.new_game().position
    assert len(start.pile("waste")) == 2
    assert not again.new_game().redo()


@pytest.mark.parametrize("goal", ["Reveal 2 in 3", "reveal 2 cards in 3 moves.", "REVEAL  2 IN 3"])
def test_a_goal_reads_as_people_type_it(goal):
    exercise = puzzle(goal, headers="THEME: #Deepest column\nlevel: Easy\nHint 1: a\nHint2: b")
    assert exercise.task == "Turn 2 face-down cards in 3 moves."
    assert (exercise.theme, exercise.level) == ("deepest-column", "easy")
    assert exercise.hints() == ("a", "b")


@pytest.mark.parametrize(
    ("goal", "headers", "cause"),
    [
        ("", "", "A goal is like win"),
        ("reveal two", "", "A goal is like win"),
        ("win quickly", "", "A goal is like win"),
        ("marked", "", "No move after the start is marked"),
        ("reveal 0 in 2", "", "at least 1 card"),
        ("reveal 9 in 20", "", "the 8 face down"),
        ("reveal 3 in 2", "", "from 3 to 50 moves"),
        ("reveal 1 in 51", "", "from 1 to 50 moves"),
        ("play d", "", "Name cards"),
        ("play 7x", "", "'7x' is not a move"),
        ("tap waste", "", "needs a Prompt"),
        ("tap hive", "Prompt: ?", "Name a card that shows, or stock"),
        ("tap 2h", "Prompt: ?", "Name a card that shows"),
        ("tap waste", "Prompt: ?\nIf wast: x", "If wast"),
        ("choose 1", "Prompt: ?\nChoice 1: a", "at least two"),
        ("choose 3", "Prompt: ?\nChoice 1: a\nChoice 2: b", "from 1 to 2"),
        ("win", "Theme: " + "long " * 20, "at most 60 characters"),
        ("win", "Level: 3", "easy, medium or hard"),
        ("win", "Hint: a\nHint 3: b", "should be 2"),
    ],
)
def test_a_bad_puzzle_names_its_fault(goal, headers, cause):
    with pytest.raises(sw.RecordError, match=cause):
        puzzle(goal, headers=headers)


def test_an_ordinary_game_is_no_puzzle():
    with pytest.raises(sw.RecordError, match="no Goal: header"):
        read_puzzle(sw.Game(deal=1))


def test_shipped_puzzles_are_judged_without_numba():
    script = """
import pathlib, sys, solitaire_widget as sw
from solitaire_widget.puzzles.reading import read_puzzle
for file in pathlib.Path(sys.argv[1]).glob("[ekg]*/*.sol"):
    puzzle = read_puzzle(sw.load(file))
    assert puzzle.judge(puzzle.solution()).status == "solved"
    [puzzle.judge(move) for move in puzzle.start.moves], puzzle.hints(), puzzle.walkthrough()
sys.exit(puzzle and "numba" in sys.modules)
"""
    subprocess.run([sys.executable, "-c", script, LESSONS / "puzzles"], check=True)
