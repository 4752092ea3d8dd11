"""A record at a limit is read and written; one past it is refused before a move is played."""

import pytest

import solitaire_widget as sw
from solitaire_widget.engine.tree import GameTree

HEAD = "Game: klondike-1\nDeal: 42\n"
LONGEST = HEAD + "d*24 r " * 4000


def nested(levels):
    """The King goes to and fro, and each alternative holds the next."""
    inner = "Ks-1 " + "(Ks-2 Ks-4 Ks-1 " * levels
    return "Game: klondike-1\n4: Ks\nStock: ...\n" + inner + ")" * levels


@pytest.mark.parametrize(
    ("record", "reason"),
    [
        (HEAD + " " * 5_000_000, "5 MB"),
        (HEAD + "{" + "é" * 2_500_000 + "}", "5 MB"),
        (LONGEST + "d", "100,000 moves"),
        (HEAD + "d*99 " * 1011, "100,000 moves"),
        (nested(201), "200 levels"),
        ("[" * 201, "200 levels"),
        ('{"a":' * 5000, "200 levels"),
        ("Ac " * 50_000, "100,000 characters"),
        ("Game: beehive\nDeal: " + "9" * 1_000_000, "too long"),
        ("Game: beehive\nHive: " + "x " * 100_000, "too long"),
    ],
    ids=range(10),
)
def test_past_a_limit(record, reason, monkeypatch):
    monkeypatch.setattr(GameTree, "after", lambda *_: pytest.fail("A move was played."))
    with pytest.raises(sw.RecordError, match=reason):
        sw.loads(record)


@pytest.mark.soak
def test_the_longest_game_comes_back_and_cannot_grow():
    game = sw.loads(LONGEST)
    assert len(game.history) == 100_000
    assert sw.dumps(game).split()[-8000:] == ["d*24", "r"] * 4000
    game.play("d")
    with pytest.raises(sw.RecordError, match="100,000 moves"):
        sw.dumps(game)


def test_the_deepest_game_comes_back_and_cannot_deepen():
    game = sw.loads(nested(200))
    tree = game.tree
    tree.go_to([*tree.root.descendants()][-1])
    assert sw.loads(sw.dumps(game)).history == game.history
    game.add_alternative("d")
    with pytest.raises(sw.RecordError, match="200 levels"):
        sw.dumps(game)


@pytest.mark.parametrize("comment", ["a" * 5_000_001, "\0" * 1_000_000], ids=["long", "escaped"])
def test_a_game_too_large_to_read_back_is_not_written(comment):
    game = sw.Game(deal=1)
    game.annotate(comment)
    with pytest.raises(sw.RecordError, match="5 MB"):
        sw.dumps(game)
