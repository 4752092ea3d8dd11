"""Reads what the table shows as a player would: the words, the lit piles and the arrows.

The words are parsed and set against the scene, with no help from the claims that they carry.
"""

import re
from collections import Counter

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.coach import decide, mistake_in
from solitaire_widget.analysis.costs import drawback
from solitaire_widget.controllers.coach import Coach, dead_end
from solitaire_widget.engine.cards import read_card, symbol
from solitaire_widget.engine.position import blind, distinct_moves
from solitaire_widget.records.comments import TIPS
from solitaire_widget.scheduler import Jobs
from solitaire_widget.views.scene import scene
from tests.soak import sized
from tests.support import ALL_VARIANTS, VEGAS

from . import checks
from .test_whole_games import careless_game

CARD = r"(?:10|[2-9AJQK])[♣♦♥♠]"
CARDS = rf"((?:the {CARD}(?:, | and )?)+)"
PILE = r"the (?:stock|waste|pack|working pile|beehive|\w+s foundation)|column \d|garden pile \d"
FOREIGN = {"beehive": r"(?i)\b(draw|stock|waste|column)", "klondike": r"(?i)\b(deal|pack|garden)"}
FOREIGN["vegas"] = FOREIGN["klondike"]


def cards_in(text):
    return [read_card(name) for name in re.findall(CARD, text)]


def pile_labelled(position, label):
    (place,) = (place for place in position.rules.board.places if place.label == label)
    return position.pile(place.name)


def lie_in(position, cards, where, label):
    pile = pile_labelled(position, label)
    is_waste = label == "the waste"
    showing = pile[-1:] if where != "in" else pile[:-1] if is_waste else pile
    return set(cards_in(cards)) <= set(showing)


def lies_on(position, card, count):
    return checks.hidden_under(position)[read_card(card)] == int(count)


def is_lost(position, subject, cards):
    (card,) = cards_in(subject)
    after = blind(position, next(move for move in position.moves if move.card is card))
    lost = checks.reachable(position) - checks.reachable(after)
    return set(cards_in(cards)) <= lost & {*checks.stock(after)}


READINGS = {
    rf"{CARDS} (in|on top of|from) ({PILE})": lie_in,
    rf"(?:Move|Send) the ({CARD})[^:]* first: it lies on (\d) face-down cards?": lies_on,
    rf"Moving the ({CARD}) would also turn one, but its column hides only (\d)": lies_on,
    rf"ing the ({CARD}).* digs into a pile of (\d) face-down cards?": lies_on,
    rf"the ({CARD}) can move off a pile of (\d)": lies_on,
    rf"the ({CARD}), which covers a face-down card": lambda position, card: (
        read_card(card) in checks.waiting(position)
    ),
    rf"ing (the {CARD}).* regroups the threes, and puts {CARDS} out of reach": is_lost,
    rf"ing past the ({CARD})": lambda position, card: read_card(card) is checks.top(position),
    rf"the ({CARD}) is coming": lambda position, card: (
        read_card(card) in checks.reachable(position) - {checks.top(position)}
    ),
    r"make (\d+) more moves": lambda position, count: (
        checks.played(position, *(line := decide(position).line)) and len(line) == int(count) + 2
    ),
    r"each card on the foundations scores 5": lambda position: position.rules.aims_at_cards,
    "This will be your last pass": lambda position: position.redeals == 1,
    "no (?:later )?pass (?:will|is left to) bring it back": lambda position: position.redeals == 0,
    "the next pass buries it": lambda position: (
        position.redeals != 0 and not checks.comes_back(position, checks.top(position))
    ),
    "it is the last card of the stock": lambda position: len(checks.stock(position)) == 1,
    r"(?:plays )?from the waste\.": None,
    r"from the (?:stock|pack)|an empty column|the (?:waste|working pile) over": None,
    r"the stock has cards|the whole stock|rest of the pack|shortens the beehive": None,
}


