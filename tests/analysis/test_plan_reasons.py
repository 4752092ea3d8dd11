"""Reads each reason as a player would, and sets every statement against the cards.

The checks play the lines with the engine alone. A sentence that no reading covers fails too.
"""

import pickle
import random
import re
from collections import Counter
from itertools import islice, pairwise

import pytest

import solitaire_widget as sw
from solitaire_widget.analysis.chances import Estimate
from solitaire_widget.analysis.plan_reasons import faults, reasons_for, why_better
from solitaire_widget.engine.cards import PACK, rank_name, read_card
from solitaire_widget.engine.moves import read_moves
from solitaire_widget.engine.position import blind, shows_a_card
from solitaire_widget.records.comments import TIPS
from solitaire_widget.views.words import doing
from tests.analysis.coaching import checks
from tests.analysis.coaching.test_sentences import CARD, FOREIGN, cards_in
from tests.soak import sized
from tests.support import ALL_VARIANTS, COLUMNS, FOUNDATIONS, with_unseen_shuffled, won_game

ONE = rf"the ({CARD})"
MANY = rf"((?:(?:the )?{CARD}(?:, | and )?)+)"
OTHER = "(?:this one|the first plan|the better plan)"


class Played:
    """A line, played out."""

    def __init__(self, start, moves):
        self.start, self.moves, self.end = start, moves, blind(start, *moves)
        self.plays = [move for move in moves if move.card]
        self.moved = [move.card for move in self.plays]
        self.taken = [card for card in dict.fromkeys(self.moved) if card in checks.stock(start)]
        self.reach = checks.reachable(self.end)

    def column_turned(self):
        piles = [] if self.start.variant == "beehive" else checks.columns(self.end)
        return next((n for n, pile in enumerate(piles, 1) if pile and not pile[-1].seen), None)

    def digs(self, card, count=None):
        """Whether it turns the card that this one covered at the start."""
        is_last = self.column_turned() and self.moved[-1] is card
        return is_last and count in (None, checks.hidden_under(self.start)[card])

    def has_buried(self, cards):
        return set(cards) <= set(checks.stock(self.end)) - self.reach

    def ends(self):
        return [pile[-1] for pile in checks.columns(self.end) if pile and pile[-1].seen]

    def has_room_for(self, card):
        if self.start.variant == "beehive":
            return checks.matches(self.end, card)
        fits = any(checks.builds(None, end, card) for end in self.ends())
        is_king = card.rank == 13 and () in checks.columns(self.end)
        return fits or is_king or checks.is_next(self.end, card)

    def waiting(self):
        return [
            c
            for pile in checks.columns(self.end)
            for u, c in pairwise(pile)
            if c.seen and not u.seen
        ]

    def puts(self, card, to):
        return any(move.card is card and move.to == to for move in self.plays)

    def ways(self, card):
        return {doing(move).split(" ", 3)[3] for move in self.plays if move.card is card}

    def shows_a_card(self):
        return shows_a_card(blind(self.start, *self.moves[:-1]), self.moves[-1])

    def passed(self):
        return [checks.top(blind(self.start, *self.moves[:n])) for n in range(len(self.moves))]


def unseen(cards):
    return sum(not card.seen for card in cards)


def is_up(line, card):
    return any(card in line.end.pile(name) for name in FOUNDATIONS)


def is_a_home(a, card, colour, rank):
    guests = [c for c in PACK if checks.builds(None, card, c) and not is_up(a, c)]
    return {(c.red, rank_name(c.rank)) for c in guests} == {(colour == "red", rank)}


def no_king_ready(a):
    return not any(card.rank == 13 for card in (*a.waiting(), *a.reach))


def emptied(a, b, card):
    (name,) = (name for name in COLUMNS if a.start.pile(name)[:1] == (card,))
    return not a.end.pile(name) and b.end.pile(name) and no_king_ready(a)


def rules_out(a, b, card):
    """The rival moves this card, and cannot be played in full after the line's first move."""
    rest = [move for move in b.plays if move.card is not a.moves[0].card]
    try:
        checks.played(blind(a.start, a.moves[0]), *rest)
    except (StopIteration, sw.MoveError):
        return card in b.moved
    return False


