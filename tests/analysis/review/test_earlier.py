"""A review of a saved review keeps what the player wrote, and nothing of the first review."""

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.review.earlier import players_own, sealed
from solitaire_widget.engine.tree import NO_NOTE, Note
from solitaire_widget.records.comments import plain
from tests.analysis.review.games import BLUNDER
from tests.support import rows


@pytest.mark.parametrize("instead", ["", "Js-Qh"])
def test_a_saved_review_that_is_played_another_way_gets_a_fresh_one(instead):
    game = sw.Game("klondike-1", BLUNDER)
    game.annotate("Which Jack?")
    game.play("Jc-Qh")
    saved = sw.loads(sw.dumps(sw.review(game).game))
    for each in (game, saved):
        each.undo()
        each.play(instead)
    assert sw.dumps(sw.review(saved).game) == sw.dumps(sw.review(game).game)
    assert "Which Jack?" in sw.dumps(sw.review(saved).game)


def test_a_seal_does_not_show_and_outlasts_a_record():
    words = "Any new wording, with [7s] and ♦. #reveal"
    game = sw.Game("klondike-1", BLUNDER, moves="Jc-Qh")
    game.annotate(f"Mine.\n\n{sealed(words, '?')}", mark="?")
    saved = sw.loads(sw.dumps(game))
    assert "\\u" not in sw.dumps(game)
    assert plain(saved.comment) == plain(f"Mine.\n\n{words}")
    assert players_own(saved.tree.cursor.note) == Note("Mine.")


def test_what_a_player_adds_to_a_reviews_paragraph_stays():
    theirs = sealed("Played next: [d?] (dashed arrow). Better: [7s-8h]. #reveal", "?")
    assert players_own(Note(f"{theirs} I agree.", "!?")) == Note("I agree.", "!?")
    for changed in (theirs.replace("Better", "I doubt it. Better"), f"Hm. {theirs}", theirs[:-3]):
        assert players_own(Note(changed, "?")) == Note(changed, "?")


def test_a_mark_that_the_player_gave_too_stays():
    game = sw.Game("klondike-1", BLUNDER, moves="Jc-Qh")
    game.annotate(mark="?")
    assert players_own(sw.review(game).game.tree.cursor.note) == Note("", "?")


@pytest.mark.parametrize("file", ["reviews-0.1.0.tsv", "reviews-unsealed.tsv"])
def test_the_words_of_earlier_releases_are_known(file):
    for row in rows(file):
        assert players_own(Note(row["comment"], row["mark"])) == NO_NOTE
        among_mine = Note(f"Before.\n\n{row['comment']}\n\nAfter.", "??")
        assert players_own(among_mine) == Note("Before.\n\nAfter.", "??")


@pytest.mark.parametrize(
    "comment",
    [
        "This was a mistake.",
        "[7s-8h] was a mistake. Look at [7c]. #choose-card",
        "It was better to move [7c]. #choose-card",
        "It was better to draw. #table-first",
        "Bad luck at move 3, I think.",
        "You won in 80 moves last time.",
    ],
)
def test_a_players_words_that_are_like_a_reviews_stay(comment):
    assert players_own(Note(comment, "?")) == Note(comment, "?")
