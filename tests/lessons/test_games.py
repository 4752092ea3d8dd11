"""The annotated games: what their comments claim, and that each notebook follows its record."""

import nbformat
import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.chances import weigh_moves
from solitaire_widget.records.comments import comment_parts
from solitaire_widget.scheduler import complete
from tests.refresh_lessons import LESSONS, write_game

FOLDER = LESSONS / "games"
GAMES = {
    "dig-deep": ("klondike-1", "won"),
    "one-card-too-many": ("klondike-1", "stuck"),
    "under-the-top-card": ("klondike-3", "won"),
    "the-other-jack": ("klondike-3", "stuck"),
    "the-patient-bee": ("beehive", "won"),
    "five-matches-spent": ("beehive", "stuck"),
    "three-passes": ("vegas-3", "stuck"),
}


def load(name):
    return sw.load(FOLDER / f"{name}.sol")


def at(name, moment, then=""):
    game = load(name)
    game.go_to(moment)
    return sw.Game(game.variant, game.deal, moves=f"{' '.join(map(str, game.history))} {then}")


def played_out(game, strategy):
    while game.outcome == "playing" and (moves := strategy(game.position)):
        game.play(moves)
    return game


@pytest.mark.parametrize("name", GAMES)
def test_each_game_ends_as_told(name):
    game = load(name)
    assert (game.variant, game.outcome) == GAMES[name]


@pytest.mark.parametrize("name", GAMES)
def test_comments_point_only_at_seen_cards_and_legal_moves(name):
    root = load(name).tree.root
    for node in [root, *root.descendants()]:
        seen = {card for pile in node.position.piles for card in pile if card.seen}
        for part in comment_parts(node.note.comment):
            assert not {"#", "["} & set(part.text)
            if part.move:
                assert str(part.move.card) in map(str, seen), node.note.comment
                assert not part.move.to or part.move in node.position.moves, node.note.comment


@pytest.mark.parametrize(
    ("name", "moment", "verdict"),
    [
        ("one-card-too-many", "the-last-chance", "mistake"),
        ("the-other-jack", "two-red-Jacks", "bad luck"),
        ("five-matches-spent", "the-choice", "mistake"),
    ],
)
def test_a_lost_game_was_lost_where_and_how_its_comments_say(name, moment, verdict):
    report = sw.review(load(name))
    assert (report.verdict, report.turning_point) == (verdict, len(at(name, moment).history) + 1)


@pytest.mark.parametrize(
    ("name", "moment", "line"),
    [
        ("dig-deep", "the-last-hidden-card", ""),
        ("one-card-too-many", "the-red-Three", "3h-4s 2s-3h"),
        ("one-card-too-many", "the-last-chance", "5c-6d 4h-5c 3h-4s 2s-3h"),
        ("the-other-jack", "two-red-Jacks", "Jd-Qs"),
        ("five-matches-spent", "the-choice", "d"),
    ],
)
def test_the_hints_win_where_a_comment_promises_a_win(name, moment, line):
    assert played_out(at(name, moment, line), sw.strategies.guide).outcome == "won"


@pytest.mark.parametrize(
    ("name", "moment", "better", "worse"),
    [
        ("under-the-top-card", "two-black-Tens", "Ts-Jd", "Tc-Jd"),
        ("the-other-jack", "two-red-Jacks", "Jh-Qs", "Jd-Qs"),
        ("the-patient-bee", "the-first-match", "d", "3s-3h"),
    ],
)
def test_the_better_bet_scores_higher_without_peeking(name, moment, better, worse):
    position = at(name, moment).position
    moves = {str(move): move for move in position.moves}
    worth = complete(weigh_moves(position, [moves[better], moves[worse]], effort=4))
    assert worth[moves[better]].chance > worth[moves[worse]].chance


@pytest.mark.parametrize("name", ["the-patient-bee", "five-matches-spent"])
def test_taking_every_match_loses_both_beehive_deals(name):
    assert played_out(at(name, 0), sw.strategies.take_every_match).outcome == "stuck"


@pytest.mark.parametrize("name", GAMES)
def test_each_notebook_is_in_step_with_its_record(name, tmp_path):
    write_game(FOLDER / f"{name}.sol", tmp_path / "fresh.ipynb")
    saved = nbformat.read(FOLDER / f"{name}.ipynb", as_version=4)
    in_step = saved == nbformat.read(tmp_path / "fresh.ipynb", as_version=4)
    assert in_step, "Run python -m tests.refresh_lessons"
    assert 6 <= sum(cell.source.startswith("sw.Replay") for cell in saved.cells) <= 9