# Each reading is given the line that the sentence is about, its rival, and what the words name.
PURPOSES = {
    rf"^It (?:moves|sends) {ONE}": lambda a, _, card: a.moved[-1] is card,
    rf"(?:onto {ONE})": lambda a, _, host: a.plays[-1].to is host,
    r" up\b": lambda a, _: a.plays[-1].to == "f",
    "to an empty column": lambda a, _: a.plays[-1].to in COLUMNS,
    "from the (?:waste|working pile)": lambda a, _: a.moved[-1] is checks.top(a.start),
    r"to turn a card in column (\d), which hides (\d)": lambda a, _, column, count: (
        a.column_turned() == column and a.digs(a.moved[-1], count)
    ),
    rf"It brings {MANY} back down": lambda a, _, cards: all(
        card in a.moved and is_up(Played(a.start, ()), card) for card in cards
    ),
    rf"(?:It|and) takes {MANY} from the (?:stock|pack)(?:, in that order)?": lambda a, _, cards: (
        a.taken == cards
    ),
    "from the (?:stock|pack)": lambda a, _: a.taken == a.moved[-1:],
    rf"It first moves {MANY}": lambda a, _, cards: set(cards) == set(a.moved[:-1]),
    rf"where {ONE} can follow to turn a card": lambda a, _, card: (
        card in a.waiting() and checks.builds(None, a.moved[-1], card) and a.moved[-1] in a.ends()
    ),
    "on the way to a new card in the (?:stock|pack)|It (?:draw|deal)s on to a new card": (
        lambda a, _: not a.moves[-1].card and a.shows_a_card()
    ),
    "Looking costs nothing(?:, and the other moves will keep)?": lambda a, _: (
        not a.plays and checks.reachable(a.start) <= a.reach
    ),
    "It only turns the (?:stock|pack)": lambda a, _: not a.plays,
    r"finishes the (\w+)s": lambda a, _, rank: (
        Counter(rank_name(card.rank) for card in a.end.pile("sets"))[str(rank)] == 4
        and rank_name(a.moved[-1].rank) == str(rank)
    ),
    r"leaves (\d) cards? in the beehive": lambda a, _, count: len(a.end.pile("hive")) == count,
    "empties the beehive": lambda a, _: a.start.pile("hive") and not a.end.pile("hive"),
    "shows a new card": lambda a, _: a.shows_a_card(),
    rf"The ({CARD}) could be played, and (stays in|goes out of) reach": lambda a, _, card, fate: (
        card in a.passed()
        and Played(a.start, ()).has_room_for(card)
        and (card in a.reach) == (fate == "stays in")
    ),
}
CONTRASTS = {
    rf"turns no card in the columns, while {OTHER} turns the one under {ONE}": lambda a, b, card: (
        not a.column_turned() and b.digs(card)
    ),
    rf"digs under {ONE}, which covers (\d) face-down cards?, and not under {ONE}, which covers (\d)": (  # noqa: E501
        lambda a, b, mine, few, theirs, more: (
            a.digs(mine, few) and b.digs(theirs, more) and few < more
        )
    ),
    rf"turns the card under {ONE}, and not the one under {ONE}": lambda a, b, mine, theirs: (
        a.digs(mine) and b.digs(theirs) and mine is not theirs
    ),
    rf"leaves {MANY} out of reach, while {OTHER} plays (?:it|them)": lambda a, b, cards: (
        a.has_buried(cards) and set(cards) <= set(b.moved)
    ),
    rf"leaves {MANY} out of reach, while {OTHER} has (?:it|them) ready to play": (
        lambda a, b, cards: (
            a.has_buried(cards) and all(c in b.reach and b.has_room_for(c) for c in cards)
        )
    ),
    rf"leaves {ONE}, a home for {ONE}, out of reach": lambda a, b, home, card: (
        a.has_buried([home])
        and home in b.reach
        and checks.builds(None, home, card)
        and card in a.waiting()
    ),
    rf"gives {ONE} to {ONE}, so {ONE} has nowhere to go": lambda a, b, host, card, rival: (
        a.puts(card, host) and rival in b.moved and not a.has_room_for(rival)
    ),
    rf"gives an empty column to {ONE}, so {ONE} has nowhere to go": lambda a, b, card, rival: (
        card in a.moved and card.rank == 13 and rival in b.moved and not a.has_room_for(rival)
    ),
    rf"uses up {ONE}, which {OTHER} keeps as a home for {ONE}": lambda a, b, host, card: (
        host in b.ends() and host not in a.ends() and checks.builds(None, host, card)
    ),
    rf"uses up {ONE}, which {OTHER} keeps in case {ONE} turns up": lambda a, b, host, card: (
        host in b.ends()
        and host not in a.ends()
        and checks.builds(None, host, card)
        and not any(card in pile for pile in a.end.piles)
    ),
    rf"does without {ONE}, which {OTHER} plays as a home for {ONE}": lambda a, b, host, card: (
        host in b.ends() and host in checks.stock(a.end) and checks.builds(None, host, card)
    ),
    rf"sends up {ONE}, a home for {ONE}": lambda a, b, card, guest: (
        is_up(a, card)
        and not is_up(b, card)
        and checks.builds(None, card, guest)
        and not is_up(a, guest)
    ),
    rf"sends up {ONE}, a home for a (red|black) (\w+)": lambda a, b, card, colour, rank: (
        is_up(a, card) and not is_up(b, card) and is_a_home(a, card, colour, str(rank))
    ),
    rf"commits {ONE} to a column that {OTHER} keeps free": lambda a, b, king: any(
        a.puts(king, name) and not b.end.pile(name) for name in COLUMNS
    ),
    rf"empties the column of {ONE} with no King ready to fill it": emptied,
    rf"uses up {ONE} as a home with (\d+) stock cards? still unseen": lambda a, _, host, count: (
        a.plays[0].to is host and unseen(a.start.pile("stock")) == count
    ),
    r"regroups the threes with (\d+) stock cards? still unseen": lambda a, _, count: (
        a.taken and unseen(a.start.pile("stock")) == count
    ),
    rf"settles where {ONE} goes with (\d+) stock cards? still unseen": lambda a, _, card, count: (
        card in a.moved and unseen(a.start.pile("stock")) == count
    ),
    rf"spends {MANY}, which {OTHER} keeps for later": lambda a, b, cards: (
        set(cards) <= set(a.taken) & set(checks.stock(b.end))
    ),
    rf"brings (\d+) fewer unseen cards? within reach than {OTHER}": lambda a, b, count: (
        unseen(b.reach) - unseen(a.reach) == count
    ),
    rf"leaves {ONE} unplayed in (?:the beehive|garden pile \d)": lambda a, b, card: (
        card in b.moved and any(move.card is card for move in a.end.moves)
    ),
    rf"regroups the threes after {ONE}, a match that {OTHER} saves": lambda a, b, card: (
        card in a.taken and card in b.reach and card is not checks.stock(a.start)[-1]
    ),
    rf"puts off {MANY}, which {OTHER} plays now": lambda a, b, cards: (
        set(cards) <= set(b.moved) - set(a.moved)
    ),
    rf"plays {MANY}, which {OTHER} does without": lambda a, b, cards: (
        set(cards) <= set(a.moved) - set(b.moved)
    ),
    rf"(?:moves|sends) {ONE} ([^,]+), while {OTHER} (?:moves|sends) it ([^.]+)": (
        lambda a, b, card, mine, theirs: (
            mine in a.ways(card) - b.ways(card) and theirs in b.ways(card)
        )
    ),
    rf"ends with {ONE} on top of the (?:waste|working pile), unlike {OTHER}": lambda a, b, card: (
        checks.top(a.end) is card is not checks.top(b.end)
    ),
    rf"(?:takes away a home|takes the place|takes the column) that {ONE} needs": rules_out,
    rf"covers {ONE}, which needs to move": rules_out,
    rf"regroups the threes, and puts {ONE} out of reach": rules_out,
    rf"regroups the threes, so {ONE} no longer comes up for {OTHER}": rules_out,
    "gives it up: the next pass buries it in its three": lambda a, _: a.has_buried(a.passed()[:1]),
    rf"passes by {ONE}, which {OTHER} plays": lambda a, b, card: (
        card in a.passed() and card in b.taken and card not in a.moved
    ),
    rf"uses up a pass, which {OTHER} still has": lambda a, b: a.end.redeals < b.end.redeals,
    rf"takes {ONE}, which shifts the threes of the next pass; {OTHER} leaves it": (
        lambda a, b, card: card in a.taken and card not in b.moved and a.end.redeals
    ),
    rf"settles for (\d+) cards? up, while {OTHER} plays on": lambda a, b, count: (
        sum(len(a.end.pile(name)) for name in FOUNDATIONS) == count and not a.shows_a_card()
    ),
    "buries it, and no pass is left to bring it back": lambda a, _: (
        a.start.redeals == 0 and a.has_buried(a.passed()[:1])
    ),
    rf"differs from {OTHER} only in [^.]+": lambda a, b: set(a.moved) == set(b.moved),
}


