"""At a table: records that are opened in the middle of something else."""

from base64 import b64encode

import pytest

import solitaire_widget as sw
from tests.controllers.maker import Maker
from tests.records.test_imports import as_kpatience
from tests.support import (
    won_game,
)
from tests.widgets.waiting import until


def test_a_save_from_kpatience_goes_onto_the_table_for_review_and_gives_up_no_game():
    table, real = Maker(variant="klondike-1"), won_game("klondike-1")
    table.do("move")
    table.do("open", base64=b64encode(as_kpatience(real).encode()).decode())
    assert (table.view["outcome"], table.shown.get("_replay", 0)) == ("won", 0)
    table.do("review")
    until(lambda: table.said.startswith("You won"))
    assert sw.statistics().rates == ()


@pytest.mark.parametrize("busy_with", ["follow", "edit"])
def test_an_opened_record_is_offered_whatever_the_table_was_asking(busy_with):
    table = Maker(variant="klondike-1")
    table.do(busy_with)
    table.do("open", base64=b64encode(b"Game: vegas-1\nDeal: 42\nAc-f {A start.}").decode())
    table.do("close-replay")
    table.do(table.shown["_advice"]["offer"]["action"])
    assert (table.view["score"], table.pack) == ("−47", {})
