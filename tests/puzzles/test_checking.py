import pytest

import solitaire_widget as sw
from solitaire_widget.puzzles.checking import check_game
from tests.puzzles.records import game, shipped

FIVES, ENDING = "deepest-column/01", "rush-foundations/02"
ASIDE = "(7h-8s!?)"
LOST = """Foundations: Jc 8d Jh Ts
Waste: 9d Ks Qd
1: Kd Qs
2: Kc Qh Js Td
3: Kh Qc Jd"""
LAST_KING = "Foundations: Kc Kd Kh Qs\n1: Ks"


def without_goal(record):
    del record.headers["Goal"]
    return record


FAULTS = {
    "cites #revel, which is no tip. Is it #reveal?": lambda: game("reveal 2 in 2", "{#revel}"),
    "shows [2h], which has not been seen": lambda: game("reveal 1 in 1", "{[2h]} 7s-8h {[2h]}"),
    "Hint: shows [2h]": lambda: game("reveal 1 in 1", headers="Hint: Find [2h]."),
    "The right choice shows [2h]": lambda: game(
        "choose 1", headers="Prompt: ?\nChoice 1: 2h\nChoice 2: 3h"
    ),
    "Promt: is no header of a puzzle, and does nothing. Is it Prompt:?": lambda: game(
        "reveal 1 in 1", headers="Promt: Dig."
    ),
    "Is it Goal:?": lambda: sw.loads("Game: beehive\nGaol: win\nDeal: 1"),
    "Prompt: puts [Ks] in the stock, where it is not": lambda: shipped(
        "choose-king/04", Prompt="[Ks] and [Kd] are both in the stock."
    ),
    "A goal is like": lambda: game("lose"),
    "prompt shows the answer": lambda: shipped(FIVES, Prompt="Play [5s-6h]."),
    "(7h-8s?): This is about as good": lambda: without_goal(shipped(FIVES, "7h-8s?")),
    "(Jc-f!): On the cards seen, Td-Jc is": lambda: without_goal(shipped(ENDING, "Jc-f!")),
    "(5c-6h!): On the cards seen, 5s-6h is": lambda: shipped(FIVES, f"5s-6h! (5c-6h!) {ASIDE}"),
    "(5c-6h!?): On the cards seen, 5s-6h is": lambda: shipped(FIVES, f"5s-6h! (5c-6h!?) {ASIDE}"),
    "(7h-8s): On the cards seen, this is not clearly worse": lambda: shipped(FIVES, "5s-6h!"),
    "(7h-8s?): On the cards seen, this is not": lambda: shipped(FIVES, "5s-6h! (7h-8s?)"),
    "(d*3 r d*3 Qs-Qh): On the cards": lambda: shipped("last-match-first/03", "d*2 6s-6d!"),
    "(3h-f): The expert plays this": lambda: shipped("even-foundations/02", "2c-3h 3h-4c"),
    "(5s-6h?): The expert plays this": lambda: without_goal(shipped(FIVES, "5s-6h?")),
    "(Tc-Jd): This is refused with no reason": lambda: shipped("choose-king/03", "d*4 r d*3 Kh-1!"),
    "(9h-Tc): This is called harmless, but it loses": lambda: shipped(
        "ignore-big-columns/03", "Jc-Qh! (9h-Tc!? {That does no harm.})"
    ),
    "No reason is given for 2. Add one, as If 2:": lambda: game(
        "choose 1", headers="Prompt: ?\nChoice 1: Yes\nChoice 2: No"
    ),
    "No reason is given for 8d and 7s": lambda: game(
        "tap 7c", headers="Prompt: ?\nIf 8h: No.\nIf foundations: No."
    ),
    "No move is wrong here": lambda: game("marked", "Ks-f!", piles=LAST_KING),
    "met only with cards that have not been seen": lambda: game("reveal 2 in 2"),
    "met by no line of play": lambda: game("play 8h"),
    "counts on a card that has not been seen": lambda: game(
        "reveal 2 in 2",
        "7s-8h 2h-f",
        piles="Foundations: Ah\n1: x | As\n2: 8h\n7: x 2h | 7s\nStock: ...",
    ),
    "(7s-8d?): The goal can still be met": lambda: game("reveal 1 in 1", "7s-8d?"),
    "(d!): The goal can no longer be met": lambda: game("reveal 1 in 1", "d!"),
    "No move along the solution is wrong": lambda: game("win", piles=LAST_KING),
    "cannot be won from the start": lambda: game("win", piles=LOST, variant="klondike-3"),
    "(Td-Jc?): This ends an attempt": lambda: shipped(ENDING, "Td-Jc?"),
    "The win depends on unseen cards": lambda: shipped("ignore-big-columns/03", "", Goal="win"),
}


@pytest.mark.parametrize("finding", FAULTS)
def test_each_kind_of_fault_is_found(finding):
    found = [str(each) for each in check_game(FAULTS[finding]())]
    assert any(finding in each for each in found), found


def test_a_card_may_be_shown_once_it_has_turned():
    assert check_game(game("reveal 1 in 1", "7s-8h! {[2h] #reveal, and #1 is plain.}")) == []


def test_an_exercise_on_a_rule_may_be_a_sure_win():
    assert check_game(game("win", piles=LAST_KING, headers="Theme: rule-7")) == []


def test_findings_repeat():
    assert check_game(shipped(FIVES, "5c-6h!")) == check_game(shipped(FIVES, "5c-6h!")) != []
