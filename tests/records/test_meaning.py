"""Headers under other names: read as they were meant, or refused, and never lost."""

import pytest

import solitaire_widget as sw
from tests.records.samples import LINE, PYSOL
from tests.records.trees import contents

DEAL = "Game: klondike-1\nDeal: 42\n"
KLONDIKE = "Game: klondike-1\nTitle: t\n{}\n1: 7c\nStock: ...\n"
BEEHIVE = "Game: beehive\n{}\n1: Ac\n2: 2c\n3: 3c\n4: 4c\n5: 5c\n6: 6c\nStock: ...\n"


@pytest.mark.parametrize(
    ("record", "typed", "clean"),
    [
        *(
            (KLONDIKE, f"{name}: x | 8h", "2: x | 8h")
            for name in ("Column 2", "col. 2", "Tableau pile 2", "Second column", "Column two")
        ),
        (KLONDIKE, "Waste pile: 8h", "Waste: 8h"),
        (KLONDIKE, "Home: 3h", "Foundations: 3h"),
        (BEEHIVE, "Beehive: x*9 8h", "Hive: x*9 8h"),
        (BEEHIVE, "Working pile: 8h", "Waste: 8h"),
        (BEEHIVE, "Finished sets: K Q", "Sets: K Q"),
        ("Game: klondike-1\n1: 7c\n{}", "Pack: ...", "Stock: ..."),
        (DEAL + "{}", "Moves played: Ac-f d d", "Ac-f d d"),
        (DEAL + "{}", "Move list: 1. Ac-f! {Up}\nd d", "Ac-f! {Up} d d"),
        ("{}", "Played: d*2\n" + DEAL, DEAL + "d d"),
        ("Deal: 7\n{}", "Variant: Beehive", "Game: beehive"),
        ("Deal: 7\n{}", "Game: Klondike\nDraw: 3", "Game: klondike-3\nDraw: 3"),
        ("Game: beehive\n{}", "Deal no.: 7", "Deal: 7"),
        ("{}", f"Variant: beehive\n{LINE}", f"Game: beehive\nDeal: {LINE}"),
    ],
)
def test_a_natural_name_is_read(record, typed, clean):
    assert contents(sw.loads(record.format(typed))) == contents(sw.loads(record.format(clean)))


@pytest.mark.parametrize(
    ("record", "line", "reason"),
    [
        (KLONDIKE.format("Wast: 8h"), 3, "Did you mean 'Waste:'"),
        (KLONDIKE.format("Foundatoins: 3h 2z"), 3, "Did you mean 'Foundations:'"),
        (KLONDIKE.format("Spalte 2: 8h"), 3, "no pile's name"),
        (KLONDIKE.format("Column B: x | 8h"), 3, "no pile's name"),
        (KLONDIKE.format("Column 2: eight of hearts"), 3, "'eight' is not a card"),
        (KLONDIKE.format("Column 2 = 8h"), 3, "Write a pile as '2: 8h'"),
        (KLONDIKE.format("Column #2: 8h"), 3, "Write a pile as '2: 8h'"),
        (KLONDIKE.format("Column 1: 8h"), 3, "gives '1:' again, after line 4"),
        (KLONDIKE.format("Beehive: 8h"), 3, "no such pile"),
        (DEAL + "Column 2: 8h", 3, "not both"),
        (DEAL + "Mvoes: Ac-f d", 3, "write 'Moves:'"),
        (DEAL + "Moves played: Ac-f 9z-Td", 3, "is not a move"),
        (DEAL + "Moves played: d\n\nd", 3, "Put them all in one place"),
        (DEAL + "Curser: 1\nd d", 3, "Did you mean 'Cursor:'"),
        (DEAL + "Draw: 3", 3, "klondike-1 draws 1, not 3"),
        (DEAL + "Variant: beehive", 3, "gives 'Game:' again"),
        (DEAL + "Deal number: 7", 3, "gives 'Deal:' again"),
        (PYSOL.replace("8D\n", "8D <2C>\n"), 2, "face-down cards first"),
    ],
)
def test_a_header_that_may_be_meant_as_another_is_refused(record, line, reason):
    with pytest.raises(sw.RecordError, match=reason) as caught:
        sw.loads(record)
    assert caught.value.line == line


@pytest.mark.parametrize(
    "header",
    ["Class: 7D", "Choice 1: 8h", "Key card: 7c", "Deck: Bicycle", "Moves played: 12", "Draw: no"],
)
def test_a_header_of_ones_own_stays_one(header):
    key, value = header.split(": ")
    assert sw.loads(KLONDIKE.format(header)).headers == {"Title": "t", key: value}


@pytest.mark.parametrize("deal", [42, "1: 7c; Stock: ...", str(sw.loads(KLONDIKE.format("")).deal)])
def test_a_saved_record_keeps_its_headers_whatever_they_say(deal):
    game = sw.Game("klondike-1", deal)
    own = {"Column 2": "8h", "Moves played": "d d", "Variant": "beehive", "Draw": "3", "Wast": "8h"}
    game.headers.update(own)
    assert contents(sw.loads(sw.dumps(game))) == contents(game)
