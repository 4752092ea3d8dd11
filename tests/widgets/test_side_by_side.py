import pytest

import solitaire_widget as sw
from solitaire_widget.views.picture import picture_html

RECORD = """
Game: klondike-1
Deal: 42

Ac-f {Which Nine?} 9c-Td! (9s-Td?! 8d-9s {Shallow <b>digging</b>.}) 8d-9c d {Deep digging.}
"""


def test_each_replay_starts_at_the_fork_and_follows_one_line(tmp_path):
    (path := tmp_path / "nines.sol").write_text(RECORD)
    one, other = sw.SideBySide(path).children
    assert [each._film["title"] for each in (one, other)] == [
        "One way: 9♣→10♦",
        "The other way: 9♠→10♦",
    ]
    assert (one.step, one.last_step, other.step, other.last_step) == (1, 4, 1, 3)
    assert [str(move) for move in other.game.history] == ["Ac-f", "9s-Td", "8d-9s"]
    for replay, mark in ((one, "!"), (other, "?!")):
        replay.game.go_to(1)
        assert replay.game.comment == "Which Nine?"
        replay.game.go_to(2)
        assert replay.game.mark == mark
        assert not replay.game.alternatives


def test_the_picture_shows_both_outcomes_and_the_game_is_left_alone():
    game = sw.loads(RECORD)
    before = sw.dumps(game)
    bundle = sw.SideBySide(game)._repr_mimebundle_()
    html = bundle["text/html"]
    for moves in ("Ac-f 9c-Td 8d-9c d", "Ac-f 9s-Td 8d-9s"):
        assert picture_html(sw.Game(deal=42, moves=moves).position) in html
    assert html.index("One way: 9♣") < html.index("Deep") < html.index("The other way: 9♠")
    assert (html.count('class="sw-still"'), html.count("Run All")) == (2, 1)
    assert "Shallow &lt;b&gt;digging" in html
    assert "application/vnd.jupyter.widget-view+json" in bundle
    assert sw.dumps(game) == before


def test_a_game_with_one_line_is_refused():
    with pytest.raises(ValueError, match="only one line of play"):
        sw.SideBySide(sw.Game(deal=42, moves="Ac-f"))