def read(position, text, tally):
    """Check each place and count. One that no reading covers fails too."""
    assert not re.search(FOREIGN[position.variant.partition("-")[0]], text), text
    seen = {card for pile in position.piles for card in pile}
    assert set(cards_in(text)) <= seen, text
    unread = text
    for pattern, is_true in READINGS.items():
        for match in re.finditer(pattern, text):
            assert not is_true or is_true(position, *match.groups()), (position, text, pattern)
            unread = unread.replace(match[0], "")
            tally[pattern] += 1
    assert not re.search(rf"\d|{PILE}", re.sub(CARD, "", unread)), (position, text, unread)


def check_hint(tree, steps, tally):
    position, (look, move, why) = tree.cursor.position, steps
    places, piles = position.rules.board.places, scene(position, tree.slots)
    (lit,) = (place for place in places if (place.name,) == look.piles)
    assert re.findall(PILE, look.text) == [lit.label]
    assert lit.name == "stock" or cards_in(why.text)[0] in position.pile(lit.name)
    assert move.arrows == why.arrows
    ((source, start, target, end, *_),) = move.arrows
    named = [*map(str, cards_in(move.text))]
    if named:
        assert piles[source]["cards"][start]["face"] == named[0]
        assert symbol(read_card(named[0])) in why.text
    if named[1:]:
        assert piles[target]["cards"][end]["face"] == named[1]
    elif "foundation" in move.text:
        assert places[target].name == f"f-{named[0][1]}"
    else:
        assert re.findall(PILE, move.text) == [places[target if named else source].label]
    reason = why.text.removesuffix(f" {TIPS[sw.advise(position).tip].title}.")
    read(position, reason, tally)


def check_other_moves(position, tally):
    """What coach mode, a review and a puzzle would say of each move but the hint."""
    hint = sw.advise(position).move
    for move in distinct_moves(position):
        slip = mistake_in(position, move)
        found = None if move == hint else drawback(position, move, (hint,))
        for said in filter(None, (slip, found)):
            read(position, said.reason, tally)
            read(position, said.fault, tally)
        if found and found.spoiled:
            assert all(hint not in at.moves for at in checks.turnings(blind(position, move)))


class Listener:
    def hear(self):
        pass


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("games", 3, 500)
def test_what_a_hint_shows_is_true_of_the_cards(variant, games):
    tally = Counter()
    for number in range(1, games + 1):
        game = careless_game(variant, number) if number % 3 == 0 else sw.Game(variant, number)
        coach = Coach(game.tree, Jobs(Listener().hear))
        for position, _ in checks.hints(game):
            coach.follow()
            check_hint(game.tree, [coach.hint() or coach.advice() for _ in range(3)], tally)
            tally["hints"] += 1
            if tally["hints"] % 5 == 0:
                check_other_moves(position, tally)
        if dead_end(game.tree) and variant not in VEGAS:  # there the coach takes no card down
            assert sw.solve(game, seconds=None, states=10**7).verdict == "unwinnable"
            tally["dead ends"] += 1
    print(variant, tally["hints"], "hints,", tally["dead ends"], "dead ends")
    assert len(tally) >= (7 if variant.startswith("klondike") else 4)


@pytest.mark.parametrize(
    "text",
    [
        "the K♥ in the stock is ready",
        "the K♥ in the waste is ready",
        "with 4 more cards from the stock",
        "the K♥, in the stock, is ready",
        "Deal past the K♥",
    ],
)
def test_a_false_or_unchecked_sentence_is_caught(text):
    position = sw.Game("klondike-1", 192, moves="5h-6c 6c-7d d*4").position
    assert "the K♥ on top of the waste is ready" in sw.advise(position).reason
    with pytest.raises(AssertionError):
        read(position, text, Counter())


def test_a_hint_names_every_stock_card_that_it_counts_on():
    game = sw.Game("klondike-3", 1)
    reasons = [advice.reason for _, advice in checks.hints(game)]
    assert len(cards_in(reasons[24].partition("That also takes")[2])) == 4