def meanings(pattern, match):
    kinds = re.findall(rf"{re.escape(MANY)}|\((?!\?)", pattern)
    for kind, words in zip(kinds, match.groups(), strict=True):
        yield (
            cards_in(words)
            if kind == MANY
            else int(words)
            if words.isdigit()
            else read_card(words) or words
        )


def read(text, readings, lines, tally):
    for pattern, is_true in readings.items():
        if match := re.search(pattern, text):
            assert is_true(*lines, *meanings(pattern, match)), (
                lines[0].start,
                [a.moves for a in lines],
                match[0],
            )
            text = text.replace(match[0], "", 1)
            tally[pattern] += 1
    assert not re.sub(r"\b(?:which|and)\b|\W", "", text), text


def read_reasons(position, plans, tally):
    lines = [Played(position, plan.moves) for plan in plans]
    for line, reason in zip(lines, reasons_for(position, plans), strict=True):
        assert not re.search(FOREIGN[position.variant.partition("-")[0]], reason), reason
        assert reason.count(".") <= 3
        purpose, *contrast = re.split(" (?:But it|The second plan) ", reason)
        read(purpose, PURPOSES, (line, line), tally)
        assert len(contrast) == (len(plans) > 1 and "Looking costs nothing" not in purpose)
        for words in contrast:
            read(words, CONTRASTS, (lines[1] if line is lines[0] else line, lines[0]), tally)


