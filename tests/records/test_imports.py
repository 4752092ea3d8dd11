"""Other programs' formats. Each sample is written here, from a game of our own."""

import json
from xml.etree import ElementTree

import pytest

import solitaire_widget as sw
from solitaire_widget.cli import main
from solitaire_widget.engine.cards import SUIT_NAMES
from tests.support import COLUMNS, FOUNDATIONS, AtTable, piles, positions, wander, won_game

DEAL = sw.Game(deal=42).deal
GREENFELT = (
    "8c 8h 8d Tc Td 7s 8s 7c Kd 4c 9s 5d Kh Qc Ks Jh 3h 7d Ac 2s Th Ah 2c Ad Ts 9c Jd 6c As 6d Jc "
    "5s 5h 5c 6h Js 9h 6s 4s 3d Qs Kc 2d 2h 4h 3c Qh 3s 4d 9d Qd 7h"
)
DIGITS = "".join(
    f"{card.rank:02}{'cdhs'.index(card.suit) + 1}"
    for card in [DEAL.cards[n * (n + 1) // 2 + row] for row in range(7) for n in range(row, 7)]
    + [*DEAL.cards[28:]]
)
BOARD = """\
  A        B  C  D  E

  F  G  H  I  J  K  L
+8D AD AS KD KS JS 5S
   +TD 7S 2H 4D TS 4C
      +9S 5H QH 8S 6C
         +JH JD JC 7H
            +AC 3C QS
               +5C 3S
                  +9C

 KH QD TC 9H 8H 9D 2C
 7D TH 2S 2D 7C 4S 6H
 3H 6D 5D 6S KC 4H 3D
 8C AH QC
"""
RANK_WORDS = ["ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
RANK_WORDS += ["jack", "queen", "king"]


def real(game, position):
    return {
        name: [card if card.seen else game.deal.cards[card.slot] for card in pile]
        for name, pile in piles(position).items()
    }


def as_solvitaire(game):
    def word(card, shown):
        return f"{card.rank}{card.suit.upper() if shown.seen else card.suit}"

    cards = real(game, game.position)
    words = {name: [*map(word, cards[name], game.position.pile(name))] for name in cards}
    lists = {"tableau piles": COLUMNS, "foundations": FOUNDATIONS}
    layout = {key: [words[name] for name in names] for key, names in lists.items()}
    return json.dumps(layout | {"stock": words["stock"], "waste": words["waste"]})


def as_klondike_solver(game):
    cards = real(game, game.position)
    homes = (f"{s.upper()}-{'0A23456789TJQK'[len(cards[f'f-{s}'])]}" for s in "hcds")
    waste, stock = (" ".join(map(str, cards[name][::-1])) for name in ("waste", "stock"))
    columns = (
        ":"
        + "".join(
            f" {c}" if s.seen else f" <{c}>"
            for c, s in zip(cards[n], game.position.pile(n), strict=True)
        )
        for n in COLUMNS
    )
    return "\n".join(
        [f"Foundations: {' '.join(homes)}", f"Talon: {waste} ==> {stock} <==", *columns]
    )


def as_kpatience(game, current=None, every=1):
    """A state for every so many moves. Its foundations are in another order than ours."""
    names = {"stock": "talon", "waste": "pile"} | {n: f"play{int(n) - 1}" for n in COLUMNS}
    names |= {name: f"target{3 - at}" for at, name in enumerate(FOUNDATIONS)}
    attributes = {
        "game-type": "klondike",
        "game-type-options": game.variant[-1],
        "deal-number": "7",
    }
    root, before = ElementTree.Element("kpat-game", attributes), set()
    for number, position in [*enumerate(positions(game))][::every]:
        now = {(n, at, c) for n, pile in real(game, position).items() for at, c in enumerate(pile)}
        state = ElementTree.SubElement(
            root, "state", {"current": "true"} if number == current else {}
        )
        for name, at, card in sorted(now - before, key=lambda each: each[:2]):
            move = ElementTree.SubElement(state, "move", pile=names[name], position=str(at))
            ElementTree.SubElement(
                move, "card", suit=SUIT_NAMES[card.suit], rank=RANK_WORDS[card.rank - 1]
            )
        before = now
    return '<?xml version="1.0" encoding="UTF-8"?>\n' + ElementTree.tostring(root, "unicode")


NEW_DEALS = {
    "digits": DIGITS,
    "digits in a list": f"#1 - a sample\n# for a test\n{DIGITS}\n",
    "wrapped digits": f"{DIGITS[:72]}\n{DIGITS[72:144]}\n{DIGITS[144:]}",
    "board": BOARD,
    "board without +": BOARD.replace("+", " "),
    "board in lower case": BOARD.lower().replace("\n", "\r\n"),
    "Klondike-Solver": as_klondike_solver(sw.Game(deal=42)),
    "Solvitaire with numbers": as_solvitaire(sw.Game(deal=42)),
    "KPatience": as_kpatience(sw.Game(deal=42)),
    "ms": "ms42",
}


@pytest.mark.parametrize("text", NEW_DEALS.values(), ids=NEW_DEALS)
def test_a_new_deal_loads_and_is_solved(text, tmp_path, capsys):
    assert sw.loads(text).deal == sw.loads(text, variant="vegas-1").deal == DEAL
    (file := tmp_path / "deal.txt").write_text(text, encoding="utf-8", newline="")
    assert main(["solve", str(file), "--states", "1"]) == 0
    assert [str(DEAL) in row for row in capsys.readouterr().out.splitlines()] == [False, True]


@pytest.mark.parametrize("write", [as_solvitaire, as_klondike_solver])
@pytest.mark.parametrize("moves", [9, 60, 110])
def test_a_game_in_progress_loads_as_a_set_up(write, moves):
    game = sw.Game(deal=won_game("klondike-1").deal, moves=won_game("klondike-1").history[:moves])
    loaded = sw.loads(write(game))
    assert real(loaded, loaded.position) == real(game, game.position)
    assert loaded.position.moves == game.position.moves
    assert not sw.solve(loaded).rests_on_filler


@pytest.mark.parametrize("variant", ["klondike-1", "klondike-3"])
def test_a_kpatience_save_brings_its_moves_and_stands_where_it_was_saved(variant):
    for game in (won_game(variant), wander(sw.Game(variant, 3), 80, 1)):
        loaded = sw.loads(as_kpatience(game, current=20))
        assert (loaded.variant, loaded.history) == (variant, game.history[:20])
        loaded.go_to(len(game.history))
        assert (loaded.history, loaded.headers) == (game.history, {"Title": "KPatience 7"})


def test_one_state_may_hold_several_moves():
    game = sw.Game(deal=42, moves="Ac-f 9c-Td 8d-9c d")
    assert sw.loads(as_kpatience(game, every=2)).position == game.position


@pytest.mark.parametrize(
    ("text", "variant"),
    [
        ("greenfelt 1492773577", "klondike-1"),
        ("Green Felt: 1492773577", "klondike-1"),
        ("https://greenfelt.net/klondike?game=1492773577", "klondike-1"),
        ("greenfelt.net/klondike3?game=1492773577", "klondike-3"),
    ],
)
def test_greenfelt(text, variant, capsys):
    assert str(sw.Game(deal=text).deal) == GREENFELT
    table = AtTable(sw.Game(deal=1))
    table.gesture("deal", variant="klondike-1", number=text)
    assert table.view["number"] == "Greenfelt 1492773577"
    for game in (sw.loads(text), table.table.game):
        assert (game.variant, str(game.deal)) == (variant, GREENFELT)
    assert main(["solve", text, "--states", "1"]) == 0
    assert f"{variant}\tunknown\t1\t\t{GREENFELT}" in capsys.readouterr().out


def test_ms_numbers_past_our_own_are_pysolfcs():
    """The cards are those that pysol-cards 0.24.0 deals."""
    assert str(sw.Game(deal="ms1000000").deal).startswith("8d 3c Qd Jc 7d 7s Th")
    assert (sw.Game(deal="ms42").deal.number, sw.Game(deal="ms32000").deal.number) == (42, None)


SAVE = as_kpatience(sw.Game(deal=42, moves="Ac-f 9c-Td"))


@pytest.mark.parametrize(
    ("text", "variant", "cause"),
    [
        (
            '<?xml version="1.0"?><!DOCTYPE a [<!ENTITY b "c">]><kpat-game>&b;</kpat-game>',
            None,
            "entities",
        ),
        ("<kpat-game>" + " " * 1_000_000 + "</kpat-game>", None, "at most 1,000,000"),
        (SAVE[:-9], None, "XML is broken"),
        ("<?xml version='1.0'?><other/>", None, "not a game that KPatience"),
        (SAVE.replace("klondike", "spider"), None, "this is 'spider'"),
        (SAVE.replace('"play1" position="2"', '"play2" position="3"'), None, "leads to state 2"),
        (SAVE.replace("king", "knave"), None, "which is no card"),
        (SAVE, "klondike-3", "of klondike-1"),
        (DIGITS[:-1], None, "this has 155"),
        (DIGITS[:-3] + "145", None, "'145' is no card"),
        (f"{DIGITS}\n{DIGITS[3:]}{DIGITS[:3]}", None, "second deal"),
        (BOARD.replace(" 4D", "+4D"), None, "game in progress"),
        (BOARD, "beehive", "Klondike layout"),
        ("greenfelt 0", None, "run from 1"),
        ("https://greenfelt.net/freecell?game=3", None, "Klondike game of Greenfelt"),
        ("greenfelt 3", "beehive", "for Klondike and Vegas"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_one_is_refused_with_the_cause(text, variant, cause):
    with pytest.raises(sw.RecordError, match=cause):
        sw.loads(text, variant=variant)