def read_faults(position, played, better, tally):
    """What is said of the first move alone comes from costs.py, whose own test reads it."""
    a, b = Played(position, played), Played(position, better)
    for tip, sentence in faults(position, played, better):
        assert tip in TIPS
        if found := re.search("(?:starts a line that|Your line also) (.*)", sentence):
            read(found[1], CONTRASTS, (a, b), tally)
        elif found := re.search(f"so {ONE} no longer comes up", sentence):
            rest = [move for move in b.plays if move.card is not played[0].card]
            assert read_card(found[1]) in b.taken
            with pytest.raises((StopIteration, sw.MoveError)):
                checks.played(blind(position, played[0]), *rest)


def some_line(position, dice):
    """Random moves up to a new card, of which none moves a card twice."""
    moves = []
    while len(moves) < 25:
        moved = {move.card for move in moves} - {None}
        options = [move for move in position.moves if move.card not in moved]
        if not options:
            break
        moves.append(move := dice.choice(options))
        if shows_a_card(position, move):
            break
        position = blind(position, move)
    return tuple(moves)


def positions(variant, games):
    for deal in range(1, games + 1):
        for position, _ in islice(checks.hints(sw.Game(variant, deal)), 0, 90, 3):
            if unseen(card for pile in position.piles for card in pile) > 1:
                yield position


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("games", 2, 150)
def test_every_statement_about_random_lines_is_true(variant, games):
    tally, dice = Counter(), random.Random(1)
    for position in positions(variant, games):
        lines = list(dict.fromkeys(some_line(position, dice) for _ in range(4)))
        read_reasons(position, [Estimate(line, 0.5, 0, True) for line in lines], tally)
        if lines[1:]:
            read_faults(position, *lines[:2], tally)
    assert len(tally) >= 12


@pytest.mark.parametrize("variant", ALL_VARIANTS)
@sized("count", 3, 400)
def test_every_statement_about_the_experts_plans_is_true(variant, count):
    for position in islice(positions(variant, 100), 8, 8 + 5 * count, 5):
        plans = sw.analyse(position).plans
        if not any("counted out" in plan.reason for plan in plans):
            read_reasons(position, plans, Counter())


@pytest.mark.parametrize(
    "words",
    [
        "digs under the 9♠, which covers 2 face-down cards, and not under the 9♣, which covers 5",
        "leaves the 9♣ out of reach, while this one plays it",
        "is a poor plan",
    ],
)
def test_a_false_or_unchecked_statement_is_caught(words):
    position = sw.Game("klondike-1", 42, moves="Ac-f").position
    lines = [Played(position, read_moves(move)) for move in ("9s-Td", "9c-Td")]
    with pytest.raises(AssertionError):
        read(words, CONTRASTS, lines, Counter())


def test_a_reason_names_the_card_the_stock_cards_and_what_the_rival_buries():
    setup = "1: x*3 | 7h; 2: Tc; 3: x | 3s; 4: 4d; Stock: | 8c Kc Kd 9d Ks Kh; 7: ... | Qh"
    position = sw.Game("klondike-3", setup).position
    lines = "d 9d-Tc d 8c-9d 7h-8c", "3s-4d"
    first, second = reasons_for(
        position, [Estimate(tuple(read_moves(m)), 0.5, 0, True) for m in lines]
    )
    assert first.startswith(
        "It moves the 7♥ onto the 8♣ to turn a card in column 1, which hides 3. "
        "It takes the 9♦ and 8♣ from the stock, in that order."
    )
    assert "covers 1 face-down card, and not under the 7♥, which covers 3" in second


def test_why_better_says_what_the_first_move_rules_out():
    setup = "1: x | 8h; 2: 9s; Waste: 8d; 7: ... | Qh"
    position = sw.Game("klondike-1", setup).position
    assert why_better(position, tuple(read_moves("8d-9s")), tuple(read_moves("8h-9s"))) == (
        "choose-card",
        "Moving the 8♦ onto the 9♠ takes the place that the 8♥ needs.",
    )


def test_a_move_on_the_table_is_not_blamed_for_what_the_threes_buried_already():
    setup = "1: x | 2h; 2: 3s; 3: x*3 | Jd; 4: Kd; Stock: | Qh Kc Ks Ac Qc Kh; 7: ... | Qs"
    lines = [tuple(read_moves(line)) for line in ("2h-3s", "d Ac-f Qc-Kd Jd-Qc")]
    assert faults(sw.Game("klondike-3", setup).position, *lines)[0][1] == (
        "Moving the 2♥ onto the 3♠ digs in a column with 1 face-down card, and not under the J♦, "
        "which covers 3."
    )
    assert "reach" not in str(faults(sw.Game("klondike-3", setup).position, *lines))


def test_an_ace_in_a_column_is_no_home_for_an_unseen_card():
    position = sw.Game("klondike-1", "1: 2s; Waste: Ah; Stock: ...").position
    lines = [Estimate(tuple(read_moves(line)), 0.5, 0, True) for line in ("d", "Ah-2s d")]
    read_reasons(position, lines[::-1], Counter())


def test_an_ending_is_counted_out_even_past_its_last_face_down_card():
    game = sw.Game("klondike-3", "Foundations: Jc Jd Jh Js; 1: Qc | Kd; Stock: | Kc Kh Ks Qs Qh Qd")
    moves = sw.solve(game).moves
    (reason,) = reasons_for(game.position, [Estimate(moves, 1, 0, True)])
    stock = [move.card for move in moves if move.card in game.position.pile("stock")]
    assert f"It wins in {len(moves)} moves" in reason
    assert cards_in(reason) == list(dict.fromkeys(stock))[:4]


def test_an_analysis_prints_shows_pickles_and_does_not_peek():
    game = sw.Game("klondike-3", 25, moves="Ac-f As-f d*5 2c-f d*2 Td-Js d r d*3 Jd-Qs Ad-f")
    analysis = sw.analyse(game)
    twin = sw.Game("klondike-3", with_unseen_shuffled(game, 1), moves=game.history)
    assert pickle.loads(pickle.dumps(analysis)) == analysis == sw.analyse(twin.position)
    shown = analysis._repr_mimebundle_()
    assert shown["text/plain"] == str(analysis)
    for plan in analysis.plans:
        assert plan.reason in " ".join(str(analysis).split())
        assert plan.reason in shown["text/html"]


def test_a_game_that_is_over_has_no_plans():
    won = sw.analyse(won_game("beehive"))
    assert (won.chance, won.plans, str(won)) == (1, (), "This game is won.")
    assert "This game is won." in won._repr_mimebundle_()["text/html"]


def test_what_is_not_a_game_is_named():
    with pytest.raises(TypeError, match="not int"):
        sw.analyse(42)
